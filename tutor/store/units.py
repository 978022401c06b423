"""The units that teachers write."""

from dataclasses import dataclass

from tutor.store.database import Database


@dataclass(frozen=True)
class WrittenUnit:
    id: int
    teacher_id: int
    draft: str
    published: str
    """The last text that passed the checker. Empty if none has."""
    deleted: bool = False
    """By its author. It is kept only for the classes that have it."""


def add(db: Database, unit: WrittenUnit) -> int:
    return db.insert("units", unit)


def get(db: Database, written_id: int) -> WrittenUnit | None:
    return db.one(WrittenUnit, "SELECT * FROM units WHERE id = ?", written_id)


def editable(db: Database, written_id: int) -> WrittenUnit | None:
    written = get(db, written_id)
    return written if written and not written.deleted else None


def written_by(db: Database, teacher_id: int) -> list[WrittenUnit]:
    return db.all(
        WrittenUnit, "SELECT * FROM units WHERE teacher_id = ? AND NOT deleted ORDER BY id", teacher_id
    )


def update(db: Database, written_id: int, **changes: object) -> None:
    db.update("units", written_id, **changes)

"""The units that teachers write."""

from dataclasses import dataclass

from tutor.store.classes import Class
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


def deleted(db: Database) -> list[WrittenUnit]:
    return db.all(WrittenUnit, "SELECT * FROM units WHERE deleted")


def erase(db: Database, written_id: int) -> None:
    db.erase("units", written_id)


def classes_with(db: Database, unit_id: str) -> list[Class]:
    """Those whose latest unit it is, whether it is to come, under way or over."""
    return db.all(Class, "SELECT * FROM classes WHERE unit_id = ? ORDER BY id", unit_id)

"""Learners: people with a profile of their own, and pupils in a class."""

import zlib
from dataclasses import dataclass

from tutor.language.alphabet import alphabetical
from tutor.store.database import Database


@dataclass(frozen=True)
class Learner:
    id: str
    name: str = ""
    code: str = ""
    """Resumes a profile on another browser, or is printed on a pupil's card."""
    rules: str = "c2406"
    read_aloud: bool = False
    no_timers: bool = False
    class_id: int | None = None
    roster_id: str = ""
    pictures: str = ""
    claimed: bool = False
    """The pupil has signed in, and so has seen their pictures."""
    theme: str = ""
    face: str = ""
    dice: str = ""
    """The set that they chose from those they have earned."""
    dice_seen: str = ""
    """The sets that have been on their shelf when they looked, with spaces between."""
    waits: bool = False
    """Practice does not move on by itself after a right answer."""
    joined: str = ""
    """The day that a pupil came to their class. They did not miss the days before it."""
    language: str = ""
    """Chosen by them, or for them by their teacher. A pupil with none reads their class's."""

    @property
    def picture_ids(self) -> list[str]:
        return self.pictures.split()


def get(db: Database, learner_id: str) -> Learner | None:
    return db.one(Learner, "SELECT * FROM learners WHERE id = ?", learner_id)


def with_code(db: Database, code: str) -> Learner | None:
    return db.one(Learner, "SELECT * FROM learners WHERE code = ?", code)


def in_class(db: Database, class_id: int) -> list[Learner]:
    pupils = db.all(Learner, "SELECT * FROM learners WHERE class_id = ? ORDER BY rowid", class_id)
    return alphabetical(pupils, lambda pupil: pupil.name)


def cards_stamp(db: Database, class_id: int) -> int:
    """Changes when a pupil comes, goes or gets a new card."""
    codes = db.value("SELECT group_concat(code) FROM learners WHERE class_id = ?", class_id)
    return zlib.crc32((codes or "").encode())


def ids(db: Database) -> list[str]:
    return [learner_id for (learner_id,) in db.rows("SELECT id FROM learners")]


def add(db: Database, learner: Learner) -> None:
    db.insert("learners", learner, "IGNORE")


def update(db: Database, learner_id: str, **changes: object) -> None:
    db.update("learners", learner_id, **changes)


def with_own_language(db: Database, class_id: int) -> dict[str, str]:
    """The languages of a class's pupils who have one, by id."""
    return dict(db.rows("SELECT id, language FROM learners WHERE class_id = ? AND language != ''", class_id))


def claim(db: Database, learner_id: str) -> bool:
    """False if another tablet was first."""
    return bool(db.change("UPDATE learners SET claimed = 1 WHERE id = ? AND NOT claimed", learner_id))


def erase(db: Database, learner_id: str) -> None:
    db.erase("learners", learner_id)

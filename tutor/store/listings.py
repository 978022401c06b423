"""The names that a class's list may still have for a renamed or moved pupil. Only digests are kept."""

import hashlib
from dataclasses import dataclass

from tutor.names import name_key
from tutor.store.database import Database
from tutor.store.learners import Learner


@dataclass(frozen=True)
class Listing:
    learner_id: str
    class_id: int
    digest: str


def digest(class_id: int, name: str) -> str:
    return hashlib.sha256(f"{class_id} {name_key(name)}".encode()).hexdigest()[:16]


def add(db: Database, learner_id: str, class_id: int, name: str) -> None:
    db.insert("listings", Listing(learner_id, class_id, digest(class_id, name)), "IGNORE")


def of_class(db: Database, class_id: int) -> list[Listing]:
    return db.all(Listing, "SELECT * FROM listings WHERE class_id = ?", class_id)


def moved_from(db: Database, class_id: int) -> list[Learner]:
    return db.all(
        Learner,
        "SELECT * FROM learners WHERE class_id != ? "
        "AND id IN (SELECT learner_id FROM listings WHERE class_id = ?) ORDER BY rowid",
        class_id,
        class_id,
    )

"""Classes, and what is assigned to them."""

import time
from collections.abc import Iterable
from dataclasses import dataclass

from tutor.store.database import Database


@dataclass(frozen=True)
class Class:
    id: int
    teacher_id: int
    name: str
    code: str
    door_until: float = 0
    paused: bool = False
    epoch: int = 0
    """Raised to sign every pupil out."""

    @property
    def door_open(self) -> bool:
        return self.door_until > time.time()


@dataclass(frozen=True)
class Assignment:
    id: int
    class_id: int
    kind: str
    title: str
    target: str
    """A lesson's or a skill's id."""
    level: int
    count: int
    rules: str
    due: str
    whole_class: bool
    at: float


def add(db: Database, class_: Class) -> int:
    return db.insert("classes", class_)


def get(db: Database, class_id: int) -> Class | None:
    return db.one(Class, "SELECT * FROM classes WHERE id = ?", class_id)


def with_code(db: Database, code: str) -> Class | None:
    return db.one(Class, "SELECT * FROM classes WHERE code = ?", code)


def taught_by(db: Database, teacher_id: int) -> list[Class]:
    return db.all(Class, "SELECT * FROM classes WHERE teacher_id = ? ORDER BY name", teacher_id)


def update(db: Database, class_id: int, **changes: object) -> None:
    db.update("classes", class_id, **changes)


def hand_over(db: Database, class_id: int, teacher_id: int) -> None:
    """Written lessons stay with their author, so their assignments are withdrawn."""
    with db.transaction():
        db.change("DELETE FROM assignments WHERE class_id = ? AND target LIKE 'own:%'", class_id)
        update(db, class_id, teacher_id=teacher_id)


def erase(db: Database, class_id: int) -> None:
    db.erase("classes", class_id)


def assign(db: Database, assignment: Assignment, learner_ids: Iterable[str]) -> None:
    with db.transaction():
        assignment_id = db.insert("assignments", assignment)
        for learner_id in learner_ids:
            db.change("INSERT INTO assigned VALUES (?, ?)", assignment_id, learner_id)


def assignments(db: Database, class_id: int) -> list[Assignment]:
    return db.all(Assignment, "SELECT * FROM assignments WHERE class_id = ? ORDER BY id", class_id)


def assignments_for(db: Database, class_id: int, learner_id: str) -> list[Assignment]:
    named = "SELECT 1 FROM assigned WHERE assignment_id = id AND learner_id = ?"
    sql = f"SELECT * FROM assignments WHERE class_id = ? AND (whole_class OR EXISTS ({named})) ORDER BY id"
    return db.all(Assignment, sql, class_id, learner_id)


def assigned(db: Database, assignment_id: int) -> set[str]:
    return {
        row[0] for row in db.rows("SELECT learner_id FROM assigned WHERE assignment_id = ?", assignment_id)
    }


def withdraw(db: Database, class_id: int, assignment_id: int) -> None:
    db.change("DELETE FROM assignments WHERE id = ? AND class_id = ?", assignment_id, class_id)


def withdraw_lesson(db: Database, lesson_id: str) -> None:
    db.change("DELETE FROM assignments WHERE kind = 'lesson' AND target = ?", lesson_id)

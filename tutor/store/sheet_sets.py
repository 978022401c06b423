"""Sets of worksheets, one sheet for each pupil of a class."""

import time
from collections.abc import Mapping
from dataclasses import dataclass

from tutor.store.database import Database

KEPT = 30
"""Sets for each class. One more erases the oldest."""


@dataclass(frozen=True)
class SheetSet:
    id: int
    class_id: int
    rules: str
    made_at: float

    @property
    def number(self) -> str:
        """Printed on each sheet and on the keys."""
        return f"P{self.id}"


def add(db: Database, class_id: int, rules: str, gaps: Mapping[str, str]) -> int:
    """A pupil who has been deleted meanwhile is left out."""
    with db.transaction():
        set_id = db.insert("sheet_sets", SheetSet(0, class_id, rules, time.time()))
        for pupil_id, own in gaps.items():
            db.change(
                "INSERT INTO own_sheets SELECT ?, id, ? FROM learners WHERE id = ?", set_id, own, pupil_id
            )
        for old in of_class(db, class_id)[KEPT:]:
            db.change("DELETE FROM sheet_sets WHERE id = ?", old.id)
    return set_id


def of_class(db: Database, class_id: int) -> list[SheetSet]:
    """The latest first."""
    return db.all(SheetSet, "SELECT * FROM sheet_sets WHERE class_id = ? ORDER BY id DESC", class_id)


def gaps(db: Database, set_id: int) -> dict[str, str]:
    return dict(db.rows("SELECT learner_id, gaps FROM own_sheets WHERE set_id = ?", set_id))

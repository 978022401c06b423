"""A learner's face and dice, and whether practice waits for them after a right answer."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database

_STATEMENTS = """
ALTER TABLE learners ADD COLUMN face TEXT NOT NULL DEFAULT '';
ALTER TABLE learners ADD COLUMN dice TEXT NOT NULL DEFAULT '';
ALTER TABLE learners ADD COLUMN waits INTEGER NOT NULL DEFAULT 0
"""


def apply(db: "Database") -> None:
    for statement in _STATEMENTS.split(";"):
        db.execute(statement)

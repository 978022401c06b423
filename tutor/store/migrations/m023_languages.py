"""The language of a learner, a teacher and a class. Empty where nobody has chosen one."""

# not read by people

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database


def apply(db: "Database") -> None:
    for table in ("learners", "teachers", "classes"):
        db.execute(f"ALTER TABLE {table} ADD COLUMN language TEXT NOT NULL DEFAULT ''")

"""The total that a player alone is trying to reach."""

# not read by people

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database


def apply(db: "Database") -> None:
    db.execute("ALTER TABLE seats ADD COLUMN target INTEGER")
    db.execute("ALTER TABLE seats ADD COLUMN chasing INTEGER NOT NULL DEFAULT 0")

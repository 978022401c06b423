"""The units that teachers write."""

# not read by people

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database


def apply(db: "Database") -> None:
    db.execute(
        """CREATE TABLE units (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            teacher_id INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
            draft TEXT NOT NULL,
            published TEXT NOT NULL,
            deleted INTEGER NOT NULL
        )"""
    )

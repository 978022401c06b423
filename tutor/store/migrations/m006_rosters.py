"""How a class's list knows a pupil who has since been renamed or moved."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import sqlite_utils


def apply(db: "sqlite_utils.Database") -> None:
    db.execute(
        """CREATE TABLE listings (
            learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
            class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
            digest TEXT NOT NULL,
            PRIMARY KEY (learner_id, class_id, digest)
        ) WITHOUT ROWID"""
    )
    db.execute("CREATE INDEX listings_by_class ON listings (class_id)")

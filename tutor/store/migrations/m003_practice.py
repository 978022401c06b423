"""Hints shown, the proof of mastery, and rounds that draw each question when it is reached."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import sqlite_utils

# Schedules and mastery are worked out above the store, so they are only marked as stale here.
_CHANGES = """
CREATE TABLE hints (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    question TEXT NOT NULL,
    shown INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (learner_id, question)
) WITHOUT ROWID;

CREATE TABLE stale_learners (learner_id TEXT PRIMARY KEY REFERENCES learners ON DELETE CASCADE) WITHOUT ROWID;
INSERT INTO stale_learners
    SELECT id FROM learners l WHERE EXISTS (SELECT 1 FROM answers WHERE learner_id = l.id);

ALTER TABLE answers ADD COLUMN trivial INTEGER NOT NULL DEFAULT 0;
ALTER TABLE memories ADD COLUMN proof TEXT NOT NULL DEFAULT '';

ALTER TABLE rounds ADD COLUMN quiz TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN example TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN taught TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN shown_at REAL NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD COLUMN reloaded INTEGER NOT NULL DEFAULT 0
"""


def apply(db: "sqlite_utils.Database") -> None:
    for statement in _CHANGES.split(";"):
        db.execute(statement)

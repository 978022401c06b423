"""Teachers' sign-ins, forms that were acted on, and each learner's own colours."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database

_STATEMENTS = """
CREATE TABLE sign_ins (
    token_hash TEXT PRIMARY KEY,
    teacher_id INTEGER NOT NULL REFERENCES teachers ON DELETE CASCADE,
    expires_at REAL NOT NULL
);
CREATE TABLE sent_forms (id TEXT PRIMARY KEY, made INTEGER NOT NULL, at REAL NOT NULL);
ALTER TABLE learners ADD COLUMN theme TEXT NOT NULL DEFAULT '';
ALTER TABLE activities ADD COLUMN at REAL NOT NULL DEFAULT 0
"""


def apply(db: "Database") -> None:
    for statement in _STATEMENTS.split(";"):
        db.execute(statement)

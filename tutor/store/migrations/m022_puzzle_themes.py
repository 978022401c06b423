"""The theme of each mistake, and the tries that move a learner's level in a theme."""

# not read by people

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database

_STATEMENTS = (
    "ALTER TABLE puzzles ADD COLUMN habit TEXT",
    "ALTER TABLE puzzles ADD COLUMN target INTEGER",
    """CREATE TABLE puzzle_tries (
        id INTEGER PRIMARY KEY,
        learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
        token TEXT NOT NULL,
        theme TEXT NOT NULL,
        level INTEGER NOT NULL,
        marks INTEGER NOT NULL,
        climb INTEGER NOT NULL,
        UNIQUE (learner_id, token)
    )""",
    "CREATE INDEX puzzle_tries_by_theme ON puzzle_tries (learner_id, theme, id)",
)


def apply(db: "Database") -> None:
    for statement in _STATEMENTS:
        db.execute(statement)

"""What each pupil's own worksheet asks about."""

# not read by people

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database

_STATEMENTS = (
    """CREATE TABLE sheet_sets (
        id INTEGER PRIMARY KEY,
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        rules TEXT NOT NULL,
        made_at REAL NOT NULL
    )""",
    "CREATE INDEX sheet_sets_by_class ON sheet_sets (class_id)",
    """CREATE TABLE own_sheets (
        set_id INTEGER NOT NULL REFERENCES sheet_sets ON DELETE CASCADE,
        learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
        gaps TEXT NOT NULL,
        PRIMARY KEY (set_id, learner_id)
    ) WITHOUT ROWID""",
    "CREATE INDEX own_sheets_by_learner ON own_sheets (learner_id)",
)


def apply(db: "Database") -> None:
    for statement in _STATEMENTS:
        db.execute(statement)

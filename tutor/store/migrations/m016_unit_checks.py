"""The checks before and after a unit: their questions, answers on tablets, and marks from paper."""

# not read by people

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database

# A pair outlives its class only for as long as a pupil who moved away has a result in it.
_DROP_UNUSED = """DELETE FROM check_pairs WHERE class_id IS NULL
    AND NOT EXISTS (SELECT 1 FROM check_answers WHERE pair_id = check_pairs.id)
    AND NOT EXISTS (SELECT 1 FROM check_marks WHERE pair_id = check_pairs.id)"""

_STATEMENTS = (
    """CREATE TABLE check_pairs (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class_id INTEGER REFERENCES classes ON DELETE SET NULL,
        unit_id TEXT NOT NULL,
        rules TEXT NOT NULL,
        edition INTEGER NOT NULL,
        at REAL NOT NULL,
        count INTEGER NOT NULL,
        stamp TEXT NOT NULL,
        questions TEXT NOT NULL
    )""",
    "CREATE INDEX check_pairs_by_class ON check_pairs (class_id)",
    """CREATE TABLE check_work (
        assignment_id INTEGER PRIMARY KEY REFERENCES assignments ON DELETE CASCADE,
        pair_id INTEGER NOT NULL REFERENCES check_pairs ON DELETE CASCADE
    )""",
    """CREATE TABLE check_answers (
        learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
        pair_id INTEGER NOT NULL REFERENCES check_pairs ON DELETE CASCADE,
        form TEXT NOT NULL,
        number INTEGER NOT NULL,
        given TEXT NOT NULL,
        correct INTEGER NOT NULL,
        at REAL NOT NULL,
        PRIMARY KEY (learner_id, pair_id, form, number)
    ) WITHOUT ROWID""",
    "CREATE INDEX check_answers_by_pair ON check_answers (pair_id, form)",
    """CREATE TABLE check_marks (
        learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
        pair_id INTEGER NOT NULL REFERENCES check_pairs ON DELETE CASCADE,
        form TEXT NOT NULL,
        mark INTEGER NOT NULL,
        at REAL NOT NULL,
        PRIMARY KEY (learner_id, pair_id, form)
    ) WITHOUT ROWID""",
    "CREATE INDEX check_marks_by_pair ON check_marks (pair_id, form)",
    f"CREATE TRIGGER checked_class_is_deleted AFTER DELETE ON classes BEGIN {_DROP_UNUSED}; END",
    f"CREATE TRIGGER checked_pupil_is_deleted AFTER DELETE ON learners BEGIN {_DROP_UNUSED}; END",
)


def apply(db: "Database") -> None:
    for statement in _STATEMENTS:
        db.execute(statement)

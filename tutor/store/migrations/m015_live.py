"""Live quizzes that mix skills, work toward a goal, and can do without tablets."""

# not read by people

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database

_STATEMENTS = (
    "ALTER TABLE activities ADD COLUMN more_levels TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE activities ADD COLUMN no_tablets INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE activities ADD COLUMN step INTEGER NOT NULL DEFAULT 0",
    """CREATE TABLE quiz_counts (
        activity_id INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
        number INTEGER NOT NULL,
        rights INTEGER NOT NULL,
        given INTEGER NOT NULL,
        by_hand INTEGER NOT NULL DEFAULT 0,
        estimate INTEGER NOT NULL DEFAULT 0,
        prompt TEXT NOT NULL DEFAULT '',
        shown TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (activity_id, number)
    ) WITHOUT ROWID""",
    """CREATE TABLE quiz_calls (
        activity_id INTEGER NOT NULL REFERENCES activities ON DELETE CASCADE,
        number INTEGER NOT NULL,
        answer TEXT NOT NULL,
        hands INTEGER NOT NULL
    )""",
    "CREATE INDEX quiz_calls_by_question ON quiz_calls (activity_id, number)",
    # A quiz that is on during the upgrade keeps the stars of the answers that it has shown.
    """INSERT INTO quiz_counts (activity_id, number, rights, given)
        SELECT q.id, CAST(substr(a.token, instr(a.token, '.') + 1) AS INTEGER) AS number,
            sum(a.correct), count(*)
        FROM activities q JOIN learners l ON l.class_id = q.class_id
        JOIN answers a ON a.learner_id = l.id
            AND a.token > 'live' || q.id || '.' AND a.token < 'live' || q.id || '/'
        WHERE q.kind = 'quiz' AND NOT q.ended AND 2 * number < q.stage GROUP BY q.id, number""",
)


def apply(db: "Database") -> None:
    for statement in _STATEMENTS:
        db.execute(statement)

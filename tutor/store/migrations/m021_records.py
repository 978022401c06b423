"""What each finished game says about a learner's play. Earlier games get theirs while the tutor serves."""

# not read by people

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database

_STATEMENTS = (
    """CREATE TABLE records (
        learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
        game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        rules TEXT NOT NULL,
        at REAL NOT NULL,
        score INTEGER NOT NULL,
        given_up REAL NOT NULL,
        coached INTEGER NOT NULL,
        bonuses INTEGER NOT NULL,
        extra_bonus INTEGER NOT NULL,
        boxes TEXT NOT NULL,
        habits TEXT NOT NULL,
        PRIMARY KEY (game_id, learner_id)
    )""",
    "CREATE INDEX records_by_learner ON records (learner_id, rules, at, score)",
)


def apply(db: "Database") -> None:
    for statement in _STATEMENTS:
        db.execute(statement)

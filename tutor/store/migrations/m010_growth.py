"""When each thing was first mastered, the days practised, how the facts known changed, and the dice seen."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite_utils import Database

# All but the dice seen is worked out from the answers, above the store, so it is only marked as stale here.
_STATEMENTS = """
ALTER TABLE memories ADD COLUMN mastered_at REAL NOT NULL DEFAULT 0;
ALTER TABLE memories ADD COLUMN mastered_by TEXT NOT NULL DEFAULT '';
ALTER TABLE weeks ADD COLUMN days INTEGER NOT NULL DEFAULT 0;
ALTER TABLE learners ADD COLUMN dice_seen TEXT NOT NULL DEFAULT '';

CREATE TABLE fact_changes (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    token TEXT NOT NULL,
    fact TEXT NOT NULL,
    at REAL NOT NULL,
    change INTEGER NOT NULL,
    PRIMARY KEY (learner_id, token)
) WITHOUT ROWID;
CREATE INDEX fact_changes_by_time ON fact_changes (learner_id, at, fact, change);

INSERT OR IGNORE INTO stale_learners
    SELECT id FROM learners l WHERE EXISTS (SELECT 1 FROM answers WHERE learner_id = l.id)
"""


def apply(db: "Database") -> None:
    for statement in _STATEMENTS.split(";"):
        db.execute(statement)

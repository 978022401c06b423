"""Withdrawn assignments are kept, a plan's work knows its plan, and a pupil's results follow the pupil."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import sqlite_utils

_CHANGES = """
ALTER TABLE assignments ADD COLUMN withdrawn_at REAL NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN plan TEXT NOT NULL DEFAULT '';
UPDATE assignments SET plan = CASE title
    WHEN 'Exit ticket: Our first game' THEN 'first-game'
    WHEN 'Exit ticket: Multiply, then add' THEN 'groups'
    WHEN 'Exit ticket: The race to the bonus' THEN 'bonus'
    ELSE '' END WHERE kind = 'quiz';

CREATE TABLE begun (
    learner_id TEXT NOT NULL REFERENCES learners ON DELETE CASCADE,
    assignment_id INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    lesson_done INTEGER NOT NULL,
    PRIMARY KEY (learner_id, assignment_id)
) WITHOUT ROWID;
CREATE INDEX begun_by_assignment ON begun (assignment_id);

INSERT OR IGNORE INTO begun SELECT learner_id, assignment_id, 0 FROM rounds WHERE assignment_id IS NOT NULL;
INSERT INTO begun
    SELECT l.id, a.id, max(s.step = '*')
    FROM assignments a
    JOIN steps s ON a.kind = 'lesson' AND s.lesson = a.target AND s.at > a.at
    JOIN learners l ON l.id = s.learner_id
    WHERE (a.whole_class AND l.class_id = a.class_id)
        OR EXISTS (SELECT 1 FROM assigned WHERE assignment_id = a.id AND learner_id = l.id)
    GROUP BY l.id, a.id
"""


def apply(db: "sqlite_utils.Database") -> None:
    for statement in _CHANGES.split(";"):
        db.execute(statement)

"""Lesson steps that are done. A finished lesson has the step FINISHED."""

import time

from tutor.store.database import Database

FINISHED = "*"


def mark(db: Database, learner_id: str, lesson: str, step: str, fingerprint: str = "") -> None:
    sql = "INSERT OR REPLACE INTO steps VALUES (?, ?, ?, ?, ?)"
    db.change(sql, learner_id, lesson, step, fingerprint, time.time())


def done_in(db: Database, learner_id: str, lesson: str) -> set[str]:
    """The keys and fingerprints of the steps done."""
    sql = "SELECT step, fingerprint FROM steps WHERE learner_id = ? AND lesson = ?"
    return {name for row in db.rows(sql, learner_id, lesson) for name in row if name}


def lessons(db: Database, learner_id: str) -> dict[str, float | None]:
    """The lessons begun, the latest first, each with the time when it was last finished."""
    sql = "SELECT lesson, max(iif(step = ?, at, NULL)) FROM steps WHERE learner_id = ? GROUP BY lesson"
    return dict(db.rows(f"{sql} ORDER BY max(at) DESC", FINISHED, learner_id))

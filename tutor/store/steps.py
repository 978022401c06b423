"""The screens of lessons that are done, by their keys. A finished lesson has the key FINISHED."""

import time

from tutor.store.database import Database

FINISHED = "*"


def mark(db: Database, learner_id: str, lesson: str, key: str, fingerprint: str = "") -> None:
    sql = "INSERT OR REPLACE INTO steps (learner_id, lesson, step, fingerprint, at) VALUES (?, ?, ?, ?, ?)"
    db.change(sql, learner_id, lesson, key, fingerprint, time.time())


def finished_at(db: Database, learner_id: str, lesson: str) -> float:
    """When it was last finished, or 0."""
    sql = "SELECT at FROM steps WHERE learner_id = ? AND lesson = ? AND step = ?"
    return db.value(sql, learner_id, lesson, FINISHED) or 0


def done_in(db: Database, learner_id: str, lesson: str) -> set[str]:
    """The keys and fingerprints of the screens done since the lesson was last finished."""
    sql = "SELECT step, fingerprint FROM steps WHERE learner_id = ? AND lesson = ? AND at > ?"
    rows = db.rows(sql, learner_id, lesson, finished_at(db, learner_id, lesson))
    return {name for row in rows for name in row if name}


def under_way(db: Database, learner_id: str) -> set[str]:
    """The lessons that are part done, for the first time or again."""
    sql = "SELECT lesson FROM steps WHERE learner_id = ? GROUP BY lesson"
    rows = db.rows(f"{sql} HAVING max(at) > max(iif(step = ?, at, 0))", learner_id, FINISHED)
    return {row[0] for row in rows}


def lessons(db: Database, learner_id: str) -> dict[str, float | None]:
    """The lessons begun, the latest first, each with the time when it was last finished."""
    sql = "SELECT lesson, max(iif(step = ?, at, NULL)) FROM steps WHERE learner_id = ? GROUP BY lesson"
    return dict(db.rows(f"{sql} ORDER BY max(at) DESC", FINISHED, learner_id))

"""How many hints a learner has seen for each question that they have not answered yet."""

import time

from tutor.store.database import Database

KEPT = 200
"""For each learner. The oldest are forgotten first."""


def remember(db: Database, learner_id: str, question: str, count: int) -> None:
    oldest = "SELECT question FROM hints WHERE learner_id = ?1 ORDER BY at DESC LIMIT -1 OFFSET ?2"
    sql = "INSERT OR REPLACE INTO hints (learner_id, question, shown, at) VALUES (?, ?, ?, ?)"
    with db.transaction():
        most = max(count, shown(db, learner_id, question))
        db.change(sql, learner_id, question, most, time.time())
        db.change(f"DELETE FROM hints WHERE learner_id = ?1 AND question IN ({oldest})", learner_id, KEPT)


def shown(db: Database, learner_id: str, question: str) -> int:
    return (
        db.value("SELECT shown FROM hints WHERE learner_id = ? AND question = ?", learner_id, question) or 0
    )


def forget(db: Database, learner_id: str, question: str) -> None:
    db.change("DELETE FROM hints WHERE learner_id = ? AND question = ?", learner_id, question)

"""The answers that made a dice fact known, or no longer known. They are derived from the log."""

from dataclasses import dataclass
from datetime import date

from tutor.store.database import Database


@dataclass(frozen=True)
class FactChange:
    learner_id: str
    token: str
    fact: str
    at: float
    change: int
    """1 or -1."""


def add(db: Database, change: FactChange) -> None:
    db.insert("fact_changes", change)


def known_before(db: Database, learner_id: str, moment: float) -> set[str]:
    sql = "SELECT fact FROM fact_changes WHERE learner_id = ? AND at < ? GROUP BY fact HAVING sum(change) > 0"
    return {fact for (fact,) in db.rows(sql, learner_id, moment)}


def gain_under(db: Database, learner_id: str, prefix: str) -> int:
    """Facts gained less facts lost, by the answers whose token is `prefix.something`."""
    sql = "SELECT sum(change) FROM fact_changes WHERE learner_id = ? AND token > ? AND token < ?"
    return db.value(sql, learner_id, f"{prefix}.", f"{prefix}/") or 0


def by_day(db: Database, learner_id: str) -> dict[date, int]:
    """Facts gained less facts lost, for each local day with a change."""
    sql = "SELECT date(at, 'unixepoch', 'localtime'), sum(change) FROM fact_changes WHERE learner_id = ?"
    return {date.fromisoformat(day): change for day, change in db.rows(f"{sql} GROUP BY 1", learner_id)}

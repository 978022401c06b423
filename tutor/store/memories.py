"""What is derived from the answers, kept so that no page has to read the whole log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any

from tutor.store.answers import Answer
from tutor.store.database import Database
from tutor.store.items import Item, read_item


def _percent(rights: int, answers: int) -> int:
    """Never 100 with a miss among them, nor 0 with a right one."""
    return min(max(round(100 * rights / answers), 1 if rights else 0), 99 if rights < answers else 100)


@dataclass(frozen=True)
class Memory:
    learner_id: str
    item: Item
    attempts: int = 0
    rights: int = 0
    recent: str = ""
    """A letter for each of the last answers: quick, right, hinted, wrong, or wrong in placement."""
    ms: int = 0
    placed: bool = False
    """Passed in placement or by mastery, and not a struggle since. One slip does not undo it."""
    stability: float = 0
    difficulty: float = 0
    last_at: float = 0
    due_at: float = 0
    proof: str = ""
    """The different parts of the item that were answered right, with spaces between."""
    mastered_at: float = 0
    """When it was first mastered, or 0. It stays when mastery lapses."""
    mastered_by: str = ""
    """The token of the answer that did it."""

    @property
    def percent(self) -> int:
        return _percent(self.rights, self.attempts)

    @property
    def seconds(self) -> float:
        return self.ms / 1000


@dataclass(frozen=True)
class Week:
    monday: str
    answers: int
    rights: int
    timed: int
    ms: int


def _read(row: dict[str, Any]) -> Memory:
    row["item"] = read_item(row["item"])
    return Memory(**row)


def _by_item(db: Database, sql: str, *values: object) -> dict[Item, Memory]:
    return {memory.item: memory for memory in map(_read, db.all(dict, sql, *values))}


def get(db: Database, learner_id: str, *items: Item) -> list[Memory]:
    """A blank one for each item that has none."""
    sql = f"SELECT * FROM memories WHERE learner_id = ? AND item IN ({', '.join('?' * len(items))})"
    found = _by_item(db, sql, learner_id, *map(str, items))
    return [found.get(item) or Memory(learner_id, item) for item in items]


def of(db: Database, learner_id: str) -> dict[Item, Memory]:
    return _by_item(db, "SELECT * FROM memories WHERE learner_id = ?", learner_id)


def save(db: Database, memory: Memory) -> None:
    written: dict[str, Any] = {"item": str(memory.item)}
    db.insert("memories", replace(memory, **written), "REPLACE")


def count_in_week(db: Database, learner_id: str, monday: str, found: Sequence[Answer]) -> None:
    times = [answer.ms for answer in found if answer.ms is not None]
    days = sum({1 << date.fromtimestamp(answer.at).weekday() for answer in found})
    db.change(
        "INSERT INTO weeks (learner_id, monday, answers, rights, timed, ms, days) "
        "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (learner_id, monday) DO UPDATE SET "
        "answers = answers + ?3, rights = rights + ?4, timed = timed + ?5, ms = ms + ?6, days = days | ?7",
        *(learner_id, monday, len(found), sum(answer.correct for answer in found), len(times), sum(times)),
        days,
    )


def days_practised(db: Database, learner_id: str, monday: str = "") -> list[date]:
    """In order, of one week or of all. A week's `days` has a bit for each, with Monday's lowest."""
    sql = "SELECT monday, days FROM weeks WHERE learner_id = ?1 AND (monday = ?2 OR ?2 = '') ORDER BY monday"
    weeks = db.rows(sql, learner_id, monday)
    return [
        date.fromisoformat(start) + timedelta(n) for start, days in weeks for n in range(7) if days >> n & 1
    ]


def weeks_of(db: Database, learner_id: str) -> list[Week]:
    sql = "SELECT monday, answers, rights, timed, ms FROM weeks WHERE learner_id = ? ORDER BY monday"
    return db.all(Week, sql, learner_id)


def stale_learners(db: Database) -> list[str]:
    """Those whose memories an earlier release worked out."""
    return [learner_id for (learner_id,) in db.rows("SELECT learner_id FROM stale_learners")]


def clear(db: Database, learner_id: str) -> None:
    for table in ("memories", "weeks", "fact_changes", "stale_learners"):
        db.change(f"DELETE FROM {table} WHERE learner_id = ?", learner_id)

"""What is derived from the answers, kept so that no page has to read the whole log."""

from dataclasses import dataclass

from tutor.store.database import Database


@dataclass(frozen=True)
class Memory:
    learner_id: str
    item: str
    attempts: int = 0
    rights: int = 0
    recent: str = ""
    """A letter for each of the last answers: quick, right, hinted or wrong."""
    ms: int = 0
    placed: bool = False
    stability: float = 0
    difficulty: float = 0
    last_at: float = 0
    due_at: float = 0
    proof: str = ""
    """The different parts of the item that were answered right, with spaces between."""


@dataclass(frozen=True)
class Week:
    monday: str
    answers: int
    rights: int
    timed: int
    ms: int

    @property
    def accuracy(self) -> float:
        return self.rights / self.answers


def get(db: Database, learner_id: str, *items: str) -> list[Memory]:
    """A blank one for each item that has none."""
    sql = f"SELECT * FROM memories WHERE learner_id = ? AND item IN ({', '.join('?' * len(items))})"
    found = {memory.item: memory for memory in db.all(Memory, sql, learner_id, *items)}
    return [found.get(item) or Memory(learner_id, item) for item in items]


def of(db: Database, learner_id: str) -> dict[str, Memory]:
    return {m.item: m for m in db.all(Memory, "SELECT * FROM memories WHERE learner_id = ?", learner_id)}


def save(db: Database, memory: Memory) -> None:
    db.insert("memories", memory, "REPLACE")


def count_in_week(db: Database, learner_id: str, monday: str, correct: bool, ms: int | None) -> None:
    db.change(
        "INSERT INTO weeks VALUES (?1, ?2, 1, ?3, ?4 IS NOT NULL, coalesce(?4, 0)) "
        "ON CONFLICT (learner_id, monday) DO UPDATE SET "
        "answers = answers + 1, rights = rights + ?3, timed = timed + excluded.timed, ms = ms + excluded.ms",
        *(learner_id, monday, correct, ms),
    )


_WEEK_SUMS = "SELECT monday, sum(answers), sum(rights), sum(timed), sum(ms) FROM weeks"


def weeks_of(db: Database, learner_id: str) -> list[Week]:
    return db.all(Week, f"{_WEEK_SUMS} WHERE learner_id = ? GROUP BY monday ORDER BY monday", learner_id)


def weeks_of_class(db: Database, class_id: int) -> list[Week]:
    sql = f"{_WEEK_SUMS} JOIN learners ON id = learner_id WHERE class_id = ? GROUP BY monday ORDER BY monday"
    return db.all(Week, sql, class_id)


def stale_learners(db: Database) -> list[str]:
    """Those whose memories an earlier release worked out."""
    return [learner_id for (learner_id,) in db.rows("SELECT learner_id FROM stale_learners")]


def clear(db: Database, learner_id: str) -> None:
    for table in ("memories", "weeks", "stale_learners"):
        db.change(f"DELETE FROM {table} WHERE learner_id = ?", learner_id)

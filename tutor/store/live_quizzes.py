"""What a live quiz keeps of the class as a whole. Each pupil's answers are in the log."""

from collections.abc import Iterable
from dataclasses import dataclass

from tutor.store.database import Database
from tutor.store.items import Level


@dataclass(frozen=True)
class Count:
    """One question's marks when its answer was shown. They stand, whoever joins or leaves later."""

    activity_id: int
    number: int
    rights: int
    given: int
    by_hand: bool = False
    """No tablet answered, so it counts hands."""
    estimate: int = 0
    """The stars for a show of hands that the teacher judged by eye, or 0."""
    prompt: str = ""
    shown: str = ""
    """Stored messages. A question that no tablet answered is not in the log, so its words are kept here."""


@dataclass(frozen=True)
class Call:
    """An answer that was called out, and the hands for it."""

    activity_id: int
    number: int
    answer: str
    hands: int


def counts(db: Database, activity_id: int) -> list[Count]:
    return db.all(Count, "SELECT * FROM quiz_counts WHERE activity_id = ? ORDER BY number", activity_id)


def count(db: Database, activity_id: int, number: int) -> Count | None:
    sql = "SELECT * FROM quiz_counts WHERE activity_id = ? AND number = ?"
    return db.one(Count, sql, activity_id, number)


def save_count(db: Database, counted: Count) -> None:
    db.insert("quiz_counts", counted, "REPLACE")


def calls(db: Database, activity_id: int, number: int) -> list[Call]:
    sql = "SELECT * FROM quiz_calls WHERE activity_id = ? AND number = ? ORDER BY rowid"
    return db.all(Call, sql, activity_id, number)


def save_calls(db: Database, activity_id: int, number: int, called: Iterable[Call]) -> None:
    with db.transaction():
        db.change("DELETE FROM quiz_calls WHERE activity_id = ? AND number = ?", activity_id, number)
        for call in called:
            db.insert("quiz_calls", call)


def slips_by_level(db: Database, learner_id: str, within: int) -> list[tuple[Level, str]]:
    """Each slip among the last `within` answers, once for each level that it was made in."""
    recent = "SELECT skill, level, mistake FROM answers WHERE learner_id = ? ORDER BY id DESC LIMIT ?"
    rows = db.rows(f"SELECT DISTINCT * FROM ({recent}) WHERE mistake != ''", learner_id, within)
    return [(Level(skill, level), mistake) for skill, level, mistake in rows]


def marks_under(db: Database, learner_id: str, prefix: str) -> tuple[int, int]:
    """The right answers, and all, whose token is `prefix.something`."""
    sql = "SELECT total(correct), count(*) FROM answers WHERE learner_id = ? AND token > ? AND token < ?"
    rights, given = db.rows(sql, learner_id, f"{prefix}.", f"{prefix}/")[0]
    return int(rights), given

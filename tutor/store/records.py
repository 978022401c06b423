"""What each finished game says about a learner's play, so that no page replays one."""

import json
from dataclasses import dataclass

from tutor.store.database import Database


@dataclass(frozen=True)
class Record:
    learner_id: str
    game_id: str
    rules: str
    at: float
    score: int
    given_up: float
    coached: bool
    """The coach was speaking at every move when the game ended."""
    bonuses: int
    """How many columns won the upper bonus."""
    extra_bonus: int
    boxes: str
    """JSON: each box's points, added over the columns."""
    habits: str
    """JSON: what each habit cost, with its costliest move."""


@dataclass(frozen=True)
class Scores:
    """Of all a learner's games under one rule set."""

    rules: str
    games: int
    average: float
    best: int


@dataclass(frozen=True)
class CardTotals:
    """Added over those games."""

    boxes: dict[str, int]
    bonuses: int
    extra_bonus: int


@dataclass(frozen=True)
class Rivalry:
    computer: str
    name: str
    """A person's. All those who have none are counted together."""
    wins: int
    ties: int
    losses: int


_OWN = "records WHERE learner_id = ? AND rules = ?"
_UNRECORDED = """seats JOIN games ON id = game_id
    WHERE seats.score IS NOT NULL AND NOT departed AND NOT on_pad AND NOT EXISTS (
        SELECT 1 FROM records WHERE records.game_id = seats.game_id AND records.learner_id = seats.learner_id
    )"""


def add(db: Database, record: Record) -> None:
    db.insert("records", record, "IGNORE")


def scores(db: Database, learner_id: str) -> list[Scores]:
    """The rules that were played last come first."""
    sql = "SELECT rules, count(*) AS games, avg(score) AS average, max(score) AS best FROM records"
    return db.all(Scores, f"{sql} WHERE learner_id = ? GROUP BY rules ORDER BY max(at) DESC", learner_id)


def latest(db: Database, learner_id: str, rules: str, count: int, unaided: bool = False) -> list[Record]:
    sql = f"SELECT * FROM {_OWN} AND NOT (? AND coached) ORDER BY at DESC LIMIT ?"
    return db.all(Record, sql, learner_id, rules, unaided, count)


def card_totals(db: Database, learner_id: str, rules: str) -> CardTotals:
    rows = db.rows(f"SELECT boxes, bonuses, extra_bonus FROM {_OWN}", learner_id, rules)
    cards = json.loads(f"[{','.join(row[0] for row in rows)}]")
    boxes = {box: sum(card[box] for card in cards) for first in cards[:1] for box in first}
    return CardTotals(boxes, sum(row[1] for row in rows), sum(row[2] for row in rows))


def rivalries(db: Database, learner_id: str, rules: str, count: int) -> list[Rivalry]:
    """Score against score, with each seat that played to the end. The most played come first."""
    sql = """SELECT computer, CASE computer WHEN '' THEN name ELSE '' END AS name,
            sum(own.score > rival.score) AS wins, sum(own.score = rival.score) AS ties,
            sum(own.score < rival.score) AS losses
        FROM records AS own JOIN seats AS rival USING (game_id)
        WHERE own.learner_id = ?1 AND rules = ?2 AND rival.learner_id IS NOT ?1
            AND NOT departed AND rival.score IS NOT NULL
        GROUP BY 1, 2 ORDER BY computer = '', count(*) DESC, 1, 2 LIMIT ?3"""
    return db.all(Rivalry, sql, learner_id, rules, count)


def unrecorded(db: Database) -> list[str]:
    """Games that were finished before records were kept, the latest first."""
    sql = f"SELECT id FROM {_UNRECORDED} AND seats.learner_id IS NOT NULL GROUP BY id ORDER BY at DESC"
    return [game_id for (game_id,) in db.rows(sql)]


def count_unrecorded(db: Database, learner_id: str) -> int:
    return int(db.value(f"SELECT count(*) FROM {_UNRECORDED} AND seats.learner_id = ?", learner_id))

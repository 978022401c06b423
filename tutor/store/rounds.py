"""Rounds of questions: quizzes, practice, sprints and puzzles."""

from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

from tutor.language import Text
from tutor.language.stored import read_text, write_text
from tutor.store.database import Database
from tutor.store.items import Item, read_item


@dataclass(frozen=True)
class Round:
    id: str
    learner_id: str
    kind: str
    title: Text
    rules: str
    length: int
    recipes: str
    """A line for each question chosen so far."""
    assignment_id: int | None
    at: float
    answered: int = 0
    rights: int = 0
    ms: int = 0
    finished: bool = False
    quiz: str = ""
    """What a quiz draws its questions from, written as a recipe."""
    example: str = ""
    """The recipe of a worked example that comes before the question that is up."""
    taught: tuple[Item, ...] = ()
    """The ideas that have had an example in this round."""
    shown_at: float = 0
    """When the question that is up was last put on a page, or 0."""
    reloaded: bool = False
    """Whether that was not the first time."""


_PLAYED = ("recipes", "answered", "rights", "ms", "finished", "example", "shown_at", "reloaded")
_played = attrgetter(*_PLAYED)
_COLUMNS, _MARKS = ", ".join(_PLAYED), ", ".join("?" * len(_PLAYED))
_SAVE = f"UPDATE rounds SET (taught, {_COLUMNS}) = (?, {_MARKS}) WHERE id = ? AND ({_COLUMNS}) = ({_MARKS})"


def _read(row: dict[str, Any]) -> Round:
    row.update(title=read_text(row["title"]), taught=tuple(map(read_item, row["taught"].split())))
    return Round(**row)


def _all(db: Database, sql: str, *values: object) -> list[Round]:
    return [_read(row) for row in db.all(dict, sql, *values)]


def _taught(round_: Round) -> str:
    return " ".join(map(str, round_.taught))


def add(db: Database, round_: Round) -> None:
    written: dict[str, Any] = {"title": write_text(round_.title), "taught": _taught(round_)}
    db.insert("rounds", replace(round_, **written), "IGNORE")


def get(db: Database, learner_id: str, round_id: str) -> Round | None:
    found = _all(db, "SELECT * FROM rounds WHERE id = ? AND learner_id = ?", round_id, learner_id)
    return found[0] if found else None


def update(db: Database, round_id: str, **changes: object) -> None:
    db.update("rounds", round_id, **changes)


def save(db: Database, before: Round, after: Round) -> bool:
    """Stores all that changes as a round is played. False if it is no longer as `before`."""
    return bool(db.change(_SAVE, _taught(after), *_played(after), before.id, *_played(before)))


def latest(db: Database, learner_id: str, count: int) -> list[Round]:
    sql = "SELECT * FROM rounds WHERE learner_id = ? AND answered ORDER BY at DESC LIMIT ?"
    return _all(db, sql, learner_id, count)


def best(db: Database, learner_id: str, kind: str) -> int | None:
    sql = "SELECT max(rights) FROM rounds WHERE learner_id = ? AND kind = ? AND finished"
    most: int | None = db.value(sql, learner_id, kind)
    return most

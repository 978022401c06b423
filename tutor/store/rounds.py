"""Rounds of questions: quizzes, practice, sprints and puzzles."""

from dataclasses import dataclass

from tutor.store.database import Database


@dataclass(frozen=True)
class Round:
    id: str
    learner_id: str
    kind: str
    title: str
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
    taught: str = ""
    """The ideas that have had an example in this round, with spaces between."""
    shown_at: float = 0
    """When the question that is up was last put on a page, or 0."""
    reloaded: bool = False
    """Whether that was not the first time."""


def add(db: Database, round_: Round) -> None:
    db.insert("rounds", round_, "IGNORE")


def get(db: Database, learner_id: str, round_id: str) -> Round | None:
    return db.one(Round, "SELECT * FROM rounds WHERE id = ? AND learner_id = ?", round_id, learner_id)


def update(db: Database, round_id: str, **changes: object) -> None:
    db.update("rounds", round_id, **changes)


def save(db: Database, round_: Round) -> None:
    """All that changes as a round is played."""
    names = ("recipes", "answered", "rights", "ms", "finished", "example", "taught", "shown_at", "reloaded")
    update(db, round_.id, **{name: getattr(round_, name) for name in names})


def latest(db: Database, learner_id: str, count: int) -> list[Round]:
    sql = "SELECT * FROM rounds WHERE learner_id = ? AND answered ORDER BY at DESC LIMIT ?"
    return db.all(Round, sql, learner_id, count)


def best(db: Database, learner_id: str, kind: str) -> int | None:
    sql = "SELECT max(rights) FROM rounds WHERE learner_id = ? AND kind = ? AND finished"
    most: int | None = db.value(sql, learner_id, kind)
    return most

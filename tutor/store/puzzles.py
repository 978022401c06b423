"""The themes of a learner's own mistakes, and their tries at each theme's puzzles."""

from dataclasses import dataclass

from tutor.store.database import Database


@dataclass(frozen=True)
class Try:
    """An answer that counted, with the level and marks that it left."""

    id: int
    learner_id: str
    token: str
    theme: str
    level: int
    marks: int
    climb: int
    """1 if it won a level, and -1 if it lost one."""


def add_try(db: Database, tried: Try) -> None:
    db.insert("puzzle_tries", tried, "IGNORE")


def last_try(db: Database, learner_id: str, theme: str) -> Try | None:
    sql = "SELECT * FROM puzzle_tries WHERE learner_id = ? AND theme = ? ORDER BY id DESC LIMIT 1"
    return db.one(Try, sql, learner_id, theme)


def tries_in(db: Database, learner_id: str, round_id: str) -> list[Try]:
    sql = "SELECT * FROM puzzle_tries WHERE learner_id = ? AND token > ? AND token < ? ORDER BY +id"
    return db.all(Try, sql, learner_id, f"{round_id}.", f"{round_id}/")


_OPEN = "FROM puzzles WHERE learner_id = ? AND NOT solved"
_COSTLIEST = "ORDER BY cost DESC LIMIT ?"


def unsorted(db: Database, learner_id: str, count: int) -> list[tuple[str, str]]:
    """Unsolved mistakes whose theme is not known yet: each one's game and position."""
    return db.rows(f"SELECT game_id, position {_OPEN} AND habit IS NULL {_COSTLIEST}", learner_id, count)


def sort(db: Database, learner_id: str, position: str, habit: str, target: int | None) -> None:
    """`habit` is empty if it fits none. `target` is the total whose chance the move harmed, if any."""
    sql = "UPDATE puzzles SET habit = ?, target = ? WHERE learner_id = ? AND position = ?"
    db.change(sql, habit, target, learner_id, position)


def of_habit(db: Database, learner_id: str, habit: str, count: int) -> list[str]:
    sql = f"SELECT position {_OPEN} AND habit = ? {_COSTLIEST}"
    return [position for (position,) in db.rows(sql, learner_id, habit, count)]


def with_a_target(db: Database, learner_id: str, count: int) -> list[tuple[str, int]]:
    return db.rows(f"SELECT position, target {_OPEN} AND target IS NOT NULL {_COSTLIEST}", learner_id, count)

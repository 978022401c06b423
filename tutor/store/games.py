"""Games, as their rules and moves, and the puzzles made from them."""

from dataclasses import dataclass

from tutor.store.database import Database


@dataclass(frozen=True)
class StoredGame:
    id: str
    learner_id: str
    rules: str
    seed: str
    seats: str
    """JSON: a [name, opponent] pair for each player. The learner is first."""
    coach: str
    own_card: bool
    activity_id: int | None
    at: float
    moves: str = ""
    sums_done: int = 0
    score: int | None = None
    given_up: float | None = None
    abandoned: bool = False


def add(db: Database, game: StoredGame) -> None:
    db.insert("games", game, "IGNORE")


def get(db: Database, learner_id: str, game_id: str) -> StoredGame | None:
    return db.one(StoredGame, "SELECT * FROM games WHERE id = ? AND learner_id = ?", game_id, learner_id)


def update(db: Database, game_id: str, **changes: object) -> None:
    db.update("games", game_id, **changes)


def save_moves(db: Database, game: StoredGame, moves: str) -> bool:
    """False if another request moved first."""
    return bool(
        db.change("UPDATE games SET moves = ? WHERE id = ? AND moves = ?", moves, game.id, game.moves)
    )


def count_sums(db: Database, game_id: str, done: int) -> None:
    db.change("UPDATE games SET sums_done = max(sums_done, ?) WHERE id = ?", done, game_id)


def latest(db: Database, learner_id: str, count: int, finished: bool, skip: int = 0) -> list[StoredGame]:
    sql = "SELECT * FROM games WHERE learner_id = ? AND (score IS NOT NULL) = ? AND NOT abandoned"
    return db.all(StoredGame, f"{sql} ORDER BY at DESC LIMIT ? OFFSET ?", learner_id, finished, count, skip)


def count_unfinished(db: Database, learner_id: str) -> int:
    sql = "SELECT count(*) FROM games WHERE learner_id = ? AND score IS NULL AND NOT abandoned"
    return int(db.value(sql, learner_id))


def abandon(db: Database, game_id: str) -> None:
    """The row stays, so that a class's results keep its turns and a resent form cannot start it again."""
    db.change("UPDATE games SET abandoned = 1 WHERE id = ? AND score IS NULL", game_id)


def bests(db: Database, learner_id: str) -> dict[str, int]:
    sql = "SELECT rules, max(score) FROM games WHERE learner_id = ? AND score IS NOT NULL GROUP BY rules"
    return dict(db.rows(sql, learner_id))


def in_activity(db: Database, activity_id: int) -> dict[str, StoredGame]:
    found = db.all(StoredGame, "SELECT * FROM games WHERE activity_id = ?", activity_id)
    return {game.learner_id: game for game in found}


def add_puzzle(db: Database, game: StoredGame, position: str, cost: float) -> None:
    db.change(
        "INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?, ?, 0)", game.learner_id, position, game.id, cost
    )


def open_puzzles(db: Database, learner_id: str, count: int, game_id: str = "") -> list[str]:
    """The costliest first."""
    sql = "SELECT position FROM puzzles WHERE learner_id = ?1 AND NOT solved AND ?2 IN ('', game_id)"
    return [row[0] for row in db.rows(f"{sql} ORDER BY cost DESC LIMIT ?3", learner_id, game_id, count)]


def solve_puzzle(db: Database, learner_id: str, position: str) -> None:
    db.change("UPDATE puzzles SET solved = 1 WHERE learner_id = ? AND position = ?", learner_id, position)

"""Games, as their rules and moves; their seats; and the puzzles made from them."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field, fields

from tutor.store.database import Database


@dataclass(frozen=True)
class StoredGame:
    id: str
    rules: str
    seed: str
    coach: str
    own_card: bool
    activity_id: int | None
    at: float
    moves: str = ""
    abandoned: bool = False
    partner_checks: bool = False
    """Everyone at the table works out each sum."""
    moved_at: float = field(default=0, compare=False)
    """When the last move or answer was stored."""
    on_pad: bool = False
    """Played with real dice. The fields below are the score pad's."""
    starter: int = 0
    revision: int = 0
    """Counts every change. The number of moves would come round again after an undo."""
    sums_left: int = 0
    """Of those that the last turn called for."""


@dataclass(frozen=True)
class Seat:
    """A learner's, a guest's or a computer player's."""

    game_id: str = ""
    place: int = 0
    learner_id: str | None = None
    """Whose sums, score and puzzles these are."""
    host_id: str | None = None
    """The learner on whose screen a guest plays, or who keeps the score pad."""
    computer: str = ""
    """A key of `OPPONENTS`, or empty for a person."""
    name: str = ""
    """As it was typed. A page names a seat that has none."""
    next_sum: int = 0
    """A game numbers its sums from 0. This seat has done, or checked, all that come before this one."""
    score: int | None = None
    given_up: float | None = None
    """Kept for learners only."""
    own_sums: bool = False
    """On the score pad, each player chooses."""
    departed: bool = False
    """Its person has left. Nothing of this game counts as theirs, and `computer` may now play for them."""
    seen_at: float = field(default=0, compare=False)
    """When its device last had a shared game open."""
    own_coach: str = ""
    """In a shared game each person chooses. Until then it is the game's."""
    target: int | None = None
    """The total to reach in a solo game. Once set it stays, since moves may have been made for it."""
    chasing: bool = False
    """The coach plays for `target` now."""

    @property
    def was_a_persons(self) -> bool:
        return self.departed or not self.computer

    @property
    def has_left(self) -> bool:
        """Said so, or was deleted."""
        return bool(self.departed) or not (self.computer or self.learner_id or self.host_id)


@dataclass(frozen=True)
class Result:
    """How a learner did in a game."""

    id: str
    at: float
    score: int
    given_up: float


# The table has further columns, which only games from before there were seats fill.
_COLUMNS = ", ".join(column.name for column in fields(StoredGame))
_SEATED = "games JOIN seats ON game_id = id WHERE seats.learner_id = ? AND NOT on_pad AND NOT departed"
_UNFINISHED = f"{_SEATED} AND seats.score IS NULL AND NOT abandoned"


def add(db: Database, game: StoredGame, seats: Iterable[Seat]) -> None:
    """A game that is there already stays as it is."""
    with db.transaction():
        if db.insert("games", game, "IGNORE"):
            for seat in seats:
                db.insert("seats", seat)


def get(db: Database, game_id: str) -> StoredGame | None:
    return db.one(StoredGame, f"SELECT {_COLUMNS} FROM games WHERE id = ?", game_id)


def seats_of(db: Database, game_id: str) -> tuple[Seat, ...]:
    return tuple(db.all(Seat, "SELECT * FROM seats WHERE game_id = ? ORDER BY place", game_id))


def set_coach(db: Database, game_id: str, coach: str) -> None:
    db.update("games", game_id, coach=coach)


def set_own_coach(db: Database, seat: Seat, coach: str) -> None:
    db.change(
        "UPDATE seats SET own_coach = ? WHERE game_id = ? AND place = ?", coach, seat.game_id, seat.place
    )


def set_chasing(db: Database, seat: Seat, target: int, chasing: bool) -> None:
    """A seat keeps its first target, and nothing changes once it has its score."""
    sql = "UPDATE seats SET target = coalesce(target, ?), chasing = ? WHERE game_id = ? AND place = ?"
    db.change(f"{sql} AND score IS NULL", target, chasing, seat.game_id, seat.place)


def mark_seen(db: Database, game_id: str, learner_id: str, at: float) -> None:
    sql = "UPDATE seats SET seen_at = ?1 WHERE game_id = ?2 AND ?3 IN (learner_id, host_id)"
    db.change(sql, at, game_id, learner_id)


def mark_departed(db: Database, seat: Seat) -> None:
    sql = "UPDATE seats SET departed = 1, computer = ? WHERE game_id = ? AND place = ?"
    db.change(sql, seat.computer, seat.game_id, seat.place)


def save_moves(db: Database, game: StoredGame, moves: str) -> bool:
    """False if another request moved first, or abandoned the game."""
    sql = "UPDATE games SET moves = ?, moved_at = ? WHERE id = ? AND moves = ? AND NOT abandoned"
    return bool(db.change(sql, moves, time.time(), game.id, game.moves))


def revise(db: Database, game: StoredGame, seats: Iterable[Seat]) -> bool:
    """Stores a pad game as the revision after the one that was read. False if another request was first."""
    sql = "UPDATE games SET moves = ?, starter = ?, sums_left = ?, moved_at = ?, revision = revision + 1"
    sql = f"{sql} WHERE id = ? AND revision = ? AND NOT abandoned"
    seating = "UPDATE seats SET learner_id = ?, own_sums = ?, score = ? WHERE game_id = ? AND place = ?"
    with db.transaction():
        if not db.change(sql, game.moves, game.starter, game.sums_left, time.time(), game.id, game.revision):
            return False
        for seat in seats:
            db.change(seating, seat.learner_id, seat.own_sums, seat.score, seat.game_id, seat.place)
    return True


def on_pad(db: Database, learner_id: str, count: int, finished: bool) -> list[StoredGame]:
    """Those that a learner kept or played in, the latest first."""
    seats = "SELECT game_id FROM seats WHERE (learner_id = ?1 OR host_id = ?1) AND (score IS NOT NULL) = ?2"
    sql = f"SELECT {_COLUMNS} FROM games WHERE id IN ({seats}) AND on_pad AND NOT abandoned"
    return db.all(StoredGame, f"{sql} ORDER BY at DESC LIMIT ?3", learner_id, finished, count)


def last_on_pad(db: Database, learner_id: str) -> StoredGame | None:
    seats = "SELECT game_id FROM seats WHERE learner_id = ?1 OR host_id = ?1"
    sql = f"SELECT {_COLUMNS} FROM games WHERE id IN ({seats}) AND on_pad ORDER BY at DESC LIMIT 1"
    return db.one(StoredGame, sql, learner_id)


def save_results(db: Database, seat: Seat) -> None:
    """Results only ever grow, so a request that is behind takes nothing back."""
    db.change(
        "UPDATE seats SET next_sum = max(next_sum, ?), score = coalesce(score, ?), "
        "given_up = coalesce(given_up, ?) WHERE game_id = ? AND place = ?",
        *(seat.next_sum, seat.score, seat.given_up, seat.game_id, seat.place),
    )


def correct_given_up(db: Database, seat: Seat) -> None:
    sql = "UPDATE seats SET given_up = ? WHERE game_id = ? AND learner_id = ?"
    db.change(sql, seat.given_up, seat.game_id, seat.learner_id)


def unfinished(db: Database, learner_id: str, count: int, skip: int = 0) -> list[StoredGame]:
    """The latest first."""
    sql = f"SELECT {_COLUMNS} FROM {_UNFINISHED} ORDER BY at DESC LIMIT ? OFFSET ?"
    return db.all(StoredGame, sql, learner_id, count, skip)


def count_unfinished(db: Database, learner_id: str) -> int:
    return int(db.value(f"SELECT count(*) FROM {_UNFINISHED}", learner_id))


def finished(db: Database, learner_id: str, count: int) -> list[Result]:
    """The latest first."""
    sql = f"SELECT id, at, seats.score AS score, seats.given_up AS given_up FROM {_SEATED}"
    sql = f"{sql} AND seats.given_up IS NOT NULL AND seats.score IS NOT NULL ORDER BY at DESC LIMIT ?"
    return db.all(Result, sql, learner_id, count)


def abandon(db: Database, game_id: str) -> None:
    """The row stays, so that a class's results keep its turns and a resent form cannot start it again."""
    scored = "SELECT 1 FROM seats WHERE game_id = ?1 AND score IS NOT NULL"
    db.change(f"UPDATE games SET abandoned = 1 WHERE id = ?1 AND NOT EXISTS ({scored})", game_id)


def bests(db: Database, learner_id: str) -> dict[str, int]:
    sql = f"SELECT rules, max(seats.score) FROM {_SEATED} AND seats.score IS NOT NULL GROUP BY rules"
    return dict(db.rows(sql, learner_id))


def in_activity(db: Database, activity_id: int) -> list[StoredGame]:
    return db.all(StoredGame, f"SELECT {_COLUMNS} FROM games WHERE activity_id = ?", activity_id)


def unsettled(db: Database) -> list[str]:
    """Games that an upgrade has yet to look at. Those with the same rules come together."""
    sql = "SELECT id FROM unsettled_games JOIN games ON id = game_id ORDER BY rules, at"
    return [game_id for (game_id,) in db.rows(sql)]


def mark_settled(db: Database, game_id: str) -> None:
    db.change("DELETE FROM unsettled_games WHERE game_id = ?", game_id)


def add_puzzle(db: Database, seat: Seat, position: str, cost: float) -> None:
    sql = "INSERT OR IGNORE INTO puzzles (learner_id, position, game_id, cost, solved) VALUES (?, ?, ?, ?, 0)"
    db.change(sql, seat.learner_id, position, seat.game_id, cost)


def drop_puzzle(db: Database, seat: Seat, position: str) -> None:
    sql = "DELETE FROM puzzles WHERE learner_id = ? AND position = ? AND game_id = ? AND NOT solved"
    db.change(sql, seat.learner_id, position, seat.game_id)


def open_puzzles(db: Database, learner_id: str, count: int, game_id: str = "") -> list[str]:
    """The costliest first."""
    sql = "SELECT position FROM puzzles WHERE learner_id = ?1 AND NOT solved AND ?2 IN ('', game_id)"
    return [row[0] for row in db.rows(f"{sql} ORDER BY cost DESC LIMIT ?3", learner_id, game_id, count)]


def solve_puzzle(db: Database, learner_id: str, position: str) -> None:
    db.change("UPDATE puzzles SET solved = 1 WHERE learner_id = ? AND position = ?", learner_id, position)

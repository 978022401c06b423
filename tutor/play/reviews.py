"""Reviews of stored games, and what a review leaves behind: a figure for the chart, and puzzles."""

from functools import lru_cache

from tutor.coach.review import Review, review
from tutor.play.table import Table
from tutor.rules.game import Game, Move
from tutor.rules.notation import write_position
from tutor.store import games
from tutor.store.database import Database

PUZZLES_PER_GAME = 5


@lru_cache(maxsize=8)
def _review(start: Game, moves: tuple[Move, ...], player: int) -> Review:
    return review(start, moves, player)


def review_of(db: Database, table: Table, player: int = 0) -> Review:
    result, stored = _review(table.start, tuple(move for _, move, _ in table.history), player), table.stored
    if player == 0 and table.game.over and stored.given_up is None:
        with db.transaction():
            games.update(db, stored.id, given_up=result.given_up)
            for mistake in result.mistakes[:PUZZLES_PER_GAME]:
                games.add_puzzle(db, stored, write_position(mistake.advice.position), mistake.cost)
    return result

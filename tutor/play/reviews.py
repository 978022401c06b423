"""Reviews of stored games, and what a review leaves behind: a figure for the chart, and puzzles."""

from tutor.coach.review import Review, review
from tutor.play.table import Table
from tutor.rules.notation import write_position
from tutor.store import games
from tutor.store.database import Database

PUZZLES_PER_GAME = 5


def review_of(db: Database, table: Table, player: int = 0) -> Review:
    result, stored = review(table.start, table.moves, player), table.stored
    if player == 0 and table.game.over and stored.given_up is None:
        with db.transaction():
            games.update(db, stored.id, given_up=result.given_up)
            for mistake in result.mistakes[:PUZZLES_PER_GAME]:
                games.add_puzzle(db, stored, write_position(mistake.advice.position), mistake.cost)
    return result

"""The review of a stored game."""

from tutor.coach.review import Review, review
from tutor.play.table import Table
from tutor.store.database import Database


def review_of(_: Database, table: Table) -> Review:
    return review(table.start, table.moves, 0)

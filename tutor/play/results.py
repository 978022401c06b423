"""What a finished game leaves: each seat's score, and each learner's points given up and puzzles."""

import logging
from dataclasses import dataclass, replace

from tutor.coach.review import review
from tutor.play import sums
from tutor.play.table import Table, find_table
from tutor.rules.notation import write_position
from tutor.store import games
from tutor.store.database import Database
from tutor.store.games import Seat

PUZZLES_PER_GAME = 5


@dataclass(frozen=True)
class Settlement:
    seat: Seat
    puzzles: tuple[tuple[str, float], ...] = ()
    """Positions, each with what the move made there cost."""


def is_finished(table: Table) -> bool:
    """A score that was stored while a sum is owed would show among the bests, and give that sum away."""
    return table.game.over and not sums.owed(table)


def work_out(table: Table) -> list[Settlement]:
    """The results that are due and not yet stored. It needs the solver, so call it outside a transaction."""
    if not is_finished(table):
        return []
    return [_settlement(table, seat) for seat in table.seats if seat.score is None or _unreviewed(seat)]


def _unreviewed(seat: Seat) -> bool:
    return seat.learner_id is not None and seat.given_up is None and not seat.departed


def _settlement(table: Table, seat: Seat) -> Settlement:
    seat = replace(seat, score=table.game.totals[seat.place])
    if not _unreviewed(seat):
        return Settlement(seat)
    found = review(table.start, table.moves, seat.place)
    worst = found.mistakes[:PUZZLES_PER_GAME]
    puzzles = tuple((write_position(mistake.advice.position), mistake.cost) for mistake in worst)
    return Settlement(replace(seat, given_up=found.given_up), puzzles)


def store(db: Database, settlements: list[Settlement]) -> None:
    for settlement in settlements:
        games.save_results(db, settlement.seat)
        for position, cost in settlement.puzzles:
            games.add_puzzle(db, settlement.seat, position, cost)


def settle_earlier_games(db: Database) -> None:
    """Finishes an upgrade. Each game is one transaction, so after a crash it goes on where it stopped."""
    waiting = games.unsettled(db)
    if waiting:
        notice = "Working out the results of earlier games. It happens once."  # not read by people
        logging.getLogger(__name__).warning(notice)
    for game_id in waiting:
        table = find_table(db, game_id)
        settlements = work_out(table) if table else []
        with db.transaction():
            store(db, settlements)
            games.mark_settled(db, game_id)

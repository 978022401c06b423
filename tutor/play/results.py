"""What a finished game leaves: each seat's score, and each learner's record and puzzles."""

import logging
from dataclasses import dataclass, replace

from tutor.coach.review import review
from tutor.play import sums
from tutor.play.record import record_of
from tutor.play.table import Table, find_table
from tutor.rules.notation import write_position
from tutor.store import games, records
from tutor.store.database import Database
from tutor.store.games import Seat
from tutor.store.records import Record

PUZZLES_PER_GAME = 5


@dataclass(frozen=True)
class Settlement:
    seat: Seat
    puzzles: tuple[tuple[str, float], ...] = ()
    """Positions, each with what the move made there cost."""
    record: Record | None = None
    played_to_win: tuple[str, ...] = ()
    """Positions, which an older release may have made into puzzles."""


def is_finished(table: Table) -> bool:
    """A score that was stored while a sum is owed would show among the bests, and give that sum away."""
    return table.game.over and not sums.owed(table)


def work_out(table: Table) -> list[Settlement]:
    """The results that are due and not yet stored. It needs the solver, so call it outside a transaction."""
    if not is_finished(table):
        return []
    return [_settlement(table, seat) for seat in table.seats if seat.score is None or _unreviewed(seat)]


def work_out_again(table: Table) -> list[Settlement]:
    """For a game whose results an older release stored."""
    return [_reviewed(table, seat) for seat in table.seats if _is_a_learners(seat)]


def _is_a_learners(seat: Seat) -> bool:
    return seat.learner_id is not None and not seat.departed


def _unreviewed(seat: Seat) -> bool:
    return _is_a_learners(seat) and seat.given_up is None


def _settlement(table: Table, seat: Seat) -> Settlement:
    seat = replace(seat, score=table.game.totals[seat.place])
    return _reviewed(table, seat) if _unreviewed(seat) else Settlement(seat)


def _reviewed(table: Table, seat: Seat) -> Settlement:
    found = review(table.start, table.moves, seat.place, seat.target)
    worst = found.mistakes[:PUZZLES_PER_GAME]
    return Settlement(
        replace(seat, given_up=found.given_up),
        tuple((write_position(mistake.advice.position), mistake.cost) for mistake in worst),
        record_of(table, seat, found),
        tuple(write_position(decision.advice.position) for decision in found.decisions if decision.excused),
    )


def store(db: Database, settlements: list[Settlement]) -> None:
    for settlement in settlements:
        games.save_results(db, settlement.seat)
        if settlement.record:
            records.add(db, settlement.record)
        for position, cost in settlement.puzzles:
            games.add_puzzle(db, settlement.seat, position, cost)


def revise(db: Database, settlements: list[Settlement]) -> None:
    """Stores the results, and takes back the blame for moves that were made to win."""
    store(db, settlements)
    for settlement in settlements:
        games.correct_given_up(db, settlement.seat)
        for position in settlement.played_to_win:
            games.drop_puzzle(db, settlement.seat, position)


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

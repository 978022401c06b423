"""Who is at a game on several devices, whom it waits for, and who has gone."""

import time
import zlib

from tutor.play import sums
from tutor.play.table import Table
from tutor.store import games
from tutor.store.database import Database
from tutor.store.games import Seat

AWAY_MINUTES, IDLE_MINUTES = 2, 10
"""How long the game waits for a player whose device is away, and for one whose device is there."""
NOTED_SECONDS = 20
MISSED_SECONDS = 60
"""A device that has the game open is noted sooner than this, since it connects afresh every half minute."""


def note(db: Database, table: Table, learner_id: str) -> Table:
    """This learner's device has the game open."""
    now = time.time()
    seats = table.seats_on(learner_id) if table.shared and not table.scored else []
    if all(seat.seen_at > now - NOTED_SECONDS for seat in seats):
        return table
    with db.unhurried():
        games.mark_seen(db, table.stored.id, learner_id, now)
    return Table(table.stored, games.seats_of(db, table.stored.id))


def step_out(db: Database, table: Table, learner_id: str) -> None:
    """This learner's device has gone to another page, so the others are told at once."""
    missed = time.time() - MISSED_SECONDS
    if table.shared and any(seat.seen_at > missed for seat in table.seats_on(learner_id)):
        with db.unhurried():
            games.mark_seen(db, table.stored.id, learner_id, missed)


def awaited(table: Table) -> list[Seat]:
    """The people who owe a move, a sum or a check. Anyone may roll for who starts."""
    if due := sums.owed(table):
        return sums.to_answer(table, due)
    game = table.game
    return [seat for seat in table.people if game.started and not game.over and seat.place == game.player]


def waited(table: Table) -> float:
    """Seconds since the last move or answer."""
    return time.time() - max(table.stored.at, table.stored.moved_at)


def _is_quiet(table: Table, seat: Seat) -> bool:
    away = min(waited(table), time.time() - seat.seen_at)
    return away > 60 * AWAY_MINUTES or waited(table) > 60 * IDLE_MINUTES


def is_gone(table: Table, seat: Seat) -> bool:
    """Only the time that the game has waited for them counts: a phone may sleep through others' turns."""
    if seat.computer or not table.shared or table.scored:
        return False
    return seat.has_left or (_is_quiet(table, seat) and seat in awaited(table))


def _is_out(seat: Seat) -> bool:
    return 0 < seat.seen_at <= time.time() - MISSED_SECONDS


def is_missed(table: Table, seat: Seat) -> bool:
    """The others are told well before they may take the seat."""
    return is_gone(table, seat) or (table.shared and _is_out(seat) and seat in awaited(table))


def stamp(table: Table) -> str:
    """Changes whenever a page of this game may. It needs no replay."""
    seats = [
        (
            seat.next_sum,
            seat.computer,
            seat.has_left,
            seat.host_id,
            seat.name,
            not seat.seen_at,
            _is_out(seat),
            _is_quiet(table, seat),
        )
        for seat in table.seats
    ]
    return f"{table.moves_made}.{zlib.crc32(repr((bool(table.stored.abandoned), seats)).encode())}"

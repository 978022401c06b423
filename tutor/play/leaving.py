"""Leaving a game that others go on with, and handing a seat to the computer."""

from dataclasses import dataclass, replace
from functools import reduce

from tutor.errors import Refusal
from tutor.language import say
from tutor.play import presence
from tutor.play.table import Table

STAND_IN = "casual"


@dataclass(frozen=True)
class Leave:
    """Whoever plays on the sender's screen leaves with them."""


@dataclass(frozen=True)
class HandOver:
    """Sent by another player, for the seat of someone who has gone."""


def after(table: Table, sender: str, place: int, command: Leave | HandOver) -> Table:
    """Nothing is stored."""
    here = table.seats_on(sender)
    if not (here and 0 <= place < len(table.seats)):
        raise Refusal(say("That is not your seat."))
    if table.scored:
        return table
    if isinstance(command, Leave):
        return reduce(Table.with_seat, (replace(seat, departed=True) for seat in here), table)
    seat = table.seats[place]
    if seat.computer:
        return table
    if seat in here or not presence.is_gone(table, seat):
        raise Refusal(say("That player is still here, so the seat stays theirs."))
    return table.with_seat(replace(seat, departed=True, computer=STAND_IN))


def is_deserted(table: Table) -> bool:
    return all(seat.has_left for seat in table.people)

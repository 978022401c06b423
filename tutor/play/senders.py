"""Which seats a learner may send a command for."""

from tutor.errors import Refusal
from tutor.language import say
from tutor.play import presence, sums
from tutor.play.table import Table
from tutor.store.games import Seat


def seat_at(table: Table, sender: str, place: int) -> Seat:
    """Any seat, for someone who is at the table."""
    if table.admits(sender) and 0 <= place < len(table.seats):
        return table.seats[place]
    raise Refusal(say("That is not your seat."))


def own_seat(table: Table, sender: str, place: int) -> Seat:
    """Their own, a guest's on their screen, or a computer's at a table that they have not left."""
    seat, here = seat_at(table, sender, place), table.seats_on(sender)
    if seat in here or (seat.computer and here):
        return seat
    raise Refusal(say("That is not your seat."))


def pad_seat_for_sums(table: Table, sender: str, place: int) -> Seat:
    """Sums that are recorded come only from their own learner, or from whoever seated them."""
    seat = seat_at(table, sender, place)
    return own_seat(table, sender, place) if seat.learner_id else seat


def may_skip_check(table: Table, sender: str, due: sums.Sum, seat: Seat) -> bool:
    """Of a partner who has gone, or who shares the sender's screen and so cannot be seen to have."""
    here = table.seats_on(sender)
    if not here or seat.place == due.place or seat not in sums.to_answer(table, due):
        return False
    return len(here) > 1 if seat in here else presence.is_gone(table, seat)

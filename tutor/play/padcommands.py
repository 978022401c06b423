"""Carries out what is sent to the score pad, and stores it."""

from dataclasses import dataclass

from tutor.errors import Refusal
from tutor.language import say
from tutor.play import pad, padsums, senders, sums
from tutor.play.commands import Outcome, record_answer
from tutor.play.pad import PadCommand
from tutor.play.table import Table, find_table
from tutor.practice import log
from tutor.store import games
from tutor.store.database import Database


@dataclass(frozen=True)
class AnswerPadSum:
    key: str
    attempt: log.Attempt | None


class MovedOn(Exception):
    """Another request changed the score pad first, so this one changed nothing."""


def apply(db: Database, table: Table, sender: str, place: int, command: PadCommand | AnswerPadSum) -> Outcome:
    """Carries out a command that a learner sent for the seat at `place`."""
    if not table.stored.on_pad:
        raise Refusal(say("That is not a move in this kind of game."))
    if isinstance(command, AnswerPadSum):
        return _answer(db, table, sender, place, command)
    return _write(db, table, sender, place, command)


def _write(db: Database, table: Table, sender: str, place: int, command: PadCommand) -> Outcome:
    """Like a paper pad, it can be written on by anyone at the table."""
    after = pad.with_scores(pad.after(table, senders.seat_at(table, sender, place), command))
    if not games.revise(db, after.stored, after.seats):
        raise MovedOn
    return Outcome(_as_stored(db, table))


def _answer(db: Database, table: Table, sender: str, place: int, command: AnswerPadSum) -> Outcome:
    """A sum that has been done is marked again, for a resend, and changes nothing."""
    found, attempt = padsums.reached(table, command.key), command.attempt
    seat = (
        senders.pad_seat_for_sums(table, sender, place) if attempt else senders.seat_at(table, sender, place)
    )
    if found is None or seat not in sums.doers(table, found.place) or not (attempt or place != found.place):
        raise Refusal(say("That is not this player’s sum to do now."))
    feedback = found.question.grade(attempt.given) if attempt else None
    waiting = padsums.to_answer(db, table, found)
    if seat in waiting and (feedback is None or feedback.graded):
        after = pad.with_scores(pad.with_sums_left(table, table.stored.sums_left - (waiting == [seat])))
        with db.transaction():
            if games.revise(db, after.stored, after.seats):
                record_answer(db, table, seat, found.key, found.question, attempt)
    return Outcome(_as_stored(db, table), feedback)


def _as_stored(db: Database, table: Table) -> Table:
    return find_table(db, table.stored.id, on_pad=True) or table

"""What a seat can do, and the one function that does it."""

from dataclasses import dataclass, replace

from tutor.coach.opponents import OPPONENTS
from tutor.errors import Refusal
from tutor.language import say
from tutor.play import pad, padsums, results, sums
from tutor.play.pad import PadCommand
from tutor.play.table import Table, find_table
from tutor.practice import log
from tutor.questions.question import Feedback
from tutor.rules.dice import Places
from tutor.rules.game import DiceSource, Move, SeededDice
from tutor.rules.position import Fill
from tutor.store import games
from tutor.store.database import Database
from tutor.store.games import Seat


@dataclass(frozen=True)
class RollDice:
    """Until the game has started, it rolls for who starts."""

    held: Places = ()


@dataclass(frozen=True)
class ComputerMove:
    until_a_person_is_up: bool = False


@dataclass(frozen=True)
class AnswerSum:
    number: int
    attempt: log.Attempt


@dataclass(frozen=True)
class AnswerPadSum:
    key: str
    attempt: log.Attempt


Command = RollDice | Fill | ComputerMove | AnswerSum | PadCommand | AnswerPadSum


@dataclass(frozen=True)
class Outcome:
    table: Table
    """As it is stored now. If another request moved first, it shows that move and not this one."""
    feedback: Feedback | None = None


class MovedOn(Exception):
    """Another request changed the score pad first, so this one changed nothing."""


def apply(
    db: Database, table: Table, sender: str, place: int, command: Command, dice: DiceSource | None = None
) -> Outcome:
    """Carries out a command that a learner sent for the seat at `place`. The dice default to the game's seed.

    The move, the answer and any results are stored together or not at all. They are all worked out first,
    so neither a computer player nor a wait for the solver holds the write lock.
    """
    if isinstance(command, PadCommand | AnswerPadSum) != bool(table.stored.on_pad):
        raise Refusal(say("That is not a move in this kind of game."))
    if isinstance(command, AnswerPadSum):
        return _answer_on_pad(db, table, pad_seat_for_sums(table, sender, place), command)
    if isinstance(command, PadCommand):
        return _write_on_pad(db, table, sender, place, command)
    seat = _senders_seat(table, sender, place)
    if isinstance(command, AnswerSum):
        question = _sum_for(table, seat, command.number).ask()
        feedback = question.grade(command.attempt.given)
        if not feedback.graded:
            return Outcome(table, feedback)
        seat = replace(seat, next_sum=max(seat.next_sum, command.number + 1))
        after = table.with_seat(seat)
    else:
        _require_up(table, seat)
        feedback, after = (
            None,
            table.after(_moves(table, seat, command, dice or SeededDice(table.stored.seed))),
        )
    settlements = results.work_out(after)
    with db.transaction():
        if not games.save_moves(db, table.stored, after.stored.moves):
            return Outcome(find_table(db, table.stored.id) or table)
        if isinstance(command, AnswerSum):
            games.save_results(db, seat)
            if seat.learner_id:
                token = f"{seat.game_id}.{command.number}"
                feedback = log.submit(db, seat.learner_id, token, "game", question, command.attempt)
        results.store(db, settlements)
    for settlement in settlements:
        after = after.with_seat(settlement.seat)
    return Outcome(after, feedback)


def _write_on_pad(db: Database, table: Table, sender: str, place: int, command: PadCommand) -> Outcome:
    """Like a paper pad, it can be written on by anyone at the table."""
    if not (table.admits(sender) and 0 <= place < len(table.seats)):
        raise Refusal(say("That is not your seat."))
    after = pad.with_scores(pad.after(table, table.seats[place], command))
    if not games.revise(db, after.stored, after.seats):
        raise MovedOn
    return Outcome(_stored_pad(db, table))


def pad_seat_for_sums(table: Table, sender: str, place: int) -> Seat:
    """Sums that are recorded come only from their own learner, or from whoever seated them."""
    if table.admits(sender) and 0 <= place < len(table.seats) and not table.seats[place].learner_id:
        return table.seats[place]
    return _senders_seat(table, sender, place)


def _answer_on_pad(db: Database, table: Table, seat: Seat, command: AnswerPadSum) -> Outcome:
    """A sum that has been done is marked again, for a resend, and changes nothing."""
    found, owed = padsums.reached(table, command.key), padsums.owed(table)
    if found is None or found.place != seat.place:
        raise Refusal(say("That is not this player’s sum to do now."))
    feedback = found.question.grade(command.attempt.given)
    if feedback.graded and owed and owed.key == found.key:
        after = pad.with_scores(pad.with_sums_left(table, table.stored.sums_left - 1))
        with db.transaction():
            if games.revise(db, after.stored, after.seats) and seat.learner_id:
                token = f"{seat.game_id}.{found.key}"
                log.submit(db, seat.learner_id, token, "game", found.question, command.attempt)
    return Outcome(_stored_pad(db, table), feedback)


def _stored_pad(db: Database, table: Table) -> Table:
    return find_table(db, table.stored.id, on_pad=True) or table


def _senders_seat(table: Table, sender: str, place: int) -> Seat:
    """Their own, a guest's on their screen, or a computer's at their table."""
    if table.admits(sender) and 0 <= place < len(table.seats):
        seat = table.seats[place]
        if seat.computer or sender in (seat.learner_id, seat.host_id):
            return seat
    raise Refusal(say("That is not your seat."))


def _require_up(table: Table, seat: Seat) -> None:
    if sums.owed(table):
        raise Refusal(say("A sum must be done before the game goes on."))
    game = table.game
    is_up = game.player == seat.place if game.started else not seat.computer
    if not is_up and not game.over:
        raise Refusal(say("It is another player’s turn."))


def _sum_for(table: Table, seat: Seat, number: int) -> sums.Sum:
    found = sums.reached(table, number)
    if found is None or found.place != seat.place:
        raise Refusal(say("That is not this player’s sum to do now."))
    return found


def _moves(table: Table, seat: Seat, command: RollDice | Fill | ComputerMove, dice: DiceSource) -> list[Move]:
    if isinstance(command, ComputerMove):
        return _computer_moves(table, command, dice)
    if seat.computer:
        raise Refusal(say("A computer player makes its own moves."))
    if isinstance(command, Fill):
        return [command]
    return [dice.roll(table.game, command.held) if table.game.started else dice.roll_off(table.game)]


def _computer_moves(table: Table, command: ComputerMove, dice: DiceSource) -> list[Move]:
    if not table.computer_is_up:
        raise Refusal(say("It is not a computer player’s turn."))
    game, moves = table.game, list[Move]()
    while not game.over and (computer := table.seats[game.player].computer):
        moves.append(OPPONENTS[computer].next_move(game, dice))
        game = game.play(moves[-1])
        if not command.until_a_person_is_up:
            break
    return moves

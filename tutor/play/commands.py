"""What a seat can do in a game whose dice the tutor rolls, and the one function that does it."""

import time
from dataclasses import dataclass, replace

from tutor.coach.opponents import OPPONENTS
from tutor.errors import Refusal
from tutor.language import say
from tutor.play import leaving, results, senders, sums
from tutor.play.leaving import HandOver, Leave
from tutor.play.table import Table, find_table
from tutor.practice import log
from tutor.questions.question import Feedback, Question
from tutor.rules.dice import Places
from tutor.rules.game import DiceSource, Move, SeededDice
from tutor.rules.position import Fill
from tutor.store import checks, games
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
    attempt: log.Attempt | None
    """None goes on without this seat's check."""


Command = RollDice | Fill | ComputerMove | AnswerSum | Leave | HandOver


@dataclass(frozen=True)
class Outcome:
    table: Table
    """As it is stored now. If another request moved first, it shows that move and not this one."""
    feedback: Feedback | None = None


def apply(
    db: Database, table: Table, sender: str, place: int, command: Command, dice: DiceSource | None = None
) -> Outcome:
    """Carries out a command that a learner sent for the seat at `place`. The dice default to the game's seed.

    The move, the answer and any results are stored together or not at all. They are all worked out first,
    so neither a computer player nor a wait for the solver holds the write lock.
    """
    if table.stored.on_pad:
        raise Refusal(say("That is not a move in this kind of game."))
    if outcome := _attempt(db, table, sender, place, command, dice or SeededDice(table.stored.seed)):
        return outcome
    latest = find_table(db, table.stored.id)
    if latest is None or latest.stored.abandoned or not table.shared:
        return Outcome(latest or table)
    # What another device did meanwhile spoils only a move that was made for an earlier moment.
    if isinstance(command, AnswerSum | Leave | HandOver) or latest.stored.moves == table.stored.moves:
        return apply(db, latest, sender, place, command, dice)
    return Outcome(latest)


def _attempt(
    db: Database, table: Table, sender: str, place: int, command: Command, dice: DiceSource
) -> Outcome | None:
    """None if another request changed the table first."""
    if isinstance(command, AnswerSum):
        return _answer(db, table, sender, place, command)
    if isinstance(command, Leave | HandOver):
        after = leaving.after(table, sender, place, command)
    else:
        seat = senders.own_seat(table, sender, place)
        _require_up(table, seat)
        after = table.after(_moves(table, seat, command, dice))
    stored = _store(db, table, after, results.work_out(after))
    return Outcome(stored) if stored else None


def _store(db: Database, table: Table, after: Table, settlements: list[results.Settlement]) -> Table | None:
    """Of two last answers that are sent at once, one must see the other, or neither would end the game."""
    with db.transaction():
        if table.shared and games.seats_of(db, table.stored.id) != table.seats:
            return None
        if not games.save_moves(db, table.stored, after.stored.moves):
            return None
        for was, seat in zip(table.seats, after.seats, strict=True):
            if seat.next_sum != was.next_sum:
                games.save_results(db, seat)
            if seat.departed and seat != was:
                games.mark_departed(db, seat)
        results.store(db, settlements)
        if leaving.is_deserted(after):
            games.abandon(db, table.stored.id)
    for settlement in settlements:
        after = after.with_seat(settlement.seat)
    return replace(after, stored=replace(after.stored, moved_at=time.time()))


def _answer(db: Database, table: Table, sender: str, place: int, command: AnswerSum) -> Outcome | None:
    due, attempt = sums.reached(table, command.number), command.attempt
    seat = senders.own_seat(table, sender, place) if attempt else senders.seat_at(table, sender, place)
    if due is None or seat not in sums.doers(table, due.place):
        raise Refusal(say("That is not this player’s sum to do now."))
    if attempt is None and not senders.may_skip_check(table, sender, due, seat):
        raise Refusal(say("That player is still here. Wait for their check."))
    question = due.ask()
    feedback = question.grade(attempt.given) if attempt else None
    if feedback and not feedback.graded:
        return Outcome(table, feedback)
    after = table.with_seat(replace(seat, next_sum=max(seat.next_sum, due.number + 1)))
    settlements = results.work_out(after)
    with db.transaction():
        stored = _store(db, table, after, settlements)
        if stored is None:
            return None
        return Outcome(stored, record_answer(db, table, seat, str(due.number), question, attempt) or feedback)


def record_answer(
    db: Database, table: Table, seat: Seat, key: str, question: Question, attempt: log.Attempt | None
) -> Feedback | None:
    if table.stored.partner_checks:
        checks.add(db, seat, key, attempt.given if attempt else None)
    if attempt and seat.learner_id:
        return log.submit(db, seat.learner_id, f"{seat.game_id}.{key}", "game", question, attempt)
    return None


def _require_up(table: Table, seat: Seat) -> None:
    if sums.owed(table):
        raise Refusal(say("A sum must be done before the game goes on."))
    game = table.game
    is_up = game.player == seat.place if game.started else not seat.computer
    if not is_up and not game.over:
        raise Refusal(say("It is another player’s turn."))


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

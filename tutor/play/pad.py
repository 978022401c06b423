"""The score pad: turns of real dice are written, taken back and corrected.

Only a turn's last dice are known, and they are whatever was typed. So a pad game has no review or puzzles,
and is not among anyone's bests.
"""

from dataclasses import dataclass, replace
from functools import reduce

from tutor.errors import Refusal
from tutor.language import Text, say, sentences
from tutor.play import padsums
from tutor.play.table import Table
from tutor.rules.dice import Dice
from tutor.rules.entries import Entry, position_for
from tutor.rules.game import Game, Move, Roll, TypedDice
from tutor.rules.notation import write_move
from tutor.rules.position import Fill, Position
from tutor.store.games import Seat


@dataclass(frozen=True)
class Thrown:
    """The dice as they lay at the end of a turn, and their box."""

    dice: Dice
    fill: Fill


Turn = Thrown | Entry


@dataclass(frozen=True)
class WriteTurn:
    turn: Turn


@dataclass(frozen=True)
class CorrectTurn:
    number: int
    """Among all the table's turns, from 0."""
    turn: Turn


@dataclass(frozen=True)
class UndoTurn:
    """Takes back the table's last turn."""


@dataclass(frozen=True)
class GoFirst:
    """The seat won the table's own roll for who starts."""


@dataclass(frozen=True)
class SetOwnSums:
    on: bool
    learner_id: str | None = None
    """Whose practice they are, for a seat that has no learner yet."""


PadCommand = WriteTurn | CorrectTurn | UndoTurn | GoFirst | SetOwnSums


@dataclass(frozen=True)
class Line:
    """A turn that has been written."""

    number: int
    before: Game
    turn: Turn

    @property
    def place(self) -> int:
        return self.before.player

    @property
    def position(self) -> Position:
        """For a score without dice, these dice only stand in."""
        sheet, turn = self.before.sheet, self.turn
        return Position(sheet, turn.dice) if isinstance(turn, Thrown) else position_for(sheet, turn)

    @property
    def points(self) -> int:
        return self.position.score_of(self.turn.fill).points

    @property
    def extra_bonus(self) -> int:
        return self.position.placements[self.turn.fill.column].bonus


def name_of(seat: Seat) -> Text:
    return seat.name or say("Player {number}", number=seat.place + 1)


def turns(table: Table) -> list[Turn]:
    found, dice = list[Turn](), Dice()
    for move in table.moves:
        if isinstance(move, Roll):
            dice = move.faces
        elif isinstance(move, Fill):
            found.append(Thrown(dice, move))
        elif isinstance(move, Entry):
            found.append(move)
    return found


def lines(table: Table) -> list[Line]:
    """A replay of the whole game."""
    found, game = [], table.start
    for number, turn in enumerate(turns(table)):
        found.append(Line(number, game, turn))
        game = _play(game, turn)
    return found


def last_line(table: Table) -> Line | None:
    if not table.recent:
        return None
    before, move, _ = table.recent[-1]
    turn = Thrown(before.dice, move) if isinstance(move, Fill) else move
    assert isinstance(turn, Turn)
    return Line(before.turns_played, replace(before, dice=(), rolls_used=0), turn)


def after(table: Table, seat: Seat, command: PadCommand) -> Table:
    """Refuses what breaks a rule. Nothing is stored."""
    match command:
        case WriteTurn(turn):
            return _written(table, seat, turn)
        case CorrectTurn(number, turn):
            return _corrected(table, number, turn)
        case UndoTurn():
            if not table.stored.moves:
                raise Refusal(say("Nothing is written yet, so there is nothing to undo."))
            return _with_turns(table, turns(table)[:-1])
        case GoFirst():
            if table.stored.moves:
                raise Refusal(say("The game has started, so there is no need to roll for who goes first."))
            return replace(table, stored=replace(table.stored, starter=seat.place))
        case SetOwnSums(on, learner_id):
            owed = padsums.owed(table)
            if owed and owed.place == seat.place and not on:
                table = with_sums_left(table, 0)
            return table.with_seat(replace(seat, own_sums=on, learner_id=seat.learner_id or learner_id))


def with_sums_left(table: Table, count: int) -> Table:
    return replace(table, stored=replace(table.stored, sums_left=count))


def with_scores(table: Table) -> Table:
    """They stand while the cards are full and no sum is owed. An undo takes them back."""
    done, totals = table.game.over and not table.stored.sums_left, table.game.totals
    return replace(
        table, seats=tuple(replace(seat, score=totals[seat.place] if done else None) for seat in table.seats)
    )


def _moves(game: Game, turn: Turn) -> list[Move]:
    return [TypedDice(turn.dice).roll(game), turn.fill] if isinstance(turn, Thrown) else [turn]


def _play(game: Game, turn: Turn) -> Game:
    return reduce(Game.play, _moves(game, turn), game)


def _with_turns(table: Table, written: list[Turn]) -> Table:
    moves = " ".join(write_move(move) for turn in written for move in _moves(table.start, turn))
    return replace(table, stored=replace(table.stored, moves=moves, sums_left=0))


def _require_no_sum(table: Table) -> None:
    if table.stored.sums_left:
        raise Refusal(say("A sum must be done before the game goes on."))


def _written(table: Table, seat: Seat, turn: Turn) -> Table:
    _require_no_sum(table)
    if seat.place != table.game.player and not table.game.over:
        raise Refusal(say("It is another player’s turn."))
    table = table.after(_moves(table.game, turn))
    return with_sums_left(table, len(padsums.of_last_turn(table))) if seat.own_sums else table


def _corrected(table: Table, number: int, turn: Turn) -> Table:
    _require_no_sum(table)
    written = turns(table)
    if not 0 <= number < len(written):
        raise Refusal(say("That turn has not been written yet."))
    written[number] = turn
    game = reduce(_play, written[: number + 1], table.start)
    for later in written[number + 1 :]:
        try:
            game = _play(game, later)
        except Refusal as refusal:
            spoiled = say(
                "Then what {name} wrote in round {round} would break a rule.",
                name=name_of(table.seats[game.player]),
                round=game.round,
            )
            advice = say("Correct that turn first, or undo back to it.")
            raise Refusal(sentences(spoiled, refusal.words, advice)) from None
    return _with_turns(table, written)

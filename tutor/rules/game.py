"""A game is a value: each move returns the next game."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol

from tutor.errors import Refusal
from tutor.language import say
from tutor.rules.dice import FACES, HAND_SIZE, Dice, Places, faces_at, places_of
from tutor.rules.entries import Entry, position_for
from tutor.rules.position import (
    Broken,
    Choice,
    Fill,
    IllegalMove,
    Keep,
    Position,
    Sheet,
    blank_sheet,
    sheet_total,
)
from tutor.rules.rulesets import Rules

MAX_PLAYERS = 8


@dataclass(frozen=True)
class RollOff:
    """One die for each player who may still start."""

    faces: Dice


@dataclass(frozen=True)
class Roll:
    """New faces, from left to right, for the dice that are not held."""

    held: Places
    faces: Dice


Move = RollOff | Roll | Fill | Entry


@dataclass(frozen=True)
class Game:
    rules: Rules
    sheets: tuple[Sheet, ...]
    contenders: tuple[int, ...]
    """Who may still start. One is left once the game is under way."""
    turns_played: int = 0
    dice: Dice = ()
    held: Places = ()
    rolls_used: int = 0
    roll_offs: int = 0

    @classmethod
    def new(cls, rules: Rules, players: int = 1) -> "Game":
        if not 1 <= players <= MAX_PLAYERS:
            raise Refusal(
                say("A game has 1 to {most} players, not {number}.", most=MAX_PLAYERS, number=players)
            )
        return cls(rules, (blank_sheet(rules),) * players, tuple(range(players)))

    @property
    def started(self) -> bool:
        return len(self.contenders) == 1

    @property
    def over(self) -> bool:
        return not any(card.open_boxes for card in self.sheet)

    @property
    def player(self) -> int:
        return (self.contenders[0] + self.turns_played) % len(self.sheets)

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self.player]

    @property
    def round(self) -> int:
        return min(self.rules.turns, 1 + sum(len(card.entries) for card in self.sheet))

    @property
    def rolls_left(self) -> int:
        return self.rules.rolls - self.rolls_used

    @cached_property
    def position(self) -> Position:
        return Position(self.sheet, self.dice, self.rolls_left)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sheet_total, self.sheets))

    @property
    def winners(self) -> tuple[int, ...]:
        """Equal totals share the win."""
        totals = self.totals
        return tuple(player for player, total in enumerate(totals) if self.over and total == max(totals))

    def play(self, move: Move) -> "Game":
        if isinstance(move, RollOff):
            return self._roll_off(move)
        self._refuse(not self.started, Broken.NOT_STARTED)
        self._refuse(self.over, Broken.GAME_OVER)
        if isinstance(move, Entry):
            return replace(self, dice=position_for(self.sheet, move).dice)._fill(move.fill)
        return self._roll(move) if isinstance(move, Roll) else self._fill(move)

    def choice_in(self, move: Move) -> Choice | None:
        """The decision that a move stands for. A turn's first roll is none."""
        if isinstance(move, Roll) and self.dice:
            return Keep(faces_at(move.held, self.dice))
        return move if isinstance(move, Fill) else None

    def _roll_off(self, move: RollOff) -> "Game":
        self._refuse(self.started, Broken.ALREADY_STARTED)
        self._refuse_unless_dice(move.faces, len(self.contenders))
        rolled = zip(self.contenders, move.faces, strict=True)
        highest = tuple(player for player, face in rolled if face == max(move.faces))
        return replace(self, contenders=highest, roll_offs=self.roll_offs + 1)

    def _roll(self, move: Roll) -> "Game":
        held = set(move.held)
        self._refuse(self.rolls_left == 0, Broken.NO_ROLLS_LEFT)
        self._refuse(bool(held) and not self.dice, Broken.ROLL_FIRST)
        self._refuse(not held <= set(range(HAND_SIZE)), Broken.WRONG_DICE)
        self._refuse(len(held) == HAND_SIZE, Broken.NOTHING_TO_ROLL)
        self._refuse_unless_dice(move.faces, HAND_SIZE - len(held))
        fresh = iter(move.faces)
        dice = tuple(self.dice[place] if place in held else next(fresh) for place in range(HAND_SIZE))
        return replace(self, dice=dice, held=tuple(sorted(held)), rolls_used=self.rolls_used + 1)

    def _fill(self, move: Fill) -> "Game":
        self._refuse(not self.dice, Broken.ROLL_FIRST)
        filled = self.position.after(move)
        sheets = tuple(filled if player == self.player else sheet for player, sheet in enumerate(self.sheets))
        return replace(
            self, sheets=sheets, turns_played=self.turns_played + 1, dice=(), held=(), rolls_used=0
        )

    def _refuse(self, wrong: bool, broken: Broken) -> None:
        if wrong:
            raise IllegalMove(broken, self.rules)

    def _refuse_unless_dice(self, faces: Dice, count: int) -> None:
        self._refuse(len(faces) != count or not set(faces) <= set(FACES), Broken.WRONG_DICE)


def replay(game: Game, moves: Iterable[Move]) -> Iterator[tuple[Game, Move, Game]]:
    """Each move, between the game before it and the game after it."""
    for move in moves:
        before, game = game, game.play(move)
        yield before, move, game


class DiceSource(Protocol):
    """Where a game's dice come from. It proposes moves, and `Game.play` refuses those that break a rule."""

    def roll_off(self, game: Game) -> RollOff: ...

    def roll(self, game: Game, held: Places = ()) -> Roll: ...

    def move_for(self, game: Game, choice: Choice) -> Move:
        if isinstance(choice, Fill):
            return choice
        return self.roll(game, places_of(choice.dice, game.dice, prefer=game.held))


@dataclass(frozen=True)
class SeededDice(DiceSource):
    """Fair dice that depend only on a seed and on the moment in the game.

    Asking again never rerolls, and games with one seed draw from one stream whatever their players choose.
    """

    seed: str

    def roll_off(self, game: Game) -> RollOff:
        return RollOff(self._faces(f"start {game.roll_offs}", len(game.contenders)))

    def roll(self, game: Game, held: Places = ()) -> Roll:
        return Roll(held, self._faces(f"{game.turns_played} {game.rolls_used}", HAND_SIZE - len(held)))

    def _faces(self, moment: str, count: int) -> Dice:
        return tuple(random.Random(f"{self.seed} {moment}").choices(FACES, k=count))


@dataclass(frozen=True)
class TypedDice(DiceSource):
    """One throw of real dice: the faces of those that were thrown, without those that were held."""

    faces: Dice

    def roll_off(self, game: Game) -> RollOff:
        return RollOff(self.faces)

    def roll(self, game: Game, held: Places = ()) -> Roll:
        return Roll(held, self.faces)

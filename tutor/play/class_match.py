"""The whole class against a computer player, on one screen. Its seed and the class's choices settle it all."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from tutor.coach.advice import Advice
from tutor.coach.opponents import OPPONENTS, Opponent
from tutor.errors import Refusal
from tutor.language import say
from tutor.rules.game import Game, SeededDice
from tutor.rules.position import Choice, Fill, Keep, Position
from tutor.rules.rulesets import Rules

CLASS, COMPUTER = 0, 1
MOST_OPTIONS = 4


class Phase(StrEnum):
    CHOOSE = "choose"
    THINK = "think"
    """A box is picked, and the class works out what it pays."""
    SCORED = "scored"
    OVER = "over"


@dataclass(frozen=True)
class Beat:
    """What is on the screen between two presses."""

    phase: Phase
    rolls: tuple[Game, ...]
    """The game after each roll of this turn so far. Once it is over, the finished game."""
    chosen: int
    """How many of the class's choices lead here."""
    last: tuple[Position, Choice] | None = None
    """The choice that the class has just made."""
    fill: Fill | None = None

    @property
    def game(self) -> Game:
        return self.rolls[-1]

    @property
    def written(self) -> Game:
        """The game as the cards show it."""
        return self.game.play(self.fill) if self.fill and self.phase is Phase.SCORED else self.game


def beats(rules: Rules, rival: Opponent, seed: str, choices: Sequence[Choice]) -> Iterator[Beat]:
    """Up to the first choice that the class has yet to make. The class starts."""
    if rules.several_columns:
        raise Refusal(say("Triple is too long to play as a class. Choose rules with one column."))
    dice, game, chosen = SeededDice(seed), Game(rules, Game.new(rules, 2).sheets, (CLASS,)), 0
    while not game.over:
        rolls, last = (game.play(dice.roll(game)),), None
        while True:
            game = rolls[-1]
            if game.player == COMPUTER:
                choice = rival.choose(game.position)
            else:
                yield Beat(Phase.CHOOSE, rolls, chosen, last)
                if chosen == len(choices):
                    return
                game.position.require(choice := choices[chosen])
                chosen, last = chosen + 1, (game.position, choice)
            if isinstance(choice, Fill):
                break
            rolls += (game.play(dice.move_for(game, choice)),)
        yield Beat(Phase.THINK, rolls, chosen, last, choice)
        yield Beat(Phase.SCORED, rolls, chosen, last, choice)
        game = game.play(choice)
    yield Beat(Phase.OVER, (game,), chosen)


def options(position: Position) -> list[Choice]:
    """A few moves to vote on: the best, the obvious one, and the best for each other box.

    Their order says nothing about which is which.
    """
    advice = Advice(position)
    by_aim: dict[object, Choice] = {}
    for choice in advice.expected:
        if isinstance(choice, Keep) or not position.rolls_left or _is_worth_stopping_for(position, choice):
            by_aim.setdefault((type(choice), advice.aim(choice)), choice)
    offered = dict.fromkeys((advice.best, OPPONENTS["beginner"].choose(position), *by_aim.values()))
    return in_plain_order(position, list(offered)[:MOST_OPTIONS])


def _is_worth_stopping_for(position: Position, fill: Fill) -> bool:
    score = position.fills[fill]
    return bool(score.rule.fixed and score.fits)


def in_plain_order(position: Position, choices: Sequence[Choice]) -> list[Choice]:
    keeps = sorted((choice for choice in choices if isinstance(choice, Keep)), key=lambda keep: keep.dice)
    return [*keeps, *(fill for fill in position.fills if fill in choices)]

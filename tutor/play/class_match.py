"""The whole class against a computer player, on one screen. A seed and the choices settle it all."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from tutor.coach.advice import Advice
from tutor.coach.opponents import Opponent
from tutor.coach.targets import Race
from tutor.errors import Refusal
from tutor.language import say
from tutor.rules.boxes import FACE_OF, STRAIGHTS, UPPER
from tutor.rules.dice import groups, longest_run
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
    last: tuple[Game, Choice] | None = None
    """The choice that the class has just made."""
    fill: Fill | None = None

    @property
    def game(self) -> Game:
        return self.rolls[-1]

    @property
    def written(self) -> Game:
        """The game as the cards show it."""
        return self.game.play(self.fill) if self.fill and self.phase is Phase.SCORED else self.game


def require_one_column(rules: Rules) -> None:
    if rules.several_columns:
        raise Refusal(say("Triple is too long to play as a class. Choose rules with one column."))


def beats(rules: Rules, rival: Opponent, seed: str, choices: Sequence[Choice]) -> Iterator[Beat]:
    """Up to the first choice that the class has yet to make. The class starts."""
    dice, game, chosen = SeededDice(seed), Game(rules, Game.new(rules, 2).sheets, (CLASS,)), 0
    while not game.over:
        rolls: tuple[Game, ...] = (game.play(dice.roll(game)),)
        last = None
        while True:
            game = rolls[-1]
            if game.player == COMPUTER:
                choice = rival.choose_in(game)
            else:
                yield Beat(Phase.CHOOSE, rolls, chosen, last)
                if chosen == len(choices):
                    return
                game.position.require(choice := choices[chosen])
                chosen, last = chosen + 1, (game, choice)
            if isinstance(choice, Fill):
                break
            rolls += (game.play(dice.move_for(game, choice)),)
        yield Beat(Phase.THINK, rolls, chosen, last, choice)
        yield Beat(Phase.SCORED, rolls, chosen, last, choice)
        game = game.play(choice)
    yield Beat(Phase.OVER, (game,), chosen)


def options(position: Position, race: Race | None = None) -> list[Choice]:
    """A few moves to vote on: the best for points and for the win, then those that a child would think of.

    Their order says nothing about which is which.
    """
    advice = Advice(position)
    natural = _natural_keeps(position) if position.rolls_left else []
    for fill, score in position.fills.items():
        if score.points and (score.rule.fixed or not position.rolls_left):
            natural.append(fill)
    offered = [choice for choice in advice.expected if choice == advice.best or choice in natural]
    if race:
        offered = list(dict.fromkeys([race.chase.best, *offered]))
    if len(offered) < 2 and not position.rolls_left:
        offered = list(advice.expected)[:2]
    return in_plain_order(position, offered[:MOST_OPTIONS])


def _natural_keeps(position: Position) -> list[Choice]:
    open_boxes = position.card.open_boxes
    faces, has_lower = {FACE_OF.get(box) for box in open_boxes}, not set(open_boxes) <= set(UPPER)
    sets = [(face,) * n for face, n in groups(position.dice) if face in faces or (n > 1 and has_lower)]
    run, wants_run = longest_run(position.dice), set(STRAIGHTS) & set(open_boxes)
    return [Keep(dice) for dice in (*sets, *([run] if wants_run and len(run) > 2 else []))]


def in_plain_order(position: Position, choices: Sequence[Choice]) -> list[Choice]:
    keeps = sorted((choice for choice in choices if isinstance(choice, Keep)), key=lambda keep: keep.dice)
    return [*keeps, *(fill for fill in position.fills if fill in choices)]

"""What the coach knows about a position. NumPy is loaded only when the first question is asked."""

from functools import cached_property
from typing import TYPE_CHECKING

from tutor.rules.boxes import Box
from tutor.rules.card import Card
from tutor.rules.position import Choice, Fill, Position, Sheet, blank_sheet
from tutor.rules.rulesets import Rules

if TYPE_CHECKING:
    from tutor.coach.prospects import Prospect

BEST_MARGIN = 0.005
"""A move that gives up less than this is tied with the best."""
FINE_MARGIN = 0.5
"""A move that gives up no more than this is called fine."""

COSTLY = 2.0
"""A move that gives up more than this is worth interrupting a game for."""


def expected_total(sheet: Sheet) -> float:
    """Between turns, under best play. For Triple it is an estimate: each column as if played alone."""
    from tutor.coach.turn import outlook

    return sum(times * outlook(card) for times, card in zip(sheet[0].rules.multipliers, sheet, strict=True))


def best_average(rules: Rules) -> float:
    return expected_total(blank_sheet(rules))


def worth_if_open(card: Card) -> dict[Box, float]:
    """What a zero in each open box would take off the expected total. Forced order offers no choice."""
    from tutor.coach.turn import outlook

    boxes = () if card.rules.forced_order else card.open_boxes
    return {box: outlook(card) - outlook(card.fill(box, 0)) for box in boxes}


class Advice:
    def __init__(self, position: Position) -> None:
        from tutor.coach.turn import solved_turn

        self.position = position
        self._turn = solved_turn(position.sheet)
        before = expected_total(position.sheet)
        ranked = self._turn.choices(position.dice, position.rolls_left)
        self.expected = {choice: before + gain for choice, gain in ranked}
        """Every legal choice, best first, with the final total to expect after it."""
        self.best = ranked[0][0]

    @property
    def scale(self) -> int:
        """Triple multiplies points, and with them what counts as a small cost."""
        return max(self.position.rules.multipliers)

    def cost(self, choice: Choice) -> float:
        if choice not in self.expected:
            self.position.require(choice)
        return max(0.0, self.expected[self.best] - self.expected[choice])

    def is_best(self, choice: Choice) -> bool:
        return self.cost(choice) < BEST_MARGIN

    def is_fine(self, choice: Choice) -> bool:
        return self.cost(choice) <= FINE_MARGIN * self.scale

    def is_costly(self, choice: Choice) -> bool:
        return self.cost(choice) > COSTLY * self.scale

    @cached_property
    def prospects(self) -> "dict[Choice, Prospect]":
        from tutor.coach.prospects import prospects_of

        return prospects_of(self._turn, self.position, list(self.expected))

    @cached_property
    def box_worth(self) -> dict[Box, float]:
        """`worth_if_open`, in the highest column that has the box open, times its multiplier."""
        columns = zip(self.position.rules.multipliers, self.position.sheet, strict=True)
        return {box: times * worth for times, card in columns for box, worth in worth_if_open(card).items()}

    def aim(self, choice: Choice) -> Box:
        return choice.box if isinstance(choice, Fill) else self.prospects[choice].aim

    def points(self, choice: Choice) -> float:
        """What the turn writes in its box: exactly for a box, on average for a keep."""
        if isinstance(choice, Fill):
            return self.position.fills[choice].points
        return self.prospects[choice].points

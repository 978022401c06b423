"""Which boxes a hand may fill."""

from dataclasses import dataclass

from tutor.rules.boxes import OF_A_KIND, UPPER, Box, upper_box
from tutor.rules.card import Card
from tutor.rules.dice import Dice, five_alike
from tutor.rules.rulesets import Rules, Step
from tutor.rules.scoring import Score, score


@dataclass(frozen=True)
class Placement:
    scores: dict[Box, Score]
    """The legal boxes, in card order."""
    extra: bool = False
    bonus: int = 0
    step: Step | None = None
    """The step of the extra-Yahtzee order that chose the boxes."""


def step_boxes(rules: Rules, step: Step, face: int) -> tuple[Box, ...]:
    return {
        Step.OWN_UPPER: (upper_box(face),),
        Step.OF_A_KIND: OF_A_KIND,
        Step.ANY_LOWER: rules.lower,
        Step.UPPER_ZERO: UPPER,
        Step.ANYWHERE: rules.boxes,
    }[step]


def place(card: Card, dice: Dice, other_columns: tuple[Card, ...] = ()) -> Placement:
    """In Triple, five alike is extra only once the other columns' Yahtzee boxes are filled too."""
    rules = card.rules
    boxes = card.open_boxes[:1] if rules.forced_order else card.open_boxes
    yahtzees_filled = all(Box.YAHTZEE in column.points for column in (card, *other_columns))
    if not (boxes and rules.extra_steps and yahtzees_filled and five_alike(dice)):
        return Placement({box: score(rules, dice, box) for box in boxes})

    chosen = None
    if not rules.forced_order:
        chosen = next(step for step in rules.extra_steps if set(step_boxes(rules, step, dice[0])) & {*boxes})
        boxes = tuple(box for box in boxes if box in step_boxes(rules, chosen, dice[0]))
    full_value = upper_box(dice[0]) in card.points
    bonus = rules.extra_bonus if card.points[Box.YAHTZEE] else 0
    return Placement({box: score(rules, dice, box, full_value) for box in boxes}, True, bonus, chosen)

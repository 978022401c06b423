"""Which boxes a hand may fill."""

from dataclasses import dataclass

from tutor.rules.boxes import OF_A_KIND, UPPER, Box, upper_box
from tutor.rules.card import Card
from tutor.rules.dice import Dice, five_alike
from tutor.rules.rulesets import Rules, Stage
from tutor.rules.scoring import Score, score


@dataclass(frozen=True)
class Placement:
    scores: dict[Box, Score]
    """The legal boxes, in card order."""
    extra: bool = False
    bonus: int = 0
    stage: Stage | None = None
    """The stage of the extra-Yahtzee order that chose the boxes."""


def stage_boxes(rules: Rules, stage: Stage, face: int) -> tuple[Box, ...]:
    return {
        Stage.OWN_UPPER: (upper_box(face),),
        Stage.OF_A_KIND: OF_A_KIND,
        Stage.ANY_LOWER: rules.lower,
        Stage.UPPER_ZERO: UPPER,
        Stage.ANYWHERE: rules.boxes,
    }[stage]


def place(card: Card, dice: Dice, other_columns: tuple[Card, ...] = ()) -> Placement:
    """In Triple, five alike is extra only once the other columns' Yahtzee boxes are filled too."""
    rules = card.rules
    boxes = card.open_boxes[:1] if rules.forced_order else card.open_boxes
    yahtzees_filled = all(Box.YAHTZEE in column.points for column in (card, *other_columns))
    if not (boxes and rules.extra_stages and yahtzees_filled and five_alike(dice)):
        return Placement({box: score(rules, dice, box) for box in boxes})

    chosen = None
    if not rules.forced_order:
        chosen = next(
            stage for stage in rules.extra_stages if set(stage_boxes(rules, stage, dice[0])) & {*boxes}
        )
        boxes = tuple(box for box in boxes if box in stage_boxes(rules, chosen, dice[0]))
    full_value = upper_box(dice[0]) in card.points
    bonus = rules.extra_bonus if card.points[Box.YAHTZEE] else 0
    return Placement({box: score(rules, dice, box, full_value) for box in boxes}, True, bonus, chosen)

"""An example of scores that would meet a need."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from math import prod

from tutor.rules.boxes import FACE_OF, Box
from tutor.rules.card import Card
from tutor.rules.dice import HANDS, Dice, five_alike, orderings
from tutor.rules.position import Choice, Fill, Position
from tutor.rules.rulesets import Rules
from tutor.rules.scoring import possible_points, score

Step = tuple[Box, int, float]
"""A box, its points, and how readily they come."""


@dataclass(frozen=True)
class Finish:
    scores: tuple[tuple[Box, int], ...]
    """This turn's first. Boxes that need add nothing are left out."""
    bonus: int
    extra_bonus: int

    @property
    def parts(self) -> list[int]:
        return [
            part for part in (*(points for _, points in self.scores), self.bonus, self.extra_bonus) if part
        ]


def most_to_gain(card: Card) -> int:
    """Without the bonus of an extra Yahtzee."""
    boxes = sum(max(possible_points(card.rules, box)) for box in card.open_boxes)
    return boxes + card.rules.upper_bonus * card.bonus_in_play


@lru_cache(maxsize=256)
def _steps(rules: Rules, box: Box, kept: Dice = ()) -> list[Step]:
    """Each score with the share of single rolls that match or beat it. That only ranks the examples."""
    rolls, held = Counter({0: 0}), Counter(kept)
    for hand in HANDS:
        # The rules may keep five alike out of the other lower boxes.
        if held <= Counter(hand) and (box is Box.YAHTZEE or box in FACE_OF or not five_alike(hand)):
            rolls[score(rules, hand, box).points] += orderings(tuple((Counter(hand) - held).elements()))
    at_least = {points: sum(n for other, n in rolls.items() if other >= points) for points in rolls}
    return [(box, points, count / max(1, at_least[0])) for points, count in at_least.items()]


def _ways(position: Position, choice: Choice) -> Iterator[tuple[float, Finish]]:
    card, rules = position.card, position.rules
    if isinstance(choice, Fill):
        now, extra = [(choice.box, position.fills[choice].points, 1.0)], position.placements[0].bonus
    else:
        boxes = card.open_boxes[:1] if rules.forced_order else card.open_boxes
        now, extra = [step for box in boxes for step in _steps(rules, box, choice.dice)], 0
    for first in now:
        for later in product(*(_steps(rules, box) for box in card.open_boxes if box != first[0])):
            scores = tuple((box, points) for box, points, _ in (first, *later) if points)
            upper = sum(points for box, points in scores if box in FACE_OF)
            bonus = rules.upper_bonus if 0 < card.bonus_gap <= upper else 0
            yield first[2] * prod(step[2] for step in later), Finish(scores, bonus, extra)


@lru_cache(maxsize=256)
def finish_for(position: Position, choice: Choice, need: int) -> Finish | None:
    """A likely one that starts with the choice. None if it would take an extra Yahtzee, or the like."""
    enough = (found for found in _ways(position, choice) if sum(found[1].parts) >= need)
    return max(enough, key=lambda found: (found[0], -sum(found[1].parts)), default=(0, None))[1]

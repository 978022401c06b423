"""What best play makes of each part of the card, on average."""

from dataclasses import dataclass

from tutor.coach import tables
from tutor.rules.boxes import Box
from tutor.rules.rulesets import Rules


@dataclass(frozen=True)
class BestPlay:
    boxes: dict[Box, float]
    extra_bonus: float
    bonus_chance: float


def best_play(rules: Rules) -> BestPlay | None:
    """None for Triple, which is too large to solve."""
    if rules.several_columns:
        return None
    *boxes, extra_bonus, bonus_chance = tables.tallies.table(rules).tolist()
    return BestPlay(dict(zip(rules.boxes, boxes, strict=True)), extra_bonus, bonus_chance)

"""What kept dice can be for."""

from collections import Counter
from enum import StrEnum
from functools import lru_cache

from tutor.rules.boxes import Box, BoxRule
from tutor.rules.dice import FACES, HAND_SIZE, Dice, groups
from tutor.rules.rulesets import Rules

LOWEST_HIGH_DIE = 4
"""A die from here up beats an average roll."""


class Extra(StrEnum):
    YAHTZEE = "extra-yahtzee"


Goal = Box | Extra


@lru_cache(maxsize=2048)
def goals_served(rules: Rules, keep: Dice) -> tuple[Goal, ...]:
    """The goals that every one of the dice helps with, whether or not the card has room for them."""
    if not keep:
        return ()
    boxes = tuple(box for box, rule in rules.box_rules.items() if _serves(keep, rule))
    return (*boxes, Extra.YAHTZEE) if len(set(keep)) == 1 else boxes


def _serves(keep: Dice, rule: BoxRule) -> bool:
    faces = set(keep)
    if rule.face:
        return faces == {rule.face}
    if rule.run or rule.exactly:
        runs = [rule.exactly] if rule.exactly else [FACES[n : n + rule.run] for n in range(len(FACES))]
        return len(faces) == len(keep) and any(faces <= set(run) for run in runs)
    if not rule.groups:
        return min(keep) >= LOWEST_HIGH_DIE
    if len(rule.groups) > 1:
        counts = sorted(Counter(keep).values(), reverse=True)
        return len(counts) <= len(rule.groups) and all(map(int.__le__, counts, rule.groups))
    (face, count), size = groups(keep)[0], rule.groups[0]
    spare = [die for die in keep if die != face] + [face] * (count - size)
    if not spare:
        return True
    return rule.all_dice and count > 1 and len(spare) <= HAND_SIZE - size and min(spare) >= LOWEST_HIGH_DIE

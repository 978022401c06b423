"""What each level builds on, and where a new idea starts."""

from functools import cache

from tutor.practice.skills import LADDER, SCORING, SKILLS
from tutor.rules.boxes import BONUS_THRESHOLD, PAR_COUNT

_FROM_OTHER_SKILLS = {
    "add-dice:1": ("pips:1",),
    "groups:1": ("add-dice:2",),
    "groups-plus:1": ("groups:1", "add-dice:3"),
    "par:1": ("groups:2",),
    "par-running:1": ("par:2",),
    "to-63:1": ("add-dice:3",),
    "to-63:3": ("groups:3",),
    "running-total:1": ("add-dice:4",),
    "section-total:1": ("running-total:2",),
    "section-total:3": ("running-total:3",),
    "grand-total:1": ("running-total:3",),
    "who-leads:1": ("to-63:2", "running-total:2"),
    "triple:1": ("groups:3", "running-total:2"),
    "triple:3": ("running-total:3",),
    "chance:1": ("to-63:3",),
    "score:1": ("groups:1", "add-dice:3"),
    "boxes-fit:1": ("score:1",),
    "best-pay:1": ("score:1",),
    "bonus:1": ("section-total:2",),
    "bonus:2": ("to-63:1",),
    "card-total:1": ("section-total:3", "grand-total:1"),
    "extra-yahtzee:1": ("score:1",),
    "find-mistake:1": ("score:1",),
}

PREREQUISITES = {
    item: (*skill.items[:place][-1:], *_FROM_OTHER_SKILLS.get(item, ()))
    for skill in (*LADDER, *SCORING)
    for place, item in enumerate(skill.items)
}
"""Every level that practice may ask, easiest first, with the levels directly under it."""

IDEAS = {
    "pips:1": "Each number has its own shape of dots.",
    "add-dice:1": "To add dice, put all their dots together.",
    "groups:1": "Dice that are alike make equal groups. Count in steps of that number.",
    "groups:3": "The sign × means “groups of”.",
    "groups-plus:1": "Work out the dice that are alike first. Then add the rest.",
    "par:1": f"Par in an upper box is {PAR_COUNT} dice of its number. More is over par. Fewer is under par.",
    "par-running:1": "Compare each box with its par. Points over par make up for points under par.",
    "to-63:1": f"The bonus needs {BONUS_THRESHOLD} in the upper boxes. Count up to find what is missing.",
    "to-63:3": "Find what is missing. Then count in steps until you have enough.",
    "running-total:1": "Add this turn’s points to the total so far.",
    "section-total:1": "Add the boxes one at a time, in any order.",
    "grand-total:1": "The grand total is all the sections and bonuses added up.",
    "who-leads:1": "The bigger total leads. Count up to it from the smaller one.",
    "triple:1": "To multiply a big number, split it up and multiply each part.",
    "chance:1": "A chance is the ways that work, out of all the ways. Write it as a fraction.",
    "chance:2": "Try each face on the last die, and count those that finish the pattern.",
    "chance:3": "With two dice, try each face of one with each face of the other.",
    "score:1": "Each box has its own rule. Dice that do not fit the rule score 0.",
    "boxes-fit:1": "The same dice can fit several boxes. Check each box in turn.",
    "best-pay:1": "Work out each open box that fits. Then compare them.",
    "bonus:1": f"Add the upper boxes. {BONUS_THRESHOLD} or more earns the bonus.",
    "card-total:1": "Add the upper boxes, then the bonus if it is earned, then the lower boxes.",
    "extra-yahtzee:1": "Five alike has rules of its own once its box is filled.",
    "find-mistake:1": "Score each row of dice yourself. Then compare.",
    "find-mistake:2": "Each box can hold only certain numbers.",
}
"""By the level that first needs it. The levels above share it, up to the next idea."""


@cache
def all_under(item: str) -> frozenset[str]:
    return frozenset(PREREQUISITES[item]).union(*map(all_under, PREREQUISITES[item]))


def idea_of(skill: str, level: int) -> str:
    """Its key in IDEAS."""
    return next(item for item in reversed(SKILLS[skill].items[:level]) if item in IDEAS)

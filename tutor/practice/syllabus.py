"""What each level builds on, and where a new idea starts."""

from functools import cache

from tutor.language import say
from tutor.practice.skills import LADDER, SCORING, SKILLS
from tutor.rules.boxes import BONUS_THRESHOLD, PAR_COUNT
from tutor.store.items import Level

_FROM_OTHER_SKILLS = {
    Level("add-dice", 1): (Level("pips", 1),),
    Level("groups", 1): (Level("add-dice", 2),),
    Level("groups-plus", 1): (Level("groups", 1), Level("add-dice", 3)),
    Level("par", 1): (Level("groups", 2),),
    Level("par-running", 1): (Level("par", 2),),
    Level("to-63", 1): (Level("add-dice", 3),),
    Level("to-63", 3): (Level("groups", 3),),
    Level("running-total", 1): (Level("add-dice", 4),),
    Level("section-total", 1): (Level("running-total", 2),),
    Level("section-total", 3): (Level("running-total", 3),),
    Level("grand-total", 1): (Level("running-total", 3),),
    Level("who-leads", 1): (Level("to-63", 2), Level("running-total", 2)),
    Level("times", 1): (Level("groups", 3),),
    Level("divide", 1): (Level("groups", 3),),
    Level("divide", 2): (Level("times", 2),),
    Level("divide", 3): (Level("times", 3),),
    Level("triple", 1): (Level("groups", 3), Level("running-total", 2)),
    Level("triple", 3): (Level("running-total", 3),),
    Level("chance", 1): (Level("to-63", 3),),
    Level("score", 1): (Level("groups", 1), Level("add-dice", 3)),
    Level("boxes-fit", 1): (Level("score", 1),),
    Level("best-pay", 1): (Level("score", 1),),
    Level("bonus", 1): (Level("section-total", 2),),
    Level("bonus", 2): (Level("to-63", 1),),
    Level("card-total", 1): (Level("section-total", 3), Level("grand-total", 1)),
    Level("extra-yahtzee", 1): (Level("score", 1),),
    Level("find-mistake", 1): (Level("score", 1),),
}

PREREQUISITES = {
    item: (*skill.items[:place][-1:], *_FROM_OTHER_SKILLS.get(item, ()))
    for skill in (*LADDER, *SCORING)
    for place, item in enumerate(skill.items)
}
"""Every level that practice may ask, easiest first, with the levels directly under it."""

IDEAS = {
    Level("pips", 1): say("Each number has its own shape of dots."),
    Level("add-dice", 1): say("To add dice, put all their dots together."),
    Level("groups", 1): say("Dice that are alike make equal groups. Count in steps of that number."),
    Level("groups", 3): say("The sign × means “groups of”."),
    Level("groups-plus", 1): say("Work out the dice that are alike first. Then add the rest."),
    Level("par", 1): say(
        "Par in an upper box is {par} dice of its number. More is over par. Fewer is under par.",
        par=PAR_COUNT,
    ),
    Level("par-running", 1): say(
        "Compare each box with its par. Points over par make up for points under par."
    ),
    Level("to-63", 1): say(
        "The bonus needs {points} in the upper boxes. Count up to find what is missing.",
        points=BONUS_THRESHOLD,
    ),
    Level("to-63", 3): say("Find what is missing. Then count in steps until you have enough."),
    Level("running-total", 1): say("Add this turn’s points to the total so far."),
    Level("section-total", 1): say("Add the boxes one at a time, in any order."),
    Level("grand-total", 1): say("The grand total is all the sections and bonuses added up."),
    Level("who-leads", 1): say("The bigger total leads. Count up to it from the smaller one."),
    Level("times", 1): say("Every row has the same number of dots, even under the cloth."),
    Level("times", 2): say("For threes and fours, start with a double."),
    Level("times", 3): say("Build a hard fact from five rows or ten rows."),
    Level("divide", 1): say("Count in steps up to the score. Each step is one die."),
    Level("divide", 2): say("The sign ÷ asks how many equal groups fit."),
    Level("divide", 3): say("Dividing is a times fact, backwards."),
    Level("triple", 1): say("To multiply a big number, split it up and multiply each part."),
    Level("chance", 1): say("A chance is the ways that work, out of all the ways. Write it as a fraction."),
    Level("chance", 2): say("Try each face on the last die, and count those that finish the pattern."),
    Level("chance", 3): say("With two dice, try each face of one with each face of the other."),
    Level("score", 1): say("Each box has its own rule. Dice that do not fit the rule score 0."),
    Level("boxes-fit", 1): say("The same dice can fit several boxes. Check each box in turn."),
    Level("best-pay", 1): say("Work out each open box that fits. Then compare them."),
    Level("bonus", 1): say("Add the upper boxes. {points} or more earns the bonus.", points=BONUS_THRESHOLD),
    Level("card-total", 1): say("Add the upper boxes, then the bonus if it is earned, then the lower boxes."),
    Level("extra-yahtzee", 1): say("Five alike has rules of its own once its box is filled."),
    Level("find-mistake", 1): say("Score each row of dice yourself. Then compare."),
    Level("find-mistake", 2): say("Each box can hold only certain numbers."),
}
"""By the level that first needs it. The levels above share it, up to the next idea."""


@cache
def all_under(item: Level) -> frozenset[Level]:
    return frozenset(PREREQUISITES[item]).union(*map(all_under, PREREQUISITES[item]))


def idea_of(skill: str, level: int) -> Level:
    """Its key in IDEAS."""
    return next(item for item in reversed(SKILLS[skill].items[:level]) if item in IDEAS)

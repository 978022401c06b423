"""Sorts a costly move into the habit that it shows."""

from enum import StrEnum

from tutor.coach import facts
from tutor.coach.advice import Advice
from tutor.coach.reasons import verdict_facts
from tutor.language import say
from tutor.rules.boxes import STRAIGHTS, Box
from tutor.rules.dice import longest_run
from tutor.rules.position import Choice, Fill, Keep

LATE_GAME_BOXES = 4


class Habit(StrEnum):
    """Each is also the id of the lesson that treats it."""

    CHANCE_EARLY = "save-chance"
    YAHTZEE_HUNT = "yahtzee-hunt"
    BONUS_SLIP = "bonus-early"
    DEAR_ZERO = "cheap-zeros"
    BROKEN_STRAIGHT = "open-straights"
    UNUSED_ROLL = "free-rolls"


HABIT_NAMES = {
    Habit.CHANCE_EARLY: say("Spent Chance early"),
    Habit.YAHTZEE_HUNT: say("Hunted a Yahtzee"),
    Habit.BONUS_SLIP: say("Neglected the upper bonus"),
    Habit.DEAR_ZERO: say("Put a zero in a valuable box"),
    Habit.BROKEN_STRAIGHT: say("Broke up a run"),
    Habit.UNUSED_ROLL: say("Stopped too soon"),
}


_BONUS_FACTS = (
    facts.LosesBonus,
    facts.MissesBonus,
    facts.UnderPar,
    facts.SkipsUpper,
    facts.WorseBonusOdds,
    facts.WorseParOdds,
    facts.RisksUnderPar,
)


def habit_in(advice: Advice, choice: Choice) -> Habit | None:
    """None for a fine move, and for a mistake that fits no habit. It follows the coach's own reason."""
    if advice.is_fine(choice):
        return None
    told = {type(fact) for fact in verdict_facts(advice, choice)}
    if facts.LongShot in told:
        return Habit.YAHTZEE_HUNT
    habit = _fill_habit(advice, choice, told) if isinstance(choice, Fill) else _keep_habit(advice, choice)
    return habit or (Habit.BONUS_SLIP if told.intersection(_BONUS_FACTS) else None)


def _fill_habit(advice: Advice, fill: Fill, told: set[type[facts.Fact]]) -> Habit | None:
    if isinstance(advice.best, Keep):
        return Habit.UNUSED_ROLL
    if facts.UsesUp not in told:
        return None
    if fill.box is Box.CHANCE and len(advice.position.sheet[fill.column].open_boxes) > LATE_GAME_BOXES:
        return Habit.CHANCE_EARLY
    return None if advice.points(fill) else Habit.DEAR_ZERO


def _keep_habit(advice: Advice, keep: Keep) -> Habit | None:
    best = advice.best
    goal = best.box if isinstance(best, Fill) else advice.prospects[best].goal
    run = len(longest_run(advice.position.dice if isinstance(best, Fill) else best.dice))
    broken = goal in STRAIGHTS and advice.points(best) and run >= 3 and len(longest_run(keep.dice)) < run
    return Habit.BROKEN_STRAIGHT if broken else None

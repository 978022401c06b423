"""Sorts a costly move into the habit that it shows."""

from enum import StrEnum

from tutor.coach import facts
from tutor.coach.advice import Advice
from tutor.coach.reasons import verdict_facts
from tutor.language import say
from tutor.rules.boxes import FACE_OF, OF_A_KIND, STRAIGHTS, Box, upper_box
from tutor.rules.dice import groups, longest_run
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
    BIG_BOX_SPENT = "small-upper"
    WRONG_HALF = "high-and-low"
    DROPPED_PAIR = "keep-pairs"


HABIT_NAMES = {
    Habit.CHANCE_EARLY: say("Spent Chance early"),
    Habit.YAHTZEE_HUNT: say("Hunted a Yahtzee"),
    Habit.BONUS_SLIP: say("Neglected the upper bonus"),
    Habit.DEAR_ZERO: say("Put a zero in a valuable box"),
    Habit.BROKEN_STRAIGHT: say("Broke up a run"),
    Habit.UNUSED_ROLL: say("Stopped too soon"),
    Habit.BIG_BOX_SPENT: say("Used up a big box"),
    Habit.WRONG_HALF: say("Put alike dice in the wrong half"),
    Habit.DROPPED_PAIR: say("Let a good pair go"),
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
    if habit or told.intersection(_BONUS_FACTS):
        return habit or Habit.BONUS_SLIP
    return _wrong_box(advice, choice, told) if isinstance(choice, Fill) else _wrong_dice(advice, choice)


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


def _wrong_box(advice: Advice, fill: Fill, told: set[type[facts.Fact]]) -> Habit | None:
    best, (face, count) = advice.best, groups(advice.position.dice)[0]
    if not isinstance(best, Fill) or best.box is fill.box:
        return None
    if count >= 3 and any({fill.box, best.box} == {upper_box(face), box} for box in OF_A_KIND):
        return Habit.WRONG_HALF
    smaller = best.box in FACE_OF and (fill.box not in FACE_OF or FACE_OF[best.box] < FACE_OF[fill.box])
    return Habit.BIG_BOX_SPENT if smaller and facts.UsesUp in told else None


def _wrong_dice(advice: Advice, keep: Keep) -> Habit | None:
    best = advice.best
    if not isinstance(best, Keep) or len(best.dice) != 2 or len(set(best.dice)) != 1:
        return None
    return Habit.DROPPED_PAIR if keep.dice.count(best.dice[0]) < 2 else None

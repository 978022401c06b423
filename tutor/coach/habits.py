"""Sorts a costly move into the habit that it shows."""

from enum import StrEnum

from tutor.coach.advice import Advice
from tutor.rules.boxes import FACE_OF, STRAIGHTS, Box, par, upper_box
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
    Habit.CHANCE_EARLY: "Spent Chance early",
    Habit.YAHTZEE_HUNT: "Hunted a Yahtzee",
    Habit.BONUS_SLIP: "Let the bonus slip",
    Habit.DEAR_ZERO: "Zeroed a dear box",
    Habit.BROKEN_STRAIGHT: "Broke up a straight",
    Habit.UNUSED_ROLL: "Left a free roll unused",
}


def habit_in(advice: Advice, choice: Choice) -> Habit | None:
    """None for a fine move, and for a mistake that fits no habit."""
    if advice.is_fine(choice):
        return None
    return _fill_habit(advice, choice) if isinstance(choice, Fill) else _keep_habit(advice, choice)


def _fill_habit(advice: Advice, fill: Fill) -> Habit | None:
    card, points = advice.position.sheet[fill.column], advice.points(fill)
    if isinstance(advice.best, Keep):
        return Habit.UNUSED_ROLL
    if fill.box is Box.CHANCE and len(card.open_boxes) > LATE_GAME_BOXES:
        return Habit.CHANCE_EARLY
    if card.bonus_in_play and fill.box in FACE_OF and points < par(fill.box):
        return Habit.BONUS_SLIP
    if points == 0:
        return Habit.DEAR_ZERO
    best = advice.best.box
    if card.bonus_in_play and best in FACE_OF and advice.points(advice.best) >= par(best):
        return Habit.BONUS_SLIP
    return None


def _keep_habit(advice: Advice, keep: Keep) -> Habit | None:
    position, best_aim = advice.position, advice.aim(advice.best)
    run = len(longest_run(position.dice))
    if best_aim in STRAIGHTS and run >= 3 and len(longest_run(keep.dice)) < run:
        return Habit.BROKEN_STRAIGHT
    if len(set(keep.dice)) == 1 and len(keep.dice) > 1 and best_aim is not Box.YAHTZEE:
        own_box_used = all(upper_box(keep.dice[0]) in card.points for card in position.sheet)
        yahtzee_open = any(Box.YAHTZEE in card.open_boxes for card in position.sheet)
        if advice.aim(keep) is Box.YAHTZEE or (own_box_used and yahtzee_open):
            return Habit.YAHTZEE_HUNT
    if best_aim in FACE_OF and advice.aim(keep) is not best_aim and position.card.bonus_in_play:
        return Habit.BONUS_SLIP
    return None

"""For each habit, the move that tempts a player who has it. A lure knows nothing of whether it is right."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tutor.coach.habits import LATE_GAME_BOXES, Habit
from tutor.coach.opponents import OPPONENTS
from tutor.rules.boxes import FACE_OF, OF_A_KIND, STRAIGHTS, Box, par, upper_box
from tutor.rules.card import Card
from tutor.rules.dice import HAND_SIZE, HANDS, Dice, groups, longest_run
from tutor.rules.position import Choice, Fill, Keep, Position

SCRAPS = 6
"""Where no box pays more, a zero comes to mind."""
WORTH_STOPPING = 12
POOR_TOTAL = 18
_SMALL_BOXES = (Box.ONES, Box.TWOS)
_THREE_ALIKE = [hand for hand in HANDS if 3 <= groups(hand)[0][1] < HAND_SIZE]


@dataclass(frozen=True)
class Lure:
    move: Callable[[Position], Choice | None]
    """None where these dice do not tempt."""
    rolling: tuple[bool, ...]
    """Whether it comes with rolls left, with none, or both."""
    suits: Callable[[Card], bool] = lambda _: True
    hands: Sequence[Dice] = HANDS
    """Both only save the search from looking where it would find little."""


def _richest(position: Position) -> Fill:
    return max(position.fills, key=lambda fill: position.fills[fill].points)


def _chance(position: Position) -> Choice | None:
    return fill if (fill := _richest(position)).box is Box.CHANCE else None


def _only_five_alike_pays(card: Card) -> bool:
    return Box.YAHTZEE in card.open_boxes and not any(box in card.open_boxes for box in OF_A_KIND)


def _alike(position: Position) -> Choice | None:
    """Of a face whose upper box is filled, or the dice would be kept for that."""
    face, count = groups(position.dice)[0]
    spare = all(FACE_OF[box] != face for box in position.card.open_upper)
    return Keep((face,) * count) if spare and 3 <= count < HAND_SIZE else None


def _points_before_par(position: Position) -> Choice | None:
    """The most points, where that passes over an upper box at par or leaves one under par."""
    richest = _richest(position)
    at_par = [f for f, score in position.fills.items() if f.box in FACE_OF and score.points >= par(f.box)]
    tempts = richest not in at_par if richest.box in FACE_OF else at_par
    return richest if tempts and position.fills[richest].points and richest.box is not Box.CHANCE else None


def _zero_in_a_big_box(position: Position) -> Choice | None:
    """The lowest on the card, which looks the hardest to fill."""
    zeros = [fill for fill, score in position.fills.items() if not score.points and fill.box not in FACE_OF]
    return zeros[-1] if zeros and position.fills[_richest(position)].points <= SCRAPS else None


def _wants_a_straight(card: Card) -> bool:
    return any(box in card.open_boxes for box in STRAIGHTS)


def _pair_beside_a_run(position: Position) -> Choice | None:
    face, count = groups(position.dice)[0]
    return Keep((face,) * count) if count > 1 and len(longest_run(position.dice)) >= 3 else None


def _stopping(position: Position) -> Choice | None:
    richest = _richest(position)
    made = position.fills[richest].points >= WORTH_STOPPING and richest.box is not Box.CHANCE
    return richest if made and len(set(position.dice)) > 1 else None


def _little_in_a_big_box(position: Position) -> Choice | None:
    """The most points, where they are poor for their box."""
    richest = _richest(position)
    points = position.fills[richest].points
    if richest.box in FACE_OF:
        return richest if 0 < points < par(richest.box) and richest.box not in _SMALL_BOXES else None
    return richest if richest.box in OF_A_KIND and 0 < points <= POOR_TOTAL else None


def _alike_below(position: Position) -> Choice | None:
    """Below, where all five dice count."""
    face, count = groups(position.dice)[0]
    lower = [fill for fill, score in position.fills.items() if fill.box in OF_A_KIND and score.points]
    return lower[-1] if lower and count >= 3 and Fill(upper_box(face)) in position.fills else None


def _instead_of_a_pair(position: Position) -> Choice | None:
    """A run, or else one high die."""
    (_, count), run = groups(position.dice)[0], longest_run(position.dice)
    if count != 2:
        return None
    if len(run) >= 3 and _wants_a_straight(position.card):
        return Keep(run)
    highest = max(position.dice)
    return Keep((highest,)) if highest >= 5 and position.dice.count(highest) == 1 else None


_LURES = {
    Habit.CHANCE_EARLY: Lure(
        _chance,
        (False,),
        lambda card: Box.CHANCE in card.open_boxes and len(card.open_boxes) > LATE_GAME_BOXES,
    ),
    Habit.YAHTZEE_HUNT: Lure(_alike, (True,), _only_five_alike_pays, _THREE_ALIKE),
    Habit.BONUS_SLIP: Lure(_points_before_par, (False,), lambda card: card.bonus_in_play),
    Habit.DEAR_ZERO: Lure(_zero_in_a_big_box, (False,), lambda card: Box.CHANCE not in card.open_boxes),
    Habit.BROKEN_STRAIGHT: Lure(_pair_beside_a_run, (True,), _wants_a_straight),
    Habit.UNUSED_ROLL: Lure(_stopping, (True,)),
    Habit.BIG_BOX_SPENT: Lure(
        _little_in_a_big_box, (False,), lambda card: any(box in card.open_boxes for box in _SMALL_BOXES)
    ),
    Habit.WRONG_HALF: Lure(
        _alike_below, (False,), lambda card: any(box in card.open_boxes for box in OF_A_KIND), _THREE_ALIKE
    ),
    Habit.DROPPED_PAIR: Lure(_instead_of_a_pair, (True,)),
}


def lure_of(habit: Habit) -> Lure:
    """A habit with none of its own is tempted by what a beginner would do."""
    return _LURES.get(habit, Lure(OPPONENTS["beginner"].choose, (True, False)))

"""The boxes of the score cards, and the ways in which a box can pay."""

from dataclasses import dataclass
from enum import StrEnum

from tutor.errors import Refusal, quoted
from tutor.language import say


class Box(StrEnum):
    ONES = "ones"
    TWOS = "twos"
    THREES = "threes"
    FOURS = "fours"
    FIVES = "fives"
    SIXES = "sixes"
    ONE_PAIR = "one-pair"
    TWO_PAIRS = "two-pairs"
    THREE_OF_A_KIND = "three-of-a-kind"
    FOUR_OF_A_KIND = "four-of-a-kind"
    FULL_HOUSE = "full-house"
    SMALL_STRAIGHT = "small-straight"
    LARGE_STRAIGHT = "large-straight"
    YAHTZEE = "yahtzee"
    CHANCE = "chance"


UPPER = (Box.ONES, Box.TWOS, Box.THREES, Box.FOURS, Box.FIVES, Box.SIXES)
OF_A_KIND = (Box.THREE_OF_A_KIND, Box.FOUR_OF_A_KIND)
STRAIGHTS = (Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT)
FACE_OF = {box: face for face, box in enumerate(UPPER, 1)}

PAR_COUNT = 3
BONUS_THRESHOLD = PAR_COUNT * sum(FACE_OF.values())


def upper_box(face: int) -> Box:
    return UPPER[face - 1]


def par(box: Box) -> int:
    """An upper box's share of the bonus: three of its face."""
    return PAR_COUNT * FACE_OF[box]


def read_box(name: object) -> Box:
    """A box from its id, or from its name as printed on a card."""
    text = "-".join(str(name).lower().split())
    try:
        return Box({"aces": "ones", "yatzy": "yahtzee"}.get(text, text))
    except ValueError:
        raise Refusal(
            say("There is no box called {name}. The boxes are {ids}.", name=quoted(name), ids=", ".join(Box))
        ) from None


@dataclass(frozen=True)
class BoxRule:
    """What a box asks for, and what it pays: a fixed value, all five dice, or else the pattern's dice."""

    box: Box
    face: int = 0
    groups: tuple[int, ...] = ()
    """Sizes of groups of alike dice, each of a different face."""
    run: int = 0
    exactly: tuple[int, ...] = ()
    fixed: int = 0
    all_dice: bool = False


_UPPER_RULES = tuple(BoxRule(box, face=face) for box, face in FACE_OF.items())

THIRTEEN_BOXES = (
    *_UPPER_RULES,
    BoxRule(Box.THREE_OF_A_KIND, groups=(3,), all_dice=True),
    BoxRule(Box.FOUR_OF_A_KIND, groups=(4,), all_dice=True),
    BoxRule(Box.FULL_HOUSE, groups=(3, 2), fixed=25),
    BoxRule(Box.SMALL_STRAIGHT, run=4, fixed=30),
    BoxRule(Box.LARGE_STRAIGHT, run=5, fixed=40),
    BoxRule(Box.YAHTZEE, groups=(5,), fixed=50),
    BoxRule(Box.CHANCE, all_dice=True),
)

FIFTEEN_BOXES = (
    *_UPPER_RULES,
    BoxRule(Box.ONE_PAIR, groups=(2,)),
    BoxRule(Box.TWO_PAIRS, groups=(2, 2)),
    BoxRule(Box.THREE_OF_A_KIND, groups=(3,)),
    BoxRule(Box.FOUR_OF_A_KIND, groups=(4,)),
    BoxRule(Box.FULL_HOUSE, groups=(3, 2), all_dice=True),
    BoxRule(Box.SMALL_STRAIGHT, exactly=(1, 2, 3, 4, 5), fixed=15),
    BoxRule(Box.LARGE_STRAIGHT, exactly=(2, 3, 4, 5, 6), fixed=20),
    BoxRule(Box.YAHTZEE, groups=(5,), fixed=50),
    BoxRule(Box.CHANCE, all_dice=True),
)

"""Dice, and how people write them down."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import combinations, combinations_with_replacement
from math import factorial, prod

from tutor.errors import Refusal, quoted
from tutor.language import say

Dice = tuple[int, ...]
Places = tuple[int, ...]
"""Positions in a row of dice, counted from 0."""

FACES = (1, 2, 3, 4, 5, 6)
HAND_SIZE = 5
HANDS: tuple[Dice, ...] = tuple(combinations_with_replacement(FACES, HAND_SIZE))

_SEPARATORS = re.compile(r"[\s,;\[\]()\-\u2010-\u2015\u2212]+")
_DIE_SYMBOLS = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")


def read_dice(text: str) -> Dice:
    """Up to five dice from `6-6-4`, `6 6 4`, `6, 6, 4` or `664`, with any kind of dash."""
    digits = _SEPARATORS.sub("", text.translate(_DIE_SYMBOLS))
    faces = tuple(unicodedata.decimal(char, 0) for char in digits)
    if any(face not in FACES for face in faces):
        raise Refusal(
            say(
                "{text} is not a row of dice: each die shows 1 to 6, as in {example}.",
                text=quoted(text),
                example="6-6-4-2-1",
            )
        )
    if len(faces) > HAND_SIZE:
        raise Refusal(
            say("There are only five dice, but {text} has {number}.", text=quoted(text), number=len(faces))
        )
    return faces


def as_hand(faces: Iterable[object]) -> Dice:
    hand = []
    for face in faces:
        if type(face) is not int or face not in FACES:
            raise Refusal(say("A die shows a whole number from 1 to 6, not {face}.", face=quoted(face)))
        hand.append(face)
    if len(hand) != HAND_SIZE:
        raise Refusal(say("A hand has five dice, not {number}.", number=len(hand)))
    return tuple(hand)


def read_hand(text: str) -> Dice:
    return as_hand(read_dice(text))


def write_dice(dice: Iterable[int]) -> str:
    return "-".join(map(str, dice))


def groups(dice: Dice) -> list[tuple[int, int]]:
    """(face, count) pairs, the largest group first, then the highest face."""
    return sorted(Counter(dice).items(), key=lambda group: (-group[1], -group[0]))


def five_alike(dice: Dice) -> bool:
    return dice.count(dice[0]) == HAND_SIZE


def longest_run(dice: Dice) -> Dice:
    best: Dice = ()
    run: Dice = ()
    for face in FACES:
        run = (*run, face) if face in dice else ()
        if len(run) >= len(best):
            best = run
    return best


def places_of(wanted: Iterable[int], dice: Dice, prefer: Places = ()) -> Places:
    """Where the wanted faces lie, each die used once, trying the preferred places first."""
    free = sorted(range(len(dice)), key=lambda place: place not in prefer)
    found = []
    for face in wanted:
        place = next((place for place in free if dice[place] == face), None)
        if place is None:
            raise Refusal(
                say("The dice {dice} do not hold {wanted}.", dice=write_dice(dice), wanted=write_dice(wanted))
            )
        free.remove(place)
        found.append(place)
    return tuple(sorted(found))


def faces_at(places: Iterable[int], dice: Dice) -> Dice:
    return tuple(sorted(dice[place] for place in places))


def with_die(dice: Dice, face: int) -> Dice:
    return tuple(sorted((*dice, face)))


def without_die(dice: Dice, face: int) -> Dice:
    place = dice.index(face)
    return dice[:place] + dice[place + 1 :]


def keeps_of(hand: Dice) -> list[Dice]:
    """The different keeps of at most four dice, the largest first."""
    sizes = range(HAND_SIZE - 1, -1, -1)
    return list(dict.fromkeys(keep for size in sizes for keep in combinations(sorted(hand), size)))


def orderings(dice: Dice) -> int:
    """How many different rolls give these faces."""
    return factorial(len(dice)) // prod(map(factorial, Counter(dice).values()))

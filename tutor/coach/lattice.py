"""Every set of up to five dice, and how one leads to another."""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from tutor.rules.dice import FACES, HAND_SIZE, HANDS, keeps_of, with_die

Floats = NDArray[np.floating]
Indices = NDArray[np.intp]

BY_SIZE = [list(combinations_with_replacement(FACES, size)) for size in range(HAND_SIZE + 1)]
KEEPS = [keep for keeps in BY_SIZE[:HAND_SIZE] for keep in keeps]
KEEP_INDEX = {keep: index for index, keep in enumerate(KEEPS)}
HAND_INDEX = {hand: index for index, hand in enumerate(HANDS)}


def _roll_odds() -> Floats:
    odds = dict(zip(HANDS, np.eye(len(HANDS)), strict=True))
    for keep in reversed(KEEPS):
        odds[keep] = np.mean([odds[with_die(keep, face)] for face in FACES], axis=0)
    return np.array([odds[keep] for keep in KEEPS])


def _keeps_by_hand() -> Indices:
    rows = [[KEEP_INDEX[keep] for keep in keeps_of(hand)] for hand in HANDS]
    width = max(map(len, rows))
    return np.array([row + row[-1:] * (width - len(row)) for row in rows])


ROLL_ODDS = _roll_odds()
"""[keep, hand]: the chance that rolling the other dice gives the hand."""

KEEPS_BY_HAND = _keeps_by_hand()
"""[hand, n]: the hand's keeps, padded by repeating the last."""

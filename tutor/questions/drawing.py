"""Hands and cards worth asking about. Plain random dice would give mostly zeros."""

import random
from collections.abc import Iterable
from functools import cache

from tutor.rules.boxes import FACE_OF, Box
from tutor.rules.card import Card
from tutor.rules.dice import HANDS, Dice
from tutor.rules.rulesets import Rules
from tutor.rules.scoring import score


@cache
def _hands(rules: Rules, box: Box, missing: int) -> list[Dice]:
    return [hand for hand in HANDS if score(rules, hand, box).missing == missing]


@cache
def _hands_showing(face: int, count: int) -> list[Dice]:
    return [hand for hand in HANDS if hand.count(face) == count]


def shuffled(rng: random.Random, dice: Iterable[int]) -> Dice:
    faces = list(dice)
    return tuple(rng.sample(faces, len(faces)))


def hand_for(rng: random.Random, rules: Rules, box: Box, near_miss: float = 0.3) -> Dice:
    """A hand that makes the box's pattern or, with the given chance, is one die short of it."""
    if box in FACE_OF:
        count = 0 if rng.random() < near_miss / 4 else rng.choice((1, 2, 2, 3, 3, 3, 4, 4, 4, 5))
        return shuffled(rng, rng.choice(_hands_showing(FACE_OF[box], count)))
    near = rng.random() < near_miss and _hands(rules, box, 1)
    return shuffled(rng, rng.choice(near or _hands(rules, box, 0)))


def card_with(rng: random.Random, rules: Rules, boxes: Iterable[Box]) -> Card:
    card = Card(rules)
    for box in boxes:
        card = card.fill(box, score(rules, hand_for(rng, rules, box, 0.2), box).points)
    return card

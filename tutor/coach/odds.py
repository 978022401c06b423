"""The chance of making a pattern, exactly and by experiment."""

import random
from functools import cache

from tutor.rules.boxes import FACE_OF, Box
from tutor.rules.dice import FACES, HAND_SIZE, Dice, keeps_of, with_die
from tutor.rules.rulesets import Rules
from tutor.rules.scoring import score


@cache
def best_chance(rules: Rules, box: Box, rolls: int, kept: Dice = ()) -> float:
    """Of making the box's pattern in this many rolls, holding `kept` for the first and then trying for it."""
    if len(kept) < HAND_SIZE:
        return sum(best_chance(rules, box, rolls, with_die(kept, face)) for face in FACES) / len(FACES)
    if score(rules, kept, box).fits:
        return 1.0
    return 0.0 if rolls == 1 else best_chance(rules, box, rolls - 1, _best_keep(rules, box, rolls - 1, kept))


@cache
def _best_keep(rules: Rules, box: Box, rolls: int, hand: Dice) -> Dice:
    return max(keeps_of(hand), key=lambda keep: best_chance(rules, box, rolls, keep))


def best_keeps(rules: Rules, box: Box, hand: Dice, rolls: int) -> list[Dice]:
    """The keeps that do best for one box: its face for an upper box, the likeliest for a pattern."""
    if box in FACE_OF:
        return [score(rules, hand, box).pattern]
    chances = {keep: best_chance(rules, box, rolls, keep) for keep in (tuple(sorted(hand)), *keeps_of(hand))}
    return [keep for keep, chance in chances.items() if chance > max(chances.values()) - 1e-9]


def try_for(rules: Rules, box: Box, rolls: int, rng: random.Random) -> bool:
    """Really rolls one turn that tries for the pattern."""
    kept: Dice = ()
    for left in reversed(range(rolls)):
        hand = tuple(sorted((*kept, *rng.choices(FACES, k=HAND_SIZE - len(kept)))))
        if score(rules, hand, box).fits:
            return True
        kept = _best_keep(rules, box, left, hand) if left else ()
    return False

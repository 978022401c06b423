"""Exact backward induction over (filled boxes, 50 in the Yahtzee box, upper total).

A state's value is all that is still to come from the start of a turn, plus the upper bonus. States with the
same number of filled boxes do not depend on each other, so they are solved in batches: each array has a row
for a set of dice and a column for a state.
"""

import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from tutor.coach.lattice import BY_SIZE, Floats, Indices
from tutor.rules.boxes import BONUS_THRESHOLD, FACE_OF, UPPER, Box, upper_box
from tutor.rules.dice import FACES, HAND_SIZE, HANDS, Dice, with_die, without_die
from tutor.rules.placement import stage_boxes
from tutor.rules.rulesets import Rules
from tutor.rules.scoring import score

if TYPE_CHECKING:
    from tutor.rules.card import Card

TOTALS = BONUS_THRESHOLD + 1
STATES_PER_MASK = 2 * TOTALS
UPPER_BITS = (1 << len(UPPER)) - 1
BATCH = 4096
"""Wide enough that NumPy, which lets the other thread run, takes far longer than Python."""


def table_size(rules: Rules) -> int:
    return STATES_PER_MASK << len(rules.boxes)


def state_of(card: "Card") -> int:
    """A card's index in the table."""
    mask = sum(1 << bit for bit, box in enumerate(card.rules.boxes) if box in card.points)
    paying = bool(card.rules.extra_bonus and card.points.get(Box.YAHTZEE))
    return mask * STATES_PER_MASK + paying * TOTALS + min(card.upper_total, BONUS_THRESHOLD)


def state_after(card: "Card", box: Box, points: Indices) -> Indices:
    """The state that each of these entries in the box leads to."""
    state = state_of(card) | STATES_PER_MASK << card.rules.boxes.index(box)
    if box in FACE_OF:
        return state + np.minimum(points, card.bonus_gap)
    return state + (points > 0) * (TOTALS if box is Box.YAHTZEE and card.rules.extra_bonus else 0)


def solve(rules: Rules, spare_cores: int = 0) -> Floats:
    """The value of every state that a game can reach, indexed by `state_of`."""
    # Unsolved states are -inf. Filling a box twice, or out of forced order, looks one up and so never wins.
    table = np.full(table_size(rules), -np.inf, np.float32)
    by_total = table.reshape(-1, TOTALS)
    by_total[-2:] = 0
    by_total[-2:, BONUS_THRESHOLD] = rules.upper_bonus
    workers = [Turns(rules, table) for _ in range(2 if (os.cpu_count() or 1) - spare_cores >= 2 else 1)]
    solved, hopeless = upper_totals()
    with ThreadPoolExecutor(len(workers)) as pool:
        for filled in reversed(range(len(rules.boxes))):
            rows = _rows(rules, filled)
            upper_masks = (rows // 2) & UPPER_BITS
            row, total = np.nonzero(solved[upper_masks])
            states = rows[row] * TOTALS + total
            shares = np.array_split(states, len(workers))
            table[states] = np.concatenate(list(pool.map(Turns.values, workers, shares)))
            # A lost bonus plays exactly like a won one, so those totals are copied, not solved.
            without_bonus = by_total[rows, BONUS_THRESHOLD:] - rules.upper_bonus
            by_total[rows] = np.where(hopeless[upper_masks], without_bonus, by_total[rows])
    return table


def upper_totals() -> tuple[np.ndarray, np.ndarray]:
    """[filled upper boxes, total]: the totals to solve, and those that can no longer earn the bonus."""
    solved = np.zeros((UPPER_BITS + 1, TOTALS), bool)
    hopeless = solved.copy()
    for mask in range(UPPER_BITS + 1):
        reachable, still_possible = {0}, 0
        for bit, face in enumerate(FACES):
            if mask >> bit & 1:
                reachable = {total + face * count for total in reachable for count in range(HAND_SIZE + 1)}
            else:
                still_possible += face * HAND_SIZE
        hopeless[mask, : max(0, BONUS_THRESHOLD - still_possible)] = True
        solved[mask, [min(total, BONUS_THRESHOLD) for total in (*reachable, BONUS_THRESHOLD)]] = True
    return solved & ~hopeless, hopeless


def _rows(rules: Rules, filled: int) -> Indices:
    """`2 * mask + paying` for the cards with this many boxes filled."""
    masks = np.arange(1 << len(rules.boxes))
    masks = (
        masks[masks == (1 << filled) - 1] if rules.forced_order else masks[np.bitwise_count(masks) == filled]
    )
    if not rules.extra_bonus:
        return np.asarray(2 * masks)
    return np.concatenate([2 * masks, 2 * masks[masks & _bits(rules, [Box.YAHTZEE]) > 0] + 1])


def _bits(rules: Rules, boxes: Iterable[Box]) -> int:
    return sum(1 << rules.boxes.index(box) for box in boxes)


@dataclass(frozen=True)
class _Ragged:
    """For each row of a result, the rows of a source to take the maximum of. Longest lists first."""

    layers: list[Indices]

    @classmethod
    def of(cls, lists: Sequence[Sequence[int]]) -> "_Ragged":
        layers = []
        for depth in range(max(map(len, lists))):
            reach = max(row for row, entries in enumerate(lists) if len(entries) > depth) + 1
            layers.append(np.array([entries[min(depth, len(entries) - 1)] for entries in lists[:reach]]))
        return cls(layers)

    def raise_to_max(self, target: Floats, source: Floats, scratch: Floats) -> None:
        for layer in self.layers:
            head = target[: len(layer)]
            np.maximum(head, source.take(layer, 0, scratch[: len(layer)], "clip"), out=head)


# Sets with more different faces come first, which keeps the ragged layers short.
SETS = [sorted(sets, key=lambda dice: -len(set(dice))) for sets in BY_SIZE]
_ROW = {dice: row for sets in SETS for row, dice in enumerate(sets)}
_ONE_MORE = [np.array([[_ROW[with_die(dice, f)] for dice in sets] for f in FACES]) for sets in SETS[:-1]]
_ONE_FEWER = [
    _Ragged.of([[_ROW[without_die(dice, face)] for face in set(dice)] for dice in sets]) for sets in SETS[1:]
]


class Turns:
    """Solves one turn for a batch of states. An outcome is a box with the points written in it."""

    def __init__(self, rules: Rules, table: Floats) -> None:
        self.rules, self.table = rules, table
        self.outcomes = [(box, 0) for box in rules.boxes]
        paying = [[self._outcome(hand, box) for box in rules.boxes] for hand in SETS[HAND_SIZE]]
        # Points never do worse than a zero in the same box, so the best zero is a floor for every hand.
        self.paying = _Ragged.of([[row for row in rows if row >= len(rules.boxes)] for rows in paying])
        self.extras = {face: self._extra_stages(face) for face in FACES if rules.extra_stages}
        self.buffers = [np.empty(len(sets) * BATCH, np.float32) for sets in (*SETS, HANDS, self.outcomes)]

    def _outcome(self, hand: Dice, box: Box, full_value: bool = False) -> int:
        outcome = (box, score(self.rules, hand, box, full_value).points)
        if outcome not in self.outcomes:
            self.outcomes.append(outcome)
        return self.outcomes.index(outcome)

    def _extra_stages(self, face: int) -> list[list[list[int]]]:
        """[stage, without or with full value]: the outcomes that an extra Yahtzee may choose from."""
        rules, hand = self.rules, (face,) * HAND_SIZE
        stages = (
            [rules.boxes] if rules.forced_order else [stage_boxes(rules, s, face) for s in rules.extra_stages]
        )
        return [
            [[self._outcome(hand, box, full) for box in boxes] for full in (False, True)] for boxes in stages
        ]

    def values(self, states: Indices) -> Floats:
        result = np.empty(len(states), np.float32)
        for start in range(0, len(states), BATCH):
            result[start : start + BATCH] = self._batch(states[start : start + BATCH])
        return result

    def _batch(self, states: Indices) -> Floats:
        width = len(states)
        *sets, scratch, outcomes = (b[: len(b) // BATCH * width].reshape(-1, width) for b in self.buffers)
        self.value_outcomes(states, outcomes)
        self.choose_boxes(states, outcomes, sets[HAND_SIZE], scratch)
        for _ in range(self.rules.rolls - 1):
            average_down(sets, scratch)
            choose_keeps(sets, scratch)
        average_down(sets, scratch)
        return np.asarray(sets[0][0])

    def choose_boxes(self, states: Indices, outcomes: Floats, hands: Floats, scratch: Floats) -> None:
        """From the value of each outcome to the value of stopping on each hand."""
        hands[:] = outcomes[: len(self.rules.boxes)].max(axis=0)
        self.paying.raise_to_max(hands, outcomes, scratch)
        self._value_extra_yahtzees(states, outcomes, hands)

    def value_outcomes(self, states: Indices, values: Floats) -> None:
        """Each outcome's points, plus the value of the state that it leads to."""
        room = BONUS_THRESHOLD - states % TOTALS
        filled = {box: states | (STATES_PER_MASK << bit) for bit, box in enumerate(self.rules.boxes)}
        after_zero = {box: self.table.take(after) for box, after in filled.items()}
        for row, (box, points) in enumerate(self.outcomes):
            if points and box in FACE_OF:
                after = self.table.take(filled[box] + np.minimum(room, points))
            elif points and box is Box.YAHTZEE and self.rules.extra_bonus:
                after = self.table.take(filled[box] | TOTALS)
            else:
                after = after_zero[box]
            np.add(after, np.float32(points), out=values[row])

    def _value_extra_yahtzees(self, states: Indices, outcomes: Floats, hands: Floats) -> None:
        if not self.extras:
            return
        masks = states // STATES_PER_MASK
        is_extra = masks & _bits(self.rules, [Box.YAHTZEE]) > 0
        bonus = np.where(states & TOTALS, np.float32(self.rules.extra_bonus), np.float32(0))
        for face, stages in self.extras.items():
            full_value = masks & _bits(self.rules, [upper_box(face)]) > 0
            best = np.full(len(states), -np.inf, np.float32)
            for plain, full in stages:
                stage = outcomes[plain].max(axis=0)
                if full != plain:
                    stage = np.where(full_value, outcomes[full].max(axis=0), stage)
                best = np.where(best > -np.inf, best, stage)
            np.copyto(hands[_ROW[(face,) * HAND_SIZE]], best + bonus, where=is_extra)


def choose_keeps(sets: list[Floats], scratch: Floats) -> None:
    """Raises each set of dice to the best of all that can be kept from it."""
    for size, one_fewer in enumerate(_ONE_FEWER):
        one_fewer.raise_to_max(sets[size + 1], sets[size], scratch)


def average_down(sets: list[Floats], scratch: Floats) -> None:
    """From the value of each hand to the value of each keep, rolling one die at a time."""
    for size in reversed(range(HAND_SIZE)):
        keeps, larger = sets[size], sets[size + 1]
        first, *others = _ONE_MORE[size]
        larger.take(first, 0, keeps, "clip")
        for rows in others:
            keeps += larger.take(rows, 0, scratch[: len(rows)], "clip")
        keeps /= len(FACES)

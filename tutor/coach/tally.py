"""Where best play's points come from: a forward pass of each state's chance through the solved table.

The solver's steps find only the best value. Here each value has its move's number written far below its last
real digit, so the same steps also say which move was best.
"""

import numpy as np

from tutor.coach.lattice import HAND_INDEX, KEEP_INDEX, ROLL_ODDS, Floats, Indices
from tutor.coach.solver import (
    SETS,
    STATES_PER_MASK,
    TOTALS,
    UPPER_BITS,
    Turns,
    average_down,
    choose_keeps,
    upper_totals,
)
from tutor.rules.boxes import BONUS_THRESHOLD, FACE_OF, Box
from tutor.rules.dice import HAND_SIZE
from tutor.rules.rulesets import Rules

BATCH = 128
NEGLIGIBLE = 1e-9
"""States that are rarer than this are dropped. Together they move no figure by a hundredth of a point."""
GRAIN, MOST_MOVES = 2.0**-20, 512
"""A value is rounded to the grain, which is then split among the moves' numbers."""

_KEEPS, _HANDS = [keep for keeps in SETS[:HAND_SIZE] for keep in keeps], SETS[HAND_SIZE]
_ROLLED = ROLL_ODDS[[KEEP_INDEX[keep] for keep in _KEEPS]][:, [HAND_INDEX[hand] for hand in _HANDS]].T
"""[hand, keep], in the solver's order."""
_FIVE_ALIKE = [row for row, hand in enumerate(_HANDS) if len(set(hand)) == 1]


def tally(rules: Rules, table: Floats) -> Floats:
    """The average of each box in order, then of the extra Yahtzee bonuses, then the upper bonus's chance."""
    turns, reach = Turns(rules, table), np.zeros(len(table))
    places, points = _places(turns), np.array([points for _, points in turns.outcomes])
    upper = points * [box in FACE_OF for box, _ in turns.outcomes]
    paying = np.array([bool(box is Box.YAHTZEE and won and rules.extra_bonus) for box, won in turns.outcomes])
    marks = STATES_PER_MASK << places | paying * TOTALS
    written, extras = np.zeros(len(points)), 0.0
    _, hopeless = upper_totals()
    reach[0] = 1
    for _ in rules.boxes:
        layer = np.flatnonzero(reach > NEGLIGIBLE)
        chances = reach[layer]
        reach.fill(0)
        for start in range(0, len(layer), BATCH):
            states = layer[start : start + BATCH]
            ends, five_alike = _play_turn(turns, states, chances[start : start + BATCH])
            written += ends.sum(axis=1)
            extras += five_alike[states & TOTALS > 0].sum()
            outcome, column = np.nonzero(ends)
            before = states[column]
            after = (before | marks[outcome]) + np.minimum(upper[outcome], BONUS_THRESHOLD - before % TOTALS)
            # Every total that has lost the bonus plays alike, so they go on as one state.
            after -= after % TOTALS * hopeless[after // STATES_PER_MASK & UPPER_BITS, after % TOTALS]
            np.add.at(reach, after, ends[outcome, column])
    bonus = reach[BONUS_THRESHOLD::TOTALS].sum()
    return np.array([*np.bincount(places, written * points), extras * rules.extra_bonus, bonus])


def _places(turns: Turns) -> Indices:
    """Where each outcome's box is on the card."""
    return np.array([turns.rules.boxes.index(box) for box, _ in turns.outcomes])


def _play_turn(turns: Turns, states: Indices, chances: Floats) -> tuple[Floats, Floats]:
    """[outcome, state]: the chance of ending so. And for each state, the chance of ending on five alike."""
    width, keeps = len(states), len(_KEEPS)
    ends, five_alike = np.zeros((len(turns.outcomes), width)), np.zeros(width)
    hands = _ROLLED[:, :1] * chances
    for moves in reversed(_best_moves(turns, states)):
        cells = (moves * width + np.arange(width)).ravel()
        made = np.bincount(cells, hands.ravel(), (keeps + len(ends)) * width).reshape(-1, width)
        ends += made[keeps:]
        five_alike += (hands[_FIVE_ALIKE] * (moves[_FIVE_ALIKE] >= keeps)).sum(axis=0)
        if not made[:keeps].any():
            break
        hands = _ROLLED @ made[:keeps]
    return ends, five_alike


def _best_moves(turns: Turns, states: Indices) -> list[Indices]:
    """[rolls left][hand, state]. Keeps are numbered first, and outcomes after them."""
    keeps, outcomes, hands, scratch = (
        np.empty((len(rows), len(states))) for rows in (_KEEPS, turns.outcomes, _HANDS, _HANDS)
    )
    sets: list[Floats] = [*np.split(keeps, np.cumsum([len(rows) for rows in SETS[: HAND_SIZE - 1]])), hands]
    turns.value_outcomes(states, outcomes)
    # The solver never fills a box twice because that state is still unsolved. Now it is solved.
    outcomes[(states // STATES_PER_MASK >> _places(turns)[:, None]) & 1 > 0] = -np.inf
    _number(outcomes, len(keeps))
    turns.choose_boxes(states, outcomes, hands, scratch)
    moves = [_numbers_in(hands)]
    for _ in range(turns.rules.rolls - 1):
        average_down(sets, scratch)
        _number(keeps, 0)
        choose_keeps(sets, scratch)
        moves.append(_numbers_in(hands))
    return moves


def _number(values: Floats, first: int) -> None:
    numbers = np.arange(first, first + len(values))[:, None]
    values[:] = (np.floor(values / GRAIN) + numbers / MOST_MOVES) * GRAIN


def _numbers_in(values: Floats) -> Indices:
    return (values * (MOST_MOVES / GRAIN)).astype(np.intp) & (MOST_MOVES - 1)

"""The last few turns, solved exactly for a prize that depends on the final total.

Cards that play alike from here on share a `Shape`, whatever their totals. Each turn is solved at once,
with a row for a set of dice and a column for each shape and total that the card may have by then.
"""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from tutor.coach.lattice import HAND_INDEX, KEEP_INDEX, KEEPS_BY_HAND, ROLL_ODDS, Floats, Indices
from tutor.coach.turn import TURNS_IN_MEMORY, SolvedTurn, points_by_hand
from tutor.rules.boxes import Box
from tutor.rules.card import Card
from tutor.rules.dice import FACES, HAND_SIZE, HANDS, keeps_of
from tutor.rules.position import Choice, Fill, Keep, Position
from tutor.rules.rulesets import Rules

SHAPES_IN_MEMORY = 512
"""Some ten endgames."""


@dataclass(frozen=True)
class Shape:
    """Equal for cards that differ only in what cannot change the rest of the game."""

    rules: Rules
    open_boxes: tuple[Box, ...]
    bonus_gap: int
    """0 once the bonus is won or out of reach."""
    extras_pay: bool
    card: Card = field(compare=False)
    """Any one of them."""

    @classmethod
    def of(cls, card: Card) -> "Shape":
        extras_pay = bool(card.rules.extra_bonus and card.points.get(Box.YAHTZEE))
        return cls(card.rules, card.open_boxes, card.bonus_gap if card.bonus_in_play else 0, extras_pay, card)


@dataclass(frozen=True)
class Endings:
    """The ways that a turn can end."""

    fills: list[Fill]
    results: list[tuple[Shape, int]]
    """The shape that is left, and all that the total gains."""
    of_hand: Indices
    """[fill, hand]: the place among `results`, or -1 where the hand may not go there."""


@lru_cache(maxsize=SHAPES_IN_MEMORY)
def _entries(shape: Shape) -> tuple[list[Fill], list[tuple[Box, int, int]], Indices]:
    """The fills, each box with points and an extra Yahtzee's bonus that they can write, and `of_hand`."""
    card, rules = shape.card, shape.card.rules
    fills, places = list(Position((card,), HANDS[1]).fills), dict[tuple[Box, int, int], int]()

    def place_of(box: Box, points: int, bonus: int = 0) -> int:
        return places.setdefault((box, points, bonus), len(places))

    of_hand = np.full((len(fills), len(HANDS)), -1)
    for row, fill in enumerate(fills):
        scores, which = np.unique(points_by_hand(rules, fill.box), return_inverse=True)
        of_hand[row] = np.array([place_of(fill.box, points) for points in scores.tolist()])[which]
    for face in FACES if rules.extra_stages and Box.YAHTZEE in card.points else ():
        extra = Position((card,), (face,) * HAND_SIZE)
        legal, bonus = extra.fills, extra.placements[0].bonus
        of_hand[:, HAND_INDEX[extra.dice]] = [
            place_of(fill.box, legal[fill].points, bonus) if fill in legal else -1 for fill in fills
        ]
    return fills, list(places), of_hand


@lru_cache(maxsize=SHAPES_IN_MEMORY)
def _endings(shape: Shape) -> Endings:
    fills, entries, of_hand = _entries(replace(shape, bonus_gap=0))
    total, after = shape.card.total, (shape.card.fill(*entry) for entry in entries)
    return Endings(fills, [(Shape.of(filled), filled.total - total) for filled in after], of_hand)


def chances_of(position: Position, prize: Floats) -> dict[Choice, float]:
    """The prize to expect after each legal choice, if all that follow are made for it.

    `prize[total]` is what a final total wins. Its last entry stands for every higher total too.
    """
    first = Shape.of(position.card)
    filled = _this_turn(first, position.card.total, prize.astype(float).tobytes())
    hand, legal = HAND_INDEX[tuple(sorted(position.dice))], position.fills
    rows = zip(_endings(first).fills, filled[:, hand, 0].tolist(), strict=True)
    chances: dict[Choice, float] = {fill: value for fill, value in rows if fill in legal}
    if position.rolls_left:
        keeps = ROLL_ODDS @ _hand_values(filled.max(axis=0), position.rolls_left - 1)[:, 0]
        chances |= {Keep(keep): float(keeps[KEEP_INDEX[keep]]) for keep in keeps_of(position.dice)}
    return {choice: min(1.0, chance) for choice, chance in chances.items()}


@lru_cache(maxsize=TURNS_IN_MEMORY)
def _this_turn(first: Shape, total: int, packed_prize: bytes) -> Floats:
    """`_fill_values` for the card as it stands. It holds for any dice, so a turn is solved once."""
    prize: Floats = np.frombuffer(packed_prize)
    top = len(prize) - 1
    turns = _totals_by_turn(first, min(total, top), top)
    worth = dict.fromkeys(turns[-1], prize)
    for turn in reversed(turns[1:-1]):
        worth = _worth(turn, worth, top)
    return _fill_values(first, turns[0][first], worth, top)


def _totals_by_turn(first: Shape, total: int, top: int) -> list[dict[Shape, Indices]]:
    """From now until the card is full: the totals that each shape can be reached with."""
    turns = [{first: np.array([total])}]
    for _ in first.card.open_boxes:
        reached: dict[Shape, list[Indices]] = defaultdict(list)
        for shape, totals in turns[-1].items():
            for after, gain in _endings(shape).results:
                reached[after].append(totals + gain)
        turns.append(
            {shape: np.unique(np.minimum(np.concatenate(all_), top)) for shape, all_ in reached.items()}
        )
    return turns


def _fill_values(shape: Shape, totals: Indices, later: dict[Shape, Floats], top: int) -> Floats:
    """[fill, hand, total]. A forbidden fill finds the last row, which never wins."""
    endings = _endings(shape)
    rows = [later[after][np.minimum(totals + gain, top)] for after, gain in endings.results]
    return np.array([*rows, np.full(len(totals), -1.0)])[endings.of_hand]


def _hand_values(stopping: Floats, rolls_left: int) -> Floats:
    hands = stopping
    for _ in range(rolls_left):
        keeps, hands = ROLL_ODDS @ hands, stopping.copy()
        for rows in KEEPS_BY_HAND.T:
            np.maximum(hands, keeps[rows], out=hands)
    return hands


def _worth(turn: dict[Shape, Indices], later: dict[Shape, Floats], top: int) -> dict[Shape, Floats]:
    """By total, before the turn's first roll. Totals that cannot be reached are left at zero."""
    stopping = np.hstack([_fill_values(shape, totals, later, top).max(0) for shape, totals in turn.items()])
    # Where the dice make no difference, there is nothing to solve.
    values, unsettled = stopping[0].copy(), stopping.min(axis=0) < stopping.max(axis=0)
    hands = _hand_values(np.ascontiguousarray(stopping[:, unsettled]), next(iter(turn)).rules.rolls - 1)
    values[unsettled] = ROLL_ODDS[KEEP_INDEX[()]] @ hands
    worth: dict[Shape, Floats] = {shape: np.zeros(top + 1) for shape in turn}
    start = 0
    for shape, totals in turn.items():
        worth[shape][totals], start = values[start : start + len(totals)], start + len(totals)
    return worth


def final_totals(card: Card) -> Floats:
    """[total]: the chance of ending on it, between turns, for a player who plays for the best average."""
    return np.concatenate([np.zeros(card.total), _gains(Shape.of(card))])


@lru_cache(maxsize=SHAPES_IN_MEMORY)
def _gains(shape: Shape) -> Floats:
    if not shape.card.open_boxes:
        return np.ones(1)
    turn, endings = SolvedTurn((shape.card,)), _endings(shape)
    chosen = endings.of_hand[turn.gains.round(9).argmax(axis=0), np.arange(len(HANDS))]
    odds = np.bincount(chosen, turn.final_hands([()], shape.card.rules.rolls)[0], len(endings.results))
    parts = [
        (gain, chance * _gains(after))
        for (after, gain), chance in zip(endings.results, odds, strict=True)
        if chance
    ]
    gains = np.zeros(max(gain + len(rest) for gain, rest in parts))
    for gain, rest in parts:
        gains[gain : gain + len(rest)] += rest
    return gains

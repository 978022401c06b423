"""Where best play goes after a choice: how the turn ends, and what that does to the card."""

from dataclasses import dataclass

import numpy as np

from tutor.coach.goals import Extra, Goal, goals_served
from tutor.coach.lattice import HAND_INDEX, Floats
from tutor.coach.solver import TOTALS, state_after, state_of
from tutor.coach.tables import table_for
from tutor.coach.turn import SolvedTurn
from tutor.rules.boxes import BONUS_THRESHOLD, FACE_OF, Box, par
from tutor.rules.dice import HANDS, Dice
from tutor.rules.position import Choice, Fill, Keep, Position

_EVERY_HAND = np.arange(len(HANDS))
_TIE = 1e-4
"""Differences below the table's precision."""
_MINOR_HOPE = 0.02
"""A goal with less than this share of the largest hope is not what the dice are kept for."""


@dataclass(frozen=True)
class Prospect:
    """Averages and chances over the ways that the turn can end. A box ends it in one way."""

    points: float
    """Written in the box."""
    earned: float
    """The box and any extra-Yahtzee bonus, times the column's multiplier."""
    score: float
    """That, and any upper bonus won: all that the turn adds to the total."""
    bonus_shift: float
    """The change in what the upper bonus adds to the expected total."""
    wins_bonus: float
    makes_par: float
    under_par: float
    """Both count only columns whose bonus is in play."""
    extra: float
    extra_bonus: float
    scoring: dict[Box, float]
    """The chance of writing more than zero in each open box."""
    using: dict[Box, float]
    goal: Goal | None

    @property
    def likeliest_box(self) -> Box:
        return max(self.scoring, key=self.scoring.__getitem__)

    @property
    def aim(self) -> Box:
        """Always an open box."""
        return self.goal if isinstance(self.goal, Box) else self.likeliest_box


def prospects_of(turn: SolvedTurn, position: Position, choices: list[Choice]) -> dict[Choice, Prospect]:
    hand = HAND_INDEX[tuple(sorted(position.dice))]
    fills = [choice for choice in choices if isinstance(choice, Fill)]
    keeps = [choice for choice in choices if isinstance(choice, Keep)]

    # An ending is a hand with a box: each hand with its best box, then these dice with each legal box.
    rows = np.concatenate([turn.gains.argmax(axis=0), [turn.fills.index(fill) for fill in fills]])
    hands = np.concatenate([_EVERY_HAND, [hand] * len(fills)])
    odds = np.zeros((len(choices), len(rows)))
    odds[len(keeps) :, len(HANDS) :] = np.eye(len(fills))
    if keeps:
        odds[: len(keeps), : len(HANDS)] = turn.final_hands([k.dice for k in keeps], position.rolls_left)

    boxes = list(dict.fromkeys(fill.box for fill in turn.fills))
    uses = np.eye(len(boxes))[np.array([boxes.index(fill.box) for fill in turn.fills])[rows]]
    scores = uses * (turn.points[rows, hands] > 0)[:, None]
    extra = np.isin(hands, turn.extra_hands)
    reaches = np.column_stack([scores * ~extra[:, None], extra])
    hopes = _hopes(odds[: len(keeps), : len(HANDS)], turn.stop_values) @ reaches[: len(HANDS)]
    goals = [
        _goal(position, keep.dice, dict(zip([*boxes, Extra.YAHTZEE], row, strict=True)))
        for keep, row in zip(keeps, hopes.tolist(), strict=True)
    ]

    figures = {name: (odds @ ends).tolist() for name, ends in _effects(turn, rows, hands, extra).items()}
    scoring, using = (odds @ scores).tolist(), (odds @ uses).tolist()
    in_order: list[Choice] = [*keeps, *fills]
    return {
        choice: Prospect(
            **{name: values[n] for name, values in figures.items()},
            scoring=dict(zip(boxes, scoring[n], strict=True)),
            using=dict(zip(boxes, using[n], strict=True)),
            goal=goals[n] if n < len(keeps) else None,
        )
        for n, choice in enumerate(in_order)
    }


def _effects(turn: SolvedTurn, rows: np.ndarray, hands: np.ndarray, extra: np.ndarray) -> dict[str, Floats]:
    """Each figure of a `Prospect`, for each ending."""
    rules, table = turn.sheet[0].rules, table_for(turn.sheet[0].rules)
    cards = [turn.sheet[fill.column] for fill in turn.fills]
    times, before, gap, in_play, paying, box_par = np.array(
        [
            (
                rules.multipliers[fill.column],
                state_of(card),
                card.bonus_gap,
                card.bonus_in_play and fill.box in FACE_OF,
                bool(card.points.get(Box.YAHTZEE)),
                par(fill.box) if fill.box in FACE_OF else 0,
            )
            for fill, card in zip(turn.fills, cards, strict=True)
        ]
    )[rows].T
    states = [state_after(c, f.box, p) for c, f, p in zip(cards, turn.fills, turn.points, strict=True)]
    after, points = np.array(states)[rows, hands], turn.points[rows, hands]

    def bonus_worth(state: np.ndarray) -> Floats:
        won = state - state % TOTALS + BONUS_THRESHOLD
        return np.asarray(table[state].astype(float) - table[won] + rules.upper_bonus)

    extra_bonus = times * extra * paying * rules.extra_bonus
    earned, wins = times * points + extra_bonus, in_play * (points >= gap)
    return {
        "points": points,
        "earned": earned,
        "score": earned + times * wins * rules.upper_bonus,
        "bonus_shift": times * (bonus_worth(after) - bonus_worth(before)),
        "wins_bonus": wins,
        "makes_par": in_play * (points >= box_par),
        "under_par": in_play * (points < box_par),
        "extra": extra,
        "extra_bonus": extra_bonus,
    }


def _hopes(final: Floats, values: Floats) -> Floats:
    """[keep, hand]: each result's chance, doubled in the luckier half of turns. A sure result is no hope."""
    luckiest_first = np.argsort(-values, kind="stable")
    luckier = np.empty_like(final)
    luckier[:, luckiest_first] = final[:, luckiest_first].cumsum(axis=1) - final[:, luckiest_first]
    guaranteed = np.where(final > 0, values, np.inf).min(axis=1, keepdims=True)
    # The tiny weight only decides where nothing is left to hope for.
    return np.asarray(
        (final + np.clip(0.5 - luckier, 0, final)) * (values > guaranteed + _TIE) + final * 1e-6
    )


def _goal(position: Position, keep: Dice, hopes: dict[Goal, float]) -> Goal | None:
    """The likeliest hope that the dice serve. A box that they fit already mostly catches other misses."""
    fitting = {fill.box: s.rule.fixed for fill, s in position.fills.items() if s.fits and not s.rule.face}
    weights = {goal: hope / 2 if goal in fitting else hope for goal, hope in hopes.items()}
    won = [box for box, fixed in fitting.items() if fixed]
    least = _MINOR_HOPE * max(hopes.values())
    served = [g for g in goals_served(position.rules, keep) if g not in won and hopes.get(g, 0) > least]
    return max(served, key=weights.__getitem__, default=None)

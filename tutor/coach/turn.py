"""One turn on one sheet, solved in full: the value of every hand and keep, and where best play ends."""

from functools import cached_property, lru_cache

import numpy as np

from tutor.coach.lattice import HAND_INDEX, KEEP_INDEX, KEEPS_BY_HAND, ROLL_ODDS, Floats, Indices
from tutor.coach.solver import state_after, state_of
from tutor.coach.tables import table_for
from tutor.rules.boxes import FACE_OF, Box
from tutor.rules.card import Card
from tutor.rules.dice import FACES, HAND_SIZE, HANDS, Dice, keeps_of
from tutor.rules.position import Choice, Fill, Keep, Position, Sheet
from tutor.rules.rulesets import Rules
from tutor.rules.scoring import score

_EVERY_HAND = np.arange(len(HANDS))
_TIE = 1e-4
"""Differences below the table's precision."""


def outlook(card: Card) -> float:
    """The final total to expect from a column, between turns."""
    return card.total - card.bonus + float(table_for(card.rules)[state_of(card)])


@lru_cache(maxsize=512)
def _points(rules: Rules, box: Box) -> Indices:
    return np.array([score(rules, hand, box).points for hand in HANDS])


def _is_fallback(keep: Dice, box: Box) -> bool:
    """Nobody keeps 2-3-4 for the sake of Twos, though a missed straight may often end there."""
    return box in FACE_OF and keep.count(FACE_OF[box]) < min(2, len(keep))


class Turn:
    """`gains[fill, hand]` is how far that ending moves the expected final total.

    With `foresight` below 1 the turn is played for points now, by someone who undervalues the rest of the
    game; `yahtzee_lure` is how much more than its worth a five alike seems to them.
    """

    def __init__(self, sheet: Sheet, foresight: float = 1, yahtzee_lure: float = 0) -> None:
        self.sheet, self.foresight = sheet, foresight
        self.table = table_for(sheet[0].rules)
        self.fills = list(Position(sheet, HANDS[1]).fills)
        self.points = np.array([_points(sheet[0].rules, fill.box) for fill in self.fills])
        self.gains = np.array([self._gains(*row) for row in zip(self.fills, self.points, strict=True)])
        five_alike = [HAND_INDEX[(face,) * HAND_SIZE] for face in FACES]
        if all(Box.YAHTZEE in card.points for card in sheet):
            for hand in five_alike:
                self._place_extra(hand)
        self.gains[:, five_alike] += yahtzee_lure
        self.stop_values = hands = self.gains.max(axis=0)
        self.keep_values: dict[int, Floats] = {}
        for rolls_left in range(1, sheet[0].rules.rolls):
            self.keep_values[rolls_left] = keeps = ROLL_ODDS @ hands
            hands = np.maximum(self.stop_values, keeps[KEEPS_BY_HAND].max(axis=1))

    def _gains(self, fill: Fill, points: Indices) -> Floats:
        card = self.sheet[fill.column]
        future = self.table[state_after(card, fill.box, points)].astype(float) - float(
            self.table[state_of(card)]
        )
        return np.asarray(card.rules.multipliers[fill.column] * (points + self.foresight * future))

    def _place_extra(self, hand: int) -> None:
        position = Position(self.sheet, HANDS[hand])
        for row, fill in enumerate(self.fills):
            if fill not in position.fills:
                self.gains[row, hand] = -np.inf
                continue
            added = position.fills[fill].points - self.points[row, hand]
            self.points[row, hand] += added
            bonus = position.placements[fill.column].bonus
            self.gains[row, hand] += position.rules.multipliers[fill.column] * (added + bonus)

    def choices(self, dice: Dice, rolls_left: int) -> list[tuple[Choice, float]]:
        """Every legal choice with its gain, best first. Among equals, scoring comes before rolling."""
        column = self.gains[:, HAND_INDEX[tuple(sorted(dice))]].tolist()
        gains: list[tuple[Choice, float]] = [
            (fill, gain) for fill, gain in zip(self.fills, column, strict=True) if gain > -np.inf
        ]
        if rolls_left:
            values = self.keep_values[rolls_left].tolist()
            gains += [(Keep(keep), values[KEEP_INDEX[keep]]) for keep in keeps_of(dice)]
        return sorted(gains, key=lambda pair: -round(pair[1], 9))

    @cached_property
    def _best_fill(self) -> Indices:
        return np.asarray(self.gains.argmax(axis=0))

    def _final_hands(self, keeps: list[Dice], rolls_left: int) -> Floats:
        """[keep, hand]: the chance that best play after the keep stops on the hand."""
        odds = ROLL_ODDS[[KEEP_INDEX[keep] for keep in keeps]]
        stopped = np.zeros_like(odds)
        for left in range(rolls_left - 1, 0, -1):
            options = self.keep_values[left][KEEPS_BY_HAND]
            stops = self.stop_values >= options.max(axis=1) - 1e-9
            stopped += odds * stops
            odds = (odds * ~stops) @ ROLL_ODDS[KEEPS_BY_HAND[_EVERY_HAND, options.argmax(axis=1)]]
        return stopped + odds

    def prospects(self, keeps: list[Dice], rolls_left: int) -> list[tuple[Box, float, float]]:
        """For each keep: its aim, the chance of scoring there, and the turn's average points.

        The aim is the box that best play most often fills in the luckier half of the turns, leaving
        out the result that the keep already guarantees, and boxes that only catch its misses.
        """
        final = self._final_hands(keeps, rolls_left)
        values, points = self.stop_values, self.points[self._best_fill, _EVERY_HAND]
        boxes = self.sheet[0].rules.boxes
        box_of_fill = np.array([boxes.index(fill.box) for fill in self.fills])
        ends_in = np.eye(len(boxes))[box_of_fill[self._best_fill]]
        luckiest_first = np.argsort(-values, kind="stable")
        luckier = np.empty_like(final)
        luckier[:, luckiest_first] = final[:, luckiest_first].cumsum(axis=1) - final[:, luckiest_first]
        guaranteed = np.where(final > 0, values, np.inf).min(axis=1, keepdims=True)
        hoped_for = np.clip(0.5 - luckier, 0, final) * (values > guaranteed + _TIE)
        # The tiny weights only break ties: where nothing is left to hope for, or nothing can score at all.
        weights = ((hoped_for + final * 1e-6) * ((points > 0) + 1e-18)) @ ends_in
        fallbacks = np.array([[_is_fallback(keep, box) for box in boxes] for keep in keeps])
        aims = np.where(fallbacks, weights * 1e-3, weights).argmax(axis=1)
        chances = ((final * (points > 0)) @ ends_in)[np.arange(len(keeps)), aims]
        rows = zip(aims.tolist(), chances.tolist(), (final @ points).tolist(), strict=True)
        return [(boxes[aim], chance, average) for aim, chance, average in rows]


@lru_cache(maxsize=256)
def turn_for(sheet: Sheet, foresight: float = 1, yahtzee_lure: float = 0) -> Turn:
    return Turn(sheet, foresight, yahtzee_lure)

"""One turn on one sheet, solved in full: the value of every hand and keep, and where best play ends."""

from functools import lru_cache

import numpy as np

from tutor.coach.lattice import HAND_INDEX, KEEP_INDEX, KEEPS_BY_HAND, ROLL_ODDS, Floats, Indices
from tutor.coach.solver import state_after, state_of
from tutor.coach.tables import table_for
from tutor.rules.boxes import Box
from tutor.rules.card import Card
from tutor.rules.dice import FACES, HAND_SIZE, HANDS, Dice, keeps_of
from tutor.rules.position import Choice, Fill, Keep, Position, Sheet
from tutor.rules.rulesets import Rules
from tutor.rules.scoring import score

_EVERY_HAND = np.arange(len(HANDS))
TURNS_IN_MEMORY = 64
"""One for each player in two classes. A turn takes 55 KB, or 160 KB in Triple."""


def outlook(card: Card) -> float:
    """The final total to expect from a column, between turns."""
    return card.total - card.bonus + float(table_for(card.rules)[state_of(card)])


@lru_cache(maxsize=512)
def points_by_hand(rules: Rules, box: Box) -> Indices:
    return np.array([score(rules, hand, box).points for hand in HANDS])


class SolvedTurn:
    """`gains[fill, hand]` is how far that ending moves the expected final total.

    With `foresight` below 1 the turn is played for points now, by someone who undervalues the rest of the
    game; `yahtzee_lure` is how much more than its worth a five alike seems to them.
    """

    def __init__(self, sheet: Sheet, foresight: float = 1, yahtzee_lure: float = 0) -> None:
        self.sheet, self.foresight = sheet, foresight
        table = table_for(sheet[0].rules)
        self.fills = list(Position(sheet, HANDS[1]).fills)
        self.points = np.array([points_by_hand(sheet[0].rules, fill.box) for fill in self.fills])
        self.gains = np.array([self._gains(table, *row) for row in zip(self.fills, self.points, strict=True)])
        five_alike = [HAND_INDEX[(face,) * HAND_SIZE] for face in FACES]
        extras = sheet[0].rules.extra_stages and all(Box.YAHTZEE in card.points for card in sheet)
        self.extra_hands = five_alike if extras else []
        for hand in self.extra_hands:
            self._place_extra(hand)
        self.gains[:, five_alike] += yahtzee_lure
        self.stop_values = hands = self.gains.max(axis=0)
        self.keep_values: dict[int, Floats] = {}
        self.hand_values = [hands]
        for rolls_left in range(1, sheet[0].rules.rolls):
            self.keep_values[rolls_left] = keeps = ROLL_ODDS @ hands
            hands = np.maximum(self.stop_values, keeps[KEEPS_BY_HAND].max(axis=1))
            self.hand_values.append(hands)

    def _gains(self, table: Floats, fill: Fill, points: Indices) -> Floats:
        card = self.sheet[fill.column]
        future = table[state_after(card, fill.box, points)].astype(float) - float(table[state_of(card)])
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

    def average_roll(self, kept: Dice, rolls_left: int) -> float:
        """The gain to expect from rolling the other dice, with `rolls_left` after that roll."""
        return float(ROLL_ODDS[KEEP_INDEX[kept]] @ self.hand_values[rolls_left])

    def luck(self, kept: Dice, dice: Dice, rolls_left: int) -> float:
        """How much better these dice are than the average of all that the roll could have given."""
        rolled = float(self.hand_values[rolls_left][HAND_INDEX[tuple(sorted(dice))]])
        return rolled - self.average_roll(kept, rolls_left)

    def final_hands(self, keeps: list[Dice], rolls_left: int) -> Floats:
        """[keep, hand]: the chance that best play after the keep stops on the hand."""
        odds = ROLL_ODDS[[KEEP_INDEX[keep] for keep in keeps]]
        stopped = np.zeros_like(odds)
        for left in range(rolls_left - 1, 0, -1):
            options = self.keep_values[left][KEEPS_BY_HAND]
            stops = self.stop_values >= options.max(axis=1) - 1e-9
            stopped += odds * stops
            odds = (odds * ~stops) @ ROLL_ODDS[KEEPS_BY_HAND[_EVERY_HAND, options.argmax(axis=1)]]
        return stopped + odds


@lru_cache(maxsize=TURNS_IN_MEMORY)
def solved_turn(sheet: Sheet, foresight: float = 1, yahtzee_lure: float = 0) -> SolvedTurn:
    return SolvedTurn(sheet, foresight, yahtzee_lure)

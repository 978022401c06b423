"""A turn worked out by listing every roll, with the rules engine for the scores.

It shares nothing with the coach but the expected total between turns, which `test_solver.py` checks.
"""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from typing import NamedTuple

from tutor.coach.advice import expected_total
from tutor.rules.card import Card
from tutor.rules.position import Fill, Position, Sheet

FACES = range(1, 7)
HANDS = list(combinations_with_replacement(FACES, 5))


@cache
def rolls_after(kept):
    rolls = Counter(tuple(sorted(kept + rolled)) for rolled in product(FACES, repeat=5 - len(kept)))
    return [(hand, count / rolls.total()) for hand, count in rolls.items()]


@cache
def keeps_in(hand):
    return list(dict.fromkeys(kept for size in (4, 3, 2, 1, 0) for kept in combinations(hand, size)))


@cache
def plain_points(rules, hand):
    """On an empty card, where no hand is extra."""
    scores = Position((Card(rules.plain),), hand).fills
    return {fill.box: score.points for fill, score in scores.items()}


class BonusWon(Card):
    bonus_gap, upper_total = 0, 63


class Ending(NamedTuple):
    fill: Fill
    points: int
    extra: bool
    after: Sheet
    expected: float
    score: int


class Enumerated:
    def __init__(self, sheet):
        self.sheet, self.rules = sheet, sheet[0].rules
        self._open = list(Position(sheet, (1, 2, 3, 4, 6)).fills)
        for method in ("stop", "_ending", "_plan", "_value", "_hands_after"):
            setattr(self, method, cache(getattr(self, method)))

    def endings(self, hand):
        """By fill, for every legal one."""
        if len(set(hand)) > 1:
            points = plain_points(self.rules, hand)
            return {fill: self._ending(fill.box, fill.column, points[fill.box]) for fill in self._open}
        position = Position(self.sheet, hand)
        return {
            Fill(box, column): self._ending(box, column, score.points, placement.extra, placement.bonus)
            for column, placement in enumerate(position.placements)
            for box, score in placement.scores.items()
        }

    def _ending(self, box, column, points, extra=False, bonus=0):
        card, times = self.sheet[column], self.rules.multipliers[column]
        filled = card.fill(box, points, bonus)
        after = (*self.sheet[:column], filled, *self.sheet[column + 1 :])
        score = times * (filled.total - card.total)
        return Ending(Fill(box, column), points, extra, after, expected_total(after), score)

    def stop(self, hand):
        return max(self.endings(hand).values(), key=lambda ending: ending.expected)

    def _plan(self, hand, left):
        """The value of the hand, and the dice to keep, or None to stop."""
        best = (self.stop(hand).expected, None)
        for kept in keeps_in(hand) if left else ():
            if (value := self._value(kept, left)) > best[0] + 1e-9:
                best = (value, kept)
        return best

    def best_value(self, position):
        return self._plan(tuple(sorted(position.dice)), position.rolls_left)[0]

    def _value(self, kept, left):
        return sum(chance * self._plan(hand, left - 1)[0] for hand, chance in rolls_after(kept))

    def _hands_after(self, kept, left):
        final, keeps = defaultdict(float), defaultdict(float)
        for hand, chance in rolls_after(kept):
            again = self._plan(hand, left - 1)[1]
            if again is None:
                final[hand] += chance
            else:
                keeps[again] += chance
        for again, chance in keeps.items():
            for hand, more in self._hands_after(again, left - 1).items():
                final[hand] += chance * more
        return final

    def outcomes(self, position, choice):
        """Each way that best play ends the turn, with its chance."""
        if isinstance(choice, Fill):
            return [(self.endings(tuple(sorted(position.dice)))[choice], 1.0)]
        merged = {}
        for hand, chance in self._hands_after(choice.dice, position.rolls_left).items():
            ending = self.stop(hand)
            merged[id(ending)] = (ending, chance + merged.get(id(ending), (None, 0))[1])
        return list(merged.values())


def bonus_outlook(sheet):
    """What the upper bonus adds to the expected total: the total, less that of a game without the bonus."""
    worth = 0
    for times, card in zip(sheet[0].rules.multipliers, sheet, strict=True):
        single = Card(card.rules.one_column, card.entries)
        won = BonusWon(single.rules, single.entries)
        to_come = expected_total((single,)) - single.total + single.bonus
        worth += times * (to_come - (expected_total((won,)) - won.total))
    return worth

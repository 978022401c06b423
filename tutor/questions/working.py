"""Mental strategies: picks the one that suits the numbers, and works it step by step."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations

from tutor.rules.boxes import PAR_COUNT
from tutor.rules.dice import Dice, groups, without_die


class Strategy(StrEnum):
    MAKE_TEN = "Make a ten"
    DOUBLES = "Doubles"
    NEAR_DOUBLES = "Near doubles"
    SKIP_COUNT = "Skip count"
    MULTIPLY_ADD = "Multiply, then add"
    FROM_PAR = "Count from par"
    ROUND_ADJUST = "Round, then adjust"
    COUNT_ON = "Start big and count on"
    TENS_ONES = "Tens, then ones"
    COUNT_UP = "Count up"
    SPLIT = "Split it up"


@dataclass(frozen=True)
class Line:
    """One step, such as 18 + 4 = 22."""

    left: int
    sign: str
    right: int

    @property
    def result(self) -> int:
        if self.sign == "×":
            return self.left * self.right
        return self.left + self.right if self.sign == "+" else self.left - self.right


@dataclass(frozen=True)
class Working:
    """Shown as dice in `groups` or, without those, as `stops` on a number line."""

    strategy: Strategy
    lines: tuple[Line, ...]
    groups: tuple[Dice, ...] = ()
    stops: tuple[int, ...] = ()

    @property
    def result(self) -> int:
        return self.lines[-1].result


def _adding(start: int, jumps: Iterable[int]) -> tuple[Line, ...]:
    lines = []
    for jump in filter(None, jumps):
        lines.append(Line(start, "+" if jump > 0 else "−", abs(jump)))
        start += jump
    return tuple(lines)


def _on_line(strategy: Strategy, start: int, jumps: Iterable[int]) -> Working:
    lines = _adding(start, jumps) or (Line(start, "+", 0),)
    return Working(strategy, lines, stops=(start, *(line.result for line in lines)))


def _from_group(strategy: Strategy, dice: Dice, group: Dice, opening: tuple[Line, ...]) -> Working:
    """Works out one group, then adds the other dice to it, a pair as its double."""
    for face in group:
        dice = without_die(dice, face)
    rest = sorted(((face,) * count for face, count in groups(dice)), key=sum, reverse=True)
    lines, total = list(opening), sum(group)
    for others in rest:
        if len(others) > 1:
            lines.append(Line(len(others), "×", others[0]))
        lines.append(Line(total, "+", sum(others)))
        total += sum(others)
    return Working(strategy, tuple(lines), (group, *rest))


def add_dice(dice: Dice) -> Working:
    """For two dice or more."""
    face, count = groups(dice)[0]
    high_first = sorted(dice, reverse=True)
    if count == len(dice):
        return equal_groups(face, count)
    if count >= 3:
        return _from_group(Strategy.MULTIPLY_ADD, dice, (face,) * count, (Line(count, "×", face),))
    for ten in (*combinations(high_first, 2), *combinations(high_first, 3)):
        if sum(ten) == 10 and len(ten) < len(dice):
            return _from_group(Strategy.MAKE_TEN, dice, ten, _adding(ten[0], ten[1:]))
    if count == 2:
        return _from_group(Strategy.DOUBLES, dice, (face, face), (Line(face, "+", face),))
    for low in high_first:
        if low + 1 in dice and low > 1:
            return _from_group(Strategy.NEAR_DOUBLES, dice, (low, low + 1), _adding(low, (low, 1)))
    return _from_group(Strategy.COUNT_ON, dice, (high_first[0],), ())


def equal_groups(face: int, count: int) -> Working:
    pair = (face, face)
    if count == 2:
        return Working(Strategy.DOUBLES, (Line(face, "+", face),), (pair,))
    if count == 4 and face in (3, 4, 6):
        return Working(Strategy.DOUBLES, _adding(face, (face, 2 * face)), (pair, pair))
    return _on_line(Strategy.SKIP_COUNT, 0, (face,) * count)


def from_par(face: int, count: int) -> Working:
    """What the dice score, counted from three of their face."""
    start = Line(PAR_COUNT, "×", face)
    jumps = _on_line(Strategy.FROM_PAR, start.result, [(count - PAR_COUNT) * face])
    return Working(Strategy.FROM_PAR, (start, *jumps.lines), stops=jumps.stops)


def add_two(start: int, more: int) -> Working:
    tens, ones = more - more % 10, more % 10
    if tens and ones >= 5 and start % 10 + ones > 10:
        return _on_line(Strategy.ROUND_ADJUST, start, (tens + 10, ones - 10))
    if not tens and start % 10 + ones > 10:
        to_ten = -start % 10
        return _on_line(Strategy.MAKE_TEN, start, (to_ten, ones - to_ten))
    return _on_line(Strategy.TENS_ONES if tens else Strategy.COUNT_ON, start, (tens, ones))


def add_numbers(numbers: Sequence[int]) -> Working:
    """Pairs that make whole tens go first."""
    left = sorted(filter(None, numbers), reverse=True)
    if len(left) <= 2:
        return add_two(*[*left, 0, 0][:2])
    pairs = []
    while pair := next((p for p in combinations(left, 2) if p[0] % 10 and sum(p) % 10 == 0), None):
        pairs.append(Line(pair[0], "+", pair[1]))
        left.remove(pair[0])
        left.remove(pair[1])
    first, *others = [line.result for line in pairs] + sorted(left, key=lambda number: number % 10 > 0)
    return Working(Strategy.MAKE_TEN if pairs else Strategy.COUNT_ON, (*pairs, *_adding(first, others)))


def count_up(low: int, high: int) -> Working:
    """The difference, as jumps to the next ten, over whole tens, and on to the end."""
    to_ten = min(-low % 10, high - low)
    rest = high - low - to_ten
    jumps = [jump for jump in (to_ten, rest - rest % 10, rest % 10) if jump]
    path = _on_line(Strategy.COUNT_UP, low, jumps)
    total = _adding(jumps[0], jumps[1:]) if len(jumps) > 1 else (Line(high, "−", low),)
    return Working(Strategy.COUNT_UP, (*path.lines, *total), stops=path.stops)


def multiply(number: int, times: int) -> Working:
    parts = (number - number % 100, number % 100 - number % 10, number % 10)
    lines = tuple(Line(times, "×", part) for part in parts if part) or (Line(times, "×", 0),)
    return Working(Strategy.SPLIT, (*lines, *_adding(lines[0].result, (line.result for line in lines[1:]))))

"""Mental strategies: picks the one that suits the numbers, and works it step by step."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from itertools import combinations

from tutor.language import Text, listed, say, say_count
from tutor.questions.arrays import Array
from tutor.rules.boxes import PAR_COUNT
from tutor.rules.dice import Dice, groups, without_die
from tutor.rules.words import group_words


class Strategy(Enum):
    """Each value is the name that a class would give it."""

    MAKE_TEN = say("Make a ten")
    DOUBLES = say("Doubles")
    NEAR_DOUBLES = say("Near doubles")
    SKIP_COUNT = say("Skip count")
    MULTIPLY_ADD = say("Multiply, then add")
    FROM_PAR = say("Count from par")
    ROUND_ADJUST = say("Round, then adjust")
    COUNT_ON = say("Start big and count on")
    COUNT_TENS = say("Count on in tens")
    TENS_ONES = say("Tens, then ones")
    TENS_FIRST = say("Whole tens first")
    BIGGEST_FIRST = say("Biggest first")
    COUNT_UP = say("Count up")
    SPLIT = say("Split it up")
    MULTIPLY_TENS = say("Multiply the tens")
    ONE_ROW = say("Just one row")
    DOUBLE_AND_ONE = say("Double and one more")
    DOUBLE_AGAIN = say("Double, double again")
    HALF_OF_TEN = say("Half of ten")
    FIVE_AND_ONE = say("Five and one more")
    TEN_LESS_ONE = say("Ten less one")
    TIMES_FACT = say("Think of the times fact")
    HALVE = say("Halve it")
    HALVE_AGAIN = say("Halve, halve again")
    FROM_FIVE = say("Start from five")


@dataclass(frozen=True)
class Line:
    """One step, such as 18 + 4 = 22."""

    left: int
    sign: str
    right: int
    sought: bool = False
    """The left number is the answer to the question, as in ? × 6 = 24."""

    @property
    def result(self) -> int:
        if self.sign == "×":
            return self.left * self.right
        if self.sign == "÷":
            return self.left // self.right
        return self.left + self.right if self.sign == "+" else self.left - self.right


@dataclass(frozen=True)
class Working:
    """Shown as dice in `groups`, as an `array`, or as `stops` on a number line."""

    strategy: Strategy
    tip: Text
    """How to begin, for these very numbers. It never holds the result."""
    lines: tuple[Line, ...]
    groups: tuple[Dice, ...] = ()
    stops: tuple[int, ...] = ()
    array: Array | None = None
    turned: tuple[int, ...] = ()
    """The two factors as they were asked, if the steps take them the other way round."""

    @property
    def result(self) -> int:
        return self.lines[-1].result

    def steps(self, hide: bool = False) -> list[tuple[str, str]]:
        """Both sides of each line. A hint hides the answer, for the learner to find."""
        return [
            (
                f"{'?' if hide and line.sought else line.left} {line.sign} {line.right}",
                "?" if hide and number == len(self.lines) else str(line.result),
            )
            for number, line in enumerate(self.lines, 1)
        ]

    @property
    def finds_gap(self) -> bool:
        """The result is the length of the jumps, and not where they end."""
        return self.strategy is Strategy.COUNT_UP

    @property
    def ends_on_result(self) -> bool:
        """The last stop on its number line is the result."""
        return not self.finds_gap and self.stops[-1:] == (self.result,)


def _adding(start: int, jumps: Iterable[int]) -> tuple[Line, ...]:
    lines = []
    for jump in filter(None, jumps):
        lines.append(Line(start, "+" if jump > 0 else "−", abs(jump)))
        start += jump
    return tuple(lines)


def _on_line(strategy: Strategy, tip: Text, start: int, jumps: Iterable[int]) -> Working:
    lines = _adding(start, jumps) or (Line(start, "+", 0),)
    return Working(strategy, tip, lines, stops=(start, *(line.result for line in lines)))


def _from_group(strategy: Strategy, tip: Text, dice: Dice, group: Dice, opening: tuple[Line, ...]) -> Working:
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
    return Working(strategy, tip, tuple(lines), (group, *rest))


def add_dice(dice: Dice) -> Working:
    """For two dice or more."""
    face, count = groups(dice)[0]
    high_first = sorted(dice, reverse=True)
    if count == len(dice):
        return equal_groups(face, count)
    alike_first = say("Start with the {dice}. Then add the rest.", dice=group_words(face, count))
    if count >= 3:
        return _from_group(
            Strategy.MULTIPLY_ADD, alike_first, dice, (face,) * count, (Line(count, "×", face),)
        )
    for ten in (*combinations(high_first, 2), *combinations(high_first, 3)):
        if sum(ten) == 10 and len(ten) < len(dice):
            tip = (
                say("Find two dice that make ten. Then add the rest.")
                if len(ten) == 2
                else say("Find three dice that make ten. Then add the rest.")
            )
            return _from_group(Strategy.MAKE_TEN, tip, dice, ten, _adding(ten[0], ten[1:]))
    if count == 2:
        return _from_group(Strategy.DOUBLES, alike_first, dice, (face, face), (Line(face, "+", face),))
    for low in high_first:
        if low + 1 in dice and low > 1:
            tip = say(
                "The {low} and the {high} are nearly a double. Double the {low}, and add one more.",
                low=low,
                high=low + 1,
            )
            return _from_group(Strategy.NEAR_DOUBLES, tip, dice, (low, low + 1), _adding(low, (low, 1)))
    tip = say("Start with the {face}, and count on.", face=high_first[0])
    return _from_group(Strategy.COUNT_ON, tip, dice, (high_first[0],), ())


def _skip_count(step: int, count: int) -> Working:
    return _on_line(Strategy.SKIP_COUNT, say("Count in {step}s.", step=step), 0, (step,) * count)


def equal_groups(face: int, count: int) -> Working:
    """For two dice or more."""
    pair = (face, face)
    if count == 2:
        return Working(
            Strategy.DOUBLES, say("Double the {face}.", face=face), (Line(face, "+", face),), (pair,)
        )
    if count == 4 and face in (3, 4, 6):
        tip = say("Double the {face}, then double again.", face=face)
        return Working(Strategy.DOUBLES, tip, _adding(face, (face, 2 * face)), (pair, pair))
    return _skip_count(face, count)


def from_par(face: int, count: int) -> Working:
    """What the dice score, counted from three of their face."""
    start = Line(PAR_COUNT, "×", face)
    jump = _adding(start.result, [(count - PAR_COUNT) * face])
    tip = say("Start from par, which is {dice}.", dice=group_words(face, PAR_COUNT))
    return Working(Strategy.FROM_PAR, tip, (start, *jump), stops=(start.result, face * count) if jump else ())


def add_two(start: int, more: int) -> Working:
    tens, ones = more - more % 10, more % 10
    passes_a_ten = start % 10 + ones > 10
    if tens and ones >= 5 and passes_a_ten:
        tip = say(
            "Round {number} up to {rounded}. Add that, then take the extra away.",
            number=more,
            rounded=tens + 10,
        )
        return _on_line(Strategy.ROUND_ADJUST, tip, start, (tens + 10, ones - 10))
    if tens and ones:
        tip = say("Start at {start}. Add the tens of {number}, then its ones.", start=start, number=more)
        return _on_line(Strategy.TENS_ONES, tip, start, (tens, ones))
    if tens:
        return _on_line(
            Strategy.COUNT_TENS, say("Start at {start}, and count on in tens.", start=start), start, (tens,)
        )
    if passes_a_ten:
        to_ten = -start % 10
        tip = say(
            "Split the {number}. Use part of it to get from {start} to the next whole ten.",
            number=more,
            start=start,
        )
        return _on_line(Strategy.MAKE_TEN, tip, start, (to_ten, ones - to_ten))
    return _on_line(Strategy.COUNT_ON, say("Start at {start}, and count on.", start=start), start, (ones,))


def add_numbers(numbers: Sequence[int]) -> Working:
    """Pairs that make whole tens go first, and so do whole tens if there are several."""
    left = sorted(filter(None, numbers), reverse=True)
    if len(left) <= 2:
        return add_two(*[*left, 0, 0][:2])
    pairs = []
    while pair := next((p for p in combinations(left, 2) if p[0] % 10 and sum(p) % 10 == 0), None):
        pairs.append(Line(pair[0], "+", pair[1]))
        left.remove(pair[0])
        left.remove(pair[1])
    tens_first = sorted(left, key=lambda number: number % 10 > 0)
    if pairs:
        strategy, tip = Strategy.MAKE_TEN, say("Look for two numbers that make a whole ten together.")
        first, *others = [line.result for line in pairs] + tens_first
    elif tens_first[1] % 10 == 0:
        strategy, tip = Strategy.TENS_FIRST, say("Start with the numbers that end in a zero.")
        first, *others = tens_first
    else:
        strategy, tip = (
            Strategy.BIGGEST_FIRST,
            say("Start with the biggest number, and add the others in turn."),
        )
        first, *others = left
    return Working(strategy, tip, (*pairs, *_adding(first, others)))


def count_up(low: int, high: int) -> Working:
    """The difference, as jumps to the next ten, over whole tens, and on to the end."""
    to_ten = min(-low % 10, high - low) if (high - low) % 10 else 0
    rest = high - low - to_ten
    jumps = [jump for jump in (to_ten, rest - rest % 10, rest % 10) if jump]
    if to_ten and rest:
        tip = say("Count up from {low} to {high}. Stop at the next whole ten on the way.", low=low, high=high)
    elif rest >= 10:
        tip = say("Count up from {low} to {high}. Start with jumps of ten.", low=low, high=high)
    else:
        tip = say("Count up from {low} to {high} in ones.", low=low, high=high)
    path = _on_line(Strategy.COUNT_UP, tip, low, jumps)
    lines = (*path.lines, *_adding(jumps[0], jumps[1:])) if len(jumps) > 1 else (Line(high, "−", low),)
    return replace(path, lines=lines)


def multiply(number: int, times: int) -> Working:
    if number < 10:
        return _skip_count(number, times)
    parts = [part for part in (number - number % 100, number % 100 - number % 10, number % 10) if part]
    if len(parts) == 1:
        tens = Line(times, "×", number // 10)
        tip = say_count(
            "Think of {number} as {count} ten.",
            "Think of {number} as {count} tens.",
            tens.right,
            number=number,
        )
        return Working(Strategy.MULTIPLY_TENS, tip, (tens, Line(tens.result, "×", 10)))
    first, *others = lines = tuple(Line(times, "×", part) for part in parts)
    tip = say("Split {number} into {parts}, and multiply each part.", number=number, parts=listed(parts))
    return Working(Strategy.SPLIT, tip, (*lines, *_adding(first.result, (line.result for line in others))))

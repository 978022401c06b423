"""Two or three truly different ways to see one sum of dice, or one product, for a class to compare."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from itertools import chain, combinations, islice
from math import prod

from tutor.language import Text, say
from tutor.questions.question import Form, Question
from tutor.questions.working import Strategy
from tutor.rules.dice import Dice, groups

MOST_WAYS = 3


class Idea(Enum):
    """Each value is the name that a class would give it."""

    MAKE_TEN = Strategy.MAKE_TEN.value
    MAKE_TENS = say("Make tens")
    DOUBLES = Strategy.DOUBLES.value
    NEAR_DOUBLES = Strategy.NEAR_DOUBLES.value
    MULTIPLY = say("Multiply")
    MULTIPLY_ADD = Strategy.MULTIPLY_ADD.value
    EQUAL_GROUPS = say("Make equal groups")
    THINK_IN_TWOS = say("Think in twos")
    THINK_IN_THREES = say("Think in threes")
    THINK_IN_FOURS = say("Think in fours")
    THINK_IN_FIVES = say("Think in fives")
    THINK_IN_SIXES = say("Think in sixes")
    SMALL_ONES = say("Gather the small ones")
    MIDDLE = say("Middle of the run")
    MOVE_A_DOT = say("Move a dot")
    MOVE_TWO_DOTS = say("Move two dots")
    DOT_FOR_TEN = say("Move a dot for ten")
    COUNT_ON = Strategy.COUNT_ON.value
    BIGGEST_FIRST = Strategy.BIGGEST_FIRST.value
    SKIP_COUNT = Strategy.SKIP_COUNT.value
    COUNT_ONES = say("Count in ones")
    SPLIT_AT_FIVE = say("Split at five")
    DOUBLE_HALF = say("Double a half")
    DOUBLE_AGAIN = Strategy.DOUBLE_AGAIN.value
    DOUBLE_AND_ONE = Strategy.DOUBLE_AND_ONE.value
    TEN_LESS_ONE = Strategy.TEN_LESS_ONE.value
    TEN_LESS_TWO = say("Ten less two")
    SPLIT = Strategy.SPLIT.value
    FROM_SQUARE = say("Start from a square")


THINK_IN = {
    5: Idea.THINK_IN_FIVES,
    6: Idea.THINK_IN_SIXES,
    4: Idea.THINK_IN_FOURS,
    3: Idea.THINK_IN_THREES,
    2: Idea.THINK_IN_TWOS,
}

Term = tuple[int, ...]
"""Numbers to multiply, or one by itself. The first is negative in a term that is taken away."""


@dataclass(frozen=True)
class Die:
    place: int
    face: int
    seen_as: int
    """More or less than its face, where the way adds dots to it or takes some off."""


@dataclass(frozen=True)
class CutArray:
    """Dots in rows, cut into strips of whole rows or whole columns. A negative strip is taken away."""

    rows: int
    columns: int
    strips: tuple[int, ...]
    cuts_rows: bool = True


@dataclass(frozen=True)
class Way:
    """Shown as dice in `groups`, or as an `array`."""

    idea: Idea
    terms: tuple[Term, ...]
    groups: tuple[tuple[Die, ...], ...] = ()
    array: CutArray | None = None

    @property
    def name(self) -> Text:
        name: Text = self.idea.value
        return name

    @property
    def expression(self) -> str:
        signed = (
            f"{'−' if term[0] < 0 else '+'} {' × '.join(str(abs(n)) for n in term)}" for term in self.terms
        )
        return " ".join(signed).removeprefix("+ ")

    def repeats(self, other: "Way") -> bool:
        """The same idea, the same amounts in another order, or the same picture under another name."""
        return (
            self.idea is other.idea
            or sorted(map(prod, self.terms)) == sorted(map(prod, other.terms))
            or self._picture() == other._picture()
        )

    def _picture(self) -> object:
        if self.array:
            return self.array.cuts_rows or self.array.rows == self.array.columns, sorted(self.array.strips)
        return sorted(sorted((die.face, die.seen_as) for die in group) for group in self.groups)


def _different(ways: Iterable[Way]) -> list[Way]:
    kept: list[Way] = []
    for way in ways:
        if len(kept) < MOST_WAYS and not any(map(way.repeats, kept)):
            kept.append(way)
    return kept


def _without(dice: Dice, taken: Iterable[int]) -> Dice:
    left = list(dice)
    for face in taken:
        left.remove(face)
    return tuple(left)


def _subsets(dice: Dice, sizes: Iterable[int]) -> list[Dice]:
    high_first = sorted(dice, reverse=True)
    return list(dict.fromkeys(part for size in sizes for part in combinations(high_first, size)))


def _way(dice: Dice, idea: Idea, parts: Sequence[Dice], terms: Sequence[Term] = (), seen: Dice = ()) -> Way:
    """The parts, then each die left over. `seen` is what each die of the parts counts as, in order."""
    used = tuple(chain(*parts))
    rest = [(face,) for face in sorted(_without(dice, used), reverse=True)]
    values, free = iter((*(seen or used), *chain(*rest))), dict(enumerate(dice))

    def take(face: int) -> Die:
        place = next(place for place in free if free[place] == face)
        return Die(place, free.pop(place), next(values))

    laid = tuple(tuple(map(take, part)) for part in (*parts, *rest))
    sums = [(sum(die.seen_as for die in group),) for group in laid]
    return Way(idea, (*(terms or sums[: len(parts)]), *sums[len(parts) :]), laid)


def _parts_making(amount: int, dice: Dice) -> list[Dice]:
    """As many as there can be, from as few dice as there can be."""
    choices = (
        [part, *_parts_making(amount, _without(dice, part))]
        for part in _subsets(dice, (1, 2, 3))
        if sum(part) == amount
    )
    return max(choices, key=len, default=[])


def _alike(dice: Dice) -> Iterator[Way]:
    (face, count), *others = groups(dice)
    if count > 2 and face > 1:
        sets = [(face, count), *((other, 2) for other, times in others if times == 2 and other > 1)]
        idea = Idea.MULTIPLY_ADD if others else Idea.MULTIPLY
        yield _way(dice, idea, [(f,) * n for f, n in sets], [(n, f) for f, n in sets])


def _tens(dice: Dice) -> Iterator[Way]:
    if sum(dice) > 10 and (tens := _parts_making(10, dice)):
        yield _way(dice, Idea.MAKE_TENS if len(tens) > 1 else Idea.MAKE_TEN, tens)
    elif sorted(dice) == [4, 6]:
        yield _way(dice, Idea.MAKE_TEN, [(6, 4)], [(6,), (4,)])


def _doubles(dice: Dice) -> Iterator[Way]:
    pairs = [(face, face) for face in sorted(set(dice), reverse=True) for _ in range(dice.count(face) // 2)]
    if pairs and len(dice) == 2:
        yield _way(dice, Idea.DOUBLES, pairs, [(face,) for face in dice])
    elif pairs and (pairs[0] != (1, 1) or len(pairs) > 1 or len(dice) == 3):
        yield _way(dice, Idea.DOUBLES, pairs)


def _equal_groups(dice: Dice) -> Iterator[Way]:
    """Such as 6 + 1 and 5 + 2. Tens have their own name, and dice that are all alike need no making."""
    found = [
        (amount, parts)
        for amount in (5, 6, 4, 7, 8, 9, 3, 11, 12)
        if len(parts := _parts_making(amount, dice)) > 1
        and len(set(chain(*parts))) > 1
        and len(dice) - sum(map(len, parts)) < 2
    ]
    for amount, parts in sorted(found, key=lambda made: (-len(made[1]), -sum(map(len, made[1])))):
        yield _way(dice, Idea.EQUAL_GROUPS, parts, [(len(parts), amount)])


def _near_doubles(dice: Dice) -> Iterator[Way]:
    """With three dice left over, the sum would be longer than counting on."""
    for low in (5, 4, 3, 2):
        if len(dice) < 5 and dice.count(low) == dice.count(low + 1) == 1:
            yield _way(dice, Idea.NEAR_DOUBLES, [(low, low + 1)], [(2, low), (1,)], (low, low))


def _small_ones(dice: Dice) -> Iterator[Way]:
    small = tuple(sorted((face for face in dice if face < 3), reverse=True))
    if 1 < len(small) < len(dice) and 2 < sum(small) <= 6 and 1 in small:
        big = [(face,) for face in sorted(_without(dice, small), reverse=True)]
        yield _way(dice, Idea.SMALL_ONES, [*big, small])


def _think_in(dice: Dice) -> Iterator[Way]:
    """As if all showed one face, and then put right. Fives are easy enough to be worth a longer reach."""
    for face, idea in THINK_IN.items():
        gaps, extra = [abs(die - face) for die in dice], sum(dice) - face * len(dice)
        close = max(gaps) == 1 and 2 * gaps.count(0) >= len(dice)
        near_five = face == 5 and (max(gaps) == 1 or (max(gaps) == 2 and sum(gaps) < len(dice)))
        if extra and (close or near_five) and sum(dice) > 8:
            yield _way(dice, idea, [dice], [(len(dice), face), (extra,)], (face,) * len(dice))


def _levelled(dice: Dice) -> Iterator[Way]:
    """Dots move from the high dice to the low, until all are alike."""
    for part in _subsets(dice, range(len(dice), min(len(dice) - 1, 2), -1)):
        level, uneven = divmod(sum(part), len(part))
        moved = sum(face - level for face in part if face > level)
        is_run = part == tuple(range(part[0], part[-1] - 1, -1))
        if not uneven and moved and (is_run or moved == 1 or (moved == 2 and len(part) == len(dice) > 2)):
            idea = Idea.MIDDLE if is_run else Idea.MOVE_A_DOT if moved == 1 else Idea.MOVE_TWO_DOTS
            yield _way(dice, idea, [part[::-1]], [(len(part), level)], (level,) * len(part))


def _dot_for_ten(dice: Dice) -> Iterator[Way]:
    """A pair that makes 9 takes a dot from a third die, and one that makes 11 gives it one."""
    if _parts_making(10, dice):
        return
    for high, low in _subsets(dice, (2,)):
        for third in sorted(set(_without(dice, (high, low)))):
            if high + low == 9 and third > 1:
                yield _way(dice, Idea.DOT_FOR_TEN, [(high, low), (third,)], seen=(high, low + 1, third - 1))
            elif high + low == 11 and third < 6:
                yield _way(dice, Idea.DOT_FOR_TEN, [(high, low), (third,)], seen=(5, 5, third + 1))


def _one_by_one(dice: Dice) -> Way:
    first, *others = high_first = sorted(dice, reverse=True)
    if first == others[-1]:
        idea = Idea.SKIP_COUNT if first > 1 else Idea.COUNT_ONES
    else:
        idea = Idea.COUNT_ON if others[0] < min(first, 4) else Idea.BIGGEST_FIRST
    return _way(dice, idea, [(face,) for face in high_first])


@lru_cache(maxsize=1024)
def dice_ways(dice: Dice) -> tuple[Way, ...]:
    """The most natural first. Where it can, one of them moves dots about, as few children think of that."""
    if len(dice) < 2:
        return ()
    finders = (_alike, _tens, _doubles, _equal_groups, _small_ones, _near_doubles)
    regrouped = [way for find in finders for way in find(dice)]
    reshaped = [*_think_in(dice), *islice(_levelled(dice), 1), *_dot_for_ten(dice)]
    # One that leaves nothing to add or put right is the neatest.
    reshaped.sort(key=lambda way: len(way.terms) > 1)
    plain = _one_by_one(dice)
    counts_on = plain.idea is Idea.COUNT_ON and sum(dice) - max(dice) <= 3
    natural = [plain, *regrouped] if counts_on or not regrouped else regrouped
    neat = [way for way in reshaped if len(way.terms) < 4]
    chosen = _different([natural[0], *neat[:1], *natural[1:], *reshaped, plain])
    return tuple(sorted(chosen, key=[*natural, *reshaped, plain].index))


def _cuts(rows: int, columns: int, cuts_rows: bool) -> Iterator[tuple[int, Way]]:
    """The ways that cut one side of the array, each after its rank: the lower, the more natural."""
    count, size = (rows, columns) if cuts_rows else (columns, rows)

    def times(strip: int) -> Term:
        first, *others = (size,) if abs(strip) == 1 else (abs(strip), size)[:: 1 if cuts_rows else -1]
        return (first if strip > 0 else -first, *others)

    def way(idea: Idea, *strips: int, terms: Sequence[Term] = ()) -> Way:
        return Way(idea, tuple(terms or map(times, strips)), array=CutArray(rows, columns, strips, cuts_rows))

    if count == 2:
        yield 0, way(Idea.DOUBLES, 1, 1)
    if 2 < count <= 5:
        yield 1 if size in (2, 5, 10) else 8, way(Idea.SKIP_COUNT, *(1,) * count)
    if size == 5 and count > 3:
        tens, odd = divmod(count, 2)
        yield 2, way(Idea.MAKE_TENS, *(2,) * tens, *(1,) * odd, terms=[(tens, 10), *[(5,)] * odd])
    if count == 9:
        yield 2, way(Idea.TEN_LESS_ONE, 10, -1)
    if count == 8 and size < 9:
        yield 7, way(Idea.TEN_LESS_TWO, 10, -2)
    if count == size == 7:
        yield 9, way(Idea.SPLIT, 4, 3)
    if count == 3:
        yield 3, way(Idea.DOUBLE_AND_ONE, 2, 1)
    if 5 < count < 10:
        yield 4, way(Idea.SPLIT_AT_FIVE, 5, count - 5)
    if count > 2 and count % 2 == 0:
        half = count // 2
        rank, idea = (3, Idea.DOUBLE_AGAIN) if count == 4 else (5, Idea.DOUBLE_HALF)
        yield rank, way(idea, half, half, terms=[(*times(half), 2)])
    if size > 2 and count - size in (1, 2):
        yield 6, way(Idea.FROM_SQUARE, size, count - size)


def product_ways(rows: int, columns: int) -> tuple[Way, ...]:
    """For an array of up to ten by ten. A single row leaves nothing to work out.

    These differ as much as they can. `products.ways_to_multiply` finds the easiest, with its steps and a tip.
    """
    if min(rows, columns) < 2:
        return ()
    ranked = sorted([*_cuts(rows, columns, True), *_cuts(rows, columns, False)], key=lambda cut: cut[0])
    return tuple(_different(way for _, way in ranked))


def ways_for(question: Question) -> list[Way]:
    """Nothing, unless the answer is a sum of dice on the table or a product."""
    if question.form is not Form.NUMBER:
        return []
    answer, solution, dice = int(question.answer), question.solution, question.scene.dice
    counted = tuple(dice[place] for place in solution.lit) or dice
    if solution.working and len(counted) > 1 and sum(counted) == answer:
        return list(dice_ways(counted))
    factors = [int(number) for number in question.fact.split("x") if number.isdecimal()]
    return list(product_ways(*factors)) if len(factors) == 2 and prod(factors) == answer else []

"""Multiplication facts up to 10 × 10: the ways to work one out, its slips, and the skill `times`."""

from dataclasses import replace

from tutor.language import Text, say
from tutor.questions.arrays import Array, Figure, Look
from tutor.questions.facts import TIMES_FACTS, times
from tutor.questions.forms import number_question
from tutor.questions.question import Draw, Hint, Question, Scene, write_fact
from tutor.questions.slips import Slip, WrongAnswer
from tutor.questions.working import Line, Strategy, Working

_TABLES = {1: {2, 5, 10}, 2: {3, 4}}
"""By level. Those above ask every fact."""
_LOOKS = {1: Look.COVERED, 2: Look.COVERED, 3: Look.TEN_SIDED}
_EFFORT = {1: 0, 10: 1, 2: 2, 5: 3, 3: 4, 4: 4, 9: 4, 6: 5, 7: 6, 8: 6}
"""Of working out this many rows."""


def _in_two_parts(strategy: Strategy, tip: Text, size: int, first: int, then: int) -> Working:
    """Some rows, then more or fewer."""
    start, other = Line(first, "×", size), Line(abs(then), "×", size)
    last = Line(start.result, "+" if then > 0 else "−", other.result)
    lines = (start, last) if abs(then) == 1 else (start, other, last)
    return Working(strategy, tip, lines, array=Array(first + then, size, (first, then)))


def _by_rows(rows: int, size: int) -> Working:
    double, whole = Line(size, "+", size), (Line(rows, "×", size),)
    match rows:
        case 1:
            return Working(Strategy.ONE_ROW, say("There is just one row."), whole, array=Array(1, size))
        case 2:
            tip = say("Double the {face}.", face=size)
            return Working(Strategy.DOUBLES, tip, (double,), array=Array(2, size, (1, 1)))
        case 3:
            tip = say("Double the {number}. Then add one more {number}.", number=size)
            return _in_two_parts(Strategy.DOUBLE_AND_ONE, tip, size, 2, 1)
        case 4:
            tip = say("Double the {face}, then double again.", face=size)
            lines = (double, Line(double.result, "+", double.result))
            return Working(Strategy.DOUBLE_AGAIN, tip, lines, array=Array(4, size, (2, 2)))
        case 5:
            tip = say("Work out ten {number}s. Then take half.", number=size)
            lines = (Line(10, "×", size), Line(10 * size, "÷", 2))
            return Working(Strategy.HALF_OF_TEN, tip, lines, array=Array(5, size, (10, -5)))
        case 6:
            tip = say("Work out five {number}s. Then add one more {number}.", number=size)
            return _in_two_parts(Strategy.FIVE_AND_ONE, tip, size, 5, 1)
        case 9:
            tip = say("Work out ten {number}s. Then take one {number} away.", number=size)
            return _in_two_parts(Strategy.TEN_LESS_ONE, tip, size, 10, -1)
    tip = say("Split the {rows} rows into 5 rows and {rest} rows.", rows=rows, rest=rows - 5)
    return _in_two_parts(Strategy.SPLIT, tip, size, 5, rows - 5)


def _counting(rows: int, size: int) -> Working:
    tip = say("Count in {step}s. Make {jumps} jumps.", step=size, jumps=rows)
    strategy = Strategy.COUNT_TENS if size == 10 else Strategy.SKIP_COUNT
    return Working(strategy, tip, (Line(rows, "×", size),), stops=tuple(range(0, rows * size + 1, size)))


def _ways_as_it_stands(rows: int, size: int) -> list[tuple[float, Working]]:
    """Each with its effort. Ten rows are best turned round, and so are rows of one."""
    ways: list[tuple[float, Working]] = []
    if rows == 1 or (rows < 10 and size > 1):
        # Half of 70 is harder than counting in 5s.
        ways.append((_EFFORT[rows] + (rows == 5 and size % 2) * 0.7, _by_rows(rows, size)))
    if rows > 1 and size in (2, 5, 10):
        ways.append((_EFFORT[size] + (size == 2) * 0.2, _counting(rows, size)))
    return ways


def ways_to_multiply(rows: int, size: int) -> list[Working]:
    """The easiest first, and no strategy twice. A fact is turned round only if that makes it easier."""
    turned = [
        (effort + 0.1, replace(way, turned=(rows, size))) for effort, way in _ways_as_it_stands(size, rows)
    ]
    best: dict[Strategy, Working] = {}
    for _, way in sorted((*_ways_as_it_stands(rows, size), *turned), key=lambda pair: pair[0]):
        best.setdefault(way.strategy, way)
    return list(best.values())


def product_slips(rows: int, size: int) -> list[WrongAnswer]:
    total = rows * size
    added = say(
        "It looks as if you added. {product} means {rows} lots of {size}.",
        product=times(rows, size),
        rows=rows,
        size=size,
    )
    slips = [
        WrongAnswer(
            rows + size, Slip.ADDED_NOT_MULTIPLIED, added if rows > 1 else say("It looks as if you added.")
        ),
        WrongAnswer(total + size, Slip.ROW_TOO_MANY, say("That is one {face} too many.", face=size)),
        WrongAnswer(total - size, Slip.ROW_TOO_FEW, say("That is one {face} too few.", face=size)),
    ]
    # In a square, the fact next door is a row too many or too few.
    for other in (size - 1, size + 1) if rows != size else ():
        sentence = say("That is {sum}, the fact next door.", sum=times(rows, other))
        slips.append(WrongAnswer(rows * other, Slip.NEXT_FACT, sentence))
    return [slip for slip in slips if slip.number]


def _prompt(rows: int, size: int, look: Look | None) -> Text:
    if look is Look.COVERED and rows > 1:
        return say("{rows} rows of {size}. How many dots in all?", rows=rows, size=size)
    if look is Look.TEN_SIDED:
        return say("Multiply the dice: {sum}.", sum=times(rows, size))
    return say("What is {sum}?", sum=times(rows, size))


def product_question(rows: int, size: int, look: Look | None = None) -> Question:
    working = ways_to_multiply(rows, size)[0]
    turn = say(
        "Turn it round: {sum} is the same as {turned}.", sum=times(rows, size), turned=times(size, rows)
    )
    question = number_question(
        _prompt(rows, size, look),
        rows * size,
        say("Remember that {sum}.", sum=times(rows, size, answered=True)),
        Scene(figure=Figure(look, rows, size) if look else None),
        (Hint(turn),) if working.turned else (),
        working,
        (product_slips(rows, size),),
    )
    return replace(question, fact=write_fact(rows, size), operands=(rows, size), trivial=1 in (rows, size))


def facts_at(level: int) -> list[str]:
    tables = _TABLES.get(level)
    return [fact for fact, factors in TIMES_FACTS.items() if not tables or tables.intersection(factors)]


def _is_telling(level: int, rows: int, size: int) -> bool:
    """It is in no table of a lower level."""
    easier = {1}.union(*(tables for under, tables in _TABLES.items() if under < level))
    return not easier.intersection((rows, size))


def draw_times(draw: Draw) -> Question:
    """Easy tables on an array, the threes and fours, then every fact on ten-sided dice and as numbers."""
    facts = [TIMES_FACTS[fact] for fact in facts_at(draw.level)]
    weights = [1 if 1 in fact else 12 if _is_telling(draw.level, *fact) else 3 for fact in facts]
    rows, size = TIMES_FACTS.get(draw.focus) or draw.rng.choices(facts, weights)[0]
    question = product_question(rows, size, _LOOKS.get(draw.level))
    return replace(question, trivial=not _is_telling(draw.level, rows, size))

"""Division facts up to 100 ÷ 10: the ways to work one out, its slips, and the skill `divide`."""

from dataclasses import replace

from tutor.language import Text, say, say_count, sentences
from tutor.questions.arrays import Array, Figure, Look
from tutor.questions.facts import DIVISION_FACTS, shared, times, write_division
from tutor.questions.forms import number_question
from tutor.questions.question import Draw, Hint, Question, Scene
from tutor.questions.slips import Slip, WrongAnswer
from tutor.questions.working import Line, Strategy, Working
from tutor.rules.boxes import upper_box
from tutor.rules.dice import FACES, HAND_SIZE
from tutor.rules.rulesets import DEFAULT_RULES, Rules
from tutor.rules.words import box_name, faces_name, group_words

_LOOKS = {1: Look.BOX, 2: Look.ROWS}
_ROW_SIZES = (2, 3, 4, 5, 10)
"""The tables that come before “Equal rows”."""


def _times_fact(total: int, size: int) -> Working:
    rows = total // size
    tip = say("What times {size} makes {total}?", size=size, total=total)
    lines = (Line(rows, "×", size, sought=True), Line(total, "÷", size))
    return Working(Strategy.TIMES_FACT, tip, lines, array=Array(rows, size))


def _halving(total: int, size: int) -> Working:
    half = Line(total, "÷", 2)
    if size == 2:
        return Working(Strategy.HALVE, say("Find half of {total}.", total=total), (half,))
    tip = say("Halve {total}, then halve again.", total=total)
    return Working(Strategy.HALVE_AGAIN, tip, (half, Line(half.result, "÷", 2)))


def _counting(total: int, size: int) -> Working:
    tip = say("Count in {step}s up to {total}. How many jumps is that?", step=size, total=total)
    return Working(
        Strategy.SKIP_COUNT, tip, (Line(total, "÷", size),), stops=tuple(range(0, total + 1, size))
    )


def _from_five(total: int, size: int) -> Working:
    five, more = Line(5, "×", size), total // size - 5
    rest = Line(more, "×", size)
    tip = say(
        "Five {size}s make {part}. How many more {size}s get you to {total}?",
        size=size,
        part=five.result,
        total=total,
    )
    lines = (five, rest, Line(5, "+", more))
    return Working(Strategy.FROM_FIVE, tip, lines, array=Array(5 + more, size, (5, more)))


def _from_ten(total: int, size: int) -> Working:
    ten = Line(10, "×", size)
    tip = say(
        "Ten {size}s make {part}. Go back from there to {total}.", size=size, part=ten.result, total=total
    )
    lines = (ten, Line(ten.result, "−", size), Line(10, "−", 1))
    return Working(Strategy.TEN_LESS_ONE, tip, lines, array=Array(9, size, (10, -1)))


def ways_to_divide(total: int, size: int) -> list[Working]:
    """The easiest first. The times fact always works, so it is always among them."""
    rows = total // size
    suited = (
        (size == 2, _halving),
        (rows <= 5 or size in (5, 10), _counting),
        (size == 4, _halving),
        (rows == 9, _from_ten),
        (5 < rows < 9, _from_five),
    )
    ways = [way(total, size) for suits, way in suited if suits and 1 not in (rows, size)]
    return [*ways, _times_fact(total, size)]


def quotient_slips(total: int, size: int, look: Look | None = None) -> list[WrongAnswer]:
    rows = total // size
    if look is Look.BOX:
        divisor = say("That is the number on each die.")
        whole = say("That is the score, not how many dice.")
    elif look is Look.ROWS:
        divisor = say("That is how many dots are in each row.")
        whole = say("That is all the dots, not how many rows.")
    else:
        divisor = say("That is the number that you divide by.")
        whole = say("That is the number that you start with.")
    over = say("That is one too many: {sum}.", sum=times(rows + 1, size, answered=True))
    under = say("That is one too few: {sum}.", sum=times(rows - 1, size, answered=True))
    subtracted = say("It looks as if you took {size} away from {total}.", size=size, total=total)
    multiplied = say("It looks as if you multiplied {total} by {size}.", size=size, total=total)
    return [
        WrongAnswer(rows + 1, Slip.ONE_GROUP_OUT, over),
        WrongAnswer(rows - 1, Slip.ONE_GROUP_OUT, under),
        WrongAnswer(total - size, Slip.SUBTRACTED, subtracted),
        WrongAnswer(total * size, Slip.MULTIPLIED, multiplied),
        WrongAnswer(size, Slip.GAVE_DIVISOR, divisor),
        WrongAnswer(total, Slip.GAVE_TOTAL, whole),
    ]


def fits_a_box(total: int, size: int) -> bool:
    return size in FACES and total // size <= HAND_SIZE


def _words(total: int, size: int, look: Look | None, rules: Rules) -> tuple[Text, Text]:
    """The prompt, and why the answer is right."""
    rows = total // size
    if look is Look.BOX:
        return (
            say("{points} in {box}: how many dice?", points=total, box=box_name(rules, upper_box(size))),
            say("It takes {dice} to score {points}.", dice=group_words(size, rows), points=total),
        )
    if look is Look.ROWS:
        return (
            say("{total} dots in rows of {size}. How many rows?", total=total, size=size),
            say_count(
                "It takes {count} row of {size} to make {total}.",
                "It takes {count} rows of {size} to make {total}.",
                rows,
                size=size,
                total=total,
            ),
        )
    return (
        say("What is {sum}?", sum=shared(total, size)),
        say("The times fact is {sum}.", sum=times(rows, size, answered=True)),
    )


def quotient_question(
    total: int, size: int, look: Look | None = None, rules: Rules = DEFAULT_RULES
) -> Question:
    rows, ways = total // size, ways_to_divide(total, size)
    prompt, reason = _words(total, size, look, rules)
    first: Text = ways[-1].tip
    if look is Look.BOX:
        first = say(
            "Each die scores {size}. How many {faces} make {total}?",
            size=size,
            faces=faces_name(size),
            total=total,
        )
    question = number_question(
        prompt,
        rows,
        sentences(reason, say("So {sum}.", sum=shared(total, size, answered=True))),
        Scene(rules, figure=Figure(look, total, size) if look else None),
        (Hint(first),) if first != ways[0].tip else (),
        ways[0],
        (quotient_slips(total, size, look),),
    )
    return replace(
        question, fact=write_division(total, size), operands=(total, size), trivial=1 in (rows, size)
    )


def facts_at(level: int) -> list[str]:
    def is_asked(total: int, size: int) -> bool:
        if level == 1:
            return size > 1 and fits_a_box(total, size)
        return level > 2 or (size in _ROW_SIZES and total > size)

    return [fact for fact, numbers in DIVISION_FACTS.items() if is_asked(*numbers)]


def _is_telling(level: int, total: int, size: int) -> bool:
    """No lower level asks it, and it is more than reading off a 1 or a 10."""
    if level == 1:
        return total > size
    rows = total // size
    return not (
        fits_a_box(total, size)
        or 1 in (rows, size)
        or (level > 2 and (size in _ROW_SIZES or rows in (2, 10)))
    )


def draw_divide(draw: Draw) -> Question:
    """The dice behind a score in an upper box, then equal rows, then every fact as numbers."""
    facts = [DIVISION_FACTS[fact] for fact in facts_at(draw.level)]
    weights = [
        1 if size in (1, total) else 8 if _is_telling(draw.level, total, size) else 3 for total, size in facts
    ]
    total, size = DIVISION_FACTS.get(draw.focus) or draw.rng.choices(facts, weights)[0]
    look = _LOOKS.get(draw.level)
    if look is Look.BOX and not fits_a_box(total, size):
        look = Look.ROWS
    question = quotient_question(total, size, look, draw.rules)
    return replace(question, trivial=not _is_telling(draw.level, total, size))

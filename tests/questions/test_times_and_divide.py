"""Every multiplication and division fact: its working, its hints read back as claims, and its slips."""

import re
from itertools import pairwise, product

import pytest

from tests.questions.test_generators import assert_true_steps
from tutor.practice.skills import SKILLS, Recipe
from tutor.questions import products, quotients
from tutor.questions.arrays import Look
from tutor.questions.slips import SLIP_LESSONS

PAIRS = list(product(range(1, 11), repeat=2))
LEVELS = [item for skill in ("times", "divide") for item in SKILLS[skill].items]

# What a hint leads to, if it is followed to the letter.
# fmt: off
LEADS_TO = {
    r"Turn it round: (\d+) × (\d+) is the same as \2 × \1\.": lambda a, b: a * b,
    r"Double the (\d+)\.": lambda n: 2 * n,
    r"Double the (\d+)\. Then add one more \1\.": lambda n: 3 * n,
    r"Double the (\d+), then double again\.": lambda n: 4 * n,
    r"Work out ten (\d+)s\. Then take half\.": lambda n: 5 * n,
    r"Work out five (\d+)s\. Then add one more \1\.": lambda n: 6 * n,
    r"Work out ten (\d+)s\. Then take one \1 away\.": lambda n: 9 * n,
    r"Count in (\d+)s\. Make (\d+) jumps\.": lambda step, jumps: step * jumps,
    r"What times (\d+) makes (\d+)\?": lambda size, total: total / size,
    r"Each die scores (\d)\. How many \1s make (\d+)\?": lambda size, total: total / size,
    r"Count in (\d+)s up to (\d+)\. How many jumps is that\?": lambda size, total: total / size,
    r"Find half of (\d+)\.": lambda total: total / 2,
    r"Halve (\d+), then halve again\.": lambda total: total / 4,
    r"Five (\d+)s make (\d+)\. How many more \1s get you to (\d+)\?":
        lambda size, part, total: part == 5 * size < total and total / size,
    r"Ten (\d+)s make (\d+)\. Go back from there to (\d+)\.":
        lambda size, part, total: part == 10 * size > total and total / size,
}
# fmt: on


def leads_to(text, work):
    if text == "There is just one row.":
        return work.array.rows == 1 and work.array.columns
    if found := re.fullmatch(r"Split the (\d) rows into 5 rows and (\d) rows\.", text):
        return int(found[1]) == 5 + int(found[2]) and int(found[1]) * work.array.columns
    ((found, follow),) = [(m, f) for claim, f in LEADS_TO.items() if (m := re.fullmatch(claim, text))]
    return follow(*map(int, found.groups()))


def every_question():
    for rows, size in PAIRS:
        yield products.product_question(rows, size)
        yield quotients.quotient_question(rows * size, size)
        if rows <= 5 and size <= 6:
            yield quotients.quotient_question(rows * size, size, Look.BOX)


def test_every_way_is_true_and_its_picture_holds_every_dot():
    for rows, size in PAIRS:
        total = rows * size
        for answer, ways in (
            (total, products.ways_to_multiply(rows, size)),
            (rows, quotients.ways_to_divide(total, size)),
        ):
            assert len({way.strategy for way in ways}) == len(ways) > 0
            for way in ways:
                assert_true_steps(way, answer)
                assert leads_to(str(way.tip), way) == answer
                if array := way.array:
                    assert (array.rows, array.columns) == ((size, rows) if way.turned else (rows, size))
                    assert sum(array.bands or [array.rows]) == array.rows and array.height <= 10
                if way.stops:
                    assert (way.stops[0], way.stops[-1]) == (0, total)
                    assert {b - a for a, b in pairwise(way.stops)} == {rows if way.turned else size}


@pytest.mark.parametrize(
    ("fact", "strategy"),
    [
        ((2, 7), "Doubles"),
        ((7, 4), "Double, double again"),
        ((6, 8), "Five and one more"),
        ((7, 9), "Ten less one"),
        ((7, 8), "Split it up"),
        ((7, 5), "Skip count"),
    ],
)
def test_the_strategy_suits_the_fact(fact, strategy):
    assert str(products.ways_to_multiply(*fact)[0].strategy.value) == strategy


def test_every_hint_leads_to_the_answer_and_none_tells_it():
    for question in every_question():
        answer, work = int(question.answer), question.solution.working
        texts = [str(hint.text) for hint in question.hints if str(hint.text) != "Try it this way."]
        assert {leads_to(text, work) for text in texts} == {answer} and not question.hints[0].working
        told = set(map(int, re.findall(r"\d+", " ".join(texts))))
        for line in work.lines:
            told |= {line.right} if line.sought else {line.left, line.right}
        told |= {line.result for line in work.lines[:-1]}
        assert answer not in told - set(question.operands), question.prompt


def named_slips(question, numbers):
    graded = ((number, question.grade(str(number))) for number in numbers)
    return {number: feedback.mistake for number, feedback in graded if feedback.mistake}


def test_a_slip_is_named_only_where_no_other_gives_that_number():
    for a, b in PAIRS:
        times = [(a + b, "added-not-multiplied"), (a * b + b, "row-too-many"), (a * b - b, "row-too-few")]
        times += [(a * (b + step), "next-fact") for step in (-1, 1) if a != b]
        divide = [
            (a - 1, "one-group-out"),
            (a + 1, "one-group-out"),
            (b, "gave-divisor"),
            (a * b, "gave-total"),
        ]
        divide += [(a * b - b, "subtracted-not-divided"), (a * b * b, "multiplied-not-divided")]
        for question, slips in (
            (products.product_question(a, b), [slip for slip in times if slip[0]]),
            (quotients.quotient_question(a * b, b), divide),
        ):
            numbers = [int(question.answer), *(number for number, _ in slips)]
            assert named_slips(question, {*range(111), *numbers}) == {
                n: slip for n, slip in slips if numbers.count(n) == 1
            }
            assert {slip for _, slip in slips} <= set(SLIP_LESSONS)


@pytest.mark.parametrize("item", LEVELS, ids=str)
def test_a_level_asks_what_its_name_says(item):
    asked = {Recipe(item.skill, item.number, "c2406", str(n)).question.operands for n in range(300)}
    holds = {
        "times:1": lambda a, b: {a, b} & {2, 5, 10},
        "times:2": lambda a, b: {a, b} & {3, 4},
        "divide:1": lambda a, b: b <= 6 and a <= 5 * b,
        "divide:2": lambda a, b: b in (2, 3, 4, 5, 10),
    }
    assert len(asked) >= 20
    assert all(holds[str(item)](*pair) for pair in asked) if str(item) in holds else len(asked) > 60


def test_a_box_is_never_asked_for_more_than_five_dice():
    assert str(Recipe("divide", 1, "c2406", "", "42/6").question.prompt).startswith("42 dots in rows of 6")

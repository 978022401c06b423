"""Each hint is read back as a claim, and the claim is checked on the question's own dice and numbers."""

import re
from collections import Counter
from itertools import combinations, product
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.questions.samples import FACES, LEVELS, questions_of
from tests.rules.test_scoring import UPPER_AT_PAR, by_the_book
from tutor.questions import arithmetic, hands, working
from tutor.questions.export import as_data
from tutor.questions.products import product_question
from tutor.rules.boxes import Box
from tutor.rules.card import Card
from tutor.rules.notation import read_fill, read_position
from tutor.rules.position import Fill, Position
from tutor.rules.rulesets import RULE_SETS

BUT_FOR_FACTS = [pair for pair in LEVELS if pair[0] not in ("times", "divide")]
"""test_times_and_divide.py reads back the hints of every single fact."""
WORDS = {word: count for count, word in enumerate(("no", "one", "two", "three", "four", "five"))}
SHAPES = ["one in the middle", "two corners", "a slanting line", "four corners"]
SHAPES += ["four corners and the middle", "two lines of three"]
HANDS = [hand for hand in product(range(1, 7), repeat=5) if list(hand) == sorted(hand)]
BOOKS = {fifteen: [by_the_book(hand, fifteen) for hand in HANDS] for fifteen in (False, True)}
PATTERNS = {
    "three dice alike": lambda hand: max(Counter(hand).values()) >= 3,
    "four dice alike": lambda hand: max(Counter(hand).values()) >= 4,
    "five dice alike": lambda hand: len(set(hand)) == 1,
    "two different pairs": lambda hand: sum(count > 1 for count in Counter(hand).values()) == 2,
    "three of one number and two of another": lambda hand: sorted(Counter(hand).values()) == [2, 3],
    "four numbers in a row": lambda hand: any(set(range(n, n + 4)) <= set(hand) for n in (1, 2, 3)),
    "five numbers in a row": lambda hand: any(set(range(n, n + 5)) <= set(hand) for n in (1, 2)),
    "exactly 1-2-3-4-5": lambda hand: hand == (1, 2, 3, 4, 5),
    "exactly 2-3-4-5-6": lambda hand: hand == (2, 3, 4, 5, 6),
}


def box_id(name):
    return {"Aces": "ones", "Yatzy": "yahtzee"}.get(name, name.lower().replace(" ", "-"))


def facts_of(question):
    """What a learner can see, and `terms`: the numbers that they must add to get the answer."""
    data, rules = as_data(question), question.scene.rules
    q = SimpleNamespace(**{"dice": (), "card": {}, "box": "", "numbers": {}, **data}, rules=rules.id)
    q.fifteen, q.numbers = rules.id == "scandinavian", list(q.numbers.values())
    q.upper = sum(q.card.get(box, 0) for box in UPPER_AT_PAR)
    q.lower = sum(q.card.values()) - q.upper
    q.bonus = 50 if q.fifteen else 35
    q.terms = q.dice or q.numbers or list(q.card.values())
    q.ends = sorted(q.numbers) if q.skill == "who-leads" else [sum(q.numbers) + q.upper, 63]
    if q.skill == "you-need":
        q.ends = [q.numbers[1], q.numbers[0] + 1]
    if q.skill == "groups" and not q.dice:
        count, face = map(int, re.findall(r"\d", q.prompt))
        q.terms = [face] * count
    elif q.skill == "card-total":
        q.terms = [q.upper, q.bonus * (q.upper >= 63), q.lower]
    elif q.box:
        q.terms = [q.dice[place] for place in question.solution.lit]
    q.terms = sorted(filter(None, q.terms), reverse=True)
    return q


def column(q, name):
    """What every hand scores in a box."""
    return [(hand, book[box_id(name)]) for hand, book in zip(HANDS, BOOKS[q.fifteen], strict=True)]


def asks_about(q, name):
    return box_id(name) == (q.box or q.answer)


def needs(q, name, pattern):
    return asks_about(q, name) and all(PATTERNS[pattern](hand) == (n > 0) for hand, n in column(q, name))


def always_pays(q, name, points):
    return asks_about(q, name) and {n for _, n in column(q, name)} == {0, int(points)}


def counts_all(q, name):
    return asks_about(q, name) and all(points in (0, sum(hand)) for hand, points in column(q, name))


def book(q):
    return by_the_book(q.dice, q.fifteen)


def whole_tens_between(low, high):
    return [number for number in range(low + 1, high) if number % 10 == 0]


def off_par(q, text):
    said = {
        box_id(name): int(size or 0) * (-1 if side == "under" else 1)
        for name, size, side in re.findall(r"(\w+) (?:on|(\d+) (over|under)) par", text)
    }
    return said == {box: points - UPPER_AT_PAR[box] for box, points in q.card.items()}


def own_box(q):
    return list(UPPER_AT_PAR)[q.dice[0] - 1]


# A pattern, and the test of what it claims. Digits reach the test as numbers.
# fmt: off
CLAIMS = {
    r"Point at each dot as you count it\.": lambda q: len(q.dice) == 1,
    r"Look at the shape: (.*)\.": lambda q, shape: q.dice == (SHAPES.index(shape) + 1,),
    r"There is just a single group, so there is nothing to add\.": lambda q: len(q.terms) == 1,
    r"Empty boxes and zeros add nothing\.": lambda q: len(q.terms) < 2,
    r"Double the (\d)\.": lambda q, face: q.terms == [face] * 2,
    r"Double the (\d), then double again\.": lambda q, face: q.terms == [face] * 4,
    r"Count in (\d)s\.": lambda q, face: set(q.terms) == {face} and len(q.terms) > 2,
    r"Start with the (\w+) (\d)s\. Then add the rest\.":
        lambda q, count, face: 1 < q.terms.count(face) == WORDS[count] < len(q.terms),
    r"Find (\w+) dice that make ten\. Then add the rest\.":
        lambda q, count: 10 in map(sum, combinations(q.terms, WORDS[count])) and q.answer > 10,
    r"The (\d) and the (\d) are nearly a double\. Double the (\d), and add one more\.":
        lambda q, low, high, doubled: {low, high} <= set(q.terms) and low + high == 2 * doubled + 1,
    r"Start with the (\d), and count on\.": lambda q, face: face == q.terms[0] > q.terms[1],
    r"Start at (\d+), and count on\.": lambda q, start: q.terms[0] == start and q.answer - start < 10,
    r"Start at (\d+), and count on in tens\.":
        lambda q, start: q.terms[0] == start and (q.answer - start) % 10 == 0,
    r"Start at (\d+)\. Add the tens of (\d+), then its ones\.":
        lambda q, start, more: q.terms == [start, more] and more > 10 and more % 10,
    r"Round (\d+) up to (\d+)\. Add that, then take the extra away\.":
        lambda q, more, ten: q.terms[1:] == [more] and ten % 10 == 0 < ten - more <= 5,
    r"Split the (\d)\. Use part of it to get from (\d+) to the next whole ten\.":
        lambda q, more, start: q.terms == [start, more] and whole_tens_between(start, start + more),
    r"Look for two numbers that make a whole ten together\.":
        lambda q: any(a % 10 and (a + b) % 10 == 0 for a, b in combinations(q.terms, 2)),
    r"Start with the numbers that end in a zero\.": lambda q: sum(n % 10 == 0 for n in q.terms) > 1,
    r"Start with the biggest number, and add the others in turn\.": lambda q: len(q.terms) > 2,
    r"Count up from (\d+) to (\d+)\. Stop at the next whole ten on the way\.":
        lambda q, low, high: q.ends == [low, high] and low % 10 and whole_tens_between(low, high),
    r"Count up from (\d+) to (\d+)\. Start with jumps of ten\.":
        lambda q, low, high: q.ends == [low, high] and high - low >= 10,
    r"Count up from (\d+) to (\d+) in ones\.": lambda q, low, high: q.ends == [low, high] and high - low < 10,
    r"Count up from the smaller total to the bigger one\.": lambda q: len(set(q.numbers)) == 2,
    r"Split (\d+) into (.*), and multiply each part\.":
        lambda q, whole, parts: [whole] == q.numbers == [sum(map(int, re.findall(r"\d+", parts)))],
    r"Think of (\d+) as (\d+) tens?\.": lambda q, whole, tens: [whole] == q.numbers == [10 * tens],
    r"Par is three (\d)s\.": lambda q, face: FACES[re.search(r"go in (\w+)", q.prompt)[1]] == face,
    r"Each extra or missing (\d) moves you (\d) away from par\.":
        lambda q, face, step: q.answer == (q.dice.count(face) - 3) * step and face == step,
    r"Par is three of each number\. Take one box at a time\.": lambda q: set(q.card) <= set(UPPER_AT_PAR),
    r"(\w+ (?:on|\d+ over|\d+ under) par.*)": off_par,
    r"First find how many points are missing\.": lambda q: q.numbers[0] < 63,
    r"Count in (\d)s until you have (\d+) or more\. How many \1s did that take\?":
        lambda q, face, gap: gap == 63 - q.numbers[0] and len(range(0, gap, face)) == q.answer,
    r"Add up the upper boxes\. The bonus needs 63 or more\.": lambda q: set(q.card) == set(UPPER_AT_PAR),
    r"Add up the upper boxes first, and see if they earn the bonus\.":
        lambda q: set(q.card) > set(UPPER_AT_PAR),
    r"The upper boxes make (\d+)\.": lambda q, total: total == q.upper,
    r"The upper boxes make (\d+), and the lower boxes make (\d+)\.":
        lambda q, *both: both == (q.upper, q.lower),
    r"If it is earned, the bonus is (\d+)\.": lambda q, bonus: bonus == q.bonus,
    r"There are (\d+) ways for the roll to fall, all just as likely\.":
        lambda q, ways: ways == 6 ** (5 - len(q.dice) if q.dice else 1),
    r"Count the faces that work\.|Try each face in turn\.": lambda q: len(q.dice) in (0, 4),
    r"Each order counts: a 1 then a 2, and a 2 then a 1, are two different ways\.":
        lambda q: len(q.dice) == 3,
    r"(\w+) counts only the dice that show (\d)\.":
        lambda q, name, face: asks_about(q, name) and FACES[name] == face,
    r"(One Pair) counts only the two dice of the highest pair\.": asks_about,
    r"(Chance) takes any dice, and counts all five\.": counts_all,
    r"(.*) needs (.*)\. Do these dice have that\?": needs,
    r"(.*) needs (.*)\. Then all five dice count\.":
        lambda q, name, what: needs(q, name, what) and counts_all(q, name),
    r"(.*) needs (.*)\. Only those dice count\.":
        lambda q, name, what: needs(q, name, what) and not counts_all(q, name),
    r"(.*) needs (.*), and always pays (\d+)\.":
        lambda q, name, what, points: needs(q, name, what) and always_pays(q, name, points),
    r"(.*) pays (\d+) if the pattern is there, and 0 if it is not\.":
        lambda q, name, points: always_pays(q, name, points) and q.answer == book(q)[q.box],
    r"Does any die count\?|Look closely\. Is the whole pattern there\?": lambda q: q.answer == 0,
    r"The lit dice count\.": lambda q: sum(q.lit) == q.answer > 0,
    r"The lit dice make the pattern\.":
        lambda q: by_the_book((*q.lit, *q.lit)[:5], q.fifteen)[q.box] == q.answer > 0,
    r"An extra Yahtzee counts as a (.*) only if its own upper box is filled\.":
        lambda q, name: asks_about(q, name) and (q.answer > 0) == (own_box(q) in q.card),
    r"Look at (\w+)\. If it is filled, .* pays (\d+)\. If not, it pays 0\.":
        lambda q, name, points: box_id(name) == own_box(q) and q.answer == points * (own_box(q) in q.card),
    r"In .*Yatzy, five alike again is an ordinary hand\. Score it like any other\.":
        lambda q: q.rules in ("yatzy", "scandinavian") and q.answer == book(q)[q.box],
    r"There is an order to follow\. Look at which boxes are already filled\.":
        lambda q: q.rules in ("c2406", "joker"),
    r"The order: Its own upper box\. (.*)any lower box, at full value\. .* a zero in an upper box\.":
        lambda q, between: ("Three of a Kind" in between) == (q.rules == "c2406"),
    r"Are any dice alike\? Are any numbers in a row\? Try each box in turn\.": lambda q: q.form == "boxes",
    r"Chance takes any dice\. Tick (\d) box(?:es)? in all\.":
        lambda q, count: count == sum(n > 0 for box, n in book(q).items() if box not in UPPER_AT_PAR),
    r"Work out what each open box would pay\.": lambda q: q.form == "box",
    r"The most you can get is (\d+)\.":
        lambda q, most: most == max(n for box, n in book(q).items() if box not in q.card),
    r"Score each row of dice yourself, then compare\.": lambda q: all(option["dice"] for option in q.options),
    r"An upper box holds only numbers from its times table\. Some lower boxes always pay the same\.":
        lambda q: q.card[q.answer] % (UPPER_AT_PAR[q.answer] // 3) if q.answer in UPPER_AT_PAR
        else len({scores[q.answer] for scores in BOOKS[q.fifteen]}) == 2,
    r"It is in the (\w+) section\.": lambda q, section: (section == "upper") == (q.answer in UPPER_AT_PAR),
    r"Look at the open boxes\. Which could these dice be good for\?": lambda q: q.rolls_left > 0,
    r"For each open box, compare what it pays now with what it could pay later\.":
        lambda q: q.rolls_left == 0,
    r"The best move writes (\d+) on the card\.":
        lambda q, points: points == book(q)[q.answer] or (len(set(q.dice)) == 1 and "yahtzee" in q.card),
    r"The best move keeps none of these dice\.": lambda q: q.answer == [],
    r"The best move keeps (\d) (?:die|dice)\.": lambda q, count: len(q.answer) == count,
    r"The best move keeps a (\d)\.": lambda q, face: face in q.answer,
    r"Matching (\w+) is only a tie\. You need one point more\.":
        lambda q, name: name in q.prompt and q.numbers[1] + q.answer == q.numbers[0] + 1,
    r"First work out how many points you need\.": lambda q: q.numbers[0] > q.numbers[1],
    r"The gap is (\d+) − (\d+) = (\d+), so you need (\d+)\.":
        lambda q, rival, own, gap, need: q.numbers == [rival, own] and rival - own == gap == need - 1,
    r"(\d+) more in the upper boxes earns the bonus of (\d+)\.":
        lambda q, gap, bonus: q.upper + gap == 63 and gap > 0 and bonus == q.bonus,
    r"Do the dice give you enough already\? If not, what must change\?": lambda q: q.rolls_left > 0,
    r"Try it this way\.": lambda q: q.working,
}
# fmt: on


def assert_hints_hold(question):
    q = facts_of(question)
    for hint in question.hints:
        q.lit, q.working = [q.dice[place] for place in hint.lit], hint.working
        claims = [
            (found, holds) for text, holds in CLAIMS.items() if (found := re.fullmatch(text, str(hint.text)))
        ]
        assert len(claims) == 1, f"No check, or several, for: {hint.text}"
        ((found, holds),) = claims
        assert holds(q, *(int(part) if part.isdigit() else part for part in found.groups())), (hint.text, q)
        if hint.working:
            assert_named_for_its_steps(hint.working, q.terms)


def assert_named_for_its_steps(work, terms):
    """A strategy's name says what its first steps do."""
    steps = [(line.left, line.sign, line.right) for line in work.lines]
    (left, sign, right), (_, last_sign, last) = steps[0], steps[-1]
    multiplied = [line.right for line in work.lines if line.sign == "×"]
    named_truly = {
        "Make a ten": lambda: left % 10 and any(line.result % 10 == 0 for line in work.lines[:2]),
        "Doubles": lambda: left == right and terms.count(left) >= 2,
        "Near doubles": lambda: left == right and steps[1] == (2 * left, "+", 1) and left + 1 in terms,
        "Skip count": lambda: left == 0 and [step[2] for step in steps] == terms,
        "Multiply, then add": lambda: sign == "×" and terms.count(right) == left and last_sign == "+",
        "Round, then adjust": lambda: right % 10 == 0 and last_sign == "−" and right - last in terms,
        "Start big and count on": lambda: left == max(terms) and all(step[2] < 10 for step in steps),
        "Count on in tens": lambda: left == max(terms) and steps == [(left, "+", right)] and right % 10 == 0,
        "Tens, then ones": lambda: right % 10 == 0 < last < 10 and right + last in terms,
        "Whole tens first": lambda: left % 10 == right % 10 == 0,
        "Biggest first": lambda: [left, *(step[2] for step in steps)] == terms,
        "Count up": lambda: max(work.stops) - work.stops[0] == work.result,
        "Split it up": lambda: len(multiplied) > 1 and [sum(multiplied)] == terms,
        "Multiply the tens": lambda: [10 * right] == terms and (last_sign, last) == ("×", 10),
    }
    assert named_truly[str(work.strategy.value)](), (work, terms)


@pytest.mark.parametrize(("skill", "level"), BUT_FOR_FACTS)
def test_every_hint_holds(skill, level):
    for question in questions_of(skill, level):
        assert_hints_hold(question)


@pytest.mark.parametrize(("skill", "level"), BUT_FOR_FACTS)
def test_no_first_hint_gives_the_answer_away(skill, level):
    for question in questions_of(skill, level):
        q = facts_of(question)
        first = q.hints[0]
        assert not question.hints[0].working
        if question.form.typed:
            box_face = [face for name, face in FACES.items() if name in q.prompt]
            in_sight = {*map(int, re.findall(r"\d+", q.prompt + str(question.shown))), *box_face}
            told = set(map(int, re.findall(r"\d+", first))) - in_sight
            assert question.answer.lstrip("+-") not in map(str, told), first
        else:
            assert not re.search(r"\d", first)
            assert not any(option["label"] in first for option in q.options), first


def test_every_sum_of_dice():
    for count in range(1, 6):
        for dice in {tuple(sorted(roll)) for roll in product(range(1, 7), repeat=count)}:
            assert_hints_hold(arithmetic.dice_sum_question(dice))


@given(st.lists(st.integers(1, 400), min_size=2, max_size=6))
def test_any_sum_of_numbers_is_worked_as_its_name_says(numbers):
    assert_named_for_its_steps(working.add_numbers(numbers), sorted(numbers, reverse=True))


@pytest.mark.parametrize(
    ("work", "tip"),
    [
        (working.add_dice((4, 3)), "The 3 and the 4 are nearly a double. Double the 3, and add one more."),
        (working.count_up(61, 63), "Count up from 61 to 63 in ones."),
        (working.add_numbers((70, 35, 203)), "Start with the biggest number, and add the others in turn."),
        (working.from_par(5, 4), "Start from par, which is three 5s."),
        (working.multiply(30, 2), "Think of 30 as 3 tens."),
    ],
)
def test_tips_that_fit_awkward_numbers(work, tip):
    assert str(work.tip) == tip


def test_a_house_rule_s_full_house_is_not_called_the_pattern():
    question = hands.score_question(
        read_position("c2406.five-alike-house~44444~0~"), read_fill("fill:full-house:0")
    )
    assert str(question.hints[0].text) == "By this house rule, five alike counts as a Full House."
    assert "pattern" not in str(question.grade("0").explanation)


def test_a_hint_as_data_brings_the_steps_or_the_dice_that_it_points_at():
    assert as_data(product_question(7, 8))["hints"][-1] == (
        "Try it this way. (5 × 8 = 40; 2 × 8 = 16; 40 + 16 = ?)"
    )
    lit = [
        (question, hint, text)
        for question in questions_of("score", 2)
        for hint, text in zip(question.hints, as_data(question)["hints"], strict=True)
        if "lit dice" in text
    ]
    assert lit
    for question, hint, text in lit:
        assert sorted(map(int, re.findall(r"\d", text))) == sorted(question.scene.dice[n] for n in hint.lit)


def test_a_second_five_alike_shows_the_two_boxes_that_its_hint_points_to():
    def shown(dice):
        card = Card(RULE_SETS["free-joker"], ((Box.YAHTZEE, 50),))
        return hands.score_question(Position((card,), dice), Fill(Box.LARGE_STRAIGHT)).scene.boxes

    assert shown((4, 4, 4, 4, 4)) == (Box.FOURS, Box.YAHTZEE)
    assert shown((2, 3, 4, 5, 6)) == ()

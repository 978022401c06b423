"""Each generator's answer, against arithmetic done here from what the learner is shown.

test_needs.py does so for `you-need`.
"""

import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.questions.samples import FACES, LEVELS
from tests.rules.test_scoring import UPPER_AT_PAR, by_the_book
from tests.support.people import wrong_answer
from tutor.coach.advice import FINE_MARGIN, Advice
from tutor.practice.skills import LADDER, SKILLS, STANDARDS, Recipe, quiz_recipes
from tutor.questions import working
from tutor.questions.arithmetic import FACTS, dice_sum_question, number_sum_question, times_question
from tutor.questions.export import as_data
from tutor.rules.position import Position
from tutor.rules.rulesets import RULE_SETS


def face_in(prompt):
    return next(face for name, face in FACES.items() if name in prompt)


def chance(data, scandinavian):
    if "dice" not in data:
        return Fraction(len(re.findall(r"\d", data["prompt"])), 6)
    name = re.search(r"chance of a (.*)\?", data["prompt"])[1]
    box = name.lower().replace(" ", "-").replace("yatzy", "yahtzee")
    hands = [(*data["dice"], *roll) for roll in product(range(1, 7), repeat=5 - len(data["dice"]))]
    return Fraction(sum(by_the_book(hand, scandinavian)[box] > 0 for hand in hands), len(hands))


def mistaken_box(data, scandinavian):
    if "card" in data:
        hands = [
            by_the_book(hand, scandinavian)
            for hand in product(range(1, 7), repeat=5)
            if list(hand) == sorted(hand)
        ]
        wrong = [box for box, points in data["card"].items() if points not in {0, *(h[box] for h in hands)}]
    else:
        written = {o["value"]: (int(o["label"].split()[0]), o["dice"]) for o in data["options"]}
        wrong = [
            box for box, (points, dice) in written.items() if by_the_book(dice, scandinavian)[box] != points
        ]
    (box,) = wrong
    return box


def extra_boxes(data, rules):
    card, own = data["card"], list(UPPER_AT_PAR)[data["dice"][0] - 1]
    if "box" in data:
        assert card["yahtzee"] == 50 and data["box"] not in card
        if rules.id != "free-joker":
            return by_the_book(data["dice"], rules.id == "scandinavian")[data["box"]]
        return {"full-house": 25, "small-straight": 30, "large-straight": 40}[data["box"]] * (own in card)
    steps = [[own], rules.lower[:2] if rules.id == "c2406" else [], rules.lower, UPPER_AT_PAR]
    return next(filter(None, ([box for box in step if box not in card] for step in steps)))


def fact_shown(data):
    first, second = data["numbers"]
    in_box = [face for name, face in FACES.items() if name in data["prompt"]]
    assert [*map(int, re.findall(r"\d+", data["prompt"])), *in_box] == [first, second]
    if data["skill"] == "times":
        assert 1 <= first <= 10 and 1 <= second <= 10
        return sum([second] * first)
    (count,) = (count for count in range(1, 6 if in_box else 11) if count * second == first)
    return count


def expected(data, rules):
    scandinavian = rules.id == "scandinavian"
    dice, card, prompt, level = data.get("dice", ()), data.get("card", {}), data["prompt"], data["level"]
    if data["skill"] in ("times", "divide"):
        return fact_shown(data)
    numbers = list(data.get("numbers", {}).values())
    upper, bonus = sum(card.get(box, 0) for box in UPPER_AT_PAR), 50 if scandinavian else 35
    book = by_the_book(dice, scandinavian) if len(dice) == 5 else {}
    match data["skill"]:
        case "groups" if level == 3:
            count, face = map(int, re.findall(r"\d", prompt))
            return count * face
        case "pips" | "add-dice" | "groups" | "groups-plus":
            return sum(dice)
        case "par":
            return (dice.count(face_in(prompt)) - 3) * face_in(prompt)
        case "par-running":
            return sum(points - UPPER_AT_PAR[box] for box, points in card.items())
        case "to-63":
            return 63 - numbers[0] if level < 3 else -((numbers[0] - 63) // face_in(prompt))
        case "running-total" | "grand-total":
            return sum(numbers)
        case "section-total":
            return sum(card.values())
        case "who-leads":
            return numbers[1] - numbers[0]
        case "triple":
            return numbers[0] * int(re.search(r"×(\d)", prompt)[1])
        case "chance":
            return str(chance(data, scandinavian))
        case "score":
            return book[data["box"]]
        case "boxes-fit":
            return [box for box in rules.lower if book[box]]
        case "best-pay":
            return max((box for box in rules.boxes if box not in card), key=book.get)
        case "bonus":
            return bonus * (upper >= 63) if level == 1 else max(0, 63 - upper)
        case "card-total":
            return sum(card.values()) + bonus * (upper >= 63)
        case "find-mistake":
            return mistaken_box(data, scandinavian)
        case "extra-yahtzee":
            return extra_boxes(data, rules)
    raise AssertionError(f"No independent check for {data['skill']}")


def assert_true_steps(work, answer):
    for line in work.lines:
        by_sign = {"+": line.left + line.right, "−": line.left - line.right, "×": line.left * line.right}
        by_sign["÷"] = line.left / (line.right or 1)
        assert line.result == by_sign[line.sign] >= 0
    assert work.lines[-1].result == answer


@pytest.mark.parametrize(
    ("skill", "level"), [pair for pair in LEVELS if pair[0] not in ("best-keep", "best-box", "you-need")]
)
@settings(max_examples=60)
@given(rules=st.sampled_from(list(RULE_SETS)), seed=st.integers())
def test_answers_and_worked_steps(skill, level, rules, seed):
    question = Recipe(skill, level, rules, str(seed)).question
    data = as_data(question)
    assert data["answer"] == expected(data, RULE_SETS[rules])
    assert question.solution.right and question.hints
    wrong = question.grade(wrong_answer(question))
    assert wrong.verdict == "wrong" and len(str(wrong.explanation)) > 8
    assert question.grade("").verdict == "unreadable"
    if work := question.solution.working:
        assert_true_steps(work, abs(data["answer"]))


@pytest.mark.parametrize(
    ("skill", "level"), [pair for pair in LEVELS if pair[0] in ("best-keep", "best-box")]
)
@pytest.mark.parametrize("rules", ["c2406", "scandinavian"])
def test_strategy_questions_have_no_near_ties(skill, level, rules):
    for recipe in quiz_recipes(SKILLS[skill], level, rules, "1", 8):
        question = recipe.question
        scene = question.scene
        advice = Advice(Position(scene.sheets[0], scene.dice, scene.rules.rolls - scene.roll))
        assert advice.cost(list(advice.expected)[1]) >= 2 * FINE_MARGIN
        assert question.answer.startswith("keep" if skill == "best-keep" else "fill")
        assert "gives up" in str(question.grade(wrong_answer(question)).explanation)


def test_every_way_of_adding_dice_uses_each_die_once():
    used = set()
    for dice in (dice for count in range(2, 6) for dice in product(range(1, 7), repeat=count)):
        work = working.add_dice(dice)
        assert_true_steps(work, sum(dice))
        assert sorted(sum(work.groups, ())) == sorted(dice) if work.groups else work.stops[-1] == sum(dice)
        used.add(work.strategy)
    assert len(used) == 6


@given(st.lists(st.integers(0, 400), min_size=2, max_size=9))
def test_worked_steps_with_numbers(numbers):
    low, high = sorted(numbers[:2])
    assert_true_steps(working.add_numbers(numbers), sum(numbers))
    assert_true_steps(working.count_up(low, high), high - low)
    assert_true_steps(working.multiply(high, 3), 3 * high)
    assert_true_steps(working.from_par(low % 6 + 1, high % 5 + 1), (low % 6 + 1) * (high % 5 + 1))


def test_the_strategy_suits_the_numbers():
    hands = [(6, 4, 3), (5, 5, 5, 2), (4, 5), (6, 6), (5, 5, 5, 5)]
    assert [str(working.add_dice(dice).strategy.value) for dice in hands] == [
        "Make a ten", "Multiply, then add", "Near doubles", "Doubles", "Skip count",
    ]  # fmt: skip
    assert working.add_two(47, 29).stops == (47, 77, 76)


def test_rare_patterns_and_near_misses_come_often():
    questions = [recipe.question for recipe in quiz_recipes(SKILLS["score"], 1, "c2406", "1", 650)]
    seen = Counter((question.box, question.answer == "0") for question in questions)
    assert seen["yahtzee", False] > 15 and seen["yahtzee", True] > 5
    assert sum(count for (_, zero), count in seen.items() if zero) < 0.3 * len(questions)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_extra_yahtzees_has_no_answer_that_always_works(rules):
    answers = Counter(Recipe("extra-yahtzee", 1, rules, str(seed)).question.answer for seed in range(100))
    assert len(answers) >= 4 and max(answers.values()) <= 60


@pytest.mark.parametrize("skill", LADDER, ids=lambda skill: skill.id)
def test_every_level_has_enough_questions_that_are_not_trivial(skill):
    for level in range(1, len(skill.levels) + 1):
        questions = [Recipe(skill.id, level, "c2406", str(seed)).question for seed in range(80)]
        telling = [question.answer for question in questions if not question.trivial]
        assert len(telling) >= len(questions) / 4
        assert len(set(telling)) >= (2 if (skill.id, level) == ("chance", 2) else 3)


def test_which_questions_are_trivial():
    facts = {fact: Recipe("groups", 3, "c2406", "", fact).question.trivial for fact in FACTS}
    assert {fact for fact in facts if not facts[fact]} == {f"{a}x{b}" for a in "345" for b in "3456"}
    assert dice_sum_question((1, 6)).trivial and dice_sum_question((1, 2, 1, 6, 2)).trivial
    assert not dice_sum_question((4, 3)).trivial and not dice_sum_question((5, 3, 6, 2, 4)).trivial
    assert number_sum_question((106, 50)).trivial and not number_sum_question((176, 28)).trivial
    assert times_question(130, 2).trivial and not times_question(187, 3).trivial


def test_skills_name_real_lessons_and_standards(course):
    assert {skill.lesson for skill in SKILLS.values()} <= set(course.lessons)
    assert {code for skill in SKILLS.values() for code in skill.standards} == set(STANDARDS)

"""The quiz “You need N”, against arithmetic done here from what the learner is shown."""

import re
from functools import cache
from itertools import product

import pytest

from tests.questions.samples import every_answer, questions_of, subsets
from tests.rules.test_scoring import UPPER_AT_PAR, by_the_book
from tests.support.endgames import card_leaving
from tests.support.people import hidden_fields
from tutor.classroom.strands import for_slip
from tutor.coach.targets import Chase, Target
from tutor.practice.skills import SKILLS, Recipe, quiz_recipes
from tutor.questions.export import as_data
from tutor.questions.needs import chase_question, hundredths_words
from tutor.questions.needs_drawing import CLEAR_LEAD
from tutor.questions.slips import Slip
from tutor.rules.boxes import Box
from tutor.rules.card import read_card
from tutor.rules.notation import read_choice
from tutor.rules.position import Position
from tutor.rules.rulesets import DEFAULT_RULES, RULE_SETS
from tutor.store import rounds

SKILL = SKILLS["you-need"]


def total_of(points, rules):
    upper = sum(points.get(box, 0) for box in UPPER_AT_PAR)
    return sum(points.values()) + (upper >= 63) * (50 if rules.id == "scandinavian" else 35)


def final_total(data, rules, dice):
    (box,) = set(rules.boxes) - set(data["card"])
    return total_of({**data["card"], box: by_the_book(dice, rules.id == "scandinavian")[box]}, rules)


def chase_of(question):
    scene = question.scene
    return Chase(Position(scene.sheets[0], scene.dice, scene.rolls_left), Target(scene.numbers[0][1] + 1))


def test_the_need_is_one_more_than_the_gap():
    for question in questions_of("you-need", 1):
        rival, own = as_data(question)["numbers"].values()
        assert int(question.answer) == rival - own + 1 == question.solution.working.result
        tie = question.grade(str(rival - own))
        assert not tie.right and tie.mistake == Slip.ONLY_TIES and "only tie" in str(tie.explanation)


def test_a_pupil_who_only_ties_can_be_given_a_sheet():
    assert [strand.level for strand in for_slip(Slip.ONLY_TIES, DEFAULT_RULES)] == [SKILL.item(1)]


def test_who_wins_counts_the_box_and_the_bonus():
    questions = questions_of("you-need", 2)
    for question in questions:
        data = as_data(question)
        lead = final_total(data, question.scene.rules, data["dice"]) - next(iter(data["numbers"].values()))
        assert data["answers"] == ["win" if lead > 0 else "tie" if lead == 0 else "lose"]
    assert {question.answer for question in questions} == {"win", "tie", "lose"}


def test_the_last_roll_s_best_keep_by_counting_every_roll():
    questions = [Recipe("you-need", 3, "yatzy", str(seed)).question for seed in range(12)]
    last_rolls = [data for data in map(as_data, questions) if data["rolls_left"] == 1]
    assert last_rolls
    for data in last_rolls:
        rival, _ = data["numbers"].values()
        wins = cache(lambda dice, data=data, rival=rival: final_total(data, RULE_SETS["yatzy"], dice) > rival)
        chances = {
            keep: sum(wins(tuple(sorted(keep + roll))) for roll in product(range(1, 7), repeat=5 - len(keep)))
            / 6 ** (5 - len(keep))
            for keep in subsets(sorted(data["dice"]))
        }
        kept = data["answer"] if isinstance(data["answer"], list) else sorted(data["dice"])
        assert chances[tuple(kept)] == max(chances.values())
        assert str(hundredths_words(max(chances.values()))) in data["explanation"]


@pytest.mark.parametrize("level", [3, 4, 5])
def test_keeps_have_a_clear_best_and_a_wrong_one_gets_both_chances(level):
    for question in questions_of("you-need", level):
        chase, rules = chase_of(question), question.scene.rules
        card = read_card(rules, chase.position.card.points)
        assert len(card.open_boxes) == level - 2
        assert question.scene.numbers[1][1] == total_of(card.points, rules)
        for given in every_answer(question):
            feedback = question.grade(given)
            assert feedback.right == (given in question.answers)
            if feedback.verdict == "wrong":
                assert chase.chance - chase.chances[read_choice(given)] >= CLEAR_LEAD
                assert len(re.findall(r": you (?:cannot )?beat", str(feedback.explanation))) == 2


def test_playing_for_the_average_is_right_about_half_the_time():
    chases = [chase_of(question) for level in (3, 4, 5) for question in questions_of("you-need", level)]
    assert 0.3 < sum(chase.differs for chase in chases) / len(chases) < 0.7


def assert_one_endgame_is_carried_through(recipes):
    assert [recipe.level for recipe in recipes] == [1, 2, 3, 1, 2, 3, 4][: len(recipes)]
    totals = [recipe.question.scene.numbers for recipe in recipes]
    assert totals[0] == totals[1] == totals[2] != totals[3] == totals[4] == totals[5]


def test_a_climb_asks_the_subtraction_and_then_the_keep():
    assert_one_endgame_is_carried_through(quiz_recipes(SKILL, 0, "c2406", "1", 10)[:7])
    assert [SKILL.level_in_climb(number, 10) for number in range(6, 10)] == [4, 4, 5, 5]
    for count in range(1, 40):
        assert {SKILL.level_in_climb(number, count) for number in range(count)} == {
            *range(1, min(count, 5) + 1)
        }


def test_so_does_a_learner_s_round(visitor, db):
    visitor.get("/practise/skill", skill="you-need")
    visitor.post(
        "/rounds", **hidden_fields(visitor.html.partition('class="hero"')[2].partition("</form>")[0])
    )
    path, asked = visitor.path, []
    for number in range(6):
        visitor.get(path)
        lines = rounds.get(db, visitor.id, path.rpartition("/")[2]).recipes.splitlines()
        asked.append(Recipe.read(lines[number]))
        assert "feedback good" in visitor.answer(asked[-1].question).html
    assert_one_endgame_is_carried_through(asked)


def test_the_reference_position_in_words():
    card = card_leaving(Box.FULL_HOUSE, Box.LARGE_STRAIGHT, chance=20)
    question = chase_question(Position((card,), (2, 2, 3, 4, 4), 2), Target(60))
    assert question.answers == ("keep:234",)
    assert str(question.grade("keep:2244").explanation) == (
        "You need 60 − 20 = 40. "
        "Keep 2-2-4-4 (best on average): you reach 60 about 32 times in 100. "
        "Keep 2-3-4: you reach 60 about 47 times in 100."
    )
    assert question.grade("keep:66").verdict == question.grade("fill:chance:0").verdict == "unreadable"


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, "never"),
        (0.004, "less than 1"),
        (0.01, "about 1 time in"),
        (0.999, "more than 99"),
        (1, "every time"),
    ],
)
def test_only_what_is_certain_is_called_so(chance, words):
    assert str(hundredths_words(chance)).startswith(words)

"""Keys, ticks and feedback, against the grading of every answer that can be given."""

import re
from fractions import Fraction

import pytest

from tests.questions.samples import LEVELS, every_answer, questions_of
from tests.rules.test_scoring import by_the_book
from tutor.questions import hands, strategy
from tutor.questions.export import as_data, as_line
from tutor.rules.boxes import Box
from tutor.rules.notation import read_position
from tutor.rules.rulesets import DEFAULT_RULES
from tutor.web.learn.exercise import Asked

READS_AS_A_DECIMAL = re.compile(r"\d\.\s+\d")


def assert_key_is_whole(question):
    graded = {text: question.grade(text) for text in every_answer(question)}
    right = {text: feedback for text, feedback in graded.items() if feedback.right}
    if question.form == "chance":
        assert [Fraction(text) for text in right] == [Fraction(text) for text in question.answers]
    else:
        assert sorted(right) == sorted(question.answers)
        assert all(str(feedback.said) in str(question.key) for feedback in right.values())
    for words in {str(part) for f in graded.values() if f.graded for part in (f.explanation, *f.reasons)}:
        # On the page it follows “You said 12.”
        assert not READS_AS_A_DECIMAL.search(f"12. {words}"), words


@pytest.mark.parametrize(("skill", "level"), LEVELS)
def test_the_key_holds_every_right_answer_and_no_other(skill, level):
    for question in questions_of(skill, level)[::10]:
        assert_key_is_whole(question)
        data = as_data(question)
        assert data["answers"][0] == data["answer"] and len(data["answers"]) == len(question.answers)
        for given, hint in zip(data["hints"], question.hints, strict=True):
            assert given.startswith(str(hint.text))


@pytest.mark.parametrize(
    ("question", "key"),
    [
        (
            lambda: hands.count_question(DEFAULT_RULES, (1, 2, 3, 4, 5), Box.SMALL_STRAIGHT),
            "1-2-3-4 or 2-3-4-5",
        ),
        (lambda: hands.keep_question(read_position("c2406~22335~2~"), Box.YAHTZEE), "2-2 or 3-3"),
        (lambda: hands.box_question(read_position("c2406~66642~0~"), most=True), "Three of a Kind or Chance"),
    ],
)
def test_a_lesson_s_questions_with_several_answers(question, key):
    question = question()
    assert_key_is_whole(question)
    assert str(question.key) == key and as_line(question).endswith(key)
    for answer in question.answers:
        assert all(part in str(question.grade(answer).explanation) for part in key.split(" or "))


def test_a_move_close_to_the_best_is_in_the_key():
    question = strategy.move_question(read_position("c2406~11236~2~"))
    assert len(question.answers) > 1
    for answer in question.answers:
        assert str(question.grade(answer).said) in str(question.grade("fill:yahtzee:0").explanation)
    assert_key_is_whole(question)


@pytest.mark.parametrize("level", [1, 2])
def test_every_box_that_ties_for_the_most_is_listed_and_ticked(level):
    ties = 0
    for question in questions_of("best-pay", level):
        data = as_data(question)
        book = by_the_book(data["dice"], question.scene.rules.id == "scandinavian")
        pays = {option["value"]: book[option["value"]] for option in data["options"]}
        assert data["answers"] == [box for box in pays if pays[box] == max(pays.values())]
        marks = Asked(question, question.solution).marks
        assert marks == {f"fill:{box}:0": "right" for box in data["answers"]}
        ties += len(marks) > 1
    assert ties > 5


@pytest.mark.parametrize("level", [1, 2])
def test_a_wrong_score_is_crossed_and_a_correct_one_is_not(level):
    for question in questions_of("find-mistake", level)[::10]:
        for option in question.options:
            asked = Asked(question, question.grade(option.value), picked=(option.value,))
            assert asked.marks == {question.answer: "wrong"}
        assert not re.search(r"\d", str(question.key))


def test_every_misjudged_box_is_explained():
    for question in questions_of("boxes-fit", 1):
        fitting = question.answer.split(",")
        all_wrong = ",".join(option.value for option in question.options if option.value not in fitting)
        reasons = map(str, question.grade(all_wrong).reasons)
        for option, reason in zip(question.options, reasons, strict=True):
            assert str(option.label) in reason
            assert (
                reason.startswith("You missed") == (option.value in fitting) != reason.endswith("scores 0.")
            )


@pytest.mark.parametrize(
    ("typed", "quoted"), [("2/6", "2/6"), ("4 in 6", "4/6"), ("17%", "17%"), ("0.5", "0.5")]
)
def test_a_chance_is_quoted_in_the_numbers_that_were_typed(typed, quoted):
    assert {str(question.grade(typed).said) for question in questions_of("chance", 1)} == {quoted}


@pytest.mark.parametrize(("skill", "level"), LEVELS)
def test_the_prompt_and_what_is_shown_settle_the_answer(skill, level):
    keys = {}
    for question in questions_of(skill, level):
        asked = (question.scene.rules.id, str(question.prompt), str(question.shown))
        assert keys.setdefault(asked, str(question.key)) == str(question.key)
        assert str(question.shown) or re.search(r"\d", str(question.prompt))

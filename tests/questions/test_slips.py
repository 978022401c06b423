import pytest

from tutor.questions.arithmetic import dice_sum_question, number_sum_question, times_question
from tutor.questions.hands import score_question
from tutor.questions.slips import SLIP_LESSONS, Slip
from tutor.rules.notation import read_fill, read_position


def graded(dice, box, answer, rules="c2406"):
    return score_question(read_position(f"{rules}~{dice}~0~"), read_fill(f"fill:{box}:0")).grade(str(answer))


@pytest.mark.parametrize(
    ("dice", "box", "answer", "slip"),
    [
        ("66642", "three-of-a-kind", 18, "matching-only"),
        ("55526", "fives", 23, "all-dice"),
        ("12346", "fives", 16, "all-dice"),
        ("55526", "fives", 3, "count-not-sum"),
        ("33366", "full-house", 21, "sum-not-fixed"),
        ("23456", "large-straight", 30, "wrong-fixed-value"),
        ("12356", "small-straight", 30, "does-not-qualify"),
        ("66542", "three-of-a-kind", 23, "does-not-qualify"),
        ("23452", "small-straight", 0, "missed-pattern"),
        ("66642", "three-of-a-kind", 20, "die-missed"),
        ("66642", "three-of-a-kind", 26, "die-twice"),
        ("55526", "fives", 20, "group-too-many"),
        ("55526", "fives", 8, "added-not-multiplied"),
        ("66642", "three-of-a-kind", 99, None),
        ("55555", "yahtzee", 25, None),
        ("66642", "three-of-a-kind", 24, None),
    ],
)
def test_slips_in_scoring(dice, box, answer, slip):
    assert graded(dice, box, answer).mistake == slip


def test_the_words_name_the_slip_and_work_the_sum():
    feedback = graded("66642", "three-of-a-kind", 18)
    assert (
        str(feedback.explanation)
        == "You added the three 6s. Three of a Kind counts all five dice: 6 + 6 + 6 + 4 + 2 = 24."
    )
    assert feedback.lit == (0, 1, 2, 3, 4)


def test_scandinavian_counts_only_the_group():
    assert graded("66642", "three-of-a-kind", 24, "scandinavian").mistake == "all-dice"


def test_slips_in_arithmetic():
    assert number_sum_question([47, 29]).grade("66").mistake == Slip.LOST_CARRY
    assert number_sum_question([41, 25]).grade("56").mistake is None
    assert times_question(24, 3).grade("27").mistake == Slip.ADDED_NOT_MULTIPLIED


def test_an_answer_that_fits_two_slips_names_none():
    # Three 3s as 6 is one group too few, and also 3 + 3.
    assert dice_sum_question((3, 3, 3)).grade("6").mistake is None


def test_every_slip_has_a_lesson(course):
    assert set(SLIP_LESSONS) == set(Slip)
    assert {lesson for _, lesson in SLIP_LESSONS.values()} <= set(course.lessons)

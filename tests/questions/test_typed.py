from fractions import Fraction

import pytest

from tutor.questions.forms import chance_question
from tutor.questions.question import Scene
from tutor.questions.typed import Unreadable, read_difference, read_number

TWENTY_FOUR = [
    " 24 ",
    "24.",
    "24,0",
    "24.00",
    "024",
    "24 points",
    "24 Pts.",
    "=24",
    "+24",
    "24!",
    "twenty-four",
]
TWENTY_FOUR += ["٢٤", "۲۴", "２４", "२४", "২৪", "\u200f24", "24\xa0"]


@pytest.mark.parametrize("text", TWENTY_FOUR)
def test_ways_to_write_24(text):
    assert read_number(text) == 24


@pytest.mark.parametrize(("text", "number"), [("0", 0), ("00", 0), ("zero", 0), ("1,024", 1024)])
def test_other_numbers(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize(
    "text",
    [
        "3x4",
        "2/4",
        "2 4",
        "-",
        "",
        " ",
        "2,4",
        "24.5",
        "-24",
        "2²",
        "½",
        "1e2",
        "2_4",
        "24,000",
        "9" * 5000,
        "²",
    ],
)
def test_what_is_never_squeezed_into_a_number(text):
    with pytest.raises(Unreadable):
        read_number(text)


@pytest.mark.parametrize(
    ("text", "difference"),
    [("+4", 4), ("−2", -2), ("4 over", 4), ("2 under par", -2), ("0", 0), ("-0", 0), ("on par", 0)],
)
def test_differences(text, difference):
    assert read_difference(text) == difference


@pytest.mark.parametrize("text", ["4", "-4 over", "+"])
def test_a_difference_needs_one_side(text):
    with pytest.raises(Unreadable):
        read_difference(text)


@pytest.mark.parametrize(
    ("verdict", "texts"),
    [
        (
            "right",
            [
                "1/6",
                "2/12",
                "6 / 36",
                "1 in 6",
                "1 out of 6",
                "⅙",
                "17%",
                "16.7 %",
                "16,67%",
                "16.6%",
                ".167",
            ],
        ),
        ("wrong", ["1/5", "20%", "0.2", "15%", "0", "1"]),
        ("unreadable", ["17", "1/0", "", "a sixth"]),
    ],
)
def test_chances(verdict, texts):
    question = chance_question("", Fraction(1, 6), "", Scene())
    assert {text: question.grade(text).verdict for text in texts} == dict.fromkeys(texts, verdict)

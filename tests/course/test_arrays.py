"""The blocks for multiplying and dividing."""

import re
from itertools import product

import pytest

from tests.course.test_hands_on import block, work_of
from tutor.course.hands_on.rows import Rows, SharedRows
from tutor.course.lesson import Lesson
from tutor.errors import Refusal


def every_state(work):
    waiting = [work]
    for state in waiting:
        for move in state.sizes:
            try:
                waiting.append(state.after(move))
            except Refusal:
                continue
    return waiting


@pytest.mark.parametrize("kind", [Rows, SharedRows])
def test_every_way_of_laying_rows_ends_in_the_fact_and_does_not_tell_it(kind):
    for rows, size in product(range(2, 11), (3, 7)):
        answer = rows * size if kind is Rows else rows
        for state in every_state(kind(rows=rows, size=size)):
            end = state.finished()
            assert end.total == answer and end.array.rows == rows and state.array.height <= 10
            assert str(state.total) not in re.findall(r"\d+", str(end.tip)) or answer == size
            if state.done:
                left, sign, right = state.sum_left.split()
                a, b = int(left), int(right)
                assert {"+": a + b, "−": a - b, "×": a * b, "÷": a / b}[sign] == answer


@pytest.mark.parametrize(
    ("fact", "moves", "move", "reason"),
    [
        ("7 × 8", (5,), 5, "That would make 10 rows. You need 7."),
        ("7 x 8", (), -1, "You have no row to spare. Add some rows."),
        ("9*8", (10,), 1, "You have one row too many. Take it away."),
        ("42 / 6", (5,), 5, "5 rows of 6 make 30. You have only 12 dots left."),
    ],
)
def test_a_move_that_cannot_help_is_refused_with_the_reason(fact, moves, move, reason):
    with pytest.raises(Refusal) as refused:
        work_of("array", f"fact: {fact}", moves=moves).after(move)
    assert str(refused.value.words) == reason


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (("fact", "fact: 11 × 3"), "is not a fact of the tables"),
        (("worked", "fact: 25 ÷ 6"), "is not a fact of the tables"),
        (("array", "fact: 8 ÷ 0"), "is not a fact of the tables"),
        (("array", "fact: 1 × 6"), "at least two rows"),
        (("fact", "fact: 42 ÷ 6", "look: box"), "Five dice cannot score 42 with 6s."),
        (("fact", "fact: 7 × 6", "look: box"), "ten-sided"),
    ],
)
def test_a_block_that_cannot_work_is_a_fault(lines, words):
    (fault,) = Lesson("x", block(*lines)).faults
    assert words in str(fault)

"""Our own parsers either read their input or refuse it in a sentence. FUZZ_EXAMPLES makes the run longer."""

import contextlib
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from tutor.course.catalog import Course
from tutor.course.lesson import examine
from tutor.errors import Refusal
from tutor.questions.typed import read_chance, read_difference, read_number
from tutor.rosters.reading import read_roster
from tutor.rules.dice import read_dice, write_dice
from tutor.rules.notation import read_choice, read_position

TEXT = st.text() | st.text("0123456789 .,-+/%x²٣½−:~_\n", max_size=12)
LESSONS = [lesson.text for lesson in Course().lessons.values()]
LINES = sorted({line for text in LESSONS for line in text.splitlines()})
SAMPLES = [path.read_bytes() for path in sorted((Path(__file__).parent / "classroom/rosters").rglob("*.*"))]


@given(TEXT)
def test_typed_answers(text):
    with contextlib.suppress(Refusal):
        number = read_number(text)
        digits = "".join(str(int(char)) for char in text if char.isdecimal())
        assert not digits or digits.lstrip("0").startswith(str(number).lstrip("0"))
    for read in (read_difference, read_chance):
        with contextlib.suppress(Refusal):
            assert read(text) is not None


@given(TEXT)
def test_dice_notation(text):
    with contextlib.suppress(Refusal):
        dice = read_dice(text)
        assert len(dice) <= 5 and set(dice) <= set(range(1, 7)) and read_dice(write_dice(dice)) == dice
    for read, prefix in ((read_choice, "keep:"), (read_choice, "fill:"), (read_position, "c2406~12345~")):
        with contextlib.suppress(Refusal):
            assert read(prefix + text)


@given(st.sampled_from(LESSONS), st.data())
def test_lesson_blocks(text, data):
    lines = text.splitlines()
    for _ in range(data.draw(st.integers(1, 3))):
        place = data.draw(st.integers(0, len(lines) - 1))
        kept = lines[place][: data.draw(st.sampled_from([0, lines[place].find(":") + 2, 999]))]
        lines[place : place + data.draw(st.integers(0, 1))] = [
            kept + data.draw(TEXT | st.sampled_from(LINES))
        ]
    text = "\n".join(lines)
    screens, faults = examine(text)
    assert all(1 <= fault.line <= text.count("\n") + text.count("\r") + 1 for fault in faults)
    if not faults:
        assert all(screen.ask("").solution.right for screen in screens if screen.ask)


@given(
    st.sampled_from(SAMPLES),
    st.integers(0, 600),
    st.integers(0, 40),
    st.binary(max_size=9) | st.text('",;\t\n\r\0 ').map(str.encode),
)
def test_rosters(sample, start, cut, junk):
    with contextlib.suppress(Refusal):
        roster = read_roster(sample[:start] + junk + sample[start + cut :])
        assert all(0 < len(entry.name) <= 80 and "\n" not in entry.name for entry in roster.pupils)

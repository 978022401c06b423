import html
import random
import re
import time
from collections import Counter

import pytest
import time_machine

from tests.support.people import School, small_class
from tests.support.slipping import gets_right, misses, slips
from tutor.classroom import small_groups
from tutor.classroom.small_groups import habits, lesson_for, place, suggest
from tutor.classroom.strands import for_slip, slipped_answer
from tutor.questions.slips import Slip
from tutor.rules.boxes import Box
from tutor.rules.rulesets import DEFAULT_RULES
from tutor.store import classes
from tutor.web.learn import worksheets

STRAIGHTS = ("small-straight", "large-straight")


@pytest.fixture
def sam(db):
    return small_class(db)[1][0]


def slips_of(db, pupil):
    return [habit.slip for habit in habits(db, pupil.id)]


def test_only_a_slip_that_is_repeated_and_recent_counts(db, sam):
    slips(db, sam, "add-dice:3", Slip.DIE_MISSED, 1)
    misses(db, sam, "add-dice:3", 3)
    assert slips_of(db, sam) == []
    slips(db, sam, "add-dice:3", Slip.DIE_MISSED, 1)
    for days, found in ((13, [Slip.DIE_MISSED]), (15, [])):
        with time_machine.travel(time.time() + days * 86400):
            assert slips_of(db, sam) == found


def test_a_slip_is_dropped_after_three_like_questions_without_help(db, sam):
    like = {"slip": Slip.SUM_NOT_FIXED, "focus": STRAIGHTS}
    slips(db, sam, "score:1", times=3, **like)
    gets_right(db, sam, "score:1", 4, focus=("sixes",))
    gets_right(db, sam, "add-dice:3", 4)
    gets_right(db, sam, "score:1", 3, hints=1, **like)
    gets_right(db, sam, "score:1", 2, **like)
    assert slips_of(db, sam) == [Slip.SUM_NOT_FIXED]
    gets_right(db, sam, "score:1", 1, **like)
    assert slips_of(db, sam) == []
    slips(db, sam, "score:1", times=1, **like)
    assert slips_of(db, sam) == []


@pytest.mark.parametrize(
    ("boxes", "lesson"),
    [(STRAIGHTS, "straights"), (("full-house",), "full-house"), (("yahtzee",), "yahtzee-box")],
)
def test_adding_up_a_fixed_box_leads_to_the_lesson_on_that_box(db, sam, boxes, lesson):
    slips(db, sam, "score:1", Slip.SUM_NOT_FIXED, focus=boxes)
    (shared,) = suggest(db, [sam])
    assert shared.habit.lesson == lesson and shared.example.box in boxes


def test_every_lesson_that_can_be_suggested_exists(course):
    assert {lesson_for(slip, box) for slip in Slip for box in ("", *Box)} <= set(course.lessons)


def test_nobody_is_alone_who_could_have_company():
    for seed in range(300):
        rng = random.Random(seed)
        topics = {str(n): rng.sample("abcdefg", rng.randrange(4)) for n in range(rng.randrange(12))}
        placed = place(topics)
        sizes = Counter(placed.values())
        assert set(placed) == {pupil for pupil, own in topics.items() if own}
        for pupil, topic in placed.items():
            assert topic in topics[pupil]
            others = (placed[other] for other in placed if other != pupil)
            assert sizes[topic] > 1 or not set(others) & set(topics[pupil]), seed


def test_a_slip_that_many_share_makes_even_groups_and_one_click_assigns_to_one(app, db):
    school = School(app, db, names=[f"Pupil {letter}" for letter in "ABCDEFGHI"])
    for pupil in school.roll[:7]:
        slips(db, pupil, "add-dice:3", Slip.DIE_MISSED, 3)
    for pupil in school.roll[6:8]:
        slips(db, pupil, "times:3", Slip.ROW_TOO_FEW)
    first, second = suggest(db, school.roll)
    assert [len(group) for group in (*first.groups, *second.groups)] == [small_groups.LARGEST, 2]
    slips(db, school.roll[8], "add-dice:3", Slip.DIE_MISSED)
    first, second = suggest(db, school.roll)
    assert [len(group) for group in (*first.groups, *second.groups)] == [3, 4, 2]

    page = school.teacher.get(f"{school.path}/report")
    assert f"Said {first.example.said}, not {first.example.expected}" in re.sub("<[^>]*>", "", page.html)
    form = re.findall(r'(?s)<form method="post" action="[^"]*/assign".*?</form>', page.html)[-1]
    sheet = html.unescape(re.findall(r'href="(/print/worksheet[^"]*)"', page.html)[-1])
    chosen = re.findall(r'name="pupil" value="(\w+)"', form)
    page.post(f"{school.path}/assign", what=re.search(r'name="what" value="([^"]*)', form)[1], pupil=chosen)
    (assignment,) = classes.assignments(db, school.class_id)
    assert assignment.target == "times-to-ten" and set(chosen) == {p.id for p in school.roll[6:8]}
    assert "Multiplies with one row too few" in page.get(sheet).text.partition("Answer key")[2]
    assert "too few" not in page.text.partition("Answer key")[0]


@pytest.mark.parametrize("slip", Slip)
def test_a_slip_s_sheet_can_bring_it_out(slip):
    """Each slip is here as soon as it exists."""
    sheet = worksheets.sheet(for_slip(slip, DEFAULT_RULES), DEFAULT_RULES, "1")
    traps = [(question, slipped_answer(question, slip)) for question in sheet.questions]
    graded = [question.grade(given) for question, given in traps if given]
    assert all(feedback.mistake == slip and not feedback.right for feedback in graded)
    assert len(graded) >= len(traps) * (0.5 if slip is Slip.DOES_NOT_QUALIFY else 0.9)
    assert len({question.answer for question in sheet.questions}) > 1

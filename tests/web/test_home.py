import re

import pytest

from tutor.course.lesson import examine
from tutor.store import steps


def next_step(visitor):
    return re.search(r'class="button primary" href="([^"]+)"', visitor.html)[1]


def stops(visitor):
    return re.findall(r'<li><a class="(\w*)" href="/learn/([^"]+)"', visitor.html)


def test_every_lesson_is_on_one_units_path(visitor, course):
    paths = [stops(visitor.get(f"/?unit={number + 1}")) for number in range(len(course.units))]
    assert [lesson for path in paths for _, lesson in path] == list(course.lessons)
    assert [stop for path in paths for stop in path if stop[0]] == [("next", "five-minutes")]


def test_home_opens_at_the_teachers_lesson_and_then_at_the_pupils_own(db, school):
    pupil = school.pupil()
    assert next_step(pupil.get("/")) == "/learn/five-minutes"
    school.teacher.post(f"{school.path}/assign", what="lesson full-house")
    assert next_step(pupil.get("/")) == "/class/work/1" and ("next", "full-house") in stops(pupil)
    steps.mark(db, school.roll[0].id, "full-house", steps.FINISHED)
    assert next_step(pupil.get("/")) == "/learn/straights" and ("done", "full-house") in stops(pupil)


@pytest.mark.parametrize(("picture", "faulty"), [("Cup", 0), ("full-house", 0), ("<b>", 0), ("giraffe", 1)])
def test_a_lessons_picture_is_checked(picture, faulty):
    _, faults = examine(f"---\ntitle: Ours\npicture: {picture}\n---\n\n## One\n\nText.\n")
    assert [fault.line for fault in faults] == [3] * faulty

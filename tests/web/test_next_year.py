import re
from datetime import datetime

import pytest
import time_machine

from tests.support.driving import PASSWORD
from tests.support.people import Visitor
from tutor.classroom import calendar
from tutor.store import classes, learners


@pytest.fixture
def clock():
    """It starts on a Monday."""
    with time_machine.travel(datetime(2027, 3, 1, 8).timestamp()) as traveller:
        yield traveller


def test_a_copy_has_the_set_up_and_none_of_the_pupils(clock, school, db):
    teacher, assign = school.teacher, f"{school.path}/assign"
    teacher.post(f"{school.path}/calendar/start", starts="2027-03-01", meets=["0", "2"])
    teacher.post(assign, what="lesson straights", starts="2027-03-03", due="2027-03-05")
    teacher.post(assign, what="practice", starts="2027-03-08", repeats="weekly", until="2027-03-15")
    teacher.post(assign, what="groups:1", pupil=school.roll[0].id)
    clock.shift(7 * 86400)
    assert "the 2 assignments that I set" in teacher.get(f"{school.path}/next-year").text
    for _ in range(2):
        teacher.post(f"{school.path}/next-year", name="4B", work="on", starts="2027-09-02", token="one press")
    old, new = classes.taught_by(db, school.class_.teacher_id)
    assert (new.name, new.meets, new.unit_id) == ("4B", "02", "three-weeks") and new.code != old.code
    assert not (old.archived_at or learners.in_class(db, new.id) or calendar.of_class(db, new.id))
    assert [(work.kind, work.starts, work.due) for work in classes.assignments(db, new.id)] == [
        ("lesson", "2027-09-08", "2027-09-10"),
        ("practice", "2027-09-13", ""),
        ("practice", "2027-09-20", ""),
    ]


def test_a_copy_with_no_name_archives_nothing(school):
    school.teacher.post(f"{school.path}/next-year", name=" ", archive="on")
    assert "Type a class name first" in school.teacher.text and not school.class_.archived_at


def test_an_archived_class_shuts_pupils_out_and_keeps_their_work(school, app):
    pupil, card = school.pupil(), f"/card/{school.roll[0].code}"
    school.teacher.post(f"{school.path}/next-year", name="4B", archive="on")
    assert pupil.get("/").path == "/join"
    assert "That class has ended" in school.with_code().text
    assert "That class has ended" in Visitor(app).get(card).text
    assert "1 archived class" in school.teacher.get("/teach").text
    page = school.teacher.get(f"{school.path}/growth").text
    assert "This class is archived" in page and "Zoë" in page
    assert "4B" in Visitor(app).post("/teach/sign-in", name="Ms Marlow", password=PASSWORD).text

    school.teacher.post(f"{school.path}/bring-back")
    assert school.pupil().id == pupil.id


def test_an_archived_class_offers_no_lesson_and_no_way_in(clock, school):
    school.teacher.post(f"{school.path}/calendar/start")
    offers = ("Our first roll", "Show the code large", "Eyes up")
    assert all(words in school.teacher.get(school.path).text for words in offers)
    school.teacher.post(f"{school.path}/next-year", name="4B", archive="on")
    page = school.teacher.get(school.path).text
    assert "Its results are kept" in page and not any(words in page for words in offers)
    assert "tablets" not in school.teacher.get(f"{school.path}/growth/check").text


def test_a_teachers_day_begins_with_the_lesson_or_a_choice_of_classes(clock, school):
    school.teacher.post(f"{school.path}/calendar/start")
    assert school.teacher.get("/teach/today").path == school.path
    school.teacher.post("/teach", do="class", name="4B")
    assert school.teacher.get("/teach/today").path == "/teach"
    assert "3B Day 1: Our first roll" in school.teacher.text


def test_an_archived_class_offers_nothing_that_sets_work_or_moves_a_lesson(clock, school, db):
    teacher, path = school.teacher, school.path
    teacher.post(f"{path}/calendar/start")
    teacher.post(f"{path}/assign", what="practice")
    teacher.post(f"{path}/calendar/change", do="skip", date="2027-03-03")
    clock.shift(3 * 86400)
    teacher.post("/teach/sign-in", name="Ms Marlow", password=PASSWORD).refresh()
    days = set(re.findall(r'class="dated-lesson" href="([^"]+)"', teacher.get(f"{path}/calendar").html))
    pages = [f"{path}/calendar", f"{path}/work", f"{path}/plans", *days]

    def actions():
        found = (
            re.findall(r'<form method="post"[^>]* action="([^"]+)"', teacher.get(one).html) for one in pages
        )
        return {action.removeprefix(path) for some in found for action in some if action.startswith(path)}

    assert actions() >= {"/calendar/change", "/calendar/day", "/assign", "/start", "/pairs"}
    teacher.post(f"{path}/next-year", name="4B", archive="on")
    assert actions() == {"/bring-back"}
    before = calendar.of_class(db, school.class_id)
    assert "Bring it back first" in teacher.post(f"{path}/calendar/change", do="stop").text
    assert "Our first roll" in teacher.text and calendar.of_class(db, school.class_id).days == before.days
    for action in ("assign", "withdraw", "switch", "start", "pairs", "growth/set"):
        assert "Bring it back first" in teacher.post(f"{path}/{action}", what="practice").text, action
    assert f"{path}/assign" not in teacher.post("/teach/lessons", lesson="").html

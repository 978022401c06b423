"""A teacher's own units, through the pages."""

import html
import io
import re

import pytest

from tests.support.people import School, hidden_fields
from tests.support.units import SAMPLE, changed, unit_of
from tutor.classroom import calendar
from tutor.classroom.timetable import after, today
from tutor.classroom.units import library, writing
from tutor.store import teachers, units

SHELF, EDITOR = "/teach/units", "/teach/units/1"
BROKEN = changed("Teach (10", "Teach (11")


def upload(teacher, data, path=f"{SHELF}/upload"):
    return teacher.post(path, file=(io.BytesIO(data), "unit.md"))


def in_the_box(teacher):
    return html.unescape(re.search(r"(?s)<textarea[^>]*>\n(.*)</textarea>", teacher.html)[1])


@pytest.fixture
def teacher(school):
    return upload(school.teacher, SAMPLE.encode())


@pytest.fixture
def mine(db, course):
    return lambda: library.get(db, course, "own:1")


@pytest.fixture
def start(db, school, mine):
    return lambda: calendar.start(db, school.class_id, mine(), after(today()), "0123456")


def test_the_built_in_unit_is_copied_once_and_works(school, db, course, mine):
    for _ in range(2):
        school.teacher.post(SHELF, unit=library.BUILT_IN, token="same")
    original = library.get(db, course, library.BUILT_IN)
    assert school.teacher.path == EDITOR and "No faults" in school.teacher.text
    assert (mine().days, str(mine().title)) == (original.days, f"{original.title!s} (copy)")
    assert list(library.for_teacher(db, course, school.class_.teacher_id)) == [library.BUILT_IN, "own:1"]


def test_a_faulty_text_is_kept_while_classes_get_the_last_good_one(teacher, mine):
    assert "Saved as a draft" in teacher.submit(text=BROKEN).text and "Line 12" in teacher.text
    assert in_the_box(teacher.get(EDITOR)) == BROKEN and mine().days[0].minutes == 40
    assert teacher.get(f"{EDITOR}/download").html == BROKEN
    assert "adding-dice.md" in teacher.response.headers["Content-Disposition"]
    assert "Has a draft with faults" in teacher.get(SHELF).text


def test_an_old_tab_is_warned_and_loses_nothing(teacher, mine):
    old_tab = hidden_fields(teacher.html)
    for _ in range(2):
        assert "Saved." in teacher.post(EDITOR, old_tab, text=unit_of("newer")).text
    assert "another window" in teacher.post(EDITOR, old_tab, text=unit_of("older")).text
    assert in_the_box(teacher) == unit_of("older") and mine().days[0].id == "newer"
    assert "Saved." in teacher.submit(text=unit_of("older")).text and mine().days[0].id == "older"


def test_the_preview_shows_the_day_of_the_line(teacher):
    text = changed("Make a ten {#b}", "Second {#b}", unit_of("a", "b"))
    for line, title in ((1, "Make a ten"), (text.count("\n"), "Second")):
        assert f">{title}</span></h2>" in teacher.post(f"{EDITOR}/preview", text=text, line=line).html


def test_uploads(teacher, db, mine):
    assert upload(teacher, SAMPLE.replace("\n", "\r\n").encode("utf-16")).path == EDITOR
    assert "not saved yet" in upload(teacher, unit_of("new").encode(), EDITOR).text
    assert in_the_box(teacher) == unit_of("new") and mine().days[0].id == "make-a-ten"
    assert "once its faults are mended" in upload(teacher, BROKEN.encode()).text
    assert units.get(db, 2).published == ""
    too_long = (SAMPLE + "x" * writing.MAX_DRAFT_LENGTH).encode()
    for data, words in ((b"", "not empty"), (b"PK\3\4\0\0\x08\xff", "not a unit"), (too_long, "200,000")):
        assert words in upload(teacher, data).text and teacher.status == 400
    assert units.get(db, 3) is None


def test_a_large_unit_can_be_saved_but_not_too_many(teacher, mine, monkeypatch):
    teacher.submit(text=unit_of(*(f"day-{number}" for number in range(60))))
    assert len(mine().days) == 60
    monkeypatch.setattr(writing, "MAX_UNITS", 1)
    assert "Delete one first" in teacher.post(SHELF, unit="own:1").text


def test_a_unit_cannot_pass_for_another(teacher, mine):
    teacher.submit(text=changed("title: Adding dice", f"title: Mine\nid: {library.BUILT_IN}"))
    assert (mine().id, mine().title) == ("own:1", "Mine")


def test_a_change_reaches_the_calendar(teacher, db, school, start):
    start()
    teacher.submit(text=unit_of("new", "make-a-ten"))
    assert [day.day_id for day in calendar.of_class(db, school.class_id).days] == ["new", "make-a-ten"]


def test_a_deleted_unit_lasts_only_for_a_class_that_has_it(teacher, db, mine, start):
    start()
    upload(teacher, unit_of("other").encode())
    for number in (1, 2):
        assert "The unit is deleted" in teacher.post(f"{SHELF}/{number}/delete", sure="").text
    assert mine().title == "Adding dice" and units.get(db, 2) is None
    assert teacher.get(EDITOR).status == 404


def test_a_colleague_gets_a_unit_and_its_lessons_only_with_a_class(app, db, course, school, teacher, start):
    teacher.post("/teach/lessons").post(EDITOR, text=changed("lesson: make-a-ten", "lesson: own:1"))
    other = School(app, db, "Mr Li", ["Al Other"])
    colleague, their_id = other.teacher, other.class_.teacher_id
    assert colleague.post(SHELF, unit="own:1").status == colleague.get("/present/own:1/try-it").status == 404
    assert "no lesson “own:1”" in upload(colleague, units.get(db, 1).draft.encode()).text

    start()
    teacher.post(f"{school.path}/hand-over", teacher=their_id)
    assert "own:1" in library.for_teacher(db, course, their_id)
    assert colleague.get("/present/own:1/try-it").status == 200 and colleague.get(EDITOR).status == 404
    assert colleague.post(SHELF, unit="own:1").path == f"{SHELF}/3"


def test_a_unit_goes_on_without_a_deleted_lesson(teacher, db, mine):
    teacher.post("/teach/lessons").post(EDITOR, text=changed("make-a-ten\nquiz", "own:1, doubles\nquiz"))
    assert "left out of these units" in teacher.get("/teach/lessons/1").text
    teacher.post("/teach/lessons/1/delete", sure="")
    assert teachers.lesson(db, 1) is None
    assert [task.target for task in mine().days[0].tasks] == ["doubles", "add-dice"]
    assert "no lesson “own:1”" in teacher.get(EDITOR).text

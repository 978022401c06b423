"""A unit on a class's calendar, and work that starts later or repeats, while the clock moves."""

import csv
import io
from dataclasses import replace
from datetime import datetime

import pytest
import time_machine

from tests.support.people import Visitor, hidden_fields
from tutor.accounts import pupils
from tutor.classroom import agenda, assignments, calendar, series
from tutor.classroom.tasks import quiz_task
from tutor.classroom.units import library
from tutor.store import classes, learners, steps


@pytest.fixture(autouse=True)
def clock():
    """Moves to a morning in March 2027, whose first day is a Monday."""
    with time_machine.travel(datetime(2027, 3, 1, 8).timestamp()) as traveller:
        yield lambda day: traveller.move_to(datetime(2027, 3, day, 9).timestamp())


def march(day):
    return f"2027-03-{day:02}"


@pytest.fixture
def unit(db, course, monkeypatch):
    """The built-in unit's first five days, named a to e, each with one short quiz and an exit ticket."""
    whole = library.get(db, course, library.BUILT_IN)
    work = {"tasks": (quiz_task("add-dice", 1, 1),), "exit_ticket": quiz_task("groups", 1, 1)}
    days = (replace(whole.days[1], id=name, title=f"Lesson {name}", **work) for name in "abcde")
    held = [replace(whole, days=tuple(days))]
    monkeypatch.setattr(library, "get", lambda *_: held[0])
    monkeypatch.setattr(library, "for_teacher", lambda *_: {whole.id: held[0]})
    return held


@pytest.fixture
def started(school, unit):
    assert school.teacher.post(f"{school.path}/calendar/start").path == school.path
    return school


def dates(school):
    return " ".join(
        f"{d.day_id}{int(d.date[-2:])}" for d in calendar.of_class(school.db, school.class_id).days
    )


def change(school, do, **fields):
    return school.teacher.post(f"{school.path}/calendar/change", do=do, **fields)


def teach(school, do, day):
    return school.teacher.post(f"{school.path}/calendar/day", do=do, day=day, back="today")


def agenda_of(school, pupil):
    return agenda.of_pupil(school.db, learners.get(school.db, pupil.id))


def days_of(items):
    return [int(item.assignment.starts[-2:]) for item in items]


def do_today(school, pupil):
    for item in agenda_of(school, pupil).today:
        pupil.get(f"/class/work/{item.assignment.id}").submit(answer="97")


def test_one_button_starts_the_whole_unit_on_the_next_meeting_day(school, clock):
    clock(6)
    assert "Day 1 will be on Mon" in school.teacher.get(school.path).text
    for _ in range(2):
        school.teacher.post(f"{school.path}/calendar/start", token="one press")
        assert "No lesson today. Day 1 of 15 is on Mon" in school.teacher.text
    now = calendar.of_class(school.db, school.class_id)
    assert (now.first, now.last, len(now.days)) == (march(8), march(26), 15)
    assert "has a unit under way" in school.teacher.post(f"{school.path}/calendar/start").text
    assert sum(work.exit_ticket for work in classes.assignments(school.db, school.class_id)) == 15
    for day in now.days:
        clock(int(day.date[-2:]))
        assert f"Day {day.number} of 15" in school.teacher.get(school.path).text
    clock(27)
    assert "The unit is finished" in school.teacher.get(school.path).text


def test_a_bad_start_names_its_cause(school, unit):
    for fields, cause in [
        ({"starts": "soon", "meets": "0"}, "is not a date"),
        ({"starts": "2027-02-26", "meets": "0"}, "has gone by"),
        ({"starts": "9999-12-31", "meets": "0"}, "more than a year away"),
        ({"starts": march(2)}, "Tick at least one day"),
    ]:
        assert cause in school.teacher.post(f"{school.path}/calendar/start", fields).text
        assert f'value="{fields["starts"]}"' in school.teacher.html
        assert calendar.of_class(school.db, school.class_id) is None


def test_the_teacher_chooses_the_days_and_changes_them_midway(school, unit, clock):
    school.teacher.post(f"{school.path}/calendar/start", starts=march(2), meets=["0", "2"])
    assert dates(school) == "a3 b8 c10 d15 e17"
    clock(8)
    do_today(school, school.pupil())
    change(school, "meets", meets=["1", "3"])
    assert dates(school) == "a3 b8 c9 d11 e16"
    change(school, "undo")
    assert dates(school) == "a3 b8 c10 d15 e17" and school.class_.meets == "02"


def test_each_move_is_one_click_and_can_be_undone(started):
    for do, fields, expected in [
        ("skip", {"date": march(3)}, "a1 b2 c4 d5 e8"),
        ("later", {"day": "b"}, "a1 b3 c4 d5 e8"),
        ("leave-out", {"day": "b"}, "a1 c2 d3 e4"),
    ]:
        change(started, do, **fields)
        assert dates(started) == expected
        change(started, "undo")
        assert dates(started) == "a1 b2 c3 d4 e5"
    assert "no change from today" in change(started, "undo").text
    assert "no free day" in change(started, "earlier", day="c").text
    change(started, "leave-out", day="b")
    change(started, "later", day="c")
    change(started, "skip", date=march(3))
    assert dates(started) == "a1 c4 d5 e8"
    change(started, "earlier", day="c")
    change(started, "put-back", day="b")
    assert dates(started) == "a1 b2 c4 d5 e8"
    change(started, "reopen", date=march(3))
    assert dates(started) == "a1 b2 c3 d4 e5"


def test_a_double_click_and_a_second_tab_move_a_lesson_once(started):
    seen = hidden_fields(started.teacher.get(f"{started.path}/calendar").html)["seen"]
    for _ in range(2):
        assert change(started, "later", day="b", seen=seen, token="one press").status == 200
    assert "had changed" in change(started, "later", day="b", seen=seen).text
    assert dates(started) == "a1 b3 c4 d5 e8"


def test_a_taught_day_stays_but_a_forgotten_holiday_can_be_put_right(started, clock):
    keen, *others = (started.pupil(number) for number in range(3))
    for pupil in others:
        do_today(started, pupil)
    change(started, "skip", date=march(5))
    clock(3)
    do_today(started, keen)
    assert "Did you teach “ Lesson b ”" in started.teacher.get(started.path).text
    assert "was taught" in change(started, "skip", date=march(1)).text
    assert change(started, "undo").status == 400
    change(started, "skip", date=march(2))
    assert dates(started) == "a1 b3 c4 d8 e9" and not agenda_of(started, others[0]).missed
    clock(4)
    assert [item.done for item in agenda_of(started, keen).today] == [True, True]


def test_a_pupil_never_gets_a_later_days_work(started, clock):
    pupil = started.pupil()
    clock(2)
    mine = agenda_of(started, pupil)
    assert days_of(mine.today) == [2, 2] and days_of(mine.missed) == [1, 1]
    later = [work for work in classes.assignments(started.db, started.class_id) if work.starts > march(2)]
    assert len(later) == 6 and {pupil.get(f"/class/work/{work.id}").status for work in later} == {404}
    assert "Lesson a" in pupil.get("/").text and "Lesson c" not in pupil.html
    assert "Lesson c" not in started.teacher.get(f"/teach/pupil/{pupil.id}").text


def test_the_exit_ticket_waits_for_the_days_work_or_the_teacher(started):
    quick, slow = started.pupil(0), started.pupil(1)
    quiz, ticket = (f"/class/work/{item.assignment.id}" for item in agenda_of(started, quick).today)
    assert "Exit ticket At the end" in slow.get("/").text and ticket not in slow.html
    assert slow.get(ticket).path == "/"
    quick.get(quiz).submit(answer="97")
    quick.get(ticket).submit(answer="97")
    assert "1 of 3 has done it, and 0 got it all right" in started.teacher.get(started.path).text
    stamp = classes.work_stamp(started.db, started.class_id)
    assert "It is open on the tablets" in teach(started, "exit-ticket", "a").text
    assert "From your teacher Exit ticket" in slow.get("/").text and slow.get(ticket).path != "/"
    assert classes.work_stamp(started.db, started.class_id) != stamp


def test_missed_work_is_short_and_does_not_last(started, clock):
    pupil = started.pupil()
    teach(started, "paper", "a")
    assert "Print the exit ticket" in started.teacher.text
    assert not agenda_of(started, pupil).today
    clock(8)
    assert days_of(agenda_of(started, pupil).missed) == [2, 2, 3, 3, 4, 4, 5, 5]
    assert pupil.get("/").html.partition("More to catch up")[0].count('class="tile ') == 3
    teach(started, "paper", "c")
    assert 3 not in days_of(agenda_of(started, pupil).missed)
    clock(19)
    assert days_of(agenda_of(started, pupil).missed) == [5, 5]


def test_a_newcomer_and_a_pupil_who_moves_in_have_missed_nothing(started, clock):
    started.teacher.post("/teach", do="class", name="4C")
    moved = pupils.add_pupil(started.db, 2, "Mo")
    clock(3)
    late = pupils.add_pupil(started.db, started.class_id, "Late")
    started.teacher.post(f"/teach/pupil/{moved.id}/change", {"class": started.class_id}, do="save", name="Mo")
    for pupil in (late, moved):
        assert days_of(agenda_of(started, pupil).today) == [3, 3] and not agenda_of(started, pupil).missed
    page = started.teacher.get(f"{started.path}/work").text
    assert "Exit ticket: Lesson c 0 of 5 done" in page and "Lesson a Exit ticket: 0 of 3 done" in page
    assert "Lesson d" not in page


def test_a_tablet_left_open_hears_of_the_new_day(started, clock):
    stamp = classes.work_stamp(started.db, started.class_id)
    change(started, "later", day="d")
    assert classes.work_stamp(started.db, started.class_id) == stamp
    clock(2)
    assert classes.work_stamp(started.db, started.class_id) != stamp


def test_stopping_keeps_results_and_clears_the_tablets(started, clock):
    pupil = started.pupil()
    do_today(started, pupil)
    clock(2)
    change(started, "stop")
    assert calendar.of_class(started.db, started.class_id) is None and not agenda_of(started, pupil).to_do
    assert "Withdrawn" in started.teacher.get(f"{started.path}/work").text
    assert [item.done for item in assignments.progress_of(started.db, started.roll[0])] == [True, True]
    started.teacher.post(f"{started.path}/calendar/start")
    assert dates(started) == "a2 b3 c4 d5 e8"


def test_an_edit_midway_changes_only_the_days_not_yet_begun(started, unit, clock):
    pupil = started.pupil()
    clock(2)
    do_today(started, pupil)
    _, b, c, _, e = unit[0].days
    other = {"exit_ticket": quiz_task("to-63", 1, 2)}
    unit[0] = replace(unit[0], days=(replace(e, id="new"), replace(b, **other), e, replace(c, **other)))
    assert "Day 2 of 4" in started.teacher.get(started.path).text
    assert dates(started) == "a1 b2 new3 e4 c5"
    tickets = {w.starts: w.target for w in classes.assignments(started.db, started.class_id) if w.exit_ticket}
    assert [tickets[march(day)] for day in range(1, 6)] == ["groups"] * 4 + ["to-63"]
    assert len(classes.assignments(started.db, started.class_id)) == 10
    assert all(item.done for item in agenda_of(started, pupil).today)


def test_a_unit_that_has_gone_is_said_to_have(started, unit):
    unit[0] = None
    for page in ("", "/calendar"):
        assert "can no longer be found" in started.teacher.get(started.path + page).text


def assign(school, what="practice", **fields):
    return school.teacher.post(f"{school.path}/assign", what=what, **fields)


def test_a_lesson_that_starts_later_counts_only_from_that_day(school, clock):
    pupil = school.pupil()
    assert "Starts on Wed" in assign(school, "lesson upper-section", starts=march(3)).text
    steps.mark(school.db, pupil.id, "upper-section", steps.FINISHED)
    assert not agenda_of(school, pupil).other and pupil.get("/class/work/1").status == 404
    clock(3)
    assert [item.done for item in agenda_of(school, pupil).other] == [False]
    steps.mark(school.db, pupil.id, "upper-section", steps.FINISHED)
    assert [item.done for item in agenda_of(school, pupil).other] == [True]


def test_a_series_follows_the_calendar_and_is_withdrawn_in_one_go(started, clock):
    def times():
        work = classes.assignments(started.db, started.class_id)
        return sorted(
            int(one.starts[-2:]) for one in work if one.series and not (one.shelved or one.withdrawn_at)
        )

    pupil = started.pupil()
    for _ in range(2):
        assign(started, "to-63:1", count=1, repeats="meetings", until=march(9))
    assert times() == [1, 2, 3, 4, 5, 8, 9]
    do_today(started, pupil)
    change(started, "skip", date=march(2))
    change(started, "later", day="b")
    assert times() == [1, 3, 4, 5, 8, 9]
    clock(4)
    change(started, "meets", meets=["3", "5"])
    assert times() == [1, 3, 4, 6]
    mine = agenda_of(started, pupil)
    assert days_of(item for item in (*mine.today, *mine.missed) if item.assignment.series) == [4]
    page = started.teacher.get(f"{started.path}/work")
    assert page.text.count("Withdraw the series") == 1
    started.teacher.post(f"{started.path}/withdraw", series=hidden_fields(page.html)["series"])
    assert not times() and "1 of 3 done for Mon" in started.teacher.text


def test_weekly_work_is_there_all_week(school, clock):
    pupil = school.pupil()
    assign(school, repeats="weekly", starts=march(2), until=march(9))
    for day, other, missed in [(1, [], []), (5, [2], []), (10, [9], []), (17, [], [9])]:
        clock(day)
        mine = agenda_of(school, pupil)
        assert (days_of(mine.other), days_of(mine.missed)) == (other, missed)


def test_bad_dates_for_work_name_their_cause(school):
    for fields, cause in [
        ({"repeats": "meetings", "until": "2027-09-01"}, f"{series.MAX_TIMES} times at most"),
        ({"repeats": "weekly"}, "Choose the last day"),
        ({"repeats": "weekly", "starts": march(9), "until": march(2)}, "end before it starts"),
        ({"repeats": "meetings", "starts": march(6), "until": march(7)}, "does not meet"),
        ({"repeats": "weekly", "until": march(9), "due": march(9)}, "leave “Due” empty"),
        ({"starts": march(9), "due": march(2)}, "due before it starts"),
    ]:
        assert cause in assign(school, **fields).text and not classes.assignments(school.db, school.class_id)


def test_placement_can_be_assigned_and_results_exported(school):
    assign(school, "placement")
    pupil = Visitor(school.app).get(f"/card/{school.roll[0].code}").refresh()
    assert "From your teacher Find your level" in pupil.get("/").text
    for _ in range(2):
        pupil.get("/class/work/1").submit(answer="97")
    assert "You start at" in pupil.get("/class/work/1").text
    assign(school, starts=march(9))
    _, *rows = csv.reader(io.StringIO(school.teacher.get(f"{school.path}/export", what="work").html))
    assert [row[3:8] for row in rows] == [
        ["Find your level", "placement", "done", "0", "2"],
        *[["Find your level", "placement", "not begun", "", ""]] * 2,
    ]

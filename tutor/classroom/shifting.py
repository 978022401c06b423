"""A teacher's changes to the calendar. The latest can be undone, and none moves a day that was taught."""

import json
from dataclasses import replace

from tutor.classroom import calendar, series
from tutor.classroom.calendar import Calendar
from tutor.classroom.timetable import Timetable, in_words, today
from tutor.errors import Refusal
from tutor.language import say
from tutor.store import calendars, classes
from tutor.store.calendars import DatedDay
from tutor.store.database import Database


def _require_untaught(db: Database, now: Calendar, since: str) -> None:
    if since <= (fixed := calendar.fixed_until(db, now)):
        taught = in_words(fixed)
        raise Refusal(say("The lesson on {day} was taught, so it and the days before it stay.", day=taught))


def _keep(db: Database, now: Calendar, timetable: Timetable, starts: str, undo: str) -> None:
    class_id = now.run.class_id
    classes.update(db, class_id, meets=timetable.meets)
    calendars.set_gaps(db, class_id, timetable.gaps)
    calendars.update(db, now.run.id, starts=starts, revision=now.run.revision + 1, undo=undo)
    series.follow_timetable(db, class_id, timetable)


def _change(db: Database, now: Calendar, since: str, timetable: Timetable, starts: str = "") -> None:
    before = {
        "made": today(),
        "starts": now.run.starts,
        "timetable": vars(now.timetable),
        "dates": {day.day_id: day.date for day in (*now.days, *now.left_out)},
    }
    run = replace(now.run, starts=starts or now.run.starts)
    with db.transaction():
        _keep(db, now, timetable, run.starts, json.dumps(before))
        calendar.lay_out(db, run, timetable, since)


def _with_gap(db: Database, now: Calendar, when: str, holiday: bool) -> None:
    if now.timetable.gaps.get(when) != holiday:
        _require_untaught(db, now, when)
        _change(db, now, when, replace(now.timetable, gaps={**now.timetable.gaps, when: holiday}))


def _without_gap(now: Calendar, when: str) -> Timetable:
    return replace(now.timetable, gaps={gap: kind for gap, kind in now.timetable.gaps.items() if gap != when})


def skip(db: Database, now: Calendar, when: str) -> None:
    """A holiday. Work that repeats skips it too."""
    _with_gap(db, now, when, holiday=True)


def reopen(db: Database, now: Calendar, when: str) -> None:
    if when in now.timetable.gaps:
        _require_untaught(db, now, when)
        _change(db, now, when, _without_gap(now, when))


def _require_dated(day: DatedDay) -> None:
    if not day.date:
        raise Refusal(say("That lesson is left out. Put it back first."))


def later(db: Database, now: Calendar, day: DatedDay) -> None:
    """The lessons after it move too."""
    _require_dated(day)
    _with_gap(db, now, day.date, holiday=False)


def earlier(db: Database, now: Calendar, day: DatedDay) -> None:
    _require_dated(day)
    if not (when := now.room_before(day)):
        raise Refusal(say("There is no free day before that lesson. You can leave an earlier one out."))
    _change(db, now, when, _without_gap(now, when), min(when, now.run.starts))


def leave_out(db: Database, now: Calendar, day: DatedDay) -> None:
    if not day.date:
        return
    if day.date < today():
        raise Refusal(say("That lesson’s day has gone by, so it cannot be left out."))
    if len(now.days) == 1:
        raise Refusal(say("That is the only lesson left. Stop the unit instead."))
    with db.transaction():
        calendar.put_on(db, day, "")
        _change(db, now, day.date, now.timetable)


def put_back(db: Database, now: Calendar, day: DatedDay) -> None:
    """In its own place, or next if that has gone by."""
    if not day.date:
        since = calendar.first_open_date(db, now)
        with db.transaction():
            calendar.put_on(db, day, since)
            _change(db, now, since, now.timetable)


def meet_on(db: Database, now: Calendar, meets: str) -> None:
    if meets != now.timetable.meets:
        _change(db, now, calendar.first_open_date(db, now), replace(now.timetable, meets=meets))


def undo(db: Database, now: Calendar) -> None:
    if not now.can_undo:
        raise Refusal(say("There is no change from today to undo."))
    before = json.loads(now.run.undo)
    with db.transaction():
        _keep(db, now, Timetable(**before["timetable"]), before["starts"], "")
        for day in (*now.days, *now.left_out):
            calendar.put_on(db, day, before["dates"][day.day_id])

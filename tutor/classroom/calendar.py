"""A class's calendar: a unit's days fill, in order, the dates on which the class meets."""

import json
import zlib
from dataclasses import dataclass, replace

from tutor.classroom import day_work, series
from tutor.classroom.timetable import Timetable, after, today
from tutor.classroom.units.days import TeachingUnit
from tutor.errors import Refusal
from tutor.language import say
from tutor.store import calendars, classes, learners
from tutor.store.calendars import DatedDay, Run
from tutor.store.classes import Class
from tutor.store.database import Database


@dataclass(frozen=True)
class Calendar:
    run: Run
    timetable: Timetable
    days: tuple[DatedDay, ...]
    """In the order of their dates. There is always one."""
    left_out: tuple[DatedDay, ...]

    @property
    def unit_id(self) -> str:
        return self.run.unit_id

    @property
    def first(self) -> str:
        return self.days[0].date

    @property
    def last(self) -> str:
        return self.days[-1].date

    @property
    def is_over(self) -> bool:
        return self.last < today()

    @property
    def length(self) -> int:
        return max(day.number for day in (*self.days, *self.left_out))

    @property
    def to_come(self) -> list[DatedDay]:
        """Today's too."""
        return [day for day in self.days if day.date >= today()]

    @property
    def stamp(self) -> str:
        """Changes with every move."""
        return f"{self.run.id}.{self.run.revision}"

    @property
    def can_undo(self) -> bool:
        """Only on the day of the change, since it would move days that have been taught since."""
        return bool(self.run.undo) and json.loads(self.run.undo)["made"] == today()

    def on(self, when: str) -> DatedDay | None:
        return next((day for day in self.days if day.date == when), None)

    def next_after(self, when: str) -> DatedDay | None:
        return next((day for day in self.days if day.date > when), None)

    def last_before(self, when: str) -> DatedDay | None:
        return next((day for day in reversed(self.days) if day.date < when), None)

    def named(self, day_id: str) -> DatedDay:
        for day in (*self.days, *self.left_out):
            if day.day_id == day_id:
                return day
        raise Refusal(say("That lesson is no longer on the calendar."))

    def room_before(self, day: DatedDay) -> str:
        """The meeting day before a lesson, if it is free and has not gone by."""
        before = self.timetable.meeting_before(day.date)
        earlier = self.last_before(day.date)
        return before if before >= today() and not (earlier and earlier.date >= before) else ""


def of_class(db: Database, class_id: int) -> Calendar | None:
    """The latest unit, also after its last day. None if there is none, or it was stopped."""
    run = calendars.current(db, class_id)
    class_ = classes.get(db, class_id) if run else None
    if not (run and class_):
        return None
    days = calendars.days(db, run.id)
    dated, left_out = (day for day in days if day.date), (day for day in days if not day.date)
    return Calendar(run, Timetable.of(db, class_), tuple(dated), tuple(left_out))


def classes_following(db: Database, unit_id: str) -> list[Class]:
    """The open classes that still have days of the unit to come."""
    found = ((class_, of_class(db, class_.id)) for class_ in calendars.classes_with(db, unit_id))
    return [
        class_
        for class_, now in found
        if now and now.unit_id == unit_id and not now.is_over and not class_.archived_at
    ]


def copy_set_up(db: Database, source: Class, class_id: int) -> None:
    """The new class meets on the same days, and its Start button offers the same unit."""
    classes.update(db, class_id, meets=source.meets, unit_id=source.unit_id)


def start(db: Database, class_id: int, unit: TeachingUnit, starts: str, meets: str) -> Calendar:
    with db.transaction():
        if (now := of_class(db, class_id)) and not now.is_over:
            raise Refusal(say("This class has a unit under way. Stop that one first, on the calendar."))
        holidays = {when: True for when, holiday in calendars.gaps(db, class_id).items() if holiday}
        timetable = Timetable(meets, holidays)
        classes.update(db, class_id, meets=meets, unit_id=unit.id)
        calendars.set_gaps(db, class_id, holidays)
        series.follow_timetable(db, class_id, timetable)
        run_id = calendars.add(db, Run(0, class_id, unit.id, starts, _edition(unit)))
        for number, (day, when) in enumerate(zip(unit.days, timetable.lesson_dates(starts), strict=False), 1):
            dated = DatedDay(0, run_id, day.id, number, day.title, when)
            day_work.set_for(db, class_id, unit, day, replace(dated, id=calendars.add_day(db, dated)))
        started = of_class(db, class_id)
    assert started
    return started


def stop(db: Database, class_id: int) -> None:
    """Work that somebody began is withdrawn, and so keeps its results."""
    with db.transaction():
        if now := of_class(db, class_id):
            calendars.update(db, now.run.id, stopped=True)
            for day in (*now.days, *now.left_out):
                day_work.take_back(db, day)


def was_taught(db: Database, class_id: int, day: DatedDay) -> bool:
    """On paper, or by at least half of those who use tablets. One keen child does not make a lesson."""
    if day.on_paper:
        return True
    takers = calendars.takers(db, day.id)
    return takers > 0 and 2 * takers >= sum(pupil.claimed for pupil in learners.in_class(db, class_id))


def fixed_until(db: Database, now: Calendar) -> str:
    """The date of the latest lesson before today that was taught. Nothing moves on or before it."""
    gone_by = (day for day in reversed(now.days) if day.date < today())
    return next((day.date for day in gone_by if was_taught(db, now.run.class_id, day)), "")


def first_open_date(db: Database, now: Calendar) -> str:
    """Today, unless its lesson is under way."""
    day = now.on(today())
    return after(today()) if day and (day.on_paper or calendars.takers(db, day.id)) else today()


def set_on_paper(db: Database, day: DatedDay, on_paper: bool) -> None:
    with db.transaction():
        calendars.update_day(db, day.id, on_paper=on_paper)
        day_work.move(db, replace(day, on_paper=on_paper))


def call_exit_ticket(db: Database, day: DatedDay) -> None:
    for work in classes.work_of_day(db, day.id):
        if work.exit_ticket:
            classes.update_assignment(db, work.id, called=True)


def put_on(db: Database, day: DatedDay, when: str) -> None:
    if when != day.date:
        calendars.update_day(db, day.id, date=when)
        day_work.move(db, replace(day, date=when))


def lay_out(db: Database, run: Run, timetable: Timetable, since: str) -> None:
    """Gives the lessons from `since` on their dates afresh. Earlier ones keep theirs."""
    moving = sorted((day for day in calendars.days(db, run.id) if day.date >= since), key=lambda d: d.number)
    for day, when in zip(moving, timetable.lesson_dates(max(since, run.starts)), strict=False):
        put_on(db, day, when)


def _edition(unit: TeachingUnit) -> str:
    days = [(day.id, day.title, day_work.tasks_of(day), day.exit_ticket) for day in unit.days]
    return f"{zlib.crc32(repr((unit.rules.key, days)).encode()):x}"


def unit_changed(db: Database, unit: TeachingUnit) -> None:
    for class_ in classes_following(db, unit.id):
        keep_up(db, class_.id, unit)


def is_behind(now: Calendar, unit: TeachingUnit) -> bool:
    return not now.is_over and now.run.edition != _edition(unit)


def keep_up(db: Database, class_id: int, unit: TeachingUnit) -> None:
    """Days that have begun stay as they were. The rest take the unit's present order and work."""
    with db.transaction():
        now = of_class(db, class_id)
        if not (now and is_behind(now, unit)):
            return
        since = first_open_date(db, now)
        had = {day.day_id: day for day in (*now.days, *now.left_out)}
        for number, day in enumerate(unit.days, 1):
            dated = had.pop(day.id, None) or DatedDay(0, now.run.id, day.id, number, day.title, since)
            dated = replace(dated, id=dated.id or calendars.add_day(db, dated))
            calendars.update_day(db, dated.id, number=number, title=day.title)
            if not "" < dated.date < since:
                day_work.set_for(db, class_id, unit, day, dated)
        for gone in had.values():
            if "" < gone.date < since:
                calendars.update_day(db, gone.id, number=0)
            else:
                day_work.take_back(db, gone)
                calendars.remove_day(db, gone.id)
        emptied = not any(day.date for day in calendars.days(db, now.run.id))
        calendars.update(
            db, now.run.id, edition=_edition(unit), revision=now.run.revision + 1, undo="", stopped=emptied
        )
        lay_out(db, now.run, now.timetable, since)

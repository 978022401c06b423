"""What the calendar shows: the unit on offer, and the weeks of the one that a class follows."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from itertools import count, takewhile

from tutor.classroom import calendar
from tutor.classroom.calendar import Calendar
from tutor.classroom.timetable import Timetable, after, today
from tutor.classroom.units import library
from tutor.classroom.units.days import Day, TeachingUnit
from tutor.language.languages import spoken
from tutor.store.calendars import DatedDay
from tutor.store.classes import Class
from tutor.web.site import db, site


def _weekday_of(when: str) -> int:
    return date.fromisoformat(when).weekday()


def _column_of(weekday: int) -> int:
    """The week starts on the day that the reader's language starts it."""
    return (weekday - spoken.get().locale.first_week_day) % 7


def _start_of_week(when: str) -> str:
    return after(when, -_column_of(_weekday_of(when)))


@dataclass(frozen=True)
class Offer:
    """What the Start button does unless the teacher chooses otherwise."""

    units: Mapping[str, TeachingUnit]
    unit: TeachingUnit | None
    starts: str
    under_way: bool

    @property
    def week(self) -> dict[str, str]:
        """A date for each day of the week, to name it by."""
        dates = (after(_start_of_week(today()), column) for column in range(7))
        return {str(_weekday_of(when)): when for when in dates}


def offer_to(class_: Class) -> Offer:
    units = library.for_teacher(db(), site().course, class_.teacher_id)
    unit = units.get(class_.unit_id) or units.get(library.BUILT_IN) or next(iter(units.values()), None)
    starts = next(filter(Timetable.of(db(), class_).meets_on, (after(today(), n) for n in count())))
    now = calendar.of_class(db(), class_.id)
    return Offer(units, unit, starts, bool(now and not now.is_over))


def followed_by(class_: Class) -> tuple[Calendar | None, TeachingUnit | None]:
    """A unit in a folder changes without a word to anyone, so the calendar catches up here."""
    now = calendar.of_class(db(), class_.id)
    unit = library.get(db(), site().course, now.unit_id) if now else None
    if now and unit and not class_.archived_at and calendar.is_behind(now, unit):
        calendar.keep_up(db(), class_.id, unit)
        return calendar.of_class(db(), class_.id), unit
    return now, unit


def plan_of(unit: TeachingUnit | None, dated: DatedDay | None) -> Day | None:
    """None once the day is no longer in the unit."""
    return next((day for day in unit.days if day.id == dated.day_id), None) if unit and dated else None


@dataclass(frozen=True)
class Cell:
    date: str
    lesson: DatedDay | None
    plan: Day | None
    holiday: bool | None
    """None unless the teacher has kept the day free."""
    can_change: bool
    can_be_earlier: bool
    taught: bool

    @property
    def is_today(self) -> bool:
        return self.date == today()

    @property
    def gone_by(self) -> bool:
        return self.date < today()


def weeks(now: Calendar, unit: TeachingUnit | None) -> list[list[Cell]]:
    """Every week has the same days, so that they stand in columns."""
    fixed = calendar.fixed_until(db(), now)
    in_use = {*map(int, now.timetable.meets), *(_weekday_of(day.date) for day in now.days)}
    columns = sorted(map(_column_of, in_use))

    def cell(when: str) -> Cell:
        lesson = now.on(when)
        gap = now.timetable.gaps.get(when) if now.run.starts <= when < now.last else None
        room = bool(lesson and now.room_before(lesson))
        taught = bool(lesson and when <= fixed and calendar.was_taught(db(), now.run.class_id, lesson))
        return Cell(when, lesson, plan_of(unit, lesson), gap, when > fixed, room, taught)

    first = _start_of_week(now.run.starts)
    starts = takewhile(lambda start: start <= now.last, (after(first, 7 * n) for n in count()))
    found = ([cell(after(start, column)) for column in columns] for start in starts)
    return [week for week in found if any(one.lesson or one.holiday is not None for one in week)]

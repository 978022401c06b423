"""Work that repeats. Each time is an assignment of its own, so each has its own dice and results."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from enum import StrEnum

from tutor.classroom.timetable import Timetable, after, today
from tutor.errors import Refusal
from tutor.language import say
from tutor.store import classes
from tutor.store.classes import Assignment
from tutor.store.database import Database

MAX_TIMES = 60


class Repeat(StrEnum):
    NEVER = ""
    MEETINGS = "meetings"
    WEEKLY = "weekly"


def _dates(repeats: str, first: str, until: str, timetable: Timetable) -> list[str]:
    span = (date.fromisoformat(until) - date.fromisoformat(first)).days
    dates = [after(first, days) for days in range(span + 1)]
    return dates[::7] if repeats == Repeat.WEEKLY else list(filter(timetable.meets_on, dates))


def times_of(work: Assignment, timetable: Timetable) -> list[Assignment]:
    """Each time that new work is set: once, unless it repeats."""
    if not work.repeats:
        return [work]
    dates = _dates(work.repeats, work.starts, work.until, timetable)
    if not dates:
        raise Refusal(say("The class does not meet between those dates. Choose a later day for “Until”."))
    if len(dates) > MAX_TIMES:
        raise Refusal(
            say(
                "Work can repeat {most} times at most, and this would be {times}. End it sooner.",
                most=MAX_TIMES,
                times=len(dates),
            )
        )
    return [replace(work, starts=when, shelved=timetable.is_holiday(when)) for when in dates]


def follow_timetable(db: Database, class_id: int, timetable: Timetable) -> None:
    """After a change of holidays or meeting days."""
    found: dict[int, list[Assignment]] = {}
    for work in classes.assignments(db, class_id):
        if work.series and not work.withdrawn_at:
            found.setdefault(work.series, []).append(work)
    for times in found.values():
        _follow(db, times, timetable)


def _follow(db: Database, times: Sequence[Assignment], timetable: Timetable) -> None:
    first = times[0]
    wanted = _dates(first.repeats, first.starts, first.until, timetable)
    for work in times:
        # A change of meeting days leaves the days gone by as they were.
        dropped = work.starts not in wanted and (work.shelved or work.starts >= today())
        if (shelved := dropped or timetable.is_holiday(work.starts)) != work.shelved:
            classes.update_assignment(db, work.id, shelved=shelved)
    had = {work.starts for work in times}
    for when in wanted[:MAX_TIMES]:
        if when >= today() and when not in had:
            classes.assign(
                db, replace(first, id=0, starts=when, shelved=False), classes.assigned(db, first.id)
            )

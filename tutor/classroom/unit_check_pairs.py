"""Which pair of checks a class is on. A pair is drawn when it is first used, and never changes."""

from dataclasses import dataclass, replace
from datetime import date

from tutor.classroom import calendar, unit_check
from tutor.classroom.tasks import Work
from tutor.classroom.unit_check import AFTER, FORMS
from tutor.classroom.units import library
from tutor.classroom.units.days import TeachingUnit
from tutor.course.catalog import Course
from tutor.rules.rulesets import DEFAULT_RULES
from tutor.store import classes, unit_checks
from tutor.store.classes import Assignment
from tutor.store.database import Database
from tutor.store.unit_checks import Pair


@dataclass(frozen=True)
class _Taught:
    class_id: int
    unit: TeachingUnit
    first_day: date
    day_ids: frozenset[int]


def _taught(db: Database, course: Course, class_id: int) -> _Taught | None:
    dated = calendar.of_class(db, class_id)
    unit = library.get(db, course, dated.unit_id) if dated else None
    if not (dated and unit):
        return None
    day_ids = frozenset(day.id for day in (*dated.days, *dated.left_out))
    return _Taught(class_id, unit, date.fromisoformat(dated.first), day_ids)


def _latest(db: Database, class_id: int) -> Pair | None:
    return next(reversed(unit_checks.of_class(db, class_id)), None)


def _set_only_by(db: Database, pair: Pair, taught: _Taught) -> bool:
    """Whether this calendar, and no earlier one, has set the pair."""
    days = {
        work.dated_day_id
        for work in classes.assignments(db, taught.class_id)
        if work.kind == Work.CHECK and work.dated_day_id and unit_checks.of_assignment(db, work.id) == pair
    }
    return bool(days) and days <= taught.day_ids


def _still_serves(db: Database, pair: Pair, taught: _Taught | None) -> bool:
    """Not for another unit, nor for the same unit begun again after its second check."""
    if taught is None:
        return True
    ended = unit_checks.first_taken(db, pair.id, AFTER)
    ended_before = ended and date.fromtimestamp(ended) < taught.first_day
    # A mark typed before day 1, perhaps on the wrong page, does not mean that the unit was begun again.
    return pair.unit_id == taught.unit.id and (not ended_before or _set_only_by(db, pair, taught))


def current(db: Database, course: Course, class_id: int) -> Pair | None:
    """None until it is first used."""
    latest = _latest(db, class_id)
    return latest if latest and _still_serves(db, latest, _taught(db, course, class_id)) else None


def _draw(db: Database, course: Course, class_id: int, edition: int) -> Pair:
    taught = _taught(db, course, class_id)
    if taught is None:
        return unit_check.draw_pair(class_id, "", unit_check.STANDARD, DEFAULT_RULES, edition)
    unit = taught.unit
    return unit_check.draw_pair(class_id, unit.id, unit.check or unit_check.STANDARD, unit.rules, edition)


def in_use(db: Database, course: Course, class_id: int) -> Pair:
    """The current pair, drawn now if this is its first use."""
    pair = current(db, course, class_id)
    if pair is None:
        # Until a second check is taken the numbers stay, so first checks outlive a change to a unit's copy.
        latest = _latest(db, class_id)
        edition = latest.edition + bool(unit_checks.first_taken(db, latest.id, AFTER)) if latest else 0
        drawn = _draw(db, course, class_id, edition)
        with db.transaction():
            pair = current(db, course, class_id) or replace(drawn, id=unit_checks.add(db, drawn))
    unit_checks.take_on_work(db, pair)
    return pair


def of_work(db: Database, course: Course, assignment: Assignment) -> Pair:
    return unit_checks.of_assignment(db, assignment.id) or in_use(db, course, assignment.class_id)


def start_afresh(db: Database, course: Course, class_id: int, old: Pair) -> None:
    """New numbers in place of `old`, which keeps its results. Checks that nobody has begun move over."""
    drawn = _draw(db, course, class_id, old.edition + 1)
    with db.transaction():
        if _latest(db, class_id) == old:
            for form in FORMS:
                if not unit_checks.first_taken(db, old.id, form):
                    unit_checks.let_work_go(db, old.id, form)
            unit_checks.take_on_work(db, replace(drawn, id=unit_checks.add(db, drawn)))

"""The pupils' work for a day of a unit. It is set when the unit starts, and moves with its day."""

import time
from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter

from tutor.classroom.tasks import Task, Work
from tutor.classroom.units.days import Day, Stage, Step, TeachingUnit, Tool
from tutor.store import classes
from tutor.store.calendars import DatedDay
from tutor.store.classes import Assignment
from tutor.store.database import Database

_CHECKS = {Tool.CHECK_BEFORE: Task(Work.CHECK, "before"), Tool.CHECK_AFTER: Task(Work.CHECK, "after")}
_what = attrgetter("kind", "target", "level", "count", "rules", "exit_ticket")


def _checks_in(steps: Sequence[Step]) -> list[Task]:
    return [_CHECKS[action.tool] for step in steps for action in step.actions if action.tool in _CHECKS]


def tasks_of(day: Day) -> list[Task]:
    """In the order of the day's steps, without the exit ticket."""
    tablets = next((n for n, step in enumerate(day.steps, 1) if step.stage is Stage.TABLETS), 0)
    return list(dict.fromkeys([*_checks_in(day.steps[:tablets]), *day.tasks, *_checks_in(day.steps)]))


def _assignments(class_id: int, unit: TeachingUnit, day: Day, dated: DatedDay) -> list[Assignment]:
    def assignment(task: Task) -> Assignment:
        work = (task.kind, task.title, task.target, task.level, task.count, unit.rules_for(task).key, "")
        made = Assignment(0, class_id, *work, whole_class=True, at=time.time(), dated_day_id=dated.id)
        return replace(made, starts=dated.date, shelved=_is_shelved(dated))

    ticket = replace(assignment(day.exit_ticket), title=day.title, exit_ticket=True)
    return [*map(assignment, tasks_of(day)), ticket]


def _is_shelved(dated: DatedDay) -> bool:
    return bool(dated.on_paper or not dated.date)


def set_for(db: Database, class_id: int, unit: TeachingUnit, day: Day, dated: DatedDay) -> None:
    """Work that the day has already stays, even if the teacher withdrew it."""
    had = classes.work_of_day(db, dated.id)
    for wanted in _assignments(class_id, unit, day, dated):
        if same := next((work for work in had if _what(work) == _what(wanted)), None):
            had.remove(same)
            classes.update_assignment(db, same.id, title=wanted.title)
        else:
            classes.assign(db, wanted, ())
    for work in had:
        classes.take_back(db, work)


def move(db: Database, dated: DatedDay) -> None:
    for work in classes.work_of_day(db, dated.id):
        called = work.called and work.starts == dated.date
        classes.update_assignment(db, work.id, starts=dated.date, shelved=_is_shelved(dated), called=called)


def take_back(db: Database, dated: DatedDay) -> None:
    for work in classes.work_of_day(db, dated.id):
        classes.take_back(db, work)

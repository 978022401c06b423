"""The end of a school year: a new class with the old one's set-up, and the old one put away."""

import time
from datetime import date

from tutor.classroom import assignments, calendar, managing
from tutor.classroom.assignments import When
from tutor.classroom.series import Repeat
from tutor.classroom.tasks import Task, Work
from tutor.classroom.timetable import after
from tutor.errors import Refusal
from tutor.language import say
from tutor.store import classes
from tutor.store.classes import Assignment, Class
from tutor.store.database import Database


def own_work(db: Database, class_id: int) -> list[Assignment]:
    """What the teacher set by hand for the whole class. A series stands here as its first time."""
    return [
        work
        for work in classes.assignments(db, class_id)
        if work.whole_class and work.series in (0, work.id) and work.kind != Work.CHECK
        if not (work.withdrawn_at or work.dated_day_id)
    ]


def copy(db: Database, source: Class, name: str, work_from: str = "") -> int:
    """No pupil and no result is copied. With `work_from`, a date, the teacher's own assignments are.

    They move by whole weeks, so each keeps its day of the week and its distance from the others.
    """
    with db.transaction():
        class_id = managing.new_class(db, source.teacher_id, name, source.language)
        calendar.copy_set_up(db, source, class_id)
        if work_from and (found := own_work(db, source.id)):
            first = min(work.day_set for work in found)
            days = (date.fromisoformat(work_from) - date.fromisoformat(first)).days
            for work in found:
                _set_again(db, class_id, work, days + -days % 7)
    return class_id


def _set_again(db: Database, class_id: int, work: Assignment, days: int) -> None:
    starts = after(work.day_set, days)
    due = after(work.due, days) if work.due >= work.day_set else ""
    task = Task(Work(work.kind), work.target, work.level, work.count, work.title)
    when = When(starts, Repeat(work.repeats), work.until and after(work.until, days))
    assignments.assign(db, class_id, task, (), due, work.rules, work.plan, when)


def archive(db: Database, class_: Class) -> None:
    """Its pupils cannot sign in, and all their results are kept."""
    with db.transaction():
        managing.sign_everyone_out(db, class_)
        classes.update(db, class_.id, archived_at=class_.archived_at or time.time())


def require_open(class_: Class) -> None:
    if class_.archived_at:
        raise Refusal(say("This class is archived. Bring it back first."))


def bring_back(db: Database, class_: Class) -> None:
    classes.update(db, class_.id, archived_at=0)

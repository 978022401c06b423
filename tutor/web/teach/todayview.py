"""What leads a teacher's Today: the lesson, its steps, and how the exit ticket went."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.classroom import assignments, calendar
from tutor.classroom.assignments import ClassProgress
from tutor.classroom.calendar import Calendar
from tutor.classroom.timetable import after, today
from tutor.classroom.units.days import Action, Day, Stage, Step, TeachingUnit, Tool
from tutor.store.calendars import DatedDay
from tutor.store.classes import Class
from tutor.store.learners import Learner
from tutor.web.site import db
from tutor.web.teach.calendarview import followed_by, plan_of

DOUBT_DAYS = 14


@dataclass(frozen=True)
class Ticket:
    day: DatedDay
    work: ClassProgress

    def _marks(self) -> dict[str, tuple[int, int]]:
        return {id_: item.marks for id_, item in self.work.pupils.items() if item.done and item.marks}

    @property
    def all_right(self) -> int:
        return sum(right == asked for right, asked in self._marks().values())

    @property
    def shaky(self) -> list[str]:
        """The ids of the pupils who got half of it right, or less."""
        return [id_ for id_, (right, asked) in self._marks().items() if 2 * right <= asked]


@dataclass(frozen=True)
class Row:
    """A step with its one button. Any others wait behind its words."""

    step: Step
    action: Action | None
    more: Sequence[Action]


@dataclass(frozen=True)
class Teaching:
    calendar: Calendar
    unit: TeachingUnit | None
    lesson: DatedDay | None
    """Today's, or else the next."""
    plan: Day | None
    work: Sequence[ClassProgress]
    ticket: Ticket | None
    doubtful: DatedDay | None
    """The last lesson, if there is no sign that it was taught."""

    @property
    def stamp(self) -> str:
        """Changes when a page that is left open must be loaded again."""
        return f"{today()} {self.calendar.stamp}"

    @property
    def is_today(self) -> bool:
        return bool(self.lesson and self.lesson.date == today())

    @property
    def could_be_today(self) -> bool:
        return bool(self.lesson and self.calendar.room_before(self.lesson) == today())

    @property
    def exit_ticket(self) -> ClassProgress | None:
        return next((one for one in self.work if one.assignment.exit_ticket), None)

    @property
    def rows(self) -> list[Row]:
        if not (self.plan and self.lesson):
            return []
        other_way = Stage.TABLETS if self.lesson.on_paper else Stage.PAPER
        return [_row(step, self.lesson.on_paper) for step in self.plan.steps if step.stage is not other_way]


def _row(step: Step, on_paper: bool) -> Row:
    """On tablets, a check is on the pupils' home page, so printing it is not the thing to do."""
    checks = () if on_paper or step.stage is not Stage.TABLETS else (Tool.CHECK_BEFORE, Tool.CHECK_AFTER)
    leading = (action for action in step.actions if action.tool not in checks)
    first = None if step.stage is Stage.EXIT_TICKET else next(leading, None)
    return Row(step, first, [action for action in step.actions if action is not first])


def _ticket(day: DatedDay | None, work: Sequence[ClassProgress]) -> Ticket | None:
    return next((Ticket(day, one) for one in work if day and one.assignment.exit_ticket and one.done), None)


def teaching(class_: Class, roll: Sequence[Learner]) -> Teaching | None:
    now, unit = followed_by(class_)
    if now is None:
        return None
    todays, last = now.on(today()), now.last_before(today())
    work = assignments.day_progress(db(), todays.id, roll) if todays else []
    ticket = _ticket(todays, work)
    if last and not ticket:
        ticket = _ticket(last, assignments.day_progress(db(), last.id, roll))
    recent = last and last.date >= after(today(), -DOUBT_DAYS)
    doubtful = last if last and recent and not calendar.was_taught(db(), class_.id, last) else None
    lesson = todays or now.next_after(today())
    return Teaching(now, unit, lesson, plan_of(unit, lesson), work, ticket, doubtful)

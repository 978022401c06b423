"""What a pupil has to do: today's work, what they missed, and work that belongs to no day."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.classroom.assignments import Progress, progress_with
from tutor.classroom.series import Repeat
from tutor.classroom.tasks import Work
from tutor.classroom.timetable import after, today
from tutor.store import classes
from tutor.store.classes import Assignment
from tutor.store.database import Database
from tutor.store.learners import Learner

DONE_LISTED = 3
MISSED_DAYS = 14
"""How long a day's work stays on the list of a pupil who missed it."""


@dataclass(frozen=True)
class Agenda:
    today: Sequence[Progress] = ()
    """With the exit ticket last, unless the teacher has called for it."""
    other: Sequence[Progress] = ()
    """What is to do, then the last few that are done."""
    missed: Sequence[Progress] = ()
    """The oldest first."""

    def must_wait(self, item: Progress) -> bool:
        """Today's exit ticket opens when the lesson's other work is done, or when the teacher says."""
        ticket = item.assignment
        if not ticket.exit_ticket or ticket.called or item.begun or item not in self.today:
            return False
        lesson = [one for one in self.today if one.assignment.dated_day_id and one != item]
        return not lesson or not all(one.done for one in lesson)

    @property
    def to_do(self) -> list[Progress]:
        listed = (*self.today, *self.other, *self.missed)
        return [item for item in listed if not item.done and not self.must_wait(item)]


def _without_repeats(work: Sequence[Assignment]) -> list[Assignment]:
    """Of a series, and of a lesson that is set twice, only the latest."""

    def key(item: Assignment) -> object:
        return item.target if item.kind == Work.LESSON else item.series or item.id

    latest = {key(item): item for item in sorted(work, key=lambda item: (item.day_set, item.id))}
    return sorted(latest.values(), key=lambda item: item.id)


def _belongs_to_a_day(work: Assignment) -> bool:
    is_this_week = work.repeats == Repeat.WEEKLY and work.starts > after(today(), -7)
    return work.is_dated and not is_this_week


def _is_current(work: Assignment, pupil: Learner) -> bool:
    return not _belongs_to_a_day(work) or work.starts >= max(pupil.joined, after(today(), -MISSED_DAYS))


def of_pupil(db: Database, pupil: Learner) -> Agenda:
    if not pupil.class_id:
        return Agenda()
    work = [one for one in classes.assignments_for(db, pupil.class_id, pupil.id) if _is_current(one, pupil)]
    found = progress_with(db, pupil, _without_repeats(work))
    other = [item for item in found if not _belongs_to_a_day(item.assignment)]
    dated = sorted(
        (item for item in found if _belongs_to_a_day(item.assignment)),
        key=lambda item: (item.assignment.starts, item.assignment.exit_ticket, bool(item.assignment.series)),
    )
    todays = [item for item in dated if item.assignment.starts == today()]
    return Agenda(
        sorted(todays, key=lambda item: not item.assignment.called),
        [item for item in other if not item.done] + [item for item in other if item.done][-DONE_LISTED:],
        [item for item in dated if item.assignment.starts < today() and not item.done],
    )


def is_waiting(db: Database, pupil: Learner, assignment: Assignment) -> bool:
    agenda = of_pupil(db, pupil) if assignment.exit_ticket else Agenda()
    return any(agenda.must_wait(item) for item in agenda.today if item.assignment.id == assignment.id)

"""What home shows: the one next step, a pupil's work, and the units as paths."""

from collections.abc import Container
from dataclasses import dataclass, replace
from datetime import date

from flask import url_for

from tutor.classroom import pairs, same_dice
from tutor.classroom.agenda import Agenda
from tutor.classroom.assignments import Progress
from tutor.classroom.tasks import Work
from tutor.classroom.timetable import in_words
from tutor.course.catalog import Course
from tutor.course.lesson import Lesson
from tutor.course.pictures import USUAL_PICTURE
from tutor.language import Text, day, say
from tutor.rules.rulesets import Rules
from tutor.store.activities import Activity

UNIT_HUES = ("red", "blue", "teal", "pink", "purple", "green")
CLASS_GAMES = {
    same_dice.GAME: (say("Same dice for all"), say("Join the class game"), "die"),
    pairs.PAIRS: (say("Play in pairs"), say("Go to your table"), "people"),
}
WORK_PICTURES: dict[str, str] = {
    Work.LESSON: USUAL_PICTURE,
    Work.GAME: "die",
    Work.PLACEMENT: "target",
    Work.CHECK: "sprout",
}


def hue_of(course: Course, lesson_id: str) -> str:
    """Its unit's. A teacher's own lesson is in no unit."""
    lesson = course.lessons.get(lesson_id)
    return UNIT_HUES[list(course.units).index(lesson.unit) % len(UNIT_HUES)] if lesson else "blue"


@dataclass(frozen=True)
class NextStep:
    kicker: Text
    title: Text
    action: Text
    address: str
    hue: str
    picture: str = ""
    """Without one, the coach is shown."""


@dataclass(frozen=True)
class Stop:
    lesson: Lesson
    done: bool
    is_next: bool


@dataclass(frozen=True)
class Unit:
    name: Text
    hue: str
    stops: list[Stop]

    @property
    def picture(self) -> str:
        return self.stops[0].lesson.picture

    @property
    def to_do(self) -> int:
        return sum(not stop.lesson.is_page for stop in self.stops)

    @property
    def done(self) -> int:
        return sum(stop.done for stop in self.stops)

    @property
    def finished(self) -> bool:
        return 0 < self.done == self.to_do


@dataclass(frozen=True)
class WorkItem:
    step: NextStep
    done: bool
    standing: Text
    waiting: bool = False


@dataclass(frozen=True)
class WorkLists:
    step: NextStep | None
    today: list[WorkItem]
    other: list[WorkItem]
    missed: list[WorkItem]


@dataclass(frozen=True)
class Journey:
    """Where one learner stands in the course."""

    course: Course
    rules: Rules
    begun: dict[str, float | None]
    under_way: Container[str]

    def units(self, up_next: str | None) -> list[Unit]:
        def stop(lesson: Lesson) -> Stop:
            done = bool(self.begun.get(lesson.id)) and not lesson.is_page
            return Stop(lesson.under(self.rules), done, lesson.id == up_next)

        return [
            Unit(name, hue_of(self.course, lessons[0].id), list(map(stop, lessons)))
            for name, lessons in self.course.units.items()
        ]

    def own_step(self, lesson: Lesson | None) -> NextStep:
        if lesson is None:
            kicker, address = say("You finished the whole course"), url_for("rounds.hub")
            return NextStep(kicker, say("Keep it fresh"), say("Practise"), address, "green", "trophy")
        address, hue = url_for("lessons.start", lesson_id=lesson.id), hue_of(self.course, lesson.id)
        if not self.begun:
            title = say("Learn Yahtzee by playing it")
            return NextStep(say("Five dice, no sign-up"), title, say("Start: five minutes"), address, hue)
        action = say("Carry on") if lesson.id in self.under_way else say("Start")
        return NextStep(say("Up next"), lesson.under(self.rules).title, action, address, hue, lesson.picture)

    def work(self, agenda: Agenda) -> WorkLists:
        today = [self._todays(item, agenda.must_wait(item)) for item in agenda.today]
        other, missed = list(map(self._work_item, agenda.other)), list(map(self._missed, agenda.missed))
        to_do = (item.step for item in (*today, *other, *missed) if not item.done and not item.waiting)
        return WorkLists(next(to_do, None), today, other, missed)

    def _todays(self, work: Progress, waiting: bool) -> WorkItem:
        item = self._work_item(work)
        step = replace(item.step, title=say("Exit ticket")) if work.assignment.exit_ticket else item.step
        if waiting:
            return WorkItem(step, False, say("At the end"), waiting=True)
        return WorkItem(step, item.done, say("Done") if item.done else item.standing if work.begun else "")

    def _missed(self, work: Progress) -> WorkItem:
        step, when = self._work_item(work).step, in_words(work.assignment.starts)
        return WorkItem(replace(step, kicker=say("Catch up · {day}", day=when)), False, when)

    def _work_item(self, work: Progress) -> WorkItem:
        lesson, due = self.course.lessons.get(work.lesson_id or ""), work.assignment.due
        picture = lesson.picture if lesson else WORK_PICTURES.get(work.assignment.kind, "bolt")
        picture = "flag" if work.assignment.exit_ticket else picture
        action = say("Carry on") if work.begun else say("Start")
        address = url_for("together.work", assignment_id=work.assignment.id)
        hue = "pink" if work.assignment.exit_ticket else hue_of(self.course, work.lesson_id or "")
        step = NextStep(say("From your teacher"), work.title, action, address, hue, picture)
        if work.done:
            again = work.lesson_id in self.under_way
            return WorkItem(step, True, say("Done. Carry on with your new try") if again else say("Done"))
        if not due:
            return WorkItem(step, False, action)
        by = day(date.fromisoformat(due))
        standing = say("Carry on · by {day}", day=by) if work.begun else say("Start · by {day}", day=by)
        return WorkItem(replace(step, kicker=say("From your teacher · by {day}", day=by)), False, standing)


def class_game_step(activity: Activity | None) -> NextStep | None:
    if activity is None or activity.kind not in CLASS_GAMES:
        return None
    title, action, picture = CLASS_GAMES[activity.kind]
    return NextStep(say("From your teacher"), title, action, url_for("together.now"), "green", picture)

"""Work that a teacher sets, and how far each pupil is with it."""

import math
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tutor.classroom import series, set_games, unit_check
from tutor.classroom.plans import PLANS
from tutor.classroom.series import Repeat
from tutor.classroom.tasks import Task, Work
from tutor.classroom.timetable import Timetable, read_date, read_near_date, read_start, today
from tutor.course.lesson import Lesson
from tutor.errors import Refusal
from tutor.language import Text, Words, say, say_count
from tutor.practice import rounds as running
from tutor.practice.skills import Recipe, read_skill
from tutor.rules.rulesets import DEFAULT_RULES, Rules, read_rules
from tutor.store import classes, learners, rounds, steps
from tutor.store.classes import Assignment, Class
from tutor.store.database import Database
from tutor.store.learners import Learner


def title_of(assignment: Assignment) -> Text:
    if assignment.exit_ticket:
        return say("Exit ticket: {plan}", plan=assignment.title)
    if assignment.kind == Work.CHECK:
        return unit_check.title(assignment.target)
    if assignment.kind == Work.PLACEMENT:
        return running.TITLES[running.Kind.PLACEMENT]
    if assignment.title:
        return assignment.title
    if assignment.kind == Work.PRACTICE:
        return say("Practice")
    if assignment.kind == Work.GAME:
        return (
            say("Play a short game") if read_rules(assignment.rules).upper_only else say("Play a whole game")
        )
    if assignment.plan:
        return say("Exit ticket: {plan}", plan=PLANS[assignment.plan].title)
    return read_skill(assignment.target).title(assignment.level)


@dataclass(frozen=True)
class Progress:
    assignment: Assignment
    begun: bool
    done: bool
    result: Text = ""
    marks: tuple[int, int] | None = None
    """Right and answered, for questions."""

    @property
    def title(self) -> Text:
        return title_of(self.assignment)

    @property
    def status(self) -> Words:
        return say("done") if self.done else say("begun") if self.begun else say("not begun")

    @property
    def lesson_id(self) -> str | None:
        return self.assignment.target if self.assignment.kind == Work.LESSON else None

    @property
    def late(self) -> bool:
        work = self.assignment
        wanted = not (self.done or work.withdrawn_at or work.shelved)
        return wanted and "" < (work.starts if work.dated_day_id else work.due) < today()


@dataclass(frozen=True)
class When:
    """As the teacher typed it."""

    starts: str = ""
    repeats: Repeat = Repeat.NEVER
    until: str = ""

    def applied_to(self, work: Assignment) -> Assignment:
        starts = read_start(self.starts)
        if self.starts and "" < work.due < starts:
            raise Refusal(say("The work would be due before it starts. Change one of the two dates."))
        if not self.repeats:
            return replace(work, starts=starts if starts > today() else "")
        if work.due:
            raise Refusal(say("Work that repeats gives way to its next time, so leave “Due” empty."))
        if not self.until.strip():
            raise Refusal(say("Choose the last day for work that repeats, under “Until”."))
        if (until := read_near_date(self.until)) < starts:
            raise Refusal(say("The work would end before it starts. Choose a later day for “Until”."))
        return replace(work, starts=starts, repeats=self.repeats, until=until)


AT_ONCE = When()


def assign(
    db: Database,
    class_id: int,
    task: Task,
    pupil_ids: Sequence[str] = (),
    due: str = "",
    rules: str = DEFAULT_RULES.key,
    plan: str = "",
    when: When = AT_ONCE,
) -> Assignment:
    """No pupils means the whole class, with those who join later. A double click sets the work once."""
    work = (task.kind, task.title, task.target, task.level, task.count, read_rules(rules).key)
    assignment = Assignment(0, class_id, *work, due and read_date(due), not pupil_ids, time.time(), plan=plan)
    with db.transaction():
        class_ = classes.get(db, class_id)
        if not class_ or not set(pupil_ids) <= {pupil.id for pupil in learners.in_class(db, class_id)}:
            raise Refusal(say("One of those pupils is no longer in this class."))
        first, *later = series.times_of(when.applied_to(assignment), Timetable.of(db, class_))
        if earlier := _just_set(db, first, set(pupil_ids)):
            return earlier
        first = replace(first, id=classes.assign(db, first, set(pupil_ids)))
        if first.repeats:
            classes.update_assignment(db, first.id, series=first.id)
            first = replace(first, series=first.id)
        for again in later:
            classes.assign(db, replace(again, series=first.id), set(pupil_ids))
        return first


def _just_set(db: Database, work: Assignment, pupil_ids: set[str]) -> Assignment | None:
    for earlier in classes.assignments(db, work.class_id):
        same = replace(earlier, id=0, at=work.at, series=0) == work and earlier.at > work.at - 60
        if same and classes.assigned(db, earlier.id) == pupil_ids and not classes.is_begun(db, earlier.id):
            return earlier
    return None


def plans_assigned(db: Database, class_id: int) -> dict[str, float]:
    """When each plan that the whole class still has was last set."""
    standing = (work for work in classes.assignments(db, class_id) if not work.withdrawn_at)
    return {work.plan: work.at for work in standing if work.plan and work.whole_class}


def usual_rules(db: Database, class_id: int) -> Rules:
    """The rule set of the class's latest work."""
    earlier = classes.assignments(db, class_id)
    return read_rules(earlier[-1].rules).plain if earlier else DEFAULT_RULES


def retitle(db: Database, lessons: Mapping[str, Lesson]) -> None:
    """Gives the assignments of these lessons the titles that the lessons have now."""
    for lesson_id, rules, title in classes.lesson_titles(db):
        if lesson_id in lessons and (now := lessons[lesson_id].under(read_rules(rules)).title) != title:
            classes.retitle(db, lesson_id, rules, now)


def round_id(assignment: Assignment, pupil: Learner) -> str:
    return f"a{assignment.id}-{pupil.id}"


def begin_round(db: Database, assignment: Assignment, pupil: Learner) -> str:
    """The round's id is also its seed, so each pupil gets different dice at the same level."""
    seed, title = round_id(assignment, pupil), title_of(assignment)
    if assignment.kind == Work.QUIZ:
        recipe = Recipe(assignment.target, assignment.level, assignment.rules, seed)
        round_ = running.new_quiz(seed, pupil.id, title, recipe, assignment.count)
    else:
        round_ = running.new_round(seed, pupil.id, running.Kind(assignment.kind), title, assignment.rules)
    with db.transaction():
        rounds.add(db, replace(round_, assignment_id=assignment.id))
        classes.begin(db, pupil.id, assignment.id)
    return seed


def progress_with(db: Database, pupil: Learner, work: Sequence[Assignment]) -> list[Progress]:
    """A lesson counts when it is finished while it is set, even in a class that the pupil has since left."""
    begun, finished, found = classes.begun_by(db, pupil.id), steps.lessons(db, pupil.id), []
    for assignment in work:
        if assignment.kind == Work.LESSON:
            until = assignment.withdrawn_at or math.inf
            in_time = assignment.set_at <= (finished.get(assignment.target) or 0) < until
            done = bool(begun.get(assignment.id)) or (in_time and assignment.class_id == pupil.class_id)
            found.append(Progress(assignment, done or assignment.id in begun, done))
        elif assignment.kind == Work.CHECK:
            sitting = unit_check.sitting_for(db, assignment, pupil)
            found.append(Progress(assignment, sitting.begun, sitting.done, sitting.result))
        elif assignment.id not in begun:
            found.append(Progress(assignment, False, False))
        elif assignment.kind == Work.GAME:
            table = set_games.game_of(db, assignment, pupil)
            score = table.seats[0].score if table else None
            points = "" if score is None else say_count("{count} point", "{count} points", score)
            found.append(Progress(assignment, True, score is not None, points))
        elif round_ := rounds.get(db, pupil.id, round_id(assignment, pupil)):
            result = say("{right} of {answered}", right=round_.rights, answered=round_.answered)
            found.append(
                Progress(assignment, True, round_.finished, result, (round_.rights, round_.answered))
            )
        else:
            found.append(Progress(assignment, False, False))
    return found


def lesson_work(db: Database, learner: Learner, lesson_id: str) -> list[Progress]:
    """A pupil's assignments of one lesson, the latest last."""
    work = classes.assignments_for(db, learner.class_id, learner.id) if learner.class_id else []
    of_lesson = [item for item in work if (item.kind, item.target) == (Work.LESSON, lesson_id)]
    return progress_with(db, learner, of_lesson) if of_lesson else []


def _owed(pupil: Learner, found: list[Progress]) -> list[Progress]:
    """A pupil owes nothing from the days before they joined."""
    return [
        item
        for item in found
        if item.begun or not (item.assignment.is_dated and item.assignment.starts < pupil.joined)
    ]


def _history(db: Database, pupil: Learner) -> list[Progress]:
    return _owed(pupil, progress_with(db, pupil, classes.history_of(db, pupil.class_id or 0, pupil.id)))


def progress_of(db: Database, pupil: Learner) -> list[Progress]:
    """The work that is set, and whatever the pupil began of withdrawn work or in an earlier class."""
    history = sorted(_history(db, pupil), key=lambda progress: progress.assignment.day_set)
    return [progress for progress in history if progress.begun or not progress.assignment.withdrawn_at]


def leavers(db: Database, class_: Class) -> list[Learner]:
    """Pupils who began some of the class's work, and are now in another of its teacher's classes."""
    taught = {other.id for other in classes.taught_by(db, class_.teacher_id)}
    found = (learners.get(db, pupil_id) for pupil_id in sorted(classes.leavers(db, class_.id)))
    return [pupil for pupil in found if pupil and pupil.class_id in taught]


@dataclass(frozen=True)
class ClassProgress:
    assignment: Assignment
    pupils: dict[str, Progress]
    """By the pupil's id."""

    @property
    def title(self) -> Text:
        return title_of(self.assignment)

    @property
    def done(self) -> int:
        return sum(progress.done for progress in self.pupils.values())


def day_progress(db: Database, dated_day_id: int, pupils: Sequence[Learner]) -> list[ClassProgress]:
    """One day of a unit, with its exit ticket last."""
    work = [one for one in classes.work_of_day(db, dated_day_id) if not one.withdrawn_at]
    found = {one.id: ClassProgress(one, {}) for one in work}
    for pupil in pupils:
        for progress in _owed(pupil, progress_with(db, pupil, work)):
            found[progress.assignment.id].pupils[pupil.id] = progress
    return list(found.values())


def withdraw_series(db: Database, class_id: int, series_id: int) -> None:
    with db.transaction():
        for work in classes.assignments(db, class_id):
            if work.series == series_id:
                classes.take_back(db, work)


def class_progress(
    db: Database, class_id: int, pupils: Sequence[Learner]
) -> tuple[list[ClassProgress], list[ClassProgress]]:
    """The work that is set and the work that was withdrawn, each with the latest first."""
    found = {work.id: ClassProgress(work, {}) for work in reversed(classes.assignments(db, class_id))}
    for pupil in pupils:
        for progress in _history(db, pupil):
            if progress.assignment.id in found:
                found[progress.assignment.id].pupils[pupil.id] = progress
    standing = [work for work in found.values() if not work.assignment.withdrawn_at]
    withdrawn = [work for work in found.values() if work.assignment.withdrawn_at]
    return standing, sorted(withdrawn, key=lambda work: -work.assignment.withdrawn_at)

"""Work that a teacher sets, and how far each pupil is with it."""

import math
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from tutor.classroom import set_games
from tutor.classroom.plans import PLANS
from tutor.classroom.tasks import Task, Work
from tutor.course.lesson import Lesson
from tutor.errors import Refusal, quoted
from tutor.language import Text, Words, say, say_count
from tutor.practice import rounds as running
from tutor.practice.skills import Recipe, read_skill
from tutor.rules.rulesets import DEFAULT_RULES, Rules, read_rules
from tutor.store import classes, learners, rounds, steps
from tutor.store.classes import Assignment, Class
from tutor.store.database import Database
from tutor.store.learners import Learner

DONE_LISTED = 3


def title_of(assignment: Assignment) -> Text:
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
        wanted = not (self.done or self.assignment.withdrawn_at)
        return wanted and "" < self.assignment.due < date.today().isoformat()


def assign(
    db: Database,
    class_id: int,
    task: Task,
    pupil_ids: Sequence[str] = (),
    due: str = "",
    rules: str = DEFAULT_RULES.key,
    plan: str = "",
) -> Assignment:
    """No pupils means the whole class, with those who join later. A double click sets the work once."""
    try:
        due = due and date.fromisoformat(due).isoformat()
    except ValueError:
        raise Refusal(say("{typed} is not a date. Write it as year-month-day.", typed=quoted(due))) from None
    work = (task.kind, task.title, task.target, task.level, task.count, read_rules(rules).key, due)
    assignment = Assignment(0, class_id, *work, whole_class=not pupil_ids, at=time.time(), plan=plan)
    with db.transaction():
        if not set(pupil_ids) <= {pupil.id for pupil in learners.in_class(db, class_id)}:
            raise Refusal(say("One of those pupils is no longer in this class."))
        for earlier in classes.assignments(db, class_id):
            same = replace(earlier, id=0, at=assignment.at) == assignment and earlier.at > assignment.at - 60
            if (
                same
                and classes.assigned(db, earlier.id) == set(pupil_ids)
                and not classes.is_begun(db, earlier.id)
            ):
                return earlier
        return replace(assignment, id=classes.assign(db, assignment, set(pupil_ids)))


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
        round_ = running.new_round(seed, pupil.id, running.Kind.PRACTICE, title, assignment.rules)
    with db.transaction():
        rounds.add(db, replace(round_, assignment_id=assignment.id))
        classes.begin(db, pupil.id, assignment.id)
    return seed


def _progress(db: Database, pupil: Learner, work: Sequence[Assignment]) -> list[Progress]:
    """A lesson counts when it is finished while it is set, even in a class that the pupil has since left."""
    begun, finished, found = classes.begun_by(db, pupil.id), steps.lessons(db, pupil.id), []
    for assignment in work:
        if assignment.kind == Work.LESSON:
            until = assignment.withdrawn_at or math.inf
            in_time = assignment.at < (finished.get(assignment.target) or 0) < until
            done = bool(begun.get(assignment.id)) or (in_time and assignment.class_id == pupil.class_id)
            found.append(Progress(assignment, done or assignment.id in begun, done))
        elif assignment.kind == Work.GAME:
            table = set_games.game_of(db, assignment, pupil)
            score = table.seats[0].score if table else None
            points = "" if score is None else say_count("{count} point", "{count} points", score)
            found.append(Progress(assignment, assignment.id in begun, score is not None, points))
        elif round_ := rounds.get(db, pupil.id, round_id(assignment, pupil)):
            result = say("{right} of {answered}", right=round_.rights, answered=round_.answered)
            found.append(Progress(assignment, True, round_.finished, result))
        else:
            found.append(Progress(assignment, False, False))
    return found


def work_for(db: Database, learner: Learner) -> list[Progress]:
    """What is to do, then the last few that are done. Of a lesson that is set twice, only the later."""
    work = classes.assignments_for(db, learner.class_id, learner.id) if learner.class_id else []
    latest = {(item.target if item.kind == Work.LESSON else item.id): item for item in work}
    found = _progress(db, learner, sorted(latest.values(), key=lambda item: item.id))
    return [item for item in found if not item.done] + [item for item in found if item.done][-DONE_LISTED:]


def lesson_work(db: Database, learner: Learner, lesson_id: str) -> list[Progress]:
    """A pupil's assignments of one lesson, the latest last."""
    work = classes.assignments_for(db, learner.class_id, learner.id) if learner.class_id else []
    of_lesson = [item for item in work if (item.kind, item.target) == (Work.LESSON, lesson_id)]
    return _progress(db, learner, of_lesson) if of_lesson else []


def progress_of(db: Database, pupil: Learner) -> list[Progress]:
    """The work that is set, and whatever the pupil began of withdrawn work or in an earlier class."""
    history = _progress(db, pupil, classes.history_of(db, pupil.class_id or 0, pupil.id))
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


def class_progress(
    db: Database, class_id: int, pupils: Sequence[Learner]
) -> tuple[list[ClassProgress], list[ClassProgress]]:
    """The work that is set and the work that was withdrawn, each with the latest first."""
    found = {work.id: ClassProgress(work, {}) for work in reversed(classes.assignments(db, class_id))}
    for pupil in pupils:
        for progress in _progress(db, pupil, classes.history_of(db, pupil.class_id or 0, pupil.id)):
            if progress.assignment.id in found:
                found[progress.assignment.id].pupils[pupil.id] = progress
    standing = [work for work in found.values() if not work.assignment.withdrawn_at]
    withdrawn = [work for work in found.values() if work.assignment.withdrawn_at]
    return standing, sorted(withdrawn, key=lambda work: -work.assignment.withdrawn_at)

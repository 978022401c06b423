"""Work that a teacher sets, and how far each pupil is with it."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum

from tutor.errors import Refusal, quoted
from tutor.practice import rounds as running
from tutor.practice.skills import quiz_recipes, read_skill
from tutor.rules.rulesets import DEFAULT_RULES, read_rules
from tutor.store import classes, learners, rounds, steps
from tutor.store.classes import Assignment
from tutor.store.database import Database
from tutor.store.learners import Learner


class Work(StrEnum):
    LESSON = "lesson"
    QUIZ = "quiz"
    PRACTICE = "practice"


@dataclass(frozen=True)
class Task:
    kind: Work
    title: str
    target: str = ""
    level: int = 1
    count: int = running.QUIZ_LENGTH


@dataclass(frozen=True)
class Progress:
    assignment: Assignment
    begun: bool
    done: bool
    result: str = ""

    @property
    def status(self) -> str:
        return "done" if self.done else "begun" if self.begun else "not begun"

    @property
    def late(self) -> bool:
        return not self.done and "" < self.assignment.due < date.today().isoformat()


def quiz_task(skill_id: str, level: int, count: int, title: str = "") -> Task:
    skill = read_skill(skill_id)
    return Task(
        Work.QUIZ, title or f"{skill.name}: {skill.levels[skill.require(level) - 1]}", skill.id, level, count
    )


def assign(
    db: Database,
    class_id: int,
    task: Task,
    pupil_ids: Sequence[str] = (),
    due: str = "",
    rules: str = DEFAULT_RULES.key,
) -> None:
    """No pupils means the whole class, with those who join later. A double click sets the work once."""
    try:
        due = due and date.fromisoformat(due).isoformat()
    except ValueError:
        raise Refusal(f"{quoted(due)} is not a date. Write it as year-month-day.") from None
    work = (task.kind, task.title, task.target, task.level, task.count, read_rules(rules).key, due)
    assignment = Assignment(0, class_id, *work, whole_class=not pupil_ids, at=time.time())
    with db.transaction():
        if not set(pupil_ids) <= {pupil.id for pupil in learners.in_class(db, class_id)}:
            raise Refusal("One of those pupils is no longer in this class.")
        for earlier in classes.assignments(db, class_id):
            same = replace(earlier, id=0, at=assignment.at) == assignment and earlier.at > assignment.at - 60
            if same and classes.assigned(db, earlier.id) == set(pupil_ids):
                return
        classes.assign(db, assignment, set(pupil_ids))


def round_id(assignment: Assignment, pupil: Learner) -> str:
    return f"a{assignment.id}-{pupil.id}"


def begin_round(db: Database, assignment: Assignment, pupil: Learner) -> str:
    """The round's id is also its seed, so each pupil gets different dice at the same level."""
    seed, kind, recipes = round_id(assignment, pupil), running.Kind.PRACTICE, []
    if assignment.kind == Work.QUIZ:
        skill, kind = read_skill(assignment.target), running.Kind.QUIZ
        recipes = quiz_recipes(skill, assignment.level, assignment.rules, seed, assignment.count)
    round_ = running.new_round(seed, pupil.id, kind, assignment.title, assignment.rules, recipes)
    rounds.add(db, replace(round_, assignment_id=assignment.id))
    return seed


def progress_of(db: Database, pupil: Learner) -> list[Progress]:
    """A lesson counts when it is finished after it was set."""
    lessons, found = steps.lessons(db, pupil.id), []
    for assignment in classes.assignments_for(db, pupil.class_id or 0, pupil.id):
        if assignment.kind == Work.LESSON:
            finished_at = lessons.get(assignment.target) or 0
            found.append(Progress(assignment, assignment.target in lessons, finished_at > assignment.at))
        elif round_ := rounds.get(db, pupil.id, round_id(assignment, pupil)):
            found.append(Progress(assignment, True, round_.finished, f"{round_.rights} of {round_.answered}"))
        else:
            found.append(Progress(assignment, False, False))
    return found


def class_progress(db: Database, class_id: int) -> dict[Assignment, dict[str, Progress]]:
    """The newest assignment first, each with its pupils by id."""
    found: dict[Assignment, dict[str, Progress]] = {
        a: {} for a in reversed(classes.assignments(db, class_id))
    }
    for pupil in learners.in_class(db, class_id):
        for progress in progress_of(db, pupil):
            found.setdefault(progress.assignment, {})[pupil.id] = progress
    return found

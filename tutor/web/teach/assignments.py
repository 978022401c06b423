"""Setting work, by hand or from a lesson plan."""

from dataclasses import dataclass
from functools import reduce

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts import pupils
from tutor.classroom import assignments, library, next_year
from tutor.classroom.plans import PLANS
from tutor.classroom.series import MAX_TIMES, Repeat
from tutor.classroom.tasks import Task, Work, lesson_task, quiz_task
from tutor.classroom.timetable import in_words
from tutor.errors import Refusal
from tutor.language import Text, say, sentences
from tutor.practice.rounds import MAX_LENGTH, QUIZ_LENGTH
from tutor.practice.skills import GROUPS
from tutor.rules.rulesets import DEFAULT_RULES, RULE_SETS, Rules, read_rules
from tutor.rules.words import rules_name
from tutor.store import calendars, classes, learners
from tutor.store.classes import Assignment, Class
from tutor.store.items import Level
from tutor.web import inputs
from tutor.web.auth.access import Rule, route
from tutor.web.errors import status_of
from tutor.web.learn.lookup import lesson_or_404, units_for_teacher
from tutor.web.site import db, site
from tutor.web.teach import workview

blueprint = Blueprint("assignments", __name__, url_prefix="/teach/class/<int:class_id>")


@dataclass(frozen=True)
class Topic:
    """The field `what`: `practice`, `placement`, `game short`, `game whole`, `lesson ID` or `SKILL:LEVEL`."""

    kind: Work
    target: str = ""
    level: int = 1

    def __str__(self) -> str:
        return {
            Work.PRACTICE: Work.PRACTICE.value,
            Work.PLACEMENT: Work.PLACEMENT.value,
            Work.LESSON: f"{Work.LESSON} {self.target}",
            Work.GAME: f"{Work.GAME} {self.target}",
            Work.QUIZ: str(Level(self.target, self.level)),
        }[self.kind]

    @classmethod
    def posted(cls) -> "Topic":
        kind, _, target = inputs.text("what").partition(" ")
        if kind in (Work.LESSON, Work.PRACTICE, Work.PLACEMENT, Work.GAME):
            return cls(Work(kind), target)
        return cls(Work.QUIZ, *inputs.skill_and_level(inputs.text("what")))


SHORT_GAME = Topic(Work.GAME, "short")
GAMES = {
    SHORT_GAME: say("A short game, doing their own sums"),
    Topic(Work.GAME, "whole"): say("A whole game, doing their own sums"),
}
REPEATS = {
    Repeat.NEVER: say("Just once"),
    Repeat.MEETINGS: say("Each day the class meets"),
    Repeat.WEEKLY: say("Once a week"),
}


@blueprint.app_template_global()
def lesson_topic(lesson_id: str) -> str:
    return str(Topic(Work.LESSON, lesson_id))


def _quiz_menu() -> dict[Text, dict[Topic, Text]]:
    return {
        group: {
            Topic(Work.QUIZ, skill.id, level): skill.title(level)
            for skill in skills
            for level in range(1, len(skill.levels) + 1)
        }
        for group, skills in GROUPS.items()
    }


@route(blueprint, "/work", Rule.TEACHER)
def work(class_: Class, problem: Refusal | None = None) -> ResponseReturnValue:
    roll, leavers = learners.in_class(db(), class_.id), assignments.leavers(db(), class_)
    standing, withdrawn = assignments.class_progress(db(), class_.id, [*roll, *leavers])
    return render_template(
        "teach/work.html",
        class_=class_,
        labels=pupils.labels(roll),
        faces=pupils.faces([*roll, *leavers]),
        leavers=pupils.labels(leavers),
        groups=workview.grouped(standing, calendars.days_of_class(db(), class_.id)),
        has_unit=bool(calendars.current(db(), class_.id)),
        withdrawn=withdrawn,
        practice=Topic(Work.PRACTICE),
        placement=Topic(Work.PLACEMENT),
        repeats=REPEATS,
        most_times=MAX_TIMES,
        games=GAMES,
        quizzes=_quiz_menu(),
        units=units_for_teacher(),
        faulty_drafts=library.faulty_drafts(db(), class_.teacher_id),
        usual_rules=assignments.usual_rules(db(), class_.id),
        usual_questions=QUIZ_LENGTH,
        most_questions=MAX_LENGTH,
        problem=problem,
    ), status_of(problem)


@route(blueprint, "/plans", Rule.TEACHER)
def plans(class_: Class) -> str:
    return render_template(
        "teach/plans.html",
        class_=class_,
        plans=PLANS,
        lessons=site().course.lessons,
        assigned=assignments.plans_assigned(db(), class_.id),
        usual_rules=assignments.usual_rules(db(), class_.id),
    )


@route(blueprint, "/assign", Rule.TEACHER, "POST")
def assign(class_: Class) -> ResponseReturnValue:
    try:
        next_year.require_open(class_)
        with db().transaction():
            return _assign_plan(class_) if "plan" in request.form else _assign_one(class_)
    except Refusal as refusal:
        return work(class_, refusal)


def _assign_plan(class_: Class) -> ResponseReturnValue:
    plan, plan_id = inputs.pick("plan", PLANS), inputs.text("plan")
    if plan_id in assignments.plans_assigned(db(), class_.id) and "again" not in request.form:
        flash(str(say("“{plan}” is already assigned, so nothing was added.", plan=plan.title)))
    else:
        rules = _chosen_rules()
        _set(class_, plan.tasks(site().course, rules), rules, plan_id)
    return redirect(url_for(".plans", class_id=class_.id), 303)


def _assign_one(class_: Class) -> ResponseReturnValue:
    topic = Topic.posted()
    _ASSIGNERS[topic.kind](class_, topic)
    return redirect(url_for(".work", class_id=class_.id), 303)


def _assign_lesson(class_: Class, topic: Topic) -> None:
    rules = _chosen_rules(assignments.usual_rules(db(), class_.id))
    lesson = lesson_or_404(topic.target).under(rules)
    _set(class_, [lesson_task(lesson, rules)], rules)
    if lesson.rules != rules:
        flash(str(say("This lesson keeps its own rules: {rules}.", rules=rules_name(lesson.rules))))
    if lesson.id in library.faulty_drafts(db(), class_.teacher_id):
        flash(str(say("Your draft of this lesson has faults, so pupils get the last version that worked.")))


def _assign_quiz(class_: Class, topic: Topic) -> None:
    count = inputs.number("count", 1, MAX_LENGTH, QUIZ_LENGTH)
    _set(class_, [quiz_task(topic.target, topic.level, count)], _chosen_rules())


def _assign_round(class_: Class, topic: Topic) -> None:
    _set(class_, [Task(topic.kind)], _chosen_rules())


def _assign_game(class_: Class, topic: Topic) -> None:
    rules = _chosen_rules()
    _set(class_, [Task(Work.GAME)], read_rules(f"{rules.id}.upper-only") if topic == SHORT_GAME else rules)


_ASSIGNERS = {
    Work.GAME: _assign_game,
    Work.LESSON: _assign_lesson,
    Work.QUIZ: _assign_quiz,
    Work.PRACTICE: _assign_round,
    Work.PLACEMENT: _assign_round,
}


def _chosen_rules(default: Rules = DEFAULT_RULES) -> Rules:
    return inputs.pick("rules", RULE_SETS, default.id)


def _set(class_: Class, tasks: list[Task], rules: Rules, plan_id: str = "") -> None:
    chosen, due = request.form.getlist("pupil"), inputs.text("due")
    repeats = (
        inputs.pick("repeats", {one.value: one for one in Repeat if one})
        if inputs.text("repeats")
        else Repeat.NEVER
    )
    when = assignments.When(inputs.text("starts"), repeats, inputs.text("until"))
    made = [
        assignments.assign(db(), class_.id, task, chosen, due, rules.key, plan_id, when) for task in tasks
    ]
    titles = [assignments.title_of(assignment) for assignment in made]
    # Titles hold commas, so semicolons part them.
    work = reduce(lambda earlier, title: say("{earlier}; {title}", earlier=earlier, title=title), titles)
    flash(str(sentences(say("Assigned: {work}.", work=work), _dates_of(made[0]))))


def _dates_of(work: Assignment) -> Text:
    if not work.starts:
        return ""
    first = in_words(work.starts)
    if not work.repeats:
        return say("Pupils will see it on {day}.", day=first)
    return say("It repeats from {first} until {last}.", first=first, last=in_words(work.until))


@route(blueprint, "/withdraw", Rule.TEACHER, "POST")
def withdraw(class_: Class) -> ResponseReturnValue:
    next_year.require_open(class_)
    if inputs.text("series"):
        assignments.withdraw_series(db(), class_.id, inputs.number("series", 1, 10**15))
        flash(str(say("The whole series is withdrawn. Any results are under Withdrawn.")))
    else:
        classes.withdraw(db(), class_.id, inputs.number("assignment", 1, 10**15))
        flash(str(say("The assignment is withdrawn. Its results are under Withdrawn.")))
    return redirect(url_for(".work", class_id=class_.id), 303)

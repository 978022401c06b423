"""Setting work, by hand or from a lesson plan."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts import pupils
from tutor.classroom import assignments, library
from tutor.classroom.assignments import Task, Work
from tutor.classroom.plans import PLANS
from tutor.errors import Refusal
from tutor.practice.rounds import MAX_LENGTH, QUIZ_LENGTH
from tutor.rules.rulesets import DEFAULT_RULES, RULE_SETS, Rules
from tutor.rules.words import rules_name
from tutor.store import classes, learners, teachers
from tutor.store.classes import Class
from tutor.web import inputs
from tutor.web.auth.access import Rule, route
from tutor.web.errors import status_of
from tutor.web.learn.lookup import lesson_or_404, units_for_teacher
from tutor.web.site import db, site

blueprint = Blueprint("assignments", __name__, url_prefix="/teach/class/<int:class_id>")


def _faulty_drafts(class_: Class) -> set[str]:
    own = teachers.lessons_by(db(), class_.teacher_id)
    return {library.published(written).id for written in own if written.draft != written.published}


@route(blueprint, "/work", Rule.TEACHER)
def work(class_: Class, problem: Refusal | None = None) -> ResponseReturnValue:
    roll, leavers = learners.in_class(db(), class_.id), assignments.leavers(db(), class_)
    return render_template(
        "teach/work.html",
        class_=class_,
        labels=pupils.labels(roll),
        leavers=pupils.labels(leavers),
        progress=assignments.class_progress(db(), class_.id, [*roll, *leavers]),
        units=units_for_teacher(),
        faulty_drafts=_faulty_drafts(class_),
        usual_rules=assignments.usual_rules(db(), class_.id),
        most_questions=MAX_LENGTH,
        problem=problem,
    ), status_of(problem)


@route(blueprint, "/plans", Rule.TEACHER)
def plans(class_: Class) -> str:
    return render_template(
        "teach/plans.html",
        class_=class_,
        plans=PLANS,
        assigned=assignments.plans_assigned(db(), class_.id),
        usual_rules=assignments.usual_rules(db(), class_.id),
    )


@route(blueprint, "/assign", Rule.TEACHER, "POST")
def assign(class_: Class) -> ResponseReturnValue:
    try:
        with db().transaction():
            return _assign_plan(class_) if "plan" in request.form else _assign_one(class_)
    except Refusal as refusal:
        return work(class_, refusal)


def _assign_plan(class_: Class) -> ResponseReturnValue:
    plan, plan_id = inputs.pick("plan", PLANS), inputs.text("plan")
    if plan_id in assignments.plans_assigned(db(), class_.id) and "again" not in request.form:
        flash(f"“{plan.title}” is already assigned, so nothing was added.")
    else:
        rules = inputs.pick("rules", RULE_SETS, DEFAULT_RULES.id)
        _set(class_, plan.tasks(site().course, rules), rules, plan_id)
    return redirect(url_for(".plans", class_id=class_.id), 303)


def _assign_one(class_: Class) -> ResponseReturnValue:
    kind, _, target = inputs.text("what").partition(" ")
    usual = assignments.usual_rules(db(), class_.id) if kind == Work.LESSON else DEFAULT_RULES
    rules = inputs.pick("rules", RULE_SETS, usual.id)
    if kind == Work.LESSON:
        lesson = lesson_or_404(target).under(rules)
        _set(class_, [assignments.lesson_task(lesson, rules)], rules)
        if lesson.rules != rules:
            flash(f"This lesson keeps its own rules: {rules_name(lesson.rules)}.")
        if lesson.id in _faulty_drafts(class_):
            flash("Your draft of this lesson has faults, so pupils get the last version that worked.")
    elif kind == Work.PRACTICE:
        _set(class_, [Task(Work.PRACTICE, "Practice")], rules)
    else:
        count = inputs.number("count", 1, MAX_LENGTH, QUIZ_LENGTH)
        _set(class_, [assignments.quiz_task(*inputs.skill_and_level(inputs.text("what")), count)], rules)
    return redirect(url_for(".work", class_id=class_.id), 303)


def _set(class_: Class, tasks: list[Task], rules: Rules, plan_id: str = "") -> None:
    chosen, due = request.form.getlist("pupil"), inputs.text("due")
    for task in tasks:
        assignments.assign(db(), class_.id, task, chosen, due, rules.key, plan_id)
    flash(f"Assigned: {'; '.join(task.title for task in tasks)}.")


@route(blueprint, "/withdraw", Rule.TEACHER, "POST")
def withdraw(class_: Class) -> ResponseReturnValue:
    classes.withdraw(db(), class_.id, inputs.number("assignment", 1, 10**15))
    flash("The assignment is withdrawn. Its results are under Withdrawn.")
    return redirect(url_for(".work", class_id=class_.id), 303)

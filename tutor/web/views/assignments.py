"""Setting work, by hand or from a lesson plan."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom import assignments, pupils
from tutor.classroom.assignments import Task, Work
from tutor.classroom.plans import PLANS
from tutor.practice.rounds import MAX_LENGTH, QUIZ_LENGTH
from tutor.rules.rulesets import DEFAULT_RULES, RULE_SETS
from tutor.store import classes, learners
from tutor.store.classes import Class
from tutor.web import inputs
from tutor.web.access import Rule, route
from tutor.web.lookup import lesson_or_404, units_for_teacher
from tutor.web.site import db, site

blueprint = Blueprint("assignments", __name__, url_prefix="/teach/class/<int:class_id>")


@route(blueprint, "/work", Rule.TEACHER)
def work(class_: Class) -> str:
    return render_template(
        "teach/work.html",
        class_=class_,
        labels=pupils.labels(learners.in_class(db(), class_.id)),
        progress=assignments.class_progress(db(), class_.id),
        units=units_for_teacher(),
        most_questions=MAX_LENGTH,
    )


@route(blueprint, "/plans", Rule.TEACHER)
def plans(class_: Class) -> str:
    return render_template("teach/plans.html", class_=class_, plans=PLANS)


def _tasks() -> list[Task]:
    kind, _, target = inputs.text("what").partition(" ")
    if "plan" in request.form:
        return inputs.pick("plan", PLANS).tasks(site().course)
    if kind == Work.LESSON:
        lesson = lesson_or_404(target)
        return [Task(Work.LESSON, lesson.title, lesson.id)]
    if kind == Work.PRACTICE:
        return [Task(Work.PRACTICE, "Practice")]
    count = inputs.number("count", 1, MAX_LENGTH, QUIZ_LENGTH)
    return [assignments.quiz_task(*inputs.skill_and_level(inputs.text("what")), count)]


@route(blueprint, "/assign", Rule.TEACHER, "POST")
def assign(class_: Class) -> ResponseReturnValue:
    tasks, rules = _tasks(), inputs.pick("rules", RULE_SETS, DEFAULT_RULES.id)
    with db().transaction():
        for task in tasks:
            assignments.assign(
                db(), class_.id, task, request.form.getlist("pupil"), inputs.text("due"), rules.key
            )
    flash(f"Assigned: {'; '.join(task.title for task in tasks)}.")
    if "plan" in request.form:
        return redirect(url_for(".plans", class_id=class_.id, assigned=inputs.text("plan")), 303)
    return redirect(url_for(".work", class_id=class_.id), 303)


@route(blueprint, "/withdraw", Rule.TEACHER, "POST")
def withdraw(class_: Class) -> ResponseReturnValue:
    classes.withdraw(db(), class_.id, inputs.number("assignment", 1, 10**15))
    flash("The assignment is withdrawn. The answers already given are kept.")
    return redirect(url_for(".work", class_id=class_.id), 303)

"""A pupil sits a check: no hints, no second try, no timer, and no verdict until the end."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom import live, unit_check, unit_check_pairs
from tutor.classroom.tasks import Work
from tutor.store import classes
from tutor.store.classes import Assignment, Class
from tutor.store.learners import Learner
from tutor.store.unit_checks import Pair
from tutor.web import inputs
from tutor.web.auth.access import Rule, route
from tutor.web.learn.exercise import Asked, respond
from tutor.web.site import db, site

blueprint = Blueprint("checking", __name__)


@route(blueprint, "/class/check/<int:assignment_id>", Rule.PUPIL, "GET POST")
def sit(assignment_id: int, pupil: Learner, class_: Class) -> ResponseReturnValue:
    own = {assignment.id: assignment for assignment in classes.assignments_for(db(), class_.id, pupil.id)}
    assignment = own.get(assignment_id) or abort(404)
    if assignment.kind != Work.CHECK:
        return redirect(url_for("together.work", assignment_id=assignment.id), 303)
    if request.method == "GET" and live.under_way(db(), class_.id):
        return redirect(url_for("together.now"))
    pair, form = unit_check_pairs.of_work(db(), site().course, assignment), assignment.target
    unread = _answer(pair, assignment, pupil) if request.method == "POST" else None
    sitting = unit_check.checks_in(db(), pair, pupil.id).sitting(form)
    if sitting.done or not (sitting.begun or unread or "start" in request.args):
        return render_template("growth/doorway.html", form=form, sitting=sitting)
    number = len(sitting.answers)
    asked = unread or Asked(unit_check.questions(pair, form)[number])
    return render_template("growth/question.html", form=form, asked=asked, number=number, count=pair.count)


def _answer(pair: Pair, assignment: Assignment, pupil: Learner) -> Asked | None:
    """Returns the question again if the answer could not be read."""
    number = inputs.number("number", 0, pair.count - 1)
    if "unknown" in request.form:
        unit_check.answer(db(), pair, assignment, pupil, number, None)
        return None
    question = unit_check.questions(pair, assignment.target)[number]
    asked = respond(
        question, lambda sent: unit_check.answer(db(), pair, assignment, pupil, number, sent.given)
    )
    return asked if asked.feedback else None

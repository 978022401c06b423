"""The teacher's own window on playing in pairs: who is here, who sits where, and who is stuck."""

from collections.abc import Callable

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts import pupils
from tutor.classroom import next_year, pair_reports, pairs
from tutor.coach.tables import prepare
from tutor.errors import Refusal
from tutor.language import say
from tutor.rules.rulesets import DEFAULT_RULES
from tutor.store import activities, learners, presence
from tutor.store.activities import Activity
from tutor.store.classes import Class
from tutor.web import inputs
from tutor.web.auth.access import Load, Rule, route
from tutor.web.errors import status_of
from tutor.web.site import db

blueprint = Blueprint("pairs", __name__, url_prefix="/teach/class/<int:class_id>")

BY_LEVEL = {"random": False, "level": True}


@route(blueprint, "/pairs", Rule.TEACHER)
def register(class_: Class, problem: Refusal | None = None) -> ResponseReturnValue:
    roll, here = learners.in_class(db(), class_.id), presence.here_today(db(), class_.id)
    return render_template(
        "teach/register.html",
        class_=class_,
        labels=pupils.labels(roll),
        faces=pupils.faces(roll),
        here=here,
        ticked={pupil.id for pupil in roll} if inputs.text("everyone") else here - _unticked() | _ticked(),
        activity=activities.current(db(), class_.id),
        problem=problem,
    ), status_of(problem)


def _ticked() -> set[str]:
    return set(request.form.getlist("pupil"))


def _unticked() -> set[str]:
    """Of those whom the page showed as here. A pupil who has signed in since then is not left out."""
    return set(request.form.getlist("shown")) - _ticked()


@route(blueprint, "/pairs", Rule.TEACHER, "POST", load=Load.COSTLY)
def start(class_: Class) -> ResponseReturnValue:
    next_year.require_open(class_)
    try:
        rules, by_level = inputs.rules(DEFAULT_RULES.id), inputs.pick("by", BY_LEVEL, "random")
        inputs.once(lambda: pairs.start(db(), class_.id, rules, by_level, _ticked(), _unticked()))
    except Refusal as refusal:
        return register(class_, refusal)
    prepare(rules)
    return redirect(url_for("projector.screen", class_id=class_.id), 303)


@route(blueprint, "/tables", Rule.TEACHER)
def tables(class_: Class, problem: Refusal | None = None) -> ResponseReturnValue:
    activity = pairs.running(db(), class_.id)
    if activity is None:
        return redirect(url_for("classes.today", class_id=class_.id), 303)
    roll, watched = learners.in_class(db(), class_.id), pair_reports.watch(db(), class_, activity)
    seated = {pupil_id for one in watched for pupil_id in one.pair.pupil_ids}
    return render_template(
        "teach/tables.html",
        class_=class_,
        activity=activity,
        labels=pupils.labels(roll),
        faces=pupils.faces(roll),
        watched=watched,
        unseated=[pupil.id for pupil in roll if pupil.id not in seated],
        here=presence.here_today(db(), class_.id),
        ticked=_ticked(),
        problem=problem,
    ), status_of(problem)


def _swap(activity: Activity) -> None:
    pairs.swap(db(), activity, request.form.getlist("pupil"))
    flash(str(say("They have swapped tables.")))


def _take_out(activity: Activity) -> None:
    pairs.take_out(db(), activity, request.form.getlist("pupil"))


def _seat(activity: Activity) -> None:
    pupil_id = inputs.text("latecomer")
    number = pairs.seat_latecomer(db(), activity, pupil_id)
    name = pupils.labels(learners.in_class(db(), activity.class_id))[pupil_id]
    flash(str(say("{name} is at table {number}.", name=name, number=number)))


_CHANGES: dict[str, Callable[[Activity], None]] = {"swap": _swap, "out": _take_out, "seat": _seat}


@route(blueprint, "/tables", Rule.TEACHER, "POST")
def reseat(class_: Class) -> ResponseReturnValue:
    def change() -> int:
        activity = pairs.running(db(), class_.id)
        # A window that still shows earlier pairs only catches up.
        if activity and inputs.text("activity") == str(activity.id):
            inputs.pick("do", _CHANGES)(activity)
        return class_.id

    try:
        # A swap that was sent twice would undo itself.
        inputs.once(change)
    except Refusal as refusal:
        return tables(class_, refusal)
    return redirect(url_for(".tables", class_id=class_.id), 303)

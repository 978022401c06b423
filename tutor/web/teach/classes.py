"""A class today: getting pupils in, the buttons that move everyone, and who needs help."""

import secrets

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts import pupils
from tutor.accounts.signing_in import PICTURE_GUESSES
from tutor.classroom import live, reports
from tutor.names import read_name
from tutor.store import activities, classes, learners, teachers
from tutor.store.classes import Class
from tutor.web import inputs
from tutor.web.auth.access import Rule, route
from tutor.web.learn.lookup import units_for_teacher
from tutor.web.site import db
from tutor.web.templating import say_deleted

blueprint = Blueprint("classes", __name__, url_prefix="/teach/class/<int:class_id>")


@route(blueprint, "", Rule.TEACHER)
def today(class_: Class) -> str:
    roll, activity = learners.in_class(db(), class_.id), activities.current(db(), class_.id)
    return render_template(
        "teach/today.html",
        class_=class_,
        labels=pupils.labels(roll),
        claimed=sum(pupil.claimed for pupil in roll),
        stuck=reports.stuck(db(), roll),
        locked=[pupil for pupil in roll if PICTURE_GUESSES.wait(db(), pupil.id)],
        activity=activity,
        open_token=live.open_token(activity),
        units=units_for_teacher(),
    )


@route(blueprint, "/switch", Rule.TEACHER, "POST")
def switch(class_: Class) -> ResponseReturnValue:
    switches: dict[str, dict[str, object]] = {
        "pause": {"paused": True},
        "resume": {"paused": False},
        "open": {"door_until": pupils.door_closing_time()},
        "close": {"door_until": 0},
        "sign-out": {"epoch": secrets.randbits(48), "paused": False, "door_until": 0},
    }
    classes.update(db(), class_.id, **inputs.pick("do", switches))
    if inputs.text("do") == "sign-out":
        activities.end(db(), class_.id)
        flash("Everyone is signed out, and the door is closed.")
    wall = "projector.door" if inputs.text("projector") == "door" else "projector.screen"
    return redirect(url_for(wall if "projector" in request.form else ".today", class_id=class_.id), 303)


@route(blueprint, "/rename", Rule.TEACHER, "POST")
def rename(class_: Class) -> ResponseReturnValue:
    classes.update(db(), class_.id, name=read_name(inputs.text("name"), "class name"))
    flash("The class is renamed.")
    return redirect(url_for("rosters.roster", class_id=class_.id), 303)


@route(blueprint, "/hand-over", Rule.TEACHER, "POST")
def hand_over(class_: Class) -> ResponseReturnValue:
    colleagues = {str(number): number for number in teachers.names(db()) if number != class_.teacher_id}
    classes.hand_over(db(), class_.id, inputs.pick("teacher", colleagues))
    flash("The class is your colleague’s now.")
    return redirect(url_for("teachers.home"), 303)


@route(blueprint, "/delete", Rule.TEACHER, "POST")
def delete(class_: Class) -> ResponseReturnValue:
    inputs.require_sure()
    classes.erase(db(), class_.id)
    say_deleted("The class, its pupils and all their work are deleted.")
    return redirect(url_for("teachers.home"), 303)

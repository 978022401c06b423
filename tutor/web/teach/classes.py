"""A class today: its lesson, getting pupils in, the buttons that move everyone, and who needs help."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts import pupils, signing_in
from tutor.classroom import class_languages, live, managing, next_year, pairs, reports
from tutor.language import say
from tutor.store import activities, classes, learners, presence, teachers
from tutor.store.classes import Class
from tutor.store.database import Database
from tutor.web import inputs
from tutor.web.auth.access import Load, Rule, route
from tutor.web.learn.lookup import units_for_teacher
from tutor.web.site import db
from tutor.web.teach import todayview
from tutor.web.templating import say_deleted

blueprint = Blueprint("classes", __name__, url_prefix="/teach/class/<int:class_id>")


@route(blueprint, "", Rule.TEACHER)
def today(class_: Class) -> str:
    roll, activity = learners.in_class(db(), class_.id), activities.current(db(), class_.id)
    return render_template(
        "teach/today.html",
        class_=class_,
        teaching=todayview.teaching(class_, roll),
        labels=pupils.labels(roll),
        faces=pupils.faces(roll),
        claimed=sum(pupil.claimed for pupil in roll),
        stuck=reports.stuck(db(), roll),
        locked=signing_in.locked_out(db(), roll),
        activity=activity,
        is_quiz=activity and activity.kind == live.QUIZ,
        in_pairs=activity and activity.kind == pairs.PAIRS,
        here=presence.here_today(db(), class_.id),
        open_token=live.open_token(activity),
        units=units_for_teacher(),
    )


def _sign_everyone_out(database: Database, class_: Class) -> None:
    managing.sign_everyone_out(database, class_)
    flash(str(say("Everyone is signed out, and the door is closed.")))


_SWITCHES = {
    "pause": managing.pause,
    "resume": managing.resume,
    "open": managing.open_door,
    "close": managing.close_door,
    "sign-out": _sign_everyone_out,
}
_WINDOWS = {"door": "projector.door", "tables": "pairs.tables", "own": "projector.own_view"}


@route(blueprint, "/switch", Rule.TEACHER, "POST")
def switch(class_: Class) -> ResponseReturnValue:
    next_year.require_open(class_)
    inputs.pick("do", _SWITCHES)(db(), class_)
    window = _WINDOWS.get(inputs.text("projector"), "projector.screen")
    return redirect(url_for(window if "projector" in request.form else ".today", class_id=class_.id), 303)


@route(blueprint, "/rename", Rule.TEACHER, "POST")
def rename(class_: Class) -> ResponseReturnValue:
    managing.rename(db(), class_, inputs.text("name"))
    flash(str(say("The class is renamed.")))
    return redirect(url_for("rosters.roster", class_id=class_.id), 303)


@route(blueprint, "/language", Rule.TEACHER, "POST")
def set_language(class_: Class) -> ResponseReturnValue:
    class_languages.set_for_class(db(), class_, inputs.language(), for_everyone="everyone" in request.form)
    flash(str(say("Saved.")))
    return redirect(url_for("rosters.roster", class_id=class_.id), 303)


@route(blueprint, "/hand-over", Rule.TEACHER, "POST")
def hand_over(class_: Class) -> ResponseReturnValue:
    colleagues = {str(number): number for number in teachers.names(db()) if number != class_.teacher_id}
    classes.hand_over(db(), class_.id, inputs.pick("teacher", colleagues))
    flash(str(say("The class is your colleague’s now.")))
    return redirect(url_for("teachers.home"), 303)


@route(blueprint, "/delete", Rule.TEACHER, "POST", load=Load.COSTLY)
def delete(class_: Class) -> ResponseReturnValue:
    inputs.require_sure()
    classes.erase(db(), class_.id)
    say_deleted(say("The class, its pupils and all their work are deleted."))
    return redirect(url_for("teachers.home"), 303)

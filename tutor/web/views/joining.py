"""A pupil signs in: class code, name, pictures; or a printed card."""

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom import pupils, signing_in
from tutor.errors import Refusal
from tutor.store import classes, learners
from tutor.store.classes import Class
from tutor.store.learners import Learner
from tutor.web import identity, inputs
from tutor.web.access import Rule, route
from tutor.web.errors import status_of
from tutor.web.site import db

blueprint = Blueprint("joining", __name__)


@route(blueprint, "/join", Rule.ANYONE)
def code() -> ResponseReturnValue:
    """The class's QR code leads here, with the code filled in."""
    problem = None
    if typed := inputs.text("code").strip():
        try:
            identity.remember_class(signing_in.class_with_code(db(), typed, str(request.remote_addr)))
            return redirect(url_for(".names"))
        except Refusal as refusal:
            problem = refusal
    return render_template("join/code.html", problem=problem), status_of(problem)


@route(blueprint, "/join/names", Rule.CLASS_CODE, "GET POST")
def names(class_: Class) -> ResponseReturnValue:
    problem = None
    if request.method == "POST":
        try:
            return _first_time(signing_in.join(db(), class_, inputs.text("name")), class_)
        except Refusal as refusal:
            problem = refusal
    labels = pupils.labels(learners.in_class(db(), class_.id))
    return render_template("join/names.html", class_=class_, labels=labels, problem=problem), status_of(
        problem
    )


def _first_time(pupil: Learner, class_: Class) -> ResponseReturnValue:
    identity.sign_in_pupil(pupil, class_)
    return redirect(url_for(".my_pictures"), 303)


@route(blueprint, "/join/as/<pupil_id>", Rule.CLASS_CODE, "GET POST")
def pictures(pupil: Learner, class_: Class) -> ResponseReturnValue:
    problem, first_time = None, signing_in.may_claim(class_, pupil)
    if request.method == "POST":
        if first_time:
            return _first_time(pupil, class_)
        try:
            signing_in.check_pictures(db(), pupil, request.form.getlist("picture"))
            identity.sign_in_pupil(pupil, class_)
            return redirect(url_for("together.now"), 303)
        except Refusal as refusal:
            problem = refusal
    return render_template(
        "join/pictures.html", pupil=pupil, first_time=first_time, problem=problem
    ), status_of(problem)


@route(blueprint, "/join/my-pictures", Rule.PUPIL)
def my_pictures(pupil: Learner, class_: Class) -> str:
    return render_template("join/welcome.html", pupil=pupil, class_=class_)


@route(blueprint, "/card/<card_code>", Rule.ANYONE)
def card(card_code: str) -> ResponseReturnValue:
    pupil = learners.with_code(db(), card_code)
    class_ = pupil and classes.get(db(), pupil.class_id or 0)
    if not (pupil and class_):
        abort(404)
    identity.sign_in_pupil(pupil, class_)
    return redirect(url_for("together.now"))


@route(blueprint, "/leave", Rule.ANYONE, "POST")
def leave() -> ResponseReturnValue:
    session.pop("pupil", None)
    return redirect(url_for(".names"), 303)

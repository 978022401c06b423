"""A pupil signs in: class code, name, pictures; or a printed card."""

from functools import partial

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts import pupils, signing_in
from tutor.errors import Refusal
from tutor.language import say
from tutor.names import read_code
from tutor.store import classes, learners
from tutor.store.classes import Class
from tutor.store.learners import Learner
from tutor.web import inputs, limits
from tutor.web.auth import identity
from tutor.web.auth.access import Load, Rule, route
from tutor.web.errors import status_of
from tutor.web.form_pages import show_or_act
from tutor.web.site import db

blueprint = Blueprint("joining", __name__)


@route(blueprint, "/join", Rule.ANYONE, load=Load.WAY_IN)
def code() -> ResponseReturnValue:
    """The class's QR code leads here, with the code filled in."""
    problem = None
    if typed := inputs.text("code").strip():
        try:
            identity.remember_class(_class_with_code(typed))
            return redirect(url_for(".names"))
        except Refusal as refusal:
            problem = refusal
    return render_template("join/code.html", problem=problem), status_of(problem)


def _class_with_code(typed: str) -> Class:
    """Other people's guesses never keep a tablet from its usual class, or anyone from an open door."""
    found = classes.with_code(db(), read_code(typed))
    if not (found and (found.door_open or found.code == identity.remembered_code())):
        advice = say("Or ask your teacher to open the door.")
        limits.guess_at_code("class", identity.learner().id, found is not None, advice)
    if found is None:
        raise Refusal(say("No class has that code. Look at the board, and try again."))
    return found


@route(blueprint, "/join/names", Rule.CLASS_CODE, "GET POST", load=Load.WAY_IN)
def names(class_: Class) -> ResponseReturnValue:
    return show_or_act(partial(_names_page, class_), partial(_join, class_))


def _names_page(class_: Class, problem: Refusal | None) -> str:
    roll = learners.in_class(db(), class_.id)
    return render_template(
        "join/names.html",
        class_=class_,
        labels=pupils.labels(roll),
        faces=pupils.faces(roll),
        problem=problem,
    )


def _join(class_: Class) -> ResponseReturnValue:
    return _first_time(signing_in.join(db(), class_, inputs.text("name")), class_)


def _first_time(pupil: Learner, class_: Class) -> ResponseReturnValue:
    identity.sign_in_pupil(pupil, class_)
    return redirect(url_for(".my_pictures"), 303)


@route(blueprint, "/join/as/<pupil_id>", Rule.CLASS_CODE, "GET POST", load=Load.WAY_IN)
def pictures(pupil: Learner, class_: Class) -> ResponseReturnValue:
    action = _claim if signing_in.may_claim(class_, pupil) else _tap_pictures
    return show_or_act(partial(_pictures_page, pupil, class_), partial(action, pupil, class_))


def _pictures_page(pupil: Learner, class_: Class, problem: Refusal | None) -> str:
    first_time = signing_in.may_claim(class_, pupil) and not problem
    return render_template(
        "join/pictures.html",
        pupil=pupil,
        first_time=first_time,
        problem=problem,
    )


def _claim(pupil: Learner, class_: Class) -> ResponseReturnValue:
    signing_in.claim(db(), pupil)
    return _first_time(pupil, class_)


def _tap_pictures(pupil: Learner, class_: Class) -> ResponseReturnValue:
    tapped = request.form.getlist("picture")
    # The claim was sent twice.
    if not tapped and identity.learner().id == pupil.id:
        return _first_time(pupil, class_)
    signing_in.check_pictures(db(), pupil, tapped)
    identity.sign_in_pupil(pupil, class_)
    return redirect(url_for("together.now"), 303)


@route(blueprint, "/join/my-pictures", Rule.PUPIL, load=Load.WAY_IN)
def my_pictures(pupil: Learner, class_: Class) -> str:
    return render_template("join/welcome.html", pupil=pupil, class_=class_)


@route(blueprint, "/card/<card_code>", Rule.ANYONE, load=Load.WAY_IN)
def card(card_code: str) -> ResponseReturnValue:
    pupil = learners.with_code(db(), card_code)
    class_ = pupil and classes.get(db(), pupil.class_id or 0)
    if not (pupil and class_):
        abort(404)
    identity.sign_in_pupil(pupil, class_)
    return redirect(url_for("together.now"))


@route(blueprint, "/leave", Rule.ANYONE, "POST", load=Load.WAY_IN)
def leave() -> ResponseReturnValue:
    session.pop("pupil", None)
    return redirect(url_for(".names"), 303)

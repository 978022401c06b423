"""Teachers' accounts, and their first page."""

import re

from flask import Blueprint, flash, redirect, render_template, session, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts import teacher_accounts
from tutor.classroom import calendar, managing, timetable
from tutor.errors import Refusal
from tutor.language import say
from tutor.language.stored import write_text
from tutor.store import classes, settings, teachers
from tutor.store.teachers import Teacher
from tutor.web import inputs
from tutor.web.auth import identity, reader
from tutor.web.auth.access import Load, Rule, route
from tutor.web.form_pages import show_or_act
from tutor.web.site import CHOSEN_ADDRESS, SIGN_IN, db, site

blueprint = Blueprint("teachers", __name__)


@route(blueprint, "/teach/sign-in", Rule.ANYONE, "GET POST", load=Load.WAY_IN)
def sign_in() -> ResponseReturnValue:
    return show_or_act(_sign_in_page, _check_password)


def _sign_in_page(problem: Refusal | None) -> str:
    return render_template("teach/sign_in.html", problem=problem, first=not teachers.names(db()))


def _check_password() -> ResponseReturnValue:
    return _enter(teacher_accounts.sign_in(db(), inputs.text("name"), inputs.text("password")))


def _enter(teacher: Teacher) -> ResponseReturnValue:
    identity.sign_in_teacher(teacher)
    return today()


@route(blueprint, "/teach/today", Rule.TEACHER, load=Load.WAY_IN)
def today() -> ResponseReturnValue:
    """A teacher with one class starts at its lesson."""
    taught = classes.taught_by(db(), identity.signed_in_teacher().id)
    if len(still_open := [class_ for class_ in taught if not class_.archived_at]) == 1:
        return redirect(url_for("classes.today", class_id=still_open[0].id), 303)
    return redirect(url_for(".home"), 303)


@route(blueprint, "/teach/welcome/<token>", Rule.ANYONE, "GET POST", load=Load.WAY_IN)
def welcome(token: str) -> ResponseReturnValue:
    teacher_accounts.require_invitation(db(), token)
    return show_or_act(_welcome_page, lambda: _accept(token))


def _welcome_page(problem: Refusal | None) -> str:
    return render_template("teach/welcome.html", problem=problem)


def _accept(token: str) -> ResponseReturnValue:
    teacher = teacher_accounts.accept(db(), token, inputs.text("name"), inputs.text("password"))
    teachers.set_language(db(), teacher.id, reader.visitors_choice())
    return _enter(teacher)


@route(blueprint, "/teach/sign-out", Rule.ANYONE, "POST", load=Load.WAY_IN)
def sign_out() -> ResponseReturnValue:
    identity.sign_out_teacher()
    return redirect(url_for("home.home"), 303)


@route(blueprint, "/teach", Rule.TEACHER, "GET POST", load=Load.WAY_IN)
def home() -> ResponseReturnValue:
    return show_or_act(_home_page, lambda: inputs.pick("do", _ACTIONS)(identity.signed_in_teacher()))


def _home_page(problem: Refusal | None, invitation: str = "") -> str:
    taught = classes.taught_by(db(), identity.signed_in_teacher().id)
    return render_template(
        "teach/home.html",
        classes=[class_ for class_ in taught if not class_.archived_at],
        archived=[class_ for class_ in taught if class_.archived_at],
        lessons={
            one.id: now.on(timetable.today()) for one in taught if (now := calendar.of_class(db(), one.id))
        },
        invitation=invitation,
        problem=problem,
    )


def _make_class(teacher: Teacher) -> ResponseReturnValue:
    language = inputs.language()
    class_id = inputs.once(lambda: managing.new_class(db(), teacher.id, inputs.text("name"), language))
    return redirect(url_for("rosters.roster", class_id=class_id), 303)


def _invite(teacher: Teacher) -> ResponseReturnValue:
    return _home_page(
        None, teacher_accounts.invite_once(db(), teacher, session[SIGN_IN], inputs.submission_id())
    )


def _change_password(teacher: Teacher) -> ResponseReturnValue:
    teacher_accounts.replace_password(db(), teacher, inputs.text("old"), inputs.text("password"))
    flash(write_text(say("Your password is changed. Sign in with the new one.")))
    return redirect(url_for(".sign_in"), 303)


_ACTIONS = {"class": _make_class, "invite": _invite, "password": _change_password}


@route(blueprint, "/teach/address", Rule.TEACHER, "POST", load=Load.WAY_IN)
def choose_address() -> ResponseReturnValue:
    if inputs.text("address") not in (address.url for address in site().addresses()):
        raise Refusal(say("This computer no longer has that address. Go back, and load the page again."))
    settings.put(db(), CHOSEN_ADDRESS, inputs.text("address"))
    is_class_page = re.fullmatch(r"/teach/class/[0-9]+(/door)?", inputs.text("back"))
    return redirect(inputs.text("back") if is_class_page else url_for(".home"), 303)

"""Teachers' accounts, and their first page."""

import re

from flask import Blueprint, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts import pupils, teacher_accounts
from tutor.errors import Refusal
from tutor.store import classes, settings, teachers
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Rule, route
from tutor.web.errors import status_of
from tutor.web.site import CHOSEN_ADDRESS, SIGN_IN, db, site

blueprint = Blueprint("teachers", __name__)


@route(blueprint, "/teach/sign-in", Rule.ANYONE, "GET POST")
def sign_in() -> ResponseReturnValue:
    problem = None
    if request.method == "POST":
        try:
            identity.sign_in_teacher(
                teacher_accounts.sign_in(db(), inputs.text("name"), inputs.text("password"))
            )
            return redirect(url_for(".home"), 303)
        except Refusal as refusal:
            problem = refusal
    page = render_template("teach/sign_in.html", problem=problem, first=not teachers.names(db()))
    return page, status_of(problem)


@route(blueprint, "/teach/welcome/<token>", Rule.ANYONE, "GET POST")
def welcome(token: str) -> ResponseReturnValue:
    problem = None
    teacher_accounts.require_invitation(db(), token)
    if request.method == "POST":
        try:
            identity.sign_in_teacher(
                teacher_accounts.accept(db(), token, inputs.text("name"), inputs.text("password"))
            )
            return redirect(url_for(".home"), 303)
        except Refusal as refusal:
            problem = refusal
    return render_template("teach/welcome.html", problem=problem), status_of(problem)


@route(blueprint, "/teach/sign-out", Rule.ANYONE, "POST")
def sign_out() -> ResponseReturnValue:
    identity.sign_out_teacher()
    return redirect(url_for("home.home"), 303)


@route(blueprint, "/teach", Rule.TEACHER, "GET POST")
def home() -> ResponseReturnValue:
    teacher, problem, invitation = identity.signed_in_teacher(), None, ""
    try:
        match request.form.get("do"):
            case "class":
                class_id = inputs.once(lambda: pupils.new_class(db(), teacher.id, inputs.text("name")))
                return redirect(url_for("rosters.roster", class_id=class_id), 303)
            case "invite":
                invitation = teacher_accounts.invite_once(
                    db(), teacher, session[SIGN_IN], inputs.submission_id()
                )
            case "password":
                teacher_accounts.sign_in(db(), teacher.name, inputs.text("old"))
                teacher_accounts.change_password(db(), teacher, inputs.text("password"))
                flash("Your password is changed. Sign in with the new one.")
                return redirect(url_for(".sign_in"), 303)
    except Refusal as refusal:
        problem = refusal
    return render_template(
        "teach/home.html",
        classes=classes.taught_by(db(), teacher.id),
        invitation=invitation,
        problem=problem,
    ), status_of(problem)


@route(blueprint, "/teach/address", Rule.TEACHER, "POST")
def choose_address() -> ResponseReturnValue:
    if inputs.text("address") not in (address.url for address in site().addresses()):
        raise Refusal("This computer no longer has that address. Go back, and load the page again.")
    settings.put(db(), CHOSEN_ADDRESS, inputs.text("address"))
    is_class_page = re.fullmatch(r"/teach/class/[0-9]+(/door)?", inputs.text("back"))
    return redirect(inputs.text("back") if is_class_page else url_for(".home"), 303)

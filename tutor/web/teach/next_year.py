"""Copying a class's set-up, and archiving a class."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom import next_year, timetable
from tutor.errors import Refusal
from tutor.language import say
from tutor.store.classes import Class
from tutor.web import inputs
from tutor.web.auth.access import Rule, route
from tutor.web.form_pages import show_or_act
from tutor.web.site import db

blueprint = Blueprint("next_year", __name__, url_prefix="/teach/class/<int:class_id>")


@route(blueprint, "/next-year", Rule.TEACHER, "GET POST")
def page(class_: Class) -> ResponseReturnValue:
    def show(problem: Refusal | None) -> str:
        work, today = next_year.own_work(db(), class_.id), timetable.today()
        return render_template("teach/next_year.html", class_=class_, work=work, today=today, problem=problem)

    return show_or_act(show, lambda: _copy(class_))


def _copy(class_: Class) -> ResponseReturnValue:
    work_from = timetable.read_start(inputs.text("starts")) if "work" in request.form else ""

    def make() -> int:
        made = next_year.copy(db(), class_, inputs.text("name"), work_from)
        if "archive" in request.form:
            next_year.archive(db(), class_)
        return made

    class_id = inputs.once(make)
    flash(str(say("The new class is ready. Add its pupils, then start the unit from Today.")))
    return redirect(url_for("rosters.roster", class_id=class_id), 303)


@route(blueprint, "/archive", Rule.TEACHER, "POST")
def archive(class_: Class) -> ResponseReturnValue:
    next_year.archive(db(), class_)
    flash(str(say("The class is archived. Its results are kept.")))
    return redirect(url_for("teachers.home"), 303)


@route(blueprint, "/bring-back", Rule.TEACHER, "POST")
def bring_back(class_: Class) -> ResponseReturnValue:
    next_year.bring_back(db(), class_)
    flash(str(say("The class is back. Its code and its cards work again.")))
    return redirect(url_for("classes.today", class_id=class_.id), 303)

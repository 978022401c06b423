"""A class's pupils: importing them, their cards, and changing or deleting one."""

from collections.abc import Sequence

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts import pupils, signing_in
from tutor.errors import Refusal
from tutor.names import read_name
from tutor.rosters import enrolling
from tutor.rosters.choices import Choice
from tutor.rosters.tables import MAX_BYTES
from tutor.rules.words import counted
from tutor.store import classes, learners, teachers
from tutor.store.classes import Class
from tutor.store.learners import Learner
from tutor.web import inputs
from tutor.web.auth.access import Rule, route
from tutor.web.site import db
from tutor.web.teach import previews, reports
from tutor.web.templating import say_deleted

blueprint = Blueprint("rosters", __name__, url_prefix="/teach")

CARDS_A_PAGE = 100


@route(blueprint, "/class/<int:class_id>/pupils", Rule.TEACHER)
def roster(class_: Class, problem: Refusal | None = None) -> str:
    roll = learners.in_class(db(), class_.id)
    return render_template(
        "teach/roster.html",
        class_=class_,
        roll=roll,
        teachers=teachers.names(db()),
        labels=pupils.labels(roll),
        problem=problem,
    )


@route(blueprint, "/class/<int:class_id>/import", Rule.TEACHER, "POST")
def preview(class_: Class) -> ResponseReturnValue:
    upload = request.files.get("file")
    data = upload.read(MAX_BYTES + 1) if upload else inputs.text("names").encode("utf-8-sig")
    try:
        return previews.first(class_, data)
    except Refusal as refusal:
        return roster(class_, refusal), 400


@route(blueprint, "/class/<int:class_id>/adjust", Rule.TEACHER, "POST")
def adjust(class_: Class) -> ResponseReturnValue:
    """Reads the list again, as the tapped button says."""
    try:
        return previews.adjusted(class_)
    except Refusal as refusal:
        return previews.again(class_, previews.posted_choices(), refusal), 400


@route(blueprint, "/class/<int:class_id>/enrol", Rule.TEACHER, "POST")
def enrol(class_: Class) -> ResponseReturnValue:
    choices = previews.posted_choices()
    if inputs.text("do") == "swap":
        return previews.again(class_, [choice.swapped() for choice in choices])
    try:
        inputs.once(lambda: _enrol_ticked(class_, choices))
    except Refusal as refusal:
        return previews.again(class_, choices, refusal), 400
    previews.forget_file(class_)
    return redirect(url_for("classes.today", class_id=class_.id), 303)


def _enrol_ticked(class_: Class, choices: Sequence[Choice]) -> int:
    outcome = enrolling.enrol(db(), class_.id, [choice for choice in choices if choice.ticked])
    flash(f"Added {counted(outcome.added, 'pupil')}.")
    if outcome.known:
        flash(f"Already in the class: {outcome.known}.")
    if outcome.moved:
        flash(f"Moved to another class earlier, and left there: {outcome.moved}.")
    return outcome.added


@route(blueprint, "/class/<int:class_id>/cards", Rule.TEACHER)
def cards(class_: Class) -> str:
    roll = learners.in_class(db(), class_.id)
    chosen = [pupil for pupil in roll if inputs.text("pupil") in ("", pupil.id)]
    pages = [chosen[start : start + CARDS_A_PAGE] for start in range(0, len(chosen), CARDS_A_PAGE)] or [[]]
    page = inputs.number("page", 1, len(pages), 1)
    return render_template(
        "teach/cards.html", class_=class_, pages=pages, page=page, labels=pupils.labels(roll)
    )


@route(blueprint, "/pupil/<pupil_id>/change", Rule.TEACHER, "POST")
def change(pupil: Learner, class_: Class) -> ResponseReturnValue:
    onward = url_for("reports.pupil_page", pupil_id=pupil.id)
    match inputs.text("do"):
        case "save":
            target = classes.get(db(), inputs.number("class", 1, 10**15, class_.id))
            if target is None or target.teacher_id != class_.teacher_id:
                abort(404)
            options = {"no_timers": "no-timers" in request.form, "read_aloud": "aloud" in request.form}
            try:
                name = read_name(inputs.text("name"))
            except Refusal as refusal:
                return reports.pupil_page(pupil, class_, str(refusal)), 400
            with db().transaction():
                enrolling.rename_or_move(db(), pupil, name, target.id)
                learners.update(db(), pupil.id, **options)
            flash("Saved.")
        case "unlock":
            signing_in.PICTURE_GUESSES.clear(db(), pupil.id)
            flash("Unlocked.")
            onward = url_for("classes.today", class_id=class_.id)
        case "reset":
            signing_in.reset(db(), pupil)
            flash("There are new pictures and a new card. The old ones no longer work.")
        case "delete" if "sure" in request.form:
            learners.erase(db(), pupil.id)
            say_deleted("The pupil and all their work are deleted.")
            onward = url_for(".roster", class_id=class_.id)
        case _:
            problem = "Nothing was changed. To delete a pupil, tick the box first."
            return reports.pupil_page(pupil, class_, problem), 400
    return redirect(onward, 303)

"""A class's pupils: importing them, their cards, and changing or deleting one."""

from dataclasses import replace

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom import pupils, signing_in
from tutor.classroom.roster import Entry, Roster, read_roster
from tutor.classroom.spreadsheets import MAX_BYTES, MAX_ROWS, SPARE_ROWS, TOO_LONG
from tutor.errors import Refusal
from tutor.names import MAX_NAME_LENGTH, read_name, tidy
from tutor.rules.words import counted
from tutor.store import classes, learners, teachers
from tutor.store.classes import Class
from tutor.store.learners import Learner
from tutor.web import inputs
from tutor.web.access import Rule, route
from tutor.web.site import db

blueprint = Blueprint("rosters", __name__, url_prefix="/teach")

UNTICKED = " "
"""A doubt with nothing to say."""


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
    try:
        found = read_roster(upload.read(MAX_BYTES + 1) if upload else inputs.text("names").encode())
    except Refusal as refusal:
        return roster(class_, refusal), 400
    return _preview(class_, found)


def _preview(class_: Class, found: Roster, problem: Refusal | None = None) -> str:
    known = pupils.matches(found.entries, learners.in_class(db(), class_.id))
    rows = list(zip(found.entries, known, strict=True))
    return render_template("teach/preview.html", class_=class_, roster=found, rows=rows, problem=problem)


def _previewed() -> list[Entry]:
    columns, ticked = (
        [request.form.getlist(name) for name in ("name", "id", "other")],
        request.form.getlist("row"),
    )
    if len(columns[0]) > MAX_ROWS + SPARE_ROWS:
        raise Refusal(TOO_LONG)
    rows, chosen = enumerate(zip(*columns, strict=False)), set(ticked)
    return [
        Entry(
            tidy(name), tidy(roster_id)[:MAX_NAME_LENGTH], tidy(other), "" if str(row) in chosen else UNTICKED
        )
        for row, (name, roster_id, other) in rows
    ]


@route(blueprint, "/class/<int:class_id>/enrol", Rule.TEACHER, "POST")
def enrol(class_: Class) -> ResponseReturnValue:
    entries = _previewed()
    if inputs.text("do") == "swap":
        swapped = [replace(e, name=e.other_way, other_way=e.name) if e.other_way else e for e in entries]
        return _preview(class_, Roster(swapped))
    found = Roster(entries)
    try:
        if not found.pupils:
            raise Refusal("No row is ticked, so nobody was added.")
        added = pupils.enrol(db(), class_.id, found.pupils)
    except Refusal as refusal:
        return _preview(class_, found, refusal), 400
    already = len(found.pupils) - added
    flash(f"Added {counted(added, 'pupil')}." + (f" Already in the class: {already}." if already else ""))
    return redirect(url_for("classes.today", class_id=class_.id), 303)


@route(blueprint, "/class/<int:class_id>/cards", Rule.TEACHER)
def cards(class_: Class) -> str:
    roll = learners.in_class(db(), class_.id)
    shown = [pupil for pupil in roll if inputs.text("pupil") in ("", pupil.id)]
    return render_template("teach/cards.html", class_=class_, roll=shown, labels=pupils.labels(roll))


@route(blueprint, "/pupil/<pupil_id>/change", Rule.TEACHER, "POST")
def change(pupil: Learner, class_: Class) -> ResponseReturnValue:
    onward = url_for("reports.pupil_page", pupil_id=pupil.id)
    match inputs.text("do"):
        case "save":
            target = classes.get(db(), inputs.number("class", 1, 10**15, class_.id))
            if target is None or target.teacher_id != class_.teacher_id:
                abort(404)
            options = {"no_timers": "no-timers" in request.form, "read_aloud": "aloud" in request.form}
            learners.update(
                db(), pupil.id, name=read_name(inputs.text("name")), class_id=target.id, **options
            )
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
            flash("The pupil and all their work are deleted.")
            onward = url_for(".roster", class_id=class_.id)
        case _:
            raise Refusal("Nothing was changed. To delete a pupil, tick the box first.")
    return redirect(onward, 303)

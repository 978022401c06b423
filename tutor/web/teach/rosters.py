"""A class's pupils: importing them, their cards, and changing or deleting one."""

from collections.abc import Sequence

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts import pupils, signing_in
from tutor.classroom import class_languages
from tutor.errors import Refusal
from tutor.language import say, say_count
from tutor.rosters import enrolling
from tutor.rosters.choices import Choice
from tutor.rosters.tables import MAX_BYTES
from tutor.store import classes, learners, teachers
from tutor.store.classes import Class
from tutor.store.learners import Learner
from tutor.web import inputs
from tutor.web.auth.access import Load, Rule, route
from tutor.web.site import db
from tutor.web.teach import previews, reports
from tutor.web.templating import say_deleted

blueprint = Blueprint("rosters", __name__, url_prefix="/teach")

CARDS_A_PAGE = 100


@route(blueprint, "/class/<int:class_id>/pupils", Rule.TEACHER, load=Load.COSTLY)
def roster(class_: Class, problem: Refusal | None = None) -> str:
    roll = learners.in_class(db(), class_.id)
    return render_template(
        "teach/roster.html",
        class_=class_,
        roll=roll,
        differing=class_languages.differing(roll, class_),
        namesakes=pupils.have_namesakes(roll),
        teachers=teachers.names(db()),
        labels=pupils.labels(roll),
        faces=pupils.faces(roll),
        problem=problem,
    )


@route(blueprint, "/class/<int:class_id>/import", Rule.TEACHER, "POST", load=Load.COSTLY)
def preview(class_: Class) -> ResponseReturnValue:
    upload = request.files.get("file")
    data = upload.read(MAX_BYTES + 1) if upload else inputs.text("names").encode("utf-8-sig")
    try:
        return previews.first(class_, data)
    except Refusal as refusal:
        return roster(class_, refusal), 400


@route(blueprint, "/class/<int:class_id>/adjust", Rule.TEACHER, "POST", load=Load.COSTLY)
def adjust(class_: Class) -> ResponseReturnValue:
    """Reads the list again, as the tapped button says."""
    try:
        return previews.adjusted(class_)
    except Refusal as refusal:
        return previews.again(class_, previews.posted_choices(), refusal), 400


@route(blueprint, "/class/<int:class_id>/enrol", Rule.TEACHER, "POST", load=Load.COSTLY)
def enrol(class_: Class) -> ResponseReturnValue:
    act = {"swap": _swap, "show": previews.again}.get(inputs.text("do"), _save_list)
    return act(class_, previews.posted_choices())


def _swap(class_: Class, choices: Sequence[Choice]) -> ResponseReturnValue:
    return previews.again(class_, [choice.swapped() for choice in choices])


def _save_list(class_: Class, choices: Sequence[Choice]) -> ResponseReturnValue:
    try:
        inputs.once(lambda: _enrol_ticked(class_, choices))
    except Refusal as refusal:
        return previews.again(class_, choices, refusal), 400
    return redirect(url_for("classes.today", class_id=class_.id), 303)


def _enrol_ticked(class_: Class, choices: Sequence[Choice]) -> int:
    outcome = enrolling.enrol(db(), class_.id, [choice for choice in choices if choice.ticked])
    flash(str(say_count("Added {count} pupil.", "Added {count} pupils.", outcome.added)))
    if outcome.known:
        flash(str(say("Already in the class: {number}.", number=outcome.known)))
    if outcome.moved:
        flash(str(say("Moved to another class earlier, and left there: {number}.", number=outcome.moved)))
    return outcome.added


@route(blueprint, "/class/<int:class_id>/cards", Rule.TEACHER, load=Load.COSTLY)
def cards(class_: Class) -> str:
    roll = learners.in_class(db(), class_.id)
    chosen = [pupil for pupil in roll if inputs.text("pupil") in ("", pupil.id)]
    pages = [chosen[start : start + CARDS_A_PAGE] for start in range(0, len(chosen), CARDS_A_PAGE)] or [[]]
    page = inputs.number("page", 1, len(pages), 1)
    return render_template(
        "teach/cards.html",
        class_=class_,
        pages=pages,
        page=page,
        labels=pupils.labels(roll),
        reads=class_languages.on_paper(chosen, class_),
    )


@route(blueprint, "/pupil/<pupil_id>/change", Rule.TEACHER, "POST", load=Load.COSTLY)
def change(pupil: Learner, class_: Class) -> ResponseReturnValue:
    try:
        return redirect(inputs.pick("do", _CHANGES)(pupil, class_), 303)
    except Refusal as refusal:
        return reports.pupil_page(pupil, class_, refusal.words), 400


def _save(pupil: Learner, class_: Class) -> str:
    target = classes.get(db(), inputs.number("class", 1, 10**15, class_.id))
    if target is None or target.teacher_id != class_.teacher_id:
        abort(404)
    language = inputs.language()
    enrolling.change_pupil(
        db(),
        pupil,
        inputs.text("name"),
        target.id,
        no_timers="no-timers" in request.form,
        read_aloud="aloud" in request.form,
    )
    # A menu that was left alone must not undo what the pupil has chosen since the page was opened.
    if "language" in request.form and language != request.form.get("was-language"):
        learners.update(db(), pupil.id, language=language)
    flash(str(say("Saved.")))
    return url_for("reports.pupil_page", pupil_id=pupil.id)


def _unlock(pupil: Learner, class_: Class) -> str:
    signing_in.unlock(db(), pupil)
    flash(str(say("Unlocked.")))
    return url_for("classes.today", class_id=class_.id)


def _reset(pupil: Learner, class_: Class) -> str:
    signing_in.reset(db(), pupil)
    flash(str(say("There are new pictures and a new card. The old ones no longer work.")))
    return url_for("reports.pupil_page", pupil_id=pupil.id)


def _delete(pupil: Learner, class_: Class) -> str:
    if "sure" not in request.form:
        raise Refusal(say("Nothing was changed. To delete a pupil, tick the box first."))
    learners.erase(db(), pupil.id)
    say_deleted(say("The pupil and all their work are deleted."))
    return url_for(".roster", class_id=class_.id)


_CHANGES = {"save": _save, "unlock": _unlock, "reset": _reset, "delete": _delete}
"""Each returns the address to go on to."""

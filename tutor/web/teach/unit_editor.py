"""Teachers copy a unit, change it beside a preview, and take it in and out as a file."""

import io

from flask import Blueprint, abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom import calendar
from tutor.classroom.assignments import title_of
from tutor.classroom.tasks import Task
from tutor.classroom.units import folders, library, writing
from tutor.classroom.units.blocks import BLOCK_FIELDS
from tutor.classroom.units.outline import EXAMPLES
from tutor.classroom.units.reader import UnitReading
from tutor.course.source import slug
from tutor.errors import Refusal
from tutor.language import Text, say
from tutor.questions.slips import SLIP_LESSONS
from tutor.rules.rulesets import Rules
from tutor.store import classes, units
from tutor.store.classes import Assignment
from tutor.store.units import WrittenUnit
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Load, Rule, route
from tutor.web.errors import status_of
from tutor.web.learn.lookup import units_for_teacher
from tutor.web.site import db, site
from tutor.web.templating import say_deleted

blueprint = Blueprint("unit_editor", __name__, url_prefix="/teach/units")

MAX_FAULTS_SHOWN = 20


@blueprint.app_template_global()
def own_unit_number(unit_id: str) -> int | None:
    """For the editor's address, if the signed-in teacher may change this unit."""
    written, teacher = library.written_as(db(), unit_id), identity.teacher()
    return (
        written.id
        if written and teacher and written.teacher_id == teacher.id and not written.deleted
        else None
    )


@route(blueprint, "", Rule.TEACHER, load=Load.COSTLY)
def shelf(problem: Refusal | None = None) -> ResponseReturnValue:
    teacher, course = identity.signed_in_teacher(), site().course
    offered = library.for_teacher(db(), course, teacher.id).values()
    return render_template(
        "teach/unit_shelf.html",
        own=writing.shelf_of(db(), course, teacher.id),
        others=[unit for unit in offered if not own_unit_number(unit.id)],
        faults=folders.left_out(course),
        problem=problem,
    ), status_of(problem)


@route(blueprint, "", Rule.TEACHER, "POST", load=Load.COSTLY)
def copy() -> ResponseReturnValue:
    teacher, course = identity.signed_in_teacher(), site().course
    original = library.find(db(), course, inputs.text("unit") or library.BUILT_IN, teacher.id) or abort(404)
    try:
        own_unit_id = inputs.once(lambda: writing.copy(db(), course, teacher.id, original))
    except Refusal as refusal:
        return shelf(refusal)
    return redirect(url_for(".edit", own_unit_id=own_unit_id), 303)


def _uploaded() -> str:
    return writing.text_in(request.files["file"].read() if "file" in request.files else b"")


@route(blueprint, "/upload", Rule.TEACHER, "POST", load=Load.COSTLY)
def upload() -> ResponseReturnValue:
    try:
        own_unit_id = writing.bring_in(db(), site().course, identity.signed_in_teacher().id, _uploaded())
    except Refusal as refusal:
        return shelf(refusal)
    return redirect(url_for(".edit", own_unit_id=own_unit_id), 303)


def _task_title(task: Task, rules: Rules) -> Text:
    work = (task.kind, task.title, task.target, task.level, task.count, rules.key)
    return title_of(Assignment(0, 0, *work, due="", whole_class=True, at=0))


def _previewed(reading: UnitReading) -> dict[str, object]:
    """The day whose button was pressed, or else the one in which the teacher is typing."""
    line = inputs.text("day-line") or inputs.text("line")
    number = int(line) if line.isdecimal() and len(line) < 9 else 0
    return {
        "reading": reading,
        "task_title": _task_title,
        "line": number,
        "shown": reading.day_at(number),
        "most_faults": MAX_FAULTS_SHOWN,
    }


def _editor(
    written: WrittenUnit, text: str, done: str = "", problem: Refusal | None = None
) -> ResponseReturnValue:
    unit_id = library.id_of(written)
    return render_template(
        "teach/unit_editor.html",
        written=written,
        unit_id=unit_id,
        text=text,
        version=writing.version_of(written.draft),
        done=done,
        problem=problem,
        classes=[class_ for class_ in classes.taught_by(db(), written.teacher_id) if not class_.archived_at],
        following=calendar.classes_following(db(), unit_id),
        kept=bool(units.classes_with(db(), unit_id)),
        blocks=BLOCK_FIELDS,
        lessons=units_for_teacher(),
        examples=EXAMPLES,
        slips=SLIP_LESSONS,
        **_previewed(library.examine(db(), site().course, written, text)),
    ), status_of(problem)


@route(blueprint, "/<int:own_unit_id>", Rule.TEACHER, load=Load.COSTLY)
def edit(written: WrittenUnit) -> ResponseReturnValue:
    return _editor(written, written.draft)


@route(blueprint, "/<int:own_unit_id>", Rule.TEACHER, "POST", load=Load.COSTLY)
def save(written: WrittenUnit) -> ResponseReturnValue:
    """A file only fills the text box, so that the wrong file replaces nothing."""
    text = writing.as_typed(request.form.get("text", written.draft))
    try:
        if "text" not in request.form:
            return _editor(written, _uploaded(), "loaded")
        writing.save(db(), site().course, written, text, inputs.text("version"))
    except Refusal as refusal:
        return _editor(written, text, problem=refusal)
    return _editor(units.get(db(), written.id) or abort(404), text, "saved")


@route(blueprint, "/<int:own_unit_id>/preview", Rule.TEACHER, "POST", load=Load.COSTLY)
def preview(written: WrittenUnit) -> str:
    reading = library.examine(db(), site().course, written, writing.as_typed(inputs.text("text")))
    return render_template("teach/unit_preview.html", **_previewed(reading))


@route(blueprint, "/<int:own_unit_id>/download", Rule.TEACHER, load=Load.COSTLY)
def download(written: WrittenUnit) -> ResponseReturnValue:
    unit = library.examine(db(), site().course, written, written.draft).unit
    name = f"{slug(str(unit.title)) if unit else 'unit'}.md"
    return send_file(
        io.BytesIO(written.draft.encode()), "text/markdown", as_attachment=True, download_name=name
    )


@route(blueprint, "/<int:own_unit_id>/delete", Rule.TEACHER, "POST", load=Load.COSTLY)
def delete(written: WrittenUnit) -> ResponseReturnValue:
    inputs.require_sure()
    writing.delete(db(), written)
    say_deleted(say("The unit is deleted."))
    return redirect(url_for(".shelf"), 303)

"""Teachers copy a lesson, edit it beside a preview, and assign it."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom import library
from tutor.course.blocks import BLOCKS
from tutor.course.lesson import examine
from tutor.store import classes, teachers
from tutor.store.teachers import WrittenLesson
from tutor.web import identity, inputs
from tutor.web.access import Rule, route
from tutor.web.lookup import lesson_or_404, units_for_teacher
from tutor.web.site import db, site

blueprint = Blueprint("editor", __name__, url_prefix="/teach/lessons")


@route(blueprint, "", Rule.TEACHER, "GET POST")
def shelf() -> ResponseReturnValue:
    teacher = identity.signed_in_teacher()
    if request.method == "POST":
        original = lesson_or_404(inputs.text("lesson")) if inputs.text("lesson") else None
        return redirect(url_for(".edit", written_id=library.copy(db(), teacher.id, original)), 303)
    own = [(written, library.published(written)) for written in teachers.lessons_by(db(), teacher.id)]
    return render_template(
        "teach/shelf.html", own=own, units=units_for_teacher(), faults=site().course.faults
    )


@route(blueprint, "/<int:written_id>", Rule.TEACHER, "GET POST")
def edit(written: WrittenLesson) -> str:
    saved = request.method == "POST"
    text = inputs.text("text").replace("\r\n", "\n") if saved else written.draft
    screens, faults = library.save(db(), written, text) if saved else examine(text)
    return render_template(
        "teach/editor.html",
        written=written,
        lesson_id=library.published(written).id,
        text=text,
        saved=saved,
        blocks=BLOCKS,
        classes=classes.taught_by(db(), written.teacher_id),
        screens=screens,
        faults=faults,
    )


@route(blueprint, "/<int:written_id>/preview", Rule.TEACHER, "POST")
def preview(written: WrittenLesson) -> str:
    screens, faults = examine(inputs.text("text"))
    return render_template("teach/lesson_preview.html", written=written, screens=screens, faults=faults)


@route(blueprint, "/<int:written_id>/delete", Rule.TEACHER, "POST")
def delete(written: WrittenLesson) -> ResponseReturnValue:
    inputs.require_sure()
    library.delete(db(), written)
    flash("The lesson is deleted.")
    return redirect(url_for(".shelf"), 303)

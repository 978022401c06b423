"""Teachers copy a lesson, edit it beside a preview, and assign it."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom import library
from tutor.course.blocks import BLOCKS
from tutor.course.lesson import Lesson
from tutor.course.source import Fault
from tutor.errors import Refusal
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


def _checked(text: str) -> dict[str, object]:
    try:
        lesson = Lesson("", text)
    except Fault as fault:
        return {"faults": [fault], "screens": []}
    return {"faults": lesson.faults, "screens": lesson.screens}


@route(blueprint, "/<int:written_id>", Rule.TEACHER, "GET POST")
def edit(written: WrittenLesson) -> str:
    text, saved = written.draft, request.method == "POST"
    if saved:
        text = inputs.text("text").replace("\r\n", "\n")
        library.save(db(), written, text)
    return render_template(
        "teach/editor.html",
        written=written,
        lesson_id=library.published(written).id,
        text=text,
        saved=saved,
        blocks=BLOCKS,
        classes=classes.taught_by(db(), written.teacher_id),
        **_checked(text),
    )


@route(blueprint, "/<int:written_id>/preview", Rule.TEACHER, "POST")
def preview(written: WrittenLesson) -> str:
    return render_template("teach/lesson_preview.html", written=written, **_checked(inputs.text("text")))


@route(blueprint, "/<int:written_id>/delete", Rule.TEACHER, "POST")
def delete(written: WrittenLesson) -> ResponseReturnValue:
    if "sure" not in request.form:
        raise Refusal("Tick the box first, to show that you mean it. Nothing was deleted.")
    library.delete(db(), written)
    flash("The lesson is deleted.")
    return redirect(url_for(".shelf"), 303)

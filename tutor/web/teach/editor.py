"""Teachers copy a lesson, edit it beside a preview, and assign it."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom import library
from tutor.course.blocks import BLOCKS
from tutor.course.lesson import examine
from tutor.errors import Refusal
from tutor.rules.rulesets import DEFAULT_RULES, RULE_SETS, Rules
from tutor.store import classes, teachers
from tutor.store.teachers import WrittenLesson
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Rule, route
from tutor.web.errors import status_of
from tutor.web.learn.lookup import lesson_or_404, units_for_teacher
from tutor.web.site import db, site

blueprint = Blueprint("editor", __name__, url_prefix="/teach/lessons")


@route(blueprint, "", Rule.TEACHER, "GET POST")
def shelf() -> ResponseReturnValue:
    teacher, problem = identity.signed_in_teacher(), None
    if request.method == "POST":
        original = lesson_or_404(inputs.text("lesson")) if inputs.text("lesson") else None
        try:
            return redirect(url_for(".edit", written_id=library.copy(db(), teacher.id, original)), 303)
        except Refusal as refusal:
            problem = refusal
    own = [(written, library.published(written)) for written in teachers.lessons_by(db(), teacher.id)]
    return render_template(
        "teach/shelf.html", own=own, units=units_for_teacher(), faults=site().course.faults, problem=problem
    ), status_of(problem)


def _preview_rules() -> Rules:
    return inputs.pick("rules", RULE_SETS, DEFAULT_RULES.id)


@route(blueprint, "/<int:written_id>", Rule.TEACHER, "GET POST")
def edit(written: WrittenLesson) -> ResponseReturnValue:
    text, rules, problem = written.draft, _preview_rules(), None
    if request.method == "POST":
        text = inputs.text("text").replace("\r\n", "\n")
        try:
            library.save(db(), written, text)
        except Refusal as refusal:
            problem = refusal
    screens, faults = examine(text, rules)
    lesson_id = library.published(written).id
    return render_template(
        "teach/editor.html",
        written=written,
        lesson_id=lesson_id,
        text=text,
        rules=rules,
        saved=request.method == "POST" and not problem,
        problem=problem,
        set_for=classes.with_lesson(db(), lesson_id),
        blocks=BLOCKS,
        classes=classes.taught_by(db(), written.teacher_id),
        screens=screens,
        faults=faults,
    ), status_of(problem)


@route(blueprint, "/<int:written_id>/preview", Rule.TEACHER, "POST")
def preview(written: WrittenLesson) -> str:
    screens, faults = examine(inputs.text("text"), _preview_rules())
    return render_template("teach/lesson_preview.html", written=written, screens=screens, faults=faults)


@route(blueprint, "/<int:written_id>/delete", Rule.TEACHER, "POST")
def delete(written: WrittenLesson) -> ResponseReturnValue:
    inputs.require_sure()
    library.delete(db(), written)
    flash("The lesson is deleted.")
    return redirect(url_for(".shelf"), 303)

"""Teachers copy a lesson, edit it beside a preview, and assign it."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom import library
from tutor.classroom.units.library import naming
from tutor.course.blocks import BLOCKS
from tutor.course.lesson import examine
from tutor.course.screens import Screen
from tutor.errors import Refusal
from tutor.language import say
from tutor.questions.question import Question
from tutor.rules.rulesets import DEFAULT_RULES, RULE_SETS, Rules
from tutor.store import classes, teachers
from tutor.store.teachers import WrittenLesson
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Load, Rule, route
from tutor.web.errors import status_of
from tutor.web.learn.lookup import lesson_or_404, units_for_teacher
from tutor.web.site import db, site
from tutor.web.templating import say_deleted

blueprint = Blueprint("editor", __name__, url_prefix="/teach/lessons")

MAX_PREVIEWED = 60


@route(blueprint, "", Rule.TEACHER, load=Load.COSTLY)
def shelf(problem: Refusal | None = None) -> ResponseReturnValue:
    teacher = identity.signed_in_teacher()
    return render_template(
        "teach/shelf.html",
        own={written.id: library.published(written) for written in teachers.lessons_by(db(), teacher.id)},
        faulty_drafts=library.faulty_drafts(db(), teacher.id),
        units=units_for_teacher(),
        faults=site().course.faults,
        problem=problem,
    ), status_of(problem)


@route(blueprint, "", Rule.TEACHER, "POST", load=Load.COSTLY)
def copy() -> ResponseReturnValue:
    original = lesson_or_404(inputs.text("lesson")) if inputs.text("lesson") else None
    try:
        written_id = inputs.once(lambda: library.copy(db(), identity.signed_in_teacher().id, original))
    except Refusal as refusal:
        return shelf(refusal)
    return redirect(url_for(".edit", written_id=written_id), 303)


def _preview_rules() -> Rules:
    return inputs.pick("rules", RULE_SETS, DEFAULT_RULES.id)


def _editor(
    written: WrittenLesson, text: str, rules: Rules, saved: bool = False, problem: Refusal | None = None
) -> ResponseReturnValue:
    screens, faults = examine(text, rules)
    lesson_id = library.published(written).id
    set_for = classes.with_lesson(db(), lesson_id)
    return render_template(
        "teach/editor.html",
        written=written,
        lesson_id=lesson_id,
        text=text,
        rules=rules,
        other_rules=rules != DEFAULT_RULES,
        saved=saved,
        problem=problem,
        own_classes_set=[class_.name for class_ in set_for if class_.teacher_id == written.teacher_id],
        set_by_colleague=any(class_.teacher_id != written.teacher_id for class_ in set_for),
        units_naming=[unit.title for unit in naming(db(), site().course, written.teacher_id, lesson_id)],
        blocks=BLOCKS,
        classes=[class_ for class_ in classes.taught_by(db(), written.teacher_id) if not class_.archived_at],
        is_copy=library.published(written).book.borrowed,
        screens=_previewed(screens),
        faults=faults,
    ), status_of(problem)


def _previewed(screens: list[Screen]) -> list[tuple[Screen, Question | None]]:
    return [(screen, screen.ask("preview") if screen.ask else None) for screen in screens[:MAX_PREVIEWED]]


@route(blueprint, "/<int:written_id>", Rule.TEACHER, load=Load.COSTLY)
def edit(written: WrittenLesson) -> ResponseReturnValue:
    return _editor(written, written.draft, _preview_rules())


@route(blueprint, "/<int:written_id>", Rule.TEACHER, "POST", load=Load.COSTLY)
def save(written: WrittenLesson) -> ResponseReturnValue:
    text, rules = inputs.text("text").replace("\r\n", "\n"), _preview_rules()
    try:
        library.save(db(), written, text)
    except Refusal as refusal:
        return _editor(written, text, rules, problem=refusal)
    return _editor(written, text, rules, saved=True)


@route(blueprint, "/<int:written_id>/preview", Rule.TEACHER, "POST", load=Load.COSTLY)
def preview(written: WrittenLesson) -> str:
    screens, faults = examine(inputs.text("text"), _preview_rules())
    return render_template("teach/lesson_preview.html", screens=_previewed(screens), faults=faults)


@route(blueprint, "/<int:written_id>/delete", Rule.TEACHER, "POST", load=Load.COSTLY)
def delete(written: WrittenLesson) -> ResponseReturnValue:
    inputs.require_sure()
    library.delete(db(), written)
    say_deleted(say("The lesson is deleted."))
    return redirect(url_for(".shelf"), 303)

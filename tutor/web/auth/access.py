"""Every route states who may use it. One that does not is refused to everyone."""

from collections.abc import Callable
from enum import Enum, StrEnum, auto
from typing import Any, TypeVar

from flask import Blueprint, Flask, abort, current_app, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom import live
from tutor.store import classes, learners, teachers, units
from tutor.web import limits
from tutor.web.auth import held_forms, identity
from tutor.web.site import db

View = TypeVar("View", bound=Callable[..., ResponseReturnValue])

GIVE_ANSWERS = ("coach", "printing", "lessons", "warm_up", "class_game", "api")
"""Parts that are open to anyone, except to a pupil whose class is in a live quiz."""


class Rule(StrEnum):
    ANYONE = "anyone"
    LEARNER = "learner"
    """Anyone, with their own work only. The view looks things up by the learner's id."""
    CLASS_CODE = "class-code"
    """A browser that has given the class code. The view gets `class_`, and a `pupil` of that class."""
    PUPIL = "pupil"
    """A signed-in pupil. The view gets `pupil` and `class_`."""
    TEACHER = "teacher"
    """A signed-in teacher. Ids in the path arrive as records, and only if they are that teacher's."""


class Load(Enum):
    """What a route asks of the server, which gives each kind its own threads."""

    USUAL = auto()
    COSTLY = auto()
    WAY_IN = auto()
    """Needed before anyone can show that they are a pupil or a teacher."""


def route(
    blueprint: Blueprint, path: str, rule: Rule, methods: str = "GET", load: Load = Load.USUAL
) -> Callable[[View], View]:
    def register(view: View) -> View:
        vars(view).update(access_rule=rule, load=load)
        blueprint.add_url_rule(path, view_func=view, methods=methods.split())
        return view

    return register


def load_of(app: Flask, endpoint: str) -> Load:
    return (
        Load.WAY_IN if endpoint == "static" else getattr(app.view_functions.get(endpoint), "load", Load.USUAL)
    )


def rule_of(app: Flask, endpoint: str) -> Rule | None:
    return Rule.ANYONE if endpoint == "static" else getattr(app.view_functions[endpoint], "access_rule", None)


def install(app: Flask) -> None:
    app.before_request(_admit)


def _admit() -> ResponseReturnValue | None:
    if request.endpoint is None or request.view_args is None:
        return None
    rule = rule_of(current_app, request.endpoint)
    if rule is None:
        abort(403)
    return _CHECKS[rule](request.view_args)


def _anyone(_: dict[str, Any]) -> ResponseReturnValue | None:
    signed_in = identity.pupil_and_class() if request.blueprint in GIVE_ANSWERS else None
    if signed_in and live.under_way(db(), signed_in[1].id):
        return abort(403) if request.blueprint == "api" else redirect(url_for("together.now"), 303)
    return None


def _own_page(learner_id: str) -> None:
    """A page that was made for one learner cannot act for the next one on the same tablet."""
    if request.method == "POST":
        if request.form.get("who") != learner_id:
            abort(409)
        limits.action(learner_id)


def _learner(_: dict[str, Any]) -> ResponseReturnValue | None:
    signed_in = identity.pupil_and_class()
    if "pupil" in session and not signed_in:
        del session["pupil"]
        return redirect(url_for("joining.names"), 303)
    _own_page(identity.learner().id)
    if signed_in and request.method == "GET" and live.under_way(db(), signed_in[1].id):
        return redirect(url_for("together.now"))
    return None


def _class_code(arguments: dict[str, Any]) -> ResponseReturnValue | None:
    class_ = arguments["class_"] = identity.remembered_class()
    if class_ is None:
        return redirect(url_for("joining.code"), 303)
    if "pupil_id" in arguments:
        pupil = arguments["pupil"] = learners.get(db(), arguments.pop("pupil_id"))
        if pupil is None or pupil.class_id != class_.id:
            abort(404)
    return None


def _pupil(arguments: dict[str, Any]) -> ResponseReturnValue | None:
    signed_in = identity.pupil_and_class()
    if signed_in is None:
        return redirect(url_for("joining.names"), 303)
    _own_page(signed_in[0].id)
    arguments["pupil"], arguments["class_"] = signed_in
    return None


def _teacher(arguments: dict[str, Any]) -> ResponseReturnValue | None:
    if identity.teacher() is None and (sign_in_page := held_forms.sign_in_first()):
        return sign_in_page
    teacher = identity.signed_in_teacher()
    if request.method == "POST":
        limits.action(teacher.id)
    if "pupil_id" in arguments:
        pupil = arguments["pupil"] = learners.get(db(), arguments.pop("pupil_id"))
        arguments["class_id"] = pupil.class_id if pupil else None
    for name, argument, find in (
        ("class_id", "class_", classes.get),
        ("written_id", "written", teachers.lesson),
        ("own_unit_id", "written", units.editable),
    ):
        if name in arguments:
            record = arguments[argument] = find(db(), arguments.pop(name))
            if record is None or record.teacher_id != teacher.id:
                abort(404)
    return None


_CHECKS: dict[Rule, Callable[[dict[str, Any]], ResponseReturnValue | None]] = {
    Rule.ANYONE: _anyone,
    Rule.LEARNER: _learner,
    Rule.CLASS_CODE: _class_code,
    Rule.PUPIL: _pupil,
    Rule.TEACHER: _teacher,
}

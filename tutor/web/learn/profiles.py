"""Settings, and the people who share a browser."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.errors import Refusal, quoted
from tutor.names import name_key, read_code, read_name
from tutor.rules.rulesets import RULE_SETS
from tutor.store import learners
from tutor.web import inputs, limits
from tutor.web.auth import identity
from tutor.web.auth.access import Rule, route
from tutor.web.errors import status_of
from tutor.web.site import db
from tutor.web.templating import say_deleted

blueprint = Blueprint("profiles", __name__)

THEMES = {name: name for name in ("auto", "light", "dark")}


@route(blueprint, "/me", Rule.LEARNER, "GET POST")
def me() -> ResponseReturnValue:
    problem = None
    if request.method == "POST":
        try:
            return inputs.pick("do", _ACTIONS)()
        except Refusal as refusal:
            problem = refusal
    others = [profile for profile in identity.profiles() if profile.id != identity.learner().id]
    return render_template("me.html", others=others, problem=problem), status_of(problem)


def _home() -> ResponseReturnValue:
    return redirect(url_for("home.home"), 303)


def _free_name(typed: str, own_id: str = "") -> str:
    name = read_name(typed)
    if any(name_key(other.name) == name_key(name) for other in identity.profiles() if other.id != own_id):
        raise Refusal(f"{quoted(name)} uses this browser already. If that is not you, add a last name.")
    return name


def _save() -> ResponseReturnValue:
    learner, typed = identity.stored_learner(), inputs.text("name")
    changes: dict[str, object] = {
        "rules": inputs.pick("rules", RULE_SETS).id,
        "read_aloud": "aloud" in request.form,
        "theme": inputs.pick("theme", THEMES, "auto"),
    }
    if not learner.class_id:
        name = typed if typed == learner.name else typed.strip() and _free_name(typed, learner.id)
        changes |= {"name": name, "no_timers": "no-timers" in request.form}
    learners.update(db(), learner.id, **changes)
    flash("Saved.")
    return redirect(url_for(".me"), 303)


def _add() -> ResponseReturnValue:
    name = _free_name(inputs.text("new-name"))
    identity.new_profile()
    learners.update(db(), identity.stored_learner().id, name=name)
    return _home()


def _switch() -> ResponseReturnValue:
    if inputs.text("profile") not in (profile.id for profile in identity.profiles()):
        abort(404)
    identity.use_profile(inputs.text("profile"))
    return _home()


def _resume() -> ResponseReturnValue:
    found = learners.with_code(db(), read_code(inputs.text("code")))
    limits.guess_at_code("resume", identity.learner().id, found is not None and not found.class_id)
    if found is None or found.class_id:
        raise Refusal("No profile has that code. Check each letter, and try again.")
    identity.use_profile(found.id)
    return _home()


def _erase() -> ResponseReturnValue:
    learner = identity.learner()
    if learner.class_id or "sure" not in request.form:
        raise Refusal("Tick the box first, to show that you mean it. A pupil is deleted by their teacher.")
    learners.erase(db(), learner.id)
    identity.new_profile()
    say_deleted("The profile is deleted.")
    return _home()


_ACTIONS = {"save": _save, "add": _add, "switch": _switch, "resume": _resume, "delete": _erase}

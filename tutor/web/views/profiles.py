"""Settings, and the people who share a browser."""

from flask import Blueprint, abort, flash, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom.signing_in import CODE_GUESSES
from tutor.errors import Refusal
from tutor.names import new_id, read_code, read_name
from tutor.rules.rulesets import RULE_SETS
from tutor.store import learners
from tutor.web import identity, inputs
from tutor.web.access import Rule, route
from tutor.web.errors import status_of
from tutor.web.site import db

blueprint = Blueprint("profiles", __name__)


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


def _save() -> ResponseReturnValue:
    learner, typed = identity.stored_learner(), inputs.text("name")
    changes: dict[str, object] = {
        "rules": inputs.pick("rules", RULE_SETS).id,
        "read_aloud": "aloud" in request.form,
    }
    if not learner.class_id:
        changes |= {"name": typed.strip() and read_name(typed), "no_timers": "no-timers" in request.form}
    learners.update(db(), learner.id, **changes)
    session["theme"] = inputs.pick("theme", {"auto": "", "light": "light", "dark": "dark"}, "auto")
    flash("Saved.")
    return redirect(url_for(".me"), 303)


def _add() -> ResponseReturnValue:
    name = read_name(inputs.text("new-name"))
    identity.use_profile(new_id())
    learners.update(db(), identity.stored_learner().id, name=name)
    return _home()


def _switch() -> ResponseReturnValue:
    if inputs.text("profile") not in (profile.id for profile in identity.profiles()):
        abort(404)
    identity.use_profile(inputs.text("profile"))
    return _home()


def _resume() -> ResponseReturnValue:
    CODE_GUESSES.spend(db(), request.remote_addr)
    found = learners.with_code(db(), read_code(inputs.text("code")))
    if found is None or found.class_id:
        raise Refusal("No profile has that code. Check each letter, and try again.")
    CODE_GUESSES.refund(db(), request.remote_addr)
    identity.use_profile(found.id)
    return _home()


def _erase() -> ResponseReturnValue:
    learner = identity.learner()
    if learner.class_id or "sure" not in request.form:
        raise Refusal("Tick the box first, to show that you mean it. A pupil is deleted by their teacher.")
    learners.erase(db(), learner.id)
    identity.use_profile(new_id())
    flash("The profile is deleted.")
    return _home()


_ACTIONS = {"save": _save, "add": _add, "switch": _switch, "resume": _resume, "delete": _erase}

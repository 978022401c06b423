"""Settings, and the people who share a browser."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts import profiles
from tutor.errors import Refusal
from tutor.language import say
from tutor.names import read_code
from tutor.rules.rulesets import RULE_SETS
from tutor.store import learners
from tutor.store.learners import Learner
from tutor.web import inputs, limits
from tutor.web.auth import identity
from tutor.web.auth.access import Rule, route
from tutor.web.form_pages import show_or_act
from tutor.web.site import db
from tutor.web.templating import say_deleted

blueprint = Blueprint("profiles", __name__)

THEMES = {name: name for name in ("auto", "light", "dark")}
_FACES = {name: name for name in profiles.FACES}


@route(blueprint, "/me", Rule.LEARNER, "GET POST")
def me() -> ResponseReturnValue:
    return show_or_act(_page, lambda: inputs.pick("do", _ACTIONS)())


def _others() -> list[Learner]:
    return [profile for profile in identity.profiles() if profile.id != identity.learner().id]


def _page(problem: Refusal | None) -> str:
    return render_template("me.html", others=_others(), faces=profiles.FACES, problem=problem)


def _home() -> ResponseReturnValue:
    return redirect(url_for("home.home"), 303)


def _save() -> ResponseReturnValue:
    """A form that has no field for the face or for waiting leaves them as they are."""
    learner, waits = identity.stored_learner(), request.form.getlist("waits")
    profiles.save(
        db(),
        learner,
        _others(),
        name=inputs.text("name"),
        rules=inputs.pick("rules", RULE_SETS).id,
        theme=inputs.pick("theme", THEMES, "auto"),
        read_aloud="aloud" in request.form,
        no_timers="no-timers" in request.form,
        face=inputs.pick("face", _FACES) if inputs.text("face") else learner.face,
        waits=any(waits) if waits else learner.waits,
    )
    flash(str(say("Saved.")))
    return redirect(url_for(".me"), 303)


def _add() -> ResponseReturnValue:
    name = profiles.free_name(inputs.text("new-name"), identity.profiles())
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
        raise Refusal(say("No profile has that code. Check each letter, and try again."))
    identity.use_profile(found.id)
    return _home()


def _erase() -> ResponseReturnValue:
    profiles.erase(db(), identity.learner(), "sure" in request.form)
    identity.new_profile()
    say_deleted(say("The profile is deleted."))
    return _home()


_ACTIONS = {"save": _save, "add": _add, "switch": _switch, "resume": _resume, "delete": _erase}

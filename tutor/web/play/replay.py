"""Finished games: the list of them, and each one move by move."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.play.replay import Step, may_replay
from tutor.play.table import seated
from tutor.rules.dice import HAND_SIZE, Places
from tutor.rules.notation import read_fill
from tutor.rules.position import Fill
from tutor.store import games
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Load, Rule, route
from tutor.web.play.replaytable import PastTable, past_page
from tutor.web.play.replayview import ReplayView
from tutor.web.site import db, site

blueprint = Blueprint("replay", __name__)


@route(blueprint, "/play/past", Rule.LEARNER)
def past() -> str:
    found = past_page(identity.learner().id, inputs.number("page", 1, 10**6, 1))
    return render_template("replay/past.html", found=found)


@route(blueprint, "/play/<game_id>/replay", Rule.LEARNER, load=Load.COSTLY)
def page(game_id: str) -> ResponseReturnValue:
    viewer, stored = identity.learner().id, games.get(db(), game_id)
    table = seated(db(), stored) if stored else abort(404)
    if not table.admits(viewer):
        abort(404)
    if not may_replay(table, viewer):
        return redirect(url_for("scorepad.play" if table.stored.on_pad else "games.play", game_id=game_id))
    followed = inputs.number("player", 0, len(table.seats) - 1, PastTable(table, viewer).own_place)
    at = inputs.number("at", 0, 10**6) if inputs.text("at") else None
    step = Step.near(table, at, followed, rivals=bool(inputs.number("rivals", 0, 1, 0)))
    view = ReplayView(step, viewer, site().course.lessons, _tapped())
    return render_template("replay/page.html", view=view, step=step)


def _tapped() -> Places | Fill | None:
    """Without scripts a box stays selected, so the button says which of the two is meant."""
    if inputs.text("try") == "dice":
        return tuple(place for place in range(HAND_SIZE) if str(place) in request.args.getlist("die"))
    return read_fill(inputs.text("answer")) if inputs.text("answer") else None

"""Finished games: the list of them, and each one move by move."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from tutor.web.auth.access import Load, Rule, route
from tutor.web.play.games import table_or_404

blueprint = Blueprint("replay", __name__)


@route(blueprint, "/play/past", Rule.LEARNER)
def past() -> ResponseReturnValue:
    return redirect(url_for("progress.progress"))


@route(blueprint, "/play/<game_id>/replay", Rule.LEARNER, load=Load.COSTLY)
def page(game_id: str) -> ResponseReturnValue:
    return redirect(url_for("reviews.review", game_id=table_or_404(game_id).stored.id))

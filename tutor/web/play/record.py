"""Your game: what a learner's finished games say about their play."""

from flask import Blueprint, render_template

from tutor.web.auth.access import Rule, route

blueprint = Blueprint("record", __name__)


@route(blueprint, "/progress/game", Rule.LEARNER)
def page() -> str:
    return render_template("record/page.html")

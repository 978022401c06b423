"""After a game: luck, choices, and what to learn from them."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from tutor.coach.review import review as review_of
from tutor.play.replay import may_replay
from tutor.store import games
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Load, Rule, route
from tutor.web.play.games import table_or_404
from tutor.web.play.replaychart import move_chart
from tutor.web.play.reviewview import ReviewView
from tutor.web.play.tableview import TableView
from tutor.web.site import db, site

blueprint = Blueprint("reviews", __name__)


@route(blueprint, "/play/<game_id>/review", Rule.LEARNER, load=Load.COSTLY)
def review(game_id: str) -> ResponseReturnValue:
    table = table_or_404(game_id)
    if not may_replay(table, identity.learner().id):
        return redirect(url_for("games.play", game_id=game_id))
    view = TableView(table, identity.learner().id)
    place = inputs.number("player", 0, len(table.seats) - 1, view.own_place)
    found = review_of(table.start, table.moves, place, table.seats[place].target)
    shown = ReviewView(found, site().course.lessons, view.is_you(place))
    return render_template(
        "game/review.html",
        view=view,
        place=place,
        found=shown,
        chart=move_chart(table, place, shown.points),
        puzzles=place == view.own_place and games.open_puzzles(db(), view.viewer, 1, game_id),
    )

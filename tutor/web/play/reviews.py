"""After a game: luck, choices, and what to learn from them."""

from dataclasses import replace

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from tutor.coach import words
from tutor.coach.habits import HABIT_NAMES
from tutor.play import sums
from tutor.play.reviews import review_of
from tutor.questions.question import Scene
from tutor.store import games
from tutor.web import charts, inputs
from tutor.web.auth.access import Rule, route
from tutor.web.play.games import table_or_404
from tutor.web.site import db, site

blueprint = Blueprint("reviews", __name__)


@route(blueprint, "/play/<game_id>/review", Rule.LEARNER)
def review(game_id: str) -> ResponseReturnValue:
    table = table_or_404(game_id)
    if table.stored.abandoned or not table.game.over or sums.owed(table):
        return redirect(url_for("games.play", game_id=game_id))
    player = inputs.number("player", 0, len(table.seats) - 1, 0)
    found = review_of(db(), table, player)
    average, given_up = round(found.best_average, 1), round(found.given_up, 1)
    chart = charts.line_chart(
        f"The total to expect, move by move: from {average:.0f} at the start to {found.score} at the end.",
        [found.best_average, *(decision.expected for decision in found.decisions)],
        ("start", "end"),
        [(found.best_average, "best average")],
    )
    return render_template(
        "game/review.html",
        table=table,
        player=player,
        review=found,
        # Luck takes the rounding, so that the figures on the page add up too.
        figures=(average, found.score - average + given_up, given_up),
        chart=chart,
        words=words,
        past=words.Tense.PAST,
        scene_of=lambda position: replace(Scene.of(position), totals=True),
        habit_names=HABIT_NAMES,
        lessons=site().course.lessons,
        puzzles=player == 0 and games.open_puzzles(db(), table.stored.learner_id, 1, game_id),
    )

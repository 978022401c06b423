"""A learner's own progress. Nobody is compared with anybody else here."""

import contextlib
import time

from flask import Blueprint, render_template

from tutor.play.reviews import review_of
from tutor.play.table import Table
from tutor.practice.mastery import standing
from tutor.practice.rounds import Kind
from tutor.questions.arithmetic import FACTS
from tutor.rules.rulesets import read_rules
from tutor.store import games, memories, rounds, steps
from tutor.store.games import StoredGame
from tutor.web import charts
from tutor.web.auth import identity
from tutor.web.auth.access import Rule, route
from tutor.web.site import db, site
from tutor.web.waiting import NotReady

blueprint = Blueprint("progress", __name__)

CHARTED_GAMES = 20


def _points_given_up(latest: list[StoredGame]) -> charts.Chart | None:
    lost = []
    for game in reversed(latest):
        with contextlib.suppress(NotReady):
            lost.append(review_of(db(), Table(game)).given_up if game.given_up is None else game.given_up)
    if not lost:
        return None
    description = (
        f"Points given up in each game, oldest first: {', '.join(f'{points:.0f}' for points in lost)}."
    )
    return charts.line_chart(description, lost, ("oldest", "latest"), span=(0,))


@route(blueprint, "/progress", Rule.LEARNER)
def progress() -> str:
    learner, now = identity.learner(), time.time()
    known, weeks = memories.of(db(), learner.id), memories.weeks_of(db(), learner.id)
    path, begun = site().course.path, steps.lessons(db(), learner.id)
    played = games.latest(db(), learner.id, CHARTED_GAMES, finished=True)
    return render_template(
        "progress.html",
        known=known,
        standing=lambda item: standing(known.get(item), now),
        rules=read_rules(learner.rules),
        facts=FACTS,
        lessons_done=[lesson for lesson in path if begun.get(lesson.id)],
        lesson_count=len(path),
        weeks=weeks,
        trend=charts.weekly_chart(weeks),
        given_up=_points_given_up(played),
        games=played[:5],
        bests=games.bests(db(), learner.id),
        sprint=rounds.best(db(), learner.id, Kind.SPRINT),
        rounds=rounds.latest(db(), learner.id, 5),
    )

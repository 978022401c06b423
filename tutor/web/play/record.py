"""Your game: what a learner's finished games say about their play."""

from flask import Blueprint, render_template

from tutor.coach.advice import best_average
from tutor.coach.best_play import BestPlay, best_play
from tutor.coach.tables import NotReady
from tutor.errors import Busy
from tutor.play.record import TREND_GAMES
from tutor.rules.rulesets import Rules
from tutor.store import records
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Load, Rule, route
from tutor.web.play.recordview import RecordView
from tutor.web.site import db, site

blueprint = Blueprint("record", __name__)

MOST_RIVALS = 12


@route(blueprint, "/progress/game", Rule.LEARNER, load=Load.COSTLY)
def page() -> str:
    learner = identity.learner()
    played, uncounted = records.scores(db(), learner.id), records.count_unrecorded(db(), learner.id)
    rules = inputs.rules(played[0].rules if played else learner.rules)
    scores = next((one for one in played if one.rules == rules.key), None)
    if scores is None:
        return render_template("record/empty.html", played=played, rules=rules, uncounted=uncounted)
    view = RecordView(
        rules,
        scores,
        records.latest(db(), learner.id, rules.key, TREND_GAMES),
        records.latest(db(), learner.id, rules.key, TREND_GAMES, unaided=True),
        records.card_totals(db(), learner.id, rules.key),
        records.rivalries(db(), learner.id, rules.key, MOST_RIVALS),
        site().course.lessons,
        best_average(rules),
        _best_play(rules),
    )
    return render_template("record/page.html", played=played, rules=rules, uncounted=uncounted, view=view)


def _best_play(rules: Rules) -> BestPlay | None:
    """It takes some seconds the first time, and the page waits for it only when asked to."""
    try:
        return best_play(rules)
    except (NotReady, Busy):
        if inputs.text("wait"):
            raise
        return None

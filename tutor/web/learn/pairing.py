"""A pupil's table, while the class plays in pairs."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts import pupils
from tutor.classroom import pairs
from tutor.classroom.pairs import Pair, Seating
from tutor.coach.opponents import OPPONENTS
from tutor.errors import Refusal
from tutor.store import learners
from tutor.store.activities import Activity
from tutor.store.classes import Class
from tutor.store.learners import Learner
from tutor.web import inputs
from tutor.web.auth.access import Rule, route
from tutor.web.errors import status_of
from tutor.web.site import db

blueprint = Blueprint("pairing", __name__)

SEATINGS = {seating.value: seating for seating in Seating}


def game_or_table(activity: Activity, pupil: Learner) -> ResponseReturnValue:
    pair = pairs.pair_of(db(), activity, pupil.id)
    if pair and pair.is_on_tablet_of(pupil.id):
        page = "scorepad.play" if pair.way is Seating.REAL_DICE else "games.play"
        return redirect(url_for(page, game_id=pair.game_id), 303)
    return _table_page(activity, pupil, pair)


@route(blueprint, "/class/table", Rule.PUPIL, "GET POST")
def table(pupil: Learner, class_: Class) -> ResponseReturnValue:
    """The table is always the pupil's own: no form can name another, or a partner."""
    activity = pairs.running(db(), class_.id)
    if activity is None:
        return redirect(url_for("together.now"), 303)
    pair = pairs.pair_of(db(), activity, pupil.id)
    if request.method != "POST" and pair and pair.playing:
        return _table_page(activity, pupil, pair)
    if request.method == "POST":
        try:
            pairs.choose_way(db(), activity, pupil, inputs.pick("way", SEATINGS), inputs.text("game"))
        except Refusal as refusal:
            return _table_page(activity, pupil, pair, refusal)
    return redirect(url_for("together.now"), 303)


def _table_page(
    activity: Activity, pupil: Learner, pair: Pair | None, problem: Refusal | None = None
) -> ResponseReturnValue:
    roll = learners.in_class(db(), activity.class_id)
    return render_template(
        "live/table.html",
        pupil=pupil,
        pair=pair,
        labels=pupils.labels(roll),
        faces=pupils.faces(roll),
        stand_in=pairs.SPARE_PARTNER,
        stand_in_name=OPPONENTS[pairs.SPARE_PARTNER].name,
        problem=problem,
    ), status_of(problem)

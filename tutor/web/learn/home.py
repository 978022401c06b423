"""The home page: where to go on, and the course map."""

from flask import Blueprint, render_template

from tutor.classroom import assignments, same_dice
from tutor.course.catalog import FIRST_LESSON
from tutor.rules.rulesets import read_rules
from tutor.store import activities, games, steps
from tutor.web.auth import identity
from tutor.web.auth.access import Rule, route
from tutor.web.site import db, site

blueprint = Blueprint("home", __name__)


@route(blueprint, "/", Rule.LEARNER)
def home() -> str:
    learner, course = identity.learner(), site().course
    begun, under_way = steps.lessons(db(), learner.id), steps.under_way(db(), learner.id)
    activity = activities.current(db(), learner.class_id) if learner.class_id else None
    return render_template(
        "home.html",
        course=course,
        rules=read_rules(learner.rules),
        begun=begun,
        under_way=under_way,
        first=FIRST_LESSON,
        up_next=course.up_next(begun, under_way),
        open_games=games.unfinished(db(), learner.id, 1),
        work=assignments.work_for(db(), learner),
        class_game=activity is not None and activity.kind == same_dice.GAME,
    )

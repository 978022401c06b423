"""The results of a class's live quizzes and games, for the teacher's own screen."""

from datetime import datetime

from flask import Blueprint, abort, render_template

from tutor.accounts import pupils
from tutor.classroom import live, live_reports, pair_reports, pairs, same_dice
from tutor.language import Text, moment, say, say_count
from tutor.practice.skills import SKILLS
from tutor.store import activities, classes, learners
from tutor.store.activities import Activity
from tutor.store.classes import Class
from tutor.web import inputs
from tutor.web.auth.access import Load, Rule, route
from tutor.web.site import db

blueprint = Blueprint("results", __name__, url_prefix="/teach/class/<int:class_id>")

GAME_NAMES = {same_dice.GAME: say("Same dice for all"), pairs.PAIRS: say("Play in pairs")}


def _quiz_name(quiz: live.LiveQuiz) -> Text:
    first, *more = quiz.levels
    title = SKILLS[first.skill].title(first.number)
    return (
        say_count("{skill}, and {count} more", "{skill}, and {count} more", len(more), skill=title)
        if more
        else title
    )


def _title(activity: Activity) -> Text:
    name = GAME_NAMES.get(activity.kind) or _quiz_name(live.LiveQuiz(activity))
    if not activity.at:
        return name
    return say("{activity} · {time}", activity=name, time=moment(datetime.fromtimestamp(activity.at)))


@route(blueprint, "/results", Rule.TEACHER, load=Load.COSTLY)
def page(class_: Class) -> str:
    held = {activity.id: activity for activity in activities.of_class(db(), class_.id)}
    if not held:
        return render_template("teach/results.html", class_=class_)
    chosen = held.get(inputs.number("activity", 1, 10**15, max(held))) or abort(404)
    # A pupil who has moved to another of the teacher's classes keeps their place here.
    rolls = [learners.in_class(db(), one.id) for one in classes.taught_by(db(), class_.teacher_id)]
    labels = {pupil: name for roll in rolls for pupil, name in pupils.labels(roll).items()}
    return render_template(
        "teach/results.html",
        class_=class_,
        held=[(activity, _title(activity)) for activity in held.values()],
        activity_title=_title(chosen),
        activity=chosen,
        labels=labels,
        faces=pupils.faces([pupil for roll in rolls for pupil in roll]),
        results=live_reports.results(db(), live.LiveQuiz(chosen), labels)
        if chosen.kind == live.QUIZ
        else None,
        progress=same_dice.progress(db(), chosen) if chosen.kind == same_dice.GAME else None,
        paired=pair_reports.results(db(), chosen, labels) if chosen.kind == pairs.PAIRS else None,
    )

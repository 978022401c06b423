"""The teacher's side of what the class does together."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts import pupils
from tutor.classroom import live, same_dice
from tutor.coach.tables import prepare
from tutor.practice.rounds import MAX_LENGTH
from tutor.rules.rulesets import DEFAULT_RULES, Rules
from tutor.store import activities, learners
from tutor.store.activities import Activity
from tutor.store.classes import Class
from tutor.web import inputs
from tutor.web.auth.access import Load, Rule, route
from tutor.web.learn.exercise import Asked
from tutor.web.site import db

blueprint = Blueprint("projector", __name__, url_prefix="/teach/class/<int:class_id>")


@route(blueprint, "/door", Rule.TEACHER)
def door(class_: Class) -> str:
    """How to get in, with no pupil's name on the wall."""
    return render_template("live/door.html", class_=class_)


@route(blueprint, "/start", Rule.TEACHER, "POST", load=Load.COSTLY)
def start(class_: Class) -> ResponseReturnValue:
    activity = (_new_game if inputs.text("kind") == same_dice.GAME else _new_quiz)(
        class_, inputs.rules(DEFAULT_RULES.id)
    )
    inputs.once(lambda: activities.start(db(), activity))
    return redirect(url_for(".screen", class_id=class_.id), 303)


def _new_game(class_: Class, rules: Rules) -> Activity:
    prepare(rules)
    return same_dice.new_activity(class_.id, rules)


def _new_quiz(class_: Class, rules: Rules) -> Activity:
    count = inputs.number("count", 1, MAX_LENGTH, 5)
    return live.new_quiz(class_.id, *inputs.skill_and_level(), count, rules.key)


def _next(activity: Activity) -> None:
    if activity.kind == live.QUIZ:
        live.advance(db(), live.LiveQuiz(activity), inputs.number("stage", 0, 10**4))


def _compare(activity: Activity) -> None:
    if activity.kind == same_dice.GAME:
        activities.update(db(), activity.id, stage=same_dice.COMPARING)


def _show_names(activity: Activity) -> None:
    activities.update(db(), activity.id, show_names=True)


def _hide_names(activity: Activity) -> None:
    activities.update(db(), activity.id, show_names=False)


def _end(activity: Activity) -> None:
    activities.end(db(), activity.class_id)


_STEERING = {
    "next": _next,
    "compare": _compare,
    "show-names": _show_names,
    "hide-names": _hide_names,
    "end": _end,
}


@route(blueprint, "/live", Rule.TEACHER, "POST")
def steer(class_: Class) -> ResponseReturnValue:
    activity = activities.current(db(), class_.id)
    # A window that still shows an earlier activity only catches up.
    if activity and inputs.text("activity") in ("", str(activity.id)):
        inputs.pick("do", _STEERING)(activity)
    return redirect(url_for(".screen", class_id=class_.id, compare=request.args.get("compare")), 303)


@route(blueprint, "/live", Rule.TEACHER)
def screen(class_: Class) -> str:
    """It never turns into a private page by itself, since the class is looking."""
    activity = activities.current(db(), class_.id)
    if activity is None:
        return render_template("live/ended.html", class_=class_, last=activities.latest(db(), class_.id))
    labels = pupils.labels(learners.in_class(db(), class_.id))
    shared = {"class_": class_, "activity": activity, "labels": labels}
    if activity.kind == live.QUIZ:
        return render_template("live/quiz.html", **shared, **_quiz_page(activity, labels))
    comparing = activity.stage == same_dice.COMPARING or inputs.text("compare")
    comparison = same_dice.compare(db(), activity) if comparing else None
    return render_template(
        "live/game.html", **shared, progress=same_dice.progress(db(), activity), comparison=comparison
    )


def _quiz_page(activity: Activity, labels: dict[str, str]) -> dict[str, object]:
    quiz = live.LiveQuiz(activity)
    if quiz.over:
        return {"quiz": quiz, "results": live.results(db(), quiz, labels)}
    if quiz.revealed:
        tally = live.tally(db(), quiz)
        return {"quiz": quiz, "tally": tally, "asked": Asked(quiz.question, tally.lesson)}
    answered = {answer.learner_id for answer in live.given(db(), quiz)}
    thinking = [name for pupil_id, name in labels.items() if pupil_id not in answered]
    return {"quiz": quiz, "answered": len(answered), "thinking": thinking, "asked": Asked(quiz.question)}

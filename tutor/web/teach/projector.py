"""The teacher's side of what the class does together."""

from dataclasses import dataclass
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts import pupils
from tutor.classroom import live, pairs, same_dice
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

TURNS_A_SCREEN = 3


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
    return redirect(url_for(".screen", class_id=class_.id, **_place()), 303)


def _place() -> dict[str, Any]:
    """Where this window is in a comparison, which showing names must not lose."""
    return {name: request.args.get(name) for name in ("compare", "turn")}


@route(blueprint, "/live", Rule.TEACHER)
def screen(class_: Class) -> str:
    """It never turns into a private page by itself, since the class is looking."""
    activity = activities.current(db(), class_.id)
    if activity is None:
        return render_template("live/ended.html", class_=class_, last=activities.latest(db(), class_.id))
    roll = learners.in_class(db(), class_.id)
    labels = pupils.labels(roll)
    template, shown = _quiz_page(activity, labels) if activity.kind == live.QUIZ else _game_page(activity)
    return render_template(
        template,
        class_=class_,
        activity=activity,
        labels=labels,
        faces=pupils.faces(roll),
        place=_place(),
        **shown,
    )


@dataclass(frozen=True)
class Turns:
    """As many as can be read from the back of the room, and where the screens before and after them start."""

    shown: range
    earlier: int | None
    later: int | None


def _turns(count: int) -> Turns:
    # A window may still name a turn of an earlier, longer game.
    first = min(inputs.number("turn", 1, 10**4, 1), count)
    after = min(first + TURNS_A_SCREEN, count + 1)
    earlier = max(1, first - TURNS_A_SCREEN) if first > 1 else None
    return Turns(range(first, after), earlier, after if after <= count else None)


def _game_page(activity: Activity) -> tuple[str, dict[str, object]]:
    if activity.kind == pairs.PAIRS:
        return "live/pairs.html", {"pairs": pairs.all_pairs(db(), activity)}
    shown: dict[str, object] = {"progress": same_dice.progress(db(), activity)}
    if activity.stage != same_dice.COMPARING and not inputs.text("compare"):
        return "live/game.html", shown
    comparison = same_dice.compare(db(), activity)
    return "live/comparison.html", shown | {"comparison": comparison, "turns": _turns(activity.count)}


def _quiz_page(activity: Activity, labels: dict[str, str]) -> tuple[str, dict[str, object]]:
    quiz = live.LiveQuiz(activity)
    if quiz.over:
        return "live/finale.html", {"quiz": quiz, "results": live.results(db(), quiz, labels)}
    if quiz.revealed:
        tally = live.tally(db(), quiz)
        return "live/quiz.html", {"quiz": quiz, "tally": tally, "asked": Asked(quiz.question, tally.lesson)}
    answered = {answer.learner_id for answer in live.given(db(), quiz)}
    thinking = [name for pupil_id, name in labels.items() if pupil_id not in answered]
    asked = Asked(quiz.question)
    return "live/quiz.html", {"quiz": quiz, "answered": len(answered), "thinking": thinking, "asked": asked}

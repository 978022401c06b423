"""The teacher's side of what the class does together."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts import pupils
from tutor.classroom import live, live_needs, live_steering, next_year, pairs, same_dice
from tutor.classroom.live import LiveQuiz
from tutor.classroom.live_goal import Stars
from tutor.classroom.live_steering import Press
from tutor.coach.tables import prepare
from tutor.errors import Refusal
from tutor.language import Text
from tutor.practice.rounds import MAX_LENGTH
from tutor.rules.rulesets import DEFAULT_RULES, Rules
from tutor.store import activities, learners
from tutor.store.activities import Activity
from tutor.store.classes import Class
from tutor.store.database import Database
from tutor.store.items import Level
from tutor.web import inputs
from tutor.web.auth.access import Load, Rule, route
from tutor.web.errors import status_of
from tutor.web.learn.progressview import Marks
from tutor.web.site import db
from tutor.web.teach import quizview

blueprint = Blueprint("projector", __name__, url_prefix="/teach/class/<int:class_id>")

TURNS_A_SCREEN = 3


@route(blueprint, "/door", Rule.TEACHER)
def door(class_: Class) -> str:
    """How to get in, with no pupil's name on the wall."""
    return render_template("live/door.html", class_=class_)


@route(blueprint, "/quiz", Rule.TEACHER, load=Load.COSTLY)
def choose(class_: Class) -> str:
    return _menu(class_)


def _menu(class_: Class, problem: Text = "") -> str:
    return render_template(
        "live/choose.html",
        class_=class_,
        needs=live_needs.needs(db(), learners.in_class(db(), class_.id)),
        groups=Marks({}).groups(),
        activity=activities.current(db(), class_.id),
        usual=live.USUAL_LENGTH,
        longest=MAX_LENGTH,
        problem=problem,
    )


@route(blueprint, "/start", Rule.TEACHER, "POST", load=Load.COSTLY)
def start(class_: Class) -> ResponseReturnValue:
    next_year.require_open(class_)
    rules = inputs.rules(DEFAULT_RULES.id)
    try:
        activity = (_new_game if inputs.text("kind") == same_dice.GAME else _new_quiz)(class_, rules)
    except Refusal as refusal:
        return _menu(class_, refusal.words), status_of(refusal)
    inputs.once(lambda: activities.start(db(), activity))
    return _to_window(class_)


def _to_window(class_: Class) -> ResponseReturnValue:
    """The one that the form was sent from, or asked for."""
    if inputs.text("window") == "own":
        return redirect(url_for(".own_view", class_id=class_.id), 303)
    return redirect(url_for(".screen", class_id=class_.id, **_place()), 303)


def _new_game(class_: Class, rules: Rules) -> Activity:
    prepare(rules)
    return same_dice.new_activity(class_.id, rules)


def _level(chosen: str) -> Level:
    """Written whole, as `groups:2`, or a skill whose level is in a field of its own."""
    field = f"level-{chosen}"
    return (
        Level(chosen, inputs.number(field, 1, 9))
        if inputs.text(field)
        else Level(*inputs.skill_and_level(chosen))
    )


def _new_quiz(class_: Class, rules: Rules) -> Activity:
    chosen = inputs.text("needs").split() or request.values.getlist("skill")
    count = inputs.number("count", 1, MAX_LENGTH, live.USUAL_LENGTH)
    no_tablets = inputs.text("tablets") == "none"
    return live.new_quiz(class_.id, [_level(one) for one in chosen if one], count, rules.key, no_tablets)


def _press() -> Press:
    """Where the window was when its button was pressed."""
    step = inputs.number("step", 0, 9) if inputs.text("step") else None
    return Press(inputs.number("stage", 0, 10**4), step, _called())


def _called() -> list[tuple[str, str]] | None:
    if "collecting" not in request.form:
        return None
    hands = chain((typed.strip() or "0" for typed in request.form.getlist("hands")), repeat(""))
    rows = zip(map(str.strip, request.form.getlist("called")), hands, strict=False)
    return [row for row in rows if row[0]]


def _of_quiz(steer_quiz: Callable[[Database, Activity, Press], None]) -> Callable[[Activity], None]:
    return lambda activity: steer_quiz(db(), activity, _press()) if activity.kind == live.QUIZ else None


def _estimate(database: Database, activity: Activity, press: Press) -> None:
    live_steering.estimate(database, activity, press, Stars(inputs.number("stars", min(Stars), max(Stars))))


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
    "next": _of_quiz(live_steering.onward),
    "back": _of_quiz(live_steering.back),
    "tally": _of_quiz(live_steering.put_up),
    "estimate": _of_quiz(_estimate),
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
        inputs.pick("do", _STEERING, "estimate" if inputs.text("stars") else "")(activity)
    return _to_window(class_)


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
    template, shown = (
        quizview.wall(LiveQuiz(activity), labels) if activity.kind == live.QUIZ else _game_page(activity)
    )
    return render_template(
        template,
        class_=class_,
        activity=activity,
        labels=labels,
        faces=pupils.faces(roll),
        place=_place(),
        **shown,
    )


@route(blueprint, "/live/own", Rule.TEACHER)
def own_view(class_: Class) -> ResponseReturnValue:
    """The teacher's private window on a live quiz."""
    activity = activities.current(db(), class_.id)
    if activity and activity.kind == pairs.PAIRS:
        return redirect(url_for("pairs.tables", class_id=class_.id))
    roll = learners.in_class(db(), class_.id)
    labels = pupils.labels(roll)
    shown = quizview.own(LiveQuiz(activity), labels) if activity and activity.kind == live.QUIZ else {}
    return render_template(
        "live/own.html", class_=class_, activity=activity, labels=labels, faces=pupils.faces(roll), **shown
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

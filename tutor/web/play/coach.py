"""Ask the coach, for people at a real table. The whole position is in the link."""

from dataclasses import replace
from urllib.parse import urlencode

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from tutor.coach.words import fill_name
from tutor.errors import Refusal
from tutor.language import Words, say
from tutor.questions.question import Scene
from tutor.questions.typed import Unreadable, read_number
from tutor.rules.card import Card, read_card, with_extra_bonus
from tutor.rules.dice import read_hand
from tutor.rules.position import Position
from tutor.rules.rulesets import Rules, read_rules
from tutor.rules.words import column_box_name, column_name
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Load, Rule, route
from tutor.web.errors import status_of
from tutor.web.play.coaching import coaching

blueprint = Blueprint("coach", __name__)

EXTRAS = "extra-bonus"
NOT_SHARED = ("do", "rules", "house")


def field_name(box: str, column: int) -> str:
    return f"{box}-{column + 1}" if column else box


def _number(field: str, problem: Words) -> int | None:
    typed = inputs.text(field).strip()
    try:
        return read_number(typed) if typed else None
    except Unreadable:
        raise Refusal(problem) from None


def _card(rules: Rules, column: int) -> Card:
    entries: dict[str, object] = {}
    for box in rules.boxes:
        problem = say(
            "{box} needs one whole number, or nothing if it is open.", box=column_box_name(rules, box, column)
        )
        if (points := _number(field_name(box, column), problem)) is not None:
            entries[box] = points
    card = read_card(rules, entries, column)
    if not rules.extra_bonus:
        return card
    problem = say(
        "Extra Yahtzee bonuses need one whole number, such as {bonus}, or nothing.", bonus=rules.extra_bonus
    )
    return with_extra_bonus(card, _number(field_name(EXTRAS, column), problem) or 0, column)


def _position(rules: Rules) -> Position:
    if not inputs.text("dice").strip():
        raise Refusal(say("Type the five dice first, as in {example}.", example="2 3 4 5 5"))
    dice = read_hand(inputs.text("dice"))
    sheet = tuple(_card(rules, column) for column in range(len(rules.multipliers)))
    return Position(sheet, dice, inputs.number("left", 0, 9, 0)).checked()


def _link(rules: Rules) -> str:
    """It names the rules, so that it shows the same to someone who plays by others."""
    typed = [
        (name, value) for name, value in request.args.items(multi=True) if value and name not in NOT_SHARED
    ]
    return urlencode([*typed, ("rules", rules.id), *(("house", name) for name in rules.house)])


@route(blueprint, "/coach", Rule.ANYONE, load=Load.COSTLY)
def ask() -> ResponseReturnValue:
    rules, problem, answer = read_rules(identity.learner().rules), None, {}
    try:
        rules = inputs.rules(rules.key)
        if inputs.text("dice").strip() or ("dice" in request.args and inputs.text("do") != "rules"):
            position = _position(rules)
            answer = {
                "position": position,
                "scene": replace(Scene.of(position), sheets=()),
                "coaching": coaching(position),
                "link": _link(rules),
            }
    except Refusal as refusal:
        problem = refusal
    page = render_template(
        "coach.html",
        rules=rules,
        problem=problem,
        field_name=field_name,
        extras=EXTRAS,
        fill_name=fill_name,
        column_name=column_name,
        **answer,
    )
    return page, status_of(problem)

"""Ask the coach, for people at a real table. The whole position is in the link."""

from dataclasses import replace
from urllib.parse import urlencode

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from tutor.coach.words import fill_name
from tutor.errors import Refusal
from tutor.questions.question import Scene
from tutor.questions.typed import Unreadable, read_number
from tutor.rules.card import Card, read_card
from tutor.rules.dice import read_hand
from tutor.rules.position import Position
from tutor.rules.rulesets import Rules
from tutor.rules.words import box_name
from tutor.web import identity, inputs
from tutor.web.access import Rule, route
from tutor.web.coaching import coaching
from tutor.web.errors import status_of

blueprint = Blueprint("coach", __name__)


def field_name(box: str, column: int) -> str:
    return f"{box}-{column + 1}" if column else box


def _card(rules: Rules, column: int) -> Card:
    entries: dict[str, object] = {}
    for box in rules.boxes:
        if typed := inputs.text(field_name(box, column)).strip():
            try:
                entries[box] = read_number(typed)
            except Unreadable:
                raise Refusal(
                    f"{box_name(rules, box)} needs one whole number, or nothing if it is open."
                ) from None
    return read_card(rules, entries)


def _position(rules: Rules) -> Position:
    sheet = tuple(_card(rules, column) for column in range(len(rules.multipliers)))
    return Position(sheet, read_hand(inputs.text("dice")), inputs.number("left", 0, 9, 0)).checked()


@route(blueprint, "/coach", Rule.ANYONE)
def ask() -> ResponseReturnValue:
    rules, problem, answer = inputs.rules(identity.learner().rules), None, {}
    try:
        if inputs.text("dice").strip():
            position = _position(rules)
            answer = {
                "position": position,
                "scene": replace(Scene.of(position), sheets=()),
                "rulings": dict.fromkeys(filter(None, position.rulings)),
                "coaching": coaching(position),
                "link": urlencode([pair for pair in request.args.items(multi=True) if pair[1]]),
            }
    except Refusal as refusal:
        problem = refusal
    page = render_template(
        "coach.html", rules=rules, problem=problem, field_name=field_name, fill_name=fill_name, **answer
    )
    return page, status_of(problem)

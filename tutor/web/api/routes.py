"""The JSON routes. They store nothing, and need no cookie or token."""

import json
from collections.abc import Callable
from typing import Any

from flask import Blueprint, current_app, request
from flask.typing import ResponseReturnValue

from tutor.coach.advice import Advice
from tutor.coach.goals import Extra
from tutor.coach.target_words import chase_sentence
from tutor.coach.targets import Chase, Target
from tutor.coach.words import advice_sentence, verdict_sentence
from tutor.errors import Refusal, quoted
from tutor.language import Text, say, say_as
from tutor.questions.hands import score_question
from tutor.questions.slips import RULE_SLIPS
from tutor.rules.boxes import read_box
from tutor.rules.card import read_card
from tutor.rules.dice import as_hand
from tutor.rules.position import Choice, Fill, Position
from tutor.rules.rulesets import DEFAULT_RULES, read_rules
from tutor.web.auth.access import Load, Rule, route

blueprint = Blueprint("api", __name__)

_KINDS = {
    str: say_as("JSON", "text"),
    list: say_as("JSON", "a list"),
    dict: say_as("JSON", "an object"),
    int: say_as("JSON", "a whole number"),
    bool: say_as("JSON", "true or false"),
}


def _body() -> dict[str, Any]:
    try:
        body = json.loads(request.get_data())
    except (ValueError, RecursionError):
        raise Refusal(say("The body of the request is not valid JSON.")) from None
    if not isinstance(body, dict):
        raise Refusal(
            say("The body must be a JSON object, such as {example}.", example='{"dice": [1, 2, 3, 4, 5]}')
        )
    return body


def _field(body: dict[str, Any], name: str, kind: type, default: Callable[[], Any] | None = None) -> Any:
    value = body.get(name)
    if value is None and default is None:
        raise Refusal(say("“{field}” is missing.", field=name))
    if value is not None and type(value) is not kind:
        raise Refusal(
            say("“{field}” must be {kind}, not {value}.", field=name, kind=_KINDS[kind], value=_brief(value))
        )
    return default() if value is None and default else value


def _brief(value: object) -> Text:
    return _KINDS[type(value)] if isinstance(value, list | dict) else quoted(value)


def _flat(values: Any, name: str) -> None:
    if any(isinstance(value, list | dict) for value in values):
        raise Refusal(say("“{field}” must hold plain numbers, not lists or objects.", field=name))


def _position(body: dict[str, Any], rolls_left: int = 0) -> Position:
    rules = read_rules(_field(body, "rules", str, lambda: DEFAULT_RULES.key))
    if rules.several_columns:
        raise Refusal(say("These routes take one card, so they cannot play Triple."))
    dice, entries = _field(body, "dice", list), _field(body, "card", dict, dict)
    _flat(dice, "dice")
    _flat(entries.values(), "card")
    return Position((read_card(rules, entries),), as_hand(dice), rolls_left).checked()


@route(blueprint, "/healthz", Rule.ANYONE, load=Load.WAY_IN)
def healthz() -> ResponseReturnValue:
    return {"status": "ok"}


@route(blueprint, "/api/v1/openapi.json", Rule.ANYONE)
def openapi() -> ResponseReturnValue:
    return current_app.send_static_file("openapi.json")


@route(blueprint, "/api/v1/score", Rule.ANYONE, "POST")
def score() -> ResponseReturnValue:
    placement = _position(_body()).placements[0]
    return {
        "boxes": {box: result.points for box, result in placement.scores.items()},
        "bonus": placement.bonus,
    }


@route(blueprint, "/api/v1/check", Rule.ANYONE, "POST")
def check() -> ResponseReturnValue:
    body = _body()
    position = _position(body)
    question = score_question(position, Fill(position.rules.require(read_box(_field(body, "box", str)))))
    is_number = type(body.get("answer")) in (int, float)
    feedback = question.grade(str(body["answer"]) if is_number else _field(body, "answer", str))
    return {
        "verdict": feedback.verdict,
        "points": int(question.answer),
        "mistake": feedback.mistake if feedback.mistake in RULE_SLIPS else None,
        "explanation": str(feedback.explanation),
    }


@route(blueprint, "/api/v1/advise", Rule.ANYONE, "POST", load=Load.COSTLY)
def advise() -> ResponseReturnValue:
    body = _body()
    position, explain = _position(body, _field(body, "rolls_left", int)), _field(body, "explain", bool, bool)
    if body.get("target") is None:
        advice = Advice(position)
        return {"choices": [_described(advice, choice, explain) for choice in advice.expected]}
    chase = Chase(position, Target(_field(body, "target", int)))
    return {"choices": [_chased(chase, choice, explain) for choice in chase.chances]}


def _chased(chase: Chase, choice: Choice, explain: bool) -> dict[str, object]:
    """Here `chance` is the target's, and not that of scoring in the box aimed at."""
    described = _described(chase.advice, choice, False) | {"chance": round(chase.chances[choice], 9)}
    return described | {"says": str(chase_sentence(chase, choice))} if explain else described


def _described(advice: Advice, choice: Choice, explain: bool) -> dict[str, object]:
    described: dict[str, object] = {"expected": round(advice.expected[choice], 4)}
    if isinstance(choice, Fill):
        described |= {"box": choice.box, "points": advice.points(choice)}
    else:
        prospect = advice.prospects[choice]
        aim = prospect.aim
        described |= {"keep": choice.dice, "aim": aim, "chance": round(prospect.scoring[aim], 4)}
        if prospect.goal is Extra.YAHTZEE:
            described["extra_yahtzee"] = round(prospect.extra, 4)
    if explain:
        is_best = choice == advice.best
        described["says"] = str(advice_sentence(advice) if is_best else verdict_sentence(advice, choice))
    return described

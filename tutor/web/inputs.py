"""Reads the values that forms and links send."""

import hashlib
from collections.abc import Callable, Mapping
from typing import TypeVar

from flask import request

from tutor.errors import Refusal, quoted
from tutor.language import say
from tutor.language.languages import on_offer
from tutor.names import new_id
from tutor.rules.rulesets import Rules, read_rules
from tutor.store import sent_forms
from tutor.store.items import read_level
from tutor.web.site import db

Value = TypeVar("Value")


def text(name: str) -> str:
    return request.values.get(name, "")


def number(name: str, low: int, high: int, default: int | None = None) -> int:
    typed = text(name).strip()
    if not typed and default is not None:
        return default
    if not (typed.isdecimal() and len(typed) < 16 and low <= int(typed) <= high):
        raise Refusal(
            say(
                "“{name}” must be a whole number from {low:,} to {high:,}, not {typed}.",
                name=name,
                low=low,
                high=high,
                typed=quoted(typed),
            )
        )
    return int(typed)


def pick(name: str, choices: Mapping[str, Value], default: str = "") -> Value:
    chosen = text(name) or default
    if chosen not in choices:
        raise Refusal(
            say(
                "“{name}” must be one of {choices}, not {chosen}.",
                name=name,
                choices=", ".join(choices),
                chosen=quoted(chosen),
            )
        )
    return choices[chosen]


def rules(default: str) -> Rules:
    return read_rules(".".join((text("rules") or default, *request.values.getlist("house")[:9])))


def language() -> str:
    """The code of one that is on offer, or empty for none."""
    return text("language") and pick("language", on_offer()).code


def skill_and_level(chosen: str = "") -> tuple[str, int]:
    """From one menu, as `groups:2`, or from two fields."""
    chosen = chosen or text("skill")
    if level := read_level(chosen):
        return level.skill, level.number
    return chosen, number("level", 0, 9, 1)


def require_sure() -> None:
    if "sure" not in request.form:
        raise Refusal(say("Tick the box first, to show that you mean it. Nothing was deleted."))


def submission_id() -> str:
    """The same for every sending of one filled-in form, so that a resend makes nothing twice."""
    if not request.form.get("token"):
        return new_id()
    incidental = ("ms", "csrf_token", "sign-in-name", "sign-in-password")
    fields = sorted(pair for pair in request.form.items(multi=True) if pair[0] not in incidental)
    return hashlib.sha256(repr((request.path, fields)).encode()).hexdigest()[:16]


def once(make: Callable[[], int]) -> int:
    """The id of what this form made, however often it is sent."""
    return sent_forms.once(db(), submission_id(), make)

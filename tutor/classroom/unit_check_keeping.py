"""A check's questions written out in full, so that no change to a generator or a unit can alter them."""

import json
from collections.abc import Sequence
from dataclasses import fields
from fractions import Fraction
from functools import lru_cache
from typing import Any

from tutor.language import Text, Words, say
from tutor.language.stored import read_text, write_text
from tutor.questions.forms import chance_question
from tutor.questions.question import Feedback, Form, Option, Question, Scene, verdict
from tutor.questions.typed import Unreadable, read_difference, read_number
from tutor.rules.boxes import Box
from tutor.rules.card import Card
from tutor.rules.position import Fill
from tutor.rules.rulesets import Rules, read_rules

_RECORDS: dict[str, type[Any]] = {"scene": Scene, "option": Option, "card": Card, "fill": Fill}
_NAMES = {kind: name for name, kind in _RECORDS.items()}
_KEPT = ("prompt", "paper_prompt", "scene", "options", "skill", "level", "answers", "key")


def _written(value: Any) -> Any:
    if isinstance(value, Words):
        return {"words": write_text(value)}
    if isinstance(value, Rules):
        return {"rules": value.key}
    if isinstance(value, Box):
        return {"box": value.value}
    if type(value) in _NAMES:
        given = (field for field in fields(value) if getattr(value, field.name) != field.default)
        return {_NAMES[type(value)]: {field.name: _written(getattr(value, field.name)) for field in given}}
    return [_written(part) for part in value] if isinstance(value, tuple) else value


def _read(value: Any) -> Any:
    if not isinstance(value, dict):
        return tuple(map(_read, value)) if isinstance(value, list) else value
    ((name, inside),) = value.items()
    if name in _RECORDS:
        return _RECORDS[name](**{field: _read(part) for field, part in inside.items()})
    return read_text(inside) if name == "words" else read_rules(inside) if name == "rules" else Box(inside)


def write_forms(forms: Sequence[Sequence[Question]]) -> str:
    return json.dumps(
        [
            [{"form": one.form} | {name: _written(getattr(one, name)) for name in _KEPT} for one in form]
            for form in forms
        ]
    )


@lru_cache(maxsize=32)
def read_forms(written: str) -> tuple[tuple[Question, ...], ...]:
    """They have no hints and no explanations."""
    return tuple(
        tuple(_question(**{name: _read(part) for name, part in one.items()}) for one in form)
        for form in json.loads(written)
    )


def _question(form: str, answers: tuple[str, ...], key: Text, **shown: Any) -> Question:
    def judge(given: str) -> Feedback:
        right = _is_right(question, answers, given)
        return Feedback(verdict(right), "", key if right else given)

    question = Question(form=Form(form), answer=answers[0], judge=judge, **shown)
    return question


def _is_right(question: Question, answers: Sequence[str], given: str) -> bool:
    if question.form is Form.NUMBER:
        return read_number(given) == int(question.answer)
    if question.form is Form.DIFFERENCE:
        return read_difference(given) == int(question.answer)
    if question.form is Form.CHANCE:
        return chance_question("", Fraction(question.answer), "", Scene()).judge(given).right
    picked = set(question.normalised(given).split(","))
    keeps = question.form in (Form.DICE, Form.MOVE) and given.startswith("keep:")
    if not (keeps or picked <= {option.value for option in question.options}):
        raise Unreadable(say("Tap one of the answers."))
    return any(picked == set(answer.split(",")) for answer in answers)

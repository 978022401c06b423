"""Reads a multiplication or division fact in a lesson's block."""

import re
from typing import NamedTuple

from tutor.course.fields import Fields, one_of
from tutor.course.source import Fault
from tutor.course.values import Context
from tutor.errors import Refusal, quoted
from tutor.language import say
from tutor.questions.arrays import Look
from tutor.questions.facts import DIVISION_FACTS, TIMES_FACTS
from tutor.questions.products import product_question, ways_to_multiply
from tutor.questions.question import Question
from tutor.questions.quotients import fits_a_box, quotient_question, ways_to_divide
from tutor.questions.working import Working


class WrittenFact(NamedTuple):
    first: int
    second: int
    divides: bool


def read_fact(text: str) -> WrittenFact:
    fact = re.sub(r"\s*[÷/:]\s*", "/", re.sub(r"\s*[×xX*]\s*", "x", text.strip()))
    if fact in TIMES_FACTS:
        return WrittenFact(*TIMES_FACTS[fact], divides=False)
    if fact in DIVISION_FACTS:
        return WrittenFact(*DIVISION_FACTS[fact], divides=True)
    raise Refusal(
        say(
            "{typed} is not a fact of the tables from 1 to 10. Write one like “7 × 8” or “56 ÷ 8”.",
            typed=quoted(text),
        )
    )


def fact_working(fields: Fields) -> Working:
    first, second, divides = fields.need("fact", read_fact)
    return (ways_to_divide if divides else ways_to_multiply)(first, second)[0]


def fact_question(fields: Fields, context: Context) -> Question:
    first, second, divides = fields.need("fact", read_fact)
    looks = (Look.BOX, Look.ROWS) if divides else (Look.COVERED, Look.TEN_SIDED)
    name = fields.get("look", one_of(*(look.value for look in looks)), "")
    look = Look(name) if name else None
    if look is Look.BOX and not fits_a_box(first, second):
        raise Fault(
            fields.line_of("look"),
            say("Five dice cannot score {points} with {face}s.", points=first, face=second),
        )
    return (
        quotient_question(first, second, look, context.rules)
        if divides
        else product_question(first, second, look)
    )

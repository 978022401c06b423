"""A unit as its pages show it: numbered days in weeks, their standards, and their sheets."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby

from flask import get_template_attribute
from markupsafe import Markup

from tutor.classroom.units.days import Action, Day, TeachingUnit, Tool
from tutor.course.wording import as_written
from tutor.language import Text
from tutor.practice.drawing import is_telling
from tutor.practice.skills import SKILLS, STANDARDS
from tutor.questions.question import Question
from tutor.rules.boxes import UPPER
from tutor.rules.dice import read_dice
from tutor.store.items import Level
from tutor.web.learn import worksheets
from tutor.web.learn.worksheets import Sheet

SPARE_QUESTIONS = 9
HUES = ("red", "blue", "green", "pink", "teal", "purple")
PRINTED_APART = (Tool.CHECK_BEFORE, Tool.CHECK_AFTER, Tool.SCORE_CARDS, Tool.WORKSHEET, Tool.TOURNAMENT_SHEET)


@dataclass(frozen=True)
class Place:
    """A day, and where it stands in its unit."""

    day: Day
    number: int
    hue: str
    """Its week's."""

    @property
    def exit_level(self) -> Level:
        return Level(self.day.exit_ticket.target, self.day.exit_ticket.level)

    @property
    def standards(self) -> list[str]:
        levels = (self.exit_level, *self.day.home_levels)
        return sorted({SKILLS[level.skill].standard_at(level.number) for level in levels} - {""})


@dataclass(frozen=True)
class Handouts:
    ticket: Sheet
    home: Sheet


def weeks(unit: TeachingUnit) -> list[list[Place]]:
    runs = groupby(enumerate(unit.days, 1), key=lambda numbered: numbered[1].week)
    return [
        [Place(day, number, HUES[week % len(HUES)]) for number, day in days]
        for week, (_, days) in enumerate(runs)
    ]


def places(unit: TeachingUnit) -> list[Place]:
    return [place for week in weeks(unit) for place in week]


def standards(unit: TeachingUnit) -> list[tuple[str, Text, list[int]]]:
    """Each code and its wording, with the days that practise it."""
    days: dict[str, list[int]] = {}
    for place in places(unit):
        for code in place.standards:
            days.setdefault(code, []).append(place.number)
    return [(code, STANDARDS[code], days[code]) for code in sorted(days)]


def _dullness(question: Question, chosen: list[Question]) -> tuple[bool, bool, int]:
    """A ticket is short, so each question should need the skill, and be unlike those before it."""
    same_answer = any(question.answer == other.answer for other in chosen)
    same_section = sum((question.box in UPPER) == (other.box in UPPER) for other in chosen)
    return not is_telling(question), same_answer, same_section


def _exit_ticket(unit: TeachingUnit, place: Place, seed: str) -> Sheet:
    count = place.day.exit_ticket.count
    drawn = worksheets.ticket([place.exit_level], unit.rules, seed, count + SPARE_QUESTIONS)
    spare, chosen = list(drawn.questions), list[Question]()
    for _ in range(count):
        chosen.append(min(spare, key=lambda question: _dullness(question, chosen)))
        spare.remove(chosen[-1])
    return replace(drawn, questions=chosen)


def handouts(unit: TeachingUnit, place: Place) -> Handouts:
    """Seeded by the day alone, so that a key fits its sheet whenever and however they were printed."""
    day, seed = place.day, f"{unit.id} {place.day.id}"
    return Handouts(
        _exit_ticket(unit, place, f"{seed} exit"),
        worksheets.sheet(day.home_levels, unit.rules, f"{seed} home", note=as_written(day.home_html)),
    )


def printed_apart(days: Iterable[Day]) -> list[Action]:
    """The paper that these days call for and that has a page of its own, each once."""
    actions = (action for day in days for step in day.steps for action in step.actions)
    return list(dict.fromkeys(action for action in actions if action.tool in PRINTED_APART))


def with_dice(html: Text) -> Markup:
    """Draws the dice that a unit's text sets apart. Its reader has already made the HTML safe."""
    row = get_template_attribute("parts/dice.html", "row")
    written = r'<span class="unit-dice" dir="ltr">([1-6-]+)</span>'  # not read by people
    return Markup(re.sub(written, lambda found: str(row(read_dice(found[1]))), str(html)))

"""A lesson that is one page, for looking things up: its boxes get their pictures."""

import re

from markupsafe import escape

from tutor.course.catalog import GLOSSARY
from tutor.course.lesson import Lesson
from tutor.course.screens import Screen
from tutor.language import Text
from tutor.language.alphabet import alphabetical
from tutor.language.languages import spoken
from tutor.language.pieces import language_of
from tutor.rules.boxes import Box
from tutor.rules.rulesets import Rules
from tutor.rules.words import box_name
from tutor.web.art import box_picture

_FIRST_CELL = re.compile(r"(<tr>\s*<td>)([^<]+)(?=</td>)")


def in_reading_order(lesson: Lesson) -> list[Screen]:
    """A translated glossary has an order of its own."""
    translated = language_of(lesson.title, spoken.get()).code != lesson.book.language
    if lesson.id == GLOSSARY and translated:
        return alphabetical(lesson.screens, lambda screen: str(screen.heading))
    return lesson.screens


def _boxes_by_name(rules: Rules, text: Text) -> dict[str, Box]:
    """Named in the language that the text comes out in."""
    language = language_of(text, spoken.get())
    return {box_name(rules, box).in_language(language): box for box in rules.boxes}


def box_headed(rules: Rules, heading: Text) -> Box | None:
    return _boxes_by_name(rules, heading).get(str(heading))


def with_box_pictures(rules: Rules, html: str, prose: Text) -> str:
    """Draws the box that a row of a table starts with."""
    boxes = {str(escape(name)): box for name, box in _boxes_by_name(rules, prose).items()}

    def draw(cell: re.Match[str]) -> str:
        if cell[2] not in boxes:
            return cell[0]
        picture = box_picture(boxes[cell[2]])
        return f'{cell[1]}<span class="pictured">{picture}{cell[2]}</span>'  # not read by people

    return _FIRST_CELL.sub(draw, html)

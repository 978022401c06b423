"""A lesson that is one page, for looking things up: its boxes get their pictures."""

import re

from markupsafe import escape

from tutor.course.values import LESSON_LANGUAGE
from tutor.rules.boxes import Box
from tutor.rules.rulesets import Rules
from tutor.rules.words import box_name
from tutor.web.art import box_picture

_FIRST_CELL = re.compile(r"(<tr>\s*<td>)([^<]+)(?=</td>)")


def boxes_by_name(rules: Rules) -> dict[str, Box]:
    """Named as in a lesson's own text."""
    return {box_name(rules, box).in_language(LESSON_LANGUAGE): box for box in rules.boxes}


def with_box_pictures(rules: Rules, html: str) -> str:
    """Draws the box that a row of a table starts with."""
    boxes = {str(escape(name)): box for name, box in boxes_by_name(rules).items()}

    def draw(cell: re.Match[str]) -> str:
        if cell[2] not in boxes:
            return cell[0]
        picture = box_picture(boxes[cell[2]])
        return f'{cell[1]}<span class="pictured">{picture}{cell[2]}</span>'  # not read by people

    return _FIRST_CELL.sub(draw, html)

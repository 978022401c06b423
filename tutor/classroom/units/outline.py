"""Cuts a unit's file into its days and their parts, keeping every line number."""

import re
from dataclasses import dataclass, field

from tutor.course.source import (
    MAX_UNIT_LENGTH,
    Block,
    Fault,
    Step,
    add_line,
    front_matter,
    numbered_lines,
    take_id,
)
from tutor.language import say

MAX_DAYS = 60
MAX_PARTS = 15
MAX_VALUES = 1_500

EXAMPLES = {  # not read by people as messages: they are a unit's own text
    "day": "## Doubles {#doubles}",
    "part": "### Teach (10 minutes)",
    "quote": ">",
    "value": "{{ sum 6-4-3 }}",
    "fence": "```",
}
HOW_TO_START = say(
    "A unit starts with a line of ---, then lines such as “{line}”, then another line of ---.",
    line="kind: unit",
)

_HEADING = re.compile(r" *(#{2,3}(?= *[^# ])|#(?= +\S)) *(.*)")


@dataclass
class WrittenDay:
    head: Step
    """Its heading, and the fields under it."""
    week: str
    parts: list[Step] = field(default_factory=list)


@dataclass
class Outline:
    front: Block
    about: Step
    days: list[WrittenDay] = field(default_factory=list)


def outline_of(text: str) -> Outline:
    if len(text) > MAX_UNIT_LENGTH:
        raise Fault(
            1, say("A unit can have {most:,} characters at most. Split it in two.", most=MAX_UNIT_LENGTH)
        )
    if text.count("{{") > MAX_VALUES:
        raise Fault(
            1, say("A unit can have {most:,} worked-out values at most. Split it in two.", most=MAX_VALUES)
        )
    lines = numbered_lines(text)
    front = front_matter(lines, HOW_TO_START)
    outline, week = Outline(front, Step("", front.line)), ""
    days = outline.days
    current: Step | None = outline.about
    for number, line in lines:
        if heading := _HEADING.fullmatch(line):
            words, written_id = take_id(heading[2])
            current = Step(words.rstrip("# "), number, id=written_id)
            if heading[1] == "#":
                week, current = current.heading, None if days else outline.about
            elif heading[1] == "##":
                _add_day(days, WrittenDay(current, week))
            else:
                _add_part(days, current)
        elif current:
            add_line(current, number, line, lines)
        elif line:
            raise Fault(number, say("This text belongs to no day. Move it under a part of one."))
    if not days:
        raise Fault(front.line, say("A unit needs a day, under a line like “{line}”.", line=EXAMPLES["day"]))
    return outline


def _add_day(days: list[WrittenDay], day: WrittenDay) -> None:
    if len(days) == MAX_DAYS:
        raise Fault(
            day.head.line, say("A unit can have {most} days at most. Split it in two.", most=MAX_DAYS)
        )
    days.append(day)


def _add_part(days: list[WrittenDay], part: Step) -> None:
    if not days:
        raise Fault(
            part.line,
            say(
                "This part belongs to no day. Start one above it with a line like “{line}”.",
                line=EXAMPLES["day"],
            ),
        )
    if len(days[-1].parts) == MAX_PARTS:
        raise Fault(part.line, say("A day can have {most} parts at most.", most=MAX_PARTS))
    days[-1].parts.append(part)

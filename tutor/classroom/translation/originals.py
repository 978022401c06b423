"""Finds every piece of a lesson or a unit that a translator is to be given, without working anything out."""

from collections.abc import Iterator
from dataclasses import dataclass

from tutor.classroom.units.outline import outline_of
from tutor.classroom.units.parts import split_heading
from tutor.course.aims import rival_name
from tutor.course.fields import Fields
from tutor.course.lesson import Lesson
from tutor.course.scenario import THE_READER
from tutor.course.setups import parts
from tutor.course.source import Block, Step, split, take_id
from tutor.course.variants import block_under, step_under
from tutor.course.wording import passages
from tutor.names import tidy

_SAID = ("title", "label", "summary", "aim", "needs", "ask", "after", "why", "say", "predict", "total")


@dataclass(frozen=True, order=True)
class Original:
    line: int
    text: str
    """As it is written, with its values."""
    role: str
    """The field that holds it, or `heading`, `text` or `name`."""
    step: str = ""


def _in_fields(fields: Fields, step: str = "") -> Iterator[Original]:
    for name in (*_SAID, "right", "answer"):
        if text := fields.get(name, str, ""):
            text = tidy(text) if name in ("title", "label") else text if name in _SAID else take_id(text)[0]
            yield Original(fields.line_of(name), text, name, step)
    names = (*fields.get("name", parts, list[str]()), fields.get("rival", rival_name, THE_READER))
    yield from (
        Original(fields.line, tidy(name), "name", step) for name in names if name.lower() != THE_READER
    )
    for name, plain in (("players", "name"), ("script", ""), ("wrong", "answer")):
        for entry in fields.entries(name, plain):
            yield from _in_fields(entry, step)


def _in_prose(written: Step, step: str) -> Iterator[Original]:
    return (Original(passage.lines[0], passage.text, "text", step) for passage in passages(written.prose))


def in_lesson(lesson: Lesson) -> list[Original]:
    """Under every rule set that it follows. It must have no faults."""
    front, steps = split(lesson.text)
    found: set[Original] = set()
    for rules in {lesson.rules, *lesson.follows}:
        found.update(_in_fields(Fields.of(block_under(rules, front))))
        for step in filter(None, (step_under(rules, written) for written in steps)):
            found.update((Original(step.line, step.heading, "heading", step.key), *_in_prose(step, step.key)))
            for block in step.blocks:
                found.update(_in_fields(Fields.of(block), step.key))
    return sorted(found)


def in_unit(text: str) -> list[Original]:
    """It must have no faults."""
    outline = outline_of(text)
    found = [*_in_fields(Fields.of(outline.front)), *_in_prose(outline.about, "")]
    for day in outline.days:
        head = day.head
        found += [Original(head.line, words, "heading", head.id) for words in (day.week, head.heading)]
        found += _in_fields(Fields.of(Block("day", head.line, [line for _, line in head.prose])), head.id)
        for part in day.parts:
            name, title, _ = split_heading(part.heading)
            place = f"{head.id}, {name}"
            found += [Original(part.line, title, "heading", place), *_in_prose(part, place)]
    return found

"""A unit's Markdown as a `TeachingUnit`, with all that is wrong in it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from tutor.classroom.units.blocks import SLIPS, Setting, read_levels
from tutor.classroom.units.days import Day, Stage, Step, TeachingUnit
from tutor.classroom.units.outline import Outline, WrittenDay, outline_of
from tutor.classroom.units.parts import (
    MAX_MINUTES,
    PART_BLOCKS,
    STRETCH,
    SUPPORT,
    TAKE_HOME,
    Part,
    PartReader,
    heading_of,
)
from tutor.course.fields import Fields, number_from, one_of
from tutor.course.lesson import Lesson, read_title
from tutor.course.pictures import USUAL_PICTURE, read_picture
from tutor.course.source import Block, Fault, slug
from tutor.course.wording import COPY_OF, book_of, unit_book
from tutor.errors import Refusal
from tutor.language import Text, listed, say
from tutor.rules.rulesets import DEFAULT_RULES, RULE_SETS
from tutor.store.items import Level

FRONT_FIELDS = ("kind", "title", "minutes", "rules", "check", "id", "language", COPY_OF)
DAY_FIELDS = ("aim", "needs", "picture")


@dataclass(frozen=True)
class UnitReading:
    unit: TeachingUnit | None
    """As much of it as works."""
    faults: list[Fault]
    day_lines: dict[str, int] = field(default_factory=dict)
    is_copy: bool = False
    """It borrows a file's translations."""

    def day_at(self, line: int) -> Day | None:
        """The day that a line is in, or else the first."""
        days = self.unit.days if self.unit else ()
        return next((day for day in reversed(days) if self.day_lines[day.id] <= line), next(iter(days), None))


def read_unit(
    unit_id: str, text: str, lessons: Mapping[str, Lesson], verify: bool = True, in_file: bool = False
) -> UnitReading:
    """Only one that is `in_file` has translations of its own."""
    try:
        return _read(unit_id, outline_of(text), lessons, verify, in_file)
    except Fault as fault:
        return UnitReading(None, [fault])


def _read(
    unit_id: str, outline: Outline, lessons: Mapping[str, Lesson], verify: bool, in_file: bool
) -> UnitReading:
    front = Fields.of(outline.front)
    front.need("kind", one_of("unit"))
    unit_id, title = front.allow(FRONT_FIELDS).get("id", slug, unit_id), front.need("title", read_title)
    minutes = front.need("minutes", number_from(len(Stage), MAX_MINUTES))
    rules = RULE_SETS[front.get("rules", one_of(*RULE_SETS), DEFAULT_RULES.id)]
    book = book_of(front, unit_book, unit_id if in_file else "")
    reader = PartReader(Setting(rules, lessons), verify, book)
    check: tuple[Level, ...] = ()
    about: Text = ""
    with reader.noting(front.line):
        check = front.get("check", read_levels, check)
    with reader.noting(front.line):
        about = reader.html(outline.about)
        _refuse_blocks(outline.about.blocks)
    days: list[Day] = []
    lines: dict[str, int] = {}
    for written in outline.days:
        day = _day(written, reader, minutes)
        with reader.noting(written.head.line):
            _claim_id(written, lines)
            days += [day] if day else []
    unit = TeachingUnit(unit_id, book.title(title), about, rules, check, tuple(days), book.language)
    faults = sorted(reader.faults, key=lambda fault: fault.line)
    return UnitReading(unit if days else None, faults, lines, book.borrowed)


def _refuse_blocks(blocks: list[Block]) -> None:
    if blocks:
        raise Fault(blocks[0].line, say("This block belongs to no part. Move it under a heading with ###."))


def _claim_id(written: WrittenDay, lines: dict[str, int]) -> None:
    head = written.head
    if not head.id:
        suggested = f"{{#{slug(head.heading)}}}"
        raise Refusal(say("End this day’s heading with an id of its own, such as {id}.", id=suggested))
    if (first := lines.setdefault(head.id, head.line)) != head.line:
        raise Refusal(
            say(
                "The day on line {line} already has the id “{id}”. Give this one another.",
                line=first,
                id=head.id,
            )
        )


def _parts(written: WrittenDay, reader: PartReader) -> list[Part]:
    parts: list[Part] = []
    for written_part in written.parts:
        with reader.noting(written_part.line):
            part = reader.part(written_part)
            if part.id != Stage.TEACH and any(other.id == part.id for other in parts):
                raise Refusal(
                    say(
                        "This day has “{part}” already. Only “{teach}” may come twice.",
                        part=heading_of(part.id),
                        teach=heading_of(Stage.TEACH),
                    )
                )
            parts.append(part)
    return parts


def _steps(parts: list[Part]) -> tuple[Step, ...]:
    steps, seen = [], Counter[str]()
    for part in parts:
        if part.id in tuple(Stage):
            seen[part.id] += 1
            step_id = f"{part.id}-{seen[part.id]}" if seen[part.id] > 1 else str(part.id)
            steps.append(
                Step(Stage(part.id), part.minutes, part.html, tuple(part.actions), part.title, step_id)
            )
    return tuple(steps)


def _check_minutes(day: Day, parts: Mapping[str, Part], wanted: int) -> None:
    tablets, paper = parts[Stage.TABLETS], parts[Stage.PAPER]
    if tablets.minutes != paper.minutes:
        raise Fault(
            paper.line,
            say(
                "Tablets and paper are a choice, so they need the same minutes, not {tablets} and {paper}.",
                tablets=tablets.minutes,
                paper=paper.minutes,
            ),
        )
    if day.minutes != wanted:
        terms = " + ".join(str(step.minutes) for step in day.steps if step.stage is not Stage.PAPER)
        added = f"{terms} = {day.minutes}"
        raise Refusal(
            say(
                "This day’s minutes add up to {sum}, but the unit’s days take {minutes}.",
                sum=added,
                minutes=wanted,
            )
        )


def _day(written: WrittenDay, reader: PartReader, minutes: int) -> Day | None:
    """None if a fault leaves too little of it."""
    head = written.head
    title: Text = head.heading
    aim: Text = ""
    needs, week, picture = aim, aim, USUAL_PICTURE
    with reader.noting(head.line):
        title = reader.title(head.heading)
        week = written.week and reader.title(written.week)
        _refuse_blocks(head.blocks)
        fields = Fields.of(Block("day", head.line, [line for _, line in head.prose])).allow(DAY_FIELDS)
        aim, needs = fields.need("aim", reader.plain), fields.get("needs", reader.plain, "")
        picture = fields.get("picture", read_picture, picture)
    in_order = _parts(written, reader)
    parts = {part.id: part for part in in_order}
    if missing := [f"### {heading_of(name)}" for name in PART_BLOCKS if name not in parts]:
        # A heading that was refused is most likely the missing one, misspelt.
        if len(in_order) == len(written.parts):
            reader.faults.append(
                Fault(head.line, say("This day still needs {parts}.", parts=listed(missing)))
            )
        return None
    if not (parts[Stage.EXIT_TICKET].tasks and parts[TAKE_HOME].actions):
        return None
    day = Day(
        id=head.id,
        title=title,
        aim=aim,
        steps=_steps(in_order),
        slips=tuple(dict.fromkeys(parts[SLIPS].slips)),
        slips_html=parts[SLIPS].html,
        support_html=parts[SUPPORT].html,
        stretch_html=parts[STRETCH].html,
        tasks=tuple(dict.fromkeys(parts[Stage.TABLETS].tasks)),
        exit_ticket=parts[Stage.EXIT_TICKET].tasks[0],
        home_html=parts[TAKE_HOME].html,
        home_levels=parts[TAKE_HOME].actions[0].levels,
        week=week,
        needs=needs,
        picture=picture,
    )
    if all(step.minutes for step in day.steps):
        with reader.noting(head.line):
            _check_minutes(day, parts, minutes)
    return day

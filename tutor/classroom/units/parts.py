"""Reads one `###` part of a day."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from tutor.classroom.tasks import Task
from tutor.classroom.units import blocks
from tutor.classroom.units.blocks import BLOCK_FIELDS, CLAIM, QUIZ, SLIPS, WORK, Setting
from tutor.classroom.units.days import Action, Stage, Tool
from tutor.course.fields import Fields, number_from
from tutor.course.lesson import read_title
from tutor.course.prose import to_html
from tutor.course.source import Block, Fault, Step, at_line, slug
from tutor.course.values import Context, fill_in
from tutor.course.wording import Book, as_written
from tutor.course.written_sums import verify_sums
from tutor.errors import Refusal, quoted
from tutor.language import Text, listed, say
from tutor.names import tidy
from tutor.questions.slips import Slip
from tutor.rules.card import Card

MAX_MINUTES = 240
MAX_BLOCKS = 8
MAX_LINE_LENGTH = 400

SUPPORT, STRETCH, TAKE_HOME = "support", "stretch", "take-home"
PART_BLOCKS: dict[str, tuple[str, ...]] = {
    Stage.WARM_UP: (*Tool, CLAIM),
    Stage.TEACH: (*Tool, CLAIM),
    Stage.TABLETS: (WORK, *Tool, CLAIM),
    Stage.PAPER: (*Tool, CLAIM),
    Stage.EXIT_TICKET: (QUIZ, *Tool, CLAIM),
    SLIPS: (SLIPS, CLAIM),
    SUPPORT: (CLAIM,),
    STRETCH: (CLAIM,),
    TAKE_HOME: (Tool.WORKSHEET, CLAIM),
}

_MINUTES = re.compile(r"\( *(\d[^() ]*?)(?: *[^\W\d]+\.?)? *\)$")


def heading_of(part_id: str) -> str:
    """As it is typed in a file."""
    return part_id.capitalize() if part_id == Stage.WARM_UP else part_id.capitalize().replace("-", " ")


def split_heading(heading: str) -> tuple[str, str, str]:
    """A part's name, its own title and its minutes."""
    minutes = _MINUTES.search(heading)
    name, *title = re.split(r":| [-–—] ", heading[: minutes.start()] if minutes else heading, maxsplit=1)
    return name.strip(), "".join(title).strip(), minutes[1] if minutes else ""


@dataclass
class Part:
    id: str
    line: int
    title: Text = ""
    minutes: int = 0
    html: Text = ""
    kinds: list[str] = field(default_factory=list)
    """Of its blocks, with those that have faults."""
    actions: list[Action] = field(default_factory=list)
    tasks: list[Task] = field(default_factory=list)
    slips: list[Slip] = field(default_factory=list)


@dataclass
class PartReader:
    """It notes a fault and reads on, so that one check finds them all."""

    setting: Setting
    verify: bool
    """Whether claims and sums are checked. A text that has passed is read without."""
    book: Book
    faults: list[Fault] = field(default_factory=list)

    @contextmanager
    def noting(self, line: int) -> Iterator[None]:
        try:
            with at_line(line):
                yield
        except Fault as fault:
            self.faults.append(fault)

    def plain(self, text: str) -> Text:
        if len(text) > MAX_LINE_LENGTH:
            raise Refusal(say("This line can have {most} characters at most.", most=MAX_LINE_LENGTH))
        filled = fill_in(text, Context(Card(self.setting.rules), book=self.book))
        if self.verify:
            verify_sums(as_written(filled))
        return filled

    def title(self, text: str) -> Text:
        read_title(as_written(self.plain(text)))
        return self.plain(tidy(text))

    def html(self, written: Step, context: Context | None = None) -> Text:
        context = replace(context or Context(Card(self.setting.rules)), book=self.book, sets_dice_apart=True)
        return to_html(written, context, verify_sums if self.verify else None)

    def part(self, written: Step) -> Part:
        name, title, minutes = split_heading(written.heading)
        part = Part(_part_id(written.id or name), written.line)
        with self.noting(written.line):
            part.minutes = _minutes(part.id, minutes)
            part.title = self.title(title) if title else ""
        contexts: list[Context] = []
        for number, block in enumerate(written.blocks):
            part.kinds.append(block.kind)
            with self.noting(block.line):
                if number >= MAX_BLOCKS:
                    raise Refusal(say("A part can have {most} blocks at most.", most=MAX_BLOCKS))
                contexts += self._block(part, block)
        with self.noting(written.line):
            part.html = self.html(written, contexts[0] if contexts else None)
            _require_content(part)
        return part

    def _block(self, part: Part, block: Block) -> list[Context]:
        """Adds it to the part, and gives the position that it sets, if any."""
        fields = _fields_of(part, block)
        if block.kind == WORK:
            part.tasks += blocks.tasks_in(fields, self.setting, self.faults)
        elif block.kind == QUIZ:
            part.tasks.append(blocks.exit_ticket_in(fields))
        elif block.kind == SLIPS:
            part.slips += blocks.slips_in(fields)
        elif block.kind != CLAIM:
            part.actions.append(blocks.action_in(Tool(block.kind), fields, self.setting))
        sets_position = block.kind in (CLAIM, Tool.VOTE)
        return [blocks.context_in(fields, self.setting.rules, self.verify)] if sets_position else []


def _part_id(name: str) -> str:
    key = re.sub(r"-|\d+$", "", slug(name))
    for part_id in PART_BLOCKS:
        if part_id.replace("-", "") == key:
            return part_id
    raise Refusal(
        say(
            "A day has no part called {name}. Use {parts}.",
            name=quoted(name),
            parts=listed(map(heading_of, PART_BLOCKS), "or"),
        )
    )


def _minutes(part_id: str, written: str) -> int:
    name = heading_of(part_id)
    if part_id not in tuple(Stage):
        if written:
            raise Refusal(say("“{part}” is not timed. Take its minutes away.", part=name))
        return 0
    if not written:
        example = f"### {name} (5 minutes)"
        raise Refusal(say("End this heading with its minutes, as in “{example}”.", example=example))
    return number_from(1, MAX_MINUTES)(written)


def _fields_of(part: Part, block: Block) -> Fields:
    allowed, name = PART_BLOCKS[part.id], heading_of(part.id)
    if block.kind not in BLOCK_FIELDS:
        raise Refusal(
            say("There is no block {name}. Use {names}.", name=quoted(block.kind), names=", ".join(allowed))
        )
    if block.kind not in allowed:
        homes = (heading_of(other) for other, kinds in PART_BLOCKS.items() if block.kind in kinds)
        raise Refusal(
            say(
                "A “{block}” block belongs under {parts}, not under {part}.",
                block=block.kind,
                parts=listed(homes, "or"),
                part=name,
            )
        )
    names = BLOCK_FIELDS[block.kind]
    if not names and any(block.lines):
        raise Refusal(say("A “{block}” block holds nothing. Leave it empty.", block=block.kind))
    return Fields.of(block).allow(names)


def _require_content(part: Part) -> None:
    name = heading_of(part.id)
    needed = {Stage.EXIT_TICKET: QUIZ, TAKE_HOME: Tool.WORKSHEET.value}.get(part.id)
    if needed and part.kinds.count(needed) != 1:
        raise Refusal(say("“{part}” needs exactly one “{block}” block.", part=name, block=needed))
    if not (part.html or set(part.kinds) - {CLAIM}):
        raise Refusal(say("“{part}” is empty. Write something under it.", part=name))

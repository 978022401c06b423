"""Cuts a lesson file into front matter, steps and blocks, keeping every line number."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import takewhile

from tutor.errors import Refusal
from tutor.language import Text, say

MAX_LESSON_LENGTH = 40_000
MAX_UNIT_LENGTH = 200_000
MAX_STEPS = 60

_RULE = re.compile(r"-{3,}|[–—]-*")
_FENCE = re.compile(r"(?:`{3,}|~{3,})\s*(.*)")
_ID = re.compile(r"(?<!\{)\{#([^{}]+)\}")
_KIND_UNIT = re.compile(r"""\s*kind\s*:\s*["“'‘]?unit["”'’]?""", re.IGNORECASE)
_TYPED = str.maketrans({"\0": "", "\ufeff": "", "\u200b": "", "\xa0": " ", "\u202f": " ", "\t": "    "})


class Fault(Refusal):
    def __init__(self, line: int, words: Text) -> None:
        super().__init__(words)
        self.line = line


@contextmanager
def at_line(line: int) -> Iterator[None]:
    """Gives a line to whatever is refused inside."""
    try:
        yield
    except Fault:
        raise
    except Refusal as refusal:
        raise Fault(line, refusal.words) from None


@dataclass
class Block:
    kind: str
    line: int
    """Of its opening fence. Its text starts on the next."""
    lines: list[str] = field(default_factory=list)


@dataclass
class Step:
    """All that is under one `##` heading. It becomes one screen, or several."""

    heading: str
    line: int
    prose: list[tuple[int, str]] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    other_headings: list[str] = field(default_factory=list)
    """For other rule sets, on the lines right under the first."""
    id: str = ""
    """Written as `{#id}` in a heading."""
    key: str = ""
    """Its id, or else its first heading as a slug."""


def slug(heading: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", heading.lower().replace("’", "").replace("'", "")))[:60] or "step"


def take_id(text: str) -> tuple[str, str]:
    """The text without its `{#id}`, and that id if it has one."""
    found = _ID.search(text)
    if found is None:
        return text, ""
    return f"{text[: found.start()].rstrip()}{text[found.end() :]}".strip(), slug(found[1])


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    lines = re.split(r"\r\n|\r|\n", unicodedata.normalize("NFC", text).translate(_TYPED))
    return enumerate((line.rstrip() for line in lines), 1)


def is_unit(text: str) -> bool:
    """Whether it is a teaching unit and no lesson, even if its front matter is broken."""
    head = takewhile(lambda pair: not pair[1].startswith("##"), numbered_lines(text[:MAX_LESSON_LENGTH]))
    return any(_KIND_UNIT.fullmatch(line) for _, line in head)


def split(text: str) -> tuple[Block, list[Step]]:
    if len(text) > MAX_LESSON_LENGTH:
        raise Fault(
            1, say("A lesson can have {most:,} characters at most. Split it in two.", most=MAX_LESSON_LENGTH)
        )
    lines = numbered_lines(text)
    front = front_matter(
        lines, say("A lesson starts with a line of ---, then “title: …”, then another line of ---.")
    )
    steps: list[Step] = []
    for number, line in lines:
        if heading := re.fullmatch(r" *## *([^# ].*)", line):
            _add_heading(steps, heading[1], number)
        elif not steps:
            if line:
                raise Fault(
                    number, say("Text belongs to a step. Start one above it with a line like “## Try it”.")
                )
        else:
            add_line(steps[-1], number, line, lines)
    if not 1 <= len(steps) <= MAX_STEPS:
        raise Fault(
            front.line,
            say("A lesson needs 1 to {most} steps, each under a line like “## Try it”.", most=MAX_STEPS),
        )
    return front, steps


def add_line(step: Step, number: int, line: str, rest: Iterator[tuple[int, str]]) -> None:
    """A line that opens a block takes the whole block from `rest`."""
    if fence := _FENCE.fullmatch(line.strip()):
        step.blocks.append(_block(Block(fence[1].lower(), number), rest))
    else:
        step.prose.append((number, line))


def _add_heading(steps: list[Step], written: str, number: int) -> None:
    heading, step_id = take_id(written)
    if not heading:
        raise Fault(number, say("This heading has an id, but no words."))
    above = steps[-1] if steps else None
    if not above or not above.heading.endswith("}}") or above.prose or above.blocks:
        steps.append(Step(heading.rstrip("# "), number, id=step_id))
    elif step_id and above.id and step_id != above.id:
        raise Fault(number, say("Headings right under one another are one step, so they share one id."))
    else:
        above.other_headings.append(heading)
        above.id = above.id or step_id


def front_matter(lines: Iterator[tuple[int, str]], how_to_start: Text) -> Block:
    number, first = next((pair for pair in lines if pair[1]), (1, ""))
    if not _RULE.fullmatch(first.strip()):
        raise Fault(number, how_to_start)
    front = Block("front-matter", number)
    for _, line in lines:
        if _RULE.fullmatch(line.strip()):
            return front
        front.lines.append(line)
    raise Fault(number, say("The front matter is never closed. Put a line of --- after it."))


def _block(block: Block, lines: Iterator[tuple[int, str]]) -> Block:
    for _, line in lines:
        if fence := _FENCE.fullmatch(line.strip()):
            if fence[1]:
                break
            return block
        block.lines.append(line)
    raise Fault(block.line, say("This block is never closed. Put a line of ``` after it."))

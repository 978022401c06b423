"""Cuts a lesson file into front matter, steps and blocks, keeping every line number."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from tutor.errors import Refusal

MAX_LESSON_LENGTH = 40_000
MAX_STEPS = 60

_RULE = re.compile(r"-{3,}|[–—]-*")
_FENCE = re.compile(r"(?:`{3,}|~{3,})\s*(.*)")
_TYPED = str.maketrans({"\0": "", "\ufeff": "", "\u200b": "", "\xa0": " ", "\u202f": " ", "\t": "    "})


class Fault(Refusal):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


@contextmanager
def at_line(line: int) -> Iterator[None]:
    """Gives a line to whatever is refused inside."""
    try:
        yield
    except Fault:
        raise
    except Refusal as refusal:
        raise Fault(line, str(refusal)) from None


@dataclass
class Block:
    kind: str
    line: int
    """Of its opening fence. Its text starts on the next."""
    lines: list[str] = field(default_factory=list)


@dataclass
class Step:
    heading: str
    line: int
    prose: list[tuple[int, str]] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    other_headings: list[str] = field(default_factory=list)
    """For other rule sets, on the lines right under the first."""
    key: str = ""


def split(text: str) -> tuple[Block, list[Step]]:
    if len(text) > MAX_LESSON_LENGTH:
        raise Fault(1, f"A lesson can have {MAX_LESSON_LENGTH:,} characters at most. Split it in two.")
    lines = enumerate(
        (
            line.rstrip()
            for line in re.split(r"\r\n|\r|\n", unicodedata.normalize("NFC", text).translate(_TYPED))
        ),
        1,
    )
    front = _front_matter(lines)
    steps: list[Step] = []
    for number, line in lines:
        if heading := re.fullmatch(r" *## *([^# ].*)", line):
            above = steps[-1] if steps else None
            if above and above.heading.endswith("}}") and not (above.prose or above.blocks):
                above.other_headings.append(heading[1])
            else:
                steps.append(Step(heading[1].rstrip("# "), number))
        elif not steps:
            if line:
                raise Fault(
                    number, "Text belongs to a step. Start one above it with a line like “## Try it”."
                )
        elif fence := _FENCE.fullmatch(line.strip()):
            steps[-1].blocks.append(_block(Block(fence[1].lower(), number), lines))
        else:
            steps[-1].prose.append((number, line))
    if not 1 <= len(steps) <= MAX_STEPS:
        raise Fault(front.line, f"A lesson needs 1 to {MAX_STEPS} steps, each under a line like “## Try it”.")
    return front, steps


def _front_matter(lines: Iterator[tuple[int, str]]) -> Block:
    number, first = next((pair for pair in lines if pair[1]), (1, ""))
    if not _RULE.fullmatch(first.strip()):
        raise Fault(number, "A lesson starts with a line of ---, then “title: …”, then another line of ---.")
    front = Block("front matter", number)
    for _, line in lines:
        if _RULE.fullmatch(line.strip()):
            return front
        front.lines.append(line)
    raise Fault(number, "The front matter is never closed. Put a line of --- after it.")


def _block(block: Block, lines: Iterator[tuple[int, str]]) -> Block:
    for _, line in lines:
        if fence := _FENCE.fullmatch(line.strip()):
            if fence[1]:
                break
            return block
        block.lines.append(line)
    raise Fault(block.line, "This block is never closed. Put a line of ``` after it.")

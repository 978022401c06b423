"""Cuts a lesson's text into the pieces that are translated. Dice, ids and conditions are in none of them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from tutor.language.faithful import PLACEHOLDER

VALUE = re.compile(rf"\{{\{{([^{{}}]*)\}}\}}|{PLACEHOLDER.pattern}")
"""Text that merely looks like a placeholder stands for itself."""

_MARKS = re.compile(r"(?: *(?:>|[-+*•–] |[0-9]+[.)] |#{1,6} |#{3,6}))* *")


@dataclass(frozen=True)
class Passage:
    """A line of prose, with the lines on which its sentence goes on."""

    line: int
    marks: str
    """What makes it an item of a list, a quote or a heading."""
    text: str


def passages(prose: Iterable[tuple[int, str]]) -> list[Passage]:
    found: list[Passage] = []
    for number, line in prose:
        marks = line[: marked.end()] if (marked := _MARKS.match(line)) else ""
        above = found[-1] if found else None
        if above and above.text and line.lstrip()[:1].islower() and "|" not in line:
            found[-1] = Passage(above.line, above.marks, f"{above.text}\n{line}")
        else:
            found.append(Passage(number, marks, line[len(marks) :]))
    return found


def pattern_of(text: str) -> str:
    """With `{1}`, `{2}` and so on in place of its values."""
    numbers = count(1)
    return VALUE.sub(lambda _: f"{{{next(numbers)}}}", text)


def values_in(text: str) -> Iterator[str]:
    return (found[0] for found in VALUE.finditer(text))

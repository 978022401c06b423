"""Cuts a lesson's text into the pieces that are translated. Dice, ids and conditions are in none of them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from tutor.errors import Refusal, quoted
from tutor.language import Text, Words, say
from tutor.language.faithful import PLACEHOLDER
from tutor.language.languages import ENGLISH, read_code
from tutor.language.pieces import Piece, has_words

FOLDERS = "folders"
"""The book that holds the names of the course's folders."""

VALUE = re.compile(rf"\{{\{{([^{{}}]*)\}}\}}|{PLACEHOLDER.pattern}")
"""Text that merely looks like a placeholder stands for itself."""

_MARKS = re.compile(r"(?: *(?:>|[-+*•–] |[0-9]+[.)] |#{1,6} |#{3,6}))* *")


@dataclass(frozen=True)
class Passage:
    """A line of prose, with the lines on which its sentence goes on."""

    lines: tuple[int, ...]
    marks: str
    """What makes it an item of a list, a quote or a heading."""
    text: str


def passages(prose: Iterable[tuple[int, str]]) -> list[Passage]:
    found: list[Passage] = []
    for number, line in prose:
        marks = line[: marked.end()] if (marked := _MARKS.match(line)) else ""
        above = found[-1] if found else None
        if above and above.text and line.lstrip()[:1].islower() and "|" not in line:
            found[-1] = Passage((*above.lines, number), above.marks, f"{above.text}\n{line}")
        else:
            found.append(Passage((number,), marks, line[len(marks) :]))
    return found


def pattern_of(text: str) -> str:
    """With `{1}`, `{2}` and so on in place of its values."""
    numbers = count(1)
    return VALUE.sub(lambda _: f"{{{next(numbers)}}}", text)


def values_in(text: str) -> Iterator[str]:
    return (found[0] for found in VALUE.finditer(text))


def lesson_book(lesson_id: str) -> str:
    return f"lessons/{lesson_id}"


def unit_book(unit_id: str) -> str:
    return f"units/{unit_id}"


def unknown_language(typed: str) -> Words:
    return say(
        "{typed} is not a language’s code. Write one like {example}.",
        typed=quoted(typed),
        example="es, fr, pt-BR",
    )


def read_language(text: str) -> str:
    if code := read_code(text):
        return code
    raise Refusal(unknown_language(text))


@dataclass(frozen=True)
class Book:
    """Where a text's translations are filed, if it can have any, and the language that it is written in."""

    id: str = ""
    language: str = ENGLISH.code

    def words(self, text: str, values: Iterable[Text] | None = None) -> Text:
        """Without `values`, the text is taken as it stands. What can read only one way is a plain string."""
        filled = tuple(values_in(text) if values is None else values)
        piece = Piece(self.id, pattern_of(text), filled, self.language)
        return piece if self != UNTRANSLATED and (filled or has_words(text)) else as_written(piece)


UNTRANSLATED = Book()


def as_written(text: Text) -> str:
    """Keys and fingerprints are made of this. English has no translations, so it gives the original."""
    return text if isinstance(text, str) else text.in_language(ENGLISH)

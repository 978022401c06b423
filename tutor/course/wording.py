"""Cuts a lesson's text into the pieces that are translated. Dice, ids and conditions are in none of them."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from tutor.course.fields import Fields
from tutor.course.source import slug
from tutor.errors import Refusal, quoted
from tutor.language import Text, Words, say
from tutor.language.faithful import PLACEHOLDER
from tutor.language.languages import ENGLISH, named, read_code
from tutor.language.pieces import Piece, has_words, key_of

FOLDERS = "folders"
"""The book that holds the names of the course's folders."""

COPY_OF = "copy-of"
"""In front matter: the file whose translations a teacher's copy still uses."""
COPY_MARK = " (copy)"  # not read by people as a message: it is part of a lesson's own text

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
    borrowed: bool = False
    """The text is a copy of the one that the translations were made for."""

    def _written_in(self, pattern: str) -> str:
        """In a copy that is being changed in another language, what was left alone is still English."""
        known = named(self.language).pieces(self.id) if self.borrowed else {}
        left_alone = known and (key_of(pattern) in known or not has_words(pattern))
        return ENGLISH.code if left_alone else self.language

    def title(self, text: str) -> Text:
        if self.borrowed and text.endswith(COPY_MARK):
            return say("{title} (copy)", title=self.title(text.removesuffix(COPY_MARK)))
        return self.words(text)

    def words(self, text: str, values: Iterable[Text] | None = None) -> Text:
        """Without `values`, the text is taken as it stands. What can read only one way is a plain string."""
        filled = tuple(values_in(text) if values is None else values)
        pattern = pattern_of(text)
        piece = Piece(self.id, pattern, filled, self._written_in(pattern))
        return piece if self != UNTRANSLATED and (filled or has_words(text)) else as_written(piece)


UNTRANSLATED = Book()


def book_of(front: Fields, filed_under: Callable[[str], str], file_id: str) -> Book:
    """`file_id` is empty for a text that was written in the browser."""
    language, original = front.get("language", read_language, ENGLISH.code), front.get(COPY_OF, slug, "")
    book_id = file_id or original
    return Book(book_id and filed_under(book_id), language, borrowed=bool(original and not file_id))


def as_written(text: Text) -> str:
    """Keys and fingerprints are made of this. English has no translations, so it gives the original."""
    return text if isinstance(text, str) else text.in_language(ENGLISH)

"""A step's Markdown as safe HTML, with glossary terms that explain themselves."""

import html
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tutor.course.source import Fault, Step, at_line
from tutor.course.values import DICE_CLOSE, DICE_OPEN, Context, worked_out
from tutor.course.wording import Book, as_written, passages
from tutor.language import Text, say
from tutor.language.languages import Language
from tutor.language.pieces import Authored, Piece

MAX_PROSE_LENGTH = 2_000
MAX_BRACKETS = 50
MAX_NESTING = 8

# They stand around a piece that is not translated. The spaces keep emphasis beside them working.
_OPEN, _CLOSE = "\ue002 ", " \ue003"
_FOREIGN_MARKUP = '<span lang="{0.code}" dir="{0.direction}">'  # not read by people
_DICE_MARKUP = '<span class="unit-dice" dir="ltr">{}</span>'  # not read by people
_TAG_OR_MARK = re.compile(
    f'<(?:[^>"]|"[^"]*")*>|{DICE_OPEN}([1-6-]+){DICE_CLOSE}|{_OPEN}?|{_CLOSE[0]}?{_CLOSE[1]}'
)


def _check_size(step: Step) -> None:
    """Brackets and nesting are what make Markdown slow."""
    text = "\n".join(line for _, line in step.prose)
    if len(text) > MAX_PROSE_LENGTH:
        raise Fault(
            step.line,
            say("A step can have {most:,} characters of text. Split it in two.", most=MAX_PROSE_LENGTH),
        )
    if text.count("[") > MAX_BRACKETS:
        raise Fault(step.line, say("A step can have {most} opening brackets at most.", most=MAX_BRACKETS))
    for number, line in step.prose:
        if re.match(rf"(?: {{4}}| {{0,3}}(?:>|[-+*] |\d+\. )){{{MAX_NESTING + 1}}}", line):
            raise Fault(
                number,
                say("Lists and quotes are nested too deeply here: {most} is the most.", most=MAX_NESTING),
            )


def _marked(text: str) -> str:
    """Each cell by itself, in a table's row."""
    return "|".join(_OPEN + cell + _CLOSE if cell.strip() else cell for cell in text.split("|"))


@dataclass(frozen=True)
class Prose(Authored):
    """It comes out as HTML."""

    lines: tuple[tuple[str, Text], ...]
    """The marks that start each, and its text."""

    def _languages(self, reader: Language) -> set[Language]:
        return {text.shown_in(reader) for _, text in self.lines if isinstance(text, Piece)}

    def shown_in(self, reader: Language) -> Language:
        languages = self._languages(reader)
        return languages.pop() if len(languages) == 1 else reader

    def in_language(self, language: Language) -> str:
        from tutor.course.markup import render

        around = self.shown_in(language)
        other, lines = around, []
        for marks, text in self.lines:
            words = text if isinstance(text, str) else text.in_language(language)
            if isinstance(text, Piece) and text.shown_in(language) != around:
                other, words = text.shown_in(language), _marked(words)
            lines.append(marks + words)

        def markup(found: re.Match[str]) -> str:
            """A tag is left alone, since markup put inside one would break out of it."""
            if found[1]:
                return _DICE_MARKUP.format(found[1])
            if found[0].startswith("<") or other == around:
                return found[0]
            return _FOREIGN_MARKUP.format(other) if found[0][0] == _OPEN[0] else "</span>"

        return _TAG_OR_MARK.sub(markup, render("\n".join(lines)))


def to_html(step: Step, context: Context, verify: Callable[[str], None] | None = None) -> Text:
    """`verify` may refuse a line, once its values are filled in."""
    _check_size(step)
    written, lines = dict(step.prose), []
    for passage in passages(step.prose):
        values: list[Text] = []
        for number in passage.lines:
            with at_line(number):
                values += (found := worked_out(written[number], context))
                if verify:
                    verify(as_written(Book(language=context.book.language).words(written[number], found)))
        lines.append((passage.marks, context.book.words(passage.text, values)))
    if not any(written.values()):
        return ""
    prose = Prose(tuple(lines))
    return prose if any(isinstance(text, Piece) for _, text in lines) else as_written(prose)


def plain_text(markup: Text) -> str:
    return html.unescape(re.sub(r"<[^>]*>", "", str(markup))).strip()


@dataclass(frozen=True)
class Definition:
    key: str
    """Of its step in the glossary."""
    meaning: str


def link_terms(markup: str, terms: Mapping[str, Definition], glossary: str) -> str:
    """Links each term where it first appears. A term written with a capital matches only with one."""
    if not terms:
        return markup
    unused = {term.lower(): term for term in terms}
    words = (re.escape(t) if t[0].isupper() else f"(?i:{re.escape(t)})" for t in sorted(terms, key=len)[::-1])

    def link(match: re.Match[str]) -> str:
        term = unused.pop(match[0].lower(), None)
        if term is None:
            return match[0]
        address, meaning = html.escape(f"{glossary}#{terms[term].key}"), html.escape(terms[term].meaning)
        return f'<a class="term" href="{address}" data-meaning="{meaning}">{match[0]}</a>'

    skipped = r"(?s:<a .*?</a>|<table>.*?</table>|<span lang.*?</span>|<[^>]*>)"  # not read by people
    return re.sub(rf"{skipped}|\b(?:{'|'.join(words)})\b", link, markup)

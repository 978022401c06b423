"""A step's Markdown as safe HTML, with glossary terms that explain themselves."""

import html
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tutor.course.source import Fault, Step, at_line
from tutor.course.values import Context, fill_in
from tutor.language import say

MAX_PROSE_LENGTH = 2_000
MAX_BRACKETS = 50
MAX_NESTING = 8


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


def to_html(step: Step, context: Context, verify: Callable[[str], None] | None = None) -> str:
    """`verify` may refuse a line, once its values are filled in."""
    from tutor.course.markup import render

    _check_size(step)
    lines = []
    for number, line in step.prose:
        with at_line(number):
            lines.append(fill_in(line, context))
            if verify:
                verify(lines[-1])
    return render("\n".join(lines))


def plain_text(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]*>", "", markup)).strip()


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

    skipped = r"(?s:<a .*?</a>|<table>.*?</table>|<[^>]*>)"
    return re.sub(rf"{skipped}|\b(?:{'|'.join(words)})\b", link, markup)

"""The course: the built-in lessons, and those of an added folder."""

import re
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tutor.course.lesson import Lesson
from tutor.course.prose import Definition, plain_text
from tutor.course.source import MAX_UNIT_LENGTH, Fault, is_unit, slug
from tutor.course.wording import FOLDERS, Book
from tutor.decoding import decode
from tutor.errors import Refusal
from tutor.language import Text, Words, say
from tutor.language.languages import Language, speaking
from tutor.language.pieces import language_of
from tutor.paths import bundled
from tutor.rules.rulesets import Rules

FIRST_LESSON = "five-minutes"
GLOSSARY = "glossary"
MAX_FILES = 1_000


@dataclass(frozen=True)
class Reading:
    """A file's lesson, or what is wrong with it."""

    path: Path
    lesson: Lesson | None
    faults: list[Fault]

    @property
    def report(self) -> list[Words]:
        return report_on(self.path, self.faults)


def report_on(path: Path, faults: Iterable[Fault]) -> list[Words]:
    # Translators: {place} is a file's name and a line number.
    return [
        say("{place}: {fault}", place=":".join(map(str, (path, fault.line))), fault=fault.words)
        for fault in faults
    ]


def _without_number(name: str) -> str:
    return re.sub(r"^\d+[-_. ]+(?=.)", "", name)


def id_of(path: Path) -> str:
    return slug(_without_number(path.stem.removesuffix(".md")))


def read_text(path: Path) -> str:
    """A file that is far too long is cut off, at a length that is still too long."""
    try:
        with path.open("rb") as file:
            return decode(file.read(4 * MAX_UNIT_LENGTH + 8))[0]
    except OSError as error:
        raise Fault(1, say("This file cannot be read: {cause}.", cause=str(error.strerror))) from None


def claim_id(seen: dict[str, Path], wanted: str, path: Path) -> None:
    if (first := seen.setdefault(wanted, path)) != path:
        raise Fault(
            1, say("{file} already has the id “{id}”. Rename one of the files.", file=first.name, id=wanted)
        )


def _unit_name(path: Path, folder: Path) -> Text:
    name = _without_number(path.parent.name).replace("-", " ")
    return say("More lessons") if path.parent == folder else Book(FOLDERS).words(name[:1].upper() + name[1:])


def _in_order(path: Path) -> list[tuple[int, str]]:
    return [(int(re.sub(r"\D.*", "", part, flags=re.ASCII) or 10**9), part) for part in path.parts]


def markdown_files(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise Refusal(say("There is no folder {folder}.", folder=str(folder)))
    paths = [
        path
        for path in folder.rglob("*")
        if path.name.lower().endswith((".md", ".md.txt", ".markdown"))
        and path.stem.lower() != "readme"
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    ]
    if len(paths) > MAX_FILES:
        raise Refusal(
            say(
                "{folder} holds {files:,} Markdown files. A course can have {most:,} at most.",
                folder=str(folder),
                files=len(paths),
                most=MAX_FILES,
            )
        )
    return sorted(paths, key=_in_order)


def read_folder(folder: Path, check: bool) -> Iterator[Reading]:
    return read_lessons(markdown_files(folder), folder, check)


def read_lessons(paths: Iterable[Path], folder: Path, check: bool) -> Iterator[Reading]:
    """Without `check`, only the front matter is read. Teaching units are passed over."""
    seen: dict[str, Path] = {}
    for path in paths:
        try:
            if is_unit(text := read_text(path)):
                continue
            lesson = Lesson(id_of(path), text, _unit_name(path, folder), in_file=True)
            claim_id(seen, lesson.id, path)
            faults = lesson.faults if check else []
            yield Reading(path, None if faults else lesson, faults)
        except Fault as fault:
            yield Reading(path, None, [fault])


class Course:
    """An added lesson with a built-in lesson's id takes its place. A broken one is left out and reported."""

    def __init__(self, added: Path | None = None) -> None:
        self.added = added
        extra = list(read_folder(added, check=True)) if added else []
        readings = (*read_folder(bundled("lessons"), check=False), *extra)
        self.lessons = {reading.lesson.id: reading.lesson for reading in readings if reading.lesson}
        self.faults = [line for reading in readings for line in reading.report]

    @cached_property
    def units(self) -> dict[Text, list[Lesson]]:
        units: dict[Text, list[Lesson]] = {}
        for lesson in self.lessons.values():
            units.setdefault(lesson.unit, []).append(lesson)
        return units

    @cached_property
    def path(self) -> list[Lesson]:
        """The lessons that are done step by step, in order."""
        return [lesson for unit in self.units.values() for lesson in unit if not lesson.is_page]

    def terms(self, rules: Rules, language: Language) -> dict[str, Definition]:
        """Only those that are in this language: an English term may be an everyday word in another."""
        with speaking(language):
            return {
                str(screen.heading): Definition(screen.key, plain_text(screen.html))
                for screen in self.lessons[GLOSSARY].under(rules).screens
                if language_of(screen.heading, language).code == language.code
            }

    def up_next(self, begun: dict[str, float | None], under_way: Container[str]) -> Lesson | None:
        """The lesson last worked on if it is part done, else the next unfinished one after it."""
        ids = [lesson.id for lesson in self.path]
        start = next((ids.index(lesson_id) for lesson_id in begun if lesson_id in ids), 0)
        if self.path[start].id in under_way:
            return self.path[start]
        return next((item for item in self.path[start:] + self.path[:start] if not begun.get(item.id)), None)

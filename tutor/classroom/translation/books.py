"""All that there is to translate, as one list of entries for each lesson and unit."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from tutor.classroom.translation.originals import Original, in_lesson, in_unit
from tutor.classroom.units.folders import UnitFile, read_units
from tutor.course.catalog import Course, Reading, markdown_files, read_folder
from tutor.course.wording import FOLDERS, lesson_book, pattern_of, unit_book
from tutor.language.languages import ENGLISH
from tutor.language.pieces import Piece, has_words, key_of
from tutor.paths import bundled


@dataclass(frozen=True)
class Source:
    book: str
    path: Path
    language: str
    originals: dict[str, Original]
    """By what their translations are filed under."""


def _keyed(originals: Iterable[Original]) -> dict[str, Original]:
    keyed: dict[str, Original] = {}
    for original in originals:
        if has_words(key := key_of(pattern_of(original.text))):
            keyed.setdefault(key, original)
    return keyed


def _sources(readings: list[Reading], units: list[UnitFile]) -> Iterator[Source]:
    for reading in readings:
        if lesson := reading.lesson:
            yield Source(
                lesson_book(lesson.id), reading.path, lesson.book.language, _keyed(in_lesson(lesson))
            )
    for file in units:
        if file.unit:
            yield Source(unit_book(file.unit.id), file.path, file.unit.language, _keyed(in_unit(file.text)))


def sources_of(readings: list[Reading], units: list[UnitFile]) -> dict[str, Source]:
    """A later file with the id of an earlier one takes its place. Files with faults are passed over."""
    sources = {source.book: source for source in _sources(readings, units)}
    names = [(reading.path, reading.lesson.unit) for reading in readings if reading.lesson]
    folders = [(path, name.pattern) for path, name in names if isinstance(name, Piece)]
    if folders:
        originals = _keyed(Original(1, name, "heading") for _, name in folders)
        sources[FOLDERS] = Source(FOLDERS, folders[-1][0].parents[1], ENGLISH.code, originals)
    return sources


def built_in() -> tuple[list[Reading], list[UnitFile]]:
    lessons = list(read_folder(bundled("lessons"), check=False))
    return lessons, read_units(markdown_files(bundled("units")), Course().lessons, verify=False)


def with_built_in(readings: list[Reading], units: list[UnitFile]) -> dict[str, Source]:
    our_lessons, our_units = built_in()
    return sources_of(our_lessons + readings, our_units + units)

"""The units that are files: the built-in ones, and those in an added folder of lessons."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tutor.classroom.units.days import TeachingUnit
from tutor.classroom.units.reader import read_unit
from tutor.course import catalog
from tutor.course.catalog import Course
from tutor.course.lesson import Lesson
from tutor.course.source import Fault, is_unit
from tutor.errors import Refusal
from tutor.language import Words, say
from tutor.language.languages import TRANSLATIONS
from tutor.paths import bundled


@dataclass(frozen=True)
class UnitFile:
    path: Path
    text: str
    unit: TeachingUnit | None
    """None if it was checked and has faults."""
    report: list[Words]


def _texts(paths: Iterable[Path]) -> Iterator[tuple[Path, str]]:
    for path in paths:
        try:
            text = catalog.read_text(path)
        except Fault:
            continue  # It is reported with the lessons.
        if is_unit(text):
            yield path, text


def read_units(paths: Iterable[Path], lessons: Mapping[str, Lesson], verify: bool = True) -> list[UnitFile]:
    files: list[UnitFile] = []
    seen: dict[str, Path] = {}
    for path, text in _texts(paths):
        reading = read_unit(catalog.id_of(path), text, lessons, verify, in_file=True)
        faults = reading.faults
        if reading.unit and not faults:
            try:
                catalog.claim_id(seen, reading.unit.id, path)
            except Fault as fault:
                faults = [fault]
        files.append(
            UnitFile(path, text, None if faults and verify else reading.unit, catalog.report_on(path, faults))
        )
    return files


@lru_cache(maxsize=4)
def _added(course: Course) -> list[UnitFile]:
    return read_units(catalog.markdown_files(course.added), course.lessons) if course.added else []


@lru_cache(maxsize=4)
def served(course: Course) -> dict[str, UnitFile]:
    """Read when first asked for. An added unit with a built-in unit's id takes its place."""
    built_in = read_units(catalog.markdown_files(bundled("units")), course.lessons, verify=False)
    return {file.unit.id: file for file in (*built_in, *_added(course)) if file.unit}


def left_out(course: Course) -> list[Words]:
    """The faults of the added folder's units."""
    return [line for file in _added(course) for line in file.report]


@dataclass(frozen=True)
class Checked:
    lessons: list[catalog.Reading]
    units: list[UnitFile]

    @property
    def report(self) -> list[Words]:
        reports = [reading.report for reading in self.lessons] + [file.report for file in self.units]
        return [line for report in reports for line in report]


def check(place: Path | None) -> Checked:
    """A file, a folder, or else all that is built in. A unit may name built-in lessons and its folder's."""
    if place is None:
        paths = catalog.markdown_files(bundled("lessons")) + catalog.markdown_files(bundled("units"))
    elif place.exists():
        paths = catalog.markdown_files(place) if place.is_dir() else [place]
    else:
        raise Refusal(say("There is no file or folder {place}.", place=str(place)))
    if not (paths or (place and (place / TRANSLATIONS).is_dir())):
        raise Refusal(
            say(
                "There are no lessons in {folder}. A lesson is a file whose name ends in .md.",
                folder=str(place),
            )
        )
    readings = list(catalog.read_lessons(paths, place or bundled("lessons"), check=True))
    lessons = Course().lessons | {reading.lesson.id: reading.lesson for reading in readings if reading.lesson}
    return Checked(readings, read_units(paths, lessons))

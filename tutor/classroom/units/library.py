"""Finds a unit, whether it is a file or a teacher's own, and says who may read it."""

import re
from dataclasses import replace
from functools import lru_cache

from tutor.classroom import library as lesson_library
from tutor.classroom.library import WrittenId
from tutor.classroom.units import folders
from tutor.classroom.units.days import TeachingUnit
from tutor.classroom.units.reader import UnitReading, read_unit
from tutor.course.catalog import Course
from tutor.course.lesson import Lesson
from tutor.store import classes, units
from tutor.store.database import Database
from tutor.store.units import WrittenUnit

BUILT_IN = "three-weeks"


def id_of(written: WrittenUnit) -> str:
    return str(WrittenId(written.id))


def written_as(db: Database, unit_id: str) -> WrittenUnit | None:
    written_id = WrittenId.read(unit_id)
    return units.get(db, written_id.number) if written_id else None


def _read(unit_id: str, text: str, course: Course, own: tuple[Lesson, ...], verify: bool) -> UnitReading:
    reading = read_unit(unit_id, text, course.lessons | {lesson.id: lesson for lesson in own}, verify)
    # A line `id:` names a file, and must not let a teacher's unit pass for another.
    return replace(reading, unit=reading.unit and replace(reading.unit, id=unit_id))


_passed, _tried = lru_cache(maxsize=64)(_read), lru_cache(maxsize=4)(_read)
"""Apart, so that one teacher's typing does not push out the units that classes are using."""


def examine(
    db: Database, course: Course, written: WrittenUnit, text: str, verify: bool = True
) -> UnitReading:
    """The text may name any written lesson that its author can open."""
    named = sorted(set(re.findall(r"own:[0-9]{1,9}", text.lower())))[: lesson_library.MAX_LESSONS]
    own = (lesson_library.find(db, lesson_id, written.teacher_id) for lesson_id in named)
    return (_tried if verify else _passed)(id_of(written), text, course, tuple(filter(None, own)), verify)


def published(db: Database, course: Course, written: WrittenUnit) -> TeachingUnit | None:
    """A lesson that has gone since is left out, and the rest stands."""
    return examine(db, course, written, written.published, verify=False).unit


def get(db: Database, course: Course, unit_id: str) -> TeachingUnit | None:
    """Whoever wrote it. For an id that a request brings, use `find`."""
    if written := written_as(db, unit_id):
        return published(db, course, written)
    file = folders.served(course).get(unit_id)
    return file.unit if file else None


def _written_ids(db: Database, teacher_id: int) -> list[str]:
    """A class brings its unit to a colleague, and keeps it when its author deletes it."""
    own = [id_of(written) for written in units.written_by(db, teacher_id)]
    return own + [
        class_.unit_id for class_ in classes.taught_by(db, teacher_id) if WrittenId.read(class_.unit_id)
    ]


def find(db: Database, course: Course, unit_id: str, teacher_id: int) -> TeachingUnit | None:
    allowed = not WrittenId.read(unit_id) or unit_id in _written_ids(db, teacher_id)
    return get(db, course, unit_id) if allowed else None


def for_teacher(db: Database, course: Course, teacher_id: int) -> dict[str, TeachingUnit]:
    """The files, then the teacher's own, then those that came with a class."""
    found = (get(db, course, unit_id) for unit_id in (*folders.served(course), *_written_ids(db, teacher_id)))
    return {unit.id: unit for unit in found if unit}


def naming(db: Database, course: Course, teacher_id: int, lesson_id: str) -> list[TeachingUnit]:
    """The written units of a teacher and of their classes that set or present a lesson."""
    found = (get(db, course, unit_id) for unit_id in dict.fromkeys(_written_ids(db, teacher_id)))
    return [unit for unit in found if unit and lesson_id in unit.lesson_ids]


def lesson_through(db: Database, course: Course, lesson_id: str, teacher_id: int) -> Lesson | None:
    """A colleague's written lesson, which came with a class's unit."""
    written = lesson_library.written_as(db, lesson_id)
    return (
        lesson_library.published(written) if written and naming(db, course, teacher_id, lesson_id) else None
    )


def text_of(db: Database, course: Course, unit: TeachingUnit) -> str:
    written = written_as(db, unit.id)
    return written.published if written else folders.served(course)[unit.id].text

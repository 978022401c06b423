"""A teacher's own units. They are kept in the database, so that a backup holds them."""

import zlib
from dataclasses import dataclass

from tutor.classroom import calendar
from tutor.classroom.library import as_copy
from tutor.classroom.units import library
from tutor.classroom.units.days import TeachingUnit
from tutor.classroom.units.outline import HOW_TO_START
from tutor.course.catalog import Course
from tutor.course.source import MAX_UNIT_LENGTH, is_unit
from tutor.course.wording import unit_book
from tutor.decoding import decode
from tutor.errors import Refusal
from tutor.language import say, sentences
from tutor.store import units
from tutor.store.database import Database
from tutor.store.units import WrittenUnit

MAX_UNITS = 20
MAX_DRAFT_LENGTH = 2 * MAX_UNIT_LENGTH

_TOO_LONG = say("A unit can have {most:,} characters at most. Nothing was saved.", most=MAX_UNIT_LENGTH)


@dataclass(frozen=True)
class Shelved:
    written: WrittenUnit
    unit: TeachingUnit | None
    """What classes get or, until a text has passed, as much of the draft as works."""
    faulty: bool


def shelf_of(db: Database, course: Course, teacher_id: int) -> list[Shelved]:
    """A draft that once passed is faulty again when a lesson that it names is deleted."""
    found = []
    for written in units.written_by(db, teacher_id):
        reading = library.examine(db, course, written, written.published or written.draft, verify=False)
        found.append(
            Shelved(written, reading.unit, written.draft != written.published or bool(reading.faults))
        )
    return found


def _add(db: Database, written: WrittenUnit) -> int:
    with db.transaction():
        if len(units.written_by(db, written.teacher_id)) >= MAX_UNITS:
            raise Refusal(say("A teacher can keep {most} units. Delete one first.", most=MAX_UNITS))
        return units.add(db, written)


def copy(db: Database, course: Course, teacher_id: int, original: TeachingUnit) -> int:
    text = as_typed(library.text_of(db, course, original))
    text = as_copy(text, original.id, unit_book(original.id), MAX_UNIT_LENGTH)
    return _add(db, WrittenUnit(0, teacher_id, text, text))


def as_typed(text: str) -> str:
    """As a browser's text box gives it back, so that saving an unchanged text changes nothing."""
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")


def text_in(file: bytes) -> str:
    if not file:
        raise Refusal(say("Choose a file that is not empty."))
    text = as_typed(decode(file[: 4 * MAX_DRAFT_LENGTH + 8])[0])
    if not is_unit(text):
        plain = say("This file is not a unit in plain text. From a word processor, save it as a text file.")
        raise Refusal(sentences(plain, HOW_TO_START))
    if len(text) > MAX_DRAFT_LENGTH:
        raise Refusal(_TOO_LONG)
    return text


def bring_in(db: Database, course: Course, teacher_id: int, text: str) -> int:
    """A text with faults becomes a draft. The same file twice gives one unit."""
    works = not library.examine(db, course, WrittenUnit(0, teacher_id, text, ""), text).faults
    with db.transaction():
        same = (written.id for written in units.written_by(db, teacher_id) if written.draft == text)
        return next(same, 0) or _add(db, WrittenUnit(0, teacher_id, text, text if works else ""))


def version_of(draft: str) -> str:
    return f"{zlib.crc32(draft.encode()):x}"


def save(db: Database, course: Course, written: WrittenUnit, text: str, begun_from: str) -> None:
    """A broken text is kept as the draft, while classes go on with the last one that worked.

    `begun_from` is the version that the page showed, so that an old tab cannot silently undo newer work.
    """
    if len(text) > MAX_DRAFT_LENGTH:
        raise Refusal(_TOO_LONG)
    if begun_from not in ("", version_of(written.draft)) and text != written.draft:
        raise Refusal(
            say("This unit was changed in another window. Save again to put your text in place of that one.")
        )
    reading = library.examine(db, course, written, text)
    with db.transaction():
        units.update(db, written.id, draft=text)
        if reading.unit and not reading.faults:
            units.update(db, written.id, published=text)
            calendar.unit_changed(db, reading.unit)


def delete(db: Database, written: WrittenUnit) -> None:
    """A class that has it keeps the last text that worked. It is erased once none has."""
    with db.transaction():
        units.update(db, written.id, draft=written.published, deleted=True)
        unused = [gone for gone in units.deleted(db) if not units.classes_with(db, library.id_of(gone))]
    for gone in unused:
        units.erase(db, gone.id)

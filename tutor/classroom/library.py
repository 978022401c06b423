"""Lessons that teachers write in the browser. They are kept in the database, so that a backup holds them."""

import re
from dataclasses import dataclass
from functools import lru_cache

from tutor.classroom import assignments
from tutor.course.lesson import Lesson, examine
from tutor.course.source import MAX_LESSON_LENGTH, front_matter, numbered_lines
from tutor.course.wording import COPY_MARK, COPY_OF
from tutor.errors import Refusal
from tutor.language import say, say_as
from tutor.language.languages import ENGLISH, spoken
from tutor.store import classes, teachers
from tutor.store.database import Database
from tutor.store.teachers import WrittenLesson

MAX_LESSONS = 200
MAX_DRAFT_LENGTH = 2 * MAX_LESSON_LENGTH

_BLANK = """\
---
title: {title}
follows: all{language}
---

## {heading}

{text}

```score
dice: 3-3-3-5-6
box: threes
```
"""  # not read by people as a message: it is a lesson's own text


@dataclass(frozen=True)
class WrittenId:
    """A written lesson's or unit's id, in addresses and stored work. No file's id has its colon."""

    number: int

    def __str__(self) -> str:
        return f"own:{self.number}"

    @classmethod
    def read(cls, lesson_id: str) -> "WrittenId | None":
        match = re.fullmatch(r"own:([0-9]{1,9})", lesson_id)
        return cls(int(match[1])) if match else None


@lru_cache(maxsize=64)
def _lesson(number: int, text: str) -> Lesson:
    lesson = Lesson("", text)
    lesson.id = str(WrittenId(number))
    return lesson


def published(written: WrittenLesson) -> Lesson:
    return _lesson(written.id, written.published)


def lessons_by(db: Database, teacher_id: int) -> list[Lesson]:
    return [published(written) for written in teachers.lessons_by(db, teacher_id)]


def written_as(db: Database, lesson_id: str) -> WrittenLesson | None:
    written_id = WrittenId.read(lesson_id)
    return teachers.lesson(db, written_id.number) if written_id else None


def faulty_drafts(db: Database, teacher_id: int) -> set[str]:
    """The ids of the lessons of which pupils get an older version."""
    own = teachers.lessons_by(db, teacher_id)
    return {str(WrittenId(written.id)) for written in own if written.draft != written.published}


def inherited_by(db: Database, teacher_id: int) -> list[Lesson]:
    """Colleagues' lessons that came with a class."""
    found = (written_as(db, lesson_id) for lesson_id in sorted(classes.lessons_assigned(db, teacher_id)))
    return [published(written) for written in found if written and written.teacher_id != teacher_id]


def find(db: Database, lesson_id: str, teacher_id: int) -> Lesson | None:
    written = written_as(db, lesson_id)
    if written and (
        written.teacher_id == teacher_id or lesson_id in classes.lessons_assigned(db, teacher_id)
    ):
        return published(written)
    return None


def _blank() -> str:
    writer = spoken.get()
    return _BLANK.format(
        title=str(say("My lesson")),
        heading=str(say_as("a step’s heading", "Try it")),
        text=str(say("Write a sentence or two here.")),
        language="" if writer == ENGLISH else f"\nlanguage: {writer.code}",
    )


def as_copy(text: str, original_id: str, book: str, most: int) -> str:
    """A file's copy borrows its translations. Whoever was reading one of those will write in its language."""
    titled = re.sub(r"(?m)^(title: [^\r\n{]{1,70}?)(?= *(?:\{\{.*)?\r?$)", rf"\1{COPY_MARK}", text)
    lines = re.split(r"\r\n|\r|\n", titled)
    if not WrittenId.read(original_id):
        front, writer = front_matter(numbered_lines(titled), ""), spoken.get()
        given = {line.partition(":")[0].strip().lower() for line in front.lines}
        added = {COPY_OF: original_id} | ({"language": writer.code} if writer.pieces(book) else {})
        first = next(line for line in front.lines if line and not line.lstrip().startswith("#"))
        indent, end = first.removesuffix(first.lstrip()), front.line + len(front.lines)
        lines[end:end] = [f"{indent}{name}: {value}" for name, value in added.items() if name not in given]
    copied = "\n".join(lines)
    return copied if len(copied) <= most else text


def copy(db: Database, teacher_id: int, original: Lesson | None) -> int:
    if len(teachers.lessons_by(db, teacher_id)) >= MAX_LESSONS:
        raise Refusal(say("A teacher can keep {most} lessons. Delete one first.", most=MAX_LESSONS))
    text = as_copy(original.text, original.id, original.book.id, MAX_LESSON_LENGTH) if original else _blank()
    return teachers.add_lesson(db, WrittenLesson(0, teacher_id, text, text))


def save(db: Database, written: WrittenLesson, text: str) -> None:
    """A broken text is kept as the draft, while pupils go on seeing the last one that worked."""
    if len(text) > MAX_DRAFT_LENGTH:
        raise Refusal(
            say("A lesson can have {most:,} characters at most. Nothing was saved.", most=MAX_LESSON_LENGTH)
        )
    lesson_text = written.published if examine(text)[1] else text
    lesson = _lesson(written.id, lesson_text)
    with db.transaction():
        teachers.save_lesson(db, written.id, draft=text, published=lesson_text)
        assignments.retitle(db, {lesson.id: lesson})


def delete(db: Database, written: WrittenLesson) -> None:
    """If a colleague's class still has it set, it passes to that colleague."""
    lesson_id = str(WrittenId(written.id))
    classes.drop_lesson(db, lesson_id, written.teacher_id)
    if still_set := classes.with_lesson(db, lesson_id):
        classes.pass_lesson_on(db, written.id, still_set[0])
    else:
        teachers.erase_lesson(db, written.id)

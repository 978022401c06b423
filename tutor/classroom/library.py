"""Lessons that teachers write in the browser. They are kept in the database, so that a backup holds them."""

import re
from functools import lru_cache

from tutor.course.lesson import Lesson, faults_in
from tutor.course.source import MAX_LESSON_LENGTH, Fault
from tutor.errors import Refusal
from tutor.store import teachers
from tutor.store.database import Database
from tutor.store.teachers import WrittenLesson

UNIT = "From your teacher"
MAX_LESSONS = 200

BLANK = """\
---
title: My lesson
---

## Try it

Write a sentence or two here.

```score
dice: 3-3-3-5-6
box: threes
```
"""


@lru_cache(maxsize=64)
def _lesson(number: int, text: str) -> Lesson:
    lesson = Lesson("", text, UNIT)
    # A colon is in no file's id, so a written lesson can never take a built-in one's place.
    lesson.id = f"own:{number}"
    return lesson


def published(written: WrittenLesson) -> Lesson:
    return _lesson(written.id, written.published)


def lessons_by(db: Database, teacher_id: int) -> list[Lesson]:
    return [published(written) for written in teachers.lessons_by(db, teacher_id)]


def find(db: Database, lesson_id: str, teacher_ids: set[int]) -> Lesson | None:
    match = re.fullmatch(r"own:([0-9]{1,9})", lesson_id)
    written = match and teachers.lesson(db, int(match[1]))
    return published(written) if written and written.teacher_id in teacher_ids else None


def copy(db: Database, teacher_id: int, original: Lesson | None) -> int:
    if len(teachers.lessons_by(db, teacher_id)) >= MAX_LESSONS:
        raise Refusal(f"A teacher can keep {MAX_LESSONS} lessons. Delete one first.")
    text = re.sub(r"(?m)^(title: [^\r\n]{1,70})(?=\r?$)", r"\1 (copy)", original.text, count=1) if original else BLANK
    return teachers.add_lesson(db, WrittenLesson(0, teacher_id, text, text))


def save(db: Database, written: WrittenLesson, text: str) -> list[Fault]:
    """A broken text is kept as the draft, while pupils go on seeing the last one that worked."""
    faults = faults_in(text)
    if len(text) > 2 * MAX_LESSON_LENGTH:
        raise Refusal(f"Nothing was saved. {faults[0]}")
    teachers.save_lesson(db, written.id, draft=text, published=written.published if faults else text)
    return faults

"""A teacher's copy keeps the translations of all that they leave alone."""

import pytest

from tutor.classroom import library
from tutor.classroom.units import library as unit_library
from tutor.classroom.units import writing
from tutor.course.lesson import Lesson
from tutor.course.source import MAX_LESSON_LENGTH
from tutor.language.languages import ENGLISH, named, speaking
from tutor.language.pieces import language_of
from tutor.store import teachers


@pytest.fixture
def copied(db, school):
    def copy(original, code):
        with speaking(named(code)):
            number = library.copy(db, school.class_.teacher_id, original)
        return library.published(teachers.lesson(db, number))

    return copy


def as_read(lesson, code):
    with speaking(named(code)):
        asked = [screen.ask("seed") for screen in lesson.screens if screen.ask]
        return [(str(screen.heading), str(screen.html)) for screen in lesson.screens] + [
            (str(question.prompt), *(str(option.label) for option in question.options)) for question in asked
        ]


@pytest.mark.parametrize("writer", ["en", "es"])
@pytest.mark.parametrize("lesson_id", ["make-a-ten", "upper-section"])
def test_an_unchanged_copy_reads_as_its_original_to_everyone(course, copied, writer, lesson_id):
    original = course.lessons[lesson_id]
    copy = copied(original, writer)
    assert not copy.faults
    for reader in ("en", "es"):
        assert as_read(copy, reader) == as_read(original, reader)


def test_a_changed_line_is_shown_as_written_in_the_language_of_its_writer(course, copied):
    copy, spanish = copied(course.lessons["make-a-ten"], "es"), named("es")
    assert copy.title.in_language(spanish) == "Forma diez (copia)"
    assert copied(copy, "en").title.in_language(spanish) == "Forma diez (copia) (copia)"
    changed = Lesson("", copy.text.replace("The frame has room for ten dots.", "Anota en {{ name chance }}."))
    screen = changed.screen_at("your-turn")
    assert "Anota en Azar." in screen.html.in_language(ENGLISH)
    assert language_of(screen.html, ENGLISH) == spanish
    assert screen.heading.in_language(ENGLISH) == "Fill the frame"


def test_a_blank_lesson_starts_in_the_language_of_its_writer(copied):
    blank = copied(None, "es")
    assert (str(blank.title), blank.book.language, blank.faults) == ("Mi lección", "es", [])


def test_a_lesson_with_no_room_for_more_is_copied_as_it_is(course, copied):
    text = course.lessons["make-a-ten"].text.ljust(MAX_LESSON_LENGTH)
    assert copied(Lesson("full", text, in_file=True), "en").text == text


def test_a_copied_unit_is_still_in_both_languages(db, school, course):
    original = unit_library.get(db, course, unit_library.BUILT_IN)
    with speaking(named("es")):
        number = writing.copy(db, course, school.class_.teacher_id, original)
    assert unit_library.get(db, course, f"own:{number}").days == original.days


def test_the_editor_says_what_is_translated(school):
    assert "keep their translations" in school.teacher.post("/teach/lessons", lesson="make-a-ten").text
    assert "What you write is not translated" in school.teacher.post("/teach/lessons", lesson="").text

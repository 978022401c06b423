"""The course is its own test suite."""

import re

import pytest

from tests.support.people import hidden_fields, wrong_answer
from tutor.course.catalog import FIRST_LESSON, Course
from tutor.course.prose import plain_text
from tutor.store import steps

LESSONS = Course().lessons


def play_lesson(visitor, lesson, wrong_first=False):
    visitor.get(f"/learn/{lesson.id}")
    for screen in lesson.screens:
        assert (visitor.status, visitor.path) == (200, f"/learn/{lesson.id}/{screen.key}")
        if screen.ask is None:
            visitor.submit()
            continue
        question = screen.ask(hidden_fields(visitor.html)["seed"])
        wrong = wrong_answer(question) if wrong_first else None
        assert (
            wrong or not wrong_first or screen.scripted or "may go" in question.prompt or not question.hints
        )
        if wrong:
            visitor.answer(question, wrong)
            assert question.grade(wrong).explanation in visitor.text
            assert "✓ Yes!" not in visitor.text
        if wrong and not screen.one_try:
            visitor.get(visitor.path, again="")
        if not (wrong and screen.one_try):
            visitor.answer(question)
            assert screen.scripted or screen.experiment or "✓ Yes!" in visitor.text
        if not screen.scripted:
            visitor.get(re.search(r'class="button primary" href="([^"]+)"[^>]*>Next', visitor.html)[1])
    assert visitor.path == f"/finished/{lesson.id}"


@pytest.mark.parametrize("wrong_first", [False, True], ids=["rightly", "wrongly"])
@pytest.mark.parametrize("lesson_id", [lesson.id for lesson in LESSONS.values() if not lesson.is_page])
def test_every_step(visitor, db, course, lesson_id, wrong_first):
    lesson = course.lessons[lesson_id]
    assert lesson.faults == []
    assert len({screen.fingerprint for screen in lesson.screens}) == len(lesson.screens)
    play_lesson(visitor, lesson, wrong_first)
    assert steps.lessons(db, visitor.id)[lesson_id]
    assert lesson_id == FIRST_LESSON or lesson.screens[-1].heading == "Check yourself"


@pytest.mark.parametrize("lesson_id", [lesson.id for lesson in LESSONS.values() if lesson.is_page])
def test_reference_pages_and_their_links(visitor, lesson_id):
    page = visitor.get(f"/learn/{lesson_id}").html
    assert visitor.status == 200 and "{{" not in page
    assert {visitor.get(link).status for link in re.findall(r'href="(/[^"#]*)', page)} == {200}


def test_the_five_minute_path_is_at_most_450_words(course):
    said = []
    for screen in course.lessons[FIRST_LESSON].screens:
        question = screen.ask and screen.ask("")
        said += [screen.heading, plain_text(screen.html), screen.caption]
        if question:
            said += [question.prompt, "" if screen.scripted else question.solution.explanation]
    assert 200 < len(" ".join(said).split()) <= 450


def test_the_worked_card_comes_to_310(course):
    assert course.lessons["adding-up"].screens[3].ask("").answer == "310"


def test_a_legal_move_off_the_script_is_allowed_and_the_story_resumes(visitor, course):
    asking, following = course.lessons["sample-round"].screens[1:3]
    visitor.get(f"/learn/sample-round/{asking.key}").answer(asking.ask(""), "keep:6")
    assert "That move is allowed too" in visitor.text and "Keep 4-4-4" in visitor.text
    assert f"/{following.key}" in visitor.html


def test_terms_explain_themselves(visitor):
    assert 'data-meaning="Three of a number in its upper box.' in visitor.get("/learn/par-and-bonus").html

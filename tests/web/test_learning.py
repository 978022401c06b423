"""Profiles, quizzes and practice, through their pages."""

import re

import pytest

from tests.support.people import Visitor, hidden_fields, wrong_answer
from tutor.practice import rounds as running
from tutor.practice.skills import SKILLS
from tutor.store import answers, learners, rounds


def question_up(visitor, db):
    round_ = rounds.get(db, visitor.id, visitor.path.rsplit("/")[-1])
    return running.recipe_at(round_, round_.answered).question


def play_round(visitor, db, miss=()):
    number = 0
    while 'name="number"' in visitor.html:
        question = question_up(visitor, db)
        visitor.answer(question, wrong_answer(question) if number in miss else None).get(visitor.path)
        number += 1
    return visitor


@pytest.mark.parametrize("skill", SKILLS)
def test_a_quiz_in_every_skill(visitor, db, skill):
    visitor.post("/rounds", skill=skill, level=0, count=4, seed=1)
    assert "3 of 4 right" in play_round(visitor, db, miss=[1]).text
    assert visitor.get("/print/worksheet", skill=skill).status == 200


def test_try_the_ones_i_missed(visitor, db):
    play_round(visitor.post("/rounds", skill="score"), db, miss=[2, 5])
    missed = [answer.shown for answer in answers.everything(db, visitor.id) if not answer.correct]
    assert "2 of 2 right" in play_round(visitor.post("/rounds", missed=visitor.path.rsplit("/")[-1]), db).text
    assert [answer.shown for answer in answers.everything(db, visitor.id)[-2:]] == missed


def test_what_cannot_be_read_stays_in_the_field_and_is_not_counted(visitor, db):
    visitor.post("/rounds", skill="score").submit(answer="3x4")
    assert 'value="3x4"' in visitor.html and "looks like a sum" in visitor.text
    assert answers.everything(db, visitor.id) == []


def test_hints_come_in_steps_and_are_recorded(visitor, db):
    question = question_up(visitor.post("/rounds", skill="score"), db)
    first, second = (str(hint.text) for hint in question.hints[:2])
    assert first in visitor.submit(hint="", answer="1").text and second not in visitor.text
    assert second in visitor.submit(hint="").text
    visitor.submit(answer=question.answer, ms=2500)
    assert [(answer.hints, answer.ms) for answer in answers.everything(db, visitor.id)] == [(2, 2500)]


def test_an_answer_counts_once_however_often_it_is_sent(visitor, db):
    question = question_up(visitor.post("/rounds", skill="score"), db)
    form = hidden_fields(visitor.html)
    for answer in ("997", "997", question.answer):
        assert "You said 997" in visitor.post(visitor.path, form, answer=answer).text
    assert "Question 2 of 10" in visitor.get(visitor.path).text
    form = hidden_fields(visitor.get("/learn/upper-section/one-is-enough").html)
    for _ in range(2):
        visitor.post(visitor.path, form, answer="1")
    assert len(answers.everything(db, visitor.id)) == 2


def test_quizzes_follow_the_learners_rules(visitor, db):
    visitor.post("/me", do="save", rules="scandinavian").post("/rounds", skill="score", box="two-pairs")
    assert "Two Pairs" in visitor.text
    assert "Two Pairs 1 of 1" in visitor.answer(question_up(visitor, db)).get("/progress").text


def test_a_recurring_slip_links_to_its_lesson(visitor):
    for _ in range(3):
        visitor.post("/learn/of-a-kind/all-five-dice-count", answer="18")
    assert "keeps coming back. Three and Four of a Kind" in visitor.get("/practise").text


def test_placement_stops_after_two_misses(visitor, db):
    assert "3 of 5 right" in play_round(visitor.post("/rounds", kind="placement"), db, miss=[2, 4]).text


def test_practice_has_no_clock_and_ends_after_about_five_minutes(visitor, db):
    assert "timer" not in visitor.post("/rounds", kind="practice").html
    for _ in range(5):
        visitor.submit(answer="+997", ms=60_000).get(visitor.path)
    assert "0 of 5 right" in visitor.text


def test_no_timers_means_no_sprint(visitor):
    visitor.post("/me", {"no-timers": "on"}, do="save", rules="c2406")
    assert "sprint" not in visitor.get("/practise").text
    assert visitor.post("/rounds", kind="sprint").status == 400


def test_the_daily_set_is_the_same_for_everyone(app, db):
    two = [Visitor(app), Visitor(app).post("/me", do="save", rules="yatzy")]
    first, second = (rounds.get(db, v.id, v.post("/rounds", kind="daily").path.rsplit("/")[-1]) for v in two)
    assert first.recipes == second.recipes and first.length == 10


def test_looking_around_stores_nothing(visitor, db):
    assert {
        visitor.get(path).status for path in ("/", "/practise", "/play", "/progress", "/learn/a-turn")
    } == {200}
    assert learners.ids(db) == []


def test_people_share_a_browser_and_a_code_resumes_on_another(app, visitor):
    visitor.post("/learn/upper-section/one-is-enough", answer="1").post(
        "/me", do="save", rules="c2406", name="Jo"
    )
    jo, code = visitor.id, re.search(r'id="resume-code"[^>]*>([^<]+)', visitor.html)[1]
    visitor.post("/me", {"new-name": "Lee"}, do="add")
    assert visitor.post("/learn/upper-section/one-is-enough", answer="1").status == 409
    assert "Questions tried 0" in visitor.refresh().get("/progress").text
    assert "Questions tried 1" in visitor.post("/me", do="switch", profile=jo).get("/progress").text

    elsewhere = Visitor(app)
    assert elsewhere.post("/me", do="switch", profile=jo).status == 404
    assert "No profile has that code" in elsewhere.post("/me", do="resume", code="BBBBBBBB").text
    assert "Hello, Jo" in elsewhere.post("/me", do="resume", code=f" {code.lower()} ").text


def test_forms_need_the_token_and_pages_have_a_strict_policy(visitor):
    assert visitor.post("/rounds", skill="score", csrf_token="").status == 400
    policy = visitor.get("/").response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy


def test_a_page_left_open_over_the_weekend_still_works(visitor, monkeypatch):
    import time

    visitor.get("/learn/upper-section/one-is-enough")
    monday = time.time() + 4 * 86400
    monkeypatch.setattr(time, "time", lambda: monday)
    assert "Yes!" in visitor.submit(answer="1").text


@pytest.mark.parametrize("skill", ["boxes-fit:1", "best-pay:1"])
def test_the_right_option_is_shown_after_a_wrong_answer(visitor, db, skill):
    question = question_up(visitor.post("/rounds", skill=skill, seed=1), db)
    visitor.answer(question, wrong_answer(question))
    assert visitor.html.count('aria-label="right"') == len(question.answer.split(","))

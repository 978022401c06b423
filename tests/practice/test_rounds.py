"""Rounds, through their pages."""

import re

import pytest

from tests.practice.learners import DAY
from tests.support.people import Visitor, hidden_fields, wrong_answer
from tests.web.test_games import table_of
from tutor.play import sums
from tutor.practice import drawing, skills
from tutor.practice import rounds as running
from tutor.practice.mastery import standing
from tutor.practice.skills import LADDER, SKILLS
from tutor.store import answers, memories, rounds
from tutor.store.items import BoxItem, Level


def stored(visitor, db):
    return rounds.get(db, visitor.id, visitor.path.rsplit("/")[-1])


def question_up(visitor, db):
    round_ = stored(visitor, db)
    return running.recipe_at(round_, round_.answered).question


def play(visitor, db, miss=()):
    asked = []
    while 'name="number"' in visitor.html:
        if 'name="watched"' in visitor.html:
            visitor.submit(watched="")
        asked.append(question := question_up(visitor, db))
        visitor.answer(question, wrong_answer(question) if len(asked) - 1 in miss else None).get(visitor.path)
    return asked


def press(visitor, label):
    (form,) = (form for form in re.findall(r"(?s)<form.*?</form>", visitor.html) if f">{label}<" in form)
    return visitor.post("/rounds", hidden_fields(form))


def mastered(visitor, db):
    return [item for item, memory in memories.of(db, visitor.id).items() if standing(memory, 0).secure]


def test_a_reload_keeps_the_hints_of_a_round(visitor, db):
    visitor.post("/rounds", skill="add-dice:3", count=5)
    for _ in range(5):
        question = question_up(visitor, db)
        assert str(question.hints[0].text) in visitor.submit(hint="").get(visitor.path).text
        visitor.submit(answer=question.answer, hints=0).get(visitor.path)
    assert [answer.hints for answer in answers.everything(db, visitor.id)] == [1] * 5
    assert "5 of 5 right" in visitor.text and mastered(visitor, db) == []


def test_a_reload_keeps_the_hints_of_a_lesson_step(visitor, db):
    visitor.get("/learn/upper-section/one-is-enough").submit(hint="").get(visitor.path)
    assert hidden_fields(visitor.html)["hints"] == "1"
    visitor.submit(answer="1", hints=0)
    assert [answer.hints for answer in answers.everything(db, visitor.id)] == [1]


def test_a_reload_keeps_the_hints_of_a_games_sum(visitor, db):
    visitor.post("/play", {"own-card": "on"}).submit().submit(answer="fill:chance:0")
    question = sums.owed(table_of(visitor, db)).ask()
    assert str(question.hints[0].text) in visitor.submit(hint="").get(visitor.path).text
    visitor.submit(answer=question.answer, hints=0)
    assert [answer.hints for answer in answers.everything(db, visitor.id)] == [1]


def test_a_reload_does_not_make_an_answer_quick(visitor, db):
    visitor.post("/rounds", skill="score").get(visitor.path).submit(answer=1, ms=900)
    visitor.get(visitor.path).submit(answer=1, ms=800)
    assert [answer.ms for answer in answers.everything(db, visitor.id)] == [None, 800]


def test_the_sprints_clock_survives_a_reload(clock, visitor, db):
    visitor.post("/rounds", kind="sprint").submit(answer=question_up(visitor, db).answer, ms=5000)
    for left in (35_000, 15_000):
        clock.now += 20
        assert f'data-countdown="{left}"' in visitor.get(visitor.path).html
    clock.now += 20
    assert "1 of 1 right" in visitor.get(visitor.path).text


def test_a_sprint_without_scripts_is_timed_by_the_server(clock, visitor, db):
    visitor.post("/rounds", kind="sprint")
    for _ in range(2):
        clock.now += 31
        visitor.answer(question_up(visitor, db))
    assert "2 of 2 right" in visitor.text


def test_the_ones_you_missed_master_nothing_even_on_another_day(clock, visitor, db):
    play(visitor.post("/rounds", skill="add-dice:3"), db, miss=range(10))
    clock.now += DAY
    play(press(visitor, "Fix my 10 slips"), db)
    assert "You fixed 10 slips! You had seen these answers" in visitor.text and mastered(visitor, db) == []
    play(press(visitor, "New questions"), db)
    assert "Add the dice Five dice" in visitor.text and mastered(visitor, db) == [Level("add-dice", 3)]


def test_new_questions_keeps_the_box_and_the_length(visitor, db):
    play(visitor.post("/rounds", skill="score", box="yahtzee", count=5), db)
    assert [question.box for question in play(press(visitor, "New questions"), db)] == ["yahtzee"] * 5
    assert mastered(visitor, db) == [BoxItem("yahtzee")]


def test_after_a_perfect_placement_practice_never_asks_for_dots(clock, visitor, db):
    asked = play(visitor.post("/rounds", kind="placement"), db)
    assert [question.skill for question in asked] == [skill.id for skill in LADDER for _ in range(2)]
    assert not any(question.trivial for question in asked) and "Top of the ladder!" in visitor.text
    for days in (0, 30):
        clock.now += days * DAY
        assert "Watch one first" not in visitor.post("/rounds", kind="practice").text
        assert "pips" not in {question.skill for question in play(visitor, db)}


def test_an_example_comes_once_before_a_new_idea(visitor, db):
    assert "Watch one first" in visitor.post("/rounds", kind="practice").get(visitor.path).text
    example = hidden_fields(visitor.html)
    for _ in range(2):
        assert 'id="answer"' in visitor.post(visitor.path, example, watched="").html
    assert 'id="answer"' in visitor.get(visitor.path).html and answers.everything(db, visitor.id) == []


@pytest.mark.parametrize("skill", [skill.id for skill in (*LADDER, *skills.SCORING)])
def test_every_level_has_a_worked_example(visitor, db, skill):
    visitor.post("/rounds", kind="practice")
    for level in range(1, len(SKILLS[skill].levels) + 1):
        example = drawing.example_for(skills.Recipe(skill, level, "c2406", "1"))
        rounds.update(db, stored(visitor, db).id, example=str(example))
        assert f"Answer: {example.question.key!s}" in visitor.get(visitor.path).text


@pytest.mark.parametrize(
    "skill", ["who-leads:1", "to-63:3", "section-total:2", "find-mistake:1", "best-pay:2"]
)
def test_a_summary_shows_the_questions_numbers(visitor, db, skill):
    for question in play(visitor.post("/rounds", skill=skill, count=2), db, miss=[0]):
        numbers = str(question.shown).split("; ")[1 if question.scene.dice else 0 :]
        assert numbers and all(part in visitor.text for part in numbers)


@pytest.mark.parametrize("fields", [{"skill": "best-keep:1", "count": 50}, {"kind": "daily"}])
def test_starting_a_round_draws_one_question(visitor, db, fields):
    skills._question.cache_clear()
    visitor.post("/rounds", fields)
    assert skills._question.cache_info().misses == len(running.recipes_of(stored(visitor, db))) == 1


def test_a_seed_gives_the_same_quiz_whatever_is_known_or_answered(app, db):
    fresh, practised = Visitor(app), Visitor(app)
    play(practised.post("/rounds", skill="score", count=4), db)
    first = play(fresh.post("/rounds", skill="score", seed=7), db)
    second = play(practised.post("/rounds", skill="score", seed=7), db, miss=[1, 2])
    assert [(q.prompt, q.shown) for q in first] == [(q.prompt, q.shown) for q in second]


def test_a_level_that_does_not_exist_is_refused_before_a_round_is_stored(visitor, db):
    assert "has levels 1 to 3" in visitor.post("/rounds", skill="score:7").text
    assert db.value("SELECT count(*) FROM rounds") == 0


def test_a_page_that_is_overtaken_does_not_undo_an_answer(visitor, db):
    overtaken = stored(visitor.post("/rounds", skill="score"), db)
    visitor.answer(question_up(visitor, db))
    assert running.show(db, overtaken, reloading=True) == stored(visitor, db)
    assert stored(visitor, db).answered == 1

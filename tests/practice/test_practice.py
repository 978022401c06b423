import random
import time
from collections import Counter

import pytest

from tutor.practice import chooser, log
from tutor.practice.log import Attempt
from tutor.practice.mastery import Standing, standing
from tutor.practice.skills import Recipe
from tutor.store import answers, learners, memories
from tutor.store.learners import Learner

DAY = 86400


@pytest.fixture
def answer(db):
    learners.add(db, Learner("me", code="x"))
    numbers = iter(range(10**6))

    def give(item, right=True, hints=0, ms=1000, source="practice", focus=""):
        skill, level = item.split(":")
        question = Recipe(skill, int(level), "c2406", str(number := next(numbers)), focus).question
        log.submit(
            db, "me", f"t{number}", source, question, Attempt(question.answer if right else "+997", hints, ms)
        )
        return standing(memories.of(db, "me")[item], time.time())

    return give


def choices(db, later=0):
    known, now = memories.of(db, "me"), time.time() + later
    return Counter(chooser.next_item(known, [], now, random.Random(seed)) for seed in range(200))


def test_mastery_needs_right_answers_without_hints_and_fluency_needs_speed(answer):
    assert [answer("pips:1", hints=1) for _ in range(4)][-1] is Standing.LEARNING
    assert [answer("pips:1", ms=30_000) for _ in range(3)][-2:] == [Standing.LEARNING, Standing.MASTERED]
    assert [answer("pips:1") for _ in range(3)][-1] is Standing.FLUENT
    assert answer("pips:1", right=False) is Standing.LEARNING


def test_mastery_must_be_recent(answer, db):
    for _ in range(3):
        answer("pips:1")
    assert standing(memories.of(db, "me")["pips:1"], time.time() + 200 * DAY) is Standing.LEARNING


def test_a_round_mixes_due_weak_and_new(answer, db):
    for _ in range(3):
        answer("pips:1")
    answer("add-dice:1", right=False)
    assert set(choices(db)) == {"add-dice:1", "pips:2"}
    later = choices(db, later=30 * DAY)
    assert later["add-dice:1"] > later["pips:1"] > later["pips:2"] > 0


def test_a_missed_fact_comes_back_as_a_fact(answer, db):
    answer("groups:1", right=False, focus="4x6")
    assert "fact:4x6" in choices(db)
    recipe = chooser.recipe_for("fact:4x6", memories.of(db, "me"), time.time(), "c2406", "s")
    assert recipe.question.scene.dice == (6, 6, 6, 6)


def test_placement_skips_ahead(answer, db):
    assert set(choices(db)) == {"pips:1"}
    for item in ("pips:2", "add-dice:4", "groups:3"):
        answer(item, source="placement")
    assert set(choices(db)) == {"groups-plus:1"}


def test_a_missed_placement_question_does_not_skip_the_easier_levels(answer, db):
    answer("pips:2", source="placement", right=False)
    assert set(choices(db)) == {"pips:1"}


def test_everything_derived_can_be_rebuilt_from_the_answers(answer, db):
    rng = random.Random(1)
    for _ in range(60):
        answer(
            rng.choice(["groups:1", "score:1", "par:2"]),
            rng.random() < 0.7,
            rng.randrange(2),
            rng.randrange(9000),
        )
    before = memories.of(db, "me"), memories.weeks_of(db, "me")
    memories.clear(db, "me")
    log.rebuild(db, "me")
    assert (memories.of(db, "me"), memories.weeks_of(db, "me")) == before
    assert before[1][0].answers == 60


def test_an_answer_counts_once_and_an_unreadable_one_never(answer, db):
    question = Recipe("score", 1, "c2406", "1").question
    assert log.submit(db, "me", "t", "quiz", question, Attempt("3x4")).verdict == "unreadable"
    assert answers.everything(db, "me") == []
    verdicts = [
        log.submit(db, "me", "t", "quiz", question, Attempt(text)).verdict
        for text in ("997", question.answer)
    ]
    assert verdicts == ["wrong", "wrong"]
    assert memories.of(db, "me")["score:1"].attempts == 1


def test_a_recurring_slip_brings_its_lesson_back_until_it_is_done():
    mistakes = [("matching-only", 10.0)] * 3 + [("all-dice", 10.0)] * 2
    assert chooser.recurring_slips(mistakes, {}) == ["matching-only"]
    assert chooser.recurring_slips(mistakes, {"of-a-kind": 11.0}) == []

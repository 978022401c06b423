import random
import time
from datetime import date, datetime, timedelta

import pytest

from tests.practice.learners import DAY
from tutor.practice import log, mastery, sources
from tutor.practice.log import Attempt
from tutor.practice.skills import Recipe
from tutor.store import answers, hints, memories
from tutor.store.items import Level

OTHER_RULES = sources.of_lesson("x", own_rules=False)


def test_everything_derived_can_be_rebuilt_from_the_answers(me, db, clock, monkeypatch):
    monkeypatch.setattr(mastery, "LOOK_BACK", 7)
    rng = random.Random(1)
    for _ in range(300):
        recipe = Recipe(rng.choice(["groups", "score", "par"]), 1, "c2406", str(rng.randrange(6)))
        source = rng.choice(["quiz", "practice", "lesson x", "placement", "second-try", OTHER_RULES])
        me.give(recipe.question, rng.random() < 0.8, int(rng.random() < 0.1), rng.randrange(9000), source)
        clock.now += rng.choice([10, 10, 10, DAY])
    before = me.memories, memories.weeks_of(db, "me")
    memories.clear(db, "me")
    log.rebuild(db, "me")
    assert (me.memories, memories.weeks_of(db, "me")) == before
    assert 200 < sum(week.answers for week in before[1]) < 300


def test_an_answer_under_other_rules_is_kept_but_counts_for_nothing(me, db):
    question = Recipe("groups", 1, "c2406", "1", "4x6").question
    assert log.submit(db, "me", "t", OTHER_RULES, question, Attempt("18")).mistake
    assert [answer.mistake for answer in answers.everything(db, "me")] == [""]
    assert (me.memories, memories.weeks_of(db, "me")) == ({}, [])


def test_an_answer_counts_once_and_an_unreadable_one_never(me, db):
    question = Recipe("score", 1, "c2406", "1").question
    assert log.submit(db, "me", "t", "quiz", question, Attempt("3x4")).verdict == "unreadable"
    assert answers.everything(db, "me") == []
    verdicts = [
        log.submit(db, "me", "t", "quiz", question, Attempt(text)).verdict
        for text in ("997", question.answer)
    ]
    assert verdicts == ["wrong", "wrong"]
    assert me.memories[Level("score", 1)].attempts == 1


@pytest.mark.parametrize("minutes_later", [0, 11, -11, -1])
def test_twenty_right_days_give_one_interval_whatever_the_time_of_day(me, clock, minutes_later):
    first = datetime(2027, 3, 10, 10)
    for day in range(20):
        clock.now = (first + timedelta(days=day, minutes=day * minutes_later)).timestamp()
        me.answer(Level("add-dice", 3))
    due = datetime.fromtimestamp(me.memories[Level("add-dice", 3)].due_at)
    assert ((due.date() - date.fromtimestamp(time.time())).days, due.hour, due.minute) == (76, 0, 0)


def test_hints_are_charged_to_the_next_answer_only(me, db):
    question = me.question(Level("score", 1))
    log.remember_hints(db, "me", question, 2)
    log.remember_hints(db, "me", question, 1)
    for asked in (me.question(Level("score", 1)), question, question):
        me.give(asked)
    assert [answer.hints for answer in answers.everything(db, "me")] == [0, 2, 0]


def test_hints_for_questions_never_answered_do_not_pile_up(me, db, clock, monkeypatch):
    monkeypatch.setattr(hints, "KEPT", 3)
    for question in "abcde":
        clock.now += 1
        hints.remember(db, "me", question, 1)
    assert [hints.shown(db, "me", question) for question in "abcde"] == [0, 0, 1, 1, 1]


@pytest.mark.parametrize(("rights", "percent"), [(0, 0), (1, 1), (150, 50), (299, 99), (300, 100)])
def test_a_percentage_hides_neither_a_miss_nor_a_right_answer(rights, percent):
    assert memories.Memory("", Level("pips", 1), attempts=300, rights=rights).percent == percent

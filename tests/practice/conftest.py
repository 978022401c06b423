import itertools
import time

import pytest

from tests.practice.learners import START
from tests.support.people import wrong_answer
from tutor.practice import drawing, log
from tutor.practice.mastery import standing
from tutor.practice.skills import Recipe
from tutor.store import answers, learners, memories
from tutor.store.learners import Learner
from tutor.store.memories import Memory


class Clock:
    def __init__(self):
        self.now = START

    def __call__(self):
        return self.now


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(time, "time", made := Clock())
    return made


class Me:
    """A learner who answers through the real log."""

    def __init__(self, db):
        self.db, self.numbers = db, itertools.count()
        learners.add(db, Learner("me", code="x"))

    @property
    def memories(self):
        return memories.of(self.db, "me")

    def standing(self, item, later=0):
        return standing(self.memories.get(item), time.time() + later)

    def give(self, question, right=True, hints=0, ms=1000, source="quiz"):
        attempt = log.Attempt(question.answer if right else wrong_answer(question), hints, ms)
        log.submit(self.db, "me", f"t{next(self.numbers)}", source, question, attempt)

    def question(self, item, focus="", wish=drawing.is_telling):
        recipe = Recipe(item.skill, item.number, "c2406", str(next(self.numbers)), focus)
        return drawing.draw(recipe, [a.wording for a in answers.everything(self.db, "me")], wish).question

    def answer(self, item, focus="", **how):
        """A new question, of a kind that mastery still lacks."""
        wish = drawing.towards_mastery(self.memories.get(item) or Memory("me", item))
        self.give(self.question(item, focus, wish), **how)
        return self.standing(item)

    def master(self, *items):
        for item in items:
            assert any(self.answer(item).secure for _ in range(12))


@pytest.fixture
def me(db, clock):
    return Me(db)

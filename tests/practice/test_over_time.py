"""The charts of facts and skill levels, for simulated learners."""

import random
from dataclasses import replace
from datetime import date
from itertools import pairwise

import pytest

from tests.practice.learners import DAY, START, practise
from tutor.practice import growth, log, mastery
from tutor.practice.syllabus import PREREQUISITES
from tutor.store import fact_changes, learners, memories
from tutor.store.items import Fact, Level
from tutor.store.learners import Learner
from tutor.web import charts


def three_weeks(db, name, chance):
    """Two rounds on each of fifteen school days. `chance` takes the day and the level."""
    replay, rng = log.Replay(), random.Random(name)
    learners.add(db, Learner(name, code=name))
    with db.transaction():
        for day in range(15):
            for turn in range(2):
                start = START + (day + 2 * (day // 5)) * DAY + 600 * turn

                def is_right(recipe, day=day):
                    return rng.random() < chance(day, Level(recipe.skill, recipe.level))

                done = [answer for answer, _ in practise(replay, f"{name}{day}-{turn}", start, is_right)]
                memories.count_in_week(db, name, log.monday_of(date.fromtimestamp(start)), done)
        for memory in replay.memories.values():
            memories.save(db, replace(memory, learner_id=name))
        for number, change in enumerate(replay.fact_changes):
            fact_changes.add(db, replace(change, learner_id=name, token=str(number)))
    return replay.memories


def climbing(day, level):
    return 0.95 if list(PREREQUISITES).index(level) <= 3 + 2 * day else 0.3


def test_a_climbing_pupils_charts_rise_in_every_week(db):
    known = three_weeks(db, "climber", climbing)
    found = growth.over_time(db, ["climber"])
    assert len(found.days) == 19
    fridays = [found.days[place] for place in (0, 4, 11, 18)]
    for was, now in pairwise(fridays):
        assert now.levels > was.levels
        assert now.facts >= was.facts
    assert fridays[-1].facts > fridays[0].facts + 5
    assert fridays[-1].facts == sum(mastery.is_known(m) for i, m in known.items() if isinstance(i, Fact))
    drawn = charts.known(found)
    for chart in (drawn.facts, drawn.levels):
        assert len(chart.points) == 19
        assert chart.points[-1][1] < chart.points[0][1] - 40


@pytest.mark.parametrize("name", ["a", "b"])
def test_a_pupil_who_only_guesses_shows_no_growth(db, name):
    """One guess in six is right, as it would be on a single die."""
    three_weeks(db, name, lambda day, level: 1 / 6)
    days = growth.over_time(db, [name]).days
    assert {day.levels for day in days} == {0}
    assert max(day.facts for day in days) <= 2


def test_the_class_line_is_the_mean_of_those_who_answered_and_reads_no_answers(db, me, clock):
    learners.add(db, Learner("absent", code="y"))
    me.master(Level("groups", 3))
    alone = growth.over_time(db, ["me"])
    assert (alone.days[-1].levels, charts.known(alone).facts) == (3, None)
    db.change("DELETE FROM answers")
    assert growth.over_time(db, ["me", "absent"]) == alone
    assert growth.over_time(db, ["absent"]).days == []

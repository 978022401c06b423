import random
import time
from collections import Counter

import pytest

from tests.practice.learners import DAY, START, WEAK, practise, weak_rounds
from tutor.practice import chooser, log
from tutor.practice.skills import LADDER, SCORING, Recipe
from tutor.practice.syllabus import IDEAS, PREREQUISITES, all_under, idea_of
from tutor.store.items import Fact, Level


def choices(me, later=0, asked=()):
    known, now = me.memories, time.time() + later
    return Counter(chooser.next_item(known, asked, now, random.Random(seed)) for seed in range(200))


def levels(found):
    return {item for item in found if isinstance(item, Level)}


def test_the_syllabus_is_whole():
    ladder = [item for skill in LADDER for item in skill.items]
    assert all(all_under(item) <= set(ladder[:place]) for place, item in enumerate(ladder))
    assert [item for item, under in PREREQUISITES.items() if not under] == [Level("pips", 1)]
    assert {skill.item(1) for skill in (*LADDER, *SCORING)} <= set(IDEAS) <= set(PREREQUISITES)


def test_a_round_mixes_due_weak_and_new(me):
    me.master(Level("pips", 1))
    me.answer(Level("add-dice", 1), right=False)
    assert levels(choices(me)) == {Level("add-dice", 1), Level("pips", 2)}
    later = choices(me, later=30 * DAY)
    assert later[Level("add-dice", 1)] > later[Level("pips", 1)] > later[Level("pips", 2)] > 0


def test_a_missed_fact_comes_back_as_a_fact(me):
    me.answer(Level("groups", 1), "4x6", right=False)
    assert Fact("4x6") in choices(me)
    assert (
        chooser.recipe_for(Fact("4x6"), me.memories, time.time(), "c2406", "s").question.scene.dice
        == (6,) * 4
    )


def test_a_missed_double_does_not_bring_equal_groups_early(me):
    me.answer(Level("pips", 1))
    me.give(me.question(Level("add-dice", 1), wish=lambda question: question.fact), right=False)
    assert levels(choices(me)) == set(choices(me))


@pytest.mark.parametrize(
    "item", [Level("add-dice", 4), Level("to-63", 3), Level("score", 3), Level("find-mistake", 2)]
)
def test_a_missed_higher_level_returns(me, item):
    me.answer(item, right=False)
    assert item in choices(me)


def test_a_struggle_steps_back_and_returns_once_its_ground_is_firm(me):
    for _ in range(2):
        me.answer(Level("par", 1), right=False)
    assert levels(choices(me)) == {Level("groups", 2), Level("pips", 1)}
    me.master(Level("groups", 2))
    assert Level("par", 1) in choices(me)


def test_a_missed_higher_level_waits_while_there_is_trouble_below(me):
    me.answer(Level("par", 1), right=False)
    me.answer(Level("add-dice", 1), right=False)
    assert Level("par", 1) not in choices(me)


def test_two_misses_running_bring_the_level_below(me):
    me.master(Level("add-dice", 2))
    assert set(choices(me, asked=[(Level("groups", 1), False), (Level("add-dice", 3), False)])) == {
        Level("add-dice", 2)
    }


def test_placement_skips_ahead_and_a_miss_there_is_not_asked_again_early(me):
    assert set(choices(me)) == {Level("pips", 1)}
    me.answer(Level("add-dice", 4), source="placement", right=False)
    assert set(choices(me)) == {Level("pips", 1)}
    for item in (Level("add-dice", 4), Level("groups", 3)) * 2:
        me.answer(item, source="placement")
    assert levels(choices(me)) == {Level("groups-plus", 1)}


@pytest.mark.parametrize("outcomes", [("1x4",), ("4x6", None), (None, "4x6")])
def test_placement_passes_neither_a_trivial_answer_nor_one_of_two(me, outcomes):
    for fact in outcomes:
        me.answer(Level("groups", 3), fact or "5x3", right=bool(fact), source="placement")
    assert not me.memories[Level("groups", 3)].placed


def test_a_recurring_slip_brings_its_lesson_back_until_it_is_done():
    mistakes = [("sum-not-fixed", "large-straight", 10.0)] * 3 + [("all-dice", "fours", 10.0)] * 2
    assert chooser.lessons_for_slips(mistakes, {}) == ["straights"]
    assert chooser.lessons_for_slips(mistakes, {"straights": 11.0}) == []


@pytest.mark.parametrize("model", WEAK)
def test_a_weak_learner_gets_most_of_the_second_round_right_and_is_still_stretched(model):
    seconds = [[answer for answer, _ in weak_rounds(model, seed, 2)[1]] for seed in range(20)]
    rights = [sum(answer.correct for answer in second) for second in seconds]
    assert sum(rights) >= 0.6 * 20 * len(seconds) and min(rights) >= 10
    for second in seconds:
        assert sum((answer.skill, answer.level) != ("pips", 1) for answer in second) >= 3
        assert "par" not in {answer.skill for answer in second}


@pytest.mark.parametrize("seed", range(3))
def test_the_whole_ladder_is_climbed_in_order_and_each_idea_is_shown_first(seed):
    replay, rng, right, taught = log.Replay(), random.Random(seed), set(), set()
    for day in range(20):
        for answer, example in practise(
            replay, f"{seed}-{day}", START + day * DAY, lambda _: rng.random() < 0.9
        ):
            item = Level(answer.skill, answer.level)
            if example:
                shown = Recipe.read(example).question
                assert (shown.skill, shown.level) == (
                    answer.skill,
                    answer.level,
                ) and shown.key != answer.expected
                taught.add(idea_of(answer.skill, answer.level))
            assert set(PREREQUISITES[item]) <= right and idea_of(answer.skill, answer.level) in taught
            right |= {item} if answer.correct else set()
    assert right == {item for skill in LADDER for item in skill.items}

from dataclasses import replace

import pytest

from tests.practice.learners import DAY
from tutor.practice import drawing, log
from tutor.practice.mastery import Standing, standing
from tutor.practice.skills import SKILLS, STRATEGY, Recipe
from tutor.rules.rulesets import RULE_SETS
from tutor.store.items import BoxItem, Fact, Level
from tutor.store.memories import Memory


def secure(me):
    return [item for item in me.memories if me.standing(item).secure]


def test_mastery_needs_right_answers_without_hints_and_fluency_needs_speed(me):
    assert [me.answer(Level("add-dice", 3), hints=1) for _ in range(4)][-1] is Standing.LEARNING
    assert [me.answer(Level("add-dice", 3), ms=30_000) for _ in range(3)][-2:] == ["learning", "mastered"]
    assert [me.answer(Level("add-dice", 3)) for _ in range(3)][-1] is Standing.FLUENT
    assert me.answer(Level("add-dice", 3), right=False) is Standing.LEARNING


def test_mastery_lapses_and_one_answer_does_not_bring_it_back(me, clock):
    me.master(Level("add-dice", 3))
    clock.now += 200 * DAY
    assert me.standing(Level("add-dice", 3)) is Standing.LEARNING
    assert [me.answer(Level("add-dice", 3)).secure for _ in range(3)] == [False, False, True]


@pytest.mark.parametrize(
    ("source", "gap"), [("lesson x", 10), ("lesson x", DAY), ("quiz", 10), ("practice", 10), ("game", 10)]
)
def test_one_question_over_and_over_masters_nothing(me, clock, source, gap):
    question = me.question(Level("score", 1), "fours", wish=lambda question: question.fact == "3x4")
    for _ in range(8):
        me.give(question, source=source)
        clock.now += gap
    assert set(me.memories) == {BoxItem("fours"), Fact("3x4"), Level("score", 1)} and secure(me) == []


@pytest.mark.parametrize("source", ["lesson x", "quiz", "practice", "second-try"])
def test_answers_that_were_just_shown_prove_nothing(me, source):
    questions = [Recipe("running-total", 2, "c2406", str(seed)).question for seed in range(12)]
    for right in (False, True):
        for question in questions:
            me.give(question, right, source=source)
    memory = me.memories[Level("running-total", 2)]
    assert (memory.rights, memory.attempts, me.standing(memory.item)) == (12, 24, Standing.STRUGGLING)


def test_a_fact_is_mastered_over_three_days(me, clock):
    question = me.question(Level("groups", 3), "4x6")
    for day in range(3):
        assert not me.standing(Fact("4x6")).secure, day
        me.give(question)
        clock.now += DAY
    assert secure(me) == [Fact("4x6")]


@pytest.mark.parametrize(
    ("item", "narrow"),
    [
        (Level("score", 1), lambda question: question.box == "yahtzee"),
        (
            Level("score", 1),
            lambda question: question.box in ("ones", "twos", "threes", "fours", "fives", "sixes"),
        ),
        (Level("score", 1), lambda question: "straight" not in question.box),
        (Level("score", 2), lambda question: question.answer == "0"),
        (Level("groups", 3), lambda question: "1" in question.fact),
        (Level("groups", 1), lambda question: question.fact[-1] in "25"),
        (Level("par", 2), lambda question: question.answer[0] == "+"),
        (Level("par-running", 1), lambda question: question.answer[0] == "-"),
        (Level("bonus", 1), lambda question: question.answer == "0"),
        (Level("triple", 3), lambda question: "×2" in str(question.prompt)),
        (Level("running-total", 2), lambda question: question.trivial),
    ],
)
def test_part_of_a_level_does_not_master_the_level(item, narrow):
    drawn = (Recipe(item.skill, item.number, "c2406", str(seed)).question for seed in range(150))
    replay, questions = log.Replay(), list(filter(narrow, drawn))
    for question in questions:
        replay.add(drawing.answered_right(question))
        assert not standing(replay.memories[item], 0).secure
    assert len(questions) >= 6


def test_a_box_is_not_mastered_on_near_misses_alone(me):
    for _ in range(5):
        me.give(me.question(Level("score", 1), "full-house", wish=lambda question: question.answer == "0"))
    assert secure(me) == []
    me.give(me.question(Level("score", 1), "full-house", wish=lambda question: question.answer != "0"))
    assert secure(me) == [BoxItem("full-house")]


def test_a_missed_box_leaves_the_proof(me):
    me.master(Level("score", 1))
    for box in ("small-straight", "large-straight"):
        me.give(
            me.question(Level("score", 1), box, wish=lambda question: question.answer != "0"), right=False
        )
    for _ in range(4):
        me.answer(Level("score", 1), "chance")
    assert me.standing(Level("score", 1)) is Standing.LEARNING


def questions_to_master(item, recipe):
    replay, done = log.Replay(), []
    while len(done) < 30 and not standing(memory := replay.memories.get(item), 0).secure:
        wish = drawing.towards_mastery(memory or Memory("", item))
        drawn = drawing.draw(replace(recipe, seed=str(len(done))), [a.wording for a in done], wish)
        done.append(drawing.answered_right(drawn.question))
        replay.add(done[-1])
    return len(done)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_one_perfect_quiz_masters_any_level_or_box(rules):
    levels = {
        item: Recipe(skill.id, level, rules, "")
        for skill in SKILLS.values()
        for level, item in enumerate(skill.items, 1)
        if skill not in STRATEGY
    }
    boxes = {BoxItem(box): Recipe("score", 1, rules, "", box) for box in RULE_SETS[rules].boxes}
    assert [item for item, recipe in levels.items() if not 3 <= questions_to_master(item, recipe) <= 10] == []
    assert [item for item, recipe in boxes.items() if not 3 <= questions_to_master(item, recipe) <= 5] == []

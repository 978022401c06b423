"""The two forms of a check are twins, and come back from storage as they were drawn."""

import pytest

from tests.support.people import wrong_answer
from tutor.classroom.unit_check import STANDARD
from tutor.classroom.unit_check_forms import matched_forms, size
from tutor.classroom.unit_check_keeping import read_forms, write_forms
from tutor.classroom.units import library
from tutor.practice.skills import LADDER, SCORING, SKILLS, Recipe
from tutor.rules.rulesets import DEFAULT_RULES


def shown(question):
    return str(question.prompt), sorted(question.scene.dice) or str(question.shown)


def pattern(question):
    return sorted(map(question.scene.dice.count, question.scene.dice))


def method(question):
    working = question.solution.working
    return working and (working.strategy, len(working.lines))


@pytest.mark.parametrize("edition", range(4))
def test_twins_ask_the_same_with_other_numbers(db, course, edition):
    for levels in (STANDARD, library.get(db, course, "three-weeks").check):
        before, after = matched_forms(levels, DEFAULT_RULES, edition)
        for level, one, other in zip(levels, before, after, strict=True):
            assert (one.skill, one.level) == (other.skill, other.level) == (level.skill, level.number)
            assert (one.form, pattern(one), method(one)) == (other.form, pattern(other), method(other))
            assert not (one.trivial or other.trivial)
            low, high = sorted((int(one.answer), int(other.answer)))
            assert len(str(low)) == len(str(high))
            assert high - low <= max(2, high / 4)
        asked = [shown(question) for question in before + after]
        assert all(asked.count(question) == 1 for question in asked)
        larger = [size(a) > size(b) for a, b in zip(before, after, strict=True) if size(a) != size(b)]
        assert abs(larger.count(True) - larger.count(False)) <= 1


def test_every_level_that_a_unit_may_list_has_twins():
    levels = [item for skill in (*LADDER, *SCORING) for item in skill.items]
    for level in levels:
        [one], [other] = matched_forms([level], DEFAULT_RULES, 0)
        assert shown(one) != shown(other), level
        assert (one.form, one.trivial, method(one)) == (other.form, other.trivial, method(other)), level


@pytest.mark.parametrize("skill", [skill.id for skill in (*LADDER, *SCORING)] + ["best-keep", "best-box"])
def test_a_stored_question_looks_and_judges_the_same(skill):
    levels = SKILLS[skill].items[: 1 if skill.startswith("best-") else None]
    drawn = [
        Recipe(skill, level.number, DEFAULT_RULES.key, str(n)).question for level in levels for n in range(2)
    ]
    [kept] = read_forms(write_forms([drawn]))
    for question, stored in zip(drawn, kept, strict=True):
        for part in ("prompt", "paper_prompt", "scene", "options", "form", "key"):
            assert getattr(stored, part) == getattr(question, part)
        assert not stored.hints
        for given in (*question.answers, wrong_answer(question) or "", "", "rubbish"):
            assert stored.grade(given).verdict == question.grade(given).verdict, given

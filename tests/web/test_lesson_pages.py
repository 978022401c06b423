"""What the coach says to a right answer, and the pictures on a page for looking things up."""

import re

import pytest

from tests.support.people import text_of
from tutor.practice.skills import Recipe
from tutor.rules.rulesets import RULE_SETS
from tutor.rules.words import box_name
from tutor.web.learn.exercise import PRAISE, Asked


def test_praise_varies_and_speaks_of_effort_only_after_help():
    questions = [Recipe("add-dice", 3, "c2406", str(seed)).question for seed in range(60)]
    assert {Asked(question).praise for question in questions} == set(PRAISE)
    after_help = (Asked(questions[0], hints=1).praise, Asked(questions[0], helped=True).praise)
    assert list(map(str, after_help)) == ["You got there.", "You kept at it."]


@pytest.mark.parametrize("rules", [RULE_SETS["c2406"], RULE_SETS["scandinavian"]], ids=lambda rules: rules.id)
def test_every_box_in_the_rules_has_its_picture(visitor, rules):
    page = visitor.get("/learn/rules", rules=rules.id).html
    pictured = re.findall(r'(?s)<span class="pictured">(\s*<svg.*?)</span>', page)
    assert list(map(text_of, pictured)) == [str(box_name(rules, box)) for box in rules.boxes]

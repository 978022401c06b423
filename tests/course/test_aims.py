"""Lessons with a total to beat or to reach."""

import pytest

from tutor.course.lesson import examine
from tutor.rules.boxes import Box
from tutor.rules.rulesets import RULE_SETS

HEAD = "---\ntitle: Mine\n---\n## Step\n"
TABLE = "dice: 2-2-3-4-4\nopen: full-house, large-straight\n"
MOVE = "```move\n" + TABLE
"""The next line is the eighth."""


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        (MOVE + "target: +40\nlikeliest: keep 2-2-4-4", 9, "Likeliest is “Keep 2-3-4”, with 46.94"),
        (MOVE + "target: +40\nbest: keep 2-3-4", 9, "Best is “Keep 2-2-4-4”"),
        (MOVE + "target: +40\nlikelier: keep 2-2-4-4 than keep 2-3-4", 9, "the second 46.94"),
        (MOVE + "target: +40\ndiffers: no", 9, "best on average is “Keep 2-2-4-4”"),
        (MOVE + "target: +25\ndiffers: yes", 9, "Likeliest is “Keep 2-2-4-4”, with 71.83"),
        (MOVE + "target: +90\nlikeliest: keep 2", 9, "no move can get the 90 points"),
        (MOVE + "target: +40\nlikelier: keep 6 than keep 2", 9, "do not hold 6"),
        (MOVE + "likeliest: keep 2", 8, "needs “rival” or “target”"),
        (MOVE + "rival: 245", 8, "a name and a total"),
        (MOVE + "target: lots", 8, "whole number"),
        (MOVE + "rival: Lee 245\ntarget: 250", 9, "not both"),
        (MOVE + "target: 10", 5, "nothing to ask"),
        ("```move\ndice: 2-2-3-4-4\ntarget: 250", 5, "3 open boxes at most"),
        ("```need\nopen: chance", 5, "needs “rival” or “target”"),
        ("```need\nopen: chance\nrival: Lee 20", 5, "enough already"),
        ("{{ wins }}\n```need\ntarget: 20", 5, "five dice"),
        ("{{ need }}\n```sum\ndice: 1-2", 5, "needs “rival” or “target”"),
        ("```scenario\nplayers: Jo, Lee\ntarget: 20\nscript:\n  - roll: 1-2-3-4-5", 6, "has one player"),
    ],
)  # fmt: skip
def test_a_fault_has_its_line_and_the_truth(body, line, words):
    _, (fault,) = examine(f"{HEAD}{body}\n```")
    assert fault.line == line and words in str(fault)


@pytest.mark.parametrize(
    ("aim", "values"),
    [("rival: Mary Anne 233", "233 39 40"), ("rival: Lee +39", "233 39 40"), ("target: 234", "234 40 40")],
)
def test_values_and_grading(aim, values):
    text = "{{ goal }} {{ gap }} {{ need }} {{ target }}; {{ wins }}; {{ wins keep 2-2-4-4 }}\n"
    (screen,), faults = examine(f"{HEAD}{text}{MOVE}{aim}\n```")
    assert not faults and f"{values} 63; about 47 times in 100; about 32 times in 100" in screen.html
    assert screen.ask("").answers == ("keep:234",)


def test_a_quiz_of_all_levels_carries_one_endgame():
    screens, _ = examine(f"{HEAD}```quiz\nskill: you-need\nlevel: all\n```")
    questions = [screen.ask("7") for screen in screens]
    assert [question.form for question in questions] == ["number", "choice", "move"]
    assert len({question.scene.numbers for question in questions}) == 1


def test_without_an_aim_the_average_decides():
    (screen,), _ = examine(f"{HEAD}{MOVE}```")
    assert screen.ask("").answer == "keep:2244"


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_what_the_lessons_say_beyond_their_claims(course, rules):
    def totals(scene):
        return [total for _, total in scene.numbers]

    for lesson_id, key in (
        ("what-you-need", "go-and-get-it.3"),
        ("playing-safe", "let-the-bonus-go.2"),
        ("taking-a-risk", "a-small-chance-beats-none.3"),
    ):
        rival, own = totals(course.lessons[lesson_id].under(rules).screen_at(key).scene)
        assert own > rival

    bonus = course.lessons["what-you-need"].under(rules).screen_at("count-the-bonus").ask("").scene
    card, (rival, own) = bonus.sheets[0][0], totals(bonus)
    assert own + 20 < rival < card.fill(Box.FOURS, 12).total

    usual = course.lessons["taking-a-risk"].under(rules).screen_at("the-usual-move").ask("").scene
    rival, own = totals(usual)
    assert own + sum(usual.dice) - min(usual.dice) + 6 == rival

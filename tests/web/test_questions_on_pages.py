"""What is ticked, stored and printed for a question."""

import re

import pytest

from tests.support.people import text_of
from tutor.practice.rounds import recipe_at
from tutor.practice.skills import SKILLS, quiz_recipes
from tutor.rules.rulesets import RULE_SETS
from tutor.store import answers, learners, rounds


def begin(visitor, db, skill, seed="1"):
    visitor.post("/rounds", skill=skill, seed=seed, count=1)
    return recipe_at(rounds.get(db, visitor.id, visitor.path.rsplit("/")[-1]), 0).question


def test_every_box_that_ties_is_ticked_and_stored_as_expected(visitor, db):
    question = next(q for seed in range(40) if (q := begin(visitor, db, "best-pay:1", seed)).other_answers)
    visitor.answer(question, "fill:ones:0")
    stamps = [visitor.html.count(f'aria-label="{mark}"') for mark in ("right", "wrong")]
    assert stamps == [len(question.answers), 1]
    (stored,) = answers.everything(db, visitor.id)
    labels = {option.value: str(option.label) for option in question.options}
    assert re.split(", | or ", str(stored.expected)) == [labels[answer] for answer in question.answers]


def test_the_wrong_score_is_struck_out_and_never_ticked(visitor, db):
    question = begin(visitor, db, "find-mistake:1")
    (wrong,) = (str(option.label) for option in question.options if option.value == question.answer)
    visitor.answer(question)
    assert f"<s>{wrong}</s>" in visitor.html and "option good" not in visitor.html
    assert "Correct!" in visitor.text and re.findall('aria-label="(Right|Wrong):"', visitor.html) == ["Wrong"]
    (stored,) = answers.everything(db, visitor.id)
    assert all(str(option.label) in str(stored.shown) for option in question.options)


PADDED = {
    "boxes-fit:1": lambda answer: {"answer": ",".join([answer] * (40_000 // (len(answer) + 9)))},
    "best-pay:1": lambda answer: {"answer": answer.replace(":", ":" + " " * 50_000, 1)},
    "best-keep:1": lambda answer: {"answer": answer + "-" * 50_000},
    "add-dice:1": lambda answer: {"answer": answer + " " * 50_000},
}


@pytest.mark.parametrize("skill", PADDED)
def test_a_padded_answer_is_stored_in_its_shortest_form(visitor, db, skill):
    question = begin(visitor, db, skill)
    visitor.submit(PADDED[skill](question.answer))
    assert [(a.given, a.correct) for a in answers.everything(db, visitor.id)] == [(question.answer, True)]


@pytest.mark.parametrize("skill", ["add-dice:1", "par:1", "chance:1", "find-mistake:1", "boxes-fit:1"])
def test_any_other_long_answer_is_not_stored(visitor, db, skill):
    question = begin(visitor, db, skill)
    visitor.submit(answer=question.answer + "\u200b" * 5_000)
    assert 'id="unread"' in visitor.html and not answers.everything(db, visitor.id)


def test_a_hint_s_number_line_hides_the_answer_and_nothing_else(visitor, db):
    gaps = (begin(visitor, db, "to-63:1", seed) for seed in range(60))
    assert next(question for question in gaps if question.answer == "2")
    visitor.submit(hint="").submit(hint="")
    assert "Count up ? 61 63 63 − 61 = ?" in visitor.text


def test_a_worksheet_s_address_makes_the_same_sheet_for_anyone(visitor, school, db):
    visitor.post("/rounds", skill="pips")
    learners.update(db, visitor.id, rules="scandinavian")
    sheet = visitor.get("/print/worksheet", skill="score:2", versions=2, seed="").text
    address = visitor.response.request.url
    assert visitor.get(address).text == sheet
    assert school.teacher.get(address).text.replace(" The languages of 3B", "") == sheet
    assert sheet.count("Rules: Scandinavian Yatzy") == 4


@pytest.mark.parametrize("rules", ["joker", "scandinavian"])
def test_paper_follows_the_learner_s_rules(visitor, db, rules):
    visitor.post("/rounds", skill="pips")
    learners.update(db, visitor.id, rules=rules)
    assert f'href="/learn/rules?rules={rules}"' in visitor.get("/print").html
    assert visitor.html.count(f'value="{rules}" selected') == 2
    for path in ("/print/card", "/print/worksheet?skill=score&seed=1"):
        assert str(RULE_SETS[rules].name) in visitor.get(path).text
    assert str(RULE_SETS[rules].name) not in visitor.get("/print/card", rules="c2406").text


def test_the_printed_key_has_every_right_answer(visitor):
    visitor.get("/print/worksheet", skill="best-pay:1", seed=3, versions=4)
    sides = visitor.html.split('<ol class="key">')[1:]
    keys = [key for side in sides for key in re.findall(r"<li><b><bdi>(.*?)</bdi>", side)[:4]]
    recipes = (r for v in range(4) for r in quiz_recipes(SKILLS["best-pay"], 1, "c2406", f"3v{v}", 4))
    assert keys == [str(recipe.question.key) for recipe in recipes] and any(" or " in key for key in keys)


def test_a_printed_card_has_a_column_for_each_section(visitor):
    visitor.get("/print/worksheet", skill="card-total", seed=1)
    upper, lower = (text_of(table) for table in re.findall(r"(?s)<table.*?</table>", visitor.html)[:2])
    assert re.fullmatch(r"Aces \d+ .* Sixes \d+", upper) and lower.startswith("Three of a Kind")


def test_a_worksheet_says_what_to_do_with_a_pencil(visitor):
    sheet = visitor.get("/print/worksheet", skill="boxes-fit:1", seed=7, versions=2).text
    assert "Circle every lower box" in sheet and "Tick" not in sheet
    assert re.findall(r"Sheet (\w+)", sheet) == ["7A", "7B", "7A", "7B"]

"""Number talks and votes, as a browser with no scripts has them."""

import html
import re
from itertools import product

import pytest
from flask import get_template_attribute

from tutor.classroom import number_talks, votes
from tutor.coach.advice import Advice
from tutor.practice.skills import SKILLS
from tutor.questions.ways import dice_ways, product_ways, ways_for
from tutor.rules.dice import HANDS
from tutor.rules.rulesets import DEFAULT_RULES

LEVELS = [
    level for skill, first in number_talks.FIRST_LEVELS.items() for level in SKILLS[skill].items[first - 1 :]
]
TALK = {"dice": "6-4-5-5-3", "seed": 1, "count": 2}


def onward(visitor, **typed):
    """Sends the form as its Next button would."""
    fields = {}
    for name, value in re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)">', visitor.html):
        fields.setdefault(name, []).append(html.unescape(value))
    at = re.search(r'value="([^"]+)" data-clicker="next"', visitor.html)[1]
    return visitor.get(visitor.path, **fields | typed, at=at)


def dice_on(visitor):
    return re.findall(r'class="die ?" viewBox="0 0 100 100" role="img" aria-label="(\d)"', visitor.html)[:5]


@pytest.mark.parametrize("level", LEVELS, ids=str)
def test_a_talk_draws_different_hands_with_two_ways_or_more(level):
    for seed in range(5):
        questions = number_talks.talk_questions([level], (), seed, 4)
        assert all(len(ways_for(question)) > 1 for question in questions)
        assert len({(question.fact, *sorted(question.scene.dice)) for question in questions}) == 4
        assert [q.scene for q in number_talks.talk_questions([level], (), seed, 2)] == [
            q.scene for q in questions[:2]
        ]


def test_a_talk_runs_without_scripts_or_an_account_and_stores_nothing(visitor, db):
    visitor.get("/warm-up", **TALK)
    assert not dice_on(visitor)
    assert dice_on(onward(visitor)) == list("64553")
    assert not dice_on(onward(visitor))
    assert "23" not in onward(visitor).text
    onward(visitor, **{"said-1": ["22", "", "23", "22"]})
    assert "It makes 23" in visitor.text
    assert re.findall(r'<li><span( class="right")?>.*?<b>(\d+)', visitor.html) == [
        ("", "22"),
        (' class="right"', "23"),
    ]
    assert "Make tens 10 + 10 + 3" in onward(visitor).text
    onward(visitor, **{"hands-1": ["3", "", "14"]})
    assert "Warm-up 2 of 2" in visitor.text
    for _ in range(6):
        onward(visitor)
    assert "Think in fives 14 hands Make tens 3 hands That was" in visitor.text
    assert not [table for table in ("learners", "answers", "rounds") if db.rows(f"SELECT * FROM {table}")]


def test_the_board_does_not_tell_which_answer_is_right(visitor):
    visitor.get("/warm-up", **TALK, at="1-answers", **{"said-1": [22, 23]})
    wrong, right = re.findall(r"<li>.*?</li>", visitor.html)[:2]
    assert wrong.replace("22", "23") == right


def test_every_hand_and_product_can_be_drawn(app):
    with app.test_request_context():
        app.preprocess_request()
        draw = get_template_attribute("warm_up/parts.html", "ways_side_by_side")
        for ways in map(dice_ways, HANDS):
            changes = [die.seen_as - die.face for way in ways for group in way.groups for die in group]
            drawn = draw(ways)
            assert drawn.count("dot-comes") - drawn.count("dot-goes") == sum(changes)
        for rows, columns in product((2, 5, 8, 9), repeat=2):
            for way in product_ways(rows, columns):
                kept = re.findall(r'of-(?:rows|columns)">.*?d="([^"]*)"', draw([way]), re.DOTALL)
                assert "".join(kept).count("M") == rows * columns


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("?skill=best-box:1", "best-box:1 has neither"),
        ("?skill=pips:1", "pips:1 has neither"),
        ("?skill=add-dice:9", "levels 1 to 4"),
        ("?skill=sums", "no skill called"),
        ("?dice=6-1", "6-1 cannot"),
        ("?dice=7", "each die shows 1 to 6"),
        ("?count=11", "from 1 to 10"),
        ("?at=5-ways", "must be one of"),
        ("?said-1=lots", "not a whole number from 0 to 999"),
        ("?hands-1=-1", "not a whole number from 0 to 99."),
        ("/vote?dice=6-6", "five dice"),
    ],
)
def test_a_bad_address_names_its_fault(visitor, address, cause):
    assert cause in visitor.get(f"/warm-up{address}").text
    assert visitor.status == 400


def test_a_pupil_in_a_live_quiz_cannot_look_a_sum_up(school):
    pupil = school.pupil()
    school.teacher.post(f"{school.path}/start", skill="add-dice:3")
    assert pupil.get("/warm-up", **TALK, at="1-total").path != "/warm-up"


def test_a_vote_offers_the_best_box_and_the_tempting_one():
    for seed, number in product(range(2), range(4)):
        vote = votes.drawn_vote(DEFAULT_RULES, seed, number)
        advice, offered = Advice(vote.position), [candidate.fill for candidate in vote.candidates]
        assert 2 <= len(offered) <= 4
        assert advice.best in offered
        assert max(c.points for c in vote.candidates) == max(s.points for s in vote.position.fills.values())
        for place, candidate in enumerate(vote.candidates):
            hands = [9 if other is candidate else 1 for other in vote.candidates]
            assert vote.agrees(hands) == (advice.cost(offered[place]) <= 0.5)
            assert candidate.is_best or str(candidate.name) in str(vote.reply(hands))


def test_the_coach_answers_the_class_that_chose_otherwise(visitor):
    vote = votes.vote_on(DEFAULT_RULES, (6, 6, 6, 6, 5))
    assert [str(c.name) for c in vote.candidates if c.is_best] == ["Sixes"]
    hands = [20 if str(c.name) == "Four of a Kind" else 2 for c in vote.candidates]
    visitor.get("/warm-up/vote", dice="66665", count=1)
    assert "Best" not in onward(visitor).text
    onward(visitor, **{"hands-1": hands})
    assert "The coach would choose Sixes" in visitor.text
    assert "easy to see why you like Four of a Kind: no box pays more now." in visitor.text
    assert "liked your choice" not in onward(visitor).text

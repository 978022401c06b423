import html
import re

import pytest

from tutor.coach.advice import Advice
from tutor.coach.opponents import OPPONENTS
from tutor.play import class_match
from tutor.play.class_match import Phase
from tutor.rules.notation import write_choice
from tutor.rules.rulesets import read_rules


def links(visitor, marked):
    return [html.unescape(found) for found in re.findall(rf'href="([^"]+)"[^>]* {marked}', visitor.html)]


def played_best(rules, rival, seed):
    choices = []
    while (beats := list(class_match.beats(rules, OPPONENTS[rival], seed, choices)))[-1].phase != Phase.OVER:
        choices.append(Advice(beats[-1].game.position).best)
    return choices, beats


@pytest.mark.parametrize("key", ["c2406", "scandinavian.upper-only", "yatzy.forced-order.four-rolls"])
def test_the_moves_on_offer_are_few_and_legal_and_hold_the_best(key):
    _, beats = played_best(read_rules(key), "beginner", "3")
    places = set()
    for position in (beat.game.position for beat in beats if beat.phase == Phase.CHOOSE):
        offered, advice = class_match.options(position), Advice(position)
        assert len(set(offered)) == len(offered) <= 4
        assert advice.best in offered and set(offered) <= set(advice.expected)
        places.add(offered.index(advice.best))
    assert len(places) > 1


def test_a_class_plays_to_the_end_and_no_sum_is_given_away(visitor, db):
    rules = read_rules("c2406.upper-only")
    choices, beats = played_best(rules, "casual", "5")
    visitor.get("/warm-up/game", against="casual", seed=5)
    assert "Can we beat Dot?" in visitor.text
    visitor.get(links(visitor, 'data-clicker="next"')[0])
    for beat in beats[:-1]:
        assert "Us {} Dot {}".format(*beat.written.totals) in visitor.text
        if beat.phase == Phase.CHOOSE:
            move = write_choice(choices[beat.chosen])
            (address,) = [link for link in links(visitor, "data-pick")[:-1] if f"{move}&at=" in link]
        else:
            points = beat.game.position.fills[beat.fill].points
            assert bool(re.search(rf"\b{points} in [A-Z]", visitor.text)) == (beat.phase == Phase.SCORED)
            (address,) = links(visitor, 'data-clicker="next"')
        visitor.get(address)
    ours, theirs = beats[-1].game.totals
    assert f"{ours} to {theirs}" in visitor.text and ("We win!" in visitor.text) == (ours > theirs)
    assert db.value("SELECT count(*) FROM games") == 0


def test_the_coach_names_the_keep_that_it_agrees_with(visitor):
    visitor.get("/warm-up/game", seed=7, at=2, moves="keep:6")
    assert "I would have kept 6 too!" in visitor.text


def test_back_takes_a_move_back_and_finds_the_same_dice(visitor):
    first = visitor.get("/warm-up/game", seed=7, at=1).text
    visitor.get(links(visitor, "data-pick")[0])
    assert "From 3-1-1-6-2, I would have kept 6." in visitor.text
    assert visitor.get(links(visitor, "data-pick")[-1]).text == first


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"at": 2}, "has not got that far"),
        ({"at": 2, "moves": "keep:55"}, "5"),
        ({"at": 2, "moves": "fill:chance:0"}, "not on this card"),
        ({"at": 2, "moves": "jump"}, "is not a move"),
        ({"against": "nobody"}, "must be one of"),
        ({"rules": "c2406.triple"}, "Triple is too long"),
    ],
)
def test_a_spoilt_address_names_its_fault(visitor, query, cause):
    assert visitor.get("/warm-up/game", seed=7, **query).status == 400 and cause in visitor.text

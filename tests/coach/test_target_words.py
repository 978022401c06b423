import random
import re

import pytest

from tests.support.endgames import card_leaving, game_at
from tests.support.games import random_game
from tutor.coach.finishes import finish_for
from tutor.coach.target_words import assumption, need_explained, race_line, race_verdict, tenths_words
from tutor.coach.targets import Race, Target
from tutor.coach.words import choice_words
from tutor.rules.game import Game, replay
from tutor.rules.position import Fill, Keep, Position
from tutor.rules.rulesets import read_rules
from tutor.rules.scoring import possible_points

CHANCE, STRAIGHT = card_leaving("chance"), card_leaving("large-straight")
SIXES = card_leaving("sixes", at_par=True)
FORTY = card_leaving(chance=30, fives=10)


@pytest.mark.parametrize(
    ("mine", "rival", "dice", "rolls_left", "line"),
    [
        (card_leaving("chance", sixes=6), card_leaving(), "65442", 2, "You have won already! Points."),
        (CHANCE, FORTY, "65442", 2, "The win is out of reach, so let’s finish well. Points."),
        (STRAIGHT, FORTY, "22345", 1, "You need 40 to tie. Keep 2-3-4-5: about 3 times in 10."),
        (STRAIGHT, card_leaving(), "22345", 0, "It will be a tie. Points."),
        (CHANCE, card_leaving(ones=3), "65442", 2, "You need 4. You can be sure of that! Points."),
        (CHANCE, card_leaving(chance=19), "66651", 1, "You need 20. Keep 5-6-6-6: a sure thing!"),
        (CHANCE, card_leaving(chance=19), "65442", 0, "You need 20. Take 21 in Chance: that does it!"),
        (
            SIXES,
            card_leaving(yahtzee=50, large_straight=40),
            "66612",
            0,
            "You need 46. Take 18 in Sixes: with the bonus, that does it!",
        ),
    ],
)
def test_each_way_that_a_last_turn_can_stand(mine, rival, dice, rolls_left, line):
    race = Race.of(game_at([mine, rival], tuple(map(int, dice)), rolls_left))
    assert str(race_line(race, "Points.")) == line and not assumption(race)


def test_dice_that_already_win_are_named_and_every_sure_move_is_called_sure():
    race = Race.of(game_at([CHANCE, card_leaving(chance=9)], (6, 3, 5, 6, 1), 2))
    assert race.chase.best == Keep((5, 6, 6))
    assert str(need_explained(race)[1]).startswith("These dice already do it, with 21 in Chance.")
    for choice in (Keep((6, 6)), Keep((3, 6)), *race.position.fills):
        assert str(race_verdict(race, choice)).startswith("That makes sure of the win.")
    assert "sure" not in str(race_verdict(race, Keep((1,))))


def test_nothing_is_certain_while_a_rival_can_roll():
    race = Race.of(game_at([card_leaving("ones", yahtzee=50), CHANCE], (1, 1, 2, 3, 4)))
    assert str(race_line(race, "")) == "You are 50 ahead. Keep 1-1: you win almost every time."
    assert assumption(race)


@pytest.mark.parametrize(("behind", "assumed"), [(5, True), (6, False)])
def test_a_lost_game_assumes_nothing_once_the_rivals_total_is_too_high_as_it_stands(behind, assumed):
    race = Race.of(game_at([card_leaving("ones"), card_leaving("chance", sixes=behind)], (1, 1, 2, 3, 4)))
    assert race.chase.is_lost
    assert bool(assumption(race)) is assumed


def test_the_bonus_and_an_extra_yahtzee_are_named_as_ways():
    def how(card, need):
        race = Race(Position((card,), (6, 6, 1, 2, 3), 2), Target(card.total + need), alone=True)
        return str(need_explained(race)[1])

    assert how(SIXES, 40).startswith("One way is 18 in Sixes and the bonus of 35: 18 + 35 = 53.")
    assert how(card_leaving("chance", yahtzee=50), 90) == "It takes an extra Yahtzee."


@pytest.mark.parametrize(
    ("chance", "odds"),
    [(0.4694, "about 5 times in 10"), (0.25001, "about 3 times in 10"), (0.046, "about 1 time in 22")],
)
def test_odds_are_in_tenths_unless_small(chance, odds):
    assert str(tenths_words(chance)) == odds


@pytest.mark.parametrize("key", ["c2406", "c2406.upper-only", "c2406.forced-order"])
def test_every_number_agrees_with_the_cards(key):
    start, rng, checked = Game.new(read_rules(key), 2), random.Random(key), 0
    for _, _, game in replay(start, random_game(start, rng)):
        if game.over or not (against := Race.of(game)):
            continue
        mine, theirs = game.totals[game.player], game.totals[1 - game.player]
        own = Race(game.position, Target(mine + rng.randint(1, 30)), alone=True)
        for race, beaten in ((against, theirs), (own, own.target.total - 1)):
            chase, line = race.chase, str(race_line(race, ""))
            if need := re.search(r"You need (\d+)( to tie)?", line):
                assert int(need[1]) == beaten - mine + (not need[2])
            if lead := re.search(r"(\d+) (ahead|behind)", line):
                assert int(lead[1]) == (mine - theirs if lead[2] == "ahead" else theirs - mine)
            if odds := re.search(r"about (\d+) times? in (\d+)\.", line):
                assert int(odds[1]) / int(odds[2]) == pytest.approx(chase.chance, abs=0.05)
                assert str(choice_words(game.position, chase.best)) in line
                checked += 1
            for left, right in re.findall(r"([\d +−]+) = (\d+)", " ".join(map(str, need_explained(race)))):
                assert sum(map(int, left.replace(" ", "").replace("−", "+-").split("+"))) == int(right)
            for choice in (chase.best, chase.advice.best):
                assert "gives up" not in str(race_verdict(race, choice))
        if way := finish_for(game.position, own.chase.best, own.chase.need):
            card = game.sheet[0]
            for box, points in way.scores:
                assert box in card.open_boxes and points in possible_points(card.rules, box)
                card = card.fill(box, points)
            assert card.total + way.extra_bonus == mine + sum(way.parts) >= own.target.total
            if isinstance(best := own.chase.best, Fill):
                assert dict(way.scores).get(best.box, 0) == game.position.fills[best].points
    assert checked

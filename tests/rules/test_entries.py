"""A score without dice is held against every hand that there is."""

import random
import re
from collections import defaultdict

import pytest

from tests.support.games import random_game
from tutor.errors import Refusal
from tutor.rules.boxes import Box
from tutor.rules.card import read_card
from tutor.rules.dice import HANDS
from tutor.rules.entries import Entry, bonus_at_stake, position_for, scores_for
from tutor.rules.game import Game, replay
from tutor.rules.notation import read_move, write_move
from tutor.rules.position import Fill, Position
from tutor.rules.rulesets import read_rules

RULES = "c2406 joker free-joker scandinavian yatzy.five-alike-house c2406.forced-order joker.triple"


@pytest.mark.parametrize("key", RULES.split())
def test_a_box_takes_the_scores_that_some_hand_gives_and_no_others(key):
    rng, start = random.Random(key), Game.new(read_rules(key))
    sheets = [
        game.sheet for game, move, _ in replay(start, random_game(start, rng)) if isinstance(move, Fill)
    ]
    for sheet in sheets[-10::3]:
        bonuses = defaultdict(lambda: defaultdict(set))
        for position in (Position(sheet, hand) for hand in HANDS):
            for fill, score in position.fills.items():
                bonuses[fill][score.points].add(position.placements[fill.column].bonus)
        for fill, by_points in bonuses.items():
            assert scores_for(sheet, fill) == sorted(by_points)
            for points in {*by_points, *rng.sample(range(52), 2), 30}:
                if points not in by_points:
                    with pytest.raises(Refusal):
                        position_for(sheet, Entry(fill, points))
                    continue
                paid = position_for(sheet, Entry(fill, points)).placements[fill.column].bonus
                assert paid == min(by_points[points])
                assert bonus_at_stake(sheet, Entry(fill, points)) == max(by_points[points]) - paid


def sheet_of(**points):
    return (read_card(read_rules("c2406"), points),)


def test_only_a_score_that_leaves_it_open_is_asked_about():
    sheet = sheet_of(yahtzee=50, fours=12)
    three_alike = Fill(Box.THREE_OF_A_KIND)
    assert bonus_at_stake(sheet, Entry(three_alike, 20)) == 100
    assert bonus_at_stake(sheet, Entry(three_alike, 25)) == 0  # Five 5s would have to go in Fives.
    assert bonus_at_stake(sheet_of(yahtzee=0, fours=12), Entry(three_alike, 20)) == 0
    sure = Entry(Fill(Box.FIVES), 25)
    assert bonus_at_stake(sheet, sure) == 0 and position_for(sheet, sure).placements[0].bonus == 100


@pytest.mark.parametrize(
    ("box", "points", "alike", "message"),
    [
        (Box.THREES, 10, False, "No dice make 10 in Threes. Threes can hold 0, 3, 6, 9, 12 or 15."),
        (Box.THREE_OF_A_KIND, 4, False, "Three of a Kind can hold 0 or 6 to 29"),
        (Box.CHANCE, 30, False, "Only five alike makes 30 in Chance.*so it goes in Sixes"),
        (Box.FULL_HOUSE, 25, True, "Five alike cannot put 25 in Full House here"),
        (Box.FOURS, 12, False, "Fours is already filled"),
    ],
)
def test_a_refusal_says_why(box, points, alike, message):
    with pytest.raises(Refusal) as refused:
        position_for(sheet_of(yahtzee=50, fours=12), Entry(Fill(box), points, alike))
    assert re.search(message, str(refused.value.words))


def test_an_entry_is_stored_as_it_was_given():
    entry = Entry(Fill(Box.FULL_HOUSE, 2), 25, True)
    assert write_move(entry) == "score:full-house:2:25:1" and read_move(write_move(entry)) == entry

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import random_game
from tutor.errors import Refusal
from tutor.rules.boxes import Box
from tutor.rules.game import Game, Roll, RollOff, SeededDice, TypedDice, replay
from tutor.rules.notation import read_move, read_position, write_move, write_position
from tutor.rules.position import Fill, IllegalMove, Keep
from tutor.rules.rulesets import DEFAULT_RULES, HOUSE_RULES, RULE_SETS, read_rules

FIRST = Roll((), (1, 2, 3, 4, 6))


@pytest.mark.parametrize("base", RULE_SETS)
@settings(max_examples=25)
@given(house=st.sets(st.sampled_from(list(HOUSE_RULES))), players=st.integers(1, 8), seed=st.integers())
def test_whole_games(base, house, players, seed):
    rules = read_rules(".".join((base, *house)))
    start = Game.new(rules, players)
    moves = random_game(start, random.Random(seed))
    played = list(replay(start, map(read_move, map(write_move, moves))))
    end = played[-1][2]

    assert end.over
    assert sum(isinstance(move, Fill) for move in moves) == players * rules.turns
    assert max(game.rolls_used for _, _, game in played) <= rules.rolls
    for sheet, total in zip(end.sheets, end.totals, strict=True):
        columns = []
        for card in sheet:
            points = [card.points[box] for box in rules.boxes]
            columns.append(sum(points) + rules.upper_bonus * (sum(points[:6]) >= 63) + card.extra_bonus)
        assert total == sum(times * column for times, column in enumerate(columns, 1))
    assert {end.totals[winner] for winner in end.winners} == {max(end.totals)}
    written = write_position(played[-1][0].position)
    assert write_position(read_position(written)) == written


def test_only_tied_players_roll_again_and_play_goes_left():
    game = Game.new(DEFAULT_RULES, 3).play(RollOff((5, 2, 5)))
    assert game.contenders == (0, 2)
    game = game.play(RollOff((1, 4)))
    assert game.player == 2
    assert game.play(FIRST).play(Fill(Box.CHANCE)).player == 0


def test_kept_dice_may_be_rolled_again():
    game = Game.new(DEFAULT_RULES).play(FIRST).play(Roll((0, 1), (5, 5, 5))).play(Roll((2, 3, 4), (5, 5)))
    assert game.dice == (5,) * 5


@pytest.mark.parametrize(
    ("rules", "moves", "broken", "words"),
    [
        ("c2406", [Fill(Box.CHANCE)], "roll-first", "starts by rolling"),
        ("c2406", [FIRST] * 4, "no-rolls-left", "three rolls at most"),
        ("c2406.four-rolls", [FIRST] * 5, "no-rolls-left", "four rolls at most"),
        ("c2406", [FIRST, Roll((0, 1, 2, 3, 4), ())], "nothing-to-roll", "All five dice are kept"),
        ("c2406", [FIRST, Fill(Box.CHANCE)] * 2, "box-used", "Chance is already filled"),
        ("c2406", [FIRST, Fill(Box.ONE_PAIR)], "no-such-box", "not on this card"),
        ("yatzy.forced-order", [FIRST, Fill(Box.TWOS)], "forced-order", "Ones is next"),
        (
            "c2406",
            [Roll((), (4,) * 5), Fill(Box.YAHTZEE), Roll((), (4,) * 5), Fill(Box.CHANCE)],
            "extra-order",
            "goes in Fours",
        ),
    ],
)
def test_an_illegal_move_names_its_rule(rules, moves, broken, words):
    with pytest.raises(IllegalMove, match=words) as refused:
        list(replay(Game.new(read_rules(rules)), moves))
    assert refused.value.broken == broken


@pytest.mark.parametrize("players", [0, 9])
def test_one_to_eight_players(players):
    with pytest.raises(Refusal, match="1 to 8"):
        Game.new(DEFAULT_RULES, players)


def test_the_cup_is_fair_and_never_rerolls():
    game = Game.new(DEFAULT_RULES)
    faces = [face for seed in range(6000) for face in SeededDice(str(seed)).roll(game).faces]
    chi_square = sum((faces.count(face) - 5000) ** 2 / 5000 for face in range(1, 7))
    assert chi_square < 20.5
    assert SeededDice("a").roll(game) == SeededDice("a").roll(game)


def test_typed_dice_fill_the_places_that_are_not_held():
    game = Game.new(DEFAULT_RULES, 2)
    game = game.play(TypedDice((2, 5)).roll_off(game))
    game = game.play(TypedDice((6, 1, 6, 2, 3)).roll(game))
    game = game.play(TypedDice((4, 5, 6)).move_for(game, Keep((6, 6))))
    assert (game.player, game.dice) == (1, (6, 4, 6, 5, 6))
    for faces in ((1,), (1, 2, 3), (1, 7)):
        with pytest.raises(IllegalMove, match="not kept must be rolled"):
            game.play(TypedDice(faces).roll(game, (0, 2, 4)))

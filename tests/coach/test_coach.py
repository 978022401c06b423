import random
from dataclasses import replace
from itertools import product
from math import sqrt
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import random_game
from tutor.coach import tables, turn
from tutor.coach.advice import Advice, best_average
from tutor.coach.habits import Habit, habit_in
from tutor.coach.opponents import OPPONENTS, simulate
from tutor.coach.review import review
from tutor.coach.words import advice_sentence, verdict_sentence
from tutor.rules.card import read_card
from tutor.rules.game import Game, Roll, replay
from tutor.rules.notation import read_choice, read_position
from tutor.rules.position import Keep
from tutor.rules.rulesets import DEFAULT_RULES, RULE_SETS, read_rules

KEYS = st.sampled_from(
    [*RULE_SETS, "c2406.triple", "yatzy.forced-order", "c2406.four-rolls", "c2406.upper-only"]
)
NO_ROOM_FOR_TWOS = "twos.6_three-of-a-kind.20_four-of-a-kind.22_full-house.25"


def judged(position, choice):
    return Advice(read_position(position)), read_choice(choice)


@pytest.mark.parametrize(
    ("position", "choice", "cost"),
    [
        ("c2406~44264~2~", "keep:444", 0),
        ("c2406~44443~0~", "fill:fours:0", 0),
        ("c2406~23455~1~", "fill:small-straight:0", 5.10),
        ("c2406~66123~2~fours.16", "keep:123", 5.74),
        ("c2406~12335~1~fours.16", "keep:1235", 2.02),
        ("c2406~12356~0~fours.16", "fill:ones:0", 0),
        ("c2406~33366~2~small-straight.30", "fill:full-house:0", 5.45),
    ],
)
def test_the_sample_rounds_costs(position, choice, cost):
    advice, move = judged(position, choice)
    assert advice.cost(move) == pytest.approx(cost, abs=0.01)


@pytest.mark.parametrize(
    ("position", "choice", "habit", "reason"),
    [
        ("c2406~23455~1~", "fill:small-straight:0", Habit.UNUSED_ROLL, "The next roll is free"),
        ("c2406~11346~0~", "fill:chance:0", Habit.CHANCE_EARLY, "It uses up Chance"),
        ("c2406~66656~0~", "fill:three-of-a-kind:0", Habit.BONUS_SLIP, "nothing for the upper bonus"),
        ("c2406~11346~0~", "fill:large-straight:0", Habit.DEAR_ZERO, "It uses up Large Straight"),
        ("c2406~11566~0~", "fill:sixes:0", Habit.BIG_BOX_SPENT, "It uses up Sixes"),
        ("c2406~22236~0~", "fill:three-of-a-kind:0", Habit.WRONG_HALF, "It uses up Three of a Kind"),
        ("c2406~12446~2~", "keep:6", Habit.DROPPED_PAIR, "gives up"),
        ("c2406~23455~1~", "keep:55", Habit.BROKEN_STRAIGHT, "this turn, and the best move 33.3"),
        (f"c2406~22234~2~{NO_ROOM_FOR_TWOS}", "keep:222", Habit.YAHTZEE_HUNT, "counts on five alike"),
    ],
)
def test_mistakes_are_named_and_explained(position, choice, habit, reason, course):
    advice, move = judged(position, choice)
    assert habit_in(advice, move) is habit
    assert reason in str(verdict_sentence(advice, move))
    assert habit in course.lessons


def test_advice_names_the_dice_the_aim_and_the_chance():
    sentence = advice_sentence(Advice(read_position("c2406~23455~1~")))
    assert str(sentence) == (
        "Keep 2-3-4-5 and go for Large Straight. The turn ends with a score there about 1 time in 3. "
        "Whatever comes, Small Straight still pays 30."
    )


def test_a_run_is_not_kept_for_an_upper_box():
    filled = "ones.3_threes.9_fours.12_fives.15_sixes.18_small-straight.30_full-house.25"
    advice, move = judged(f"c2406~24342~1~{filled}", "keep:234")
    assert advice.prospects[move].goal == "large-straight"


@settings(max_examples=12)
@given(key=KEYS, seed=st.integers())
def test_the_coach_never_aims_at_a_filled_box_or_a_settled_bonus(key, seed):
    start = Game.new(read_rules(key))
    for _, _, game in replay(start, random_game(start, random.Random(seed))):
        if not game.dice:
            continue
        advice = Advice(game.position)
        for choice in advice.expected:
            assert any(advice.aim(choice) in card.open_boxes for card in game.sheet)
            assert (
                not isinstance(choice, Keep)
                or 0 <= max(advice.prospects[choice].scoring.values()) <= 1 + 1e-9
            )
        in_play = any(
            card.upper_total
            < 63
            <= card.upper_total + sum(5 * (game.rules.boxes.index(b) + 1) for b in card.open_upper)
            for card in game.sheet
        )
        said = [advice_sentence(advice), *(verdict_sentence(advice, choice) for choice in advice.expected)]
        assert in_play or "upper bonus" not in " ".join(map(str, said))


@settings(max_examples=30)
@given(key=KEYS, seed=st.integers(), player=st.integers(0, 1))
def test_score_is_average_plus_luck_minus_points_given_up(key, seed, player):
    start = Game.new(read_rules(key), 2)
    found = review(start, random_game(start, random.Random(seed)), player)
    expected = found.best_average + found.column_gain
    assert expected + found.luck - found.given_up - found.spent_to_win == pytest.approx(
        found.score, abs=0.005
    )
    assert found.given_up > 0 and (found.column_gain > 0) == start.rules.several_columns


def test_a_review_does_not_add_up_if_the_table_is_wrong(monkeypatch):
    start = Game.new(read_rules("yatzy.upper-only"))
    wrong = tables.TableProvider(lambda rules: tables.load_or_solve(rules) * 1.1)
    monkeypatch.setattr(tables, "provider", wrong)
    monkeypatch.setattr(turn, "solved_turn", turn.SolvedTurn)
    found = review(start, random_game(start, random.Random(1)), 0)
    assert abs(found.best_average + found.luck - found.given_up - found.score) > 1


def test_luck_is_a_roll_against_the_average_roll():
    """With only Chance left and no roll after it, a die's luck is its face less 3.5."""
    start = Game.new(DEFAULT_RULES)
    card = read_card(DEFAULT_RULES, {box: 0 for box in DEFAULT_RULES.boxes if box != "chance"})
    game = replace(start, sheets=((card,),), dice=(6, 6, 6, 6, 1), rolls_used=2)
    for face in range(1, 7):
        found = review(game, [Roll((0, 1, 2, 3), (face,)), read_choice("fill:chance:0")], 0)
        assert found.luck == pytest.approx(face - 3.5)


@pytest.mark.parametrize("key", ["c2406", "c2406.triple"])
def test_luck_averages_zero(key):
    first = turn.solved_turn(Game.new(read_rules(key)).sheet)
    assert fmean(first.luck((), dice, 2) for dice in product(range(1, 7), repeat=5)) == pytest.approx(
        0, abs=1e-9
    )


def test_the_expert_agrees_with_the_solver():
    mean, sd = simulate(OPPONENTS["expert"], DEFAULT_RULES, 600, seed=1)
    assert abs(mean - best_average(DEFAULT_RULES)) < 3 * sd / sqrt(600)


@pytest.mark.parametrize("rules", ["c2406", "yatzy", "scandinavian"])
@pytest.mark.parametrize(("player", "low", "high"), [("beginner", 150, 185), ("casual", 205, 230)])
def test_the_weaker_players_averages(rules, player, low, high):
    assert low < simulate(OPPONENTS[player], read_rules(rules), 300, seed=1)[0] < high

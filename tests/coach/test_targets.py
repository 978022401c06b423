import random
from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from tests.coach.test_solver import rolls_of
from tests.support.endgames import card_leaving, game_at
from tests.support.games import random_game
from tutor.coach.advice import Advice, expected_total
from tutor.coach.endgame import final_totals
from tutor.coach.opponents import OPPONENTS
from tutor.coach.review import review
from tutor.coach.target_words import race_verdict
from tutor.coach.targets import Chase, Race, Target
from tutor.rules.game import Game, Roll, replay
from tutor.rules.position import Fill, Keep, Position
from tutor.rules.rulesets import RULE_SETS, read_rules

TWO = ("full-house", "large-straight")


@pytest.mark.parametrize(
    ("open_boxes", "dice", "rolls_left", "need", "to_win", "on_average"),
    [
        (("chance",), (6, 5, 4, 4, 2), 1, 26, ((5, 6), 0.0926), ((4, 4, 5, 6), 0)),
        (TWO, (2, 2, 3, 4, 4), 2, 25, ((2, 2, 4, 4), 0.7183), ((2, 2, 4, 4), 0.7183)),
        (TWO, (2, 2, 3, 4, 4), 2, 40, ((2, 3, 4), 0.4694), ((2, 2, 4, 4), 0.3197)),
        ((*TWO, "chance"), (2, 2, 3, 4, 4), 2, 60, ((2, 3, 4), 0.5237), ((2, 2, 4, 4), 0.4330)),
    ],
)
def test_the_reference_figures(open_boxes, dice, rolls_left, need, to_win, on_average):
    card = card_leaving(*open_boxes)
    chase = Chase(Position((card,), dice, rolls_left), Target(card.total + need))
    for choice, (kept, chance) in ((chase.best, to_win), (chase.advice.best, on_average)):
        assert choice == Keep(kept) and chase.chances[choice] == pytest.approx(chance, abs=5e-5)
    assert (chase.need, chase.differs) == (need, to_win != on_average)


def brute_force(prize):
    """By the rules alone, one roll at a time. `prize` values a final total."""

    @cache
    def keeping(sheet, kept, rolls):
        count = 5 - len(kept)
        hands = ((tuple(sorted(kept + roll)), ways) for roll, ways in rolls_of(count))
        return sum(ways * holding(sheet, hand, rolls - 1) for hand, ways in hands) / 6**count

    @cache
    def holding(sheet, hand, rolls_left):
        keeps = {keep for size in range(5) for keep in combinations(hand, size)} if rolls_left else ()
        values = [keeping(sheet, keep, rolls_left) for keep in keeps]
        return max([stopping(sheet, hand), *values])

    @cache
    def stopping(sheet, hand):
        position = Position(sheet, hand)
        return max(value(position, fill) for fill in position.fills)

    def value(position, choice):
        if isinstance(choice, Keep):
            return keeping(position.sheet, choice.dice, position.rolls_left)
        (card,) = sheet = position.after(choice)
        return keeping(sheet, (), card.rules.rolls) if card.open_boxes else prize(card.total)

    return value


def agrees(chase, prize):
    value = brute_force(prize)
    expected = {choice: value(chase.position, choice) for choice in Advice(chase.position).expected}
    return chase.chances == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(
    "key",
    [*RULE_SETS, "c2406.forced-order", "c2406.five-alike-house", "c2406.upper-only", "yatzy.four-rolls"],
)
def test_two_boxes_against_brute_force(key):
    start = Game.new(read_rules(key))
    games = (game for _, _, game in replay(start, random_game(start, random.Random(key))))
    game = next(game for game in games if game.dice and len(game.sheet[0].open_boxes) == 2)
    target = round(expected_total(game.sheet)) + 2
    chase = Chase(game.position, Target(target))
    assert chase.chance > 0 and agrees(chase, lambda total: total >= target)


@pytest.mark.parametrize(
    ("open_boxes", "dice", "need"),
    [
        (("fours", "yahtzee"), (4, 4, 4, 4, 1), 170),
        (("ones", "sixes"), (6, 6, 6, 2, 1), 55),
        (("twos", *TWO), (3, 3, 3, 3, 3), 170),
    ],
    ids=["a Yahtzee, then an extra one", "the bonus", "three boxes, and an extra Yahtzee in hand"],
)
def test_bonuses_against_brute_force(open_boxes, dice, need):
    card = card_leaving(*open_boxes, at_par=True, yahtzee=50)
    chase = Chase(Position((card,), dice, 1), Target(card.total + need))
    assert 0 < chase.chance < 1 and agrees(chase, lambda total: total >= card.total + need)


def ends_by_enumeration(card):
    """The last turn of someone who takes the coach's best-average move."""
    hands, ends = Counter({hand: ways / 6**5 for hand, ways in rolls_of(5)}), Counter()
    for rolls_left in (2, 1, 0):
        before, hands = hands, Counter()
        for hand, chance in before.items():
            best = Advice(position := Position((card,), hand, rolls_left)).best
            if isinstance(best, Fill):
                ends[position.after(best)[0].total] += chance
                continue
            for roll, ways in rolls_of(5 - len(best.dice)):
                hands[tuple(sorted(best.dice + roll))] += chance * ways / 6 ** len(roll)
    return ends


def test_rivals_who_are_still_playing_are_taken_to_play_for_their_average():
    mine, rivals = (
        card_leaving("chance", at_par=True),
        [card_leaving(box, at_par=True) for box in ("sixes", "chance")],
    )
    sixes, chance = map(ends_by_enumeration, rivals)

    def beats_both(total):
        return sum(p for end, p in sixes.items() if end < total) * sum(
            p for end, p in chance.items() if end < total
        )

    chase = Race.of(game_at([mine, *rivals], (6, 5, 4, 4, 2))).chase
    assert not chase.target.is_exact and 0.1 < chase.chance < 0.9 and agrees(chase, beats_both)


def test_a_rivals_final_totals_have_the_solvers_average():
    card = card_leaving("fives", "sixes", "large-straight", at_par=True, yahtzee=50)
    ends = final_totals(card)
    assert ends.sum() == pytest.approx(1)
    assert sum(total * chance for total, chance in enumerate(ends)) == pytest.approx(
        expected_total((card,)), abs=1e-3
    )


def test_a_tie_is_played_for_only_when_nothing_better_is_left():
    mine = card_leaving("large-straight")
    for rival, ties in ((card_leaving(chance=20, ones=5), False), (card_leaving(chance=30, fives=10), True)):
        chase = Race.of(game_at([mine, rival], (2, 2, 3, 4, 5))).chase
        assert (chase.target.ties, chase.need, chase.target.is_exact) == (ties, 40 if ties else 26, True)


def test_a_move_made_to_win_is_no_mistake_and_the_champion_makes_it():
    game = game_at([card_leaving("chance"), card_leaving(chance=25)], (6, 5, 4, 4, 2), rolls_left=1)
    assert OPPONENTS["champion"].choose_in(game) == Keep((5, 6)) != OPPONENTS["expert"].choose_in(game)
    for held, to_win in (((0, 1), True), ((4,), False)):
        moves = [Roll(held, (1,) * (5 - len(held))), Fill("chance")]
        found = review(game, moves, 0)
        cost = found.decisions[0].cost
        assert cost > 0.5 and bool(found.mistakes) != to_win
        assert (found.spent_to_win, found.given_up) == ((cost, 0) if to_win else (0, cost))


def test_stopping_on_a_sure_win_spends_nothing_if_rolling_on_is_as_sure():
    game = game_at([card_leaving("chance"), card_leaving(chance=24)], (6, 6, 6, 6, 1), rolls_left=1)
    found = review(game, [Fill("chance")], 0)
    assert (found.spent_to_win, found.mistakes) == (0, []) and found.given_up == pytest.approx(2.5)
    verdict = str(race_verdict(Race.of(game), Fill("chance")))
    assert verdict.startswith("That makes sure of the win. The best move for points is no riskier")

    risky = game_at([card_leaving("chance"), card_leaving(chance=25)], (6, 6, 6, 6, 2), rolls_left=1)
    assert review(risky, [Fill("chance")], 0).spent_to_win == pytest.approx(1.5)
    assert str(race_verdict(Race.of(risky), Fill("chance"))) == "That makes sure of the win."


def test_a_game_that_is_decided_excuses_nothing():
    for rival in (card_leaving(), card_leaving(chance=30, sixes=30)):
        race = Race.of(game_at([card_leaving("chance"), rival], (6, 5, 4, 4, 2)))
        assert race.chase.is_won or race.chase.is_lost
        assert race.chase.best == race.chase.advice.best and not race.excuses(Keep((2,)))


def advise(visitor, **changes):
    body = {
        "dice": [2, 2, 3, 4, 4],
        "rolls_left": 2,
        "card": card_leaving(*TWO, chance=20).points,
        "target": 60,
    }
    return visitor.client.post("/api/v1/advise", json=body | changes)


def test_the_api_sorts_by_chance_and_then_by_average(visitor):
    choices = advise(visitor, explain=True).json["choices"]
    assert (choices[0]["keep"], round(choices[0]["chance"], 4)) == ([2, 3, 4], 0.4694)
    assert choices[0]["says"].startswith("You need 40. Keep 2-3-4: about")
    for target, chances in ((60, None), (0, {1}), (-5, {1}), (10**30, {0})):
        ranks = [(one["chance"], one["expected"]) for one in advise(visitor, target=target).json["choices"]]
        assert ranks == sorted(ranks, reverse=True) and len(ranks) == len(choices)
        assert chances in (None, {chance for chance, _ in ranks})


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"card": card_leaving(*TWO, "ones", "twos").points}, "3 open boxes at most, and this card has 4"),
        ({"target": "60"}, "“target” must be a whole number"),
        ({"target": 60.5}, "“target” must be a whole number"),
        ({"rules": "c2406.triple"}, "Triple"),
    ],
)
def test_the_api_names_what_it_cannot_solve(visitor, changes, cause):
    response = advise(visitor, **changes)
    assert response.status_code == 400 and cause in response.json["error"]

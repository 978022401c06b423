import ast
import random
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from pathlib import Path

import pytest

from tests.support.games import random_game
from tutor.coach import solver, tables
from tutor.coach.advice import Advice, best_average, expected_total, worth_if_open
from tutor.coach.odds import best_chance, try_for
from tutor.language import say
from tutor.rules.card import Card
from tutor.rules.game import Game, replay
from tutor.rules.position import Fill, Position, sheet_total
from tutor.rules.rulesets import DEFAULT_RULES, RULE_SETS, read_rules

BEST_AVERAGES = {
    "c2406": 254.2142,
    "joker": 254.5877,
    "free-joker": 254.5896,
    "yatzy": 245.8708,
    "scandinavian": 248.4400,
    "c2406.four-rolls": 327.6950,
    "yatzy.four-rolls": 290.6200,
    "yatzy.forced-order": 130.1811,
    "scandinavian.forced-order": 122.5585,
}


@pytest.mark.parametrize(("key", "average"), BEST_AVERAGES.items())
def test_best_averages(key, average):
    assert best_average(read_rules(key)) == pytest.approx(average, abs=0.002)


@cache
def rolls_of(count):
    return Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=count)).items()


@cache
def after_keeping(sheet, kept, rolls):
    count = 5 - len(kept)
    hands = ((tuple(sorted(kept + roll)), ways) for roll, ways in rolls_of(count))
    return sum(ways * with_hand(sheet, hand, rolls - 1) for hand, ways in hands) / 6**count


@cache
def with_hand(sheet, hand, rolls_left):
    position = Position(sheet, hand)
    values = [between_turns(position.after(fill)) for fill in position.fills]
    keeps = {keep for size in range(5) for keep in combinations(hand, size)} if rolls_left else ()
    return max(values + [after_keeping(sheet, keep, rolls_left) for keep in keeps])


def between_turns(sheet):
    return after_keeping(sheet, (), sheet[0].rules.rolls) if sheet[0].open_boxes else sheet_total(sheet)


@pytest.mark.parametrize(
    "key",
    [*RULE_SETS, "c2406.forced-order", "c2406.five-alike-house", "c2406.upper-only", "yatzy.four-rolls"],
)
def test_endgames_against_brute_force(key):
    start = Game.new(read_rules(key))
    for seed in range(3):
        games = (game for _, _, game in replay(start, random_game(start, random.Random(seed))))
        game = next(game for game in games if game.dice and len(game.sheet[0].open_boxes) == 2)
        assert expected_total(game.sheet) == pytest.approx(between_turns(game.sheet), abs=0.001)
        for choice, expected in Advice(game.position).expected.items():
            if isinstance(choice, Fill):
                assert expected == pytest.approx(between_turns(game.position.after(choice)), abs=0.001)
            else:
                assert expected == pytest.approx(
                    after_keeping(game.sheet, choice.dice, game.rolls_left), abs=0.001
                )


def test_what_a_first_turn_zero_costs():
    worth = worth_if_open(Card(DEFAULT_RULES))
    costs = [worth[box] for box in ("ones", "four-of-a-kind", "yahtzee", "large-straight")]
    assert costs == pytest.approx([17.70, 18.87, 25.94, 32.78], abs=0.01)


def test_best_chances():
    chances = [100 * best_chance(DEFAULT_RULES, box, 3) for box in DEFAULT_RULES.lower[:-1]]
    assert chances == pytest.approx([74.32, 29.08, 36.29, 61.54, 26.11, 4.60], abs=0.005)


@pytest.fixture
def builds(monkeypatch, tmp_path):
    monkeypatch.setenv("YAHTZEE_TUTOR_CACHE", str(tmp_path))
    monkeypatch.setattr(tables, "provider", tables.TableProvider(tables.load_or_solve))
    solved, real = [], solver.solve
    monkeypatch.setattr(solver, "solve", lambda rules, _: solved.append(rules) or real(rules))
    return solved


def test_thirty_first_requests_start_one_build(builds):
    with ThreadPoolExecutor(30) as pool:
        averages = set(pool.map(best_average, [DEFAULT_RULES] * 30))
    assert (len(builds), len(averages)) == (1, 1)


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-9], lambda data: data[:99] + b"??" + data[101:], lambda _: b""]
)
def test_the_cache_is_used_and_rebuilt_if_damaged(builds, damage):
    rules = read_rules("yatzy.upper-only")
    first = tables.load_or_solve(rules)
    assert (tables.load_or_solve(rules) == first).all() and len(builds) == 1
    path = tables.cache_path(rules)
    path.write_bytes(damage(path.read_bytes()))
    assert (tables.load_or_solve(rules) == first).all() and len(builds) == 2
    assert path != tables.cache_path(rules.with_rolls(2))


def test_the_cache_is_keyed_by_the_solver_and_what_it_imports():
    package = Path(tables.__file__).parents[1]
    sources = {"coach/solver.py", "coach/lattice.py"}
    imported = {
        statement.module.removeprefix("tutor.").replace(".", "/") + ".py"
        for name in sources
        for statement in ast.parse((package / name).read_text(encoding="utf-8")).body
        if isinstance(statement, ast.ImportFrom) and statement.module.startswith("tutor")
    }
    assert set(tables.SOLVER_SOURCES) == sources | imported


def test_the_names_of_rules_and_boxes_are_no_part_of_the_key():
    renamed = replace(DEFAULT_RULES, name=say("Dice"), ones_name=say("Ones"), yahtzee_name=say("Five"))
    assert tables.cache_path(renamed) == tables.cache_path(DEFAULT_RULES)
    assert tables.cache_path(replace(DEFAULT_RULES, upper_bonus=50)) != tables.cache_path(DEFAULT_RULES)


def test_a_caller_that_may_not_wait_is_handed_the_build():
    go_on = threading.Event()
    provider = tables.TableProvider(lambda rules: go_on.wait(30) and "a table")
    provider.may_wait = lambda: False
    with pytest.raises(tables.NotReady) as raised:
        provider.table(DEFAULT_RULES)
    go_on.set()
    assert raised.value.build.result() == provider.table(DEFAULT_RULES) == "a table"


@pytest.mark.parametrize("rolls", [1, 3])
def test_real_tries_settle_on_the_exact_chance(rolls):
    rng, box = random.Random(1), DEFAULT_RULES.lower[3]
    made = sum(try_for(DEFAULT_RULES, box, rolls, rng) for _ in range(20_000))
    assert made / 20_000 == pytest.approx(best_chance(DEFAULT_RULES, box, rolls), abs=0.01)

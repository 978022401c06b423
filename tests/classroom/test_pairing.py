from itertools import pairwise
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from tutor.classroom.pairing import pair_up


@given(st.lists(st.integers(0, 12), min_size=2, max_size=41), st.integers())
def test_everyone_sits_once_beside_their_nearest_level_with_one_three_if_odd(passed, seed):
    levels = {f"pupil {number}": level for number, level in enumerate(passed)}
    tables = pair_up(levels, Random(seed))
    assert sorted(pupil for table in tables for pupil in table) == sorted(levels)
    odd = len(levels) % 2
    assert sorted(map(len, tables)) == [2] * (len(levels) // 2 - odd) + [3] * odd
    spans = sorted((min(map(levels.get, table)), max(map(levels.get, table))) for table in tables)
    assert all(lower[1] <= higher[0] for lower, higher in pairwise(spans))


def test_among_equals_any_two_may_meet():
    found = [pair_up(dict.fromkeys("abcdef", 0), Random(seed)) for seed in range(60)]
    assert len({frozenset(table) for tables in found for table in tables}) == 15


def test_the_seating_gives_no_level_away():
    found = [pair_up(dict(zip("abcdefg", range(7), strict=True)), Random(seed)) for seed in range(100)]
    seats_of_best = {
        (n, table.index("g")) for tables in found for n, table in enumerate(tables) if "g" in table
    }
    assert seats_of_best >= {(number, place) for number in range(3) for place in range(2)}
    assert {min(max(tables, key=len)) for tables in found} == {"a", "c", "e"}

"""Each way is checked from its printed expression and its picture, with none of the finder's arithmetic."""

from itertools import combinations, combinations_with_replacement, product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.practice.skills import SKILLS, Recipe
from tutor.questions.export import as_data
from tutor.questions.ways import Idea, dice_ways, product_ways

FACES = range(1, 7)
HANDS = [hand for size in range(2, 6) for hand in combinations_with_replacement(FACES, size)]
THINKING_IN = {
    Idea.THINK_IN_TWOS: 2,
    Idea.THINK_IN_THREES: 3,
    Idea.THINK_IN_FOURS: 4,
    Idea.THINK_IN_FIVES: 5,
    Idea.THINK_IN_SIXES: 6,
}


def terms_of(expression):
    return [[int(n) for n in term.split(" × ")] for term in expression.replace("− ", "+ -").split(" + ")]


def amounts_of(expression):
    return [prod(term) for term in terms_of(expression)]


def assert_sensible(ways, total):
    assert len(ways) <= 3
    for way in ways:
        terms = terms_of(way.expression)
        assert sum(amounts_of(way.expression)) == total
        assert sum(map(len, terms)) > 1
        assert all(0 not in term and (len(term) == 1 or min(map(abs, term)) > 1) for term in terms)
    for one, other in combinations(ways, 2):
        assert str(one.name) != str(other.name)
        assert sorted(amounts_of(one.expression)) != sorted(amounts_of(other.expression))


def name_is_true_of_dice(way):
    faces = [[die.face for die in group] for group in way.groups]
    seen = [[die.seen_as for die in group] for group in way.groups]
    changes = [die.seen_as - die.face for group in way.groups for die in group]
    terms, first, joined = terms_of(way.expression), faces[0], [group for group in faces if len(group) > 1]
    comes, goes = sum(c for c in changes if c > 0), -sum(c for c in changes if c < 0)
    level = len(set(seen[0])) == 1 and terms[0] == [len(first), seen[0][0]]
    leftovers_follow = terms[len(terms) - len(faces) + 1 :] == faces[1:]
    if way.idea in THINKING_IN:
        return len(faces) == 1 and level and seen[0][0] == THINKING_IN[way.idea] and len(terms) == 2
    match way.idea:
        case Idea.NEAR_DOUBLES:
            return first == [first[0], first[0] + 1] and terms == [[2, first[0]], [1], *faces[1:]]
        case Idea.MIDDLE:
            is_run = first == list(range(first[0], first[0] + len(first)))
            return is_run and len(first) in (3, 5) and level and leftovers_follow
        case Idea.MOVE_A_DOT | Idea.MOVE_TWO_DOTS:
            return level and leftovers_follow and comes == goes == (1 if way.idea is Idea.MOVE_A_DOT else 2)
        case Idea.DOT_FOR_TEN:
            return comes == goes == 1 and terms[0] == [10] and terms == [[sum(group)] for group in seen]
    if any(changes):
        return False
    added = terms == [[sum(group)] for group in faces] or terms == [[face] for face in first]
    singles = [face for group in faces for face in group]
    match way.idea:
        case Idea.MAKE_TEN | Idea.MAKE_TENS:
            return added and list(map(sum, joined)) == [10] * (1 if way.idea is Idea.MAKE_TEN else 2)
        case Idea.DOUBLES:
            return added and joined and all(group == [group[0]] * 2 for group in joined)
        case Idea.MULTIPLY | Idea.MULTIPLY_ADD:
            products = [[len(group), *set(group)] if len(group) > 1 else group for group in faces]
            return len(first) > 2 and terms == products and (len(faces) == 1) == (way.idea is Idea.MULTIPLY)
        case Idea.EQUAL_GROUPS:
            count, amount = terms[0]
            return joined and list(map(sum, faces[:count])) == [amount] * count and terms[1:] == faces[count:]
        case Idea.SMALL_ONES:
            return added and len(joined) == 1 and max(joined[0]) < min(singles[: -len(joined[0])])
        case Idea.COUNT_ON:
            return added and not joined and singles[0] > max(singles[1:]) <= 3
        case Idea.BIGGEST_FIRST:
            return added and not joined and singles[0] == max(singles) > min(singles)
        case Idea.SKIP_COUNT | Idea.COUNT_ONES:
            return added and len(set(singles)) == 1 and (singles[0] == 1) == (way.idea is Idea.COUNT_ONES)
    return False


def assert_true_of(dice):
    ways = dice_ways(dice)
    assert len(ways) >= (2 if len(dice) == 5 else 1)
    assert_sensible(ways, sum(dice))
    for way in ways:
        assert sorted((die.place, die.face) for group in way.groups for die in group) == list(enumerate(dice))
        assert all(die.seen_as in FACES for group in way.groups for die in group)
        assert name_is_true_of_dice(way), (dice, way.idea, way.expression)


def test_every_way_of_every_hand_is_true():
    for hand in HANDS:
        assert_true_of(hand)


@given(st.lists(st.sampled_from(FACES), min_size=2, max_size=5))
def test_the_ways_are_true_and_the_same_however_the_dice_fall(faces):
    assert_true_of(tuple(faces))
    fallen, tidy = (dice_ways(tuple(dice)) for dice in (faces, sorted(faces)))
    assert [way.expression for way in fallen] == [way.expression for way in tidy]


def name_is_true_of_array(way):
    array, amounts = way.array, amounts_of(way.expression)
    count, size = (array.rows, array.columns) if array.cuts_rows else (array.columns, array.rows)
    strips = list(array.strips)
    as_drawn = amounts == [strip * size for strip in strips]
    doubled = len(amounts) == 1 and terms_of(way.expression)[0][-1] == 2 and strips == [count / 2] * 2
    return (
        sum(strips) == count
        and {
            Idea.DOUBLES: as_drawn and strips == [1, 1],
            Idea.SKIP_COUNT: as_drawn and set(strips) == {1},
            Idea.MAKE_TENS: strips[0] * size == 10 and terms_of(way.expression)[0] == [strips.count(2), 10],
            Idea.TEN_LESS_ONE: as_drawn and strips == [10, -1],
            Idea.TEN_LESS_TWO: as_drawn and strips == [10, -2],
            Idea.DOUBLE_AND_ONE: as_drawn and strips == [2, 1],
            Idea.SPLIT_AT_FIVE: as_drawn and strips[0] == 5,
            Idea.SPLIT: as_drawn and len(strips) == 2,
            Idea.DOUBLE_HALF: doubled,
            Idea.DOUBLE_AGAIN: doubled and count == 4,
            Idea.FROM_SQUARE: as_drawn and strips[0] == size,
        }[way.idea]
    )


def test_every_way_of_every_product_is_true():
    for rows, columns in product(range(2, 11), repeat=2):
        ways = product_ways(rows, columns)
        assert len(ways) >= (1 if rows == columns in (2, 10) else 2)
        assert_sensible(ways, rows * columns)
        for way in ways:
            assert (way.array.rows, way.array.columns) == (rows, columns)
            assert name_is_true_of_array(way), (rows, columns, way.idea, way.expression)


@pytest.mark.parametrize(
    ("ways", "expected"),
    [
        (dice_ways((6, 4, 5, 5, 3)), ["10 + 10 + 3", "10 + 6 + 4 + 3", "5 × 5 − 2"]),
        (dice_ways((2, 6, 3, 5, 4)), ["10 + 10", "2 × 7 + 6", "5 × 4"]),
        (dice_ways((1, 6, 1)), ["6 + 1 + 1", "2 + 6"]),
        (product_ways(7, 8), ["5 × 8 + 2 × 8", "7 × 4 × 2", "7 × 7 + 7"]),
        (product_ways(1, 8), []),
    ],
)
def test_the_most_natural_way_comes_first(ways, expected):
    assert [way.expression for way in ways] == expected


def exported(skill, count=30):
    for level, seed in product(SKILLS[skill].items, range(count)):
        yield as_data(Recipe(skill, level.number, "c2406", str(seed)).question)


@pytest.mark.parametrize("skill", ["pips", "add-dice", "groups", "groups-plus", "times", "score"])
def test_json_gives_ways_to_the_answer_for_every_sum_of_dice(skill):
    for data in exported(skill):
        assert all(sum(amounts_of(way)) == data["answer"] for way in data["ways"])
        if skill == "score":
            adds_all = data["box"] in ("chance", "three-of-a-kind", "four-of-a-kind") and data["answer"]
            assert data["ways"] or not adds_all
            assert not (data["ways"] and data["box"] in ("full-house", "large-straight", "yahtzee"))
        elif "dice" in data:
            assert bool(data["ways"]) == (len(data["dice"]) > 1)
        elif skill == "times":
            assert bool(data["ways"]) == (min(data["numbers"]) > 1)


@pytest.mark.parametrize("skill", ["par", "divide", "running-total", "boxes-fit"])
def test_other_questions_have_no_ways(skill):
    assert not any(data["ways"] for data in exported(skill, 10))

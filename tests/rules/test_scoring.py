from collections import Counter

import pytest

from tutor.errors import Refusal
from tutor.rules.boxes import Box
from tutor.rules.card import read_card
from tutor.rules.dice import HANDS, read_dice, read_hand
from tutor.rules.placement import place
from tutor.rules.rulesets import DEFAULT_RULES, RULE_SETS, read_rules
from tutor.rules.scoring import first_roll_count, score

UPPER_AT_PAR = {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15, "sixes": 18}
LOWER = {"three-of-a-kind": 24, "four-of-a-kind": 22, "full-house": 25, "small-straight": 30}
LOWER |= {"large-straight": 40, "yahtzee": 50, "chance": 21}


def by_the_book(dice, scandinavian):
    counts, total, faces = Counter(dice), sum(dice), set(dice)
    most, house = max(counts.values()), sorted(counts.values()) == [2, 3]
    points = {box: face * counts[face] for face, box in enumerate(UPPER_AT_PAR, 1)}
    points |= {"yahtzee": 50 * (most == 5), "chance": total}
    if not scandinavian:
        return points | {
            "three-of-a-kind": total * (most >= 3),
            "four-of-a-kind": total * (most >= 4),
            "full-house": 25 * house,
            "small-straight": 30 * any(set(range(low, low + 4)) <= faces for low in (1, 2, 3)),
            "large-straight": 40 * any(set(range(low, low + 5)) == faces for low in (1, 2)),
        }
    pairs, top = [face for face in faces if counts[face] >= 2], counts.most_common(1)[0][0]
    return points | {
        "one-pair": 2 * max(pairs, default=0),
        "two-pairs": 2 * sum(pairs) * (len(pairs) == 2),
        "three-of-a-kind": 3 * top * (most >= 3),
        "four-of-a-kind": 4 * top * (most >= 4),
        "full-house": total * house,
        "small-straight": 15 * (faces == {1, 2, 3, 4, 5}),
        "large-straight": 20 * (faces == {2, 3, 4, 5, 6}),
    }


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_hand_in_every_box(rules):
    for hand in HANDS:
        scores = {box: score(rules, hand, box).points for box in rules.boxes}
        assert scores == by_the_book(hand, rules.id == "scandinavian")


def test_first_roll_counts():
    assert [first_roll_count(DEFAULT_RULES, box) for box in DEFAULT_RULES.lower[:-1]] == [
        1656,
        156,
        300,
        1200,
        240,
        6,
    ]


def test_the_worked_card():
    card = read_card(DEFAULT_RULES, UPPER_AT_PAR | LOWER)
    assert (card.upper_total, card.bonus, card.lower_total, card.total) == (63, 35, 212, 310)


def test_62_earns_no_bonus():
    card = read_card(DEFAULT_RULES, UPPER_AT_PAR | {"ones": 2})
    assert (card.bonus, card.bonus_gap, card.par_difference, card.bonus_in_play) == (0, 1, -1, False)


def test_five_alike_is_a_full_house_only_by_house_rule():
    keys = ("c2406", "c2406.five-alike-house", "scandinavian.five-alike-house")
    assert [score(read_rules(key), (4,) * 5, Box.FULL_HOUSE).points for key in keys] == [0, 25, 20]


FULL_VALUE = {"full-house": 25, "small-straight": 30, "large-straight": 40, "chance": 20}
KINDS = {"three-of-a-kind": 20, "four-of-a-kind": 20}
OTHER_UPPER = dict.fromkeys(("ones", "twos", "threes", "fives", "sixes"), 0)
NO_VALUE = dict.fromkeys(FULL_VALUE, 0) | {"chance": 20}


@pytest.mark.parametrize(
    ("rules", "filled", "boxes", "bonus"),
    [
        ("c2406", {}, {"fours": 20}, 100),
        ("c2406", {"yahtzee": 0}, {"fours": 20}, 0),
        ("c2406", {"fours": 12}, KINDS, 100),
        ("c2406", {"fours": 12} | KINDS, FULL_VALUE, 100),
        ("c2406", {"fours": 12} | LOWER, OTHER_UPPER, 100),
        ("joker", {"fours": 12}, KINDS | FULL_VALUE, 100),
        ("free-joker", {}, OTHER_UPPER | {"fours": 20} | KINDS | NO_VALUE, 100),
        ("free-joker", {"fours": 12}, OTHER_UPPER | KINDS | FULL_VALUE, 100),
        ("yatzy", {"fours": 12}, OTHER_UPPER | KINDS | NO_VALUE, 0),
    ],
)
def test_where_an_extra_yahtzee_goes(rules, filled, boxes, bonus):
    placement = place(read_card(read_rules(rules), {"yahtzee": 50} | filled), (4,) * 5)
    assert ({box: result.points for box, result in placement.scores.items()}, placement.bonus) == (
        boxes,
        bonus,
    )


def test_triple_has_an_extra_yahtzee_only_when_all_three_boxes_are_filled():
    rules = read_rules("c2406.triple")
    filled, empty = read_card(rules, {"yahtzee": 50}), read_card(rules, {})
    assert not place(filled, (4,) * 5, (filled, empty)).extra
    assert place(filled, (4,) * 5, (filled, filled)).bonus == 100


@pytest.mark.parametrize("text", ["6-6-4-2-1", "6 6 4 2 1", "66421", "[6, 6, 4, 2, 1]", "6–6—4‑2−1", "⚅⚅⚃⚁⚀"])
def test_dice_as_people_write_them(text):
    assert read_hand(text) == (6, 6, 4, 2, 1)


@pytest.mark.parametrize("text", ["6-7", "1-2-3-4-5-6", "0", "two"])
def test_what_is_not_dice(text):
    with pytest.raises(Refusal):
        read_dice(text)

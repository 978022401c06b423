"""Positions in which a plausible reason is false."""

import pytest

from tutor.coach.advice import Advice
from tutor.coach.words import (
    Tense,
    advice_sentence,
    move_sentence,
    odds_words,
    percent_words,
    verdict_sentence,
)
from tutor.language.stored import read_text, write_text
from tutor.rules.card import read_card
from tutor.rules.dice import read_hand
from tutor.rules.notation import read_choice
from tutor.rules.position import Position
from tutor.rules.rulesets import DEFAULT_RULES, read_rules

AT_PAR = {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15, "sixes": 18}


def advice_on(dice, left, filled=None, only=None):
    entries = {box: AT_PAR.get(box, 0) for box in DEFAULT_RULES.boxes if only and box not in only.split()}
    return Advice(Position((read_card(DEFAULT_RULES, entries | (filled or {})),), read_hand(dice), left))


def verdict(advice, choice, tense=Tense.PRESENT):
    return str(verdict_sentence(advice, read_choice(choice), tense))


def advised(advice):
    return str(advice_sentence(advice))


def test_an_entry_that_wins_the_bonus_is_not_said_to_harm_it():
    advice = advice_on("61412", 0, {"threes": 12, "fours": 16}, only="ones twos yahtzee")
    assert advice.position.card.upper_total == 61
    assert advised(advice) == "Take 2 in Aces. That wins the upper bonus of 35."
    assert verdict(advice, "fill:twos:0") == (
        "That gives up about 2 points on average. It uses up Twos, which is better saved. "
        "Later turns average 2.1 less than after the best move."
    )


def test_a_move_that_has_been_made_is_told_in_the_past():
    advice = advice_on("12346", 2)
    assert "Small Straight still pays at least 30" in verdict(advice, "fill:small-straight:0")
    assert verdict(advice, "fill:small-straight:0", Tense.PAST).endswith(
        "The next roll was free: with 1-2-3-4 kept, Small Straight would still have paid at least 30."
    )


def test_too_few_of_a_face_is_not_blamed_on_the_face():
    said = verdict(
        advice_on("56366", 2, {"sixes": 18, "four-of-a-kind": 20, "small-straight": 30}), "keep:66"
    )
    assert "It keeps too few dice: the best move also keeps the 6." in said and "filled" not in said


def test_the_die_at_fault_is_named():
    assert verdict(advice_on("24561", 1, only="chance"), "keep:2456").endswith(
        "It keeps too many dice: the best move rolls the 2 again. "
        "This move averages 20.5 this turn, and the best move 22."
    )


def test_a_keep_that_scores_more_now_is_said_to():
    advice, keep = advice_on("36252", 1), read_choice("keep:356")
    more = advice.points(keep) - advice.points(advice.best)
    assert more > 5 and f"scores {more:.1f} more this turn" in verdict(advice, "keep:356")


def test_four_alike_with_no_box_goes_for_an_extra_yahtzee():
    advice = advice_on("33335", 1, {"yahtzee": 50}, only="ones")
    assert advised(advice) == "Keep 3-3-3-3 and go for an extra Yahtzee. It comes about 1 time in 6."


@pytest.mark.parametrize("left", [1, 2])
def test_a_pair_is_not_kept_for_a_straight(left):
    advice = advice_on("53516", left, only="four-of-a-kind small-straight yahtzee")
    assert advice.prospects[read_choice("keep:55")].goal == "four-of-a-kind"
    assert "5-5 and go for Small Straight" not in advised(advice)


def test_dice_are_not_broken_up_to_go_for_what_they_already_make():
    assert advised(advice_on("33366", 2)).startswith("Keep 3-3-3 and go for Threes.")


def test_triple_rules_on_each_column_by_name():
    rules = read_rules("c2406.triple")
    position = Position(tuple(read_card(rules, {"yahtzee": held}) for held in (0, 50, 50)), (4,) * 5)
    first, second, third = map(str, position.distinct_rulings)
    assert first.startswith("Column ×1:") and "no bonus" in first
    assert second.startswith("Column ×2:") and "add 200" in second
    assert third.startswith("Column ×3:") and "add 300" in third
    advice = Advice(position)
    assert advised(advice).startswith("Take 20 in Fours (column ×3).")
    assert advised(advice).endswith("The extra Yahtzee adds 300 to the total.")
    assert str(move_sentence("Jo", position, advice.best, ())).endswith("earned 300 more.")
    assert "estimate" in verdict(advice, "fill:fours:0")


def test_triple_says_why_five_alike_is_not_yet_extra():
    rules = read_rules("c2406.triple")
    sheet = (read_card(rules, {"yahtzee": 50}),) * 2 + (read_card(rules, {}),)
    assert [*map(str, Position(sheet, (4,) * 5).distinct_rulings)] == [
        "In Triple, five alike is an extra Yahtzee only once all three Yahtzee boxes are filled."
    ]


@pytest.mark.parametrize(
    ("chance", "odds", "percent"),
    [
        (1 / 1296, "about 1 time in 1,296", "under 1%"),
        (1 / 6, "about 1 time in 6", "17%"),
        (0.5, "about 1 time in 2", "50%"),
        (0.72, "about 7 times in 10", "72%"),
        (0.999, "almost every time", "over 99%"),
        (1, "every time", "100%"),
    ],
)
def test_only_what_is_certain_sounds_certain(chance, odds, percent):
    assert (str(odds_words(chance)), str(percent_words(chance))) == (odds, percent)


def test_a_low_fourth_die_is_not_kept_for_three_of_a_kind():
    advice = advice_on("33313", 1, {"yahtzee": 50}, only="three-of-a-kind large-straight")
    assert advised(advice).startswith("Keep 3-3-3-3 and go for an extra Yahtzee.")


@pytest.mark.parametrize(("name", "subject"), [(None, "You"), ("Jo", "Jo")])
def test_a_move_is_told_of_a_player_or_to_the_reader(name, subject):
    position = advice_on("66421", 1).position
    choices = (None, read_choice("keep:"), read_choice("keep:66"), read_choice("fill:sixes:0"))
    assert [str(move_sentence(name, position, choice, (6, 6, 6, 2, 1))) for choice in choices] == [
        f"{subject} rolled 6-6-6-2-1.",
        f"{subject} rolled 6-6-6-2-1.",
        f"{subject} kept 6-6 and rolled again: 6-6-6-2-1.",
        f"{subject} took 12 in Sixes.",
    ]


def test_a_verdict_can_be_stored_and_read_back():
    said = verdict_sentence(advice_on("24561", 1, only="chance"), read_choice("keep:2456"))
    assert read_text(write_text(said)) == said

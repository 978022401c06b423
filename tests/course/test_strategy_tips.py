"""What the strategy lessons say beyond their `best:` claims, tested against the solver."""

import random

import pytest

from tutor.coach.advice import Advice
from tutor.coach.opponents import OPPONENTS, play_alone
from tutor.rules.boxes import UPPER, Box, upper_box
from tutor.rules.dice import FACES, HAND_SIZE, groups, longest_run
from tutor.rules.notation import write_choice
from tutor.rules.position import Fill, Keep, Position
from tutor.rules.rulesets import DEFAULT_RULES

USUALLY = 0.75


def move_shown(before, after):
    """The move that a story made between two of its scenes."""
    if after.marked and after.roll == before.roll:
        return after.marked
    return Keep(tuple(sorted(after.dice[place] for place in after.held)))


def test_a_coached_story_goes_on_with_the_best_move(course):
    # In `free-rolls` the mistakes are the point.
    lessons = [lesson for lesson in course.units[course.lessons["odds"].unit] if lesson.id != "free-rolls"]
    for lesson in lessons:
        moves = [
            (screen.ask(""), after.scene)
            for screen, after in zip(lesson.screens, lesson.screens[1:], strict=False)
            if screen.one_try and screen.scene.in_turn and not screen.ask("").form.typed
        ]
        assert moves, lesson.id
        for question, after in moves:
            assert write_choice(move_shown(question.scene, after)) == question.answer, lesson.id


@pytest.fixture(scope="module")
def plain_hands():
    """Cards from real games, each with hands that hold no lower pattern."""
    rng = random.Random(1)
    games = (game for seed in "abcdef" for game in play_alone(OPPONENTS["casual"], DEFAULT_RULES, seed))
    cards = dict.fromkeys(game.sheet[0] for game in games if not game.over)
    hands = ((card, tuple(sorted(rng.choices(FACES, k=HAND_SIZE)))) for card in cards for _ in range(20))
    return [(card, hand) for card, hand in hands if groups(hand)[0][1] < 3 and len(longest_run(hand)) < 4]


def big_dice_are_worth_chance(card, hand):
    if Box.CHANCE in card.open_boxes and sum(hand) >= 22:
        yield Advice(Position((card,), hand)).is_best(Fill(Box.CHANCE))


def a_small_upper_score_beats_a_big_zero(card, hand):
    small = [Fill(box) for box in UPPER if box in card.open_boxes and box in map(upper_box, hand)]
    for big in (Box.FULL_HOUSE, Box.LARGE_STRAIGHT, Box.YAHTZEE):
        if small and big in card.open_boxes:
            advice = Advice(Position((card,), hand))
            yield min(map(advice.cost, small)) < advice.cost(Fill(big))


def a_pair_is_kept_while_its_box_is_open(card, hand):
    (face, count), (_, next_count), *_ = groups(hand)
    if (count, next_count) == (2, 1) and upper_box(face) in card.open_boxes:
        best = Advice(Position((card,), hand, 2)).best
        yield isinstance(best, Keep) and best.dice.count(face) == 2


def two_open_ends_beat_a_pair(card, hand):
    if Box.LARGE_STRAIGHT in card.open_boxes and hand[2] in (2, 3, 4, 5):
        yield Advice(Position((card,), (2, 3, 4, 5, hand[2]), 2)).is_best(Keep((2, 3, 4, 5)))


@pytest.mark.parametrize(
    "tip",
    [
        big_dice_are_worth_chance,
        a_small_upper_score_beats_a_big_zero,
        a_pair_is_kept_while_its_box_is_open,
        two_open_ends_beat_a_pair,
    ],
)
def test_a_tip_that_says_usually_holds_usually(plain_hands, tip):
    trials = [held for card, hand in plain_hands for held in tip(card, hand)]
    assert len(trials) >= 20 and sum(trials) >= USUALLY * len(trials), (sum(trials), len(trials))

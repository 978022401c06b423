"""The one plain sentence that Why? opens on."""

import re

import pytest

from tests.support.endgames import card_leaving, game_at
from tests.support.staging import staged_game
from tutor.coach.advice import Advice
from tutor.coach.plain_words import plain_reason
from tutor.rules.card import Card
from tutor.rules.rulesets import DEFAULT_RULES

EMPTY = Card(DEFAULT_RULES)


@pytest.mark.parametrize(
    ("card", "dice", "rolls_left", "words"),
    [
        (EMPTY, (6, 6, 6, 1, 2), 2, "Each 6 you roll adds 6 more in Sixes."),
        (EMPTY, (2, 3, 4, 5, 5), 1, "You can roll for more, and Small Straight still pays 30."),
        (EMPTY, (4, 4, 4, 4, 3), 0, "That helps you get the upper bonus."),
        (EMPTY, (1, 1, 2, 4, 6), 0, "Chance pays more now, but this is better in the long run."),
        (EMPTY, (1, 2, 3, 4, 5), 2, "No box adds more to the total."),
        (card_leaving("yahtzee"), (2, 2, 3, 4, 6), 2, "Yahtzee is hard to get, but it is worth a try."),
        (card_leaving("full-house"), (2, 2, 3, 3, 6), 2, "That is a good start for Full House."),
        (
            card_leaving("four-of-a-kind"),
            (5, 5, 5, 5, 2),
            1,
            "You can roll for more, and Four of a Kind still pays at least 21.",
        ),
        (card_leaving("sixes"), (1, 2, 3, 4, 4), 2, "Five new dice are your best hope."),
        (card_leaving("sixes"), (1, 2, 3, 4, 4), 0, "It is the only box that you can use."),
    ],
)
def test_the_reason_suits_the_move(card, dice, rolls_left, words):
    assert str(plain_reason(Advice(game_at([card], dice, rolls_left).position))) == words


def test_why_keeps_its_figures_for_those_who_open_them(visitor, db):
    path = staged_game(db, visitor.post("/play").id, "roll::66612", coach="always")
    plain, figures = re.search(
        r'(?s)"sheet-over"(.*?)<details(.*?)</details>', visitor.get(path).html
    ).groups()
    assert "Each 6 you roll" in plain and not re.search(r"\d\.\d|time", plain)
    assert "Gives up" in figures and "expect about" in figures

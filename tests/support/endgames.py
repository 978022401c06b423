"""Cards and games with only a few boxes left."""

from tests.support.staging import staged_game, turns
from tutor.rules.boxes import FACE_OF, Box, par
from tutor.rules.card import Card
from tutor.rules.game import Game
from tutor.rules.rulesets import DEFAULT_RULES


def card_leaving(*open_boxes, rules=DEFAULT_RULES, at_par=False, **points):
    """The other boxes hold the `points` named, with `_` for `-`, or else par or zero."""
    usual = {box: par(box) if at_par and box in FACE_OF else 0 for box in rules.boxes}
    usual |= {Box(name.replace("_", "-")): value for name, value in points.items()}
    return Card(rules, tuple(entry for entry in usual.items() if entry[0] not in open_boxes))


def game_at(cards, dice, rolls_left=2):
    """The first card's player is up."""
    rules = cards[0].rules
    return Game(rules, tuple((card,) for card in cards), (0,), dice=dice, rolls_used=rules.rolls - rolls_left)


# They leave Full House and Chance, and 161 points: there is no upper bonus.
ELEVEN_TURNS = (
    *("11234 ones", "22134 twos", "33124 threes", "44123 fours", "55123 fives", "66123 sixes"),
    *("66612 three-of-a-kind", "66664 four-of-a-kind", "12346 small-straight", "12345 large-straight"),
    "12346 yahtzee",
)


def stored_endgame(db, learner_id, rival="expert", dice="65442", **setup):
    """Returns the path of a game in which the rival started and has finished, on 211.

    The learner has 186 and only Chance open, and so needs 26. One roll is left, and the dice are 6-5-4-4-2:
    keeping 5-6 is best for the win, and keeping 4-4-5-6 is best for points.
    """
    rounds = [turn for turn in (*ELEVEN_TURNS, "22333 full-house") for _ in range(2)]
    moves = f"{turns(*rounds, '66553 chance')} roll::11223 roll::{dice}"
    return staged_game(db, learner_id, moves, rivals=(rival,), starter=1, **setup)

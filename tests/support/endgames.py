"""Cards and games with only a few boxes left."""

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

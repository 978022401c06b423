"""Reads the dice, cards and moves that a block sets on the table."""

import re

from tutor.coach.advice import Advice
from tutor.coach.words import choice_words
from tutor.course.fields import Fields, number_from
from tutor.course.source import at_line
from tutor.errors import Refusal, quoted
from tutor.language import say
from tutor.questions.slips import Slip
from tutor.rules.boxes import FACE_OF, Box, par, read_box
from tutor.rules.card import Card, read_card
from tutor.rules.dice import Dice, read_dice, read_hand
from tutor.rules.position import Choice, Fill, Keep, Position
from tutor.rules.rulesets import DEFAULT_RULES, HOUSE_RULES, Rules, read_rules
from tutor.rules.scoring import possible_points

CARD_FIELDS = ("rules", "card", "open")
POSITION_FIELDS = ("dice", "roll", *CARD_FIELDS)


def rules_from(text: str, base: Rules) -> Rules:
    """House rules alone are added to `base`."""
    key = text.lower()
    return read_rules(f"{base.key}.{key}" if key.partition(".")[0] in HOUSE_RULES else key)


def lesson_rules(text: str, base: Rules = DEFAULT_RULES) -> Rules:
    rules = rules_from(text, base)
    if rules.several_columns:
        raise Refusal(say("A lesson shows one column, so it cannot use Triple."))
    return rules


def parts(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"[,;]", text.strip("{}[] ")) if part.strip()]


def _written_card(rules: Rules, text: str) -> Card:
    entries: dict[str, object] = {}
    for part in parts(text):
        name, _, points = part.replace(":", " ").rpartition(" ")
        if not name or not points.isdecimal() or name in entries:
            raise Refusal(
                say(
                    "Write each box once, with its points, as in “fours 12”, not {typed}.", typed=quoted(part)
                )
            )
        entries[name] = number_from(0, 999)(points)
    return read_card(rules, entries)


def _ordinary_points(rules: Rules, box: Box) -> int:
    if box in FACE_OF:
        return par(box)
    points = sorted(possible_points(rules, box))
    return 0 if box is Box.YAHTZEE else points[len(points) * 2 // 3]


def card_in(fields: Fields, rules: Rules) -> Card:
    """`card` writes entries. `open` names the boxes left open, and fills all others with ordinary scores."""
    rules = fields.get("rules", lambda text: lesson_rules(text, rules), rules)
    card = fields.get("card", lambda text: _written_card(rules, text), Card(rules))
    still_open = fields.get("open", lambda text: [box_in(rules, p) for p in parts(text)], [*card.open_boxes])
    for box in card.open_boxes:
        if box not in still_open:
            card = card.fill(box, _ordinary_points(rules, box))
    return card


def box_in(rules: Rules, text: str) -> Box:
    return rules.require(read_box(text.replace("–", "-")))


def read_some_dice(text: str) -> Dice:
    if dice := read_dice(text):
        return dice
    raise Refusal(say("Name some dice here, as in {example}.", example="6-4-3"))


def read_slip(text: str) -> Slip:
    if text.lower() not in tuple(Slip):
        raise Refusal(
            say(
                "There is no slip called {name}. The slips are {slips}.",
                name=quoted(text),
                slips=", ".join(Slip),
            )
        )
    return Slip(text.lower())


def position_in(fields: Fields, card: Card, first_roll: bool = False) -> Position:
    """Without `roll`, the dice are the turn's last roll, or its first if `first_roll` is set."""
    rolls = card.rules.rolls
    roll = fields.get("roll", number_from(1, rolls), 1 if first_roll else rolls)
    with at_line(fields.line):
        return Position((card,), fields.need("dice", read_hand), rolls - roll).checked()


def read_written_choice(rules: Rules, text: str) -> Choice:
    """`keep 6-6`, `keep none`, or a box."""
    word, _, rest = text.lower().partition(" ")
    if word == "keep":
        return Keep(() if rest == "none" else tuple(sorted(read_dice(rest))))
    return Fill(box_in(rules, text))


def read_two_moves(rules: Rules, text: str) -> list[Choice]:
    moves = text.split(" than ")
    if len(moves) != 2:
        raise Refusal(say("Compare two moves, as in “better: chance than threes”."))
    return [read_written_choice(rules, move) for move in moves]


def check_claims(fields: Fields, position: Position) -> None:
    """`best: MOVE` and `better: MOVE than MOVE` must agree with the solver."""

    def best(text: str) -> None:
        advice, claimed = Advice(position), read_written_choice(position.rules, text)
        if not advice.is_best(claimed):
            cost, truth = advice.cost(claimed), choice_words(position, advice.best)
            raise Refusal(
                say(
                    "The solver disagrees: {move} gives up {cost:.2f}. Best is “{best}”.",
                    move=quoted(text),
                    cost=cost,
                    best=truth,
                )
            )

    def better(text: str) -> None:
        first, second = map(Advice(position).cost, read_two_moves(position.rules, text))
        if first >= second:
            raise Refusal(
                say(
                    "The solver disagrees: the first gives up {first:.2f}, the second {second:.2f}.",
                    first=first,
                    second=second,
                )
            )

    fields.get("best", best, None)
    fields.get("better", better, None)

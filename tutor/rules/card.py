"""One column of a score card, and its totals."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from tutor.errors import Refusal, quoted
from tutor.language import listed, say
from tutor.rules.boxes import BONUS_THRESHOLD, FACE_OF, UPPER, Box, par, read_box
from tutor.rules.dice import HAND_SIZE
from tutor.rules.rulesets import Rules
from tutor.rules.scoring import possible_points
from tutor.rules.words import column_box_name


@dataclass(frozen=True)
class Card:
    rules: Rules
    entries: tuple[tuple[Box, int], ...] = ()
    extra_bonus: int = 0

    @cached_property
    def points(self) -> dict[Box, int]:
        return dict(self.entries)

    @cached_property
    def open_boxes(self) -> tuple[Box, ...]:
        return tuple(box for box in self.rules.boxes if box not in self.points)

    @cached_property
    def upper_total(self) -> int:
        return sum(points for box, points in self.entries if box in FACE_OF)

    @property
    def lower_total(self) -> int:
        return sum(points for box, points in self.entries if box not in FACE_OF)

    @property
    def bonus(self) -> int:
        return 0 if self.bonus_gap else self.rules.upper_bonus

    @property
    def total(self) -> int:
        return self.upper_total + self.bonus + self.lower_total + self.extra_bonus

    @property
    def bonus_gap(self) -> int:
        """Points still needed in the upper section for the bonus."""
        return max(0, BONUS_THRESHOLD - self.upper_total)

    @property
    def open_upper(self) -> tuple[Box, ...]:
        return tuple(box for box in UPPER if box not in self.points)

    @property
    def bonus_in_play(self) -> bool:
        """The bonus is neither won nor out of reach."""
        return 0 < self.bonus_gap <= sum(HAND_SIZE * FACE_OF[box] for box in self.open_upper)

    @property
    def par_difference(self) -> int:
        """How far the filled upper boxes are above (+) or below (−) three of each face."""
        return sum(points - par(box) for box, points in self.entries if box in FACE_OF)

    def fill(self, box: Box, points: int, extra_bonus: int = 0) -> "Card":
        return Card(self.rules, (*self.entries, (box, points)), self.extra_bonus + extra_bonus)


def read_card(rules: Rules, entries: Mapping[str, object], column: int = 0) -> Card:
    """A card from outside, refused if no game could have written it."""
    card = Card(rules)
    for written, points in entries.items():
        box = rules.require(read_box(written))
        if box in card.points:
            raise Refusal(say("The card gives {box} twice.", box=column_box_name(rules, box, column)))
        if type(points) is not int or points not in possible_points(rules, box):
            name, allowed = column_box_name(rules, box, column), sorted(possible_points(rules, box))
            raise Refusal(
                say(
                    "{box} cannot hold {points}. It can hold {allowed}.",
                    box=name,
                    points=quoted(points),
                    allowed=listed(allowed, "or"),
                )
            )
        card = card.fill(box, points)
    return card


def with_extra_bonus(card: Card, points: int, column: int = 0) -> Card:
    """Adds the bonuses of earlier extra Yahtzees, refused if the card could not have earned them."""
    rules, each = card.rules, card.rules.extra_bonus
    if points < 0 or points % each:
        raise Refusal(
            say(
                "Each extra Yahtzee earns {each}, so the bonuses cannot come to {points}.",
                each=each,
                points=points,
            )
        )
    if points and not card.points.get(Box.YAHTZEE):
        name, full = column_box_name(rules, Box.YAHTZEE, column), rules.box_rules[Box.YAHTZEE].fixed
        raise Refusal(
            say("An extra Yahtzee earns a bonus only once {box} holds {points}.", box=name, points=full)
        )
    most = each * max(0, len(card.entries) - 1)
    if points > most:
        raise Refusal(
            say("Each extra Yahtzee fills a box, so this card can have {most} in bonuses at most.", most=most)
        )
    return Card(rules, card.entries, points)

"""One player's situation in a turn, and the choices that it offers."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from tutor.errors import Refusal
from tutor.rules.boxes import Box
from tutor.rules.card import Card
from tutor.rules.dice import Dice, places_of
from tutor.rules.placement import Placement, place
from tutor.rules.rulesets import Rules
from tutor.rules.scoring import Score
from tutor.rules.words import broken_rule_sentence, extra_sentence, placement_sentence

Sheet = tuple[Card, ...]
"""A player's columns: one, or three in Triple."""


class Broken(StrEnum):
    """The rules that a move can break."""

    GAME_OVER = "game-over"
    NOT_STARTED = "not-started"
    ALREADY_STARTED = "already-started"
    ROLL_FIRST = "roll-first"
    NO_ROLLS_LEFT = "no-rolls-left"
    NOTHING_TO_ROLL = "nothing-to-roll"
    WRONG_DICE = "wrong-dice"
    NO_SUCH_BOX = "no-such-box"
    BOX_USED = "box-used"
    FORCED_ORDER = "forced-order"
    EXTRA_ORDER = "extra-order"


class IllegalMove(Refusal):
    def __init__(self, broken: Broken, rules: Rules, box: Box | None = None, sentence: str = "") -> None:
        super().__init__(sentence or broken_rule_sentence(broken, rules, box))
        self.broken = broken


@dataclass(frozen=True)
class Keep:
    """Hold these faces, in rising order, and roll the rest."""

    dice: Dice


@dataclass(frozen=True)
class Fill:
    box: Box
    column: int = 0


Choice = Keep | Fill


def blank_sheet(rules: Rules) -> Sheet:
    return (Card(rules),) * len(rules.multipliers)


def sheet_total(sheet: Sheet) -> int:
    return sum(times * card.total for times, card in zip(sheet[0].rules.multipliers, sheet, strict=True))


@dataclass(frozen=True)
class Position:
    sheet: Sheet
    dice: Dice
    rolls_left: int = 0

    @property
    def rules(self) -> Rules:
        return self.sheet[0].rules

    @property
    def card(self) -> Card:
        return self.sheet[0]

    @cached_property
    def placements(self) -> tuple[Placement, ...]:
        return tuple(place(card, self.dice, self.sheet) for card in self.sheet)

    @cached_property
    def fills(self) -> dict[Fill, Score]:
        """Every legal way to end the turn."""
        return {
            Fill(box, column): score
            for column, placement in enumerate(self.placements)
            for box, score in placement.scores.items()
        }

    @property
    def rulings(self) -> tuple[str, ...]:
        """For each column: the ruling on an extra Yahtzee, or nothing for any other hand."""
        return tuple(
            extra_sentence(card, self.dice, self.placements[column], column)
            for column, card in enumerate(self.sheet)
        )

    @property
    def distinct_rulings(self) -> list[str]:
        return list(dict.fromkeys(filter(None, self.rulings)))

    def score_of(self, fill: Fill) -> Score:
        """What a box pays, or the rule that forbids it."""
        if fill in self.fills:
            return self.fills[fill]
        if fill.box not in self.rules.boxes or not 0 <= fill.column < len(self.sheet):
            raise IllegalMove(Broken.NO_SUCH_BOX, self.rules)
        card = self.sheet[fill.column]
        if fill.box in card.points:
            raise IllegalMove(Broken.BOX_USED, self.rules, fill.box)
        if self.rules.forced_order:
            raise IllegalMove(Broken.FORCED_ORDER, self.rules, card.open_boxes[0])
        sentence = placement_sentence(card, self.dice, self.placements[fill.column])
        raise IllegalMove(Broken.EXTRA_ORDER, self.rules, sentence=sentence)

    def require(self, choice: Choice) -> None:
        """Refuses a choice with the rule that it breaks."""
        if isinstance(choice, Fill):
            self.score_of(choice)
        elif not self.rolls_left:
            raise IllegalMove(Broken.NO_ROLLS_LEFT, self.rules)
        elif len(places_of(choice.dice, self.dice)) == len(self.dice):
            raise IllegalMove(Broken.NOTHING_TO_ROLL, self.rules)

    def after(self, fill: Fill) -> Sheet:
        points = self.score_of(fill).points
        filled = self.sheet[fill.column].fill(fill.box, points, self.placements[fill.column].bonus)
        return tuple(filled if column == fill.column else card for column, card in enumerate(self.sheet))

    def checked(self) -> "Position":
        """For positions that come from outside a game."""
        if not any(card.open_boxes for card in self.sheet):
            raise Refusal("The card is full, so the game is over and no box is left for these dice.")
        if not 0 <= self.rolls_left < self.rules.rolls:
            raise Refusal(f"After a roll, 0 to {self.rules.rolls - 1} rolls are left, not {self.rolls_left}.")
        all_filled = all(Box.YAHTZEE in card.points for card in self.sheet)
        if not all_filled and any(card.extra_bonus for card in self.sheet):
            raise Refusal(
                "In Triple, no extra Yahtzee earns a bonus until all three Yahtzee boxes are filled."
            )
        for card in self.sheet:
            if self.rules.forced_order and card.open_boxes != self.rules.boxes[len(card.entries) :]:
                raise Refusal("In forced order the boxes are filled from the top, with no gaps.")
        return self

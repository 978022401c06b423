"""One player's situation in a turn, and the choices that it offers."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from tutor.errors import Refusal
from tutor.language import Text, Words, say, say_count
from tutor.rules.boxes import Box
from tutor.rules.card import Card
from tutor.rules.dice import Dice, places_of
from tutor.rules.placement import Placement, place
from tutor.rules.rulesets import Rules
from tutor.rules.scoring import Score
from tutor.rules.words import COUNT_WORDS, box_name, extra_sentence, placement_sentence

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


_BROKEN_RULES = {
    Broken.GAME_OVER: say("The game is over: every card is full."),
    Broken.NOT_STARTED: say("First everyone rolls one die, to see who starts."),
    Broken.ALREADY_STARTED: say("The game has started, so there is no need to roll for who goes first."),
    Broken.ROLL_FIRST: say("A turn starts by rolling all five dice."),
    Broken.NOTHING_TO_ROLL: say(
        "All five dice are kept, so there is nothing to roll. Let a die go, or pick a box."
    ),
    Broken.WRONG_DICE: say("Every die that is not kept must be rolled, and shows 1 to 6."),
    Broken.NO_SUCH_BOX: say("That box is not on this card."),
}


class IllegalMove(Refusal):
    def __init__(self, broken: Broken, rules: Rules, box: Box | None = None, sentence: Text = "") -> None:
        super().__init__(sentence or _broken_rule_sentence(broken, rules, box))
        self.broken = broken


def _broken_rule_sentence(broken: Broken, rules: Rules, box: Box | None) -> Words:
    if broken is Broken.NO_ROLLS_LEFT:
        # Translators: {number} is the count as a word.
        return say_count(
            "A turn has {number} roll at most. Now pick a box, even if it gets a zero.",
            "A turn has {number} rolls at most. Now pick a box, even if it gets a zero.",
            rules.rolls,
            number=COUNT_WORDS[rules.rolls],
        )
    if box and broken is Broken.BOX_USED:
        return say("{box} is already filled, and a box is used only once.", box=box_name(rules, box))
    if box and broken is Broken.FORCED_ORDER:
        return say(
            "In forced order the boxes are filled from top to bottom, so {box} is next.",
            box=box_name(rules, box),
        )
    return _BROKEN_RULES[broken]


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
    def rulings(self) -> tuple[Text, ...]:
        """For each column: the ruling on an extra Yahtzee, or nothing for any other hand."""
        return tuple(
            extra_sentence(card, self.dice, self.placements[column], column)
            for column, card in enumerate(self.sheet)
        )

    @property
    def distinct_rulings(self) -> list[Text]:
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
            raise Refusal(say("The card is full, so the game is over and no box is left for these dice."))
        if not 0 <= self.rolls_left < self.rules.rolls:
            raise Refusal(
                say(
                    "After a roll, 0 to {most} rolls are left, not {number}.",
                    most=self.rules.rolls - 1,
                    number=self.rolls_left,
                )
            )
        all_filled = all(Box.YAHTZEE in card.points for card in self.sheet)
        if not all_filled and any(card.extra_bonus for card in self.sheet):
            raise Refusal(
                say("In Triple, no extra Yahtzee earns a bonus until all three Yahtzee boxes are filled.")
            )
        for card in self.sheet:
            if self.rules.forced_order and card.open_boxes != self.rules.boxes[len(card.entries) :]:
                raise Refusal(say("In forced order the boxes are filled from the top, with no gaps."))
        return self

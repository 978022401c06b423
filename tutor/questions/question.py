"""The one shape of question, shared by lessons, quizzes, practice, games, live rounds and worksheets."""

import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property, reduce

from tutor.errors import Refusal
from tutor.language import Text, listed, say
from tutor.questions.arrays import Figure
from tutor.questions.typed import chance_in_digits, read_difference, read_number
from tutor.questions.working import Working
from tutor.rules.boxes import Box
from tutor.rules.dice import Dice, Places, write_dice
from tutor.rules.notation import read_choice, write_choice
from tutor.rules.position import Fill, Position, Sheet
from tutor.rules.rulesets import DEFAULT_RULES, Rules
from tutor.rules.words import box_name


class Form(StrEnum):
    """How an answer is given. Whatever the form, it reaches the judge as text."""

    NUMBER = "number"
    DIFFERENCE = "difference"
    """A number and one of two sides, the options."""
    CHANCE = "chance"
    CHOICE = "choice"
    BOX = "box"
    BOXES = "boxes"
    """Options' values, joined by commas."""
    DICE = "dice"
    """`keep:` and the faces tapped."""
    MOVE = "move"
    """Dice to keep, or a box."""

    @property
    def typed(self) -> bool:
        return self in (Form.NUMBER, Form.DIFFERENCE, Form.CHANCE)


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNREADABLE = "unreadable"
    ALLOWED = "allowed"
    """A legal move, but not the one asked for."""


@dataclass(frozen=True)
class Scene:
    """What is on the table."""

    rules: Rules = DEFAULT_RULES
    dice: Dice = ()
    roll: int = 0
    """Which roll of the turn this is, or 0 for dice outside a turn."""
    in_turn: bool = False
    """Shows an empty tray even before the first roll."""
    held: Places = ()
    lit: Places = ()
    numerals: bool = False
    just_rolled: bool = False
    sheets: tuple[Sheet, ...] = ()
    names: tuple[Text, ...] = ()
    player: int = 0
    boxes: tuple[Box, ...] = ()
    """The rows of the card to show, or nothing for all of them."""
    totals: bool = False
    marked: Fill | None = None
    numbers: tuple[tuple[Text, int], ...] = ()
    """Each with its name, such as the total so far."""
    figure: Figure | None = None

    @classmethod
    def of(cls, position: Position) -> "Scene":
        rules = position.rules
        return cls(rules, position.dice, rules.rolls - position.rolls_left, sheets=(position.sheet,))

    @property
    def empty(self) -> bool:
        return not (self.dice or self.numbers or self.sheets or self.figure)

    @property
    def rolls_left(self) -> int:
        return self.rules.rolls - self.roll

    @property
    def in_words(self) -> Text:
        entries = (entry for sheet in self.sheets for card in sheet for entry in card.entries)
        numbers = (*self.numbers, *((box_name(self.rules, box), points) for box, points in entries))
        # Translators: a box or a total, and the number in it.
        named = [say("{name} {number}", name=name, number=number) for name, number in numbers]
        return _in_a_row(write_dice(self.dice), listed(named, "commas") if named else "")


def _in_a_row(*parts: Text) -> Text:
    kept = [part for part in parts if part]
    # Translators: between the parts of what is on the table, such as the dice and the card.
    return reduce(lambda first, then: say("{first}; {then}", first=first, then=then), kept) if kept else ""


@dataclass(frozen=True)
class Option:
    value: str
    label: Text
    dice: Dice = ()
    name: Text = ""
    """What it is called as an answer, where its label would read as a claim."""


@dataclass(frozen=True)
class Hint:
    text: Text
    lit: Places = ()
    working: Working | None = None


@dataclass(frozen=True)
class Feedback:
    verdict: Verdict
    explanation: Text
    said: Text = ""
    """The answer as it was understood."""
    mistake: str | None = None
    lit: Places = ()
    working: Working | None = None
    reasons: tuple[Text, ...] = ()
    """One for each error, where an answer can hold several."""
    lines: tuple[Text, ...] = ()
    """The explanation again, where a screen should list all that follows its first part."""

    @property
    def right(self) -> bool:
        return self.verdict is Verdict.RIGHT

    @property
    def graded(self) -> bool:
        """Otherwise the question stays open for another try, and nothing is stored."""
        return self.verdict in (Verdict.RIGHT, Verdict.WRONG)


@dataclass(frozen=True)
class Question:
    prompt: Text
    form: Form
    answer: str
    """A right answer, as the judge takes it."""
    judge: Callable[[str], Feedback]
    scene: Scene = field(default_factory=Scene)
    options: tuple[Option, ...] = ()
    hints: tuple[Hint, ...] = ()
    skill: str = ""
    level: int = 1
    box: Box | None = None
    fact: str = ""
    """The fact that it turns on, as `4x5` for four 5s, or `20/5`."""
    other_answers: tuple[str, ...] = ()
    """All that are right besides `answer`."""
    trivial: bool = False
    """The numbers fell so that it can be answered without the skill of its level."""
    finds_fault: bool = False
    """The right answer is the option that is wrong, so it is crossed out and never ticked."""
    paper_prompt: Text = ""
    """For a worksheet, where the prompt says to tap or to type."""
    operands: tuple[int, ...] = ()
    """The two numbers of a multiplication or a division."""

    @property
    def answers(self) -> tuple[str, ...]:
        return (self.answer, *self.other_answers)

    @cached_property
    def key(self) -> Text:
        """Every right answer, in words."""
        others = [self.judge(other).said for other in self.other_answers]
        return listed((self.solution.said, *others), "or") if others else self.solution.said

    @cached_property
    def shown(self) -> Text:
        """All that must be added to the prompt for the question to stand alone in a log or a summary."""
        rows = (
            say("{dice}: {score}", dice=write_dice(option.dice), score=option.label)
            for option in self.options
            if option.dice
        )
        rolls = say("Rolls left: {rolls}", rolls=self.scene.rolls_left) if self.form is Form.MOVE else ""
        return _in_a_row(self.scene.in_words, *rows, rolls)

    def normalised(self, given: str) -> str:
        """The answer as it is stored. Padding and repeats go. Other long answers are unreadable.

        What was typed is put into digits, so that it means the same when it is read in another language.
        """
        if self.form is Form.BOXES:
            return ",".join(dict.fromkeys(given.split(",")))
        with suppress(Refusal):
            if self.form in (Form.BOX, Form.DICE, Form.MOVE):
                return write_choice(read_choice(given))
            if self.form is Form.NUMBER:
                return str(read_number(given))
            if self.form is Form.DIFFERENCE:
                return f"{read_difference(given):+}"
            if self.form is Form.CHANCE:
                return chance_in_digits(given)
        return given

    def grade(self, given: str) -> Feedback:
        try:
            return self.judge(given)
        except Refusal as unreadable:
            return Feedback(Verdict.UNREADABLE, unreadable.words)

    @cached_property
    def solution(self) -> Feedback:
        return self.judge(self.answer)


def write_fact(count: int, face: int) -> str:
    return f"{count}x{face}"


def verdict(right: bool) -> Verdict:
    return Verdict.RIGHT if right else Verdict.WRONG


@dataclass(frozen=True)
class Draw:
    """What a generator makes a question from. `focus` names a box or a fact to ask about."""

    rng: random.Random
    rules: Rules = DEFAULT_RULES
    level: int = 1
    focus: str = ""

"""The coach's facts, and the moves that players make, put into words."""

from collections.abc import Iterable
from dataclasses import replace
from enum import IntEnum
from typing import cast

from tutor.coach.advice import Advice
from tutor.coach.facts import Fact
from tutor.coach.goals import Extra, Goal
from tutor.coach.phrasebook import COMPARING_CHANCES, SENTENCES
from tutor.coach.reasons import advice_facts, verdict_facts
from tutor.language import Text, Words, say, say_count, sentences
from tutor.language.messages import Message, Value
from tutor.rules.boxes import Box
from tutor.rules.dice import Dice, write_dice
from tutor.rules.position import Choice, Fill, Position
from tutor.rules.rulesets import Rules
from tutor.rules.words import box_name, column_box_name

CERTAIN = 1 - 1e-9


class Tense(IntEnum):
    PRESENT = 0
    """The position is still on the table."""
    PAST = 1


def odds_words(chance: float) -> Words:
    """A chance above zero, as a child would say it."""
    if chance > CERTAIN:
        return say("every time")
    if chance >= 0.95:
        return say("almost every time")
    tenths, one_in = round(chance * 10), round(1 / chance)
    if tenths < 2 or abs(1 / one_in - chance) <= abs(tenths / 10 - chance) + 1e-9:
        return say("about 1 time in {tries:,}", tries=one_in)
    return say_count("about {count} time in 10", "about {count} times in 10", tenths)


def percent_words(chance: float) -> Words:
    """Only what is certain is called 0% or 100%."""
    if 1 - CERTAIN < chance < 0.005:
        return say("under 1%")
    return say("over 99%") if 0.995 <= chance < CERTAIN else say("{percent}%", percent=round(100 * chance))


def points_words(points: float) -> Words:
    if points < 0.95:
        return say("less than 1 point")
    return say_count("about {count} point", "about {count} points", round(points))


def fill_name(position: Position, fill: Fill) -> Words:
    return column_box_name(position.rules, fill.box, fill.column)


def goal_name(rules: Rules, goal: Goal) -> Words:
    return say("an extra Yahtzee") if isinstance(goal, Extra) else box_name(rules, goal)


def _field_value(position: Position, fact: Fact, field: str) -> Value:
    value: Fill | Box | Dice | float = getattr(fact, field)
    if isinstance(value, Fill):
        return fill_name(position, value)
    if isinstance(value, Box):
        return box_name(position.rules, value)
    if isinstance(value, tuple):
        return write_dice(value)
    if type(fact) in COMPARING_CHANCES:
        return percent_words(value)
    if field == "chance":
        return odds_words(value)
    if field == "cost":
        return points_words(value)
    figure = round(float(value), 1)
    return int(figure) if figure.is_integer() else figure


def tell(position: Position, told: Iterable[Fact], tense: Tense = Tense.PRESENT) -> Text:
    def sentence(fact: Fact) -> Words:
        values = tuple((field, _field_value(position, fact, field)) for field in vars(fact))
        return replace(cast(Message, SENTENCES[type(fact)][tense]), values=values)

    return sentences(*map(sentence, told))


def advice_sentence(advice: Advice, tense: Tense = Tense.PRESENT) -> Text:
    return tell(advice.position, advice_facts(advice), tense)


def verdict_sentence(advice: Advice, choice: Choice, tense: Tense = Tense.PRESENT) -> Text:
    return tell(advice.position, verdict_facts(advice, choice), tense)


def choice_words(position: Position, choice: Choice, tense: Tense = Tense.PRESENT) -> Words:
    if isinstance(choice, Fill):
        points, box = position.fills[choice].points, fill_name(position, choice)
        return (
            say("Take {points} in {box}", points=points, box=box),
            say("Took {points} in {box}", points=points, box=box),
        )[tense]
    if dice := write_dice(choice.dice):
        return (say("Keep {dice}", dice=dice), say("Kept {dice}", dice=dice))[tense]
    return (say("Roll all five again"), say("Rolled all five again"))[tense]


def move_sentence(name: Text | None, position: Position, choice: Choice | None, rolled: Dice) -> Text:
    """What a player did. With no name, the player is the reader. A turn's first roll is no choice."""
    if isinstance(choice, Fill):
        return _fill_sentence(name, position, choice)
    dice = write_dice(rolled)
    if choice and (kept := write_dice(choice.dice)):
        if name is None:
            return say("You kept {kept} and rolled again: {dice}.", kept=kept, dice=dice)
        return say("{name} kept {kept} and rolled again: {dice}.", name=name, kept=kept, dice=dice)
    if name is None:
        return say("You rolled {dice}.", dice=dice)
    return say("{name} rolled {dice}.", name=name, dice=dice)


def _fill_sentence(name: Text | None, position: Position, fill: Fill) -> Text:
    points, box = position.fills[fill].points, fill_name(position, fill)
    bonus = position.placements[fill.column].bonus * position.rules.multipliers[fill.column]
    return sentences(
        say("You took {points} in {box}.", points=points, box=box)
        if name is None
        else say("{name} took {points} in {box}.", name=name, points=points, box=box),
        say("The extra Yahtzee earned {points} more.", points=bonus) if bonus else None,
    )

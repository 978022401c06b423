"""Is that allowed? The usual disputes, and what a hand may do, under one table's rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from tutor.errors import Refusal
from tutor.language import Text, Words, say, say_count, sentences
from tutor.rules.boxes import BONUS_THRESHOLD, Box
from tutor.rules.dice import Dice
from tutor.rules.position import Fill, Position
from tutor.rules.rulesets import Rules
from tutor.rules.scoring import score
from tutor.rules.words import (
    COUNT_WORDS,
    EXTRA_ORDER,
    box_name,
    box_rule_sentence,
    column_box_name,
    needs,
    score_sentence,
)


class Verdict(StrEnum):
    YES = "yes"
    NO = "no"
    CUSTOM = "custom"
    """The rules that we teach do not say, so the table agrees on it."""


@dataclass(frozen=True)
class Ruling:
    picture: str
    """An icon or a box."""
    question: Words
    verdict: Verdict
    reason: Text
    dice: Dice = ()
    steps: tuple[Words, ...] = ()


@dataclass(frozen=True)
class Fit:
    box: Box
    name: Words
    fits: bool
    """The dice may go there, and make its pattern."""
    reason: Text


def _verdict(allowed: bool) -> Verdict:
    return Verdict.YES if allowed else Verdict.NO


def disputes(rules: Rules) -> list[tuple[Words, list[Ruling]]]:
    """Under their headings."""
    return [
        (say("Rolling"), list(_rolling(rules))),
        (say("Picking a box"), list(_picking(rules))),
        (say("Points"), [*_patterns(rules), *_totals(rules)]),
    ]


def _rolling(rules: Rules) -> Iterator[Ruling]:
    # Translators: {number} is the count as a word.
    most = say_count(
        "A turn has {number} roll at most.",
        "A turn has {number} rolls at most.",
        rules.rolls,
        number=COUNT_WORDS[rules.rolls],
    )
    stop = sentences(most, say("You may stop after any roll."))
    yield Ruling("flag", say("Can I stop rolling early?"), Verdict.YES, stop)
    again = say("While you have a roll left, you may roll any dice, even ones that you kept before.")
    yield Ruling("again", say("Can I roll a die that I kept?"), Verdict.YES, again)
    yield Ruling("plus", say("Can I have a fourth roll?"), _verdict(rules.rolls > 3), most)
    agree = say("This is a table custom, so agree on it first.")
    cocked = say(
        "A die that leans or lands on another is called cocked. The usual way is to roll just that die again."
    )
    free = say("That does not use up a roll.")
    yield Ruling(
        "die", say("A die is not flat. Does it count?"), Verdict.CUSTOM, sentences(cocked, free, agree)
    )
    dropped = say("The usual way is to roll just that die again, whatever it shows.")
    yield Ruling(
        "download",
        say("A die fell off the table. Does it count?"),
        Verdict.CUSTOM,
        sentences(dropped, free, agree),
    )


def _picking(rules: Rules) -> Iterator[Ruling]:
    one = say("A turn fills exactly one box, however many would fit.")
    yield Ruling("card", say("Can I fill two boxes in one turn?"), Verdict.NO, one)
    zero = say("Every turn fills a box. If nothing fits, you write a zero.")
    yield Ruling("next", say("Can I pass?"), Verdict.NO, zero)
    once = (
        say("Each box is used once in each column, even if it holds a zero.")
        if rules.several_columns
        else say("Each box is used once, even if it holds a zero.")
    )
    yield Ruling("lock", say("Can I use a filled box again?"), Verdict.NO, once)
    if rules.forced_order:
        order: Text = say("You are playing in forced order, so the boxes are filled from top to bottom.")
    else:
        but = say("Only an extra Yahtzee has rules of its own.") if rules.extra_stages else None
        order = sentences(say("You may pick any open box, even one where your dice score 0."), but)
    yield Ruling(
        "up-down", say("Can I fill the boxes in any order?"), _verdict(not rules.forced_order), order
    )


def _pattern(rules: Rules, question: Words, dice: Dice, box: Box, more: Words | None = None) -> Ruling:
    found = score(rules, dice, box)
    needed = say("{box} needs {pattern}.", box=box_name(rules, box), pattern=needs(found.rule))
    rule = needed if found.fits and not found.wild else None
    return Ruling(
        box, question, _verdict(found.fits), sentences(rule, score_sentence(rules, found), more), dice
    )


def _patterns(rules: Rules) -> Iterator[Ruling]:
    if not rules.lower:
        return
    joker = (
        say("It can count as one only as an extra Yahtzee, once its own upper box is filled.")
        if rules.extra_stages and not rules.five_alike_house
        else None
    )
    yield _pattern(rules, say("Is five alike a Full House?"), (4, 4, 4, 4, 4), Box.FULL_HOUSE, joker)
    question = say("Can a Large Straight go in Small Straight?")
    yield _pattern(rules, question, (2, 3, 4, 5, 6), Box.SMALL_STRAIGHT)
    question = say("Can four alike go in Three of a Kind?")
    yield _pattern(rules, question, (5, 5, 5, 5, 2), Box.THREE_OF_A_KIND)
    if Box.TWO_PAIRS in rules.boxes:
        yield _pattern(rules, say("Is four alike Two Pairs?"), (3, 3, 3, 3, 6), Box.TWO_PAIRS)
    found = score(rules, (5, 5, 5, 6, 3), Box.THREE_OF_A_KIND)
    question, verdict = say("Do all five dice count in Three of a Kind?"), _verdict(found.rule.all_dice)
    yield Ruling(Box.CHANCE, question, verdict, score_sentence(rules, found), found.dice)
    yield _five_alike_again(rules)


def _five_alike_again(rules: Rules) -> Ruling:
    question = say("Does another {box} earn a bonus?", box=box_name(rules, Box.YAHTZEE))
    if not rules.extra_bonus:
        plain = say("In {rules}, five alike again is an ordinary hand, with no bonus.", rules=rules.name)
        return Ruling(Box.YAHTZEE, question, Verdict.NO, plain)
    earns = say(
        "It earns {bonus} if the Yahtzee box holds {full}, but not if it holds a zero.",
        bonus=rules.extra_bonus,
        full=rules.box_rules[Box.YAHTZEE].fixed,
    )
    triple = (
        say("In Triple, five alike is an extra Yahtzee only once all three Yahtzee boxes are filled.")
        if rules.several_columns
        else None
    )
    if rules.forced_order:
        where = say("In forced order it goes in the next box.")
        return Ruling(Box.YAHTZEE, question, Verdict.YES, sentences(earns, triple, where))
    reason = sentences(earns, triple, say("Either way it must fill a box:"))
    steps = tuple(EXTRA_ORDER[stage] for stage in rules.extra_stages)
    return Ruling(Box.YAHTZEE, question, Verdict.YES, reason, steps=steps)


def _totals(rules: Rules) -> Iterator[Ruling]:
    question = say("Does {points} earn the upper bonus?", points=BONUS_THRESHOLD - 1)
    threshold = say(
        "The upper boxes must make {needed} or more to earn the bonus of {bonus}.",
        needed=BONUS_THRESHOLD,
        bonus=rules.upper_bonus,
    )
    yield Ruling("gift", question, Verdict.NO, threshold)
    tie = say("Players with the same highest total share the win.")
    yield Ruling("trophy", say("Can two players both win?"), Verdict.YES, tie)


def fits(position: Position, with_points: bool = True) -> list[Fit]:
    """For each box, in the first column that takes the dice. Points are left out for whoever owes the sum."""
    rules, found = position.rules, []
    for box in rules.boxes:
        fills = [Fill(box, column) for column in range(len(position.sheet))]
        still_open = [fill for fill in fills if box not in position.sheet[fill.column].points]
        fill = next((fill for fill in fills if fill in position.fills), (still_open or fills)[0])
        try:
            scored = position.score_of(fill)
        except Refusal as refusal:
            found.append(Fit(box, box_name(rules, box), False, refusal.words))
            continue
        hidden = scored.fits and not (with_points or scored.wild)
        reason = box_rule_sentence(rules, box) if hidden else score_sentence(rules, scored)
        found.append(Fit(box, column_box_name(rules, box, fill.column), scored.fits, reason))
    return found

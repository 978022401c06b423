"""The slips that can be told from a wrong number. One is named only when no other would give that number."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from tutor.language import Text, say
from tutor.rules.boxes import OF_A_KIND, STRAIGHTS, UPPER, Box
from tutor.rules.dice import Dice, groups
from tutor.rules.rulesets import Rules
from tutor.rules.scoring import Score
from tutor.rules.words import group_words


class Slip(StrEnum):
    MATCHING_ONLY = "matching-only"
    ALL_DICE = "all-dice"
    COUNT_NOT_SUM = "count-not-sum"
    SUM_NOT_FIXED = "sum-not-fixed"
    WRONG_FIXED_VALUE = "wrong-fixed-value"
    DOES_NOT_QUALIFY = "does-not-qualify"
    MISSED_PATTERN = "missed-pattern"
    DIE_MISSED = "die-missed"
    DIE_TWICE = "die-twice"
    GROUP_TOO_MANY = "group-too-many"
    GROUP_TOO_FEW = "group-too-few"
    ADDED_NOT_MULTIPLIED = "added-not-multiplied"
    LOST_CARRY = "lost-carry"
    BONUS_FORGOTTEN = "bonus-forgotten"
    WRONG_SIDE = "wrong-side"
    ROW_TOO_MANY = "row-too-many"
    ROW_TOO_FEW = "row-too-few"
    NEXT_FACT = "next-fact"
    ONE_GROUP_OUT = "one-group-out"
    SUBTRACTED = "subtracted-not-divided"
    MULTIPLIED = "multiplied-not-divided"
    GAVE_DIVISOR = "gave-divisor"
    GAVE_TOTAL = "gave-total"
    ONLY_TIES = "only-ties"


RULE_SLIPS = tuple(Slip)[: tuple(Slip).index(Slip.DIE_MISSED)]
"""Misreadings of a rule, as against slips of arithmetic. The API names only these."""

SLIP_LESSONS = {
    Slip.MATCHING_ONLY: (say("Adds only the matching dice"), "of-a-kind"),
    Slip.ALL_DICE: (say("Adds all five dice where only some count"), "upper-section"),
    Slip.COUNT_NOT_SUM: (say("Counts the dice instead of adding them"), "upper-section"),
    Slip.SUM_NOT_FIXED: (say("Adds the dice in a box with a fixed value"), "full-house"),
    Slip.WRONG_FIXED_VALUE: (say("Mixes up the fixed values"), "straights"),
    Slip.DOES_NOT_QUALIFY: (say("Scores a pattern that is not there"), "near-misses"),
    Slip.MISSED_PATTERN: (say("Misses a pattern that is there"), "near-misses"),
    Slip.DIE_MISSED: (say("Leaves a die out"), "make-a-ten"),
    Slip.DIE_TWICE: (say("Counts a die twice"), "make-a-ten"),
    Slip.GROUP_TOO_MANY: (say("Counts one group too many"), "skip-counting"),
    Slip.GROUP_TOO_FEW: (say("Counts one group too few"), "skip-counting"),
    Slip.ADDED_NOT_MULTIPLIED: (say("Adds instead of multiplying"), "multiply-then-add"),
    Slip.LOST_CARRY: (say("Loses a carry"), "round-then-adjust"),
    Slip.BONUS_FORGOTTEN: (say("Forgets the bonus"), "adding-up"),
    Slip.WRONG_SIDE: (say("Mixes up over and under"), "count-from-par"),
    Slip.ROW_TOO_MANY: (say("Multiplies with one row too many"), "times-to-ten"),
    Slip.ROW_TOO_FEW: (say("Multiplies with one row too few"), "times-to-ten"),
    Slip.NEXT_FACT: (say("Gives a neighbouring times fact"), "times-to-ten"),
    Slip.ONE_GROUP_OUT: (say("Is one out when dividing"), "how-many-dice"),
    Slip.SUBTRACTED: (say("Subtracts instead of dividing"), "how-many-dice"),
    Slip.MULTIPLIED: (say("Multiplies instead of dividing"), "how-many-dice"),
    Slip.GAVE_DIVISOR: (say("Gives the size of a group, not how many"), "how-many-dice"),
    Slip.GAVE_TOTAL: (say("Gives the total, not how many groups"), "how-many-dice"),
    Slip.ONLY_TIES: (say("Gives the gap, which only ties"), "what-you-need"),
}
"""What a teacher would call each slip, and the lesson that treats it."""

BOX_LESSONS: dict[str, str] = {
    **dict.fromkeys(UPPER, "upper-section"),
    **dict.fromkeys(OF_A_KIND, "of-a-kind"),
    **dict.fromkeys(STRAIGHTS, "straights"),
    **dict.fromkeys((Box.ONE_PAIR, Box.TWO_PAIRS), "scandinavian"),
    Box.FULL_HOUSE: "full-house",
    Box.YAHTZEE: "yahtzee-box",
    Box.CHANCE: "chance-box",
}
_ABOUT_THE_BOX = (Slip.SUM_NOT_FIXED, Slip.WRONG_FIXED_VALUE, Slip.MATCHING_ONLY)
"""Slips that the lesson on the box itself treats."""


def lesson_for(slip: Slip, box: str) -> str:
    if slip is Slip.ALL_DICE and box and box not in UPPER:
        # Only there do some dice not count in a lower box.
        return "scandinavian"
    return BOX_LESSONS[box] if box and slip in _ABOUT_THE_BOX else SLIP_LESSONS[slip][1]


class WrongAnswer(NamedTuple):
    """A number, the slip that gives it, and what to say."""

    number: int
    slip: Slip
    sentence: Text


def slip_behind(known: Sequence[WrongAnswer], given: int) -> WrongAnswer | None:
    found = {wrong.slip: wrong for wrong in known if wrong.number == given}
    return found.popitem()[1] if len(found) == 1 else None


def rule_slips(rules: Rules, score: Score) -> list[WrongAnswer]:
    """Misreadings of a box's rule."""
    rule, total = score.rule, sum(score.dice)
    if not (score.fits or rule.face):
        hoped = {rule.fixed, total, 0 if rule.fixed or rule.all_dice else sum(score.pattern)}
        return [
            WrongAnswer(n, Slip.DOES_NOT_QUALIFY, say("You scored a pattern that is not there."))
            for n in hoped
            if n
        ]
    found: list[WrongAnswer] = []
    if rule.fixed or rule.groups:
        missed = say("This is no zero.") if score.wild else say("The pattern is there, so this is no zero.")
        found.append(WrongAnswer(0, Slip.MISSED_PATTERN, missed))
    if rule.fixed:
        others = {other.fixed for other in rules.card if other.fixed}
        found += [
            WrongAnswer(n, Slip.WRONG_FIXED_VALUE, say("A different box pays {points}.", points=n))
            for n in others
        ]
        added = say("You added the dice, but this box always pays the same.")
        return found + [WrongAnswer(n, Slip.SUM_NOT_FIXED, added) for n in (total, sum(score.pattern))]
    face, count = groups(score.dice)[0]
    counts = {len(score.pattern), count if rule.all_dice else 0} - {0} if score.pattern else set()
    found += [
        WrongAnswer(n, Slip.COUNT_NOT_SUM, say("You counted the dice. Add up their numbers instead."))
        for n in counts
    ]
    if not rule.all_dice:
        return [*found, WrongAnswer(total, Slip.ALL_DICE, say("You added all five dice."))]
    sizes = {count, *rule.groups[:1]} - {1}
    return found + [
        WrongAnswer(face * n, Slip.MATCHING_ONLY, say("You added the {dice}.", dice=group_words(face, n)))
        for n in sizes
    ]


def dice_slips(dice: Dice) -> list[WrongAnswer]:
    """Slips in adding up these dice."""
    if len(dice) < 2:
        return []
    total, (face, count) = sum(dice), groups(dice)[0]
    found: list[WrongAnswer] = []
    if count >= 3 or count == len(dice):
        alike, product = group_words(face, count), f"{count} × {face}"
        added = say(
            "It looks as if you added {number} and {face}, but {dice} means {product}.",
            number=count,
            face=face,
            dice=alike,
            product=product,
        )
        found += [
            WrongAnswer(total + face, Slip.GROUP_TOO_MANY, say("That is one {face} too many.", face=face)),
            WrongAnswer(total - face, Slip.GROUP_TOO_FEW, say("That is one {face} too few.", face=face)),
            WrongAnswer(total - face * count + face + count, Slip.ADDED_NOT_MULTIPLIED, added),
        ]
    for die in set(dice) - ({face} if found else set()):
        found.append(
            WrongAnswer(total - die, Slip.DIE_MISSED, say("It looks as if you left out a {face}.", face=die))
        )
        found.append(
            WrongAnswer(
                total + die, Slip.DIE_TWICE, say("It looks as if you counted a {face} twice.", face=die)
            )
        )
    return found


_LOST_CARRIES = {
    10: say("It looks as if a carry got lost on its way to the tens."),
    100: say("It looks as if a carry got lost on its way to the hundreds."),
}


def carry_slips(numbers: Sequence[int]) -> list[WrongAnswer]:
    """Each column's carry, left behind."""
    found: list[WrongAnswer] = []
    for unit, sentence in _LOST_CARRIES.items():
        if carried := sum(number % unit for number in numbers) // unit:
            found.append(WrongAnswer(sum(numbers) - carried * unit, Slip.LOST_CARRY, sentence))
    return found

"""The slips that can be told from a wrong number. One is named only when no other would give that number."""

from collections.abc import Sequence
from enum import StrEnum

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


RULE_SLIPS = tuple(Slip)[: tuple(Slip).index(Slip.DIE_MISSED)]
"""Misreadings of a rule, as against slips of arithmetic. The API names only these."""

SLIP_LESSONS = {
    Slip.MATCHING_ONLY: ("Adds only the matching dice", "of-a-kind"),
    Slip.ALL_DICE: ("Adds all five dice where only some count", "upper-section"),
    Slip.COUNT_NOT_SUM: ("Counts the dice instead of adding them", "upper-section"),
    Slip.SUM_NOT_FIXED: ("Adds the dice in a box with a fixed value", "full-house"),
    Slip.WRONG_FIXED_VALUE: ("Mixes up the fixed values", "straights"),
    Slip.DOES_NOT_QUALIFY: ("Scores a pattern that is not there", "near-misses"),
    Slip.MISSED_PATTERN: ("Misses a pattern that is there", "near-misses"),
    Slip.DIE_MISSED: ("Leaves a die out", "make-a-ten"),
    Slip.DIE_TWICE: ("Counts a die twice", "make-a-ten"),
    Slip.GROUP_TOO_MANY: ("Counts one group too many", "skip-counting"),
    Slip.GROUP_TOO_FEW: ("Counts one group too few", "skip-counting"),
    Slip.ADDED_NOT_MULTIPLIED: ("Adds instead of multiplying", "multiply-then-add"),
    Slip.LOST_CARRY: ("Loses a carry", "round-then-adjust"),
    Slip.BONUS_FORGOTTEN: ("Forgets the bonus", "adding-up"),
    Slip.WRONG_SIDE: ("Mixes up over and under", "count-from-par"),
}
"""What a teacher would call each slip, and the lesson that treats it."""

Suspect = tuple[int, Slip, str]
"""A number, the slip that gives it, and what to say."""


def only_suspect(suspects: Sequence[Suspect], given: int) -> tuple[Slip, str] | None:
    found = {slip: sentence for number, slip, sentence in suspects if number == given}
    return found.popitem() if len(found) == 1 else None


def rule_slips(rules: Rules, score: Score) -> list[Suspect]:
    """Misreadings of a box's rule."""
    rule, total = score.rule, sum(score.dice)
    if not (score.fits or rule.face):
        hoped = {rule.fixed, total, 0 if rule.fixed or rule.all_dice else sum(score.pattern)}
        return [(n, Slip.DOES_NOT_QUALIFY, "You scored a pattern that is not there.") for n in hoped if n]
    found: list[Suspect] = []
    if rule.fixed or rule.groups:
        missed = "This is no zero." if score.wild else "The pattern is there, so this is no zero."
        found.append((0, Slip.MISSED_PATTERN, missed))
    if rule.fixed:
        others = {other.fixed for other in rules.card if other.fixed}
        found += [(n, Slip.WRONG_FIXED_VALUE, f"A different box pays {n}.") for n in others]
        added = "You added the dice, but this box always pays the same."
        return found + [(n, Slip.SUM_NOT_FIXED, added) for n in (total, sum(score.pattern))]
    face, count = groups(score.dice)[0]
    counts = {len(score.pattern), count if rule.all_dice else 0} - {0} if score.pattern else set()
    found += [(n, Slip.COUNT_NOT_SUM, "You counted the dice. Add up their numbers instead.") for n in counts]
    if not rule.all_dice:
        return [*found, (total, Slip.ALL_DICE, "You added all five dice.")]
    sizes = {count, *rule.groups[:1]} - {1}
    return found + [(face * n, Slip.MATCHING_ONLY, f"You added the {group_words(face, n)}.") for n in sizes]


def dice_slips(dice: Dice) -> list[Suspect]:
    """Slips in adding up these dice."""
    if len(dice) < 2:
        return []
    total, (face, count) = sum(dice), groups(dice)[0]
    found: list[Suspect] = []
    if count >= 3 or count == len(dice):
        alike = group_words(face, count)
        added = f"It looks as if you added {count} and {face}, but {alike} means {count} × {face}."
        found += [
            (total + face, Slip.GROUP_TOO_MANY, f"That is one {face} too many."),
            (total - face, Slip.GROUP_TOO_FEW, f"That is one {face} too few."),
            (total - face * count + face + count, Slip.ADDED_NOT_MULTIPLIED, added),
        ]
    for die in set(dice) - ({face} if found else set()):
        found.append((total - die, Slip.DIE_MISSED, f"It looks as if you left out a {die}."))
        found.append((total + die, Slip.DIE_TWICE, f"It looks as if you counted a {die} twice."))
    return found


def carry_slips(numbers: Sequence[int]) -> list[Suspect]:
    """Each column's carry, left behind."""
    found: list[Suspect] = []
    for unit, name in ((10, "tens"), (100, "hundreds")):
        if carried := sum(number % unit for number in numbers) // unit:
            sentence = f"It looks as if a carry got lost on its way to the {name}."
            found.append((sum(numbers) - carried * unit, Slip.LOST_CARRY, sentence))
    return found

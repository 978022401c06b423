"""What a hand scores in a box, and why."""

from dataclasses import dataclass
from functools import lru_cache

from tutor.rules.boxes import Box, BoxRule
from tutor.rules.dice import HANDS, Dice, five_alike, orderings, places_of
from tutor.rules.rulesets import Rules


@dataclass(frozen=True)
class Score:
    rule: BoxRule
    dice: Dice
    fits: bool
    pattern: Dice
    """The faces that make the pattern or, where it is not there, come nearest to it."""
    wild: bool = False
    """Five alike stands in for a pattern that it does not show."""

    @property
    def box(self) -> Box:
        return self.rule.box

    @property
    def counted(self) -> Dice:
        """The faces that earn the points."""
        if not self.fits:
            return ()
        return self.dice if self.rule.all_dice else self.pattern

    @property
    def counted_places(self) -> tuple[int, ...]:
        return places_of(self.counted, self.dice)

    @property
    def points(self) -> int:
        return (self.rule.fixed or sum(self.counted)) if self.fits else 0

    @property
    def missing(self) -> int:
        """How many dice would have to change to make the pattern."""
        return 0 if self.fits else _pattern_size(self.rule) - len(self.pattern)


@lru_cache(maxsize=8192)
def score(rules: Rules, dice: Dice, box: Box, full_value: bool = False) -> Score:
    """`full_value` lets an extra Yahtzee stand in for a Full House or a straight."""
    rule = rules.box_rules[rules.require(box)]
    pattern = _nearest_pattern(rule, dice)
    if len(pattern) >= _pattern_size(rule):
        return Score(rule, dice, True, pattern)
    house_rule = box is Box.FULL_HOUSE and rules.five_alike_house
    if five_alike(dice) and (house_rule or (full_value and rule.fixed)):
        return Score(rule, dice, True, dice, wild=True)
    return Score(rule, dice, False, pattern)


def _pattern_size(rule: BoxRule) -> int:
    return 1 if rule.face else sum(rule.groups) + rule.run + len(rule.exactly)


def _nearest_pattern(rule: BoxRule, dice: Dice) -> Dice:
    if rule.face:
        return (rule.face,) * dice.count(rule.face)
    if rule.exactly:
        return tuple(face for face in rule.exactly if face in dice)
    if rule.run:
        runs = (range(start, start + rule.run) for start in range(7 - rule.run, 0, -1))
        return max((tuple(face for face in run if face in dice) for run in runs), key=len)
    pattern: Dice = ()
    for size in rule.groups:
        unused = ((min(dice.count(face), size), face) for face in dice if face not in pattern)
        count, face = max(unused, default=(0, 0))
        pattern += (face,) * count
    return pattern


@lru_cache(maxsize=512)
def possible_points(rules: Rules, box: Box) -> frozenset[int]:
    """All that can stand in a box. Any box can be scratched."""
    return frozenset({0, *(score(rules, hand, box).points for hand in HANDS)})


def first_roll_count(rules: Rules, box: Box) -> int:
    """How many of the 7,776 first rolls show the box's pattern."""
    return sum(orderings(hand) for hand in HANDS if score(rules, hand, box).fits)

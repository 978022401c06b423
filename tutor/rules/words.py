"""The engine's facts, put into whole sentences."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from tutor.language import Text, Words, listed, say, say_as, say_count, sentences
from tutor.rules.boxes import BONUS_THRESHOLD, OF_A_KIND, Box, BoxRule, upper_box
from tutor.rules.dice import Dice, five_alike, groups, longest_run, write_dice
from tutor.rules.rulesets import HOUSE_RULES, Rules, Stage
from tutor.rules.scoring import Score

if TYPE_CHECKING:
    from tutor.rules.card import Card
    from tutor.rules.placement import Placement

COUNT_WORDS = (
    say_as("how many", "no"),
    say_as("how many", "one"),
    say_as("how many", "two"),
    say_as("how many", "three"),
    say_as("how many", "four"),
    say_as("how many", "five"),
    say_as("how many", "six"),
)

EXTRA_ORDER = {
    Stage.OWN_UPPER: say("Its own upper box."),
    Stage.OF_A_KIND: say("If that is filled, Three of a Kind or Four of a Kind."),
    Stage.ANY_LOWER: say("Failing that, any lower box, at full value."),
    Stage.UPPER_ZERO: say("If no lower box is open, a zero in an upper box."),
    Stage.ANYWHERE: say(
        "Any open box. Full House and the straights pay only if its own upper box is filled."
    ),
}

_BOX_NAMES = {
    Box.TWOS: say_as("box", "Twos"),
    Box.THREES: say_as("box", "Threes"),
    Box.FOURS: say_as("box", "Fours"),
    Box.FIVES: say_as("box", "Fives"),
    Box.SIXES: say_as("box", "Sixes"),
    Box.ONE_PAIR: say_as("box", "One Pair"),
    Box.TWO_PAIRS: say_as("box", "Two Pairs"),
    Box.THREE_OF_A_KIND: say_as("box", "Three of a Kind"),
    Box.FOUR_OF_A_KIND: say_as("box", "Four of a Kind"),
    Box.FULL_HOUSE: say_as("box", "Full House"),
    Box.SMALL_STRAIGHT: say_as("box", "Small Straight"),
    Box.LARGE_STRAIGHT: say_as("box", "Large Straight"),
    Box.CHANCE: say_as("box", "Chance"),
}

# Not every language makes a number plural by adding a letter to its digit.
_FACE_NAMES = {
    1: (say_as("one die", "1"), say_as("several dice", "1s")),
    2: (say_as("one die", "2"), say_as("several dice", "2s")),
    3: (say_as("one die", "3"), say_as("several dice", "3s")),
    4: (say_as("one die", "4"), say_as("several dice", "4s")),
    5: (say_as("one die", "5"), say_as("several dice", "5s")),
    6: (say_as("one die", "6"), say_as("several dice", "6s")),
}

_RUNS = {4: say("four numbers in a row"), 5: say("five numbers in a row")}
_GROUPS: dict[tuple[int, ...], Words] = {
    (): say("any dice"),
    (2,): say("two dice alike"),
    (3,): say("three dice alike"),
    (4,): say("four dice alike"),
    (5,): say("five dice alike"),
    (2, 2): say("two different pairs"),
    (3, 2): say("three of one number and two of another"),
}
_DICE_TO_ADD = {2: say("add those two dice"), 3: say("add those three dice"), 4: say("add those four dice")}


def box_name(rules: Rules, box: Box) -> Words:
    if box is Box.ONES:
        return rules.ones_name
    return rules.yahtzee_name if box is Box.YAHTZEE else _BOX_NAMES[box]


def column_name(rules: Rules, column: int) -> str:
    return f"×{rules.multipliers[column]}"


def column_box_name(rules: Rules, box: Box, column: int) -> Words:
    name = box_name(rules, box)
    if not rules.several_columns:
        return name
    return say("{box} (column {column})", box=name, column=column_name(rules, column))


def rules_name(rules: Rules) -> Words:
    if not rules.house:
        return rules.name
    house = listed((HOUSE_RULES[name].name for name in rules.house), "commas")
    return say("{rules} (unofficial: {house_rules})", rules=rules.name, house_rules=house)


def box_list(rules: Rules, boxes: Iterable[Box], joined: Literal["and", "or"] = "and") -> Words:
    return listed((box_name(rules, box) for box in boxes), joined)


def faces_name(face: int) -> Words:
    """The dice that show one number, as in “add the 6s”."""
    return _FACE_NAMES[face][1]


def group_words(face: int, count: int) -> Words:
    one, several = _FACE_NAMES[face]
    return (
        # Translators: this and the next five count the dice that show one number, as in “three 6s”.
        say("no {faces}", faces=several),
        say("one {face}", face=one),
        say("two {faces}", faces=several),
        say("three {faces}", faces=several),
        say("four {faces}", faces=several),
        say("five {faces}", faces=several),
    )[count]


def addition(terms: Iterable[int]) -> str:
    numbers = list(terms)
    return f"{' + '.join(map(str, numbers))} = {sum(numbers)}" if len(numbers) > 1 else str(sum(numbers))


def needs(rule: BoxRule) -> Words:
    """What a box asks for."""
    if rule.face:
        return faces_name(rule.face)
    if rule.exactly:
        return say("exactly {dice}", dice=write_dice(rule.exactly))
    return _RUNS[rule.run] if rule.run else _GROUPS[rule.groups]


def pays(rule: BoxRule) -> Words:
    """How a box pays, as printed on the card."""
    if rule.face:
        return say("add the {faces}", faces=faces_name(rule.face))
    if rule.fixed:
        return say_count("{count} point", "{count} points", rule.fixed)
    return say("add all five dice") if rule.all_dice else _DICE_TO_ADD[sum(rule.groups)]


def box_rule_sentence(rules: Rules, box: Box) -> Words:
    rule, name = rules.box_rules[box], box_name(rules, box)
    if rule.face:
        return say("{box} counts only the dice that show {face}.", box=name, face=rule.face)
    if rule.fixed:
        return say(
            "{box} needs {pattern}, and always pays {points}.",
            box=name,
            pattern=needs(rule),
            points=rule.fixed,
        )
    if not rule.groups:
        return say("{box} takes any dice, and counts all five.", box=name)
    if rule.all_dice:
        return say("{box} needs {pattern}. Then all five dice count.", box=name, pattern=needs(rule))
    if box is Box.ONE_PAIR:
        return say("{box} counts only the two dice of the highest pair.", box=name)
    return say("{box} needs {pattern}. Only those dice count.", box=name, pattern=needs(rule))


def score_sentence(rules: Rules, score: Score) -> Text:
    """Why the dice score what they do, with the sum worked out."""
    rule, name, points = score.rule, box_name(rules, score.box), score.points
    if rule.face and not score.fits:
        return say("No die shows {face}, so {box} scores 0.", face=rule.face, box=name)
    if not score.fits:
        return sentences(say("{box} needs {pattern}.", box=name, pattern=needs(rule)), _miss_sentence(score))
    if score.wild:
        return say("Here five alike counts as a {box}, for {points}.", box=name, points=points)
    dice = write_dice(score.pattern)
    if rule.fixed:
        return say(
            "The dice {dice} make a {box}, which always pays {points}.", dice=dice, box=name, points=points
        )
    if rule.face:
        # Translators: {group} is “one 6” or “three 6s”.
        return say_count(
            "{box} counts only the {faces}: {group} makes {points}.",
            "{box} counts only the {faces}: {group} make {points}.",
            len(score.pattern),
            box=name,
            faces=faces_name(rule.face),
            group=group_words(rule.face, len(score.pattern)),
            points=points,
        )
    if rule.all_dice:
        alike_first = sorted(score.dice, key=lambda face: (score.dice.count(face) > 2, face), reverse=True)
        return say("{box} counts all five dice: {sum}.", box=name, sum=addition(alike_first))
    return say("{box} counts only {dice}: {sum}.", box=name, dice=dice, sum=addition(score.pattern))


def grouped_terms(dice: Dice) -> list[int]:
    """The dice to add, with a group of three or four already totalled."""
    face, count = groups(dice)[0]
    if count in (3, 4):
        return [face * count, *sorted((die for die in dice if die != face), reverse=True)]
    return sorted(dice, reverse=True)


def _miss_sentence(score: Score) -> Words:
    rule = score.rule
    if rule.exactly:
        absent = listed((face for face in rule.exactly if face not in score.dice), "or")
        return say("There is no {faces}, so it scores 0.", faces=absent)
    if rule.run:
        run = longest_run(score.dice)
        if len(run) == 1:
            return say("No two of these follow each other, so it scores 0.")
        return say("The longest run here is {dice}, so it scores 0.", dice=write_dice(run))
    alike = [group_words(face, count) for face, count in groups(score.dice) if count > 1]
    if not alike:
        return say("These dice are all different, so it scores 0.")
    if len(alike) == 1 and len(rule.groups) > 1:
        return say("Here the only match is {group}, so it scores 0.", group=alike[0])
    return say("Here there are just {groups}, so it scores 0.", groups=listed(alike))


def placement_sentence(card: "Card", dice: Dice, placement: "Placement") -> Words:
    """The rule that limits an extra Yahtzee."""
    rules, own_box = card.rules, upper_box(dice[0])
    own, boxes = box_name(rules, own_box), box_list(rules, placement.scores, "or")
    match placement.stage:
        case Stage.OWN_UPPER:
            return say(
                "An extra Yahtzee must go in its own upper box while that is open, so it goes in {box}.",
                box=own,
            )
        case Stage.OF_A_KIND:
            return say("{box} is filled, so this extra Yahtzee must go in {boxes}.", box=own, boxes=boxes)
        case Stage.ANY_LOWER:
            of_a_kind = OF_A_KIND if Stage.OF_A_KIND in rules.extra_stages else ()
            return say(
                "The boxes that come first are filled ({boxes}), so this extra Yahtzee goes in any "
                "open lower box, at full value.",
                boxes=box_list(rules, (own_box, *of_a_kind)),
            )
        case Stage.UPPER_ZERO:
            return say(
                "{box} and all the lower boxes are filled, so this extra Yahtzee must take a zero in "
                "an upper box.",
                box=own,
            )
        case Stage.ANYWHERE:
            return say(
                "An extra Yahtzee may go in any open box. It counts as a Full House or a straight only "
                "if {box} is filled.",
                box=own,
            )
        case None:
            return say("In forced order even an extra Yahtzee goes in the next box, {box}.", box=boxes)


def extra_sentence(card: "Card", dice: Dice, placement: "Placement", column: int = 0) -> Text:
    """The whole ruling on five alike that meets a filled Yahtzee box, or nothing for any other hand."""
    rules = card.rules
    if placement.extra:
        return _extra_ruling(rules, placement_sentence(card, dice, placement), placement.bonus, column)
    if not (five_alike(dice) and Box.YAHTZEE in card.points and card.open_boxes):
        return ""
    if rules.extra_stages:
        return say("In Triple, five alike is an extra Yahtzee only once all three Yahtzee boxes are filled.")
    return say("In {rules}, five alike again is an ordinary hand, with no bonus.", rules=rules.name)


def _extra_ruling(rules: Rules, where: Words, bonus: int, column: int) -> Text:
    if not rules.several_columns:
        if bonus:
            return sentences(
                where, say_count("It earns {count} bonus point.", "It earns {count} bonus points.", bonus)
            )
        return sentences(where, say("It earns no bonus, because the Yahtzee box holds a zero."))
    # Translators: {ruling} is a whole sentence.
    where = say("Column {column}: {ruling}", column=column_name(rules, column), ruling=where)
    if not bonus:
        return sentences(where, say("There it earns no bonus, because that Yahtzee box holds a zero."))
    earns = say_count(
        "There it earns {count} bonus point, which adds {worth} to the total.",
        "There it earns {count} bonus points, which add {worth} to the total.",
        bonus,
        worth=bonus * rules.multipliers[column],
    )
    return sentences(where, earns)


def par_words(difference: int) -> Words:
    if difference == 0:
        return say("on par")
    if difference > 0:
        return say("{points} over par", points=difference)
    return say("{points} under par", points=-difference)


def bonus_sentence(card: "Card") -> Words:
    if card.bonus:
        return say(
            "An upper total of {total} is {needed} or more, and earns the bonus of {bonus}.",
            total=card.upper_total,
            needed=BONUS_THRESHOLD,
            bonus=card.bonus,
        )
    return say(
        "An upper total of {total} is {gap} short of {needed}, so there is no bonus.",
        total=card.upper_total,
        gap=card.bonus_gap,
        needed=BONUS_THRESHOLD,
    )

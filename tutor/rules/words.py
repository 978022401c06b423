"""The engine's facts, put into whole sentences."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from tutor.rules.boxes import BONUS_THRESHOLD, Box, BoxRule, upper_box
from tutor.rules.dice import Dice, five_alike, groups, longest_run, write_dice
from tutor.rules.rulesets import HOUSE_RULES, Rules, Step
from tutor.rules.scoring import Score

if TYPE_CHECKING:
    from tutor.rules.card import Card
    from tutor.rules.placement import Placement

COUNT_WORDS = ("no", "one", "two", "three", "four", "five", "six")

_BROKEN_RULES = {
    "game-over": "The game is over: every card is full.",
    "not-started": "First everyone rolls one die, to see who starts.",
    "already-started": "The game has started, so there is no need to roll for who goes first.",
    "roll-first": "A turn starts by rolling all five dice.",
    "no-rolls-left": "A turn has {rolls} rolls at most. Now pick a box, even if it gets a zero.",
    "nothing-to-roll": "All five dice are kept, so there is nothing to roll. Let a die go, or pick a box.",
    "wrong-dice": "Every die that is not kept must be rolled, and shows 1 to 6.",
    "no-such-box": "That box is not on this card.",
    "box-used": "{box} is already filled, and a box is used only once.",
    "forced-order": "In forced order the boxes are filled from top to bottom, so {box} is next.",
}

_EXTRA_STEPS = {
    Step.OWN_UPPER: "An extra Yahtzee must go in its own upper box while that is open, so it goes in {own}.",
    Step.OF_A_KIND: "{own} is filled, so this extra Yahtzee must go in {boxes}.",
    Step.ANY_LOWER: "The boxes that come first are filled ({before}), so this extra Yahtzee goes in any "
    "open lower box, at full value.",
    Step.UPPER_ZERO: "{own} and all the lower boxes are filled, so this extra Yahtzee must take a zero in "
    "an upper box.",
    Step.ANYWHERE: "An extra Yahtzee may go in any open box. It counts as a Full House or a straight only "
    "if {own} is filled.",
    None: "In forced order even an extra Yahtzee goes in the next box, {boxes}.",
}

EXTRA_ORDER = {
    Step.OWN_UPPER: "Its own upper box.",
    Step.OF_A_KIND: "If that is filled, Three of a Kind or Four of a Kind.",
    Step.ANY_LOWER: "Failing that, any lower box, at full value.",
    Step.UPPER_ZERO: "If no lower box is open, a zero in an upper box.",
    Step.ANYWHERE: "Any open box. Full House and the straights pay only if its own upper box is filled.",
}


def box_name(rules: Rules, box: Box) -> str:
    special = {Box.ONES: rules.ones_name, Box.YAHTZEE: rules.yahtzee_name}
    return special.get(box) or box.replace("-", " ").title().replace("Of A", "of a")


def column_name(rules: Rules, column: int) -> str:
    return f"×{rules.multipliers[column]}"


def column_box_name(rules: Rules, box: Box, column: int) -> str:
    name = box_name(rules, box)
    return f"{name} (column {column_name(rules, column)})" if rules.several_columns else name


def rules_name(rules: Rules) -> str:
    house = ", ".join(HOUSE_RULES[name].name for name in rules.house)
    return f"{rules.name} (unofficial: {house})" if house else rules.name


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} {joiner} {last}" if first else last


def box_list(rules: Rules, boxes: Iterable[Box], joiner: str = "and") -> str:
    return listed((box_name(rules, box) for box in boxes), joiner)


def counted(count: int, thing: str, things: str = "") -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {things or thing + 's'}"


def group_words(face: int, count: int) -> str:
    return f"one {face}" if count == 1 else f"{COUNT_WORDS[count]} {face}s"


def addition(terms: Iterable[int]) -> str:
    numbers = list(terms)
    return f"{' + '.join(map(str, numbers))} = {sum(numbers)}" if len(numbers) > 1 else str(sum(numbers))


def broken_rule_sentence(broken: str, rules: Rules, box: Box | None) -> str:
    return _BROKEN_RULES[broken].format(rolls=COUNT_WORDS[rules.rolls], box=box and box_name(rules, box))


def needs(rule: BoxRule) -> str:
    """What a box asks for."""
    if rule.face:
        return f"{rule.face}s"
    if rule.exactly:
        return f"exactly {write_dice(rule.exactly)}"
    if rule.run:
        return f"{COUNT_WORDS[rule.run]} numbers in a row"
    special = {
        (): "any dice",
        (2, 2): "two different pairs",
        (3, 2): "three of one number and two of another",
    }
    return special.get(rule.groups) or f"{COUNT_WORDS[rule.groups[0]]} dice alike"


def pays(rule: BoxRule) -> str:
    """How a box pays, as printed on the card."""
    if rule.face:
        return f"add the {rule.face}s"
    if rule.fixed:
        return f"{rule.fixed} points"
    return "add all five dice" if rule.all_dice else f"add those {COUNT_WORDS[sum(rule.groups)]} dice"


def box_rule_sentence(rules: Rules, box: Box) -> str:
    rule, name = rules.box_rules[box], box_name(rules, box)
    if rule.face:
        return f"{name} counts only the dice that show {rule.face}."
    if rule.fixed:
        return f"{name} needs {needs(rule)}, and always pays {rule.fixed}."
    if not rule.groups:
        return f"{name} takes any dice, and counts all five."
    if rule.all_dice:
        return f"{name} needs {needs(rule)}. Then all five dice count."
    if box is Box.ONE_PAIR:
        return f"{name} counts only the two dice of the highest pair."
    return f"{name} needs {needs(rule)}. Only those dice count."


def score_sentence(rules: Rules, score: Score) -> str:
    """Why the dice score what they do, with the sum worked out."""
    rule, name = score.rule, box_name(rules, score.box)
    if not score.fits:
        return _miss_sentence(name, score)
    if score.wild:
        return f"Here five alike counts as a {name}, for {score.points}."
    if rule.fixed:
        return f"The dice {write_dice(score.pattern)} make a {name}, which always pays {score.points}."
    if rule.face:
        count = len(score.pattern)
        verb = "makes" if count == 1 else "make"
        return f"{name} counts only the {rule.face}s: {group_words(rule.face, count)} {verb} {score.points}."
    if rule.all_dice:
        return f"{name} counts all five dice: {addition(grouped_terms(score.dice))}."
    return f"{name} counts only {write_dice(score.pattern)}: {addition(score.pattern)}."


def grouped_terms(dice: Dice) -> list[int]:
    """The dice to add, with a group of three or four already totalled."""
    face, count = groups(dice)[0]
    if count in (3, 4):
        return [face * count, *sorted((die for die in dice if die != face), reverse=True)]
    return sorted(dice, reverse=True)


def _miss_sentence(name: str, score: Score) -> str:
    rule = score.rule
    if rule.face:
        return f"No die shows {rule.face}, so {name} scores 0."
    if rule.exactly:
        absent = listed((face for face in rule.exactly if face not in score.dice), "or")
        return f"{name} needs {needs(rule)}. There is no {absent}, so it scores 0."
    if rule.run:
        run = longest_run(score.dice)
        if len(run) == 1:
            return f"{name} needs {needs(rule)}. No two of these follow each other, so it scores 0."
        return f"{name} needs {needs(rule)}. The longest run here is {write_dice(run)}, so it scores 0."
    alike = [group_words(face, count) for face, count in groups(score.dice) if count > 1]
    if not alike:
        return f"{name} needs {needs(rule)}. These dice are all different, so it scores 0."
    if len(alike) == 1 and len(rule.groups) > 1:
        return f"{name} needs {needs(rule)}. Here the only match is {alike[0]}, so it scores 0."
    return f"{name} needs {needs(rule)}. Here there are just {listed(alike)}, so it scores 0."


def placement_sentence(card: "Card", dice: Dice, placement: "Placement") -> str:
    """The rule that limits an extra Yahtzee."""
    rules, own = card.rules, upper_box(dice[0])
    of_a_kind = (Box.THREE_OF_A_KIND, Box.FOUR_OF_A_KIND) if Step.OF_A_KIND in rules.extra_steps else ()
    return _EXTRA_STEPS[placement.step].format(
        own=box_name(rules, own),
        before=box_list(rules, (own, *of_a_kind)),
        boxes=box_list(rules, placement.scores, "or"),
    )


def extra_sentence(card: "Card", dice: Dice, placement: "Placement", column: int = 0) -> str:
    """The whole ruling on five alike that meets a filled Yahtzee box, or nothing for any other hand."""
    rules = card.rules
    if placement.extra:
        return _extra_ruling(rules, placement_sentence(card, dice, placement), placement.bonus, column)
    if not (five_alike(dice) and Box.YAHTZEE in card.points and card.open_boxes):
        return ""
    if rules.extra_steps:
        return "In Triple, five alike is an extra Yahtzee only once all three Yahtzee boxes are filled."
    return f"In {rules.name}, five alike again is an ordinary hand, with no bonus."


def _extra_ruling(rules: Rules, where: str, bonus: int, column: int) -> str:
    if not rules.several_columns:
        if bonus:
            return f"{where} It earns {bonus} bonus points."
        return f"{where} It earns no bonus, because the Yahtzee box holds a zero."
    name, worth = column_name(rules, column), bonus * rules.multipliers[column]
    if bonus:
        return f"Column {name}: {where} There it earns {bonus} bonus points, which add {worth} to the total."
    return f"Column {name}: {where} There it earns no bonus, because that Yahtzee box holds a zero."


def par_words(difference: int) -> str:
    if difference == 0:
        return "on par"
    return f"{difference} over par" if difference > 0 else f"{-difference} under par"


def bonus_sentence(card: "Card") -> str:
    total = card.upper_total
    if card.bonus:
        return f"An upper total of {total} is {BONUS_THRESHOLD} or more, and earns the bonus of {card.bonus}."
    return f"An upper total of {total} is {card.bonus_gap} short of {BONUS_THRESHOLD}, so there is no bonus."

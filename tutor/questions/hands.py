"""Questions about one hand: what it scores, which dice count, and where it fits."""

from dataclasses import replace

from tutor.coach.odds import best_keeps
from tutor.coach.words import choice_words
from tutor.errors import Refusal
from tutor.questions.drawing import card_with, hand_for
from tutor.questions.forms import (
    box_options,
    box_value,
    boxes_question,
    dice_question,
    number_question,
    pick_question,
)
from tutor.questions.question import Draw, Form, Hint, Question, Scene
from tutor.questions.slips import dice_slips, rule_slips
from tutor.questions.working import add_dice
from tutor.rules.boxes import OF_A_KIND, UPPER, Box, read_box, upper_box
from tutor.rules.card import Card
from tutor.rules.dice import FACES, HAND_SIZE, Dice
from tutor.rules.notation import read_fill
from tutor.rules.position import Fill, IllegalMove, Keep, Position
from tutor.rules.rulesets import Rules, Step
from tutor.rules.scoring import Score, score
from tutor.rules.words import (
    EXTRA_ORDER,
    box_list,
    box_name,
    box_rule_sentence,
    needs,
    score_sentence,
)


def _tray(rules: Rules, dice: Dice) -> Scene:
    return Scene(rules, dice, rules.rolls)


def _explain(position: Position, fill: Fill) -> str:
    ruling = position.rulings[fill.column]
    return f"{score_sentence(position.rules, position.score_of(fill))} {ruling}".strip()


def _look_hint(result: Score) -> Hint:
    if result.rule.face or result.box is Box.CHANCE:
        return Hint("The lit dice count." if result.fits else "Does any die count?", result.counted_places)
    if result.fits:
        return Hint("The pattern is there. The lit dice count.", result.counted_places)
    return Hint("Look closely. Is the whole pattern there?")


def score_question(position: Position, fill: Fill) -> Question:
    rules, result = position.rules, position.score_of(fill)
    added = () if result.rule.fixed else result.counted
    question = number_question(
        f"What do these dice score in {box_name(rules, fill.box)}?",
        result.points,
        _explain(position, fill),
        Scene.of(position) if position.card.entries else _tray(rules, position.dice),
        (Hint(box_rule_sentence(rules, fill.box)), _look_hint(result)),
        add_dice(added) if len(added) > 1 else None,
        (rule_slips(rules, result), dice_slips(added)),
        result.counted_places,
    )
    fact = f"{len(added)}x{added[0]}" if result.rule.face and added else ""
    return replace(question, skill="score", box=fill.box, fact=fact)


def count_question(rules: Rules, dice: Dice, box: Box) -> Question:
    result = score(rules, dice, box)
    right = [result.counted]
    if result.rule.run and result.fits:
        runs = (tuple(range(low, low + result.rule.run)) for low in FACES)
        right = [run for run in runs if set(run) <= set(dice)]
    prompt = f"Tap the dice that count in {box_name(rules, box)}."
    hint = Hint(box_rule_sentence(rules, box))
    return dice_question(prompt, right, score_sentence(rules, result), _tray(rules, dice), hint)


def keep_question(position: Position, box: Box) -> Question:
    """The keep that gives the best chance of one box, whatever else is open."""
    rules, name = position.rules, box_name(position.rules, box)
    if box is Box.CHANCE or not position.rolls_left:
        raise Refusal("Keeping dice needs a roll left and a pattern to go for.")
    right = best_keeps(rules, box, position.dice, position.rolls_left)
    return dice_question(
        f"You are going for {name}. Tap the dice to keep.",
        right,
        f"{choice_words(position, Keep(right[0]))}: {name} needs {needs(rules.box_rules[box])}.",
        replace(Scene.of(position), sheets=()),
        Hint(box_rule_sentence(rules, box)),
    )


def fits_question(rules: Rules, dice: Dice) -> Question:
    fitting = [box for box in rules.lower if score(rules, dice, box).fits]

    def explain(misjudged: list[Box]) -> str:
        reasons = (score_sentence(rules, score(rules, dice, box)) for box in misjudged[:2])
        return " ".join((*reasons, f"These dice fit {box_list(rules, fitting)}."))

    return boxes_question(
        "Tick every lower box where these dice score more than 0.",
        rules.lower,
        fitting,
        explain,
        replace(_tray(rules, dice), sheets=((Card(rules),),), boxes=rules.lower),
        Hint("Look for dice that are alike, then for numbers in a row. Chance takes anything."),
        Hint(f"The number of boxes to tick is {len(fitting)}."),
    )


def box_question(position: Position, most: bool) -> Question:
    """Pick the box that pays most or, without `most`, any that the rules allow."""
    rules, scores = position.rules, position.placements[0].scores
    top = max(result.points for result in scores.values())
    right = [box for box, result in scores.items() if result.points == top or not most]

    def explain(value: str) -> str:
        fill = read_fill(value)
        try:
            sentence = _explain(position, fill)
        except IllegalMove as illegal:
            return str(illegal)
        return sentence if fill.box in right else f"{sentence} {box_name(rules, right[0])} pays {top}."

    return pick_question(
        "Tap the box that pays the most." if most else "Tap a box where these dice may go.",
        Form.BOX,
        box_options(rules, position.card.open_boxes),
        [box_value(box) for box in right],
        explain,
        Scene.of(position),
        *((Hint("Work out each box that fits."), Hint(f"The most you can get is {top}.")) if most else ()),
    )


def draw_score(draw: Draw) -> Question:
    """Level 1 mixes all boxes, level 2 adds more near misses, level 3 shows numerals."""
    rng, rules = draw.rng, draw.rules
    box = rules.require(read_box(draw.focus)) if draw.focus else rng.choice(rules.boxes)
    dice = hand_for(rng, rules, box, 0.3 if draw.level == 1 else 0.45)
    question = score_question(Position((Card(rules),), dice), Fill(box))
    return replace(question, scene=replace(question.scene, numerals=draw.level > 2))


def _pattern_hand(draw: Draw) -> Dice:
    return hand_for(draw.rng, draw.rules, draw.rng.choice(draw.rules.lower[:-1]))


def draw_fits(draw: Draw) -> Question:
    return fits_question(draw.rules, _pattern_hand(draw))


def draw_best_pay(draw: Draw) -> Question:
    """At level 2 some boxes are already filled."""
    filled = draw.rng.sample([box for box in draw.rules.boxes if box is not Box.YAHTZEE], 6)
    card = card_with(draw.rng, draw.rules, filled if draw.level > 1 else ())
    return box_question(Position((card,), _pattern_hand(draw)), most=True)


def draw_extra_yahtzee(draw: Draw) -> Question:
    """Where it must go or, under rules that let it go anywhere, what it scores there."""
    rng, rules = draw.rng, draw.rules
    face = rng.choice(FACES)
    own, dice = upper_box(face), (face,) * HAND_SIZE
    spare = rng.choice([box for box in UPPER if box is not own])
    pattern = rng.choice((Box.FULL_HOUSE, Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT))
    ordered = Step.OWN_UPPER in rules.extra_steps
    closed = rng.choice(((), (own,), (own, *OF_A_KIND), (own, *rules.lower))[: 4 if ordered else 2])
    others = [box for box in rules.boxes if box not in (own, spare, pattern) and rng.random() < 0.4]
    filled = [box for box in rules.boxes if box in (*closed, *others) and box is not Box.YAHTZEE]
    card = card_with(rng, rules, filled).fill(Box.YAHTZEE, score(rules, dice, Box.YAHTZEE).points)
    position = Position((card,), dice)
    if not ordered:
        return score_question(position, Fill(pattern))
    return boxes_question(
        "An extra Yahtzee! Tick every box where it may go.",
        card.open_boxes,
        list(position.placements[0].scores),
        lambda _: position.rulings[0],
        Scene.of(position),
        Hint(f"Look at {box_name(rules, own)} first."),
        Hint(" ".join(EXTRA_ORDER[step] for step in rules.extra_steps)),
    )

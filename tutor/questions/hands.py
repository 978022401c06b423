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
    counted,
    needs,
    score_sentence,
)


def _tray(rules: Rules, dice: Dice) -> Scene:
    return Scene(rules, dice, rules.rolls)


def _explain(position: Position, fill: Fill) -> str:
    ruling = position.rulings[fill.column]
    return f"{score_sentence(position.rules, position.score_of(fill))} {ruling}".strip()


def _rule_hints(rules: Rules, box: Box) -> tuple[Hint, ...]:
    """A fixed value is the answer itself, so it waits for the second hint."""
    rule, name = rules.box_rules[box], box_name(rules, box)
    if not rule.fixed:
        return (Hint(box_rule_sentence(rules, box)),)
    return (
        Hint(f"{name} needs {needs(rule)}. Do these dice have that?"),
        Hint(f"{name} pays {rule.fixed} if the pattern is there, and 0 if it is not."),
    )


def _look_hint(result: Score) -> Hint:
    if not result.fits:
        return Hint(
            "Does any die count?" if result.rule.face else "Look closely. Is the whole pattern there?"
        )
    if result.rule.fixed:
        return Hint("The lit dice make the pattern.", result.counted_places)
    return Hint("The lit dice count.", result.counted_places)


def _score_hints(position: Position, fill: Fill) -> tuple[Hint, ...]:
    rules, result = position.rules, position.score_of(fill)
    name, own = box_name(rules, fill.box), box_name(rules, upper_box(position.dice[0]))
    if score(rules, position.dice, fill.box).wild:
        return (
            Hint(f"By this house rule, five alike counts as a {name}."),
            Hint(box_rule_sentence(rules, fill.box)),
        )
    if position.placements[fill.column].extra and result.rule.fixed:
        return (
            Hint(f"An extra Yahtzee counts as a {name} only if its own upper box is filled."),
            Hint(f"Look at {own}. If it is filled, {name} pays {result.rule.fixed}. If not, it pays 0."),
        )
    return (*_rule_hints(rules, fill.box), _look_hint(result))


def score_question(position: Position, fill: Fill) -> Question:
    rules, result = position.rules, position.score_of(fill)
    added = () if result.rule.fixed else result.counted
    question = number_question(
        f"What do these dice score in {box_name(rules, fill.box)}?",
        result.points,
        _explain(position, fill),
        Scene.of(position) if position.card.entries else _tray(rules, position.dice),
        _score_hints(position, fill),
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

    def explain(run: Dice) -> str:
        return score_sentence(rules, replace(result, pattern=run) if len(right) > 1 else result)

    return dice_question(prompt, right, explain, _tray(rules, dice), Hint(box_rule_sentence(rules, box)))


def keep_question(position: Position, box: Box) -> Question:
    """The keep that gives the best chance of one box, whatever else is open."""
    rules, name = position.rules, box_name(position.rules, box)
    if box is Box.CHANCE or not position.rolls_left:
        raise Refusal("Keeping dice needs a roll left and a pattern to go for.")
    right = best_keeps(rules, box, position.dice, position.rolls_left)
    return dice_question(
        f"You are going for {name}. Tap the dice to keep.",
        right,
        lambda kept: f"{choice_words(position, Keep(kept))}: {name} needs {needs(rules.box_rules[box])}.",
        replace(Scene.of(position), sheets=()),
        Hint(box_rule_sentence(rules, box)),
    )


def fits_question(rules: Rules, dice: Dice) -> Question:
    fitting = [box for box in rules.lower if score(rules, dice, box).fits]

    def reason(box: Box) -> str:
        why = score_sentence(rules, score(rules, dice, box))
        return f"You missed {box_name(rules, box)}. {why}" if box in fitting else why

    return boxes_question(
        "Tick every lower box where these dice score more than 0.",
        rules.lower,
        fitting,
        f"These dice fit {box_list(rules, fitting)}.",
        replace(_tray(rules, dice), sheets=((Card(rules),),), boxes=rules.lower),
        Hint("Are any dice alike? Are any numbers in a row? Try each box in turn."),
        Hint(f"Chance takes any dice. Tick {counted(len(fitting), 'box', 'boxes')} in all."),
        reason=reason,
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
        if not most or right == [fill.box]:
            return sentence
        if len(right) == 1:
            return f"{sentence} {box_name(rules, right[0])} pays the most: {top}."
        return f"{sentence} {box_list(rules, right)} tie for the most: each pays {top}."

    pays_most = "Tap the box that pays the most." if len(right) == 1 else "Tap a box that pays the most."
    hints = (Hint("Work out what each open box would pay."), Hint(f"The most you can get is {top}."))
    return pick_question(
        pays_most if most else "Tap a box where these dice may go.",
        Form.BOX,
        box_options(rules, position.card.open_boxes),
        [box_value(box) for box in right],
        explain,
        Scene.of(position),
        *(hints if most else ()),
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
    if not draw.rules.extra_steps:
        return _five_alike_again(draw)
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
    allowed, ruling = list(position.placements[0].scores), position.rulings[0]
    unnamed = position.placements[0].step in (Step.ANY_LOWER, Step.UPPER_ZERO)
    return boxes_question(
        "An extra Yahtzee! Tick every box where it may go.",
        card.open_boxes,
        allowed,
        f"{ruling} Here it may go in {box_list(rules, allowed, 'or')}." if unnamed else ruling,
        Scene.of(position),
        Hint("There is an order to follow. Look at which boxes are already filled."),
        Hint(f"The order: {' '.join(EXTRA_ORDER[step] for step in rules.extra_steps)}"),
    )


def _five_alike_again(draw: Draw) -> Question:
    """Where it is an ordinary hand: mostly boxes that pay, and sometimes one that only a Joker could fill."""
    rng, rules = draw.rng, draw.rules
    dice = (rng.choice(FACES),) * HAND_SIZE
    scores = {box: score(rules, dice, box) for box in (upper_box(dice[0]), *rules.lower)}
    paying = rng.random() < 0.7
    box = rng.choice([box for box in scores if scores[box].fits == paying and box is not Box.YAHTZEE])
    filled = [other for other in rules.boxes if other not in (box, Box.YAHTZEE) and rng.random() < 0.4]
    card = card_with(rng, rules, filled).fill(Box.YAHTZEE, scores[Box.YAHTZEE].points)
    question = score_question(Position((card,), dice), Fill(box))
    ordinary = Hint(f"In {rules.name}, five alike again is an ordinary hand. Score it like any other.")
    prompt = f"Five alike again! What do these dice score in {box_name(rules, box)}?"
    return replace(question, prompt=prompt, hints=(ordinary, *question.hints))

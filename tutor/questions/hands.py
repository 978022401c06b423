"""Questions about one hand: what it scores, which dice count, and where it fits."""

from dataclasses import replace

from tutor.coach.odds import best_keeps
from tutor.errors import Refusal
from tutor.language import Text, say, say_count, sentences
from tutor.questions.drawing import card_with, hand_for
from tutor.questions.forms import (
    box_options,
    box_value,
    boxes_question,
    dice_question,
    number_question,
    pick_question,
)
from tutor.questions.question import Draw, Form, Hint, Question, Scene, write_fact
from tutor.questions.slips import dice_slips, rule_slips
from tutor.questions.working import add_dice
from tutor.rules.boxes import OF_A_KIND, UPPER, Box, read_box, upper_box
from tutor.rules.card import Card
from tutor.rules.dice import FACES, HAND_SIZE, Dice, five_alike, write_dice
from tutor.rules.notation import read_fill
from tutor.rules.position import Fill, IllegalMove, Position
from tutor.rules.rulesets import Rules, Stage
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


def _score_scene(position: Position) -> Scene:
    """Two boxes decide what a second five alike scores. On a phone, the rest would push them out of sight."""
    if Box.YAHTZEE in position.card.points and five_alike(position.dice):
        return replace(Scene.of(position), boxes=(upper_box(position.dice[0]), Box.YAHTZEE))
    return Scene.of(position) if position.card.entries else _tray(position.rules, position.dice)


def _explain(position: Position, fill: Fill) -> Text:
    ruling = position.rulings[fill.column]
    return sentences(score_sentence(position.rules, position.score_of(fill)), ruling)


def _rule_hints(rules: Rules, box: Box) -> tuple[Hint, ...]:
    """A fixed value is the answer itself, so it waits for the second hint."""
    rule, name = rules.box_rules[box], box_name(rules, box)
    if not rule.fixed:
        return (Hint(box_rule_sentence(rules, box)),)
    return (
        Hint(say("{box} needs {pattern}. Do these dice have that?", box=name, pattern=needs(rule))),
        Hint(
            say(
                "{box} pays {points} if the pattern is there, and 0 if it is not.",
                box=name,
                points=rule.fixed,
            )
        ),
    )


def _look_hint(result: Score) -> Hint:
    if not result.fits:
        return Hint(
            say("Does any die count?")
            if result.rule.face
            else say("Look closely. Is the whole pattern there?")
        )
    if result.rule.fixed:
        return Hint(say("The lit dice make the pattern."), result.counted_places)
    return Hint(say("The lit dice count."), result.counted_places)


def _score_hints(position: Position, fill: Fill) -> tuple[Hint, ...]:
    rules, result = position.rules, position.score_of(fill)
    name, own = box_name(rules, fill.box), box_name(rules, upper_box(position.dice[0]))
    if score(rules, position.dice, fill.box).wild:
        return (
            Hint(say("By this house rule, five alike counts as a {box}.", box=name)),
            Hint(box_rule_sentence(rules, fill.box)),
        )
    if position.placements[fill.column].extra and result.rule.fixed:
        return (
            Hint(say("An extra Yahtzee counts as a {box} only if its own upper box is filled.", box=name)),
            Hint(
                say(
                    "Look at {upper_box}. If it is filled, {box} pays {points}. If not, it pays 0.",
                    upper_box=own,
                    box=name,
                    points=result.rule.fixed,
                )
            ),
        )
    return (*_rule_hints(rules, fill.box), _look_hint(result))


def score_question(position: Position, fill: Fill) -> Question:
    rules, result = position.rules, position.score_of(fill)
    added = () if result.rule.fixed else result.counted
    question = number_question(
        say("What do these dice score in {box}?", box=box_name(rules, fill.box)),
        result.points,
        _explain(position, fill),
        _score_scene(position),
        _score_hints(position, fill),
        add_dice(added) if len(added) > 1 else None,
        (rule_slips(rules, result), dice_slips(added)),
        result.counted_places,
    )
    fact = write_fact(len(added), added[0]) if result.rule.face and added else ""
    return replace(question, skill="score", box=fill.box, fact=fact)


def count_question(rules: Rules, dice: Dice, box: Box) -> Question:
    result = score(rules, dice, box)
    right = [result.counted]
    if result.rule.run and result.fits:
        runs = (tuple(range(low, low + result.rule.run)) for low in FACES)
        right = [run for run in runs if set(run) <= set(dice)]
    prompt = say("Tap the dice that count in {box}.", box=box_name(rules, box))

    def explain(run: Dice) -> Text:
        return score_sentence(rules, replace(result, pattern=run) if len(right) > 1 else result)

    return dice_question(prompt, right, explain, _tray(rules, dice), Hint(box_rule_sentence(rules, box)))


def keep_question(position: Position, box: Box) -> Question:
    """The keep that gives the best chance of one box, whatever else is open."""
    rules, name = position.rules, box_name(position.rules, box)
    if box is Box.CHANCE or not position.rolls_left:
        raise Refusal(say("Keeping dice needs a roll left and a pattern to go for."))
    right = best_keeps(rules, box, position.dice, position.rolls_left)
    pattern = needs(rules.box_rules[box])

    def explain(kept: Dice) -> Text:
        if kept:
            return say(
                "Keep {dice}: {box} needs {pattern}.", dice=write_dice(kept), box=name, pattern=pattern
            )
        return say("Roll all five again: {box} needs {pattern}.", box=name, pattern=pattern)

    return dice_question(
        say("You are going for {box}. Tap the dice to keep.", box=name),
        right,
        explain,
        replace(Scene.of(position), sheets=()),
        Hint(box_rule_sentence(rules, box)),
    )


def fits_question(rules: Rules, dice: Dice) -> Question:
    fitting = [box for box in rules.lower if score(rules, dice, box).fits]

    def reason(box: Box) -> Text:
        why = score_sentence(rules, score(rules, dice, box))
        return sentences(say("You missed {box}.", box=box_name(rules, box)), why) if box in fitting else why

    question = boxes_question(
        say("Tick every lower box where these dice score more than 0."),
        rules.lower,
        fitting,
        say("These dice fit {boxes}.", boxes=box_list(rules, fitting)),
        replace(_tray(rules, dice), sheets=((Card(rules),),), boxes=rules.lower),
        Hint(say("Are any dice alike? Are any numbers in a row? Try each box in turn.")),
        Hint(
            say_count(
                "Chance takes any dice. Tick {count} box in all.",
                "Chance takes any dice. Tick {count} boxes in all.",
                len(fitting),
            )
        ),
        reason=reason,
    )
    return replace(question, paper_prompt=say("Circle every lower box where these dice score more than 0."))


def box_question(position: Position, most: bool) -> Question:
    """Pick the box that pays most or, without `most`, any that the rules allow."""
    rules, scores = position.rules, position.placements[0].scores
    top = max(result.points for result in scores.values())
    right = [box for box, result in scores.items() if result.points == top or not most]

    def explain(value: str) -> Text:
        fill = read_fill(value)
        try:
            sentence = _explain(position, fill)
        except IllegalMove as illegal:
            return illegal.words
        if not most or right == [fill.box]:
            return sentence
        boxes = box_list(rules, right)
        if len(right) == 1:
            return sentences(sentence, say("{box} pays the most: {points}.", box=boxes, points=top))
        return sentences(
            sentence, say("{boxes} tie for the most: each pays {points}.", boxes=boxes, points=top)
        )

    if not most:
        prompt, on_paper = (
            say("Tap a box where these dice may go."),
            say("Circle a box where these dice may go."),
        )
    elif len(right) == 1:
        prompt, on_paper = say("Tap the box that pays the most."), say("Circle the box that pays the most.")
    else:
        prompt, on_paper = say("Tap a box that pays the most."), say("Circle a box that pays the most.")
    hints = (
        Hint(say("Work out what each open box would pay.")),
        Hint(say("The most you can get is {points}.", points=top)),
    )
    question = pick_question(
        prompt,
        Form.BOX,
        box_options(rules, position.card.open_boxes),
        [box_value(box) for box in right],
        explain,
        Scene.of(position),
        *(hints if most else ()),
    )
    return replace(question, paper_prompt=on_paper)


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
    if not draw.rules.extra_stages:
        return _five_alike_again(draw)
    rng, rules = draw.rng, draw.rules
    face = rng.choice(FACES)
    own, dice = upper_box(face), (face,) * HAND_SIZE
    spare = rng.choice([box for box in UPPER if box is not own])
    pattern = rng.choice((Box.FULL_HOUSE, Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT))
    ordered = Stage.OWN_UPPER in rules.extra_stages
    closed = rng.choice(((), (own,), (own, *OF_A_KIND), (own, *rules.lower))[: 4 if ordered else 2])
    others = [box for box in rules.boxes if box not in (own, spare, pattern) and rng.random() < 0.4]
    filled = [box for box in rules.boxes if box in (*closed, *others) and box is not Box.YAHTZEE]
    card = card_with(rng, rules, filled).fill(Box.YAHTZEE, score(rules, dice, Box.YAHTZEE).points)
    position = Position((card,), dice)
    if not ordered:
        return score_question(position, Fill(pattern))
    allowed, ruling = list(position.placements[0].scores), position.rulings[0]
    unnamed = position.placements[0].stage in (Stage.ANY_LOWER, Stage.UPPER_ZERO)
    question = boxes_question(
        say("An extra Yahtzee! Tick every box where it may go."),
        card.open_boxes,
        allowed,
        sentences(ruling, say("Here it may go in {boxes}.", boxes=box_list(rules, allowed, "or")))
        if unnamed
        else ruling,
        Scene.of(position),
        Hint(say("There is an order to follow. Look at which boxes are already filled.")),
        Hint(
            say("The order: {steps}", steps=sentences(*(EXTRA_ORDER[stage] for stage in rules.extra_stages)))
        ),
    )
    return replace(question, paper_prompt=say("An extra Yahtzee! Circle every box where it may go."))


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
    ordinary = Hint(
        say("In {rules}, five alike again is an ordinary hand. Score it like any other.", rules=rules.name)
    )
    prompt = say("Five alike again! What do these dice score in {box}?", box=box_name(rules, box))
    return replace(question, prompt=prompt, hints=(ordinary, *question.hints))

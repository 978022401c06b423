"""Questions about a card: par, the bonus, totals, and mistakes on it."""

from dataclasses import replace

from tutor.language import Text, listed, say, sentences
from tutor.questions.drawing import card_with, hand_for
from tutor.questions.forms import (
    box_options,
    box_value,
    difference_question,
    number_question,
    pick_question,
    sum_question,
)
from tutor.questions.question import Draw, Form, Hint, Option, Question, Scene
from tutor.questions.slips import Slip, WrongAnswer, rule_slips
from tutor.questions.working import count_up
from tutor.rules.boxes import BONUS_THRESHOLD, FACE_OF, UPPER, Box, par
from tutor.rules.card import Card
from tutor.rules.notation import read_fill
from tutor.rules.scoring import possible_points, score
from tutor.rules.words import addition, bonus_sentence, box_name, box_rule_sentence, score_sentence

PAR_SIDES = (say("under par"), say("over par"))
_ADD_UPPER = Hint(say("Add up the upper boxes. The bonus needs {points} or more.", points=BONUS_THRESHOLD))


def _scene(card: Card, boxes: tuple[Box, ...] = ()) -> Scene:
    return Scene(card.rules, sheets=((card,),), boxes=boxes)


def _section_question(card: Card, boxes: tuple[Box, ...]) -> Question:
    numbers = [card.points[box] for box in boxes if box in card.points]
    if set(boxes) & set(UPPER):
        prompt = say("Add up the upper boxes. What is their total?")
        explanation = say("The upper boxes make {sum}.", sum=addition(numbers))
    else:
        prompt = say("Add up the lower boxes. What is their total?")
        explanation = say("The lower boxes make {sum}.", sum=addition(numbers))
    question = sum_question(prompt, numbers, explanation, _scene(card, boxes))
    return replace(question, skill="section-total", level=2 if boxes == UPPER else 3)


def upper_question(card: Card) -> Question:
    return _section_question(card, UPPER)


def lower_question(card: Card) -> Question:
    return _section_question(card, card.rules.lower)


def _upper_total_hint(card: Card) -> Hint:
    return Hint(say("The upper boxes make {sum}.", sum=card.upper_total))


def bonus_question(card: Card) -> Question:
    question = number_question(
        say("What goes in the bonus box? Type 0 if it is not earned."),
        card.bonus,
        bonus_sentence(card),
        _scene(card, UPPER),
        (
            _ADD_UPPER,
            _upper_total_hint(card),
            Hint(say("If it is earned, the bonus is {points}.", points=card.rules.upper_bonus)),
        ),
    )
    return replace(
        question, skill="bonus", paper_prompt=say("What goes in the bonus box? Write 0 if it is not earned.")
    )


def gap_question(card: Card) -> Question:
    total = card.upper_total
    short = say(
        "The upper boxes make {total}. That is {gap} short: {sum}.",
        total=total,
        gap=card.bonus_gap,
        sum=addition((total, card.bonus_gap)),
    )
    question = number_question(
        say("How many more points does the bonus need? Type 0 if it is earned."),
        card.bonus_gap,
        short if card.bonus_gap else bonus_sentence(card),
        _scene(card, UPPER),
        (_ADD_UPPER, _upper_total_hint(card)),
        count_up(total, BONUS_THRESHOLD) if card.bonus_gap else None,
    )
    return replace(
        question,
        skill="bonus",
        level=2,
        paper_prompt=say("How many more points does the bonus need? Write 0 if it is earned."),
    )


def _box_against_par(card: Card, box: Box) -> Text:
    name, difference = box_name(card.rules, box), card.points[box] - par(box)
    if difference > 0:
        return say("{box} {points} over par", box=name, points=difference)
    if difference < 0:
        return say("{box} {points} under par", box=name, points=-difference)
    return say("{box} on par", box=name)


def _together_against_par(difference: int) -> Text:
    if difference > 0:
        return say("Together that is {points} over par.", points=difference)
    if difference < 0:
        return say("Together that is {points} under par.", points=-difference)
    return say("Together that is on par.")


def par_question(card: Card) -> Question:
    filled = tuple(box for box in UPPER if box in card.points)
    # Translators: a list such as “Ones 1 under par, Fours on par”, closed as a sentence.
    by_box = say("{boxes}.", boxes=listed((_box_against_par(card, box) for box in filled), "commas"))
    question = difference_question(
        say("How far over or under par is this card? Type 0 if it is on par."),
        card.par_difference,
        sentences(by_box, _together_against_par(card.par_difference)),
        _scene(card, filled),
        PAR_SIDES,
        (Hint(say("Par is three of each number. Take one box at a time.")), Hint(by_box)),
    )
    off_par = sum(card.points[box] != par(box) for box in filled)
    return replace(
        question,
        skill="par-running",
        trivial=off_par < 2 or not card.par_difference,
        paper_prompt=say("How far over or under par is this card? Write 0 if it is on par."),
    )


def grand_question(card: Card, subtotals: bool = False) -> Question:
    """With `subtotals` the sections are already added up."""
    parts = [(say("Upper total"), card.upper_total), (say("Bonus"), card.bonus)]
    parts += [(say("Lower total"), card.lower_total)] if card.rules.lower else []
    parts += [(say("Extra Yahtzees"), card.extra_bonus)] if card.extra_bonus else []
    numbers = [number for _, number in parts]
    forgotten = WrongAnswer(
        card.total - card.bonus, Slip.BONUS_FORGOTTEN, say("It looks as if you left out the bonus.")
    )
    by_section = (
        Hint(say("Add up the upper boxes first, and see if they earn the bonus.")),
        Hint(
            say(
                "The upper boxes make {upper}, and the lower boxes make {lower}.",
                upper=card.upper_total,
                lower=card.lower_total,
            )
        )
        if card.rules.lower
        else _upper_total_hint(card),
    )
    question = sum_question(
        say("What is the grand total?"),
        numbers,
        sentences(bonus_sentence(card), say("The grand total is {sum}.", sum=addition(numbers))),
        Scene(card.rules, numbers=tuple(parts)) if subtotals else _scene(card),
        () if subtotals else by_section,
        [forgotten],
    )
    return replace(question, skill="grand-total" if subtotals else "card-total")


def _close_to_bonus(draw: Draw) -> Card:
    while abs((card := card_with(draw.rng, draw.rules, UPPER)).upper_total - BONUS_THRESHOLD + 2) > 7:
        pass
    return card


def draw_bonus(draw: Draw) -> Question:
    """Level 1 asks if it is earned, level 2 how much is missing."""
    return (bonus_question if draw.level == 1 else gap_question)(_close_to_bonus(draw))


def draw_section_total(draw: Draw) -> Question:
    """Three upper boxes, then six, then the lower section."""
    if draw.level == 3:
        return lower_question(card_with(draw.rng, draw.rules, draw.rules.lower))
    boxes = UPPER if draw.level == 2 else tuple(sorted(draw.rng.sample(UPPER, 3), key=UPPER.index))
    return _section_question(card_with(draw.rng, draw.rules, boxes), boxes)


def draw_card_total(draw: Draw) -> Question:
    return grand_question(card_with(draw.rng, draw.rules, draw.rules.boxes))


def draw_grand_total(draw: Draw) -> Question:
    return grand_question(card_with(draw.rng, draw.rules, draw.rules.boxes), subtotals=draw.level == 1)


def draw_running_par(draw: Draw) -> Question:
    return par_question(card_with(draw.rng, draw.rules, draw.rng.sample(UPPER, 2 * draw.level)))


def draw_mistake(draw: Draw) -> Question:
    """Level 1 shows the dice behind each entry. Level 2 has a number that no dice could give."""
    return _miscounted_entry(draw) if draw.level == 1 else _impossible_entry(draw)


def _miscounted_entry(draw: Draw) -> Question:
    rng, rules = draw.rng, draw.rules
    boxes = sorted(rng.sample(rules.boxes[:-1], 4), key=rules.boxes.index)
    scores = {box: score(rules, hand_for(rng, rules, box), box) for box in boxes}
    wrong = rng.choice(boxes)
    points = scores[wrong].points
    written = rng.choice(
        sorted({slip.number for slip in rule_slips(rules, scores[wrong])} - {points}) or [points + 1]
    )
    names = {box: box_name(rules, box) for box in boxes}
    options = [
        Option(
            box,
            say("{points} in {box}", points=written if box is wrong else result.points, box=names[box]),
            result.dice,
            names[box],
        )
        for box, result in scores.items()
    ]
    fault = sentences(
        say("The mistake is the {points} in {box}.", points=written, box=names[wrong]),
        score_sentence(rules, scores[wrong]),
    )

    def explain(value: str) -> Text:
        if value == wrong:
            return fault
        return sentences(say("That score is correct."), score_sentence(rules, scores[Box(value)]), fault)

    question = pick_question(
        say("One of these scores is wrong. Which one?"),
        Form.CHOICE,
        options,
        [wrong],
        explain,
        Scene(rules),
        Hint(say("Score each row of dice yourself, then compare.")),
        Hint(box_rule_sentence(rules, wrong)),
    )
    return replace(question, finds_fault=True)


def _impossible_entry(draw: Draw) -> Question:
    rng, rules = draw.rng, draw.rules
    card = card_with(rng, rules, rules.boxes)
    wrong = rng.choice([box for box in rules.boxes if FACE_OF.get(box, 0) > 1 or rules.box_rules[box].fixed])
    fixed = rules.box_rules[wrong].fixed
    near = (fixed - 5, fixed + 5, fixed + 10) if fixed else range(3, 5 * FACE_OF[wrong])
    written = rng.choice([number for number in near if number not in possible_points(rules, wrong)])
    card = Card(rules, tuple((box, written if box is wrong else points) for box, points in card.entries))
    why = (
        say("That box holds {points} or 0.", points=fixed)
        if fixed
        else say("It is not in the {face} times table.", face=FACE_OF[wrong])
    )
    fault = sentences(
        say("No dice score {points} in {box}.", points=written, box=box_name(rules, wrong)), why
    )

    def explain(value: str) -> Text:
        box = read_fill(value).box
        possible = say("You can get {points} in {box}.", points=card.points[box], box=box_name(rules, box))
        return fault if box is wrong else sentences(possible, fault)

    question = pick_question(
        say("One number on this card is impossible. Tap it."),
        Form.BOX,
        box_options(rules, rules.boxes),
        [box_value(wrong)],
        explain,
        _scene(card),
        Hint(
            say("An upper box holds only numbers from its times table. Some lower boxes always pay the same.")
        ),
        Hint(say("It is in the upper section.") if wrong in UPPER else say("It is in the lower section.")),
    )
    return replace(
        question, finds_fault=True, paper_prompt=say("One number on this card is impossible. Circle it.")
    )

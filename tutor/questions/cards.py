"""Questions about a card: par, the bonus, totals, and mistakes on it."""

from dataclasses import replace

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
from tutor.questions.slips import Slip, rule_slips
from tutor.questions.working import count_up
from tutor.rules.boxes import BONUS_THRESHOLD, FACE_OF, UPPER, Box, par
from tutor.rules.card import Card
from tutor.rules.notation import read_fill
from tutor.rules.scoring import possible_points, score
from tutor.rules.words import addition, bonus_sentence, box_name, box_rule_sentence, par_words, score_sentence

PAR_SIDES = ("under par", "over par")
_ADD_UPPER = Hint(f"Add up the upper boxes. The bonus needs {BONUS_THRESHOLD} or more.")


def _scene(card: Card, boxes: tuple[Box, ...] = ()) -> Scene:
    return Scene(card.rules, sheets=((card,),), boxes=boxes)


def _section_question(card: Card, name: str, boxes: tuple[Box, ...]) -> Question:
    numbers = [card.points[box] for box in boxes if box in card.points]
    prompt = f"Add up the {name} boxes. What is their total?"
    question = sum_question(
        prompt, numbers, f"The {name} boxes make {addition(numbers)}.", _scene(card, boxes)
    )
    return replace(question, skill="section-total", level=2 if boxes == UPPER else 3)


def upper_question(card: Card) -> Question:
    return _section_question(card, "upper", UPPER)


def lower_question(card: Card) -> Question:
    return _section_question(card, "lower", card.rules.lower)


def _upper_total_hint(card: Card) -> Hint:
    return Hint(f"The upper boxes make {card.upper_total}.")


def bonus_question(card: Card) -> Question:
    question = number_question(
        "What goes in the bonus box? Type 0 if it is not earned.",
        card.bonus,
        bonus_sentence(card),
        _scene(card, UPPER),
        (
            _ADD_UPPER,
            _upper_total_hint(card),
            Hint(f"If it is earned, the bonus is {card.rules.upper_bonus}."),
        ),
    )
    return replace(question, skill="bonus")


def gap_question(card: Card) -> Question:
    total = card.upper_total
    short = (
        f"The upper boxes make {total}. That is {card.bonus_gap} short: {addition((total, card.bonus_gap))}."
    )
    question = number_question(
        "How many more points does the bonus need? Type 0 if it is earned.",
        card.bonus_gap,
        short if card.bonus_gap else bonus_sentence(card),
        _scene(card, UPPER),
        (_ADD_UPPER, _upper_total_hint(card)),
        count_up(total, BONUS_THRESHOLD) if card.bonus_gap else None,
    )
    return replace(question, skill="bonus", level=2)


def par_question(card: Card) -> Question:
    filled = tuple(box for box in UPPER if box in card.points)
    parts = ", ".join(f"{box_name(card.rules, b)} {par_words(card.points[b] - par(b))}" for b in filled)
    question = difference_question(
        "How far over or under par is this card? Type 0 if it is on par.",
        card.par_difference,
        f"{parts}. Together that is {par_words(card.par_difference)}.",
        _scene(card, filled),
        PAR_SIDES,
        (Hint("Par is three of each number. Take one box at a time."), Hint(f"{parts}.")),
    )
    off_par = sum(card.points[box] != par(box) for box in filled)
    return replace(question, skill="par-running", trivial=off_par < 2 or not card.par_difference)


def grand_question(card: Card, subtotals: bool = False) -> Question:
    """With `subtotals` the sections are already added up."""
    parts = [("Upper total", card.upper_total), ("Bonus", card.bonus)]
    parts += [("Lower total", card.lower_total)] if card.rules.lower else []
    parts += [("Extra Yahtzees", card.extra_bonus)] if card.extra_bonus else []
    numbers = [number for _, number in parts]
    forgotten = (card.total - card.bonus, Slip.BONUS_FORGOTTEN, "It looks as if you left out the bonus.")
    by_section = (
        Hint("Add up the upper boxes first, and see if they earn the bonus."),
        Hint(f"The upper boxes make {card.upper_total}, and the lower boxes make {card.lower_total}.")
        if card.rules.lower
        else _upper_total_hint(card),
    )
    question = sum_question(
        "What is the grand total?",
        numbers,
        f"{bonus_sentence(card)} The grand total is {addition(numbers)}.",
        Scene(card.rules, facts=tuple(parts)) if subtotals else _scene(card),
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
    return _section_question(card_with(draw.rng, draw.rules, boxes), "upper", boxes)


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
        sorted({n for n, _, _ in rule_slips(rules, scores[wrong])} - {points}) or [points + 1]
    )
    names = {box: box_name(rules, box) for box in boxes}
    options = [
        Option(box, f"{written if box is wrong else result.points} in {names[box]}", result.dice, names[box])
        for box, result in scores.items()
    ]
    fault = f"The mistake is the {written} in {names[wrong]}. {score_sentence(rules, scores[wrong])}"

    def explain(value: str) -> str:
        if value == wrong:
            return fault
        return f"That score is correct. {score_sentence(rules, scores[Box(value)])} {fault}"

    question = pick_question(
        "One of these scores is wrong. Which one?",
        Form.CHOICE,
        options,
        [wrong],
        explain,
        Scene(rules),
        Hint("Score each row of dice yourself, then compare."),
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
    why = f"That box holds {fixed} or 0." if fixed else f"It is not in the {FACE_OF[wrong]} times table."
    fault = f"No dice score {written} in {box_name(rules, wrong)}. {why}"

    def explain(value: str) -> str:
        box = read_fill(value).box
        return fault if box is wrong else f"You can get {card.points[box]} in {box_name(rules, box)}. {fault}"

    question = pick_question(
        "One number on this card is impossible. Tap it.",
        Form.BOX,
        box_options(rules, rules.boxes),
        [box_value(wrong)],
        explain,
        _scene(card),
        Hint("An upper box holds only numbers from its times table. Some lower boxes always pay the same."),
        Hint("It is in the upper section." if wrong in UPPER else "It is in the lower section."),
    )
    return replace(question, finds_fault=True)

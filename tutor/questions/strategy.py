"""Questions that the solver grades, by what a move gives up."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from tutor.coach.advice import FINE_MARGIN, Advice
from tutor.coach.habits import habit_in
from tutor.coach.opponents import OPPONENTS
from tutor.coach.words import advice_sentence, choice_words, verdict_sentence
from tutor.language import Text, listed, say, say_count, sentences
from tutor.questions.drawing import card_with, shuffled
from tutor.questions.question import Draw, Feedback, Form, Hint, Option, Question, Scene, verdict
from tutor.rules.boxes import Box
from tutor.rules.card import Card
from tutor.rules.dice import FACES, HAND_SIZE, Dice, groups, places_of
from tutor.rules.notation import read_choice, write_choice
from tutor.rules.position import Choice, Fill, Keep, Position
from tutor.rules.words import box_name

MARGINS = ((4.0, 99.0), (2.0, 4.0), (2 * FINE_MARGIN, 2.0))
"""By level: how far the best move is ahead of the next. No level has near ties."""
MOVES_NAMED = 3
TURNS_PER_CARD = 12
"""Solving a card is the costly part of a draw, so many hands are tried on each."""


def open_options(position: Position) -> tuple[Option, ...]:
    """Every open box, so that an illegal one can be refused with its rule."""
    return tuple(
        Option(write_choice(Fill(box, column)), box_name(position.rules, box))
        for column, card in enumerate(position.sheet)
        for box in card.open_boxes
    )


def _hints(position: Position, best: Choice) -> tuple[Text, ...]:
    """The first is the same whether the best move is to roll or to stop."""
    first = (
        say("Look at the open boxes. Which could these dice be good for?")
        if position.rolls_left
        else say("For each open box, compare what it pays now with what it could pay later.")
    )
    if isinstance(best, Fill):
        return first, say("The best move writes {points} on the card.", points=position.fills[best].points)
    if not best.dice:
        return first, say("The best move keeps none of these dice.")
    how_many = say_count(
        "The best move keeps {count} die.", "The best move keeps {count} dice.", len(best.dice)
    )
    return first, how_many, say("The best move keeps a {face}.", face=groups(best.dice)[0][0])


def _also_fine(position: Position, choices: list[Choice]) -> Text:
    if len(choices) > MOVES_NAMED:
        return say_count(
            "There is {count} other move that is fine too.",
            "There are {count} other moves that are fine too.",
            len(choices),
        )
    moves = listed((choice_words(position, choice) for choice in choices), "or")
    return say("Also fine: {moves}.", moves=moves) if choices else ""


def move_question(position: Position) -> Question:
    ranked = Advice(position)
    best, *close = (choice for choice in ranked.expected if ranked.is_fine(choice))
    lit = places_of(best.dice, position.dice) if isinstance(best, Keep) else ()

    def judge(text: str) -> Feedback:
        # Made again, as questions are cached and each solved turn is large.
        advice, choice = Advice(position), read_choice(text)
        judged, reason = verdict_sentence(advice, choice), advice_sentence(advice)
        if choice != best and advice.is_best(choice):
            # Translators: {advice} is one or more whole sentences.
            reason = say("This one is just as good: {advice}", advice=reason)
        elif choice != best:
            # Translators: {advice} is one or more whole sentences.
            reason = say("The best move: {advice}", advice=reason)
        explanation = sentences(judged, reason, _also_fine(position, [c for c in close if c != choice]))
        said = choice_words(position, choice)
        return Feedback(verdict(advice.is_fine(choice)), explanation, said, habit_in(advice, choice), lit)

    return Question(
        say("What is your move? Keep dice and roll, or tap a box.")
        if position.rolls_left
        else say("Which box is best?"),
        Form.MOVE if position.rolls_left else Form.BOX,
        write_choice(best),
        judge,
        replace(Scene.of(position), totals=True),
        open_options(position),
        tuple(map(Hint, _hints(position, best))),
        other_answers=tuple(map(write_choice, close)),
        paper_prompt=say("What is your move? Circle the dice to keep, or one box.")
        if position.rolls_left
        else "",
    )


def _mid_game(draw: Draw) -> Card:
    """Mostly well filled, with at least three boxes open. As in real games, Yahtzee stays open until late."""
    rules = draw.rules
    turns = max(draw.rng.choices(range(rules.turns - 2), k=2))
    boxes = [box for box in rules.boxes if box is not Box.YAHTZEE or turns > rules.turns // 2]
    return card_with(draw.rng, rules, draw.rng.sample(boxes, turns))


def _rolls_of_a_turn(rng: random.Random, card: Card) -> Iterator[Position]:
    """As a beginner would play it, so that the later rolls hold something."""
    kept: Dice = ()
    for rolls_left in reversed(range(card.rules.rolls)):
        dice = shuffled(rng, (*kept, *rng.choices(FACES, k=HAND_SIZE - len(kept))))
        yield (position := Position((card,), dice, rolls_left))
        if not rolls_left or not isinstance(choice := OPPONENTS["beginner"].choose(position), Keep):
            return
        kept = choice.dice


def _with_a_clear_best(draw: Draw, keeping: bool) -> Question:
    least, most = MARGINS[draw.level - 1]
    while True:
        card = _mid_game(draw)
        # On later rolls, nearly every clear keep is four alike, so half the cards get first rolls only.
        rolls = 1 if keeping and draw.rng.random() < 0.5 else None
        turns = (islice(_rolls_of_a_turn(draw.rng, card), rolls) for _ in range(TURNS_PER_CARD))
        for position in chain.from_iterable(turns):
            if bool(position.rolls_left) != keeping:
                continue
            advice = Advice(position)
            costs = [advice.cost(choice) for choice in list(advice.expected)[1:3]]
            if len(costs) == 2 and least <= costs[0] < most and isinstance(advice.best, Keep) == keeping:
                return move_question(position)


def draw_best_keep(draw: Draw) -> Question:
    return _with_a_clear_best(draw, keeping=True)


def draw_best_box(draw: Draw) -> Question:
    return _with_a_clear_best(draw, keeping=False)

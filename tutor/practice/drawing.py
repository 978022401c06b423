"""Draws the dice for a round's next question, once its skill and level are settled."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from tutor.practice import log, proof
from tutor.practice.skills import Recipe
from tutor.questions.question import Question
from tutor.store.answers import Answer, Wording, wording_of
from tutor.store.memories import Memory

TRIES = 30
NOT_AGAIN_WITHIN = 20

Wish = Callable[[Question], bool]


def draw(recipe: Recipe, earlier: Sequence[Wording] = (), wish: Wish = lambda _: True) -> Recipe:
    """The first of the recipe's draws that fits the wish and was not asked lately, or else the nearest."""
    asked = {wording: n for n, wording in enumerate(earlier[-NOT_AGAIN_WITHIN:], 1)}
    faults = {}
    for attempt in range(TRIES):
        drawn = replace(recipe, seed=f"{recipe.seed}-{attempt}")
        question = drawn.question
        faults[drawn] = (not wish(question), asked.get(wording_of(question.prompt, question.shown), 0))
        if not any(faults[drawn]):
            break
    return min(faults, key=faults.__getitem__)


def answered_right(question: Question) -> Answer:
    return log.as_answer("", "", "", question, log.Attempt(question.answer), question.solution, time.time())


def is_telling(question: Question) -> bool:
    return not proof.is_trivial(answered_right(question))


def towards_mastery(memory: Memory) -> Wish:
    """Wishes for a question that the proof still lacks, such as a box that has not come up."""
    if proof.is_complete(memory.item, memory.proof):
        return lambda _: True
    return lambda question: proof.after(memory.item, memory.proof, answered_right(question)) != memory.proof


def example_for(recipe: Recipe) -> Recipe:
    """One of the same level that shows the method, without giving this one's answer away."""
    example = Recipe(recipe.skill, recipe.level, recipe.rules, f"{recipe.seed}-example")
    return draw(example, wish=lambda other: is_telling(other) and other.answer != recipe.question.answer)

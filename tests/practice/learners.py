"""Simulated learners, who answer rounds that the real chooser makes."""

import random
from dataclasses import replace

from tutor.practice import log, rounds
from tutor.store.items import Level

DAY, START = 86400, 1.8e9

WEAK = {
    "Reads one die": {Level("pips", 1): 0.9},
    "Reads two dice": {Level("pips", 1): 0.9, Level("pips", 2): 0.9},
    "Unsure of small sums": {
        Level("pips", 1): 0.9,
        Level("pips", 2): 0.7,
        Level("add-dice", 1): 0.7,
        Level("add-dice", 2): 0.4,
    },
}
"""Chances of a right answer, which is 0.1 on every other level. They never grow: examples teach nothing."""


def weak_rounds(model, seed, days):
    """A round each day."""
    replay, rng = log.Replay(), random.Random(seed)

    def is_right(recipe):
        return rng.random() < WEAK[model].get(Level(recipe.skill, recipe.level), 0.1)

    return [practise(replay, f"{seed}-{day}", START + day * DAY, is_right) for day in range(days)]


def practise(replay, name, start, is_right):
    """One round of practice, without a database. Returns each answer, with any example before it."""
    round_, done, examples = rounds.new_round(name, "", rounds.Kind.PRACTICE, "", "c2406"), [], []
    for number in range(round_.length):
        now = start + 15 * number
        round_ = rounds.practice_question(
            replace(round_, answered=number, example=""), replay.memories, done, now
        )
        recipe = rounds.recipe_at(round_, number)
        question = recipe.question
        wrong = "1" if question.form == "chance" else "+997"
        attempt = log.Attempt(question.answer if is_right(recipe) else wrong)
        done.append(log.as_answer("", "", round_.kind, question, attempt, question.grade(attempt.given), now))
        examples.append(round_.example)
        replay.add(done[-1])
    return list(zip(done, examples, strict=True))

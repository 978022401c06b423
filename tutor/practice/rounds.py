"""A round is a run of questions with one try at each. Some kinds choose each question as they go."""

import random
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from enum import StrEnum
from math import inf

from tutor.practice import chooser, log, mastery
from tutor.practice.skills import LADDER, PUZZLE, SKILLS, STRATEGY, Recipe, quiz_recipes
from tutor.questions.question import Feedback, Verdict
from tutor.rules.rulesets import DEFAULT_RULES
from tutor.store import answers, games, memories, rounds
from tutor.store.answers import Answer
from tutor.store.database import Database
from tutor.store.rounds import Round

QUIZ_LENGTH = 10
MAX_LENGTH = 50
PRACTICE_LENGTH = 20
PRACTICE_MS = 5 * 60_000
SPRINT_MS = 60_000
SPRINT_LENGTH = 120
PLACEMENT_MISSES = 2
SPRINT_ITEMS = ("add-dice:1", "add-dice:2", "groups:1", "groups:2")


class Kind(StrEnum):
    QUIZ = "quiz"
    DAILY = "daily"
    PRACTICE = "practice"
    SPRINT = "sprint"
    PLACEMENT = mastery.PLACEMENT


_TIME_ALLOWED: dict[str, int] = {Kind.PRACTICE: PRACTICE_MS, Kind.SPRINT: SPRINT_MS}


def new_round(
    round_id: str, learner_id: str, kind: Kind, title: str, rules: str, recipes: Sequence[Recipe] = ()
) -> Round:
    length = {Kind.PRACTICE: PRACTICE_LENGTH, Kind.SPRINT: SPRINT_LENGTH}.get(kind, len(recipes))
    lines = "\n".join(map(str, recipes))
    return Round(round_id, learner_id, kind, title, rules, length, lines, None, time.time())


def new_quiz(round_id: str, learner_id: str, title: str, quiz: Recipe, count: int) -> Round:
    recipes = quiz_recipes(SKILLS[quiz.skill], quiz.level, quiz.rules, quiz.seed, count, quiz.focus)
    return new_round(round_id, learner_id, Kind.QUIZ, title, quiz.rules, recipes)


def placement_recipes(rules: str, seed: str) -> list[Recipe]:
    """The top level of each rung, from the bottom of the ladder."""
    return [Recipe(skill.id, len(skill.levels), rules, seed) for skill in LADDER]


def daily_recipes(day: date) -> list[Recipe]:
    """The same for everyone: keeps and boxes by turns, from easy to hard."""
    halves = (quiz_recipes(skill, 0, DEFAULT_RULES.key, str(day), QUIZ_LENGTH // 2) for skill in STRATEGY)
    return [recipe for pair in zip(*halves, strict=True) for recipe in pair]


def recipes_of(round_: Round) -> list[Recipe]:
    return [Recipe.read(line) for line in round_.recipes.splitlines()]


def recipe_at(round_: Round, number: int) -> Recipe | None:
    lines = round_.recipes.splitlines()
    return Recipe.read(lines[number]) if 0 <= number < len(lines) else None


def with_next_question(db: Database, round_: Round) -> Round:
    """Chooses the question that is up, if it is not chosen yet."""
    if round_.finished or recipe_at(round_, round_.answered):
        return round_
    seed, now = f"{round_.id}-{round_.answered}", time.time()
    rng, known = random.Random(seed), memories.of(db, round_.learner_id)
    asked = [chooser.item_of(recipe) for recipe in recipes_of(round_)]
    item = (
        rng.choice(SPRINT_ITEMS) if round_.kind == Kind.SPRINT else chooser.next_item(known, asked, now, rng)
    )
    lines = f"{round_.recipes}\n{chooser.recipe_for(item, known, now, round_.rules, seed)}".lstrip("\n")
    with db.transaction():
        current = rounds.get(db, round_.learner_id, round_.id) or round_
        if current.recipes != round_.recipes:
            return current
        rounds.update(db, round_.id, recipes=lines)
    return replace(round_, recipes=lines)


def answer_to(db: Database, round_: Round, number: int) -> Answer | None:
    return answers.get(db, round_.learner_id, f"{round_.id}.{number}")


def answer(db: Database, round_: Round, recipe: Recipe, attempt: log.Attempt) -> tuple[Round, Feedback]:
    """Answers the question that is up."""
    question, token = recipe.question, f"{round_.id}.{round_.answered}"
    with db.transaction():
        feedback = log.submit(db, round_.learner_id, token, round_.kind, question, attempt)
        if feedback.verdict is Verdict.UNREADABLE:
            return round_, feedback
        if recipe.skill == PUZZLE and feedback.right:
            games.solve_puzzle(db, round_.learner_id, recipe.focus)
        # A page without scripts sends no time, so it is taken to need all that the skill allows.
        ms = attempt.ms or round(1000 * SKILLS.get(recipe.skill, LADDER[0]).seconds)
        answered, rights, spent = round_.answered + 1, round_.rights + feedback.right, round_.ms + ms
        over = _is_over(round_, answered, answered - rights, spent)
        moved = replace(round_, answered=answered, rights=rights, ms=spent, finished=over)
        rounds.save_tally(db, moved)
    return moved, feedback


def _is_over(round_: Round, answered: int, missed: int, ms: int) -> bool:
    placed = round_.kind == Kind.PLACEMENT and missed >= PLACEMENT_MISSES
    return placed or answered >= round_.length or ms >= _TIME_ALLOWED.get(round_.kind, inf)


def results(db: Database, round_: Round) -> list[tuple[Recipe, Answer]]:
    return list(zip(recipes_of(round_), answers.under(db, round_.learner_id, round_.id), strict=False))

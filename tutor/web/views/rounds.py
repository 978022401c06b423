"""Quizzes, practice, the sprint, the placement round and puzzles."""

import time
from dataclasses import replace
from datetime import date

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.errors import Refusal
from tutor.practice import chooser
from tutor.practice import rounds as running
from tutor.practice.log import Attempt
from tutor.practice.mastery import standing
from tutor.practice.rounds import Kind
from tutor.practice.skills import PUZZLE, Recipe, quiz_recipes, read_skill
from tutor.questions.question import Feedback
from tutor.questions.slips import SLIP_LESSONS
from tutor.rules.boxes import read_box
from tutor.rules.rulesets import read_rules
from tutor.store import answers, games, memories, rounds, steps
from tutor.store.learners import Learner
from tutor.store.rounds import Round
from tutor.web import identity, inputs
from tutor.web.access import Rule, route
from tutor.web.exercise import Asked, respond
from tutor.web.site import db, site

blueprint = Blueprint("rounds", __name__)


def _lessons_to_revisit(learner_id: str) -> list[object]:
    mistakes = answers.latest_mistakes(db(), learner_id, chooser.SLIP_WINDOW)
    slips = chooser.recurring_slips(mistakes, steps.lessons(db(), learner_id))
    return [
        site().course.lessons[lesson] for lesson in dict.fromkeys(SLIP_LESSONS[slip][1] for slip in slips)
    ]


@route(blueprint, "/practise", Rule.LEARNER)
def hub() -> str:
    learner, now = identity.learner(), time.time()
    known = memories.of(db(), learner.id)
    return render_template(
        "round/hub.html",
        standing=lambda item: standing(known.get(item), now),
        revisit=_lessons_to_revisit(learner.id),
        puzzles=games.open_puzzles(db(), learner.id, running.QUIZ_LENGTH),
        unfinished=[found for found in rounds.latest(db(), learner.id, 1) if not found.finished],
    )


def _quiz(learner: Learner, seed: str) -> tuple[str, list[Recipe]]:
    if earlier := inputs.text("missed"):
        results = running.results(db(), rounds.get(db(), learner.id, earlier) or abort(404))
        return "The ones you missed", [recipe for recipe, answer in results if not answer.correct]
    if inputs.text("skill") == PUZZLE:
        positions = games.open_puzzles(db(), learner.id, running.QUIZ_LENGTH, inputs.text("game"))
        return "Puzzles from your games", [Recipe(PUZZLE, 1, learner.rules, "", text) for text in positions]
    name, level = inputs.skill_and_level()
    skill, count = read_skill(name), inputs.number("count", 1, running.MAX_LENGTH, running.QUIZ_LENGTH)
    focus = read_rules(learner.rules).require(read_box(inputs.text("box"))) if inputs.text("box") else ""
    return skill.name, quiz_recipes(skill, level, learner.rules, seed, count, focus)


@route(blueprint, "/rounds", Rule.LEARNER, "POST")
def begin() -> ResponseReturnValue:
    learner, round_id = identity.stored_learner(), inputs.submission_id()
    kind, recipes = inputs.pick("kind", {kind.value: kind for kind in Kind}, Kind.QUIZ), list[Recipe]()
    if kind is Kind.QUIZ:
        title, recipes = _quiz(learner, inputs.text("seed").encode().hex()[:40] or round_id)
        if not recipes:
            raise Refusal("There is nothing left to try again. Well done!")
    elif kind is Kind.DAILY:
        today = date.today()
        title, recipes, round_id = "Today’s ten", running.daily_recipes(today), f"{today}-{learner.id}"
    elif kind is Kind.PLACEMENT:
        title, recipes = "Find your level", running.placement_recipes(learner.rules, round_id)
    elif kind is Kind.SPRINT and learner.no_timers:
        raise Refusal("Timers are turned off for you, so there is no sprint. Try Practise instead.")
    else:
        title = "One-minute sprint" if kind is Kind.SPRINT else "Practice"
    rounds.add(db(), running.new_round(round_id, learner.id, kind, title, learner.rules, recipes))
    return redirect(url_for(".play", round_id=round_id), 303)


@route(blueprint, "/rounds/<round_id>", Rule.LEARNER, "GET POST")
def play(round_id: str) -> str:
    round_ = rounds.get(db(), identity.learner().id, round_id) or abort(404)
    if request.method == "GET":
        return _next_page(round_)
    if "time-up" in request.form and round_.kind == Kind.SPRINT:
        rounds.update(db(), round_.id, finished=True)
        return _next_page(replace(round_, finished=True))
    number = inputs.number("number", 0, round_.length)
    recipe = running.recipe_at(round_, number)
    if recipe is None or number > round_.answered or (round_.finished and number == round_.answered):
        return _next_page(round_)

    def submit(attempt: Attempt) -> Feedback:
        nonlocal round_
        if number < round_.answered and (first := running.answer_to(db(), round_, number)):
            return recipe.question.grade(first.given)
        round_, feedback = running.answer(db(), round_, recipe, attempt)
        return feedback

    asked = respond(recipe.question, submit)
    if round_.kind == Kind.SPRINT and asked.graded:
        return _next_page(round_, last=asked)
    return _question_page(round_, number, asked)


def _question_page(round_: Round, number: int, asked: Asked, last: Asked | None = None) -> str:
    slipped = asked.feedback and asked.feedback.mistake
    return render_template(
        "round/question.html",
        round=round_,
        number=number,
        asked=asked,
        last=last,
        ms_left=running.SPRINT_MS - round_.ms if round_.kind == Kind.SPRINT else None,
        revisit=_lessons_to_revisit(round_.learner_id) if slipped else [],
    )


def _next_page(round_: Round, last: Asked | None = None) -> str:
    round_ = running.with_next_question(db(), round_)
    if not round_.finished and (recipe := running.recipe_at(round_, round_.answered)):
        return _question_page(round_, round_.answered, Asked(recipe.question), last)
    results = running.results(db(), round_)
    return render_template(
        "round/summary.html",
        round=round_,
        results=results,
        one_skill=len({(recipe.skill, recipe.level) for recipe, _ in results}) == 1,
        best=rounds.best(db(), round_.learner_id, round_.kind),
        revisit=_lessons_to_revisit(round_.learner_id),
    )

"""Quizzes, practice, the sprint, the placement round and puzzles."""

import time
from dataclasses import dataclass, replace
from datetime import date

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.errors import Refusal
from tutor.practice import chooser
from tutor.practice import rounds as running
from tutor.practice.log import Attempt
from tutor.practice.mastery import standing
from tutor.practice.rounds import Kind
from tutor.practice.skills import PUZZLE, SKILLS, Recipe, read_skill
from tutor.practice.syllabus import IDEAS, idea_of
from tutor.questions.question import Feedback
from tutor.questions.slips import SLIP_LESSONS
from tutor.rules.boxes import read_box
from tutor.rules.dice import Dice
from tutor.rules.words import box_name
from tutor.store import answers, games, memories, rounds, steps
from tutor.store.answers import Answer
from tutor.store.learners import Learner
from tutor.store.rounds import Round
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Rule, route
from tutor.web.learn import hinting
from tutor.web.learn.exercise import Asked
from tutor.web.site import db, site

blueprint = Blueprint("rounds", __name__)

TITLES = {
    Kind.DAILY: "Today’s ten",
    Kind.PRACTICE: "Practice",
    Kind.SPRINT: "One-minute sprint",
    Kind.PLACEMENT: "Find your level",
}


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


def _quiz(learner: Learner, round_id: str) -> Round:
    if earlier := inputs.text("missed"):
        missed_in = rounds.get(db(), learner.id, earlier) or abort(404)
        return running.second_try(db(), round_id, "The ones you missed", missed_in)
    if inputs.text("skill") == PUZZLE:
        positions = games.open_puzzles(db(), learner.id, running.QUIZ_LENGTH, inputs.text("game"))
        puzzles = [Recipe(PUZZLE, 1, learner.rules, "", text) for text in positions]
        return running.new_round(
            round_id, learner.id, Kind.QUIZ, "Puzzles from your games", learner.rules, puzzles
        )
    name, level = inputs.skill_and_level()
    skill, count = read_skill(name), inputs.number("count", 1, running.MAX_LENGTH, running.QUIZ_LENGTH)
    rules = inputs.rules(learner.rules)
    box = rules.plain.require(read_box(inputs.text("box"))) if inputs.text("box") else None
    box = box if skill.id == "score" else None
    quiz = Recipe(skill.id, level, rules.key, inputs.text("seed").encode().hex()[:40] or round_id, box or "")
    title = f"{skill.name}: {box_name(rules, box)}" if box else skill.name
    return running.new_quiz(round_id, learner.id, title, quiz, count)


@route(blueprint, "/rounds", Rule.LEARNER, "POST")
def begin() -> ResponseReturnValue:
    learner, round_id = identity.stored_learner(), inputs.submission_id()
    kind = inputs.pick("kind", {kind.value: kind for kind in (Kind.QUIZ, *TITLES)}, Kind.QUIZ)
    if kind is Kind.SPRINT and learner.no_timers:
        raise Refusal("Timers are turned off for you, so there is no sprint. Try Practise instead.")
    if kind is Kind.QUIZ:
        round_ = _quiz(learner, round_id)
    else:
        round_id = f"{date.today()}-{learner.id}" if kind is Kind.DAILY else round_id
        round_ = running.new_round(round_id, learner.id, kind, TITLES[kind], learner.rules)
    if not round_.length:
        raise Refusal("There is nothing left to try again. Well done!")
    rounds.add(db(), round_)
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
    if number > round_.answered or (round_.finished and number == round_.answered):
        return _next_page(round_)
    if "watched" in request.form:
        return _next_page(running.without_example(db(), round_, number))
    round_ = running.with_next_question(db(), round_) if number == round_.answered else round_
    recipe = running.recipes_of(round_)[number]

    def submit(attempt: Attempt) -> Feedback:
        nonlocal round_
        if number < round_.answered and (first := running.answer_to(db(), round_, number)):
            return recipe.question.grade(first.given)
        round_, feedback = running.answer(db(), round_, recipe, attempt)
        return feedback

    asked = hinting.respond(recipe.question, submit)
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


def _example_page(round_: Round) -> str:
    recipe = Recipe.read(round_.example)
    question, skill = recipe.question, SKILLS[recipe.skill]
    return render_template(
        "round/example.html",
        round=round_,
        idea=IDEAS[idea_of(skill.id, recipe.level)],
        asked=Asked(question, question.solution, given=question.answer),
        lesson=site().course.lessons[skill.lesson],
    )


@dataclass(frozen=True)
class Result:
    """One line of a summary."""

    answer: Answer
    dice: Dice
    numbers: str
    """All that was shown besides the dice."""
    explanation: str


def _result(recipe: Recipe, answer: Answer) -> Result:
    question = recipe.question
    # A later release may make a different question from the same recipe. The log has it as it was asked.
    if answer.prompt != question.prompt or answer.shown not in (question.shown, question.scene.in_words):
        return Result(answer, (), answer.shown, "")
    numbers = replace(question, scene=replace(question.scene, dice=())).shown
    explanation = "" if answer.correct else question.grade(answer.given).explanation
    return Result(answer, question.scene.dice, numbers, explanation)


def _summary_page(round_: Round) -> str:
    results, now = running.results(db(), round_), time.time()
    known = memories.of(db(), round_.learner_id)
    levels = dict.fromkeys((SKILLS[a.skill], a.level) for _, a in results if a.skill in SKILLS)
    return render_template(
        "round/summary.html",
        round=round_,
        results=[_result(recipe, answer) for recipe, answer in results],
        quiz=running.quiz_of(round_),
        passed=[s for s, level in levels if (memory := known.get(s.item(level))) and memory.placed],
        mastered=[(s, level) for s, level in levels if standing(known.get(s.item(level)), now).secure],
        best=rounds.best(db(), round_.learner_id, round_.kind),
        revisit=_lessons_to_revisit(round_.learner_id),
    )


def _next_page(round_: Round, last: Asked | None = None) -> str:
    round_ = running.show(db(), round_, reloading=request.method == "GET")
    recipe = running.recipe_at(running.with_next_question(db(), round_), round_.answered)
    if round_.finished or recipe is None:
        return _summary_page(round_)
    if round_.example:
        return _example_page(round_)
    asked = Asked(recipe.question, hints=hinting.hints_shown(recipe.question))
    return _question_page(round_, round_.answered, asked, last)

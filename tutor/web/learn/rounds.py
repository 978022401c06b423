"""Quizzes, practice, the sprint, the placement round and puzzles."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.language import say
from tutor.play.puzzles import sort_mistakes
from tutor.practice import chooser, puzzles
from tutor.practice import rounds as running
from tutor.practice.dice_sets import SET_OF_SKILL
from tutor.practice.log import Attempt
from tutor.practice.rounds import Kind
from tutor.practice.skills import PUZZLE, SKILLS, Recipe, read_skill
from tutor.practice.syllabus import IDEAS, idea_of
from tutor.questions.question import Feedback
from tutor.rules.boxes import read_box
from tutor.rules.rulesets import read_rules
from tutor.rules.words import box_name
from tutor.store import answers, games, memories, rounds, steps
from tutor.store.learners import Learner
from tutor.store.rounds import Round
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Rule, route
from tutor.web.learn import hinting, roundview, summaryview
from tutor.web.learn.exercise import Asked
from tutor.web.learn.progressview import Marks
from tutor.web.learn.shelf import own_shelf
from tutor.web.site import db, site

blueprint = Blueprint("rounds", __name__)


def _lessons_to_revisit(learner_id: str) -> list[object]:
    mistakes = answers.latest_mistakes(db(), learner_id, chooser.SLIP_WINDOW)
    if len(mistakes) < chooser.RECURRING:
        return []
    lessons = chooser.lessons_for_slips(mistakes, steps.lessons(db(), learner_id))
    return [site().course.lessons[lesson] for lesson in lessons]


@route(blueprint, "/practise", Rule.LEARNER)
def hub() -> str:
    learner = identity.learner()
    return render_template(
        "round/hub.html",
        shelf=own_shelf(),
        revisit=_lessons_to_revisit(learner.id),
        unfinished=[found for found in rounds.latest(db(), learner.id, 1) if not found.finished],
    )


@route(blueprint, "/practise/puzzles", Rule.LEARNER)
def puzzle_themes() -> str:
    learner, lessons = identity.learner(), site().course.lessons
    rules = read_rules(learner.rules)
    return render_template(
        "round/puzzles.html",
        standings=puzzles.standings(db(), learner.id),
        lessons={theme: lessons[theme.lesson].under(rules) for theme in puzzles.THEMES.values()},
        own=len(games.open_puzzles(db(), learner.id, running.QUIZ_LENGTH)),
    )


@route(blueprint, "/practise/skills", Rule.LEARNER)
def all_skills() -> str:
    return render_template("round/skills.html", marks=Marks(memories.of(db(), identity.learner().id)))


@route(blueprint, "/practise/skill", Rule.LEARNER)
def one_skill() -> str:
    skill, view = read_skill(inputs.text("skill")), own_shelf()
    return render_template(
        "round/skill.html",
        found=Marks(view.shelf.known).skill(skill),
        prize=view.prize(SET_OF_SKILL[skill.id]),
    )


def _second_try(learner: Learner, round_id: str) -> Round:
    return running.second_try(
        db(), round_id, rounds.get(db(), learner.id, inputs.text("missed")) or abort(404)
    )


def _puzzles(learner: Learner, round_id: str) -> Round:
    if not inputs.text("theme"):
        return running.own_puzzles(db(), round_id, learner.id, learner.rules, inputs.text("game"))
    theme = inputs.pick("theme", puzzles.THEMES)
    sort_mistakes(db(), learner.id)
    return running.themed_puzzles(db(), round_id, learner, theme)


def _quiz(learner: Learner, round_id: str) -> Round:
    name, level = inputs.skill_and_level()
    skill, count = read_skill(name), inputs.number("count", 1, running.MAX_LENGTH, running.QUIZ_LENGTH)
    rules = inputs.rules(learner.rules)
    box = rules.plain.require(read_box(inputs.text("box"))) if inputs.text("box") else None
    box = box if skill.id == "score" else None
    quiz = Recipe(skill.id, level, rules.key, inputs.text("seed").encode().hex()[:40] or round_id, box or "")
    title = say("{skill}: {box}", skill=skill.name, box=box_name(rules, box)) if box else skill.name
    return running.new_quiz(round_id, learner.id, title, quiz, count)


@route(blueprint, "/rounds", Rule.LEARNER, "POST")
def begin() -> ResponseReturnValue:
    learner, round_id = identity.stored_learner(), inputs.submission_id()
    kind = inputs.pick("kind", {kind.value: kind for kind in (Kind.QUIZ, *running.TITLES)}, Kind.QUIZ)
    make = _second_try if inputs.text("missed") else _puzzles if inputs.text("skill") == PUZZLE else _quiz
    round_ = make(learner, round_id) if kind is Kind.QUIZ else running.of_kind(round_id, learner, kind)
    running.begin(db(), round_)
    return redirect(url_for(".play", round_id=round_.id), 303)


@route(blueprint, "/rounds/<round_id>", Rule.LEARNER, "GET POST")
def play(round_id: str) -> str:
    round_ = rounds.get(db(), identity.learner().id, round_id) or abort(404)
    if request.method != "POST":
        return _feedback_again(round_) or _next_page(round_)
    if "time-up" in request.form and round_.kind == Kind.SPRINT:
        return _stop(round_)
    return _pass_example(round_) if "watched" in request.form else _answer(round_)


def _feedback_again(round_: Round) -> str | None:
    """For someone who has changed language to read it. Only the latest answer's is shown."""
    number = round_.answered - 1
    if number < 0 or inputs.text("answered") != str(number) or round_.kind == Kind.SPRINT:
        return None
    recipe, given = running.recipe_at(round_, number), running.given_at(db(), round_, number)
    if recipe is None or given is None:
        return None
    question, picked = recipe.question, tuple(given.split(","))
    asked = Asked(question, question.grade(given), given=given, typed=given, picked=picked)
    return _question_page(round_, number, asked)


def _stop(round_: Round) -> str:
    return _next_page(running.stop_sprint(db(), round_))


def _pass_example(round_: Round) -> str:
    return _next_page(running.without_example(db(), round_, inputs.number("number", 0, round_.length)))


def _answer(round_: Round) -> str:
    number = inputs.number("number", 0, round_.length)
    if not running.has_reached(round_, number):
        return _next_page(round_)
    round_ = running.with_next_question(db(), round_) if number == round_.answered else round_
    recipe = running.recipe_at(round_, number) or abort(404)

    def submit(attempt: Attempt) -> Feedback:
        nonlocal round_
        round_, feedback = running.answer_number(db(), round_, number, attempt)
        return feedback

    asked = hinting.respond(recipe.question, submit)
    if round_.kind == Kind.SPRINT and asked.graded:
        return _next_page(round_, last=asked)
    return _question_page(round_, number, asked)


def _page(template: str, round_: Round, **shown: object) -> str:
    return render_template(template, round=round_, way_out=roundview.way_out(round_), **shown)


def _question_page(round_: Round, number: int, asked: Asked, last: Asked | None = None) -> str:
    slipped = asked.feedback and asked.feedback.mistake
    return _page(
        "round/question.html",
        round_,
        going=roundview.Going(round_, number),
        asked=asked,
        last=last,
        same_page=asked.graded and url_for(".play", round_id=round_.id, answered=number),
        revisit=_lessons_to_revisit(round_.learner_id) if slipped else [],
    )


def _example_page(round_: Round) -> str:
    recipe = Recipe.read(round_.example)
    question, skill = recipe.question, SKILLS[recipe.skill]
    return _page(
        "round/example.html",
        round_,
        idea=IDEAS[idea_of(skill.id, recipe.level)],
        asked=Asked(question, question.solution, given=question.answer),
        lesson=site().course.lessons[skill.lesson],
    )


def _summary_page(round_: Round) -> str:
    view, revisit = own_shelf(), _lessons_to_revisit(round_.learner_id)
    summary = summaryview.summary(db(), round_, view.shelf.known)
    return _page("round/summary.html", round_, summary=summary, shelf=view, revisit=revisit)


def _next_page(round_: Round, last: Asked | None = None) -> str:
    round_ = running.show(db(), round_, reloading=request.method == "GET")
    recipe = running.recipe_at(running.with_next_question(db(), round_), round_.answered)
    if round_.finished or recipe is None:
        return _summary_page(round_)
    if round_.example:
        return _example_page(round_)
    asked = Asked(recipe.question, hints=hinting.hints_shown(recipe.question))
    return _question_page(round_, round_.answered, asked, last)

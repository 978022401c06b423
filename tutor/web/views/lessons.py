"""Lessons, a screen at a time, for a learner or on the projector."""

import random
from functools import partial

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.coach.odds import best_chance, try_for
from tutor.course.catalog import GLOSSARY
from tutor.course.lesson import Lesson
from tutor.course.prose import link_terms
from tutor.course.screens import Experiment, Screen
from tutor.practice import log
from tutor.questions.question import Feedback, Question
from tutor.store import steps
from tutor.web import charts, identity, inputs
from tutor.web.access import Rule, route
from tutor.web.exercise import Asked, respond
from tutor.web.lookup import lesson_or_404
from tutor.web.site import db, site

blueprint = Blueprint("lessons", __name__)

TRIALS, TRIALS_PER_POINT = 1000, 10


def _with_terms(lesson: Lesson, html: str) -> str:
    if not html or lesson.id == GLOSSARY:
        return html
    return link_terms(html, site().course.terms, url_for(".start", lesson_id=GLOSSARY))


@route(blueprint, "/learn/<lesson_id>", Rule.LEARNER)
def start(lesson_id: str) -> ResponseReturnValue:
    lesson = lesson_or_404(lesson_id)
    if lesson.is_page:
        return render_template("lesson/page.html", lesson=lesson, with_terms=partial(_with_terms, lesson))
    screen = lesson.first_not_done(steps.done_in(db(), identity.learner().id, lesson.id)) or lesson.screens[0]
    return redirect(url_for(".step", lesson_id=lesson.id, key=screen.key))


@route(blueprint, "/learn/<lesson_id>/<key>", Rule.LEARNER, "GET POST")
def step(lesson_id: str, key: str) -> ResponseReturnValue:
    return _screen(lesson_or_404(lesson_id), key, presenting=False)


@route(blueprint, "/present", Rule.ANYONE)
def present_start() -> ResponseReturnValue:
    lesson = lesson_or_404(inputs.text("lesson"))
    return redirect(url_for(".present", lesson_id=lesson.id, key=lesson.screens[0].key))


@route(blueprint, "/present/<lesson_id>/<key>", Rule.ANYONE, "GET POST")
def present(lesson_id: str, key: str) -> ResponseReturnValue:
    """In large type, and nothing is stored."""
    return _screen(lesson_or_404(lesson_id), key, presenting=True)


@route(blueprint, "/finished/<lesson_id>", Rule.LEARNER)
def finished(lesson_id: str) -> str:
    lesson, learner = lesson_or_404(lesson_id), identity.learner()
    return render_template(
        "lesson/finished.html",
        lesson=lesson,
        skipped=lesson.first_not_done(steps.done_in(db(), learner.id, lesson.id)),
        up_next=site().course.up_next(steps.lessons(db(), learner.id)),
    )


def _screen(lesson: Lesson, key: str, presenting: bool) -> ResponseReturnValue:
    keys, endpoint = [screen.key for screen in lesson.screens], ".present" if presenting else ".step"
    if key not in keys:
        # The lesson was edited while this page was open.
        opening = url_for(".present_start", lesson=lesson.id)
        return redirect(opening if presenting else url_for(".start", lesson_id=lesson.id), 303)
    place = keys.index(key)
    screen = lesson.screens[place]
    back, onward = (
        url_for(endpoint, lesson_id=lesson.id, key=keys[other]) if 0 <= other < len(keys) else ""
        for other in (place - 1, place + 1)
    )
    onward = onward or (url_for("teachers.home") if presenting else url_for(".finished", lesson_id=lesson.id))
    seed = inputs.text("seed")[:40] or str(random.getrandbits(40))
    question = screen.ask(seed) if screen.ask else None
    # A second try comes after the explanation, so it counts as helped.
    asked = question and Asked(question, helped="again" in request.args)
    if request.method == "POST":
        if question is None:
            if not presenting:
                _mark_done(lesson, screen)
            return redirect(onward, 303)
        submit = partial(_submit, lesson, screen, question)
        asked = respond(question, (lambda attempt: question.grade(attempt.given)) if presenting else submit)
        if asked.right and asked.given == screen.scripted:
            return redirect(onward, 303)
    return render_template(
        "lesson/screen.html",
        lesson=lesson,
        screen=screen,
        prose=_with_terms(lesson, screen.html),
        asked=asked,
        place=place,
        seed=seed,
        back=back,
        onward=onward,
        presenting=presenting,
        chart=_rolled(screen.experiment) if screen.experiment and asked and asked.graded else None,
    )


def _submit(lesson: Lesson, screen: Screen, question: Question, attempt: log.Attempt) -> Feedback:
    learner = identity.stored_learner()
    with db().transaction():
        feedback = log.submit(
            db(), learner.id, inputs.submission_id(), f"lesson {lesson.id}", question, attempt
        )
        if feedback.right or (screen.one_try and feedback.said):
            _mark_done(lesson, screen)
    return feedback


def _mark_done(lesson: Lesson, screen: Screen) -> None:
    if lesson.is_page:
        abort(404)
    learner = identity.stored_learner()
    with db().transaction():
        before = steps.done_in(db(), learner.id, lesson.id)
        steps.mark(db(), learner.id, lesson.id, screen.key, screen.fingerprint)
        all_done = lesson.first_not_done(before | {screen.key}) is None
        if all_done and (screen is lesson.screens[-1] or steps.FINISHED not in before):
            steps.mark(db(), learner.id, lesson.id, steps.FINISHED)


def _rolled(experiment: Experiment) -> charts.Chart:
    rng, made, rates = random.Random(), 0, []
    for trial in range(1, TRIALS + 1):
        made += try_for(experiment.rules, experiment.box, experiment.rolls, rng)
        if trial % TRIALS_PER_POINT == 0:
            rates.append(100 * made / trial)
    exact = 100 * best_chance(experiment.rules, experiment.box, experiment.rolls)
    description = f"We just tried {TRIALS:,} times, and it came {made} times. That is {rates[-1]:.1f} in 100."
    ends = (f"{TRIALS_PER_POINT} tries", f"{TRIALS:,} tries")
    return charts.line_chart(description, rates, ends, [(exact, f"exact: {exact:.1f}")], span=(0,))

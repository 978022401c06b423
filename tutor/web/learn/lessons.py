"""Lessons, a screen at a time, for a learner or on the projector."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from zlib import crc32

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom.study import Study
from tutor.coach.odds import best_chance, try_for
from tutor.course.catalog import GLOSSARY
from tutor.course.lesson import Lesson
from tutor.course.prose import link_terms
from tutor.course.screens import Experiment, Screen
from tutor.practice import log
from tutor.practice.skills import LADDER
from tutor.questions.question import Feedback, Question, Verdict
from tutor.rules.rulesets import Rules, read_rules
from tutor.store import steps
from tutor.web import charts, inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Rule, route
from tutor.web.learn import exercise, hinting
from tutor.web.learn.exercise import Asked
from tutor.web.learn.lookup import lesson_or_404
from tutor.web.site import db, site

blueprint = Blueprint("lessons", __name__)

TRIALS, TRIALS_PER_POINT = 1000, 10
ARITHMETIC = {skill.id for skill in LADDER}
"""Their answers are the same under any rules."""


def _own_rules() -> Rules:
    return read_rules(identity.learner().rules)


def _open(lesson_id: str) -> tuple[Lesson, Study]:
    """A link may name the rules. A form names those that it showed, and is graded by them."""
    lesson, study = lesson_or_404(lesson_id), Study(db(), identity.learner(), lesson_id)
    return lesson.under(inputs.rules(study.rules.key)), study


def _with_terms(lesson: Lesson, rules: Rules, html: str) -> str:
    if not html or lesson.id == GLOSSARY:
        return html
    glossary = url_for(".start", lesson_id=GLOSSARY, rules=rules.id)
    return link_terms(html, site().course.terms(rules), glossary)


def _address(endpoint: str, lesson: Lesson, study: Study | None, key: str | None = None) -> str:
    """It names the rules only if they would be lost without that."""
    usual = lesson_or_404(lesson.id).under(study.rules if study else _own_rules())
    rules = None if usual.rules == lesson.rules else lesson.rules.key
    return url_for(endpoint, lesson_id=lesson.id, key=key, rules=rules)


@route(blueprint, "/learn/<lesson_id>", Rule.LEARNER, "GET POST")
def start(lesson_id: str) -> ResponseReturnValue:
    """A post says that an assigned page has been read."""
    lesson, study = _open(lesson_id)
    if not lesson.is_page:
        return redirect(_address(".step", lesson, study, key=study.place(lesson).key), 303)
    if request.method == "POST":
        if study.is_due:
            study.finish()
        return redirect(url_for("home.home"), 303)
    return render_template(
        "lesson/page.html",
        lesson=lesson,
        wanted=inputs.rules(study.rules.key),
        own_rules=_own_rules(),
        is_due=study.is_due,
        with_terms=partial(_with_terms, lesson, lesson.rules),
    )


@route(blueprint, "/learn/<lesson_id>/<key>", Rule.LEARNER, "GET POST")
def step(lesson_id: str, key: str) -> ResponseReturnValue:
    lesson, study = _open(lesson_id)
    screen = lesson.screen_at(key)
    if screen is None or lesson.is_page:
        # The lesson was edited, or the rules were changed, while this page was open.
        return redirect(url_for(".start", lesson_id=lesson.id), 303)
    # A reload brings the same dice, and a retake brings new ones.
    seed = str(crc32(f"{identity.learner().id} {lesson.id} {study.finished_at}".encode()))
    return _show(lesson, screen, seed, study)


@route(blueprint, "/present", Rule.ANYONE)
def present_start() -> ResponseReturnValue:
    lesson = lesson_or_404(inputs.text("lesson")).under(inputs.rules(_own_rules().key))
    return redirect(_address(".present", lesson, None, key=lesson.screens[0].key))


@route(blueprint, "/present/<lesson_id>/<key>", Rule.ANYONE, "GET POST")
def present(lesson_id: str, key: str) -> ResponseReturnValue:
    """In large type, and nothing is stored."""
    lesson = lesson_or_404(lesson_id).under(inputs.rules(_own_rules().key))
    screen = lesson.screen_at(key)
    if screen is None:
        return redirect(url_for(".present_start", lesson=lesson.id, rules=lesson.rules.key), 303)
    return _show(lesson, screen, str(random.getrandbits(40)), None)


@route(blueprint, "/presented/<lesson_id>", Rule.ANYONE)
def presented(lesson_id: str) -> str:
    """The class is still watching, so this leads to the teacher's own pages but shows nothing of them."""
    lesson = lesson_or_404(lesson_id).under(inputs.rules(_own_rules().key))
    return render_template("lesson/presented.html", lesson=lesson)


@route(blueprint, "/finished/<lesson_id>", Rule.LEARNER)
def finished(lesson_id: str) -> str:
    (lesson, study), learner = _open(lesson_id), identity.learner()
    up_next = site().course.up_next(steps.lessons(db(), learner.id), steps.under_way(db(), learner.id))
    skipped = study.still_to_do(lesson)
    return render_template(
        "lesson/finished.html",
        lesson=lesson,
        skipped=skipped and _address(".step", lesson, study, key=skipped.key),
        up_next=up_next and up_next.under(_own_rules()),
    )


def _show(lesson: Lesson, screen: Screen, seed: str, study: Study | None) -> ResponseReturnValue:
    """Without a study, it is being presented."""
    place, endpoint = lesson.screens.index(screen), ".step" if study else ".present"
    back, here, onward = (
        _address(endpoint, lesson, study, key=lesson.screens[other].key)
        if 0 <= other < len(lesson.screens)
        else ""
        for other in (place - 1, place, place + 1)
    )
    end = _address(".finished" if study else ".presented", lesson, study)
    seed = inputs.text("seed")[:40] or seed
    question = screen.ask(seed) if screen.ask else None
    asked = question and _ask(question, partial(_submit, lesson, screen, question) if study else None)
    if request.method == "POST" and (not asked or (asked.right and asked.given == screen.scripted)):
        if study and not asked:
            _stored_study(lesson).mark(lesson, screen)
        return redirect(onward or end, 303)
    return render_template(
        "lesson/screen.html",
        lesson=lesson,
        screen=screen,
        prose=_with_terms(lesson, screen.rules, screen.html),
        asked=asked,
        place=place,
        seed=seed,
        back=back,
        here=here,
        onward=onward or end,
        leave=url_for("home.home") if study else end,
        presenting=not study,
        own_rules=_own_rules(),
        assigned_rules=study and study.assigned_rules,
        chart=_rolled(screen.experiment) if screen.experiment and asked and asked.graded else None,
    )


def _ask(question: Question, submit: Callable[[log.Attempt], Feedback] | None) -> Asked:
    """A second try comes after an explanation, so it counts as helped."""
    again = "again" in request.values
    if request.method == "GET" or again:
        return Asked(question, hints=hinting.hints_shown(question) if submit else 0, helped=again)
    if submit is None:
        return exercise.respond(question, lambda attempt: question.grade(attempt.given))
    asked = hinting.respond(question, submit)
    allowed = asked.feedback is not None and asked.feedback.verdict is Verdict.ALLOWED
    return replace(asked, helped=asked.helped or allowed)


def _stored_study(lesson: Lesson) -> Study:
    return Study(db(), identity.stored_learner(), lesson.id)


def _submit(lesson: Lesson, screen: Screen, question: Question, attempt: log.Attempt) -> Feedback:
    learner = identity.stored_learner()
    counts = screen.rules == _own_rules() or question.skill in ARITHMETIC
    source = f"{'lesson' if counts else log.OTHER_RULES} {lesson.id}"
    with db().transaction():
        feedback = log.submit(db(), learner.id, inputs.submission_id(), source, question, attempt)
        if feedback.right or (screen.one_try and feedback.graded):
            _stored_study(lesson).mark(lesson, screen)
    return feedback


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

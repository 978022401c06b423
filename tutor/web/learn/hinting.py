"""A question whose answer counts. The server remembers its hints, so a reload does not take them back."""

from collections.abc import Callable

from tutor.practice import log
from tutor.questions.question import Feedback, Question
from tutor.web.auth import identity
from tutor.web.learn import exercise
from tutor.web.learn.exercise import Asked
from tutor.web.site import db


def hints_shown(question: Question) -> int:
    return log.hints_shown(db(), identity.learner().id, question)


def ask_of(learner_id: str | None, question: Question) -> Asked:
    """For a seat at a table, whose learner may not be the one who is signed in. A guest has none."""
    return Asked(question, hints=log.hints_shown(db(), learner_id, question) if learner_id else 0)


def respond_as(
    learner_id: str | None, question: Question, submit: Callable[[log.Attempt], Feedback | None]
) -> Asked:
    asked = exercise.respond(question, submit)
    if asked.hinting and learner_id:
        log.remember_hints(db(), learner_id, question, asked.hints)
    return asked


def respond(question: Question, submit: Callable[[log.Attempt], Feedback | None]) -> Asked:
    asked = exercise.respond(question, submit)
    if asked.hinting:
        log.remember_hints(db(), identity.stored_learner().id, question, asked.hints)
    return asked

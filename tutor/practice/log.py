"""Records an answer, together with all that is derived from it."""

import hashlib
import time
from dataclasses import dataclass, replace
from datetime import date, timedelta

from tutor.practice import mastery
from tutor.questions.question import Feedback, Question
from tutor.store import answers, hints, memories
from tutor.store.answers import Answer
from tutor.store.database import Database


@dataclass(frozen=True)
class Attempt:
    """What a page sends. `ms` counts only the time in which the question was visible."""

    given: str
    hints: int = 0
    ms: int | None = None


def _fingerprint(question: Question) -> str:
    asked = (question.prompt, question.shown, question.options, question.answer)
    return hashlib.sha256(repr(asked).encode()).hexdigest()[:16]


def remember_hints(db: Database, learner_id: str, question: Question, count: int) -> None:
    hints.remember(db, learner_id, _fingerprint(question), count)


def hints_shown(db: Database, learner_id: str, question: Question) -> int:
    return hints.shown(db, learner_id, _fingerprint(question))


def submit(
    db: Database, learner_id: str, token: str, source: str, question: Question, attempt: Attempt
) -> Feedback:
    """Grades and stores. A token that was answered before keeps its first answer, and gets that feedback."""
    feedback = question.grade(attempt.given)
    if not feedback.graded:
        return feedback
    answer = as_answer(learner_id, token, source, question, attempt, feedback, time.time())
    fingerprint = _fingerprint(question)
    with db.transaction():
        answer = replace(answer, hints=max(answer.hints, hints.shown(db, learner_id, fingerprint)))
        if answers.add(db, answer):
            hints.forget(db, learner_id, fingerprint)
            _derive(db, answer)
            return feedback
    first = answers.get(db, learner_id, token)
    return question.grade(first.given) if first else feedback


def as_answer(
    learner_id: str,
    token: str,
    source: str,
    question: Question,
    attempt: Attempt,
    feedback: Feedback,
    at: float,
) -> Answer:
    return Answer(
        id=0,
        learner_id=learner_id,
        token=token,
        at=at,
        source=source,
        skill=question.skill,
        level=question.level,
        box=question.box or "",
        fact=question.fact,
        prompt=question.prompt,
        shown=question.shown,
        expected=question.key,
        given=attempt.given,
        said=feedback.said,
        correct=feedback.right,
        mistake=feedback.mistake or "",
        hints=attempt.hints,
        ms=attempt.ms,
        trivial=question.trivial,
    )


def _derive(db: Database, answer: Answer) -> None:
    for memory in memories.get(db, answer.learner_id, *mastery.items_in(answer)):
        memories.save(db, mastery.after(memory, answer))
    day = date.fromtimestamp(answer.at)
    monday = day - timedelta(day.weekday())
    memories.count_in_week(db, answer.learner_id, monday.isoformat(), answer.correct, answer.ms)


def rebuild(db: Database, learner_id: str) -> None:
    """Makes the schedule, mastery and weekly figures again from the answers alone."""
    with db.transaction():
        memories.clear(db, learner_id)
        for answer in answers.everything(db, learner_id):
            _derive(db, answer)


def rebuild_if_stale(db: Database) -> None:
    """Finishes an upgrade. Each learner is one transaction, so after a crash it goes on where it stopped."""
    for learner_id in memories.stale_learners(db):
        rebuild(db, learner_id)

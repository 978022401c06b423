"""Records an answer, together with all that is derived from it."""

import hashlib
import logging
import time
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date, timedelta

from tutor.language import say
from tutor.language.english import in_english
from tutor.practice import mastery
from tutor.practice.sources import counts
from tutor.questions.question import Feedback, Question
from tutor.store import answers, fact_changes, hints, memories
from tutor.store.answers import Answer
from tutor.store.database import Database
from tutor.store.fact_changes import FactChange
from tutor.store.items import Fact, Item
from tutor.store.memories import Memory


@dataclass(frozen=True)
class Attempt:
    """What a page sends. `ms` counts only the time in which the question was visible."""

    given: str
    hints: int = 0
    ms: int | None = None


def _fingerprint(question: Question) -> str:
    options = tuple(replace(o, label=in_english(o.label), name=in_english(o.name)) for o in question.options)
    asked = (*answers.wording_of(question.prompt, question.shown), options, question.answer)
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
        hinted = hints.shown(db, learner_id, fingerprint)
        if hinted > answer.hints:
            answer = replace(answer, hints=hinted)
        repeat = mastery.is_repeat(answer, answers.same_question(db, answer, mastery.LOOK_BACK))
        if answers.add(db, answer):
            if hinted:
                hints.forget(db, learner_id, fingerprint)
            if counts(source):
                _derive(db, answer, repeat)
            return feedback
    first = answers.get(db, learner_id, token)
    return question.grade(first.given) if first else feedback


def was_last_given(db: Database, learner_id: str, question: Question, given: str) -> bool:
    """Whether this is the learner's latest answer to the question."""
    like = as_answer(learner_id, "", "", question, Attempt(given), question.grade(given), time.time())
    last = answers.same_question(db, like, mastery.LOOK_BACK)
    return last is not None and last.given == given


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
        mistake=(feedback.mistake or "") if counts(source) else "",
        hints=attempt.hints,
        ms=attempt.ms,
        trivial=question.trivial,
    )


def _derive(db: Database, answer: Answer, repeat: bool) -> None:
    for memory in memories.get(db, answer.learner_id, *mastery.items_in(answer)):
        after = mastery.after(memory, answer, repeat)
        memories.save(db, after)
        if change := _fact_change(memory, after, answer):
            fact_changes.add(db, change)
    memories.count_in_week(db, answer.learner_id, _monday(answer), [answer])


def _fact_change(before: Memory, after: Memory, answer: Answer) -> FactChange | None:
    change = mastery.is_known(after) - mastery.is_known(before) if isinstance(after.item, Fact) else 0
    return FactChange(answer.learner_id, answer.token, answer.fact, answer.at, change) if change else None


def monday_of(day: date) -> str:
    return (day - timedelta(day.weekday())).isoformat()


def _monday(answer: Answer) -> str:
    return monday_of(date.fromtimestamp(answer.at))


class Replay:
    """A learner's memories, made from their answers in order without the database."""

    def __init__(self) -> None:
        self.memories: dict[Item, Memory] = {}
        self.fact_changes: list[FactChange] = []
        self._latest: dict[object, tuple[int, Answer]] = {}
        self._count = 0

    def add(self, answer: Answer) -> None:
        number, last = self._latest.get(answer.question, (0, None))
        repeat = mastery.is_repeat(answer, last if self._count - number <= mastery.LOOK_BACK else None)
        self._latest[answer.question] = (self._count, answer)
        self._count += 1
        for item in mastery.items_in(answer) if counts(answer.source) else ():
            before = self.memories.get(item) or Memory(answer.learner_id, item)
            self.memories[item] = mastery.after(before, answer, repeat)
            if change := _fact_change(before, self.memories[item], answer):
                self.fact_changes.append(change)


def rebuild(db: Database, learner_id: str) -> None:
    """Makes the schedule, mastery, facts known and weekly figures again from the answers alone."""
    replay, weeks = Replay(), defaultdict(list)
    with db.transaction():
        for answer in answers.everything(db, learner_id):
            replay.add(answer)
            if counts(answer.source):
                weeks[_monday(answer)].append(answer)
        memories.clear(db, learner_id)
        for memory in replay.memories.values():
            memories.save(db, memory)
        for change in replay.fact_changes:
            fact_changes.add(db, change)
        for monday, found in weeks.items():
            memories.count_in_week(db, learner_id, monday, found)


def rebuild_if_stale(db: Database) -> None:
    """Finishes an upgrade. Each learner is one transaction, so after a crash it goes on where it stopped."""
    stale = memories.stale_learners(db)
    if stale:
        logging.getLogger(__name__).warning(
            say("Working out mastery and review dates again. It happens once, and can take some minutes.")
        )
    for learner_id in stale:
        rebuild(db, learner_id)

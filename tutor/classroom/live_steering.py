"""What the teacher's presses do to a live quiz, and the steps that a question takes without tablets."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import StrEnum

from tutor.classroom import live
from tutor.classroom.live import LiveQuiz
from tutor.classroom.live_goal import Stars
from tutor.errors import Refusal, quoted
from tutor.language import say, sentences
from tutor.questions.question import Form, Question
from tutor.store import activities, live_quizzes
from tutor.store.activities import Activity
from tutor.store.database import Database
from tutor.store.live_quizzes import Call

MOST_CALLS = 6
MOST_HANDS = 99
FLASHED_SKILLS = ("pips", "add-dice", "groups", "groups-plus")
"""Those in which seeing the dice at a glance is the point."""


class Step(StrEnum):
    READY = "ready"
    FLASH = "flash"
    THINK = "think"
    COLLECT = "collect"
    HANDS = "hands"


@dataclass(frozen=True)
class Press:
    """It acts only on the screen that it was made on, so a double press moves on once."""

    stage: int
    step: int | None = None
    """None on a screen that had no steps."""
    called: Sequence[tuple[str, str]] | None = None
    """The class's answers, each with its hands as typed, where the screen collects them."""


def is_flashed(question: Question) -> bool:
    return question.skill in FLASHED_SKILLS and bool(question.scene.dice) and not question.scene.numerals


def talk_steps(db: Database, quiz: LiveQuiz) -> tuple[Step, ...]:
    """Of an open question that is talked through. It has none once a tablet has answered."""
    if quiz.over or quiz.revealed:
        return ()
    if not quiz.activity.no_tablets:
        last = live_quizzes.count(db, quiz.activity.id, quiz.number - 1)
        if not (last and last.by_hand) or live.given(db, quiz):
            return ()
    question = quiz.question
    looking = (Step.READY, Step.FLASH) if is_flashed(question) else (Step.THINK,)
    if question.form is Form.NUMBER:
        called = live_quizzes.calls(db, quiz.activity.id, quiz.number)
        return (*looking, Step.COLLECT, Step.HANDS) if called else (*looking, Step.COLLECT)
    return (*looking, Step.HANDS) if question.form is Form.CHOICE else looking


@contextmanager
def _pressed(db: Database, activity: Activity, press: Press) -> Iterator[LiveQuiz | None]:
    """None if the quiz has left the screen that was pressed."""
    with db.transaction():
        now = activities.current(db, activity.class_id)
        if now is None or (now.id, now.stage) != (activity.id, press.stage):
            yield None
        else:
            quiz = LiveQuiz(now)
            there = press.step is None or (press.step == now.step and talk_steps(db, quiz))
            yield quiz if there else None


def onward(db: Database, activity: Activity, press: Press) -> None:
    with _pressed(db, activity, press) as quiz:
        if quiz is None or quiz.over:
            return
        _collect(db, quiz, press)
        if press.step is not None and press.step + 1 < len(talk_steps(db, quiz)):
            activities.update(db, activity.id, step=press.step + 1)
        else:
            live.advance(db, quiz)


def back(db: Database, activity: Activity, press: Press) -> None:
    """Tablets never answer a question again once its answer was shown. Hands can be counted again."""
    with _pressed(db, activity, press) as quiz:
        if quiz is None:
            return
        if press.step:
            _collect(db, quiz, press)
            activities.update(db, activity.id, step=press.step - 1)
        elif not quiz.revealed:
            activities.update(db, activity.id, stage=max(0, press.stage - 1), step=0)
        elif quiz.activity.no_tablets:
            reopened = LiveQuiz(replace(quiz.activity, stage=press.stage - 1))
            activities.update(db, activity.id, stage=press.stage - 1, step=len(talk_steps(db, reopened)) - 1)


def put_up(db: Database, activity: Activity, press: Press) -> None:
    with _pressed(db, activity, press) as quiz:
        if quiz:
            _collect(db, quiz, press)


def estimate(db: Database, activity: Activity, press: Press, stars: Stars) -> None:
    """A show of hands, judged by eye. It is for a question that nothing else has counted."""
    with _pressed(db, activity, press) as quiz:
        count = live.count_of(db, quiz) if quiz and quiz.revealed else None
        if count and not count.given:
            live_quizzes.save_count(db, replace(count, estimate=stars))


def _read_hands(typed: str) -> int:
    if not (typed.isdecimal() and len(typed) < 9 and int(typed) <= MOST_HANDS):
        raise Refusal(
            say("Hands are counted from 0 to {most}, not {typed}.", most=MOST_HANDS, typed=quoted(typed))
        )
    return int(typed)


def _collect(db: Database, quiz: LiveQuiz, press: Press) -> None:
    if press.called is None or quiz.over or quiz.revealed:
        return
    question, place = quiz.question, (quiz.activity.id, quiz.number)
    counted = {call.answer: call.hands for call in live_quizzes.calls(db, *place)}
    calls: dict[object, Call] = {}
    for typed, hands in press.called:
        answer = question.normalised(typed)
        feedback = question.grade(answer)
        if not feedback.graded:
            unread = say("{answer} cannot be read as an answer.", answer=quoted(answer))
            raise Refusal(sentences(unread, feedback.explanation))
        raised = _read_hands(hands) if hands else counted.get(answer, 0)
        calls.setdefault(answer if question.options else feedback.said, Call(*place, answer, raised))
    if len(calls) > max(MOST_CALLS, len(question.options)):
        raise Refusal(say("The board holds {most} answers. Rub one out first.", most=MOST_CALLS))
    live_quizzes.save_calls(db, *place, calls.values())

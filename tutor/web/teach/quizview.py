"""What the two windows of a live quiz show. Only `own` reads who gave which answer."""

from dataclasses import dataclass

from tutor.classroom import live, live_goal, live_reports, live_steering
from tutor.classroom.live import LiveQuiz
from tutor.classroom.live_steering import Step
from tutor.language import Text
from tutor.questions.question import Form, Question
from tutor.questions.ways import ways_for
from tutor.store import live_quizzes
from tutor.store.live_quizzes import Call, Count
from tutor.web.learn.exercise import Asked
from tutor.web.site import db

Shown = dict[str, object]


@dataclass(frozen=True)
class Candidate:
    """An answer that hands may go up for."""

    answer: str
    label: Text
    hands: int
    right: bool
    dice: tuple[int, ...] = ()


def _candidates(question: Question, calls: list[Call]) -> list[Candidate]:
    hands = {call.answer: call.hands for call in calls}
    if question.form is Form.CHOICE:
        return [
            Candidate(
                one.value, one.label, hands.get(one.value, 0), question.grade(one.value).right, one.dice
            )
            for one in question.options
        ]
    graded = ((call, question.grade(call.answer)) for call in calls)
    return [Candidate(call.answer, feedback.said, call.hands, feedback.right) for call, feedback in graded]


def _in_both(quiz: LiveQuiz) -> tuple[Step | None, Shown]:
    steps = live_steering.talk_steps(db(), quiz)
    number = min(quiz.activity.step, len(steps) - 1)
    step = steps[number] if steps else None
    place = quiz.activity.id, quiz.number
    # An earlier release kept no count of a question that nobody answered.
    count = (live_quizzes.count(db(), *place) or Count(*place, 0, 0)) if quiz.revealed else None
    return step, {
        "quiz": quiz,
        "flight": live_goal.flight(db(), quiz.activity),
        "step": step,
        "following": steps[number + 1] if number + 1 < len(steps) else None,
        "count": count,
        "place_in_quiz": f"{step}.{count and count.estimate}",
    }


def wall(quiz: LiveQuiz, labels: dict[str, str]) -> tuple[str, Shown]:
    step, shown = _in_both(quiz)
    if quiz.over:
        counts = [
            count for count in live_quizzes.counts(db(), quiz.activity.id) if live_goal.is_public(count)
        ]
        return "live/finale.html", shown | {
            "crew": [pupil for pupil in labels if live.marks_of(db(), quiz, pupil)[1]],
            "rights": sum(count.rights for count in counts),
        }
    question, found = quiz.question, live.given(db(), quiz)
    if step or (quiz.revealed and not found):
        return "live/talk.html", shown | {
            "asked": Asked(question, question.solution if quiz.revealed else None),
            "candidates": _candidates(question, live_quizzes.calls(db(), quiz.activity.id, quiz.number)),
            "ways": ways_for(question) if quiz.revealed else [],
            "flashed": live_steering.is_flashed(question),
            "most_calls": live_steering.MOST_CALLS,
        }
    if not quiz.revealed:
        return "live/quiz.html", shown | {"answered": len(found), "asked": Asked(question)}
    tally = live.tally(question, found)
    asked = Asked(question, tally.lesson if tally else question.solution)
    return "live/quiz.html", shown | {"tally": tally, "asked": asked}


def own(quiz: LiveQuiz, labels: dict[str, str]) -> Shown:
    return _in_both(quiz)[1] | {"watch": live_reports.watch(db(), quiz, list(labels))}

"""A live quiz on a tablet. Pupils who gave the same answer see the same screen, so it is made once."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from flask import render_template
from markupsafe import Markup

from tutor.classroom import live, live_goal
from tutor.classroom.live import LiveQuiz
from tutor.classroom.live_goal import Flight
from tutor.classroom.pulse import Pulse
from tutor.language.languages import Language, speaking
from tutor.store import activities, answers
from tutor.web.learn.exercise import Asked
from tutor.web.site import db
from tutor.web.waiting import Following


def draw(quiz: LiveQuiz, **shown: object) -> Markup:
    """Nothing in it says whose it is: the page around it holds the form and its fields."""
    return Markup(render_template("live/screen.html", quiz=quiz, **shown))


@lru_cache(maxsize=256)
def question_screen(quiz: LiveQuiz, given: str | None, language: Language) -> Markup:
    """For a pupil who gave this answer, or none."""
    question = quiz.question
    feedback = question.solution if given is None else question.grade(given)
    picked = () if given is None else tuple(given.split(","))
    asked = Asked(question, feedback, picked=picked) if quiz.revealed else Asked(question)
    with speaking(language):
        return draw(quiz, asked=asked, said=None if given is None else feedback.said)


@lru_cache(maxsize=64)
def _result(quiz: LiveQuiz, flight: Flight, marks: tuple[int, int], language: Language) -> Markup:
    with speaking(language):
        return draw(quiz, flight=flight, right=marks[0], given=marks[1])


def screens_for(quiz: LiveQuiz, pupils: Iterable[tuple[str, Language]]) -> list[Markup]:
    """The class's flight is read once for all, and only at the end."""
    if quiz.over:
        flight = live_goal.flight(db(), quiz.activity)
        return [_result(quiz, flight, live.marks_of(db(), quiz, pupil), spoken) for pupil, spoken in pupils]
    return [question_screen(quiz, answers.given(db(), pupil, quiz.token), spoken) for pupil, spoken in pupils]


def screens_at(class_id: int, pulse: Pulse, followers: Sequence[Following]) -> dict[Following, str]:
    """To send with the pulse, so that no tablet has to ask. Empty if the quiz has moved on again."""
    activity = activities.current(db(), class_id)
    if not activity or (activity.kind, activity.id, activity.stage) != (
        live.QUIZ,
        pulse.activity,
        pulse.stage,
    ):
        return {}
    screens = screens_for(LiveQuiz(activity), ((one.pupil_id, one.language) for one in followers))
    return dict(zip(followers, screens, strict=True))

"""How a live quiz is going, and how it went. It names pupils, so none of it is for the projector."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from tutor.classroom import live_goal
from tutor.classroom.live import LiveQuiz
from tutor.classroom.live_goal import Flight
from tutor.language import Text
from tutor.language.stored import read_text
from tutor.practice.skills import SKILLS, Skill
from tutor.questions.slips import SLIP_LESSONS, Slip
from tutor.store import answers, live_quizzes, presence
from tutor.store.answers import Answer
from tutor.store.database import Database
from tutor.store.items import Level

HELP_WRONG, HELP_OF = 2, 3
"""A pupil needs help when so many of their last few answers were wrong."""


@dataclass(frozen=True)
class Marks:
    answers: list[Answer]

    @property
    def right(self) -> int:
        return sum(answer.correct for answer in self.answers)

    @property
    def given(self) -> int:
        return len(self.answers)

    @property
    def latest(self) -> "Marks":
        return Marks(self.answers[-HELP_OF:])

    @property
    def wrongs(self) -> list[Answer]:
        return [answer for answer in self.answers if not answer.correct]

    @property
    def needs_help(self) -> bool:
        return len(self.latest.wrongs) >= HELP_WRONG

    @property
    def slip(self) -> Text:
        """The commonest that has a name, if any has."""
        slips = Counter(answer.mistake for answer in self.answers if answer.mistake in SLIP_LESSONS)
        return SLIP_LESSONS[Slip(slips.most_common(1)[0][0])][0] if slips else ""

    def under(self, token: str) -> Answer | None:
        return next((answer for answer in self.answers if answer.token == token), None)


@dataclass(frozen=True)
class QuestionMarks:
    number: int
    """Counted from 1."""
    level: Level
    prompt: Text
    shown: Text
    right: int
    given: int
    by_hand: bool = False
    estimate: int = 0


@dataclass(frozen=True)
class SkillMarks:
    skill: Skill
    level: int
    right: int
    given: int
    estimates: list[int]
    """Of its questions whose hands were judged by eye."""


@dataclass(frozen=True)
class Results:
    by_pupil: dict[str, Marks]
    """Only those who answered."""
    by_question: list[QuestionMarks]
    """Those that were answered on a tablet, or talked through."""
    flight: Flight | None
    """None for a quiz that had no goal."""

    @property
    def by_skill(self) -> list[SkillMarks]:
        levels = dict.fromkeys(question.level for question in self.by_question)
        return [_skill_marks(level, [q for q in self.by_question if q.level == level]) for level in levels]


def _skill_marks(level: Level, questions: list[QuestionMarks]) -> SkillMarks:
    right, given = sum(q.right for q in questions), sum(q.given for q in questions)
    estimates = [q.estimate for q in questions if q.estimate]
    return SkillMarks(SKILLS[level.skill], level.number, right, given, estimates)


def by_pupil(db: Database, quiz: LiveQuiz, pupil_ids: Iterable[str]) -> dict[str, Marks]:
    return {pupil: Marks(own) for pupil in pupil_ids if (own := answers.under(db, pupil, quiz.prefix))}


def results(db: Database, quiz: LiveQuiz, pupil_ids: Iterable[str]) -> Results:
    marks = by_pupil(db, quiz, pupil_ids)
    counts = {count.number: count for count in live_quizzes.counts(db, quiz.activity.id)}
    questions = []
    for number in range(quiz.activity.count):
        found = Marks([answer for own in marks.values() if (answer := own.under(quiz.token_of(number)))])
        level = quiz.levels[number % len(quiz.levels)]
        if found.given:
            first = found.answers[0]
            row = QuestionMarks(number + 1, level, first.prompt, first.shown, found.right, found.given)
            questions.append(row)
        elif (count := counts.get(number)) and count.by_hand:
            words = read_text(count.prompt), read_text(count.shown)
            row = QuestionMarks(number + 1, level, *words, count.rights, count.given, True, count.estimate)
            questions.append(row)
    return Results(marks, questions, live_goal.flight(db, quiz.activity) if counts else None)


@dataclass(frozen=True)
class Watch:
    marks: dict[str, Marks]
    """Of all who are here today or have answered, in the order of the class list."""
    waiting_for: list[str]
    away: list[str]

    @property
    def needs_help(self) -> dict[str, Marks]:
        return {pupil: own for pupil, own in self.marks.items() if own.needs_help}


def watch(db: Database, quiz: LiveQuiz, pupil_ids: list[str]) -> Watch:
    answered, here = by_pupil(db, quiz, pupil_ids), presence.here_today(db, quiz.activity.class_id)
    marks = {
        pupil: answered.get(pupil, Marks([])) for pupil in pupil_ids if pupil in here or pupil in answered
    }
    waiting_for = [pupil for pupil, own in marks.items() if not (quiz.over or own.under(quiz.token))]
    return Watch(marks, waiting_for, [pupil for pupil in pupil_ids if pupil not in marks])

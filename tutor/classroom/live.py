"""The live quiz. Its stage counts the teacher's presses: ask, reveal, ask, reveal, and so on."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from tutor.names import new_id
from tutor.practice import log
from tutor.practice.skills import SKILLS, Recipe, quiz_recipes, read_skill
from tutor.questions.question import Feedback, Question
from tutor.rules.rulesets import read_rules
from tutor.store import activities, answers
from tutor.store.activities import Activity
from tutor.store.answers import Answer
from tutor.store.database import Database

QUIZ = "quiz"
SPREAD_ROWS = 6


@lru_cache(maxsize=64)
def _recipes(skill: str, level: int, rules: str, seed: str, count: int) -> list[Recipe]:
    return quiz_recipes(SKILLS[skill], level, rules, seed, count)


@dataclass(frozen=True)
class LiveQuiz:
    activity: Activity

    @property
    def number(self) -> int:
        return self.activity.stage // 2

    @property
    def revealed(self) -> bool:
        return self.activity.stage % 2 == 1

    @property
    def over(self) -> bool:
        return self.number >= self.activity.count

    @property
    def question(self) -> Question:
        quiz = self.activity
        return _recipes(quiz.skill, quiz.level, quiz.rules, quiz.seed, quiz.count)[self.number].question

    @property
    def prefix(self) -> str:
        return f"live{self.activity.id}"

    @property
    def token(self) -> str:
        return f"{self.prefix}.{self.number}"


@dataclass(frozen=True)
class Spread:
    answered: int
    rights: int
    rows: list[tuple[str, int, bool]]
    """The commonest answers: each as understood, how many gave it, and whether it is right."""
    lesson: Feedback
    """The commonest named slip explained, or else the right answer."""
    slipped: int


def start(db: Database, class_id: int, skill_id: str, level: int, count: int, rules: str) -> None:
    skill = read_skill(skill_id)
    quiz = Activity(0, class_id, QUIZ, skill.id, skill.require(level), count, read_rules(rules).key, new_id())
    # Made now, so that no tablet waits for them.
    _recipes(quiz.skill, quiz.level, quiz.rules, quiz.seed, quiz.count)
    activities.start(db, quiz)


def under_way(db: Database, class_id: int) -> bool:
    """Once its results are up, a quiz no longer holds the class, even if the teacher never ends it."""
    activity = activities.current(db, class_id)
    return activity is not None and activity.kind == QUIZ and not LiveQuiz(activity).over


def advance(db: Database, quiz: LiveQuiz, from_stage: int) -> None:
    """A double click moves on once."""
    if quiz.activity.stage == from_stage and not quiz.over:
        activities.update(db, quiz.activity.id, stage=from_stage + 1)


def answer(db: Database, quiz: LiveQuiz, pupil_id: str, attempt: log.Attempt) -> Feedback | None:
    """None if the teacher has moved on, since the answer may be on the projector by now."""
    question = quiz.question
    with db.transaction():
        current = activities.current(db, quiz.activity.class_id)
        if (
            quiz.revealed
            or not current
            or (current.id, current.stage) != (quiz.activity.id, quiz.activity.stage)
        ):
            return None
        return log.submit(db, pupil_id, quiz.token, "live", question, attempt)


def given(db: Database, quiz: LiveQuiz) -> list[Answer]:
    return answers.from_class(db, quiz.activity.class_id, quiz.token)


def spread(db: Database, quiz: LiveQuiz) -> Spread:
    found, question = given(db, quiz), quiz.question
    counts = Counter((answer.said, bool(answer.correct)) for answer in found)
    rows = [(said, count, correct) for (said, correct), count in counts.most_common(SPREAD_ROWS)]
    slips = Counter(answer.mistake for answer in found if answer.mistake)
    slip, slipped = slips.most_common(1)[0] if slips else (None, 0)
    example = next((answer.given for answer in found if answer.mistake == slip), question.answer)
    return Spread(len(found), sum(answer.correct for answer in found), rows, question.grade(example), slipped)


def tally(db: Database, quiz: LiveQuiz, pupil_id: str) -> tuple[int, int]:
    """Right answers and all answers. A right answer is a point however long it took."""
    found = answers.under(db, pupil_id, quiz.prefix)
    return sum(answer.correct for answer in found), len(found)

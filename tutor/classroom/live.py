"""The live quiz. Its stage counts the teacher's presses: ask, reveal, ask, reveal, and so on."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from tutor.language import Text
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
TALLY_ROWS = 5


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
        return self.token_of(self.number)

    def token_of(self, number: int) -> str:
        """Names the answers to one question in the log. It is only ever compared, never taken apart."""
        return f"{self.prefix}.{number}"

    @property
    def is_last(self) -> bool:
        return self.number + 1 == self.activity.count


@dataclass(frozen=True)
class Tally:
    answered: int
    rights: int
    rows: list[tuple[Text, int, bool]]
    """Every right answer and the commonest wrong ones: as understood, how many gave it, and if right."""
    others: int
    """Wrong answers too rare for a row."""
    lesson: Feedback
    """The commonest named slip explained, or else the right answer."""
    slipped: int


@dataclass(frozen=True)
class Marks:
    answers: list[Answer]

    @property
    def right(self) -> int:
        return sum(answer.correct for answer in self.answers)

    @property
    def given(self) -> int:
        return len(self.answers)


@dataclass(frozen=True)
class Results:
    together: Marks
    by_pupil: dict[str, Marks]
    """Only those who answered."""
    by_question: dict[int, Marks]
    """Only those answered, in order and counted from 1."""


def new_quiz(class_id: int, skill_id: str, level: int, count: int, rules: str) -> Activity:
    skill = read_skill(skill_id)
    quiz = Activity(0, class_id, QUIZ, skill.id, skill.require(level), count, read_rules(rules).key, new_id())
    # Made now, so that no tablet waits for them.
    for recipe in _recipes(quiz.skill, quiz.level, quiz.rules, quiz.seed, quiz.count):
        _ = recipe.question
    return quiz


def open_token(activity: Activity | None) -> str:
    """Names the answers to a question that is still open, if one is."""
    return LiveQuiz(activity).token if activity and activity.kind == QUIZ and activity.stage % 2 == 0 else ""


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


def tally(db: Database, quiz: LiveQuiz) -> Tally:
    found, question = given(db, quiz), quiz.question
    rights = Counter(answer.said for answer in found if answer.correct)
    wrongs = Counter(answer.said for answer in found if not answer.correct)
    rows = [(said, count, True) for said, count in rights.most_common() or [(question.key, 0)]]
    rows += [(said, count, False) for said, count in wrongs.most_common(max(1, TALLY_ROWS - len(rows)))]
    others = len(found) - sum(count for _, count, _ in rows)
    slips = Counter(answer.mistake for answer in found if answer.mistake)
    slip, slipped = slips.most_common(1)[0] if slips else (None, 0)
    example = next((answer.given for answer in found if answer.mistake == slip), question.answer)
    return Tally(len(found), rights.total(), rows, others, question.grade(example), slipped)


def results(db: Database, quiz: LiveQuiz, pupil_ids: Iterable[str]) -> Results:
    by_pupil = {pupil: Marks(own) for pupil in pupil_ids if (own := answers.under(db, pupil, quiz.prefix))}
    everything = [answer for marks in by_pupil.values() for answer in marks.answers]
    by_question = {
        number + 1: Marks(found)
        for number, token in enumerate(map(quiz.token_of, range(quiz.activity.count)))
        if (found := [answer for answer in everything if answer.token == token])
    }
    return Results(Marks(everything), by_pupil, by_question)


def points(db: Database, quiz: LiveQuiz, pupil_id: str) -> int:
    """A right answer is a point however long it took."""
    return answers.rights_under(db, pupil_id, quiz.prefix)

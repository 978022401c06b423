"""The live quiz. Its stage counts ask, reveal, ask, reveal, and so on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from tutor.classroom.live_goal import CROWD
from tutor.errors import Refusal
from tutor.language import Text, say
from tutor.language.stored import write_text
from tutor.names import new_id
from tutor.practice import log
from tutor.practice.rounds import MAX_LENGTH
from tutor.practice.skills import SKILLS, Recipe, quiz_recipes, read_skill
from tutor.questions.question import Feedback, Question
from tutor.rules.rulesets import read_rules
from tutor.store import activities, answers, live_quizzes
from tutor.store.activities import Activity
from tutor.store.answers import Answer
from tutor.store.database import Database
from tutor.store.items import Level, read_level
from tutor.store.live_quizzes import Count

QUIZ = "quiz"
USUAL_LENGTH = 5
TALLY_ROWS = 5
LARGE_CLASS = 10
"""Among this many answers, nobody can tell whose a lone wrong one is."""


@lru_cache(maxsize=64)
def _recipes(levels: tuple[Level, ...], rules: str, seed: str, count: int) -> list[Recipe]:
    """The levels take turns."""
    turns = len(levels)
    each = [
        quiz_recipes(
            SKILLS[level.skill],
            level.number,
            rules,
            f"{seed}+{place}" if place else seed,
            len(range(place, count, turns)),
        )
        for place, level in enumerate(levels)
    ]
    return [each[number % turns][number // turns] for number in range(count)]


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
    def levels(self) -> tuple[Level, ...]:
        quiz = self.activity
        return Level(quiz.skill, quiz.level), *filter(None, map(read_level, quiz.more_levels.split()))

    @property
    def recipes(self) -> list[Recipe]:
        return _recipes(self.levels, self.activity.rules, self.activity.seed, self.activity.count)

    @property
    def question(self) -> Question:
        return self.recipes[self.number].question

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


def new_quiz(
    class_id: int, levels: Sequence[Level], count: int, rules: str, no_tablets: bool = False
) -> Activity:
    """It is made longer if a level would have no question."""
    chosen = list(dict.fromkeys(levels))
    if not chosen:
        raise Refusal(say("Tick at least one skill."))
    if len(chosen) > MAX_LENGTH:
        raise Refusal(say("A quiz can mix {most} skills at most.", most=MAX_LENGTH))
    for level in chosen:
        read_skill(level.skill).require(level.number)
    first, *more = chosen
    quiz = Activity(
        *(0, class_id, QUIZ, first.skill, first.number, max(count, len(chosen))),
        rules=read_rules(rules).key,
        seed=new_id(),
        more_levels=" ".join(map(str, more)),
        no_tablets=no_tablets,
    )
    # Made now, so that no tablet waits for them.
    for recipe in LiveQuiz(quiz).recipes:
        _ = recipe.question
    return quiz


def open_token(activity: Activity | None) -> str:
    """Names the answers to a question that is still open, if one is."""
    return LiveQuiz(activity).token if activity and activity.kind == QUIZ and activity.stage % 2 == 0 else ""


def under_way(db: Database, class_id: int) -> bool:
    """Once its results are up, a quiz no longer holds the class, even if the teacher never ends it."""
    activity = activities.current(db, class_id)
    return activity is not None and activity.kind == QUIZ and not LiveQuiz(activity).over


def advance(db: Database, quiz: LiveQuiz) -> None:
    with db.transaction():
        if not quiz.revealed:
            live_quizzes.save_count(db, count_of(db, quiz))
        activities.update(db, quiz.activity.id, stage=quiz.activity.stage + 1, step=0)


def count_of(db: Database, quiz: LiveQuiz) -> Count:
    place = quiz.activity.id, quiz.number
    if found := given(db, quiz):
        return Count(*place, sum(answer.correct for answer in found), len(found))
    question, calls = quiz.question, live_quizzes.calls(db, *place)
    return Count(
        *place,
        rights=sum(call.hands for call in calls if question.grade(call.answer).right),
        given=sum(call.hands for call in calls),
        by_hand=True,
        prompt=write_text(question.prompt),
        shown=write_text(question.shown),
    )


def answer(db: Database, quiz: LiveQuiz, pupil_id: str, attempt: log.Attempt) -> Feedback | None:
    """None if the teacher has moved on, since the answer may be on the projector by now."""
    question = quiz.question
    with db.transaction():
        current = activities.current(db, quiz.activity.class_id)
        if (
            quiz.revealed
            or not current
            or current.no_tablets
            or (current.id, current.stage) != (quiz.activity.id, quiz.activity.stage)
        ):
            return None
        return log.submit(db, pupil_id, quiz.token, "live", question, attempt)


def given(db: Database, quiz: LiveQuiz) -> list[Answer]:
    return answers.from_class(db, quiz.activity.class_id, quiz.token)


def tally(question: Question, found: Sequence[Answer]) -> Tally | None:
    """For the projector, so it has nothing from which one pupil's answer could be told."""
    if len(found) < CROWD:
        return None
    least = 1 if len(found) >= LARGE_CLASS else 2
    rights = Counter(answer.said for answer in found if answer.correct)
    wrongs = Counter(answer.said for answer in found if not answer.correct)
    rows = [(said, count, True) for said, count in rights.most_common() or [(question.key, 0)]]
    commonest = wrongs.most_common(max(1, TALLY_ROWS - len(rows)))
    rows += [(said, count, False) for said, count in commonest if count >= least]
    others = len(found) - sum(count for _, count, _ in rows)
    shared = [answer for answer in found if answer.mistake and wrongs[answer.said] >= least]
    slips = Counter(answer.mistake for answer in shared)
    slip, slipped = slips.most_common(1)[0] if slips else (None, 0)
    example = next((answer.given for answer in shared if answer.mistake == slip), question.answer)
    return Tally(len(found), rights.total(), rows, others, question.grade(example), slipped)


def marks_of(db: Database, quiz: LiveQuiz, pupil_id: str) -> tuple[int, int]:
    """How many a pupil got right, of how many that they answered. Time does not count."""
    return live_quizzes.marks_under(db, pupil_id, quiz.prefix)

"""What can be set as work."""

from dataclasses import dataclass
from enum import StrEnum

from tutor.course.lesson import Lesson
from tutor.language import Text
from tutor.practice.rounds import QUIZ_LENGTH
from tutor.practice.skills import read_skill
from tutor.rules.rulesets import Rules


class Work(StrEnum):
    LESSON = "lesson"
    QUIZ = "quiz"
    PRACTICE = "practice"
    GAME = "game"
    PLACEMENT = "placement"
    CHECK = "check"


@dataclass(frozen=True)
class Task:
    kind: Work
    target: str = ""
    level: int = 1
    count: int = QUIZ_LENGTH
    title: Text = ""
    """A lesson's own. Other work is named from its ids, in the reader's language."""


def lesson_task(lesson: Lesson, rules: Rules) -> Task:
    return Task(Work.LESSON, lesson.id, title=lesson.under(rules).title)


def quiz_task(skill_id: str, level: int, count: int) -> Task:
    skill = read_skill(skill_id)
    return Task(Work.QUIZ, skill.id, skill.require(level), count)

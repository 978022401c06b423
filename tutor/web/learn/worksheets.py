"""The questions of a worksheet. Its skill, level, rules and number settle every one of them."""

from dataclasses import dataclass
from string import ascii_uppercase

from tutor.practice.skills import Skill, quiz_recipes
from tutor.questions.question import Question
from tutor.rules.rulesets import Rules

MAX_VERSIONS = 12


@dataclass(frozen=True)
class Version:
    number: str
    """The worksheet's number and this version's letter, as 417B."""
    questions: list[Question]


def _per_page(question: Question) -> int:
    """How many like this one fit on a sheet, with room for a wide font."""
    if (question.scene.sheets and not question.scene.boxes) or len(question.options) > 2:
        return 4
    if question.scene.sheets:
        return 6
    return 10 if question.options else 12


def versions(skill: Skill, level: int, rules: Rules, seed: int, copies: int) -> list[Version]:
    def questions(version: int, count: int) -> list[Question]:
        recipes = quiz_recipes(skill, level, rules.key, f"{seed}v{version}", count)
        return [recipe.question for recipe in recipes]

    count = _per_page(questions(0, 1)[0])
    return [Version(f"{seed}{ascii_uppercase[n]}", questions(n, count)) for n in range(copies)]

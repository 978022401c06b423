"""What a number talk shows: hands and arrays that can be seen in more than one way."""

from collections.abc import Sequence
from itertools import count, islice

from tutor.errors import Refusal
from tutor.language import listed, say
from tutor.practice.skills import Recipe, read_skill
from tutor.questions.arithmetic import dice_sum_question
from tutor.questions.question import Question
from tutor.questions.ways import MOST_WAYS, ways_for
from tutor.rules.dice import Dice, write_dice
from tutor.rules.rulesets import DEFAULT_RULES
from tutor.store.items import Level

USUAL_HANDS = 4
MOST_HANDS = 10
FIRST_LEVELS = {"pips": 2, "add-dice": 1, "groups": 1, "groups-plus": 1, "times": 1}
"""The skills that suit a talk, each from this level up."""
HANDS_COMPARED = 4
"""So many that would do are drawn for each that is shown."""


def require_level(level: Level) -> Level:
    read_skill(level.skill).require(level.number)
    if level.number < FIRST_LEVELS.get(level.skill, level.number + 1):
        suited = (f"{skill}:{first}" if first > 1 else skill for skill, first in FIRST_LEVELS.items())
        raise Refusal(
            say(
                "A number talk needs a sum of dice or a product, and {level} has neither. Choose {skills}.",
                level=str(level),
                skills=listed(suited, "or"),
            )
        )
    return level


def question_on(dice: Dice) -> Question:
    if len(dice) < 2 or len(ways_for(question := dice_sum_question(dice))) < 2:
        raise Refusal(
            say(
                "A number talk needs dice that can be added in two ways or more, and {dice} cannot.",
                dice=write_dice(dice),
            )
        )
    return question


def level_like(dice: Dice) -> Level:
    """For the hands that follow these, when no skill is named."""
    return Level("add-dice", {2: 1, 3: 2}.get(len(dice), 3))


def _numbers(question: Question) -> object:
    return sorted(question.fact.split("x")) if question.fact else sorted(question.scene.dice)


def _drawn(level: Level, seed: str, earlier: Sequence[Question]) -> Question:
    """A new one if there is one, then one that cannot just be counted, then the one with most ways."""
    shown = list(map(_numbers, earlier))
    draws = (Recipe(level.skill, level.number, DEFAULT_RULES.id, f"{seed}-{n}").question for n in count())
    fitting = (question for question in draws if len(ways_for(question)) > 1)
    choices = list(islice(fitting, HANDS_COMPARED))
    if all(_numbers(question) in shown for question in choices):
        choices += islice(fitting, HANDS_COMPARED * MOST_WAYS)
    return max(choices, key=lambda one: (_numbers(one) not in shown, not one.trivial, len(ways_for(one))))


def talk_questions(levels: Sequence[Level], first: Dice, seed: int, hands: int) -> list[Question]:
    """The levels take turns. The same seed always gives the same talk."""
    levels = [require_level(level) for level in levels] or [level_like(first)]
    questions = [question_on(first)] if first else []
    while len(questions) < hands:
        level = levels[len(questions) % len(levels)]
        questions.append(_drawn(level, f"talk-{seed}-{len(questions)}", questions))
    return questions

"""Draws the two forms of a check, so that each question has a twin with other numbers."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.language.english import in_english
from tutor.practice.drawing import is_telling
from tutor.practice.skills import Recipe
from tutor.questions.question import Form, Question
from tutor.rules.boxes import UPPER
from tutor.rules.dice import groups
from tutor.rules.rulesets import Rules
from tutor.store.items import Level

MOST_DRAWS = 150
CLOSE = 0.25
"""Twins' answers differ by no more than this share of the larger, or by 2."""


def size(question: Question) -> int:
    return abs(int(question.answer)) if question.form in (Form.NUMBER, Form.DIFFERENCE) else 0


def demands(question: Question) -> tuple[object, ...]:
    """What makes a question easy or hard, apart from the size of its numbers."""
    working = question.solution.working
    lines = working.lines if working else ()
    return (
        question.form,
        question.box in UPPER or question.box,
        is_telling(question),
        len(question.answer),
        question.answer.lstrip("+") == "0",
        question.answer.startswith("-"),
        [count for _, count in groups(question.scene.dice)] if question.scene.dice else [],
        working and working.strategy,
        len(lines),
    )


def numbers_in(question: Question) -> tuple[object, ...]:
    """The same dice in another order are the same question."""
    dice = question.scene.dice
    if dice and not (question.scene.sheets or question.scene.numbers):
        return (question.box, *sorted(dice))
    return (in_english(question.prompt), in_english(question.shown))


def are_close(one: Question, other: Question) -> bool:
    return abs(size(one) - size(other)) <= max(2, CLOSE * max(size(one), size(other)))


@dataclass(frozen=True)
class _Drawn:
    question: Question
    demands: tuple[object, ...]
    numbers: tuple[object, ...]
    telling: bool


def _twins(level: Level, rules: Rules, seed: str, earlier: Sequence[Question]) -> list[Question]:
    """The first two draws with no fault, or else those whose faults matter least."""
    used, boxes = {numbers_in(one) for one in earlier}, {one.box for one in earlier if one.box}

    def faults(twins: tuple[_Drawn, _Drawn]) -> tuple[bool, ...]:
        one, other = twins
        return (
            one.numbers == other.numbers,
            one.demands != other.demands,
            not are_close(one.question, other.question),
            one.numbers in used or other.numbers in used,
            not one.telling,
            one.question.form.typed and one.question.answer == other.question.answer,
            one.question.box in boxes or other.question.box in boxes,
        )

    drawn: list[_Drawn] = []
    best: list[tuple[_Drawn, _Drawn]] = []
    for number in range(MOST_DRAWS):
        question = Recipe(level.skill, level.number, rules.key, f"{seed}-{number}").question
        new = _Drawn(
            question, demands(question), numbers_in(question), is_telling(question) and question.answer != "0"
        )
        best = sorted([*best, *((old, new) for old in drawn)], key=faults)[:1]
        if best and not any(faults(best[0])):
            break
        drawn.append(new)
    return [one.question for one in best[0]]


def matched_forms(
    levels: Sequence[Level], rules: Rules, edition: int
) -> tuple[list[Question], list[Question]]:
    before: list[Question] = []
    after: list[Question] = []
    lean = 0
    for number, level in enumerate(levels):
        smaller, larger = sorted(_twins(level, rules, f"check{edition}-{number}", before + after), key=size)
        # The forms take turns at the larger answer, so that neither is the harder one.
        first, second = (smaller, larger) if lean > 0 else (larger, smaller)
        lean += (size(first) > size(second)) - (size(first) < size(second))
        before.append(first)
        after.append(second)
    return before, after

"""How an answer changes what is known about a learner, and what that knowledge is called."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from enum import StrEnum

from tutor.practice import proof, schedule, sources
from tutor.practice.skills import SKILLS, Skill
from tutor.practice.sources import PLACEMENT, PRACTICE, SECOND_TRY
from tutor.store.answers import Answer
from tutor.store.items import BoxItem, Fact, Item, Level
from tutor.store.memories import Memory

QUICK, RIGHT, HINTED, WRONG, WRONG_IN_PLACEMENT = "qrhwp"
STREAK = 3
"""Right answers in a row, without hints, that mastery needs besides its proof."""
LONGER_STREAKS: dict[Item, int] = {Level("bonus", 1): 6}
"""Where half of all guesses are right."""
REMEMBERED = 6
RECENT_SECONDS = 90 * 86400
"""Mastery lapses once its review is this far overdue."""
LOOK_BACK = 200
"""A repeated question is looked for among this many answers."""


class Standing(StrEnum):
    NEW = "new"
    STRUGGLING = "struggling"
    LEARNING = "learning"
    MASTERED = "mastered"
    FLUENT = "fluent"

    @property
    def secure(self) -> bool:
        return self in (Standing.MASTERED, Standing.FLUENT)


def _has_lapsed(memory: Memory, now: float) -> bool:
    return now >= memory.due_at + RECENT_SECONDS


def _all_right(outcomes: str, count: int) -> bool:
    return len(outcomes) >= count and set(outcomes[-count:]) <= {QUICK, RIGHT}


def _is_struggling(outcomes: str) -> bool:
    wrong = outcomes.count(WRONG) + outcomes.count(WRONG_IN_PLACEMENT)
    return wrong >= max(2, len(outcomes) / 2) and not _all_right(outcomes, STREAK)


def standing(memory: Memory | None, now: float) -> Standing:
    if memory is None:
        return Standing.NEW
    streak = _all_right(memory.recent, LONGER_STREAKS.get(memory.item, STREAK))
    if streak and proof.is_complete(memory.item, memory.proof) and not _has_lapsed(memory, now):
        return Standing.FLUENT if memory.recent.endswith(QUICK * STREAK) else Standing.MASTERED
    return Standing.STRUGGLING if _is_struggling(memory.recent) else Standing.LEARNING


def is_known(memory: Memory) -> bool:
    """Its last answer was right, with no hint. A repeat that proves nothing is not among those."""
    return _all_right(memory.recent, 1)


def levels_tried(skill: Skill, memories: Mapping[Item, Memory], now: float) -> dict[int, Standing]:
    items = enumerate(skill.items, 1)
    return {level: standing(memories[item], now) for level, item in items if item in memories}


def items_in(answer: Answer) -> list[Item]:
    """An answer bears on its kind of question, and on its fact and its box if it has them."""
    if answer.skill not in SKILLS:
        return []
    items: list[Item] = [Level(answer.skill, answer.level)]
    if answer.fact:
        items.append(Fact(answer.fact))
    if answer.box:
        items.append(BoxItem(answer.box))
    return items


def is_repeat(answer: Answer, last: Answer | None) -> bool:
    """Whether the learner may only be recalling what they were shown. `last` is the same question before."""
    if answer.source == SECOND_TRY:
        return True
    if last is None:
        return False
    if sources.is_lesson(answer.source):
        return True
    # Practice can run out of questions on one die, and there the learner does not pick what comes.
    by_chance = answer.source == PRACTICE and last.correct and not last.hints
    return date.fromtimestamp(last.at) == date.fromtimestamp(answer.at) and not by_chance


def _outcome(answer: Answer) -> str:
    if not answer.correct:
        return WRONG_IN_PLACEMENT if answer.source == PLACEMENT else WRONG
    quick = answer.ms is not None and answer.ms <= 1000 * SKILLS[answer.skill].seconds
    return HINTED if answer.hints else QUICK if quick else RIGHT


def _is_placed(memory: Memory, answer: Answer, outcomes: str) -> bool:
    """Placement asks twice. A miss on either question fails the level, and so does struggling later."""
    if answer.source != PLACEMENT:
        return bool(memory.placed) and not _is_struggling(outcomes)
    return (
        _all_right(outcomes, 1) and WRONG_IN_PLACEMENT not in outcomes[-2:] and not proof.is_trivial(answer)
    )


def after(memory: Memory, answer: Answer, repeat: bool) -> Memory:
    """A right answer to a `repeat` is counted, but proves nothing."""
    attempts, rights, outcome = memory.attempts + 1, memory.rights + answer.correct, _outcome(answer)
    if repeat and answer.correct:
        return replace(memory, attempts=attempts, rights=rights)
    if _has_lapsed(memory, answer.at):
        memory = replace(memory, proof="")
    at, outcomes = max(answer.at, memory.last_at), (memory.recent + outcome)[-REMEMBERED:]
    stability, difficulty, due_at = schedule.review(memory, answer.correct, bool(answer.hints), at)
    ms = answer.ms if answer.correct and answer.ms else memory.ms
    memory = Memory(
        learner_id=memory.learner_id,
        item=memory.item,
        attempts=attempts,
        rights=rights,
        recent=outcomes,
        ms=(2 * (memory.ms or ms) + ms) // 3,
        placed=_is_placed(memory, answer, outcomes),
        stability=stability,
        difficulty=difficulty,
        last_at=at,
        due_at=due_at,
        proof=proof.after(memory.item, memory.proof, answer),
        mastered_at=memory.mastered_at,
        mastered_by=memory.mastered_by,
    )
    if not standing(memory, at).secure:
        return memory
    if memory.mastered_at:
        return replace(memory, placed=True)
    return replace(memory, placed=True, mastered_at=at, mastered_by=answer.token)

"""How an answer changes what is known about a learner, and what that knowledge is called."""

from collections.abc import Mapping
from datetime import UTC, datetime
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING

from tutor.practice.skills import SKILLS, Skill
from tutor.store.answers import Answer
from tutor.store.memories import Memory

if TYPE_CHECKING:
    from fsrs import Scheduler

QUICK, RIGHT, HINTED, WRONG = "qrhw"
STREAK = 3
"""Right answers in a row, without hints, that make mastery."""
REMEMBERED = 6
RECENT_SECONDS = 90 * 86400
"""Mastery lapses once its review is this far overdue."""
PLACEMENT = "placement"


class Standing(StrEnum):
    NEW = "new"
    STRUGGLING = "struggling"
    LEARNING = "learning"
    MASTERED = "mastered"
    FLUENT = "fluent"

    @property
    def secure(self) -> bool:
        return self in (Standing.MASTERED, Standing.FLUENT)


def standing(memory: Memory | None, now: float) -> Standing:
    if memory is None:
        return Standing.NEW
    streak = memory.recent[-STREAK:]
    if len(streak) == STREAK and set(streak) <= {QUICK, RIGHT} and now < memory.due_at + RECENT_SECONDS:
        return Standing.FLUENT if streak == QUICK * STREAK else Standing.MASTERED
    wrong = memory.recent.count(WRONG)
    return Standing.STRUGGLING if wrong >= max(2, len(memory.recent) / 2) else Standing.LEARNING


def skill_standing(skill: Skill, memories: Mapping[str, Memory], now: float) -> tuple[Standing, int]:
    """How the highest level tried is going, and that level."""
    tried = [level for level, item in enumerate(skill.items, 1) if item in memories]
    return (standing(memories[skill.item(tried[-1])], now), tried[-1]) if tried else (Standing.NEW, 0)


def items_in(answer: Answer) -> list[str]:
    """An answer bears on its kind of question, and on its fact and its box if it has them."""
    if answer.skill not in SKILLS:
        return []
    others = (("fact", answer.fact), ("box", answer.box))
    return [SKILLS[answer.skill].item(answer.level), *(f"{kind}:{name}" for kind, name in others if name)]


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    # Repeats within a day are the chooser's job, so the scheduler deals in whole days.
    return Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def after(memory: Memory, answer: Answer) -> Memory:
    from fsrs import Card, Rating, State

    quick = answer.ms is not None and answer.ms <= 1000 * SKILLS[answer.skill].seconds
    outcome = WRONG if not answer.correct else HINTED if answer.hints else QUICK if quick else RIGHT
    card = Card(card_id=0)
    if memory.attempts:
        last = datetime.fromtimestamp(memory.last_at, UTC)
        card = Card(0, State.Review, None, memory.stability, memory.difficulty, last, last)
    rating = {WRONG: Rating.Again, HINTED: Rating.Hard}.get(outcome, Rating.Good)
    at = max(answer.at, memory.last_at)
    card, _ = _scheduler().review_card(card, rating, datetime.fromtimestamp(at, UTC))
    ms = answer.ms if answer.correct and answer.ms else memory.ms
    return Memory(
        learner_id=memory.learner_id,
        item=memory.item,
        attempts=memory.attempts + 1,
        rights=memory.rights + answer.correct,
        recent=(memory.recent + outcome)[-REMEMBERED:],
        ms=(2 * (memory.ms or ms) + ms) // 3,
        placed=bool(memory.placed or (answer.source == PLACEMENT and outcome in (QUICK, RIGHT))),
        stability=card.stability or 0,
        difficulty=card.difficulty or 0,
        last_at=at,
        due_at=card.due.timestamp(),
    )

"""When an item is next due, by FSRS, in the calendar days of the machine that serves."""

from datetime import UTC, date, datetime, time
from functools import cache
from typing import TYPE_CHECKING

from tutor.store.memories import Memory

if TYPE_CHECKING:
    from fsrs import Scheduler


@cache
def _scheduler() -> "Scheduler":
    from fsrs import Scheduler

    # Repeats within a day are the chooser's job, so the scheduler deals in whole days.
    return Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def _day(at: float) -> datetime:
    """The local date, as midnight in UTC. fsrs rounds a gap down, so 23 hours would be no day at all."""
    return datetime.combine(date.fromtimestamp(at), time.min, UTC)


def review(memory: Memory, correct: bool, helped: bool, at: float) -> tuple[float, float, float]:
    """The new stability and difficulty, and the start of the day on which the item is due."""
    from fsrs import Card, Rating, State

    card = Card(card_id=0)
    if memory.recent:
        last = _day(memory.last_at)
        card = Card(0, State.Review, None, memory.stability, memory.difficulty, last, last)
    rating = Rating.Again if not correct else Rating.Hard if helped else Rating.Good
    card, _ = _scheduler().review_card(card, rating, _day(at))
    return card.stability or 0, card.difficulty or 0, datetime.combine(card.due.date(), time.min).timestamp()

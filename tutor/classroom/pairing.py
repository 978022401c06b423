"""Sorting pupils into pairs."""

from collections.abc import Mapping
from random import Random

from tutor.store import memories
from tutor.store.database import Database
from tutor.store.items import Level


def level_of(db: Database, pupil_id: str) -> int:
    """How many levels of any skill the pupil has passed, by mastery or in placement."""
    known = memories.of(db, pupil_id)
    return sum(bool(memory.placed) for item, memory in known.items() if isinstance(item, Level))


def pair_up(levels: Mapping[str, int], rng: Random) -> list[list[str]]:
    """Neighbours by level, and by chance among equals. An odd number makes one three.

    The order of the tables, the order at each, and where the three falls all say nothing about levels.
    """
    waiting = sorted(rng.sample(sorted(levels), len(levels)), key=levels.__getitem__)
    sizes = [2] * (len(waiting) // 2)
    if len(waiting) % 2:
        sizes[rng.randrange(len(sizes))] = 3
    tables = [rng.sample([waiting.pop() for _ in range(size)], size) for size in sizes]
    return rng.sample(tables, len(tables))

"""The goal of a live quiz: the class earns stars, which fly its rocket to the Moon.

Stars go by the share who were right, so the goal is the same for any number of pupils and never moves.
"""

from dataclasses import dataclass
from enum import IntEnum

from tutor.store import live_quizzes
from tutor.store.activities import Activity
from tutor.store.database import Database
from tutor.store.live_quizzes import Count

CROWD = 3
"""With fewer answers than this, anything said of the class's marks would give a pupil's away."""


class Stars(IntEnum):
    """What one question earns."""

    TRIED = 1
    HALF = 2
    NEARLY_ALL = 3


def is_public(count: Count) -> bool:
    """Hands go up in front of everyone."""
    return count.given >= (1 if count.by_hand else CROWD)


def stars_for(count: Count) -> Stars:
    if count.estimate:
        return Stars(count.estimate)
    if not is_public(count):
        return Stars.HALF if count.given else Stars.TRIED
    if 5 * count.rights >= 4 * count.given:
        return Stars.NEARLY_ALL
    return Stars.HALF if 2 * count.rights >= count.given else Stars.TRIED


@dataclass(frozen=True)
class Flight:
    goal: int
    stars: int
    gained: int = 0
    """Of those, by the answer that is showing."""

    @property
    def landed(self) -> bool:
        return self.stars >= self.goal

    @property
    def just_landed(self) -> bool:
        return self.landed and self.stars - self.gained < self.goal

    @property
    def to_go(self) -> int:
        return max(0, self.goal - self.stars)

    @property
    def spare(self) -> int:
        return max(0, self.stars - self.goal)

    @property
    def height(self) -> float:
        """From 0 on the ground to 1 on the Moon."""
        return min(1, self.stars / self.goal)

    @property
    def climb(self) -> float:
        return self.height - min(1, (self.stars - self.gained) / self.goal)


def flight(db: Database, quiz: Activity) -> Flight:
    shown = (count for count in live_quizzes.counts(db, quiz.id) if 2 * count.number < quiz.stage)
    earned = {count.number: stars_for(count) for count in shown}
    showing = earned.get(quiz.stage // 2, 0) if quiz.stage % 2 else 0
    return Flight(Stars.HALF * quiz.count, sum(earned.values()), showing)

"""Counts guesses at a secret, and refuses them past a limit."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from tutor.errors import TooMany
from tutor.language import Words
from tutor.store.database import Database


@dataclass(frozen=True)
class Throttle:
    name: str
    tries: int
    seconds: int
    refusal: Callable[[int], Words]
    """Given the minutes to wait."""

    def spend(self, db: Database, who: object) -> None:
        """Counts a guess before it is checked, so that guesses sent together cannot slip past."""
        now, key = time.time(), f"{self.name}:{who}"
        with db.transaction():
            db.change("DELETE FROM guesses WHERE until < ?", now)
            if wait := self.wait(db, who):
                raise TooMany(self.refusal(math.ceil(wait / 60)))
            sql = "INSERT INTO guesses VALUES (?, 1, ?) ON CONFLICT (key) DO UPDATE SET count = count + 1"
            db.change(sql, key, now + self.seconds)

    def wait(self, db: Database, who: object) -> float:
        sql = "SELECT until FROM guesses WHERE key = ? AND count >= ?"
        return max(0.0, float(db.value(sql, f"{self.name}:{who}", self.tries) or 0) - time.time())

    def clear(self, db: Database, who: object) -> None:
        db.change("DELETE FROM guesses WHERE key = ?", f"{self.name}:{who}")

"""Who sits at which table while a class plays in pairs.

Triggers do the rest. A row goes when its pupil is moved or deleted, or the activity ends. Whenever one goes,
its table's unfinished game is abandoned, and nobody acts for a partner in that game again.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.store.database import Database


@dataclass(frozen=True)
class Pairing:
    learner_id: str
    activity_id: int
    number: int
    """The table's, from 1."""
    place: int
    game_id: str | None
    """The table's latest game."""
    active_at: float
    """When the table was seated, last moved or did a sum, or was last told to carry on."""


def of_activity(db: Database, activity_id: int) -> list[Pairing]:
    return db.all(Pairing, "SELECT * FROM pairings WHERE activity_id = ? ORDER BY number, place", activity_id)


def beside(db: Database, activity_id: int, pupil_id: str) -> list[Pairing]:
    """Everyone at the pupil's table, the pupil too."""
    number = "SELECT number FROM pairings WHERE activity_id = ?1 AND learner_id = ?2"
    sql = f"SELECT * FROM pairings WHERE activity_id = ?1 AND number = ({number}) ORDER BY place"
    return db.all(Pairing, sql, activity_id, pupil_id)


def seat(
    db: Database, activity_id: int, number: int, pupil_ids: Sequence[str], game_id: str | None = None
) -> None:
    """In place of whoever sat at that table, and of its game. The pupils leave any other table."""
    with db.transaction():
        db.change("DELETE FROM pairings WHERE activity_id = ? AND number = ?", activity_id, number)
        for place, pupil_id in enumerate(pupil_ids):
            unseat(db, pupil_id)
            db.insert("pairings", Pairing(pupil_id, activity_id, number, place, game_id, time.time()))


def unseat(db: Database, pupil_id: str) -> None:
    db.change("DELETE FROM pairings WHERE learner_id = ?", pupil_id)


def set_host(db: Database, game_id: str, host_id: str | None) -> None:
    """The pupil on whose tablet the partners play, or None if each has their own."""
    sql = "UPDATE seats SET host_id = nullif(?, learner_id) WHERE game_id = ? AND learner_id IS NOT NULL"
    db.change(sql, host_id, game_id)


def restart_clocks(db: Database, class_id: int) -> None:
    running = "SELECT id FROM activities WHERE class_id = ? AND NOT ended"
    db.change(f"UPDATE pairings SET active_at = ? WHERE activity_id IN ({running})", time.time(), class_id)

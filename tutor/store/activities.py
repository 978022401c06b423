"""What a class does together: a live quiz, a game with the same dice, or games in pairs."""

import time
from dataclasses import dataclass, field

from tutor.store.database import Database

QUIZ_HOURS = 8


@dataclass(frozen=True)
class Activity:
    id: int
    class_id: int
    kind: str
    skill: str
    level: int
    count: int
    rules: str
    seed: str
    stage: int = 0
    """Of a quiz, two for each question: asked, then answered."""
    show_names: bool = False
    ended: bool = False
    at: float = field(default_factory=time.time)
    """0 where it is not known."""
    more_levels: str = ""
    """Those that a quiz mixes with its first, as `groups:2 par:1`."""
    no_tablets: bool = False
    step: int = 0
    """How far the talk about an open question has come."""


def start(db: Database, activity: Activity) -> int:
    with db.transaction():
        end(db, activity.class_id)
        return db.insert("activities", activity)


def current(db: Database, class_id: int) -> Activity | None:
    """A quiz that was never ended lapses, or it would hold the tablets in the next day's lesson."""
    found = db.one(Activity, "SELECT * FROM activities WHERE class_id = ? AND NOT ended", class_id)
    lapsed = found and found.kind == "quiz" and 0 < found.at < time.time() - 3600 * QUIZ_HOURS
    return None if lapsed else found


def of_class(db: Database, class_id: int) -> list[Activity]:
    """The latest first."""
    return db.all(Activity, "SELECT * FROM activities WHERE class_id = ? ORDER BY id DESC", class_id)


def latest(db: Database, class_id: int) -> Activity | None:
    return db.one(Activity, "SELECT * FROM activities WHERE class_id = ? ORDER BY id DESC LIMIT 1", class_id)


def update(db: Database, activity_id: int, **changes: object) -> None:
    db.update("activities", activity_id, **changes)


def end(db: Database, class_id: int) -> None:
    db.change("UPDATE activities SET ended = 1 WHERE class_id = ? AND NOT ended", class_id)

"""What a class does together: a live quiz, or a game with the same dice."""

from dataclasses import dataclass

from tutor.store.database import Database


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
    """Each press of the teacher's button adds one."""
    show_names: bool = False
    ended: bool = False


def start(db: Database, activity: Activity) -> None:
    with db.transaction():
        end(db, activity.class_id)
        db.insert("activities", activity)


def current(db: Database, class_id: int) -> Activity | None:
    return db.one(Activity, "SELECT * FROM activities WHERE class_id = ? AND NOT ended", class_id)


def update(db: Database, activity_id: int, **changes: object) -> None:
    db.update("activities", activity_id, **changes)


def end(db: Database, class_id: int) -> None:
    db.change("UPDATE activities SET ended = 1 WHERE class_id = ? AND NOT ended", class_id)

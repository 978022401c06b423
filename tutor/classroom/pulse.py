"""All that a tablet must notice about its class."""

import json
from dataclasses import dataclass, field

from tutor.classroom import live
from tutor.store import activities, classes, learners
from tutor.store.activities import Activity
from tutor.store.classes import Class
from tutor.store.database import Database


@dataclass(frozen=True)
class Pulse:
    paused: bool
    activity: int
    """0 if there is none."""
    stage: int
    """Of a live quiz. A game's stages are the projector's own."""
    work: str
    """Changes when work is set, renamed or withdrawn."""

    @property
    def as_json(self) -> str:
        return json.dumps(vars(self), separators=(",", ":"))


@dataclass(frozen=True)
class Sighting:
    pulse: Pulse
    sign_ins: str
    """Changes whenever a pupil's sign-in may have ended."""
    class_language: str
    own_languages: dict[str, str] = field(hash=False)

    def languages_of(self, pupil_id: str) -> tuple[str, str]:
        return self.own_languages.get(pupil_id, ""), self.class_language


def pulse_at(db: Database, class_: Class, activity: Activity | None) -> Pulse:
    stage = activity.stage if activity and activity.kind == live.QUIZ else 0
    return Pulse(
        bool(class_.paused), activity.id if activity else 0, stage, classes.work_stamp(db, class_.id)
    )


def pulse_of(db: Database, class_: Class) -> Pulse:
    return pulse_at(db, class_, activities.current(db, class_.id))


def look_at(db: Database, class_id: int) -> Sighting | None:
    """None once the class is deleted."""
    class_ = classes.get(db, class_id)
    if class_ is None:
        return None
    sign_ins = f"{class_.epoch} {learners.cards_stamp(db, class_id)}"
    return Sighting(pulse_of(db, class_), sign_ins, class_.language, learners.with_own_language(db, class_id))

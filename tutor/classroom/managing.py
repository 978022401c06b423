"""A class as its teacher runs it: its name, its door, and the buttons that move everyone."""

import secrets
import time

from tutor.errors import Refusal
from tutor.language import say
from tutor.names import MAX_NAME_LENGTH, new_code, tidy
from tutor.store import activities, classes, pairings
from tutor.store.classes import Class
from tutor.store.database import Database

DOOR_MINUTES = 30
CLASS_CODE_LENGTH = 6


def _read_class_name(text: str) -> str:
    name = tidy(text)
    if not name:
        raise Refusal(say("Type a class name first."))
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal(
            say(
                "A class name can have {most} letters at most, and this has {length}.",
                most=MAX_NAME_LENGTH,
                length=len(name),
            )
        )
    return name


def _closing_time() -> float:
    return time.time() + 60 * DOOR_MINUTES


def new_class(db: Database, teacher_id: int, name: str, language: str = "") -> int:
    """Its door starts open, so that pupils can come in without printed cards."""
    name = _read_class_name(name)
    with db.transaction():
        while classes.with_code(db, code := new_code(CLASS_CODE_LENGTH)):
            pass
        return classes.add(db, Class(0, teacher_id, name, code, _closing_time(), language=language))


def rename(db: Database, class_: Class, name: str) -> None:
    classes.update(db, class_.id, name=_read_class_name(name))


def open_door(db: Database, class_: Class) -> None:
    classes.update(db, class_.id, door_until=_closing_time())


def close_door(db: Database, class_: Class) -> None:
    classes.update(db, class_.id, door_until=0)


def pause(db: Database, class_: Class) -> None:
    classes.update(db, class_.id, paused=True)


def resume(db: Database, class_: Class) -> None:
    """A table that was made to wait is not stuck."""
    with db.transaction():
        classes.update(db, class_.id, paused=False)
        pairings.restart_clocks(db, class_.id)


def sign_everyone_out(db: Database, class_: Class) -> None:
    """Closes the door too, and ends what is on the projector."""
    with db.transaction():
        classes.update(db, class_.id, epoch=secrets.randbits(48), paused=False, door_until=0)
        activities.end(db, class_.id)

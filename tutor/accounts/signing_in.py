"""How pupils prove who they are."""

from collections.abc import Sequence

from tutor.accounts.pupils import PICTURE_COUNT, add_pupil, new_secrets
from tutor.errors import Refusal
from tutor.language import Words, say, say_count
from tutor.names import name_key, read_name
from tutor.store import learners
from tutor.store.classes import Class
from tutor.store.database import Database
from tutor.store.guesses import Throttle
from tutor.store.learners import Learner

MAX_JOINERS = 200


def _locked_out(minutes: int) -> Words:
    return say_count(
        "That was too many wrong tries. Wait a minute, or ask your teacher to unlock you.",
        "That was too many wrong tries. Wait {count} minutes, or ask your teacher to unlock you.",
        minutes,
    )


PICTURE_GUESSES = Throttle("pictures", 5, 10 * 60, _locked_out)


def locked_out(db: Database, pupils: Sequence[Learner]) -> list[Learner]:
    return [pupil for pupil in pupils if PICTURE_GUESSES.wait(db, pupil.id)]


def unlock(db: Database, pupil: Learner) -> None:
    PICTURE_GUESSES.clear(db, pupil.id)


def check_pictures(db: Database, pupil: Learner, tapped: Sequence[str]) -> None:
    if len(tapped) != PICTURE_COUNT:
        raise Refusal(say("Tap your three pictures, then press Go."))
    PICTURE_GUESSES.spend(db, pupil.id)
    if sorted(tapped) != sorted(pupil.picture_ids):
        raise Refusal(say("Those are not your pictures. Try again, or ask your teacher."))
    PICTURE_GUESSES.clear(db, pupil.id)


def may_claim(class_: Class, pupil: Learner) -> bool:
    """While the door is open, a pupil's first sign-in needs no pictures, and shows them."""
    return class_.door_open and not pupil.claimed


def claim(db: Database, pupil: Learner) -> None:
    if not learners.claim(db, pupil.id):
        raise Refusal(say("Someone has just signed in with this name. If it is yours, tell your teacher."))


def join(db: Database, class_: Class, name: str) -> Learner:
    if not class_.door_open:
        raise Refusal(say("The door of this class is closed. Ask your teacher to open it."))
    with db.transaction():
        pupils = learners.in_class(db, class_.id)
        if name_key(read_name(name)) in {name_key(pupil.name) for pupil in pupils}:
            raise Refusal(say("That name is on the list. Tap it if it is you, or add your last name."))
        if len(pupils) >= MAX_JOINERS:
            raise Refusal(
                say("This class has {most} pupils already. Ask your teacher to add you.", most=MAX_JOINERS)
            )
        pupil = add_pupil(db, class_.id, name)
        claim(db, pupil)
    return pupil


def reset(db: Database, pupil: Learner) -> None:
    """New pictures and a new card. The old ones stop working, and the pupil is signed out."""
    code, pictures = new_secrets()
    with db.transaction():
        learners.update(db, pupil.id, code=code, pictures=pictures, claimed=False)
        PICTURE_GUESSES.clear(db, pupil.id)

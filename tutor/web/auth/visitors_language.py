"""A language chosen by someone who has no profile or sign-in to keep it in. The cookie holds it meanwhile.

On a device of one's own it is the device's. On the way in, and on a class's tablet, it is only held for
the person who is arriving: they take it with them, and the next person does not find it there.
The first pupil to sign in makes it a class's tablet, so the device's choice is then theirs alone.
"""

from flask import session

_DEVICE, _ARRIVING, _LEFT_TO = "language", "arriving", "language-of"
A_PUPIL, A_TEACHER = "", "teacher"
"""Who is arriving, until a pupil's id says."""


def of_device() -> str:
    return str(session.get(_DEVICE, ""))


def keep_for_device(code: str) -> None:
    session.permanent, session[_DEVICE] = True, code


def leave_device_to(pupil_id: str) -> None:
    """Someone else may have chosen it, so it is not stored as the pupil's, and the class's comes first."""
    if code := session.pop(_DEVICE, ""):
        session[_LEFT_TO] = {pupil_id: code}


def left_to(pupil_id: str) -> str:
    return str(session.get(_LEFT_TO, {}).get(pupil_id, ""))


def hold(code: str, arriving: str) -> None:
    session.permanent, session[_ARRIVING] = True, {arriving: code}


def held_for(arriving: str) -> str:
    return str(session.get(_ARRIVING, {}).get(arriving, ""))


def held_for_visitor() -> str:
    return held_for(A_PUPIL) or held_for(A_TEACHER)


def held_for_pupil(pupil_id: str, own: str) -> str:
    """What was chosen before a name was tapped may be another child's, so it gives way to a pupil's own."""
    return held_for(pupil_id) or own or held_for(A_PUPIL)


def let_go() -> None:
    session.pop(_ARRIVING, None)

"""A language chosen by someone who has no profile or sign-in to keep it in. The cookie holds it meanwhile.

On a device of one's own it is the device's. On the way in, and on a class's tablet, it is only held for
the person who is arriving: they take it with them, and the next person does not find it there.
"""

from flask import session

_DEVICE, _ARRIVING = "language", "arriving"
A_PUPIL, A_TEACHER = "", "teacher"
"""Who is arriving, until a pupil's id says."""


def of_device() -> str:
    return str(session.get(_DEVICE, ""))


def keep_for_device(code: str) -> None:
    session.permanent, session[_DEVICE] = True, code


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

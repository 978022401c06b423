"""What the cookie holds for a pupil and for a class. A pass counts while it equals a fresh one."""

from typing import Any

from flask import session

from tutor.store.classes import Class
from tutor.store.learners import Learner

Pass = dict[str, Any]

_FIRST_RELEASE = {
    "pupil": {"id": str, "class": int, "epoch": int, "card": str},
    "class": {"code": str, "epoch": int},
}
"""It wrote these fields in one string, with spaces between."""


def for_pupil(pupil: Learner, class_: Class) -> Pass:
    """Stops matching once the pupil is moved or reset, or the class is signed out."""
    return {"id": pupil.id, "class": class_.id, "epoch": class_.epoch, "card": pupil.code[:4]}


def for_class(class_: Class) -> Pass:
    return {"code": class_.code, "epoch": class_.epoch}


def held(key: str) -> Pass:
    """Empty if the cookie has none."""
    found: Pass | str = session.get(key, {})
    if isinstance(found, str):
        fields = zip(_FIRST_RELEASE[key].items(), found.split(), strict=False)
        return {name: kind(text) for (name, kind), text in fields}
    return found

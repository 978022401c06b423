"""Who is asking. The cookie holds ids; the database says whether they still count."""

import time
from dataclasses import replace

from flask import abort, g, request, session

from tutor.names import new_code, new_id
from tutor.store import classes, learners, teachers
from tutor.store.classes import Class
from tutor.store.learners import Learner
from tutor.store.teachers import Teacher
from tutor.web import limits
from tutor.web.site import db

RESUME_CODE_LENGTH = 8
MAX_PROFILES = 40
TEACHER_DAYS = 30


def _pupil_pass(pupil: Learner, class_: Class) -> str:
    """Stops matching once the pupil is moved or reset, or the class is signed out."""
    return f"{pupil.id} {class_.id} {class_.epoch} {pupil.code[:4]}"


def pupil_and_class() -> tuple[Learner, Class] | None:
    if "pupil" not in g:
        held = session.get("pupil")
        pupil = learners.get(db(), held.split()[0]) if held else None
        class_ = classes.get(db(), pupil.class_id) if pupil and pupil.class_id else None
        g.pupil = (pupil, class_) if pupil and class_ and held == _pupil_pass(pupil, class_) else None
    found: tuple[Learner, Class] | None = g.pupil
    return found


def learner() -> Learner:
    """The pupil, or this browser's profile. A new profile is not stored until it has something to keep."""
    if "learner" not in g:
        if signed_in := pupil_and_class():
            g.learner = signed_in[0]
        else:
            if "learner" not in session:
                use_profile(new_id())
            g.learner = learners.get(db(), session["learner"]) or Learner(session["learner"])
    found: Learner = g.learner
    return found


def stored_learner() -> Learner:
    if not learner().code:
        limits.new_profile(request.remote_addr)
        learners.add(db(), replace(learner(), code=new_code(RESUME_CODE_LENGTH)))
        g.pop("learner")
    return learner()


def profiles() -> list[Learner]:
    """Those who share this browser."""
    return [found for held in session.get("profiles", []) if (found := learners.get(db(), held))]


def use_profile(learner_id: str) -> None:
    session.permanent = True
    others = [profile.id for profile in profiles() if profile.id != learner_id]
    session.update(learner=learner_id, profiles=[*others, learner_id][-MAX_PROFILES:])
    session.pop("pupil", None)
    g.pop("learner", None)
    g.pupil = None


def remember_class(class_: Class) -> None:
    session.permanent = True
    session["class"] = f"{class_.code} {class_.epoch}"


def remembered_class() -> Class | None:
    """The class whose code this browser gave, until the teacher signs everyone out."""
    code, _, epoch = session.get("class", "").partition(" ")
    class_ = classes.with_code(db(), code)
    return class_ if class_ and str(class_.epoch) == epoch else None


def sign_in_pupil(pupil: Learner, class_: Class) -> None:
    remember_class(class_)
    session["pupil"] = _pupil_pass(pupil, class_)
    # A teacher who helped on this tablet must not stay signed in under the pupil's hands.
    session.pop("teacher", None)
    g.pupil, g.learner, g.teacher = (pupil, class_), pupil, None
    if not pupil.claimed:
        learners.update(db(), pupil.id, claimed=True)


def teacher() -> Teacher | None:
    if "teacher" not in g:
        teacher_id, epoch, since = session.get("teacher") or (0, 0, 0)
        found = teachers.get(db(), teacher_id) if since > time.time() - TEACHER_DAYS * 86400 else None
        g.teacher = found if found and found.epoch == epoch else None
    signed_in: Teacher | None = g.teacher
    return signed_in


def signed_in_teacher() -> Teacher:
    return teacher() or abort(403)


def sign_in_teacher(account: Teacher) -> None:
    session.permanent = True
    session["teacher"] = (account.id, account.epoch, int(time.time()))
    session.pop("pupil", None)

"""Who is asking. The cookie holds ids; the database says whether they still count."""

from dataclasses import replace

from flask import abort, g, request, session

from tutor.accounts import teacher_accounts
from tutor.errors import Refusal
from tutor.language import say
from tutor.names import new_code, new_id
from tutor.store import classes, learners, presence, teachers
from tutor.store.classes import Class
from tutor.store.learners import Learner
from tutor.store.teachers import Teacher
from tutor.web import limits
from tutor.web.auth import passes, visitors_language
from tutor.web.site import SIGN_IN, db

RESUME_CODE_LENGTH = 8
MAX_PROFILES = 40


def pupil_and_class() -> tuple[Learner, Class] | None:
    if "pupil" not in g:
        held = passes.held("pupil")
        pupil = learners.get(db(), held["id"]) if held else None
        class_ = classes.get(db(), pupil.class_id) if pupil and pupil.class_id else None
        g.pupil = (pupil, class_) if pupil and class_ and held == passes.for_pupil(pupil, class_) else None
        if held and not g.pupil:
            # Emptied, so that moving the pupil back or restoring a backup does not revive it.
            session["pupil"] = {}
    found: tuple[Learner, Class] | None = g.pupil
    return found


def learner() -> Learner:
    """The pupil, or this browser's profile. A new profile is not stored until it has something to keep."""
    if "learner" not in g:
        signed_in = pupil_and_class()
        g.learner = signed_in[0] if signed_in else _profile()
    found: Learner = g.learner
    return found


def _profile() -> Learner:
    """Only the browser that made an id may store it, once. So a deleted profile never comes back."""
    if stored := learners.get(db(), session.get("learner", "")):
        if "unsaved" in session:
            del session["unsaved"]
        return stored
    if "unsaved" not in session:
        new_profile()
    return Learner(session["learner"])


def new_profile() -> None:
    use_profile(new_id())
    session["unsaved"] = True


def stored_learner() -> Learner:
    if not learner().code:
        limits.new_profile(request.remote_addr)
        chosen = visitors_language.held_for_visitor() or visitors_language.of_device()
        learners.add(db(), replace(learner(), code=new_code(RESUME_CODE_LENGTH), language=chosen))
        visitors_language.let_go()
        g.pop("learner")
    return learner()


def profiles() -> list[Learner]:
    """Those who share this browser."""
    return [found for held in session.get("profiles", []) if (found := learners.get(db(), held))]


def name_learner(name: str) -> None:
    learners.update(db(), stored_learner().id, name=name)
    g.pop("learner")


def add_profile(name: str) -> Learner:
    """Someone else who shares this browser. It does not switch to them."""
    limits.new_profile(request.remote_addr)
    added = Learner(new_id(), name, new_code(RESUME_CODE_LENGTH))
    learners.add(db(), added)
    share_browser_with(added.id)
    return added


def share_browser_with(learner_id: str) -> None:
    held = [profile.id for profile in profiles()]
    if learner_id not in held:
        session["profiles"] = [*held[:-1], learner_id, *held[-1:]][-MAX_PROFILES:]


def use_profile(learner_id: str) -> None:
    session.permanent = True
    others = [profile.id for profile in profiles() if profile.id != learner_id]
    session.update(learner=learner_id, profiles=[*others, learner_id][-MAX_PROFILES:])
    for key in ("pupil", "unsaved"):
        session.pop(key, None)
    visitors_language.let_go()
    g.pop("learner", None)
    g.pupil = None


def remember_class(class_: Class) -> None:
    if class_.archived_at:
        raise Refusal(say("That class has ended. Ask your teacher for your new code or card."))
    session.permanent = True
    session["class"] = passes.for_class(class_)


def remembered_code() -> str:
    return str(passes.held("class").get("code", ""))


def remembered_class() -> Class | None:
    """The class whose code this browser gave, until the teacher signs everyone out."""
    class_ = classes.with_code(db(), remembered_code())
    return class_ if class_ and passes.held("class") == passes.for_class(class_) else None


def sign_in_pupil(pupil: Learner, class_: Class) -> None:
    remember_class(class_)
    if (chosen := visitors_language.held_for_pupil(pupil.id, pupil.language)) != pupil.language:
        learners.update(db(), pupil.id, language=chosen)
    visitors_language.let_go()
    visitors_language.leave_device_to(pupil.id)
    session["pupil"] = passes.for_pupil(pupil, class_)
    # A teacher who helped on this tablet must not stay signed in under the pupil's hands.
    sign_out_teacher()
    session.pop(SIGN_IN, None)
    g.pupil, g.learner = (pupil, class_), pupil
    presence.notice(db(), pupil.id)
    if not pupil.claimed:
        learners.claim(db(), pupil.id)


def teacher() -> Teacher | None:
    if "teacher" not in g:
        g.teacher = teacher_accounts.signed_in(db(), session[SIGN_IN]) if SIGN_IN in session else None
    signed_in: Teacher | None = g.teacher
    return signed_in


def signed_in_teacher() -> Teacher:
    return teacher() or abort(403)


def sign_in_teacher(account: Teacher) -> None:
    sign_out_teacher()
    if chosen := visitors_language.held_for(visitors_language.A_TEACHER):
        teachers.set_language(db(), account.id, chosen)
    visitors_language.let_go()
    session.permanent = True
    session[SIGN_IN] = teacher_accounts.begin_sign_in(db(), account)
    session.pop("pupil", None)
    for key in ("teacher", "pupil", "learner"):
        g.pop(key, None)


def sign_out_teacher() -> None:
    if SIGN_IN in session:
        teacher_accounts.end_sign_in(db(), session[SIGN_IN])
    g.teacher = None

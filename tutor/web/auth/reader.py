"""Whose language a request is in, and where their choice of another is kept."""

from flask import g, request, session

from tutor.language.languages import ENGLISH, Language, first_on_offer, nearest_on_offer
from tutor.store import learners, teachers
from tutor.store.learners import Learner
from tutor.web.auth import identity, visitors_language
from tutor.web.auth.visitors_language import A_PUPIL, A_TEACHER
from tutor.web.site import db

_WAYS_IN = {
    "joining.code": A_PUPIL,
    "joining.names": A_PUPIL,
    "joining.pictures": A_PUPIL,
    "teachers.sign_in": A_TEACHER,
    "teachers.welcome": A_TEACHER,
}
_OF_A_CLASS = ("joining.names", "joining.pictures")


def browsers_language() -> Language:
    wanted = sorted(request.accept_languages, key=lambda asked: -asked[1])
    return nearest_on_offer(tag for tag, quality in wanted if quality) or ENGLISH


def arriving() -> str | None:
    """Who is signing in on this page. Such a page is theirs, whoever else is still signed in."""
    if request.endpoint not in _WAYS_IN:
        return None
    tapped = _tapped()
    return tapped.id if tapped else _WAYS_IN[request.endpoint]


def _tapped() -> Learner | None:
    """The pupil whose pictures the page asks for. Found before the route's rule takes the id away."""
    if "tapped" not in g:
        class_, pupil_id = identity.remembered_class(), (request.view_args or {}).get("pupil_id")
        pupil = learners.get(db(), pupil_id) if pupil_id else None
        g.tapped = pupil if class_ and pupil and pupil.class_id == class_.id else None
    found: Learner | None = g.tapped
    return found


def language() -> Language:
    return first_on_offer(*_choices(), visitors_language.of_device()) or browsers_language()


def _choices() -> tuple[str, ...]:
    if request.endpoint in _OF_A_CLASS and (class_ := identity.remembered_class()):
        if pupil := _tapped():
            own = visitors_language.held_for_pupil(pupil.id, pupil.language)
            return own, class_.language, visitors_language.left_to(pupil.id)
        return visitors_language.held_for(A_PUPIL), class_.language
    who = arriving()
    return ("" if who is None else visitors_language.held_for(who), *_own_choices())


def _own_choices() -> tuple[str, ...]:
    if signed_in := identity.pupil_and_class():
        pupil, class_ = signed_in
        return pupil.language, class_.language, visitors_language.left_to(pupil.id)
    if teacher := identity.teacher():
        return (teacher.language,)
    return (visitors_choice(),)


def visitors_choice() -> str:
    """What someone who is not signed in has chosen on this device, if anything."""
    profile = _stored_profile()
    own = profile.language if profile else ""
    return visitors_language.held_for_visitor() or own or visitors_language.of_device()


def _stored_profile() -> Learner | None:
    return learners.get(db(), session["learner"]) if "learner" in session else None


def choose(chosen: Language, for_arriving: str | None) -> None:
    """It never makes a profile."""
    visitors_language.let_go()
    signed_in, teacher = identity.pupil_and_class(), identity.teacher()
    if for_arriving is not None:
        visitors_language.hold(chosen.code, for_arriving)
    elif teacher and not signed_in:
        teachers.set_language(db(), teacher.id, chosen.code)
    elif learner := signed_in[0] if signed_in else _stored_profile():
        learners.update(db(), learner.id, language=chosen.code)
    elif identity.remembered_code():
        visitors_language.hold(chosen.code, A_PUPIL)
    else:
        visitors_language.keep_for_device(chosen.code)

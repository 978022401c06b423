"""Finds lessons for whoever is asking."""

from flask import abort

from tutor.classroom import library
from tutor.classroom.units.library import lesson_through
from tutor.course.lesson import Lesson
from tutor.language import Text, say
from tutor.web.auth import identity
from tutor.web.site import db, site


def _author() -> int:
    """The teacher whose written lessons this browser may see."""
    signed_in, teacher = identity.pupil_and_class(), identity.teacher()
    return signed_in[1].teacher_id if signed_in else teacher.id if teacher else 0


def lesson_or_404(lesson_id: str) -> Lesson:
    course = site().course
    return (
        course.lessons.get(lesson_id)
        or library.find(db(), lesson_id, _author())
        or lesson_through(db(), course, lesson_id, _author())
        or abort(404)
    )


def units_for_teacher() -> dict[Text, list[Lesson]]:
    """The lessons that are done step by step."""
    units: dict[Text, list[Lesson]] = {
        say("Your lessons"): library.lessons_by(db(), _author()),
        say("Came with a class"): library.inherited_by(db(), _author()),
        **site().course.units,
    }
    stepped = {name: [lesson for lesson in unit if not lesson.is_page] for name, unit in units.items()}
    return {name: unit for name, unit in stepped.items() if unit}

"""Reading a unit, and printing it."""

from flask import Blueprint, abort, render_template

from tutor.accounts import pupils
from tutor.classroom.units import library
from tutor.classroom.units.days import TeachingUnit
from tutor.store import learners
from tutor.store.classes import Class
from tutor.web import inputs
from tutor.web.auth.access import Load, Rule, route
from tutor.web.learn import copies
from tutor.web.site import db, site
from tutor.web.teach import unitview
from tutor.web.teach.unitview import Place

blueprint = Blueprint("unit_pages", __name__, url_prefix="/teach/class/<int:class_id>")
blueprint.add_app_template_filter(unitview.with_dice)


def _unit(class_: Class, unit_id: str) -> TeachingUnit:
    return library.find(db(), site().course, unit_id, class_.teacher_id) or abort(404)


def _place(unit: TeachingUnit, day_id: str) -> Place:
    return next((place for place in unitview.places(unit) if place.day.id == day_id), None) or abort(404)


@route(blueprint, "/unit/<unit_id>", Rule.TEACHER)
def overview(class_: Class, unit_id: str) -> str:
    unit = _unit(class_, unit_id)
    return render_template(
        "unit/overview.html",
        class_=class_,
        unit=unit,
        weeks=unitview.weeks(unit),
        standards=unitview.standards(unit),
    )


@route(blueprint, "/unit/<unit_id>/day/<day_id>", Rule.TEACHER)
def day(class_: Class, unit_id: str, day_id: str) -> str:
    unit = _unit(class_, unit_id)
    return render_template("unit/day.html", class_=class_, unit=unit, place=_place(unit, day_id))


@route(blueprint, "/unit/<unit_id>/print", Rule.TEACHER, load=Load.COSTLY)
def paper(class_: Class, unit_id: str) -> str:
    unit, day_id = _unit(class_, unit_id), inputs.text("day")
    places = [_place(unit, day_id)] if day_id else unitview.places(unit)
    return render_template(
        "unit/paper.html",
        class_=class_,
        unit=unit,
        weeks=[] if day_id else unitview.weeks(unit),
        days=[(place, unitview.handouts(unit, place)) for place in places],
        copies=copies.for_class(class_),
        printed_apart=unitview.printed_apart(place.day for place in places),
    )


@route(blueprint, "/tournament", Rule.TEACHER)
def tournament(class_: Class) -> str:
    names = pupils.labels(learners.in_class(db(), class_.id)).values()
    return render_template(
        "unit/tournament.html",
        class_=class_,
        names=list(names),
        copies=copies.for_one_reader(class_.language),
    )

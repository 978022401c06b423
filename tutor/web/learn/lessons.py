"""Lessons, a screen at a time, for a learner or on the projector."""

import random
from functools import partial

from flask import Blueprint, abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom.study import Study
from tutor.course.lesson import Lesson
from tutor.store import steps
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Rule, route
from tutor.web.authored import is_authored, lang_of
from tutor.web.learn.homeview import Journey, hue_of
from tutor.web.learn.lessonview import ScreenPage, address, own_rules, with_terms
from tutor.web.learn.lookup import lesson_or_404
from tutor.web.learn.referenceview import box_headed, in_reading_order, with_box_pictures
from tutor.web.site import db, site

blueprint = Blueprint("lessons", __name__)
blueprint.add_app_template_global(lang_of)
blueprint.add_app_template_test(is_authored, "authored")

MAX_SEED_LENGTH = 40


def _open(lesson_id: str) -> tuple[Lesson, Study]:
    """A link may name the rules. A form names those that it showed, and is graded by them."""
    lesson, study = lesson_or_404(lesson_id), Study(db(), identity.learner(), lesson_id)
    return lesson.under(inputs.rules(study.rules.key)), study


def _to_present(lesson_id: str) -> Lesson:
    return lesson_or_404(lesson_id).under(inputs.rules(own_rules().key))


def _studied_page(lesson_id: str, key: str) -> ScreenPage:
    lesson, study = _open(lesson_id)
    found = lesson.screen_at(key)
    if found is None or lesson.is_page:
        # The lesson was edited, or the rules were changed, while this page was open.
        abort(redirect(url_for(".start", lesson_id=lesson.id), 303))
    return ScreenPage(lesson, found, inputs.text("seed")[:MAX_SEED_LENGTH] or study.seed, study)


def _presented_page(lesson_id: str, key: str) -> ScreenPage:
    lesson = _to_present(lesson_id)
    found = lesson.screen_at(key)
    if found is None:
        abort(redirect(url_for(".present_start", lesson=lesson.id, rules=lesson.rules.key), 303))
    return ScreenPage(
        lesson, found, inputs.text("seed")[:MAX_SEED_LENGTH] or str(random.getrandbits(40)), None
    )


@route(blueprint, "/learn/<lesson_id>", Rule.LEARNER)
def start(lesson_id: str) -> ResponseReturnValue:
    lesson, study = _open(lesson_id)
    if not lesson.is_page:
        return redirect(address(lesson, study, study.place(lesson)), 303)
    return render_template(
        "lesson/page.html",
        lesson=lesson,
        wanted=inputs.rules(study.rules.key),
        own_rules=own_rules(),
        is_due=study.is_due,
        hue=hue_of(site().course, lesson.id),
        screens=in_reading_order(lesson),
        box_headed=box_headed,
        with_box_pictures=with_box_pictures,
        with_terms=partial(with_terms, lesson, lesson.rules),
    )


@route(blueprint, "/learn/<lesson_id>", Rule.LEARNER, "POST")
def mark_read(lesson_id: str) -> ResponseReturnValue:
    lesson, study = _open(lesson_id)
    if not lesson.is_page:
        return start(lesson_id)
    if study.is_due:
        study.finish()
    return redirect(url_for("home.home"), 303)


@route(blueprint, "/learn/<lesson_id>/<key>", Rule.LEARNER)
def screen(lesson_id: str, key: str) -> str:
    return _studied_page(lesson_id, key).show()


@route(blueprint, "/learn/<lesson_id>/<key>", Rule.LEARNER, "POST")
def reply(lesson_id: str, key: str) -> ResponseReturnValue:
    return _studied_page(lesson_id, key).reply()


@route(blueprint, "/present", Rule.ANYONE)
def present_start() -> ResponseReturnValue:
    lesson = _to_present(inputs.text("lesson"))
    return redirect(address(lesson, None, lesson.screens[0]))


@route(blueprint, "/present/<lesson_id>/<key>", Rule.ANYONE)
def present(lesson_id: str, key: str) -> str:
    return _presented_page(lesson_id, key).show()


@route(blueprint, "/present/<lesson_id>/<key>", Rule.ANYONE, "POST")
def present_reply(lesson_id: str, key: str) -> ResponseReturnValue:
    return _presented_page(lesson_id, key).reply()


@route(blueprint, "/presented/<lesson_id>", Rule.ANYONE)
def presented(lesson_id: str) -> str:
    """The class is still watching, so this leads to the teacher's own pages but shows nothing of them."""
    lesson = _to_present(lesson_id)
    return render_template("lesson/presented.html", lesson=lesson, hue=hue_of(site().course, lesson.id))


@route(blueprint, "/finished/<lesson_id>", Rule.LEARNER)
def finished(lesson_id: str) -> str:
    (lesson, study), learner = _open(lesson_id), identity.learner()
    way = Journey(
        site().course, own_rules(), steps.lessons(db(), learner.id), steps.under_way(db(), learner.id)
    )
    up_next = way.course.up_next(way.begun, way.under_way)
    units = (unit for unit in way.units(None) if any(stop.lesson.id == lesson.id for stop in unit.stops))
    skipped = study.still_to_do(lesson)
    return render_template(
        "lesson/finished.html",
        lesson=lesson,
        hue=hue_of(way.course, lesson.id),
        unit=next(units, None),
        skipped=skipped and address(lesson, study, skipped),
        up_next=up_next and up_next.under(own_rules()),
    )

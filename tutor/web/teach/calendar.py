"""A class's calendar: starting a unit, moving its days, and how each is taught."""

from collections.abc import Callable

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom import calendar, next_year, shifting
from tutor.classroom.calendar import Calendar
from tutor.classroom.timetable import in_words, read_near_date, read_start, read_weekdays
from tutor.errors import Refusal
from tutor.language import Text, say, sentences
from tutor.store.calendars import DatedDay
from tutor.store.classes import Class
from tutor.store.database import Database
from tutor.web import inputs
from tutor.web.auth.access import Rule, route
from tutor.web.errors import status_of
from tutor.web.site import db
from tutor.web.teach import calendarview

blueprint = Blueprint("calendar", __name__, url_prefix="/teach/class/<int:class_id>/calendar")
blueprint.add_app_template_global(calendarview.offer_to, "unit_offer")


@route(blueprint, "", Rule.TEACHER)
def page(class_: Class, problem: Refusal | None = None) -> ResponseReturnValue:
    now, unit = calendarview.followed_by(class_)
    return render_template(
        "teach/calendar.html",
        class_=class_,
        calendar=now,
        unit=unit,
        weeks=calendarview.weeks(now, unit) if now else [],
        problem=problem,
    ), status_of(problem)


def _act(class_: Class, act: Callable[[Class], Text], back: str) -> ResponseReturnValue:
    """Once, however often the form is sent."""

    def first_time() -> int:
        next_year.require_open(class_)
        if news := act(class_):
            flash(str(news))
        return 1

    try:
        inputs.once(first_time)
    except Refusal as refusal:
        return page(class_, refusal)
    return redirect(url_for(back, class_id=class_.id), 303)


def _calendar_of(class_: Class) -> Calendar:
    now = calendar.of_class(db(), class_.id)
    if now is None:
        raise Refusal(say("This class has no unit on its calendar. Start one first."))
    return now


def _ticked_weekdays() -> str:
    return read_weekdays(request.form.getlist("meets"))


def _start(class_: Class) -> Text:
    offer = calendarview.offer_to(class_)
    unit = inputs.pick("unit", offer.units, offer.unit.id if offer.unit else "")
    meets = _ticked_weekdays() if "meets" in request.form or "starts" in request.form else class_.meets
    now = calendar.start(db(), class_.id, unit, read_start(inputs.text("starts")), meets)
    return say(
        "“{unit}” is on the calendar, from {first} to {last}.",
        unit=unit.title,
        first=in_words(now.first),
        last=in_words(now.last),
    )


@route(blueprint, "/start", Rule.TEACHER, "POST")
def start(class_: Class) -> ResponseReturnValue:
    return _act(class_, _start, "classes.today")


def _day(now: Calendar) -> DatedDay:
    return now.named(inputs.text("day"))


def _skip(now: Calendar) -> Text:
    shifting.skip(db(), now, when := read_near_date(inputs.text("date")))
    return say("{day} is a day off.", day=in_words(when))


def _reopen(now: Calendar) -> Text:
    shifting.reopen(db(), now, when := read_near_date(inputs.text("date")))
    return say("{day} is back on the calendar.", day=in_words(when))


def _moving(move: Callable[[Database, Calendar, DatedDay], None]) -> Callable[[Calendar], Text]:
    def act(now: Calendar) -> Text:
        move(db(), now, _day(now))
        calendar_now = calendar.of_class(db(), now.run.class_id) or now
        if not (moved := _day(calendar_now)).date:
            return say("“{lesson}” is left out.", lesson=moved.title)
        return say("“{lesson}” is now on {day}.", lesson=moved.title, day=in_words(moved.date))

    return act


def _meet(now: Calendar) -> Text:
    shifting.meet_on(db(), now, _ticked_weekdays())
    return say("The meeting days are saved.")


def _undo(now: Calendar) -> Text:
    shifting.undo(db(), now)
    return say("The last change is undone.")


def _stop(now: Calendar) -> Text:
    calendar.stop(db(), now.run.class_id)
    return say("The unit is stopped. Its results are under Assignments.")


_CHANGES = {
    "skip": _skip,
    "reopen": _reopen,
    "later": _moving(shifting.later),
    "earlier": _moving(shifting.earlier),
    "leave-out": _moving(shifting.leave_out),
    "put-back": _moving(shifting.put_back),
    "meets": _meet,
    "undo": _undo,
    "stop": _stop,
}


def _change(class_: Class) -> Text:
    now = _calendar_of(class_)
    if inputs.text("seen") not in ("", now.stamp):
        raise Refusal(say("The calendar had changed since that page was made, so nothing more was moved."))
    news, after = inputs.pick("do", _CHANGES)(now), calendar.of_class(db(), class_.id)
    return sentences(news, say("The last lesson is on {day}.", day=in_words(after.last)) if after else None)


def _back() -> str:
    return "classes.today" if inputs.text("back") == "today" else ".page"


@route(blueprint, "/change", Rule.TEACHER, "POST")
def change(class_: Class) -> ResponseReturnValue:
    return _act(class_, _change, _back())


_WAYS: dict[str, Callable[[DatedDay], None]] = {
    "paper": lambda day: calendar.set_on_paper(db(), day, True),
    "tablets": lambda day: calendar.set_on_paper(db(), day, False),
    "exit-ticket": lambda day: calendar.call_exit_ticket(db(), day),
}


@route(blueprint, "/day", Rule.TEACHER, "POST")
def teach(class_: Class) -> ResponseReturnValue:
    try:
        next_year.require_open(class_)
        with db().transaction():
            inputs.pick("do", _WAYS)(_day(_calendar_of(class_)))
    except Refusal as refusal:
        return page(class_, refusal)
    return redirect(url_for(_back(), class_id=class_.id), 303)

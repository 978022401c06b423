"""The home page: where to go on, and the path."""

from datetime import date

from flask import Blueprint, render_template

from tutor.classroom import agenda
from tutor.practice import growth
from tutor.practice.shelf import Shelf
from tutor.rules.rulesets import read_rules
from tutor.store import activities, games, memories, presence, steps
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Rule, route
from tutor.web.learn.homeview import Journey, class_game_step
from tutor.web.learn.shelfview import ShelfView
from tutor.web.site import db, site

blueprint = Blueprint("home", __name__)


@route(blueprint, "/", Rule.LEARNER)
def home() -> str:
    learner, course = identity.learner(), site().course
    begun, under_way = steps.lessons(db(), learner.id), steps.under_way(db(), learner.id)
    way = Journey(course, read_rules(learner.rules), begun, under_way)
    up_next = course.up_next(begun, under_way)
    assigned = agenda.of_pupil(db(), learner)
    work = way.work(assigned)
    step = work.step or way.own_step(up_next)
    if learner.class_id:
        presence.notice(db(), learner.id)
        step = class_game_step(activities.current(db(), learner.class_id)) or step
    set_lessons = (item.lesson_id for item in assigned.to_do if item.lesson_id in course.lessons)
    units = way.units(next(set_lessons, up_next.id if up_next else None))
    here = next((n for n, unit in enumerate(units, 1) if any(stop.is_next for stop in unit.stops)), 1)
    return render_template(
        "home.html",
        step=step,
        work=work,
        units=units,
        unit=units[inputs.number("unit", 1, len(units), here) - 1],
        open_games=games.unfinished(db(), learner.id, 1),
        week=growth.this_week(db(), learner.id, date.today()),
        shelf=ShelfView(Shelf(learner, memories.of(db(), learner.id), begun), course),
    )

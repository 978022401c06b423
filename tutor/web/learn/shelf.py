"""The shelf of dice that a learner has won."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from tutor.errors import Refusal
from tutor.practice.shelf import choose, look_at, shelf_of
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Rule, route
from tutor.web.form_pages import show_or_act
from tutor.web.learn.shelfview import Prize, ShelfView
from tutor.web.site import db, site

blueprint = Blueprint("shelf", __name__)


@route(blueprint, "/shelf", Rule.LEARNER, "GET POST")
def shelf() -> ResponseReturnValue:
    return show_or_act(_page, _choose)


def _page(problem: Refusal | None) -> str:
    view = ShelfView(look_at(db(), identity.learner()), site().course)
    return render_template("shelf.html", shelf=view, problem=problem)


def _choose() -> ResponseReturnValue:
    choose(db(), identity.learner(), inputs.text("dice"))
    return redirect(url_for(".shelf"), 303)


def own_shelf() -> ShelfView:
    return ShelfView(shelf_of(db(), identity.learner()), site().course)


@blueprint.app_template_global()
def prize_for_lesson(lesson_id: str) -> Prize | None:
    view = own_shelf()
    dice = view.shelf.won_by_lesson(lesson_id)
    return view.prize(dice) if dice else None

"""Starting a table for several devices, joining one by its code, and its waiting room."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.coach.opponents import OPPONENTS
from tutor.coach.tables import prepare
from tutor.errors import Refusal
from tutor.language import say
from tutor.names import read_code, read_name
from tutor.play import rooms
from tutor.play.rooms import Gathering
from tutor.store.learners import Learner
from tutor.web import inputs, limits
from tutor.web.auth import identity
from tutor.web.auth.access import Rule, route
from tutor.web.errors import status_of
from tutor.web.play.lobby import LEVELS
from tutor.web.play.tableview import faces_for
from tutor.web.site import db

blueprint = Blueprint("friends", __name__)

SUMS = {"tutor": (False, False), "own": (True, False), "checked": (True, True)}
"""Whether the players do their own sums, and whether they check each other's."""


@route(blueprint, "/friends", Rule.LEARNER, "GET POST")
def start() -> ResponseReturnValue:
    if request.method != "POST":
        return _start_page()
    room_id = inputs.submission_id()
    try:
        rules, sums = inputs.rules(identity.learner().rules), inputs.pick("sums", SUMS, "tutor")
        rooms.open_room(db(), room_id, _named_learner().id, rules, *sums)
    except Refusal as refusal:
        return _start_page(refusal)
    prepare(rules)
    return _to_room(room_id)


def _start_page(problem: Refusal | None = None) -> ResponseReturnValue:
    waiting = rooms.waiting_in(db(), identity.learner().id)
    return render_template("friends/start.html", problem=problem, waiting=waiting), status_of(problem)


def _named_learner() -> Learner:
    """The others must be able to tell who has come."""
    if not identity.learner().name:
        identity.name_learner(read_name(inputs.text("name")))
    return identity.learner()


def _to_room(room_id: str) -> ResponseReturnValue:
    return redirect(url_for(".room", room_id=room_id), 303)


@route(blueprint, "/friends/join", Rule.LEARNER, "GET POST")
def join() -> ResponseReturnValue:
    """A link only shows the table. It takes a press to sit down."""
    learner = identity.learner()
    try:
        found = _with_code(read_code(inputs.text("code")), learner)
        if found.has(learner.id):
            if not found.shut_to(learner.id):
                flash(str(say("You are already at this table.")))
            return _to_room(found.room.id)
        found.require_room_for(learner)
    except Refusal as refusal:
        return _start_page(refusal)
    problem = None
    if request.method == "POST":
        try:
            rooms.join(db(), found.room.id, _named_learner())
            return _to_room(found.room.id)
        except Refusal as refusal:
            problem = refusal
    page = render_template("friends/join.html", found=found, faces=_faces(found), problem=problem)
    return page, status_of(problem)


def _faces(found: Gathering) -> list[str]:
    return faces_for([one.face for one in found.people])


def _with_code(code: str, learner: Learner) -> Gathering:
    if not code:
        raise Refusal(say("Type the code that is on your friend’s screen."))
    found = rooms.with_code(db(), code)
    limits.guess_at_code("table", learner.id, found is not None)
    if found is None:
        raise Refusal(say("No table has that code. Check each letter, and try again."))
    return found


def _room_or_404(room_id: str) -> Gathering:
    found = rooms.find(db(), room_id)
    return found if found and found.knows(identity.learner().id) else abort(404)


@route(blueprint, "/friends/<room_id>", Rule.LEARNER, "GET POST")
def room(room_id: str) -> ResponseReturnValue:
    found, learner_id, problem = _room_or_404(room_id), identity.learner().id, None
    if request.method == "POST" and not found.shut_to(learner_id):
        try:
            if inputs.text("do") == "leave":
                rooms.leave(db(), room_id, learner_id)
                return redirect(url_for("games.lobby"), 303)
            _arrange(room_id, learner_id)
        except Refusal as refusal:
            problem = refusal
        found = _room_or_404(room_id)
    if found.begun and found.has(learner_id):
        return redirect(url_for("games.play", game_id=room_id), 303)
    if reason := found.shut_to(learner_id):
        return render_template("friends/shut.html", reason=reason)
    page = render_template(
        "friends/room.html",
        found=found,
        faces=_faces(found),
        problem=problem,
        opponents=OPPONENTS,
        levels=LEVELS,
    )
    return page, status_of(problem)


def _arrange(room_id: str, sender: str) -> None:
    match inputs.text("do"):
        case "begin":
            rooms.begin(db(), room_id, sender)
        case "remove":
            rooms.remove(db(), room_id, sender, inputs.number("number", 0, 10**12))
        case "add" | "drop" as change:
            computer = inputs.pick("seat", {key: key for key in OPPONENTS})
            rooms.set_computer(db(), room_id, sender, computer, change == "add")

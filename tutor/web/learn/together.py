"""A pupil's side of the class: assignments, the live quiz, and the pulse that keeps a tablet in step."""

from flask import Blueprint, abort, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom import agenda, assignments, live, pairs, same_dice, set_games
from tutor.classroom.pulse import look_at, pulse_at, pulse_of
from tutor.classroom.tasks import Work
from tutor.coach.tables import prepare
from tutor.language.languages import spoken
from tutor.rules.rulesets import read_rules
from tutor.store import activities, answers, classes
from tutor.store.classes import Class
from tutor.store.learners import Learner
from tutor.web import inputs
from tutor.web.auth import identity, reader
from tutor.web.auth.access import Load, Rule, route
from tutor.web.learn import liveview, pairing
from tutor.web.learn.exercise import Asked, respond
from tutor.web.site import db
from tutor.web.waiting import Following, event, follow

blueprint = Blueprint("together", __name__)

# The second header asks nginx to pass each event on at once.
EVENT_STREAM = {"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}
LANGUAGE_EVENT = "event: language\ndata: changed\n\n"  # not read by people
"""The page that is listening is no longer in its pupil's language."""


@route(blueprint, "/class/events", Rule.ANYONE, load=Load.WAY_IN)
def events() -> ResponseReturnValue:
    """Server-sent events. The front holds the stream open; without it, the browser asks again each second."""
    signed_in = identity.pupil_and_class()
    sighting = signed_in and look_at(db(), signed_in[1].id)
    # Read again, since a sign-in or a language that changed just before the sighting would never be noticed.
    g.pop("pupil")
    if signed_in and sighting and identity.pupil_and_class():
        language = reader.language()
        follow(Following(signed_in[1].id, signed_in[0].id, language, sighting))
        outdated = LANGUAGE_EVENT if inputs.text("shown-in") not in ("", language.tag) else ""
        return f"retry: 1000\n{event(sighting.pulse)}{outdated}", EVENT_STREAM
    return event(None), EVENT_STREAM


@route(blueprint, "/class/pulse", Rule.ANYONE, load=Load.WAY_IN)
def pulse() -> ResponseReturnValue:
    """The same news as one line, for a page from the first release."""
    signed_in = identity.pupil_and_class()
    if not signed_in:
        return "out", {"Content-Type": "text/plain"}
    now = pulse_of(db(), signed_in[1])
    place = f"{now.activity}.{now.stage}" if now.activity else ""
    return f"{int(now.paused)}|{place}", {"Content-Type": "text/plain"}


@route(blueprint, "/class/work/<int:assignment_id>", Rule.PUPIL)
def work(assignment_id: int, pupil: Learner, class_: Class) -> ResponseReturnValue:
    own = {assignment.id: assignment for assignment in classes.assignments_for(db(), class_.id, pupil.id)}
    assignment = own.get(assignment_id) or abort(404)
    if agenda.is_waiting(db(), pupil, assignment):
        return redirect(url_for("home.home"))
    if assignment.kind == Work.CHECK:
        return redirect(url_for("checking.sit", assignment_id=assignment.id))
    if assignment.kind == Work.LESSON:
        return redirect(url_for("lessons.start", lesson_id=assignment.target))
    if assignment.kind == Work.GAME:
        prepare(read_rules(assignment.rules))
        return redirect(url_for("games.play", game_id=set_games.begin(db(), assignment, pupil)))
    return redirect(url_for("rounds.play", round_id=assignments.begin_round(db(), assignment, pupil)))


@route(blueprint, "/class/now", Rule.PUPIL, "GET POST")
def now(pupil: Learner, class_: Class) -> ResponseReturnValue:
    """Wherever the class is."""
    activity = activities.current(db(), class_.id)
    if activity is None:
        return redirect(url_for("home.home"), 303)
    if activity.kind == same_dice.GAME:
        return redirect(url_for("games.play", game_id=same_dice.sit_down(db(), activity, pupil)), 303)
    if activity.kind == pairs.PAIRS:
        return pairing.game_or_table(activity, pupil)
    # The page must carry the stage that it shows, even if the teacher moves on while it is being made.
    g.pulse, quiz = pulse_at(db(), class_, activity), live.LiveQuiz(activity)
    if quiz.over:
        (screen,) = liveview.screens_for(quiz, [(pupil.id, spoken.get())])
        return render_template("live/tablet.html", screen=screen)
    asked = _answer(quiz, pupil) if request.method == "POST" else None
    given = answers.given(db(), pupil.id, quiz.token)
    unanswered = asked if given is None else None
    if unanswered and unanswered.feedback:
        return render_template("live/tablet.html", screen=liveview.draw(quiz, asked=unanswered))
    screen = liveview.question_screen(quiz, given, spoken.get())
    return render_template("live/tablet.html", screen=screen, late=unanswered is not None)


def _answer(quiz: live.LiveQuiz, pupil: Learner) -> Asked | None:
    """It has no feedback if it came too late. A live quiz gives no hints."""
    if inputs.text("asking") != quiz.token or quiz.revealed:
        return Asked(quiz.question)
    if "hint" in request.form:
        return None
    return respond(quiz.question, lambda attempt: live.answer(db(), quiz, pupil.id, attempt))

"""Setting up a game, and playing it."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.coach.opponents import OPPONENTS
from tutor.coach.tables import prepare
from tutor.errors import Busy, Refusal
from tutor.language import say
from tutor.play import chasing, commands, presence, sums
from tutor.play.commands import Command, ComputerMove, Outcome, RollDice
from tutor.play.leaving import HandOver, Leave
from tutor.play.table import CoachMode, Table, find_table, set_up
from tutor.rules.game import MAX_PLAYERS
from tutor.rules.notation import read_fill
from tutor.rules.position import Fill
from tutor.store import games
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Rule, route
from tutor.web.errors import status_of
from tutor.web.learn.exercise import tapped_places
from tutor.web.play import gamesums
from tutor.web.play.company import Company, class_is_playing, gone
from tutor.web.play.ending import ending_of
from tutor.web.play.lobby import LEVELS, posted_seats, seat_choices, unfinished
from tutor.web.play.tableview import TableView, faces_chosen_at
from tutor.web.play.talk import talk_of
from tutor.web.play.turnview import TurnView
from tutor.web.site import db

blueprint = Blueprint("games", __name__)
blueprint.add_app_template_global(class_is_playing)

FIRST_GAMES = 3
COACH_MODES = {mode.value: mode for mode in CoachMode}

Action = Callable[[TurnView], str]


@route(blueprint, "/play", Rule.LEARNER)
def lobby() -> str:
    return _lobby()


def _lobby(problem: Refusal | None = None) -> str:
    learner = identity.learner()
    saved = unfinished(learner, inputs.number("page", 1, 10**6, 1))
    for view in saved.shown:
        presence.step_out(db(), view.table, learner.id)
    return render_template(
        "game/lobby.html",
        problem=problem,
        opponents=OPPONENTS,
        levels=LEVELS,
        seat_choices=seat_choices(),
        other_players=range(2, MAX_PLAYERS + 1),
        unfinished=saved,
        bests=games.bests(db(), learner.id),
    )


@route(blueprint, "/play", Rule.LEARNER, "POST")
def begin() -> ResponseReturnValue:
    game_id, own_card = inputs.submission_id(), "own-card" in request.form
    try:
        rules = inputs.rules(identity.learner().rules)
        coach = inputs.pick("coach", COACH_MODES, CoachMode.ON_REQUEST)
        set_up(db(), game_id, rules, posted_seats(identity.stored_learner()), coach, own_card)
    except Refusal as refusal:
        return _lobby(refusal), status_of(refusal)
    prepare(rules)
    return redirect(url_for(".play", game_id=game_id), 303)


def table_or_404(game_id: str) -> Table:
    """Only for a learner who has a seat at it."""
    table = find_table(db(), game_id)
    return table if table and table.seat_of(identity.learner().id) else abort(404)


@route(blueprint, "/play/<game_id>/abandon", Rule.LEARNER, "GET POST")
def abandon(game_id: str) -> ResponseReturnValue:
    table, learner = table_or_404(game_id), identity.learner()
    if table.stored.abandoned or table.scored or not table.seats_on(learner.id):
        return redirect(url_for(".play", game_id=game_id), 303)
    if class_is_playing(table):
        raise Refusal(say("Your class is still playing this game, so it cannot be abandoned yet."))
    view = TableView(table, learner.id)
    if "sure" not in request.form:
        return render_template("game/abandon.html", view=view)
    if view.on_other_devices:
        commands.apply(db(), table, learner.id, view.own_place, Leave())
        flash(str(say("You have left that game.")))
        return redirect(url_for(".lobby"), 303)
    games.abandon(db(), game_id)
    return gone(table, ".lobby")


@route(blueprint, "/play/<game_id>", Rule.LEARNER, "GET POST")
def play(game_id: str) -> ResponseReturnValue:
    viewer = identity.learner().id
    table = presence.note(db(), table_or_404(game_id), viewer)
    view = TurnView(table, viewer, faces_chosen_at(table))
    if table.stored.abandoned:
        return gone(table, ".lobby")
    if not table.seats_on(viewer):
        return render_template("game/left.html", seat=table.seats[view.own_place], company=Company(view))
    if "sum" in request.values:
        return _at_sum(view)
    if request.method == "POST":
        return ACTIONS.get(inputs.text("do"), _move)(view)
    return _show(_since(view, "seen"))


def _since(view: TurnView, field: str) -> TurnView:
    """The field says how many moves the page had shown. Later ones are new to it, so their dice tumble."""
    made = view.table.moves_made
    return replace(view, just_made=max(0, made - inputs.number(field, 0, 10**6, made)))


def _if_current(action: Action) -> Action:
    """A page that is behind the game, from a double tap or a second tab, only catches up."""

    @wraps(action)
    def checked(view: TurnView) -> str:
        current = inputs.text("at") == str(view.table.moves_made) and not sums.owed(view.table)
        return action(view) if current else _show(_since(view, "at") if view.on_other_devices else view)

    return checked


def _set_coach(view: TurnView) -> str:
    mode = inputs.pick("coach", COACH_MODES)
    if view.table.shared:
        games.set_own_coach(db(), view.table.seats[view.own_place], mode)
    else:
        games.set_coach(db(), view.table.stored.id, mode)
    return _show(replace(view, table=table_or_404(view.table.stored.id)))


def _set_chasing(view: TurnView) -> str:
    try:
        chasing.set_chasing(db(), view.table, inputs.text("do") == "chase")
    except Refusal as refusal:
        return _show(replace(view, problem=refusal.words))
    return _show(replace(view, table=table_or_404(view.table.stored.id)))


@_if_current
def _ask_coach(view: TurnView) -> str:
    return _show(replace(view, held=tapped_places(), selected=inputs.text("answer"), asked_coach=True))


@_if_current
def _take_back(view: TurnView) -> str:
    return _show(replace(view, held=tapped_places()))


def _skip(view: TurnView) -> str:
    """From any page, since the computer's moves may have run on while the tap was on its way."""
    return (
        _make(view, ComputerMove(until_a_person_is_up=True))
        if view.table.computer_is_up and not sums.owed(view.table)
        else _show(view)
    )


@_if_current
def _move(view: TurnView) -> str:
    """Rolls, fills a box, or lets the computer make one move."""
    if view.table.computer_is_up:
        return _make(view, ComputerMove())
    try:
        command = _posted_move()
        doubting = None if "sure" in request.form else view.doubting(command)
    except Refusal as refusal:
        return _refused(view, refusal)
    return _show(doubting) if doubting else _make(view, command)


def _posted_move() -> RollDice | Fill:
    """A selected box is posted with every button, so Roll and Write say which they are."""
    button, selected = inputs.text("do"), "answer" in request.form
    if button == "write" and not selected:
        raise Refusal(say("Tap a box first, and then write in it."))
    return read_fill(inputs.text("answer")) if selected and button != "roll" else RollDice(tapped_places())


def _hand_over(view: TurnView) -> str:
    if class_is_playing(view.table):
        raise Refusal(say("Your class is still playing this game. Tell your teacher who is missing."))
    outcome = _send(view, inputs.number("seat", 0, len(view.table.seats) - 1), HandOver())
    return _show(replace(view, table=outcome.table))


ACTIONS: dict[str, Action] = {
    "mode": _set_coach,
    "chase": _set_chasing,
    "stop-chasing": _set_chasing,
    "coach": _ask_coach,
    "back": _take_back,
    "skip": _skip,
    "hand": _hand_over,
}


def _send(view: TurnView, place: int, command: Command) -> Outcome:
    return commands.apply(db(), view.table, view.viewer, place, command)


def _make(view: TurnView, command: Command) -> str:
    try:
        outcome = _send(view, view.place_up, command)
    except Refusal as refusal:
        return _refused(view, refusal)
    made = outcome.table.moves_made - view.table.moves_made
    return _show(replace(view, table=outcome.table, just_made=made))


def _refused(view: TurnView, refusal: Refusal) -> str:
    if isinstance(refusal, Busy):
        # The page sends the move again by itself.
        raise refusal
    return _show(replace(view, held=tapped_places(), problem=refusal.words))


def _at_sum(view: TurnView) -> str:
    due = gamesums.named(view)
    shown = due and (gamesums.answer if request.method == "POST" else gamesums.page)(view, due)
    return shown or _show(replace(view, table=table_or_404(view.table.stored.id)))


def _show(view: TurnView) -> str:
    if (due := sums.owed(view.table)) and (shown := gamesums.page(view, due)):
        return shown
    if view.game.over:
        best = games.bests(db(), view.viewer).get(view.table.stored.rules)
        return render_template(
            "game/over.html", view=view, best=best, ending=ending_of(view, best), problem=view.problem
        )
    view = replace(view, target_on_offer=chasing.target_on_offer(db(), view.table))
    learning = len(games.finished(db(), view.viewer, FIRST_GAMES)) < FIRST_GAMES
    return render_template(
        "game/turn.html", view=view, company=Company(view), talk=talk_of(view), learning=learning
    )

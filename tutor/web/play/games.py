"""Setting up a game, and playing it."""

from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from math import ceil

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.coach.advice import Advice
from tutor.coach.opponents import OPPONENTS
from tutor.coach.tables import prepare
from tutor.coach.words import choice_words, verdict_sentence
from tutor.errors import Refusal
from tutor.names import read_name
from tutor.play import sums
from tutor.play.reviews import review_of
from tutor.play.table import YOU, CoachMode, Seat, Table, new_game
from tutor.rules.dice import faces_at
from tutor.rules.game import MAX_PLAYERS, Move, Roll
from tutor.rules.notation import read_fill
from tutor.rules.position import Fill
from tutor.store import activities, games
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Rule, route
from tutor.web.errors import status_of
from tutor.web.learn import hinting
from tutor.web.learn.exercise import Asked, tapped_places
from tutor.web.play.coaching import coaching
from tutor.web.play.tableview import TableView
from tutor.web.site import db
from tutor.web.waiting import NotReady

blueprint = Blueprint("games", __name__)

PERSON = "person"
GAMES_PER_PAGE = 6
COACH_MODES = {mode.value: mode for mode in CoachMode}


@route(blueprint, "/play", Rule.LEARNER)
def lobby() -> str:
    return _lobby()


def _lobby(problem: Refusal | None = None) -> str:
    learner = identity.learner()
    count = games.count_unfinished(db(), learner.id)
    pages = max(1, ceil(count / GAMES_PER_PAGE))
    page = min(pages, inputs.number("page", 1, 10**6, 1))
    listed = games.latest(db(), learner.id, GAMES_PER_PAGE, finished=False, skip=(page - 1) * GAMES_PER_PAGE)
    return render_template(
        "game/lobby.html",
        problem=problem,
        opponents=OPPONENTS,
        most_players=MAX_PLAYERS,
        unfinished=[Table(game) for game in listed],
        unfinished_count=count,
        page=page,
        pages=pages,
        bests=games.bests(db(), learner.id),
    )


def _seats() -> list[Seat]:
    first = inputs.text("first").strip()
    seats = [Seat(read_name(first) if first else identity.learner().name or YOU)]
    rows = zip_longest(request.form.getlist("seat")[:20], request.form.getlist("name")[:20], fillvalue="")
    for kind, typed in rows:
        if kind in OPPONENTS:
            name = OPPONENTS[kind].name
        elif kind == PERSON or (not kind and typed.strip()):
            name, kind = f"Player {len(seats) + 1}", ""
        elif kind:
            raise Refusal(f"A seat is for a person or for one of {', '.join(OPPONENTS)}.")
        else:
            continue
        name = read_name(typed) if typed.strip() else name
        seats.append(
            Seat(f"{name} {len(seats) + 1}" if name in (seat.name for seat in seats) else name, kind)
        )
    return seats


@route(blueprint, "/play", Rule.LEARNER, "POST")
def begin() -> ResponseReturnValue:
    try:
        rules, seats = inputs.rules(identity.learner().rules), _seats()
        coach, own_card = inputs.pick("coach", COACH_MODES, CoachMode.ON_REQUEST), "own-card" in request.form
        game = new_game(inputs.submission_id(), identity.stored_learner().id, rules, seats, coach, own_card)
    except Refusal as refusal:
        return _lobby(refusal), status_of(refusal)
    games.add(db(), game)
    prepare(rules)
    return redirect(url_for(".play", game_id=game.id), 303)


def table_or_404(game_id: str) -> Table:
    return Table(games.get(db(), identity.learner().id, game_id) or abort(404))


@route(blueprint, "/play/<game_id>/abandon", Rule.LEARNER, "GET POST")
def abandon(game_id: str) -> ResponseReturnValue:
    table, class_id = table_or_404(game_id), identity.learner().class_id
    if table.stored.abandoned or table.stored.score is not None:
        return redirect(url_for(".play", game_id=game_id), 303)
    running = activities.current(db(), class_id) if class_id else None
    if running and running.id == table.stored.activity_id:
        raise Refusal("Your class is still playing this game, so it cannot be abandoned yet.")
    if "sure" not in request.form:
        return render_template("game/abandon.html", table=table)
    games.abandon(db(), game_id)
    return _gone()


def _gone() -> ResponseReturnValue:
    flash("That game has been abandoned.")
    return redirect(url_for(".lobby"), 303)


@route(blueprint, "/play/<game_id>", Rule.LEARNER, "GET POST")
def play(game_id: str) -> ResponseReturnValue:
    table, action = table_or_404(game_id), inputs.text("do")
    if table.stored.abandoned:
        return _gone()
    if request.method == "GET":
        return _show(table)
    if "sum" in request.form:
        return _answer_sum(table)
    if action == "mode":
        mode = inputs.pick("coach", COACH_MODES)
        games.update(db(), game_id, coach=mode)
        return _show(Table(replace(table.stored, coach=mode)))
    # A page that is behind the game, from a double tap or a second tab, only catches up.
    current = inputs.text("at") == str(table.moves_made) or (action == "skip" and table.computer_is_up)
    if not current or sums.owed(table):
        return _show(table)
    if action in ("coach", "back"):
        return _show(table, held=tapped_places(), asked_coach=action == "coach")
    try:
        moves = table.computer_moves(action == "skip") if table.computer_is_up else [_own_move(table)]
        if (
            not table.computer_is_up
            and "sure" not in request.form
            and (warning := _second_thoughts(table, *moves))
        ):
            return warning
        return _show(table.play(db(), moves), fresh=True)
    except Refusal as refusal:
        return _show(table, held=tapped_places(), problem=str(refusal))


def _own_move(table: Table) -> Move:
    if not table.game.started:
        return table.cup.roll_off(table.game)
    if "answer" in request.form:
        return read_fill(inputs.text("answer"))
    return table.cup.roll(table.game, tapped_places())


def _second_thoughts(table: Table, move: Move) -> str | None:
    """Offers a take-back before the move is stored, and so before any new dice are seen."""
    game, stored = table.game, table.stored
    choice = game.choice_in(move)
    if stored.coach != CoachMode.AFTER_COSTLY or stored.own_card or choice is None:
        return None
    advice = Advice(game.position)
    if not advice.is_costly(choice):
        return None
    return _show(
        table,
        held=move.held if isinstance(move, Roll) else game.held,
        asked_coach=True,
        doubted=f"{choice_words(game.position, choice)}? {verdict_sentence(advice, choice)}",
        doubted_fill=inputs.text("answer") if isinstance(move, Fill) else "",
    )


def _answer_sum(table: Table) -> str:
    number = inputs.number("sum", 0, 10**4)
    due = sums.sum_at(table, number)
    if due is None or number > table.stored.sums_done:
        return _show(table)
    asked = hinting.respond(due.ask(), lambda attempt: sums.answer(db(), table, number, due, attempt))
    if table.game.over:
        _leave_puzzles(table_or_404(table.stored.id))
    return _sum_page(table, number, due, asked)


def _leave_puzzles(table: Table) -> None:
    """A finished game does not wait for the solver: its next page, or the review, tries again."""
    if table.stored.given_up is None and not sums.owed(table):
        with suppress(NotReady):
            review_of(db(), table)


def _sum_page(table: Table, number: int, due: sums.Sum, asked: Asked) -> str:
    return render_template("game/sum.html", table=table, number=number, player=due.player, asked=asked)


def _show(table: Table, asked_coach: bool = False, **state: object) -> str:
    if due := sums.owed(table):
        question = due.ask()
        asked = Asked(question, hints=hinting.hints_shown(question))
        return _sum_page(table, table.stored.sums_done, due, asked)
    view = TableView(table)
    if table.game.over:
        sums.settle(db(), table)
        _leave_puzzles(table)
        best = games.bests(db(), table.stored.learner_id).get(table.stored.rules)
        return render_template("game/over.html", view=view, best=best, **state)
    coached = view.may_coach and (asked_coach or table.stored.coach == CoachMode.ALWAYS)
    tapped = faces_at(tapped_places(), table.game.dice) if coached and inputs.text("do") == "coach" else ()
    advice = coaching(table.game.position, tapped) if coached else None
    return render_template("game/turn.html", view=view, coaching=advice, **state)

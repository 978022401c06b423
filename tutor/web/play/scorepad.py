"""The score pad for real dice."""

from collections.abc import Callable
from dataclasses import replace

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.errors import Refusal
from tutor.language import say
from tutor.play import pad, padcommands, padsums, referee, senders
from tutor.play.pad import CorrectTurn, GoFirst, PadCommand, SetOwnSums, Thrown, Turn, UndoTurn, WriteTurn
from tutor.play.padcommands import AnswerPadSum, MovedOn
from tutor.play.padseats import Player
from tutor.play.padsums import PadSum
from tutor.play.table import Table, find_table, set_up
from tutor.questions.typed import Unreadable, read_number
from tutor.rules.entries import Entry, bonus_at_stake, require_open
from tutor.rules.notation import read_fill
from tutor.rules.position import Fill
from tutor.store import checks, games
from tutor.store.games import Seat
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Load, Rule, route
from tutor.web.errors import status_of
from tutor.web.learn import hinting
from tutor.web.play import padsetup
from tutor.web.play.agreement import agreement_on
from tutor.web.play.company import class_is_playing, gone
from tutor.web.play.padsetup import Setup
from tutor.web.play.padview import PadView
from tutor.web.play.tapping import tapped_dice
from tutor.web.site import db

blueprint = Blueprint("scorepad", __name__)


@route(blueprint, "/table", Rule.LEARNER)
def start() -> str:
    return _start_page(padsetup.last_setup())


def _start_page(setup: Setup, problem: Refusal | None = None) -> str:
    return render_template(
        "table/start.html",
        setup=setup,
        problem=problem,
        unfinished=padsetup.listed_games(finished=False),
        finished=padsetup.listed_games(finished=True),
    )


@route(blueprint, "/table", Rule.LEARNER, "POST")
def begin() -> ResponseReturnValue:
    game_id, setup = inputs.submission_id(), replace(padsetup.last_setup(), players=padsetup.typed_players())
    try:
        setup = replace(setup, rules=inputs.rules(identity.learner().rules))
        players = padsetup.checked_players(setup.players)
    except Refusal as refusal:
        return _start_page(setup, refusal), status_of(refusal)
    with db().transaction():
        if games.get(db(), game_id) is None:
            set_up(db(), game_id, setup.rules, padsetup.seats_for(players, "me" in request.form), on_pad=True)
        else:
            padsetup.regain_profiles(_table_or_404(game_id))
    return redirect(url_for(".play", game_id=game_id), 303)


def _table_or_404(game_id: str) -> Table:
    table = find_table(db(), game_id, on_pad=True)
    return table if table and table.admits(identity.learner().id) else abort(404)


def _view(table: Table) -> PadView:
    """With the dice that were tapped, unless they were tapped for a turn that has gone by."""
    view = PadView(table)
    if not _is_current(table):
        return view
    if inputs.text("turn"):
        view = view.correcting(inputs.number("turn", 0, 10**4))
    return replace(view, dice=tapped_dice()) if {"dice", "tapped"} & {*request.values} else view


def _is_current(table: Table) -> bool:
    return inputs.text("at") == str(table.stored.revision)


@route(blueprint, "/table/<game_id>", Rule.LEARNER, "GET POST")
def play(game_id: str) -> ResponseReturnValue:
    table = _table_or_404(game_id)
    if table.stored.abandoned:
        return gone(table, ".start")
    if request.method == "POST" and "sum" in request.form:
        return _answer_sum(table)
    view = PadView(table)
    try:
        view = _view(table)
        if request.method != "POST":
            return _show(view)
        if not _is_current(table):
            raise MovedOn
        return ACTIONS.get(inputs.text("do"), _write)(view)
    except MovedOn:
        notice = say("The pad has moved on. This is how it stands now.")
        return _show(PadView(_table_or_404(game_id), notice=notice))
    except Refusal as refusal:
        return _show(replace(view, problem=refusal.words))


def _show(view: PadView) -> str:
    if owed := padsums.owed(view.table):
        seat = padsums.to_answer(db(), view.table, owed)[0]
        asked = hinting.ask_of(seat.learner_id, owed.question)
        return render_template("table/sum.html", view=view, due=owed, seat=seat, asked=asked)
    page = "table/over.html" if view.game.over else "table/score.html" if view.box else "table/turn.html"
    return render_template(page, view=view)


def _send(view: PadView, place: int, command: PadCommand) -> PadView:
    return PadView(padcommands.apply(db(), view.table, identity.learner().id, place, command).table)


def _write(view: PadView) -> str:
    """Shows the dice that were tapped, or writes them in a box. A box without dice asks for its score."""
    if "tapped" in request.form or not inputs.text("answer"):
        if view.position and inputs.text("do") == "write":
            raise Refusal(say("Pick a box first."))
        return _show(view)
    fill = read_fill(inputs.text("answer"))
    if view.position and "points" not in request.form:
        return _commit(replace(view, selected=fill), Thrown(view.dice, fill))
    require_open(view.game.sheet, fill)
    view = replace(view, box=fill)
    return _write_score(view, fill) if "points" in request.form else _show(view)


def _write_score(view: PadView, fill: Fill) -> str:
    view = replace(view, typed=inputs.text("points")[:20])
    try:
        entry = Entry(fill, read_number(view.typed), inputs.text("alike") == "yes")
        at_stake = 0 if "alike" in request.form else bonus_at_stake(view.game.sheet, entry)
    except Unreadable:
        return _show(
            replace(view, problem=say("Type the score as one whole number. If it is nothing, type 0."))
        )
    except Refusal as refusal:
        return _show(replace(view, problem=refusal.words))
    return _show(replace(view, at_stake=at_stake)) if at_stake else _commit(view, entry)


def _commit(view: PadView, turn: Turn) -> str:
    line = view.corrected
    try:
        after = _send(view, view.place, CorrectTurn(line.number, turn) if line else WriteTurn(turn))
    except Refusal as refusal:
        return _show(replace(view, problem=refusal.words))
    return _show(after.having_corrected(line.number) if line else replace(after, fresh=True))


def _undo(view: PadView) -> str:
    """The dice come back, since it is most often the box that was wrong."""
    line = pad.last_line(view.table)
    after = _send(view, view.place, UndoTurn())
    return _show(after.having_undone(line) if line and after.game == line.before else after)


def _seat(view: PadView) -> Seat:
    return view.table.seats[inputs.number("player", 0, len(view.table.seats) - 1)]


def _go_first(view: PadView) -> str:
    return _show(_send(view, _seat(view).place, GoFirst()))


def _set_own_sums(view: PadView) -> str:
    if view.table.paired:
        raise Refusal(say("In pairs, everyone does their own sums."))
    seat, on = _seat(view), inputs.text("own-sums") == "on"
    with db().transaction():
        learner_id = seat.learner_id or padsetup.learner_for(Player(seat.name, on))
        after = _send(
            view, seat.place, SetOwnSums(on, None if view.table.seat_of(learner_id or "") else learner_id)
        )
    return _show(after.having_set_sums(seat.place))


def _abandon(view: PadView) -> ResponseReturnValue:
    if view.table.scored:
        return _show(view)
    if class_is_playing(view.table):
        raise Refusal(say("Your class is still playing this game, so it cannot be abandoned yet."))
    games.abandon(db(), view.table.stored.id)
    return gone(view.table, ".start")


ACTIONS: dict[str, Callable[[PadView], ResponseReturnValue]] = {
    "cancel": lambda view: _show(PadView(view.table)),
    "undo": _undo,
    "first": _go_first,
    "sums": _set_own_sums,
    "abandon": _abandon,
}


def _answer_sum(table: Table) -> str:
    due = padsums.reached(table, inputs.text("sum"))
    if due is None:
        return _show(PadView(table))
    checked = table.stored.partner_checks
    seat = table.seats[inputs.number("seat", 0, len(table.seats) - 1, due.place) if checked else due.place]
    if checked and seat not in padsums.to_answer(db(), table, due):
        return _after_check(table, due)
    here = [one.id for one in padsetup.learners_here()]
    sender = seat.learner_id if seat.learner_id and seat.learner_id in here else identity.learner().id
    if "skip" in request.form:
        return _after_check(
            padcommands.apply(db(), table, sender, seat.place, AnswerPadSum(due.key, None)).table, due
        )
    senders.pad_seat_for_sums(table, sender, seat.place)
    asked = hinting.respond_as(
        seat.learner_id,
        due.question,
        lambda attempt: (
            padcommands.apply(db(), table, sender, seat.place, AnswerPadSum(due.key, attempt)).feedback
        ),
    )
    after = _table_or_404(table.stored.id)
    if checked and asked.graded:
        return _after_check(after, due)
    return render_template("table/sum.html", view=PadView(after), due=due, seat=seat, asked=asked)


def _after_check(table: Table, due: PadSum) -> str:
    """The next player's go at the sum. No answer shows until the last one is in."""
    given = {} if padsums.to_answer(db(), table, due) else checks.given(db(), table.stored.id, due.key)
    view, found = PadView(table), agreement_on(due.question, given, range(len(table.seats)))
    if found is None:
        return _show(view)
    return render_template(
        "table/sum.html", view=view, due=due, seat=table.seats[due.place], asked=found.asked, agreement=found
    )


@route(blueprint, "/table/<game_id>/coach", Rule.LEARNER, load=Load.COSTLY)
def coach(game_id: str) -> ResponseReturnValue:
    view = _view(_table_or_404(game_id))
    if view.table.stored.abandoned:
        return gone(view.table, ".start")
    left = inputs.number("left", 0, view.game.rules.rolls - 1) if inputs.text("left") else None
    return _show(view.asking_coach(left))


@route(blueprint, "/table/<game_id>/cards", Rule.LEARNER)
def cards(game_id: str) -> ResponseReturnValue:
    view = _view(_table_or_404(game_id))
    if view.table.stored.abandoned or view.table.stored.sums_left:
        return redirect(url_for(".play", game_id=game_id), 303)
    shown = inputs.number("player", 0, len(view.table.seats) - 1, view.place)
    return render_template("table/cards.html", view=view, shown=shown)


@route(blueprint, "/table/<game_id>/allowed", Rule.LEARNER)
def allowed(game_id: str) -> str:
    view = _view(_table_or_404(game_id))
    fits = referee.fits(view.position, not view.seat.own_sums) if view.position else []
    return render_template(
        "table/allowed.html", view=view, fits=fits, disputes=referee.disputes(view.game.rules)
    )

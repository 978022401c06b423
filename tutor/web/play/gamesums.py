"""The pages of a game's sums: doing one, checking a partner's, and waiting for another player."""

from dataclasses import replace
from urllib.parse import urlencode

from flask import render_template, request

from tutor.play import commands, senders, sums
from tutor.play.commands import AnswerSum
from tutor.play.sums import Sum
from tutor.practice.log import Attempt
from tutor.questions.question import Feedback
from tutor.store import checks
from tutor.store.games import Seat
from tutor.web import inputs
from tutor.web.learn import exercise, hinting
from tutor.web.learn.exercise import Asked
from tutor.web.play.agreement import Agreement, agreement_on
from tutor.web.play.company import Company
from tutor.web.play.tableview import TableView
from tutor.web.site import db


def named(view: TableView) -> Sum | None:
    return sums.reached(view.table, inputs.number("sum", 0, 10**4))


def page(view: TableView, due: Sum) -> str | None:
    """None if this screen has nothing more to see of it. No answer shows until the last one is in."""
    waiting, question = sums.to_answer(view.table, due), due.ask()
    here = view.table.seats_on(view.viewer)
    if seat := next((seat for seat in waiting if seat in here), None):
        return _question(view, due, seat, hinting.ask_of(seat.learner_id, question))
    if waiting:
        working = [view.players[seat.place] for seat in waiting]
        return render_template(
            "game/wait.html", view=view, company=Company(view), due=due, question=question, working=working
        )
    if not view.table.stored.partner_checks and view.plays_here(due.place):
        recalled = exercise.recalled(question)
        return _question(view, due, view.table.seats[due.place], recalled) if recalled else None
    given = checks.given(db(), view.table.stored.id, str(due.number))
    found = agreement_on(question, given, [seat.place for seat in here])
    return _question(view, due, view.table.seats[due.place], found.asked, found) if found else None


def _question(view: TableView, due: Sum, seat: Seat, asked: Asked, agreement: Agreement | None = None) -> str:
    query = {"sum": str(due.number)} | ({} if agreement else asked.query)
    return render_template(
        "game/sum.html",
        same_page=f"{request.path}?{urlencode(query)}" if asked.graded else None,
        view=view,
        company=Company(view),
        due=due,
        seat=seat,
        asked=asked,
        agreement=agreement,
        may_skip=senders.may_skip_check(view.table, view.viewer, due, seat),
    )


def answer(view: TableView, due: Sum) -> str | None:
    """A form for a seat that is not this screen's gets neither a hint nor a verdict."""
    table = view.table
    seat = table.seats[inputs.number("seat", 0, len(table.seats) - 1, due.place)]

    def send(attempt: Attempt | None) -> Feedback | None:
        nonlocal view
        outcome = commands.apply(db(), table, view.viewer, seat.place, AnswerSum(due.number, attempt))
        view = replace(view, table=outcome.table)
        return outcome.feedback

    if table.stored.partner_checks and seat not in sums.to_answer(table, due):
        return page(view, due)
    if "skip" in request.form:
        send(None)
    elif view.plays_here(seat.place) and seat in sums.doers(table, due.place):
        asked = hinting.respond_as(seat.learner_id, due.ask(), send)
        if not (asked.graded and table.stored.partner_checks):
            return _question(view, due, seat, asked)
    return page(view, due)

"""While the solver builds a table, a page that needs it says so, and the other pages go on."""

from concurrent.futures import Future
from typing import TypeVar

from flask import Flask, render_template, request
from flask.typing import ResponseReturnValue

from tutor.coach.tables import waiter
from tutor.web.site import site

Table = TypeVar("Table")

PAGE_PATIENCE = 0.5
"""Seconds: long enough to load a cached table."""


class NotReady(Exception):
    """The table is being built. Ask again in a moment."""


def install(app: Flask) -> None:
    app.before_request(_start)
    app.teardown_request(_finish)
    app.register_error_handler(NotReady, _waiting_page)


def _start() -> None:
    waiter.set(_wait)


def _finish(_: BaseException | None) -> None:
    waiter.set(Future.result)


def _wait(build: Future[Table]) -> Table:
    try:
        with site().threads.one_more():
            # A program that calls the API expects its answer, however long it takes.
            return build.result(None if request.blueprint == "api" else PAGE_PATIENCE)
    except TimeoutError:
        raise NotReady from None


def _waiting_page(_: NotReady) -> ResponseReturnValue:
    again = {"Refresh": "1"} if request.method == "GET" else {}
    return render_template("waiting.html"), 503, {"Retry-After": "1", **again}

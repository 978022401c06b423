"""While the solver builds a table, a page says so and does not hold a thread."""

from flask import Flask, render_template, request
from flask.typing import ResponseReturnValue

from tutor.coach.tables import NotReady, patience

PAGE_PATIENCE = 0.4
"""Long enough to load a cached table."""


def install(app: Flask) -> None:
    app.before_request(_set_patience)
    app.teardown_request(_reset_patience)
    app.register_error_handler(NotReady, _waiting_page)


def _set_patience() -> None:
    # A program that calls the API expects its answer, however long it takes.
    patience.set(None if request.blueprint == "api" else PAGE_PATIENCE)


def _reset_patience(_: BaseException | None) -> None:
    patience.set(None)


def _waiting_page(_: NotReady) -> ResponseReturnValue:
    again = {"Refresh": "1"} if request.method == "GET" else {}
    return render_template("waiting.html"), 503, {"Retry-After": "1", **again}

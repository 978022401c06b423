"""The app's side of the front: a request that must wait, or was turned away, holds no thread."""

import json
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

from flask import Flask, has_request_context, render_template, request
from flask.typing import ResponseReturnValue

from tutor.classroom.pulse import Pulse, Sighting
from tutor.coach import tables
from tutor.coach.tables import NotReady
from tutor.language.languages import Language
from tutor.web.errors import ask_again_in

ERRAND = "tutor.errand"
"""Its key in the ASGI scope."""


@dataclass(frozen=True)
class Following:
    class_id: int
    pupil_id: str
    language: Language
    seen: Sighting


@dataclass(frozen=True)
class Watching:
    table_id: str
    """A game's, which is also its waiting room's."""
    learner_id: str
    seen: str


def table_event(table_id: str, stamp: str) -> str:
    """It says only that something has changed. The device then asks for its own page."""
    return f"event: table\ndata: {json.dumps({'table': table_id, 'stamp': stamp})}\n\n"


def event(pulse: Pulse | None, screen: str = "") -> str:
    """None tells a tablet that it is signed out. A screen is what a live quiz now shows to this pupil."""
    return f"data: {json.dumps(pulse and vars(pulse) | {'screen': screen})}\n\n"


@dataclass
class Errand:
    """What the front and the app tell each other about one request."""

    refusal: Exception | None = None
    """Set by the front, for the app to put into a page."""
    awaited: Future[Any] | None = None
    """Set by the app: the request can be answered once this is done."""
    following: Following | None = None
    """Set by the app: the reply is to stay open, and carry the news of a class."""
    watching: Watching | None = None
    """The same, for the news of a table. One reply may carry both."""


def install(app: Flask) -> None:
    tables.provider.may_wait = tables.tallies.may_wait = _may_wait
    app.before_request(_raise_refusal)
    app.register_error_handler(NotReady, _waiting_page)


def _errand() -> Errand | None:
    """None under a plain WSGI server, where a request waits in its own thread."""
    errand: Errand | None = request.environ.get("asgi.scope", {}).get(ERRAND)
    return errand


def follow(following: Following) -> None:
    if errand := _errand():
        errand.following = following


def watch(watching: Watching) -> None:
    if errand := _errand():
        errand.watching = watching


def _raise_refusal() -> None:
    if (errand := _errand()) and errand.refusal:
        raise errand.refusal


def _may_wait() -> bool:
    """Behind the front, it is the front that waits."""
    return not (has_request_context() and _errand())


def _waiting_page(error: NotReady) -> ResponseReturnValue:
    if errand := _errand():
        errand.awaited = error.build
    return render_template("waiting.html"), 503, ask_again_in(1)

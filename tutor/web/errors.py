"""Every failure as a sentence that names its cause: a page for people, JSON under /api."""

from flask import Flask, current_app, g, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import BadHost, HTTPException, MethodNotAllowed, SecurityError

from tutor.errors import Busy, Refusal, TooMany
from tutor.language import Text, say, sentences
from tutor.rosters.tables import MAX_BYTES
from tutor.store.database import Conflict, StorageError, trouble_sentence

_SENTENCES = {
    403: say("You are not allowed to open this page."),
    404: say("There is nothing at this address, or it belongs to someone else."),
    405: say("This address does not take that kind of request."),
    409: say("This page was opened for someone who is no longer using this browser. Load it again."),
    431: say("The browser sent too much with that request. Clear this site’s cookies, and try again."),
    500: say("Something went wrong in the tutor. What you did before this is saved."),
}


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, lambda refusal: _failure(refusal.words, status_of(refusal)))
    app.register_error_handler(Busy, lambda busy: _failure(busy.words, 429, ask_again_in(3)))
    app.register_error_handler(HTTPException, _http_failure)
    app.register_error_handler(Conflict, lambda error: _failure(trouble_sentence(error), 410))
    app.register_error_handler(StorageError, _storage_failure)


def status_of(refusal: Refusal | None) -> int:
    return 200 if refusal is None else 429 if isinstance(refusal, TooMany) else 400


def ask_again_in(seconds: int) -> dict[str, str]:
    """A browser loads the page again by itself. A swapped form is sent again by its script."""
    return {"Retry-After": str(seconds)} | ({"Refresh": str(seconds)} if request.method == "GET" else {})


def _failure(sentence: Text, status: int, headers: dict[str, str] | None = None) -> ResponseReturnValue:
    if request.path.startswith("/api/"):
        return {"error": str(sentence)}, status, headers or {}
    return render_template("error.html", sentence=sentence), status, headers or {}


def _http_failure(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    if isinstance(error, BadHost | SecurityError):
        # With no usable host there can be no links, and so no page.
        return (
            str(say("That is not the name of a computer. Check the address.")),
            400,
            {"Content-Type": "text/plain"},
        )
    sentence = _SENTENCES.get(status, say("The tutor could not read that request."))
    if isinstance(error, CSRFError):
        sentence = say(
            "This page is out of date, or cookies are turned off. Load it again, and try once more."
        )
    elif status == 413:
        limit = request.max_content_length or 0
        size = (
            say("{size} MB", size=MAX_BYTES // 2**20)
            if limit > MAX_BYTES
            else say("{size} KB", size=limit // 2**10)
        )
        sentence = say("That is too large: the limit here is {size}. Nothing was changed.", size=size)
    allowed = {"Allow": ", ".join(error.valid_methods or ())} if isinstance(error, MethodNotAllowed) else {}
    return _failure(sentence, status, allowed)


def _storage_failure(error: StorageError) -> ResponseReturnValue:
    current_app.logger.error("Storage failed: %s", error)  # not read by people
    g.storage_failed = True
    return _failure(
        sentences(say("That could not be saved or read."), trouble_sentence(error)), 503, {"Retry-After": "5"}
    )

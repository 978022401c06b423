"""Limits on the size and rate of requests. docs/limits.md lists them all."""

import io
import threading
import time
from collections import Counter

from flask import Flask, Request, current_app, request, session
from werkzeug.formparser import FormDataParser

from tutor.errors import TooMany
from tutor.language import Text, say, sentences
from tutor.rosters.tables import MAX_BYTES
from tutor.web.site import SIGN_IN

MAX_FORM_BYTES = 64 * 2**10
MAX_UPLOAD_BYTES = MAX_BYTES + 2**20
LARGE_FORMS = ("rosters", "editor", "unit_editor", "assignments")
ACTIONS_A_MINUTE = 1_200
PROFILES_A_MINUTE = 600
WRONG_CODES_A_BROWSER, WRONG_CODES_AN_ADDRESS = 20, 200
"""In a minute. A wrong code names no account, and a whole school may share one address."""


class _Minute:
    """Counts that start again each minute. Losing them in a restart does no harm."""

    def __init__(self) -> None:
        self._lock, self._started, self._counts = threading.Lock(), time.monotonic(), Counter[object]()

    def count(self, key: object, more: int = 1) -> int:
        with self._lock:
            if time.monotonic() - self._started > 60:
                self._started, self._counts = time.monotonic(), Counter()
            if more:
                self._counts[key] += more
            return self._counts[key]


class _InMemoryRequest(Request):
    """A class list may hold passwords, so an upload never reaches a temporary file."""

    def make_form_data_parser(self) -> FormDataParser:
        parser = super().make_form_data_parser()
        parser.stream_factory = lambda *_, **__: io.BytesIO()
        return parser


def install(app: Flask) -> None:
    app.request_class = _InMemoryRequest
    app.extensions["minute"] = _Minute()
    app.config.update(MAX_CONTENT_LENGTH=MAX_FORM_BYTES, MAX_FORM_MEMORY_SIZE=MAX_UPLOAD_BYTES)
    app.before_request(_allow_large_forms)


def _allow_large_forms() -> None:
    request.max_content_length = most_bytes(request.endpoint or "", SIGN_IN in session)


def most_bytes(endpoint: str, teachers_browser: bool) -> int:
    """A teacher whose sign-in has ended still counts, so that what they typed can be held for them."""
    is_large = teachers_browser and endpoint.partition(".")[0] in LARGE_FORMS
    return MAX_UPLOAD_BYTES if is_large else MAX_FORM_BYTES


def action(who: object) -> None:
    if current_app.extensions["minute"].count(who) > ACTIONS_A_MINUTE:
        raise TooMany(
            say("That is more than {most:,} actions in a minute. Wait a little.", most=ACTIONS_A_MINUTE)
        )


def new_profile(address: str | None) -> None:
    if current_app.extensions["minute"].count(("profile", address)) > PROFILES_A_MINUTE:
        raise TooMany(
            say(
                "More than {most} new profiles came from here in a minute. Wait a little.",
                most=PROFILES_A_MINUTE,
            )
        )


def guess_at_code(kind: str, browser: str, right: bool, advice: Text = "") -> None:
    """Past a limit, a right code is refused like a wrong one, or guessing could go on."""
    minute, address = current_app.extensions["minute"], request.remote_addr
    allowed = {(kind, browser): WRONG_CODES_A_BROWSER, (kind, address): WRONG_CODES_AN_ADDRESS}
    if any(minute.count(key, 0) >= most for key, most in allowed.items()):
        raise TooMany(sentences(say("That was too many wrong tries. Wait a minute."), advice))
    for key in allowed:
        minute.count(key, int(not right))

"""The ASGI front of the Flask app. Whatever waits, waits here, where it takes no thread."""

import asyncio

from flask import Flask
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, RequestHeaderFieldsTooLarge

from tutor.errors import Busy
from tutor.web import limits
from tutor.web.lanes import Lane, Lanes, Message, Receive, Send, Who
from tutor.web.site import SIGN_IN
from tutor.web.waiting import ERRAND, Errand

MOST_DISCARDED = 10 * limits.MAX_UPLOAD_BYTES
"""A browser shows no reply until its upload is over, so one that is too large is still read, up to this."""
PAGE_PATIENCE = 0.5
"""Seconds that a page waits for the solver before it says so."""


class Front:
    def __init__(self, app: Flask) -> None:
        self._app, self._lanes, self._routes = app, Lanes(app), app.url_map.bind("")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        headers, endpoint = dict(scope["headers"]), self._endpoint(scope)
        who, errand = self._who(headers.get(b"cookie", b"")), Errand()
        scope[ERRAND] = errand
        try:
            if sum(len(name) + len(value) for name, value in scope["headers"]) > limits.MAX_HEADER_BYTES:
                raise RequestHeaderFieldsTooLarge
            if int(headers.get(b"content-length", 0)) > MOST_DISCARDED:
                raise RequestEntityTooLarge
            body = await _read_body(receive, limits.most_bytes(endpoint, who is Who.TEACHER))
            if headers.pop(b"transfer-encoding", None):
                scope["headers"] = [*(headers | {b"content-length": b"%d" % len(body)}).items()]
            # A program, or a form with no script to send it again, waits as long as the solver takes.
            patient = endpoint.startswith("api.") or (scope["method"] == "POST" and b"x-swap" not in headers)
            reply = await _answer(self._lanes.lane_for(endpoint, who), scope, body, send, patient)
        except (Busy, HTTPException) as refusal:
            errand.refusal = refusal.with_traceback(None)
            reply = await self._lanes.classroom.run(scope, b"", send)
        except ConnectionAbortedError:
            return
        for message in reply:
            await send(message)

    def _endpoint(self, scope: Message) -> str:
        try:
            return str(self._routes.match(scope["path"], scope["method"])[0])
        except HTTPException:
            return ""

    def _who(self, cookie: bytes) -> Who:
        """By the cookie's signature alone. The app checks whether the sign-in still counts."""
        request = self._app.request_class({"HTTP_COOKIE": cookie.decode("latin-1")})
        session = self._app.session_interface.open_session(self._app, request)
        if session and SIGN_IN in session:
            return Who.TEACHER
        return Who.PUPIL if session and session.get("pupil") else Who.VISITOR


async def _read_body(receive: Receive, most: int) -> bytes:
    parts, size, more = [], 0, True
    while more and size <= MOST_DISCARDED:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionAbortedError
        size, more = size + len(message.get("body", b"")), message.get("more_body", False)
        if size <= most:
            parts.append(message.get("body", b""))
    if size > most:
        raise RequestEntityTooLarge
    return b"".join(parts)


async def _answer(lane: Lane, scope: Message, body: bytes, send: Send, patient: bool) -> list[Message]:
    """A request that needed a table is run again once it is built. Forms are safe to send twice."""
    errand: Errand = scope[ERRAND]
    while True:
        reply, build = await lane.run(scope, body, send), errand.awaited
        if build is None:
            return reply
        errand.awaited = None
        await asyncio.wait([asyncio.wrap_future(build)], timeout=None if patient else PAGE_PATIENCE)
        if not build.done():
            return reply
        # A build that failed is raised here, and not started again and again.
        build.result()

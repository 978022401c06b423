"""The ASGI front of the Flask app. Whatever waits, waits here, where it takes no thread."""

import asyncio
import contextlib
from collections.abc import Callable
from functools import lru_cache

from flask import Flask
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge, RequestHeaderFieldsTooLarge

from tutor.errors import Busy
from tutor.play.catching_up import catching_up
from tutor.server.bridge import Message, Receive, Send
from tutor.server.lanes import Lane, Lanes, Who
from tutor.server.news import Newsroom
from tutor.server.serving import MAX_HEADER_BYTES
from tutor.store.housekeeping import housekeeping
from tutor.web import limits
from tutor.web.auth.access import load_of
from tutor.web.site import SIGN_IN
from tutor.web.waiting import ERRAND, Errand

MOST_DISCARDED = 10 * limits.MAX_UPLOAD_BYTES
"""A browser shows no reply until its upload is over, so one that is too large is still read, up to this."""
DISCARDED_A_SECOND = 20 * 2**20
"""Bytes, for all uploads together. Any faster would keep the server from the class."""
PAGE_PATIENCE = 0.5
"""Seconds that a page waits for the solver before it says so."""


class Front:
    def __init__(self, app: Flask, stopping: Callable[[], bool] = bool) -> None:
        """`stopping` says when held connections should be let go."""
        self._db = app.extensions["tutor"].db
        self._newsroom = Newsroom(app, stopping)
        self._app, self._lanes, self._routes = app, Lanes(app), app.url_map.bind("")
        self._discarding, self._who = asyncio.Lock(), lru_cache(maxsize=1024)(self._read_who)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._serve(scope, receive, send)
        elif scope["type"] == "lifespan":
            await receive()
            with housekeeping(self._db), catching_up(self._db):
                await send({"type": "lifespan.startup.complete"})
                await receive()
            self._db.close()
            await send({"type": "lifespan.shutdown.complete"})

    async def _serve(self, scope: Message, receive: Receive, send: Send) -> None:
        headers, endpoint = dict(scope["headers"]), self._endpoint(scope)
        who, errand = self._who(headers.get(b"cookie", b"")), Errand()
        scope[ERRAND], upload = errand, _Upload(receive, int(headers.get(b"content-length", 0)))
        try:
            if sum(len(name) + len(value) for name, value in scope["headers"]) > MAX_HEADER_BYTES:
                raise RequestHeaderFieldsTooLarge
            body = await upload.read(limits.most_bytes(endpoint, who is Who.TEACHER))
            if headers.pop(b"transfer-encoding", None):
                scope["headers"] = [*(headers | {b"content-length": b"%d" % len(body)}).items()]
            # A program, or a form with no script to send it again, waits as long as the solver takes.
            patient = endpoint.startswith("api.") or (scope["method"] == "POST" and b"x-swap" not in headers)
            lane = self._lanes.lane_for(load_of(self._app, endpoint), who)
            reply = await _answer(lane, scope, body, send, patient)
        except (Busy, HTTPException) as refusal:
            errand.refusal = refusal.with_traceback(None)
            reply = await self._lanes.refusals.run(scope, b"", send)
        except ConnectionAbortedError:
            return
        *page, end = reply
        if upload.more:
            page[0]["headers"].append((b"connection", b"close"))
        held = errand.following or errand.watching
        if held:
            page[0]["headers"] = [pair for pair in page[0]["headers"] if pair[0] != b"content-length"]
        for message in page:
            await send(message)
        if held:
            await self._newsroom.tell(errand, receive, send)
        await upload.discard(self._discarding)
        await send(end)

    def _endpoint(self, scope: Message) -> str:
        try:
            return str(self._routes.match(scope["path"], scope["method"])[0])
        except HTTPException:
            return ""

    def _read_who(self, cookie: bytes) -> Who:
        """By the cookie's signature alone. The app checks whether the sign-in still counts."""
        request = self._app.request_class({"HTTP_COOKIE": cookie.decode("latin-1")})
        session = self._app.session_interface.open_session(self._app, request)
        if session and SIGN_IN in session:
            return Who.TEACHER
        return Who.PUPIL if session and session.get("pupil") else Who.VISITOR


class _Upload:
    def __init__(self, receive: Receive, stated_size: int) -> None:
        self._receive, self._stated_size, self._size, self.more = receive, stated_size, 0, True

    async def _next_part(self) -> bytes:
        message = await self._receive()
        if message["type"] == "http.disconnect":
            raise ConnectionAbortedError
        self._size, self.more = self._size + len(message["body"]), message["more_body"]
        return bytes(message["body"])

    async def read(self, most: int) -> bytes:
        parts = []
        while self.more and max(self._size, self._stated_size) <= most:
            parts.append(await self._next_part())
        if max(self._size, self._stated_size) > most:
            raise RequestEntityTooLarge
        return b"".join(parts)

    async def discard(self, turn: asyncio.Lock) -> None:
        with contextlib.suppress(ConnectionAbortedError):
            while self.more and max(self._size, self._stated_size) <= MOST_DISCARDED:
                size = len(await self._next_part())
                async with turn:
                    await asyncio.sleep(size / DISCARDED_A_SECOND)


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

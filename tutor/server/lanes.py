"""Requests go in lanes, each with its own few threads, so that no kind of work can take them all."""

import asyncio
import math
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from enum import Enum, auto
from functools import partial

from flask import Flask

from tutor.errors import Busy
from tutor.language import say
from tutor.server.bridge import Message, Send, begin_reply, body_part
from tutor.web.auth.access import Load

MOST_WAITING = 200
AT_WORK_SECONDS, LONGEST_REST = 5, 1
HEAD_START = 0.05
"""Seconds that a request waits for those before it, since threads that share Python slow each other down."""


class Who(Enum):
    VISITOR = auto()
    PUPIL = auto()
    TEACHER = auto()


class Lane:
    def __init__(
        self, app: Flask, threads: int, patience: float | None = None, gives_way_to: "Lane | None" = None
    ) -> None:
        """A request that has not begun after `patience` seconds is refused. With none, all are served."""
        self._app, self._threads = app, ThreadPoolExecutor(threads, "WSGI")
        self._turns, self._patience, self._waiting = asyncio.Semaphore(threads), patience, 0
        self._gives_way_to, self.last_used = gives_way_to, -math.inf
        self._alone = threading.Lock()

    async def run(self, scope: Message, body: bytes, send: Send) -> list[Message]:
        """Returns what is left to send, so that a slow reader of a page holds no turn."""
        await self._take_turn()
        started = self.last_used = time.monotonic()
        in_thread = partial(asyncio.get_running_loop().run_in_executor, self._threads)
        try:
            reply, rest = await in_thread(self._begin_reply, scope, body)
            while rest and (part := await in_thread(next, rest, None)) is not None:
                reply.append(body_part(part))
                while len(reply) > 1:
                    await send(reply.pop(0))
        finally:
            self._end_turn(started)
        return [*reply, {"type": "http.response.body"}]

    def _begin_reply(self, scope: Message, body: bytes) -> tuple[list[Message], Iterator[bytes] | None]:
        alone = self._alone.acquire(timeout=HEAD_START)
        try:
            return begin_reply(self._app, scope, body)
        finally:
            if alone:
                self._alone.release()

    def _end_turn(self, started: float) -> None:
        """With a queue, and a class at work, each request is followed by a rest as long as itself."""
        now, other = time.monotonic(), self._gives_way_to
        if self._waiting and other and other.last_used > now - AT_WORK_SECONDS:
            asyncio.get_running_loop().call_later(min(now - started, LONGEST_REST), self._turns.release)
        else:
            self._turns.release()

    async def _take_turn(self) -> None:
        self._waiting += 1
        try:
            crowded = self._patience is not None and self._waiting > MOST_WAITING
            async with asyncio.timeout(0 if crowded else self._patience):
                await self._turns.acquire()
        except TimeoutError:
            raise Busy(
                say("The tutor is busy with other requests like this one. Try again in a moment.")
            ) from None
        finally:
            self._waiting -= 1


class Lanes:
    """Python runs one thread at a time, so a lane's share of the server is its share of the threads."""

    VISITORS_PATIENCE, CLASS_PATIENCE = 2, 30

    def __init__(self, app: Flask) -> None:
        self.classroom = Lane(app, 4)
        # The press that moves a class on must not queue behind its answers.
        self._teachers = Lane(app, 2)
        self._ways_in = Lane(app, 1, self.CLASS_PATIENCE, self.classroom)
        self._visitors = Lane(app, 2, self.CLASS_PATIENCE, self.classroom)
        self._costly = {
            Who.VISITOR: Lane(app, 1, self.VISITORS_PATIENCE, self.classroom),
            Who.PUPIL: Lane(app, 1, self.CLASS_PATIENCE, self.classroom),
            Who.TEACHER: Lane(app, 2, self.CLASS_PATIENCE, self.classroom),
        }
        self.refusals = Lane(app, 1, gives_way_to=self.classroom)

    def lane_for(self, load: Load, who: Who) -> Lane:
        if load is Load.COSTLY:
            return self._costly[who]
        if who is Who.VISITOR:
            return self._ways_in if load is Load.WAY_IN else self._visitors
        return self._teachers if who is Who.TEACHER else self.classroom

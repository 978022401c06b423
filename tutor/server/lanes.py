"""Requests go in lanes, each with its own few threads, so that no kind of work can take them all."""

import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from enum import Enum, auto
from typing import Any

from a2wsgi import WSGIMiddleware
from flask import Flask

from tutor.errors import Busy

Message = MutableMapping[str, Any]
Send = Callable[[Message], Awaitable[None]]
Receive = Callable[[], Awaitable[Message]]

MOST_WAITING = 200
WHOLE_REPLY = 3
"""Messages: its head, its body and its end. A longer reply is a download."""

COSTLY = (
    *("api.advise", "coach.", "printing.worksheet", "reviews."),
    *("editor.", "reports.", "results.", "rosters.", "projector.start", "classes.delete"),
)
WAYS_IN = ("static", "api.healthz", "joining.", "assets.", "together.pulse", "together.events")


class Who(Enum):
    VISITOR = auto()
    PUPIL = auto()
    TEACHER = auto()


class Lane:
    def __init__(self, app: Flask, threads: int, patience: float | None = None) -> None:
        """A request that has not begun after `patience` seconds is refused. With none, all are served."""
        self._app: Any = WSGIMiddleware(app, threads)  # type: ignore[arg-type]
        self._turns, self._patience, self._waiting = asyncio.Semaphore(threads), patience, 0

    async def run(self, scope: Message, body: bytes, send: Send) -> list[Message]:
        """Returns what is left to send, so that a slow reader of a page holds no turn."""
        held: list[Message] = []

        async def receive() -> Message:
            return {"type": "http.request", "body": body}

        async def hold(message: Message) -> None:
            held.append(message)
            while len(held) > WHOLE_REPLY:
                await send(held.pop(0))

        await self._take_turn()
        try:
            await self._app(scope, receive, hold)
        finally:
            self._turns.release()
        return held

    async def _take_turn(self) -> None:
        self._waiting += 1
        try:
            crowded = self._patience is not None and self._waiting > MOST_WAITING
            async with asyncio.timeout(0 if crowded else self._patience):
                await self._turns.acquire()
        except TimeoutError:
            raise Busy(
                "The tutor is busy with other requests like this one. Try again in a moment."
            ) from None
        finally:
            self._waiting -= 1


class Lanes:
    """Python runs one thread at a time, so a lane's share of the server is its share of the threads."""

    VISITORS_PATIENCE, CLASS_PATIENCE = 2, 30

    def __init__(self, app: Flask) -> None:
        self.classroom = Lane(app, 4)
        self._visitors = Lane(app, 2, self.CLASS_PATIENCE)
        self._costly = {
            Who.VISITOR: Lane(app, 1, self.VISITORS_PATIENCE),
            Who.PUPIL: Lane(app, 1, self.CLASS_PATIENCE),
            Who.TEACHER: Lane(app, 2, self.CLASS_PATIENCE),
        }

    def lane_for(self, endpoint: str, who: Who) -> Lane:
        if endpoint.startswith(COSTLY):
            return self._costly[who]
        return self._visitors if who is Who.VISITOR and not endpoint.startswith(WAYS_IN) else self.classroom

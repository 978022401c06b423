"""Tells tablets of changes, over connections that take no thread.

It watches the database and not the requests, so it also sees what another worker has done.
"""

import asyncio
import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from flask import Flask

from tutor.classroom.pulse import Sighting, look_at
from tutor.server.bridge import Receive, Send, body_part
from tutor.store.database import StorageError
from tutor.web.learn.liveview import screens_at
from tutor.web.site import db
from tutor.web.waiting import Following, event

LOOK_SECONDS = 0.2
HEARTBEAT_SECONDS = 20
"""Under a proxy's usual minute. A tablet that hears nothing for twice this connects again."""


@dataclass(eq=False)
class _Tablet:
    following: Following
    seen: Sighting
    events: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)
    """None ends the stream."""


class Newsroom:
    def __init__(self, app: Flask, stopping: Callable[[], bool]) -> None:
        self._app, self._stopping = app, stopping
        self._classes: dict[int, set[_Tablet]] = {}
        self._watcher: asyncio.Task[None] | None = None

    async def tell(self, following: Following, receive: Receive, send: Send) -> None:
        """Until the tablet leaves, or its sign-in has to be checked again."""
        tablet, tablets = (
            _Tablet(following, following.seen),
            self._classes.setdefault(following.class_id, set()),
        )
        tablets.add(tablet)
        if self._watcher is None or self._watcher.done():
            self._watcher = asyncio.create_task(self._watch())
        leaving = asyncio.ensure_future(receive())
        leaving.add_done_callback(lambda _: tablet.events.put_nowait(None))
        try:
            while (news := await _next_event(tablet)) is not None:
                await send(body_part(news.encode()))
        finally:
            leaving.cancel()
            tablets.remove(tablet)
            if not tablets:
                del self._classes[following.class_id]

    async def _watch(self) -> None:
        while self._classes:
            await asyncio.sleep(LOOK_SECONDS)
            # Whoever joins during the look may have seen something newer than it, and is left for the next.
            asked = {class_id: list(tablets) for class_id, tablets in self._classes.items()}
            for tablet, news in await asyncio.to_thread(self._look, asked):
                tablet.events.put_nowait(news)

    def _look(self, asked: dict[int, list[_Tablet]]) -> list[tuple[_Tablet, str | None]]:
        found: list[tuple[_Tablet, str | None]] = []
        # Templates build addresses, which takes a request. This one is nobody's.
        with self._app.test_request_context(), contextlib.suppress(StorageError):
            for class_id, tablets in asked.items():
                sighting = None if self._stopping() else look_at(db(), class_id)
                found += _news(class_id, sighting, [tablet for tablet in tablets if tablet.seen != sighting])
        return found


def _news(class_id: int, now: Sighting | None, behind: list[_Tablet]) -> Iterator[tuple[_Tablet, str | None]]:
    moved = [tablet.following for tablet in behind if now and tablet.seen.pulse.stage != now.pulse.stage]
    screens = screens_at(class_id, now.pulse, moved) if now and moved else {}
    for tablet in behind:
        if now is None or now.sign_ins != tablet.seen.sign_ins:
            yield tablet, None
        else:
            tablet.seen = now
            yield tablet, event(now.pulse, screens.get(tablet.following, ""))


async def _next_event(tablet: _Tablet) -> str | None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(HEARTBEAT_SECONDS):
            return await tablet.events.get()
    return event(tablet.seen.pulse)

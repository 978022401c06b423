"""Tells tablets of changes, over connections that take no thread.

It watches the database and not the requests, so it also sees what another worker has done.
"""

import asyncio
import contextlib
from collections.abc import Callable

from tutor.classroom.pulse import Sighting, look_at
from tutor.server.lanes import Receive, Send
from tutor.store.database import Database, StorageError
from tutor.web.waiting import Following, event

LOOK_SECONDS = 0.2
HEARTBEAT_SECONDS = 20
"""Under a proxy's usual minute. A tablet that hears nothing for twice this connects again."""

News = asyncio.Queue[Sighting | None]


class Newsroom:
    def __init__(self, db: Database, stopping: Callable[[], bool]) -> None:
        self._db, self._stopping = db, stopping
        self._listeners: dict[int, dict[News, Sighting]] = {}
        self._watcher: asyncio.Task[None] | None = None

    async def tell(self, following: Following, receive: Receive, send: Send) -> None:
        """Until the tablet leaves, or its sign-in has to be checked again."""
        news, pulse = News(), following.seen.pulse
        listeners = self._listeners.setdefault(following.class_id, {})
        listeners[news] = following.seen
        if self._watcher is None or self._watcher.done():
            self._watcher = asyncio.create_task(self._watch())
        leaving = asyncio.ensure_future(receive())
        leaving.add_done_callback(lambda _: news.put_nowait(None))
        try:
            while True:
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        sighting = await news.get()
                    if sighting is None or sighting.sign_ins != following.seen.sign_ins:
                        return
                    pulse = sighting.pulse
                await send({"type": "http.response.body", "body": event(pulse).encode(), "more_body": True})
        finally:
            leaving.cancel()
            del listeners[news]
            if not listeners:
                del self._listeners[following.class_id]

    async def _watch(self) -> None:
        while self._listeners:
            await asyncio.sleep(LOOK_SECONDS)
            # Whoever joins during the look may have seen something newer than it.
            asked = {class_id: list(listeners) for class_id, listeners in self._listeners.items()}
            for class_id, sighting in (await asyncio.to_thread(self._look, list(asked))).items():
                listeners = self._listeners.get(class_id, {})
                for news in asked[class_id]:
                    if listeners.get(news, sighting) != sighting:
                        news.put_nowait(sighting)
                        listeners[news] = sighting or listeners[news]

    def _look(self, class_ids: list[int]) -> dict[int, Sighting | None]:
        if self._stopping():
            return dict.fromkeys(class_ids)
        try:
            return {class_id: look_at(self._db, class_id) for class_id in class_ids}
        except StorageError:
            return {}

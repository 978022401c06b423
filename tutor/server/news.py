"""Tells devices of changes in their class and at their table, over connections that take no thread.

It watches the database and not the requests, so it also sees what another worker has done.
"""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from flask import Flask

from tutor.classroom.pulse import Sighting, look_at
from tutor.play.rooms import stamps_at
from tutor.server.bridge import Receive, Send, body_part
from tutor.store.database import StorageError
from tutor.web.learn.liveview import screens_at
from tutor.web.site import db
from tutor.web.waiting import Errand, Following, Watching, event, table_event

LOOK_SECONDS = 0.2
HEARTBEAT_SECONDS = 20
"""Under a proxy's usual minute. A tablet that hears nothing for twice this connects again."""


Events = asyncio.Queue[str | None]
"""What is to be sent on one connection. None ends it."""


@dataclass(eq=False)
class _Tablet:
    following: Following
    seen: Sighting
    events: Events

    def reminder(self) -> str:
        return event(self.seen.pulse)

    def must_ask_again(self, now: Sighting) -> bool:
        """Only the app can tell whether it is still signed in, and which language it now reads."""
        pupil, seen = self.following.pupil_id, self.seen
        return now.sign_ins != seen.sign_ins or now.languages_of(pupil) != seen.languages_of(pupil)


@dataclass(eq=False)
class _Player:
    watching: Watching
    seen: str
    events: Events

    def reminder(self) -> str:
        return table_event(self.watching.table_id, self.seen)


_Listener = _Tablet | _Player


class Newsroom:
    def __init__(self, app: Flask, stopping: Callable[[], bool]) -> None:
        self._app, self._stopping = app, stopping
        self._listeners: set[_Listener] = set()
        self._watcher: asyncio.Task[None] | None = None

    async def tell(self, errand: Errand, receive: Receive, send: Send) -> None:
        """Until the device leaves, or its sign-in or its language has to be checked again."""
        events, listeners = Events(), list[_Listener]()
        if errand.following:
            listeners.append(_Tablet(errand.following, errand.following.seen, events))
        if errand.watching:
            listeners.append(_Player(errand.watching, errand.watching.seen, events))
        self._listeners.update(listeners)
        if self._watcher is None or self._watcher.done():
            self._watcher = asyncio.create_task(self._watch())
        leaving = asyncio.ensure_future(receive())
        leaving.add_done_callback(lambda _: events.put_nowait(None))
        try:
            while (news := await _next_event(listeners[0])) is not None:
                await send(body_part(news.encode()))
        finally:
            leaving.cancel()
            self._listeners.difference_update(listeners)

    async def _watch(self) -> None:
        while self._listeners:
            await asyncio.sleep(LOOK_SECONDS)
            # Whoever joins during the look may have seen something newer than it, and is left for the next.
            for listener, news in await asyncio.to_thread(self._look, list(self._listeners)):
                listener.events.put_nowait(news)

    def _look(self, asked: list[_Listener]) -> list[tuple[_Listener, str | None]]:
        if self._stopping():
            return [(listener, None) for listener in asked]
        classes, tables = defaultdict[int, list[_Tablet]](list), defaultdict[str, list[_Player]](list)
        for listener in asked:
            if isinstance(listener, _Tablet):
                classes[listener.following.class_id].append(listener)
            else:
                tables[listener.watching.table_id].append(listener)
        found: list[tuple[_Listener, str | None]] = []
        # Templates build addresses, which takes a request. This one is nobody's.
        with self._app.test_request_context(), contextlib.suppress(StorageError):
            for class_id, tablets in classes.items():
                sighting = look_at(db(), class_id)
                found += _news(class_id, sighting, [tablet for tablet in tablets if tablet.seen != sighting])
            for table_id, players in tables.items():
                found += _table_news(stamps_at(db(), table_id), players)
        return found


def _table_news(stamps: dict[str, str], players: list[_Player]) -> Iterator[tuple[_Player, str]]:
    for player in players:
        if (now := stamps.get(player.watching.learner_id, "")) != player.seen:
            player.seen = now
            yield player, player.reminder()


def _news(class_id: int, now: Sighting | None, behind: list[_Tablet]) -> Iterator[tuple[_Tablet, str | None]]:
    moved = [tablet.following for tablet in behind if now and tablet.seen.pulse.stage != now.pulse.stage]
    screens = screens_at(class_id, now.pulse, moved) if now and moved else {}
    for tablet in behind:
        if now is None or tablet.must_ask_again(now):
            yield tablet, None
        else:
            tablet.seen = now
            yield tablet, event(now.pulse, screens.get(tablet.following, ""))


async def _next_event(listener: _Listener) -> str | None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(HEARTBEAT_SECONDS):
            return await listener.events.get()
    return listener.reminder()

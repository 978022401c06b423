"""Classes in live quizzes at once. Each tablet polls as the page does, and all answer within two seconds.

An argument sets the number of classes, ten by default.
"""

import asyncio
import random
import re
import sys
import time
from urllib.parse import urlencode

from benchmarks.common import make_school, peak_megabytes, percentile, report, scratch, signed_in_teacher
from tests.support.serving import Server
from tests.support.wire import HIDDEN, Wire

QUESTIONS = 5
PULSE_SECONDS, REFRESH_SECONDS = 1.0, 1.5


class Browser:
    def __init__(self, port, cookie):
        self.port, self.cookie, self.idle = port, cookie, []

    async def fetch(self, path, fields=None):
        """Opens a second connection when the first is busy, as a browser does."""
        reader, writer = (
            self.idle.pop() if self.idle else await asyncio.open_connection("127.0.0.1", self.port)
        )
        body = urlencode(fields or {})
        method = "POST" if fields else "GET"
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nCookie: {self.cookie}\r\n"
        kind = "X-Swap: 1\r\nContent-Type: application/x-www-form-urlencoded"
        writer.write(f"{head}{kind}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        text = (await reader.readexactly(int(re.search(r"Content-Length: (\d+)", head)[1]))).decode()
        assert head[9:12] in ("200", "303"), head
        self.idle.append((reader, writer))
        return text


async def every(seconds, task):
    await asyncio.sleep(seconds * random.random())
    while True:
        started = time.perf_counter()
        await task()
        await asyncio.sleep(max(0.1, seconds - (time.perf_counter() - started)))


class Tablet(Browser):
    pulse, html, shown_at = "", "", 0

    async def follow(self):
        if await self.fetch("/class/pulse") != self.pulse:
            self.html = await self.fetch("/class/now")
            self.pulse, self.shown_at = re.search(r'data-pulse="([^"]*)"', self.html)[1], time.perf_counter()

    async def answer(self):
        await asyncio.sleep(2 * random.random())
        started = time.perf_counter()
        assert "Your answer is in" in await self.fetch(
            "/class/now", dict(HIDDEN.findall(self.html), answer="12")
        )
        return time.perf_counter() - started


async def run(port, teacher, school, cookies):
    desk = Browser(port, teacher.cookie)
    tablets = [Tablet(port, cookie) for cookie in cookies]
    pages = [f"/teach/class/{class_id}/live" for class_id in school]
    acknowledged, delivered = [], []

    async def all_at(stage):
        while not all(f".{stage}|" in tablet.pulse for tablet in tablets):
            await asyncio.sleep(0.05)

    async with asyncio.TaskGroup() as group:
        polling = [group.create_task(every(PULSE_SECONDS, tablet.follow)) for tablet in tablets]
        polling += [group.create_task(every(REFRESH_SECONDS, lambda p=page: desk.fetch(p))) for page in pages]
        await all_at(0)
        for stage in range(2 * QUESTIONS):
            if stage % 2 == 0:
                acknowledged += await asyncio.gather(*(tablet.answer() for tablet in tablets))
            pressed, press = time.perf_counter(), teacher.identity | {"do": "next", "stage": stage}
            await asyncio.gather(*(desk.fetch(page, press) for page in pages))
            await all_at(stage + 1)
            delivered += [tablet.shown_at - pressed for tablet in tablets]
        for task in polling:
            task.cancel()
    return acknowledged, delivered


def measure(server, db, school):
    teacher = signed_in_teacher(server.port)
    for class_id in school:
        teacher.send(
            f"/teach/class/{class_id}/start", teacher.identity | {"skill": "score", "count": QUESTIONS}
        )
    cookies = []
    for pupil in (pupil for roll in school.values() for pupil in roll):
        cookies.append((wire := Wire(server.port).send(f"/card/{pupil.code}")).cookie)
        wire.connection.close()
    last = db.value("SELECT coalesce(max(id), 0) FROM answers")
    acknowledged, delivered = asyncio.run(run(server.port, teacher, school, cookies))
    stored = db.rows("SELECT count(*), count(DISTINCT learner_id || token) FROM answers WHERE id > ?", last)
    assert stored == [(len(acknowledged),) * 2] and not server.errors, server.errors
    print(f"{len(cookies)} pupils, no errors, {len(acknowledged)} answers each stored once.")
    report("95% of answers acknowledged within", 1000 * percentile(acknowledged, 0.95), most=250, unit=" ms")
    report("A new screen on every tablet within", max(delivered), most=1.5, unit=" s")
    print(f"The server's peak memory: {peak_megabytes(server.process.pid):.0f} MB")


def main():
    with scratch() as folder:
        db, school = make_school(folder, int(sys.argv[1]) if sys.argv[1:] else 10)
        with Server(folder) as server:
            measure(server, db, school)


if __name__ == "__main__":
    main()

"""Classes of 30 in live quizzes. Each tablet listens as the page does, and all answer within two seconds.

First all teachers press at the same instant, then each goes at their own pace. An argument sets the number of
classes, twenty by default.
"""

import asyncio
import json
import random
import re
import sys
import time
from urllib.parse import urlencode

from benchmarks.common import make_school, peak_megabytes, percentile, report, scratch, signed_in_teacher
from tests.support.serving import Server
from tests.support.wire import HIDDEN, Wire

QUESTIONS = 3
REFRESH_SECONDS = 1.5
TALKING_SECONDS = 6
"""A teacher at their own pace talks for up to this long before each press."""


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
        text = (await reader.readexactly(int(re.search(r"(?i)content-length: (\d+)", head)[1]))).decode()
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
    def __init__(self, port, cookie):
        super().__init__(port, cookie)
        self.stage, self.form, self.shown_at = None, {}, 0

    async def follow(self):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(
            f"GET /class/events HTTP/1.1\r\nHost: localhost\r\nCookie: {self.cookie}\r\n\r\n".encode()
        )
        async for line in reader:
            if line.startswith(b"data:") and (news := json.loads(line[5:]))["stage"] != self.stage:
                self.form |= dict(HIDDEN.findall(news["screen"] or await self.fetch("/class/now")))
                self.stage, self.shown_at = news["stage"], time.perf_counter()

    async def answer(self):
        await asyncio.sleep(2 * random.random())
        started = time.perf_counter()
        assert "Your answer is in" in await self.fetch("/class/now", self.form | {"answer": "12"})
        return time.perf_counter() - started


async def run(port, teacher, cookies, in_step):
    """`cookies` has a list for each class."""
    desk, together = Browser(port, teacher.cookie), asyncio.Barrier(len(cookies))
    acknowledged, delivered = [], []

    async def teach(class_id, tablets):
        async def all_at(stage):
            while not all(tablet.stage == stage for tablet in tablets):
                await asyncio.sleep(0.05)

        page = f"/teach/class/{class_id}/live"
        watching = [group.create_task(tablet.follow()) for tablet in tablets]
        watching.append(group.create_task(every(REFRESH_SECONDS, lambda: desk.fetch(page))))
        await all_at(0)
        await together.wait()
        await asyncio.sleep(0 if in_step else TALKING_SECONDS * random.random())
        for stage in range(2 * QUESTIONS):
            if stage % 2 == 0:
                acknowledged.extend(await asyncio.gather(*(tablet.answer() for tablet in tablets)))
            await (together.wait() if in_step else asyncio.sleep(TALKING_SECONDS * random.random()))
            pressed = time.perf_counter()
            await desk.fetch(page, teacher.identity | {"do": "next", "stage": stage})
            await all_at(stage + 1)
            delivered.extend(tablet.shown_at - pressed for tablet in tablets)
        for task in watching:
            task.cancel()

    async with asyncio.TaskGroup() as group:
        for class_id, own in cookies.items():
            group.create_task(teach(class_id, [Tablet(port, cookie) for cookie in own]))
    return acknowledged, delivered


def sign_in(port, pupil):
    wire = Wire(port).send(f"/card/{pupil.code}").send("/practise")
    wire.connection.close()
    return wire.cookie


def measure(server, db, school, in_step=False):
    cookies = {class_id: [sign_in(server.port, pupil) for pupil in roll] for class_id, roll in school.items()}
    teacher = signed_in_teacher(server.port)
    for class_id in school:
        teacher.send(
            f"/teach/class/{class_id}/start", teacher.identity | {"skill": "score", "count": QUESTIONS}
        )
    last = db.value("SELECT coalesce(max(id), 0) FROM answers")
    acknowledged, delivered = asyncio.run(run(server.port, teacher, cookies, in_step))
    stored = db.rows("SELECT count(*), count(DISTINCT learner_id || token) FROM answers WHERE id > ?", last)
    assert stored == [(len(acknowledged),) * 2] and not server.errors, server.errors
    pace = "all at the same instant" if in_step else "each class at its own pace"
    print(f"{sum(map(len, cookies.values()))} pupils, {pace}: {len(acknowledged)} answers, each stored once.")
    report("95% of answers acknowledged within", 1000 * percentile(acknowledged, 0.95), most=250, unit=" ms")
    report("A new screen on every tablet within", max(delivered), most=1, unit=" s")
    print(f"The server's peak memory: {peak_megabytes(server.process.pid):.0f} MB")


def main():
    with scratch() as folder:
        db, school = make_school(folder, int(sys.argv[1]) if sys.argv[1:] else 20)
        with Server(folder) as server:
            for in_step in (True, False):
                measure(server, db, school, in_step)


if __name__ == "__main__":
    main()

"""A class of 30 practises while one visitor does each costly thing, on a fresh server with the usual table.

Arguments name the loads to run, all by default. Linux only, since it reads the server's memory from /proc.
"""

import http.client
import itertools
import json
import multiprocessing
import os
import random
import re
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks.common import make_school, peak_megabytes, percentile, report, scratch, signed_in_teacher
from tests.support.endgames import card_leaving
from tests.support.serving import Server, request
from tests.support.wire import Refused, Wire
from tutor.accounts import pupils
from tutor.classroom import managing
from tutor.coach.tables import HOUSE_TABLES_IN_MEMORY
from tutor.practice.puzzles import THEMES
from tutor.rules.boxes import UPPER
from tutor.rules.rulesets import RULE_SETS

SECONDS = 15
THINKING_SECONDS = 2
"""Each pupil answers this often, on average."""
HAND = {"dice": [1, 2, 3, 5, 6], "rolls_left": 2}
HOUSES = ("", ".four-rolls", ".five-alike-house", ".forced-order")
UNSOLVED = [f"{name}{house}" for house in HOUSES for name in RULE_SETS][1:17]


def get(path):
    def load(port, number, _):
        wire = Wire(port)
        return lambda: wire.send(path.format(rules=UNSOLVED[number % len(UNSOLVED)]), swap=False)

    return load


def advise(port, number, _):
    def call():
        status, _ = request(port, "/api/v1/advise", HAND | {"rules": UNSOLVED[number % len(UNSOLVED)]})
        if status != 200:
            raise Refused(status, "")

    return call


def targets(port, number, _):
    """Every request has another card and total, so that none comes from a cache."""
    rng = random.Random(number)

    def call():
        card = card_leaving(*rng.sample(UPPER, 3), at_par=True, yahtzee=50)
        body = HAND | {"card": card.points, "target": card.total + rng.randrange(30, 300)}
        status, _ = request(port, "/api/v1/advise", body)
        if status != 200:
            raise Refused(status, "")

    return call


def long_quiz(port, *_):
    wire = Wire(port).send("/practise")
    form = wire.identity | {"skill": "best-keep:3", "count": 50}
    return lambda: wire.send("/rounds", form)


def puzzles(port, number, _):
    wire = Wire(port).send("/practise")
    form = wire.identity | {"skill": "puzzle", "theme": list(THEMES)[number % len(THEMES)]}
    return lambda: wire.send("/rounds", form)


def best_play(port, *_):
    """Plays one game, whose page then has best play's figures worked out."""
    wire = Wire(port).send("/play")
    wire.send("/play", wire.identity)

    def call():
        if "at" in wire.form:
            move_on(wire)
        else:
            time.sleep(1)
            wire.send("/progress/game", swap=False)

    return call


def large_form(port, *_):
    body, connection = b"a=b&" * (6 * 2**18 - 1), http.client.HTTPConnection("127.0.0.1", port)

    def call():
        connection.request(
            "POST", "/teach/lessons/1", body, {"Content-Type": "application/x-www-form-urlencoded"}
        )
        response = connection.getresponse()
        raise Refused(response.status, response.read().decode())

    return call


def padded_answer(port, *_):
    wire = Wire(port).send("/practise")
    start = wire.identity | {"skill": "boxes-fit:1"}

    def call():
        wire.send("/rounds", start).send(wire.path, wire.form | {"answer": ["fill:chance:0"] * 2500})

    return call


def move_on(wire):
    offer = re.search(r'name="answer" value="([^"]+)"[^>]*data-write="Write \d', wire.html)
    move = {"do": "skip"} if 'id="skip"' in wire.html else {"answer": offer[1]} if offer else {}
    wire.send(wire.path, wire.form | move)


def game_of_eight(house, rival, port, *_):
    wire = Wire(port).send("/play")
    start = wire.identity | {"house": house, "seat": [rival] * 7, "coach": "always"}

    def call():
        if "at" not in wire.form:
            wire.send("/play", start)
        move_on(wire)

    return call


def cards(port, _, big_class):
    teacher = signed_in_teacher(port)
    return lambda: teacher.send(f"/teach/class/{big_class}/cards")


WORKSHEET = get("/print/worksheet?skill=best-box:1&versions=12")
LOADS = {
    "nothing": (0, None),
    "advice": (70, advise),
    "targets": (30, targets),
    "coach-links": (16, get("/coach?dice=12356&left=2&rules={rules}")),
    "worksheets-6": (6, WORKSHEET),
    "worksheets-30": (30, WORKSHEET),
    "long-quizzes": (30, long_quiz),
    "puzzles": (30, puzzles),
    "best-play": (1, best_play),
    "large-forms": (30, large_form),
    "padded-answers": (6, padded_answer),
    "triple-game": (1, partial(game_of_eight, "triple", "expert")),
    "champions": (1, partial(game_of_eight, "upper-only", "champion")),
    "wrong-codes": (30, get("/join?code=WRONG")),
    "cards": (1, cards),
}


def visit(name, port, big_class):
    """In a process of its own, so that the load does not slow the class's clocks. Counts the statuses."""
    (connections, load), until = LOADS[name], time.monotonic() + SECONDS

    def loop(number):
        call, statuses = load(port, number, big_class), Counter()
        while time.monotonic() < until:
            try:
                call()
                statuses[200] += 1
            except Refused as refusal:
                statuses[refusal.status] += 1
        return statuses

    with ThreadPoolExecutor(connections or 1) as pool:
        return sum(pool.map(loop, range(connections)), Counter())


def practise(wire, seconds):
    """Seconds from sending each answer to having its feedback."""
    taken, until, start = [], time.monotonic() + seconds, wire.identity | {"skill": "score", "count": 50}
    wire.send("/rounds", start)
    while time.monotonic() < until:
        time.sleep(2 * THINKING_SECONDS * random.random())
        started = time.perf_counter()
        assert "feedback" in wire.send(wire.path, wire.form | {"answer": "12"}).html
        taken.append(time.perf_counter() - started)
        wire.send(wire.path)
    return taken


def lesson(tablets, seconds):
    """Each tablet also holds its connection for news."""
    held = [http.client.HTTPConnection("127.0.0.1", tablet.connection.port) for tablet in tablets]
    for connection, tablet in zip(held, tablets, strict=True):
        connection.request("GET", "/class/events", headers={"Cookie": tablet.cookie})
    with ThreadPoolExecutor(len(tablets)) as pool:
        taken = list(pool.map(practise, tablets, itertools.repeat(seconds)))
    return [seconds for own in taken for seconds in own]


def table_megabytes(cache):
    """The tables that were built, though the server keeps only some of those for house rules."""
    sizes = {path.name.rsplit("-", 1)[0]: path.stat().st_size / 2**20 for path in cache.glob("*.table")}
    house = sorted(size for name, size in sizes.items() if name not in RULE_SETS)
    return sum(sizes.get(name, 0) for name in RULE_SETS) + sum(house[-HOUSE_TABLES_IN_MEMORY:])


def measure(name, folder):
    db, school = make_school(folder / "data", 1)
    (roll,), big_class = school.values(), None
    if name == "cards":
        with db.transaction():
            big_class = managing.new_class(db, 1, "Everyone")
            for number in range(5000):
                pupils.add_pupil(db, big_class, f"Pupil {number}")
    db.close()
    environment = os.environ | {"YAHTZEE_TUTOR_CACHE": str(folder / "cache")}
    with Server(folder / "data", env=environment) as server:
        server.request("/api/v1/advise", HAND)
    with Server(folder / "data", env=environment) as server, multiprocessing.Pool(1) as visitor:
        # Idle is a server that has been used: its libraries and the usual table are loaded.
        server.request("/api/v1/advise", HAND)
        tablets = [Wire(server.port).send(f"/card/{pupil.code}").send("/practise") for pupil in roll]
        lesson(tablets, 1)
        idle = peak_megabytes(server.process.pid) - table_megabytes(folder / "cache")
        load = visitor.apply_async(visit, (name, server.port, big_class))
        taken, statuses = lesson(tablets, SECONDS), load.get()
        peak, stored = peak_megabytes(server.process.pid), (folder / "data/tutor.db").stat().st_size / 2**20
        assert not server.errors, server.errors
    tables = table_megabytes(folder / "cache")
    print(f"\n{name}: {len(taken)} answers. The visitor got {json.dumps(statuses)}. Stored: {stored:.1f} MB")
    report("95% of answers within", 1000 * percentile(taken, 0.95), most=250, unit=" ms")
    report(
        f"Peak {peak:.0f} MB less {tables:.0f} of tables, against {idle:.0f} idle",
        (peak - tables) / idle,
        most=2,
    )


def main():
    for name in sys.argv[1:] or LOADS:
        with scratch() as folder:
            measure(name, Path(folder))


if __name__ == "__main__":
    main()

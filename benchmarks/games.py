"""The server's memory and a move's time in the largest game, and the time of advice with its words."""

import json
import statistics
import time
from pathlib import Path

from benchmarks.common import medians, peak_megabytes, report, scratch
from tests.support.serving import Server
from tests.support.wire import Wire
from tutor.coach.opponents import OPPONENTS, play_alone
from tutor.coach.solver import table_size
from tutor.rules.rulesets import DEFAULT_RULES

PLAYERS = 8
SECONDS_PER_MOVE = 0.06
"""Within the limit on one browser’s actions."""


def play_triple(wire):
    """Watches every computer move, as the page does. Returns the seconds that each request took."""
    wire.send(
        "/play", wire.identity | {"house": "triple", "coach": "always", "seat": ["expert"] * (PLAYERS - 1)}
    )
    times = []
    while "Play again" not in wire.html:
        fields = {"do": "watch"} if 'id="watch"' in wire.html else {}
        if "No rolls left" in wire.html:
            offers = [part.split('"')[0] for part in wire.html.split('name="answer" value="')[1:]]
            fields = {"answer": offers[len(times) % len(offers)]}
        started = time.perf_counter()
        wire.send(wire.path, wire.form | fields)
        times.append(time.perf_counter() - started)
        time.sleep(max(0, SECONDS_PER_MOVE - times[-1]))
    return times


def advice_times(wire):
    """Each kind of request gets cards of its own that the server has not seen."""
    games = (game for seed in range(60) for game in play_alone(OPPONENTS["casual"], DEFAULT_RULES, str(seed)))
    unseen = iter({game.sheet: game for game in games if game.rolls_used == 1}.values())

    def call(method, path, body=None):
        wire.connection.request(method, path, body and json.dumps(body).encode())
        response = wire.connection.getresponse()
        assert response.read() and response.status == 200

    def advise(explain):
        game = next(unseen)
        body = {"dice": game.dice, "card": game.sheet[0].points, "rolls_left": 2, "explain": explain}
        call("POST", "/api/v1/advise", body)

    return medians([lambda: advise(False), lambda: advise(True), lambda: call("GET", "/healthz")], 300)


def main():
    with scratch() as folder, Server(Path(folder)) as server:
        wire = Wire(server.port).send("/play")
        idle = peak_megabytes(server.process.pid)
        times = play_triple(wire)
        path = wire.path
        for player in range(PLAYERS):
            wire.send(f"{path}/review?player={player}")
        peak = peak_megabytes(server.process.pid)
        plain, explained, health = advice_times(wire)
    first, last = (1000 * statistics.median(part) for part in (times[:100], times[-100:]))
    print(
        f"{len(times)} moves. The median of the first 100 took {first:.1f} ms, and of the last {last:.1f} ms"
    )
    print(f"Idle memory {idle:.0f} MB")
    tables = 4 * table_size(DEFAULT_RULES) / 2**20
    report("Peak memory, with every review", peak, most=round(2 * idle + tables), unit=" MB")
    print(
        f"Advice {1000 * plain:.1f} ms, explained {1000 * explained:.1f} ms, /healthz {1000 * health:.1f} ms"
    )
    report("Explained advice against /healthz", explained / health, most=10)


if __name__ == "__main__":
    main()

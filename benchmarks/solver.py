"""The solver beside a matrix product, its memory, and advice beside /healthz."""

import http.client
import json
import random
import subprocess
import sys

import numpy as np

from benchmarks.common import medians, report, scratch
from tests.support.serving import Server
from tutor.coach.opponents import OPPONENTS, play_alone
from tutor.coach.solver import solve
from tutor.rules.rulesets import DEFAULT_RULES, RULE_SETS

MEMORY = """
from benchmarks.common import peak_megabytes
from tutor.coach.tables import load_or_solve
from tutor.rules.rulesets import read_rules
load_or_solve(read_rules("{}"), fresh=True)
print(peak_megabytes(0))
"""


def yardstick():
    rng = np.random.default_rng(1)
    matrix, columns = rng.random((462, 252), np.float32), rng.random((252, 1024), np.float32)
    result = np.empty((462, 1024), np.float32)

    def product():
        for _ in range(360_000 // 1024 + 1):
            np.matmul(matrix, columns, out=result)

    return product


def advice_and_health(server):
    """Every request has a card that the server has not seen, so no turn comes from its cache."""
    games = (game for seed in range(60) for game in play_alone(OPPONENTS["casual"], DEFAULT_RULES, str(seed)))
    by_card = {game.sheet: game for game in games if game.rolls_used == 1}
    positions = random.Random(1).sample(list(by_card.values()), 500)
    bodies = (json.dumps({"dice": g.dice, "card": g.sheet[0].points, "rolls_left": 2}) for g in positions)
    connection = http.client.HTTPConnection("127.0.0.1", server.port)

    def call(method, path, body=None):
        connection.request(method, path, body and body.encode())
        response = connection.getresponse()
        assert response.read() and response.status == 200

    return medians(
        [lambda: call("POST", "/api/v1/advise", next(bodies)), lambda: call("GET", "/healthz")], 500
    )


def main():
    tasks = [yardstick(), lambda: solve(DEFAULT_RULES), lambda: solve(RULE_SETS["scandinavian"])]
    product, c2406, scandinavian = medians(tasks, 7)
    print(f"Yardstick {product:.2f} s, c2406 {c2406:.2f} s, scandinavian {scandinavian:.2f} s")
    report("c2406 against the yardstick", c2406 / product, most=4)
    report("scandinavian against c2406", scandinavian / c2406, most=5)
    for rules in ("c2406", "scandinavian"):
        peak = float(subprocess.check_output([sys.executable, "-c", MEMORY.format(rules)]))
        report(f"Peak memory, {rules}", peak, most=300, unit=" MB")
    with scratch() as folder, Server(folder) as server:
        advice, health = advice_and_health(server)
    print(f"Advice {1000 * advice:.2f} ms, /healthz {1000 * health:.2f} ms")
    report("Advice against /healthz", advice / health, most=10)


if __name__ == "__main__":
    main()

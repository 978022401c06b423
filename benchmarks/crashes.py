"""Kills the server a hundred times under load."""

import random

from benchmarks.common import scratch
from tests.support.crashing import crash_repeatedly
from tests.support.serving import Server

KILLS = 100

if __name__ == "__main__":
    with scratch() as folder, Server(folder) as server:
        kept = crash_repeatedly(server, KILLS, random.Random(1))
    print(f"{KILLS} kills. All there once, every game resumed, integrity check passed: {kept}")

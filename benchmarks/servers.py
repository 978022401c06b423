"""The answer cycle of `answers.py` on each server that could carry the tutor. First install the rivals:

pip install granian httptools waitress
"""

import contextlib
import os
import statistics
from pathlib import Path
from unittest import mock

from benchmarks.answers import learner, rate
from benchmarks.common import scratch
from benchmarks.launch import serving
from tutor.store.files import open_database

APP, QUIET = "tutor.server.asgi:app", "--no-access-log --loop asyncio"
SERVERS = {
    "uvicorn with h11": f"uvicorn {APP} --port {{port}} {QUIET} --http h11",
    "uvicorn with httptools": f"uvicorn {APP} --port {{port}} {QUIET} --http httptools",
    "granian": f"granian {APP} --port {{port}} --interface asgi --loop asyncio --no-ws",
    "waitress, which cannot push": "waitress --listen 127.0.0.1:{port} tutor.server.asgi:flask_app",
}


def main():
    with scratch() as folder, contextlib.ExitStack() as running:
        open_database(Path(folder)).close()
        running.enter_context(mock.patch.dict(os.environ, YAHTZEE_TUTOR_DATA=folder))
        commands = [command.split() for command in SERVERS.values()]
        ports = [running.enter_context(serving(module, arguments)) for module, *arguments in commands]
        for clients in (1, 8):
            runs = [[rate([learner(port) for _ in range(clients)]) for port in ports] for _ in range(3)]
            rates = [statistics.median(own) for own in zip(*runs, strict=True)]
            for name, own in zip(SERVERS, rates, strict=True):
                print(f"{clients} at a time, {name}: {own:.0f} a second, {own / rates[0]:.2f}×")


if __name__ == "__main__":
    main()

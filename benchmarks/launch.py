"""From starting the process to the first whole page, beside a bare Flask app."""

import compileall
import contextlib
import os
import subprocess
import sys
import time
from unittest import mock

from benchmarks.common import medians, report, scratch
from tests.support.serving import free_port
from tests.support.wire import Wire


@contextlib.contextmanager
def serving(module, arguments):
    port = free_port()
    command = [sys.executable, "-m", module, *(str(word).format(port=port) for word in arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        while process.poll() is None:
            with contextlib.suppress(OSError):
                Wire(port).send("/", swap=False)
                break
            time.sleep(0.003)
        assert process.poll() is None
        yield port
    finally:
        process.terminate()
        process.wait()


def bare(folder):
    return serving("benchmarks.bare", ["{port}", f"{folder}/bare.db"])


def tutor(folder):
    return serving("tutor", ["serve", "--no-browser", "--port", "{port}", "--data", folder])


def launch(server):
    with server:
        pass


def first_ever(folder):
    with mock.patch.dict(os.environ, YAHTZEE_TUTOR_CACHE=f"{folder}-cache"):
        launch(tutor(folder))


def main():
    # An install compiles the package, and the baseline's libraries are compiled too.
    compileall.compile_dir("tutor", quiet=1)
    with scratch() as folder:
        names = iter(range(10**6))
        tasks = [
            lambda: launch(bare(folder)),
            lambda: launch(tutor(folder)),
            lambda: launch(tutor(f"{folder}/{next(names)}")),
            lambda: first_ever(f"{folder}/{next(names)}"),
        ]
        baseline, *ours = medians(tasks, 5)
    print(f"Bare: {1000 * baseline:.0f} ms")
    for name, seconds in zip(("Launch", "With a new data folder", "With no cache either"), ours, strict=True):
        report(f"{name}, {1000 * seconds:.0f} ms", seconds / baseline, most=4)


if __name__ == "__main__":
    main()

"""A real server in its own process, on loopback."""

import http.client
import json
import re
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

TUTOR = [sys.executable, "-m", "tutor"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def run(*arguments, **options):
    command = [*TUTOR, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)


def request(port, path, body=None):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=300)
    try:
        connection.request("POST" if body else "GET", path, body and json.dumps(body))
        response = connection.getresponse()
        return response.status, response.read().decode()
    finally:
        connection.close()


class Server:
    def __init__(self, data, *flags, **options):
        self.data, self.flags, self.options, self.port = Path(data), flags, options, 0
        self.start()

    def start(self):
        """Takes the same port again after a stop."""
        flags = ["serve", "--no-browser", "--port", self.port, "--data", self.data, *self.flags]
        self._errors = tempfile.TemporaryFile("a+b")  # noqa: SIM115
        self.process = subprocess.Popen(
            [*TUTOR, *map(str, flags)],
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
            **self.options,
        )
        self.printed = ""
        for line in self.process.stdout:
            self.printed += line
            if "Ctrl+C" in line:
                break
        else:
            raise AssertionError(f"The server did not start: {self.errors}")
        self.port = int(re.search(r"running at http://127.0.0.1:(\d+)", self.printed)[1])
        self.url = f"http://127.0.0.1:{self.port}"

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read().decode()

    @property
    def welcome_path(self):
        return re.search(r"/teach/welcome/\S+", self.printed)[0]

    def request(self, path, body=None):
        return request(self.port, path, body)

    def stop(self, kill=False):
        self.process.kill() if kill else self.process.terminate()
        self.process.wait(20)
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

"""A light client over a real connection, for load and crash runs."""

import http.client
import json
import re
from urllib.parse import urlencode

HIDDEN = re.compile(r'<input type="hidden" name="([^"]+)" value="([^"]*)"')


class Refused(AssertionError):
    def __init__(self, status, text):
        super().__init__(f"{status} {text}")
        self.status = status


class Wire:
    def __init__(self, port):
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        self.cookie, self.path, self.html = "", "/", ""

    def send(self, path, fields=None, swap=True):
        """Follows redirects. Raises OSError or HTTPException if no whole reply came."""
        headers = {"Cookie": self.cookie, "Content-Type": "application/x-www-form-urlencoded"}
        try:
            body = None if fields is None else urlencode(fields, doseq=True).encode()
            self.connection.request(
                "POST" if body else "GET", path, body, headers | ({"X-Swap": "1"} if swap else {})
            )
            response = self.connection.getresponse()
            html = response.read().decode()
        except (OSError, http.client.HTTPException):
            self.connection.close()
            raise
        self.cookie = response.getheader("Set-Cookie", self.cookie).split(";")[0]
        if response.status in (302, 303):
            return self.send(response.getheader("Location"), swap=swap)
        if response.status != 200:
            raise Refused(response.status, f"{path}: {html[-400:]}")
        self.path, self.html = path, html
        return self

    @property
    def identity(self):
        return {name: self.form[name] for name in ("csrf_token", "who")}

    @property
    def form(self):
        return dict(reversed(HIDDEN.findall(self.html)))


def listen(port, cookie):
    """Yields each event's data, and ends with the stream."""
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
    connection.request("GET", "/class/events", headers={"Cookie": cookie})
    return (json.loads(line[5:]) for line in connection.getresponse() if line.startswith(b"data:"))

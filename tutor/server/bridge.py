"""Runs the WSGI app for one ASGI request whose body is already read.

The stock bridges cross between threads for each part of a body and of a reply. A page here crosses once.
"""

import io
import sys
from collections.abc import Awaitable, Callable, Iterable, Iterator, MutableMapping
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from werkzeug.test import run_wsgi_app

Message = MutableMapping[str, Any]
Send = Callable[[Message], Awaitable[None]]
Receive = Callable[[], Awaitable[Message]]


def body_part(part: bytes) -> Message:
    return {"type": "http.response.body", "body": part, "more_body": True}


def begin_reply(
    app: WSGIApplication, scope: Message, body: bytes
) -> tuple[list[Message], Iterator[bytes] | None]:
    """A whole page, or the head of a download and the parts that are still to be made."""
    parts, status, headers = run_wsgi_app(app, _environ(scope, body))
    fields = [(name.lower().encode("latin-1"), value.encode("latin-1")) for name, value in headers]
    head: Message = {"type": "http.response.start", "status": int(status[:3]), "headers": fields}
    if "Content-Length" in headers:
        return [head, body_part(b"".join(_closing(parts)))], None
    return [head], _closing(parts)


def _closing(parts: Iterable[bytes]) -> Iterator[bytes]:
    try:
        yield from parts
    finally:
        getattr(parts, "close", bool)()


def _environ(scope: Message, body: bytes) -> WSGIEnvironment:
    """As the ASGI specification maps it, under “WSGI compatibility”."""
    root, (host, port) = scope.get("root_path", ""), scope.get("server") or ("localhost", 80)
    environ = {
        "asgi.scope": scope,
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": root.encode().decode("latin-1"),
        "PATH_INFO": scope["path"].removeprefix(root).encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port or 0),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": (scope.get("client") or ("",))[0],
        "wsgi.url_scheme": scope.get("scheme", "http"),
        "wsgi.input": io.BytesIO(body),
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope["headers"]:
        key = name.decode("latin-1").upper().replace("-", "_")
        key = key if key in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{key}"
        earlier = environ[key] + ("; " if name == b"cookie" else ",") if key in environ else ""
        environ[key] = earlier + value.decode("latin-1")
    return environ

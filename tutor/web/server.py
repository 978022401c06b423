"""Runs the app on waitress."""

import errno
import logging
import socket
import sys
import time
from collections.abc import Callable
from typing import Any

from waitress import wasyncore
from waitress.server import create_server

from tutor.errors import Refusal
from tutor.web.limits import MAX_UPLOAD_BYTES
from tutor.web.threads import THREADS, Threads

DEFAULT_PORT = 8063
SPARE_PORTS = 20
FEW_CONNECTIONS, REST_PER_CONNECTION = 50, 25e-6
MAX_CONNECTIONS = 500 if sys.platform == "win32" else 2_000
"""Windows has no poll(), and its select() takes 512 sockets."""


def listen(host: str, port: int | None) -> socket.socket:
    """Takes the port that was asked for or, if none was, the first free one from the default up."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in range(DEFAULT_PORT, DEFAULT_PORT + SPARE_PORTS) if port is None else [port]:
        try:
            return socket.create_server((host, candidate), family=family, backlog=1024)
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) not in (errno.EADDRINUSE, errno.EACCES):
                raise Refusal(f"Cannot listen on {host}: it is not an address of this computer.") from error
    raise Refusal(
        f"Port {candidate} is in use or not allowed. Stop what uses it, or choose another with --port."
    )


def _open_file_limit() -> int:
    """macOS starts a program with only 256 files, and each tablet needs one or two."""
    if sys.platform == "win32":
        return MAX_CONNECTIONS + 100
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MAX_CONNECTIONS + 100 if hard < 0 else min(hard, MAX_CONNECTIONS + 100)
    if 0 <= soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return wanted


def serve(
    app: Callable[..., Any], listener: socket.socket, threads: Threads, behind_proxy: bool = False
) -> None:
    """Until the process is interrupted."""
    sockets: dict[int, Any] = {}
    # A class that answers all at once makes a short queue, which is no news.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    proxy = {"trusted_proxy": "127.0.0.1", "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto"}
    threads.add(THREADS)
    create_server(
        app,
        map=sockets,
        sockets=[listener],
        _dispatcher=threads.dispatcher,
        connection_limit=_open_file_limit() - 100,
        channel_timeout=30,
        # Above the app's own limit, so that an upload that is merely too large gets the app's message.
        max_request_body_size=10 * MAX_UPLOAD_BYTES,
        # A class list may hold passwords, so it stays in memory and never reaches a temporary file.
        inbuf_overflow=MAX_UPLOAD_BYTES,
        max_request_header_size=32 * 2**10,
        ident="yahtzee-tutor",
        **(proxy if behind_proxy else {}),  # type: ignore[arg-type]
    )
    try:
        while True:
            wasyncore.loop(timeout=1, use_poll=True, map=sockets, count=1)
            # Each pass visits every connection. With many open, a short rest lets one pass serve several.
            if len(sockets) > FEW_CONNECTIONS:
                time.sleep(len(sockets) * REST_PER_CONNECTION)
    except (SystemExit, KeyboardInterrupt):
        threads.dispatcher.shutdown()

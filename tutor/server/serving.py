"""Runs an ASGI app on uvicorn."""

import errno
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from typing import Any

import uvicorn

from tutor.errors import Refusal
from tutor.language import say

DEFAULT_PORT = 8063
SPARE_PORTS = 20
MAX_HEADER_BYTES = 32 * 2**10
MAX_CONNECTIONS = 6_000
SPARE_FILES = 100
SWITCH_SECONDS = 0.0002
"""How long a busy thread keeps the others waiting. An answer waits this long at each of its queries."""


def share_the_cores() -> None:
    """Keeps the solver from holding up a class. Call it before NumPy is imported."""
    # NumPy's helper threads would spin on the other cores, for products too small to gain from them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    sys.setswitchinterval(SWITCH_SECONDS)


def listen(host: str, port: int | None) -> socket.socket:
    """Takes the port that was asked for or, if none was, the first free one from the default up."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in range(DEFAULT_PORT, DEFAULT_PORT + SPARE_PORTS) if port is None else [port]:
        try:
            listener = socket.create_server((host, candidate), family=family, backlog=1024)
            # Connections inherit these. The first ends those of tablets that have gone away.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) not in (errno.EADDRINUSE, errno.EACCES):
                raise Refusal(
                    say("Cannot listen on {host}: it is not an address of this computer.", host=host)
                ) from error
    raise Refusal(
        say(
            "Port {port} is in use or not allowed. Stop what uses it, or choose another with --port.",
            port=candidate,
        )
    )


def _most_connections() -> int:
    """macOS starts a program with only 256 files, and a browser opens up to six connections."""
    if sys.platform == "win32":
        return MAX_CONNECTIONS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MAX_CONNECTIONS + SPARE_FILES if hard < 0 else min(hard, MAX_CONNECTIONS + SPARE_FILES)
    if 0 <= soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return wanted - SPARE_FILES


def make_server(app: Callable[..., Any], behind_proxy: bool = False) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        interface="asgi3",
        # On Windows this loop uses completion ports, which unlike select() take any number of sockets.
        loop="asyncio",
        http="h11",
        ws="none",
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=behind_proxy,
        forwarded_allow_ips="127.0.0.1",
        limit_concurrency=_most_connections(),
        h11_max_incomplete_event_size=2 * MAX_HEADER_BYTES,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def stop_on_signals(server: uvicorn.Server) -> None:
    """Closing the terminal sends SIGHUP, or SIGBREAK on Windows. Under `nohup` it stays ignored."""

    def stop(*_: object) -> None:
        server.should_exit = True

    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)


def serve(server: uvicorn.Server, listener: socket.socket) -> None:
    """Until a signal stops it."""
    logging.basicConfig(level=logging.ERROR, format="%(asctime)s %(message)s")
    server.run([listener])

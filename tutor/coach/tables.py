"""Solved tables: built on first need, one build at a time, and cached on disk."""

import contextlib
import hashlib
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.paths import cache_folder
from tutor.rules.rulesets import Rules

if TYPE_CHECKING:
    from tutor.coach.lattice import Floats

TABLES_IN_MEMORY = 12

waiter: "ContextVar[Callable[[Future[Floats]], Floats]]" = ContextVar("waiter", default=Future.result)
"""How to wait for a table that is being built. A page sets one that gives up."""

_builder = ThreadPoolExecutor(1, "solver")
_lock = threading.Lock()
_tables: dict[Rules, "Future[Floats]"] = {}


def prepare(rules: Rules) -> "Future[Floats]":
    """Starts the build, unless it is under way. Triple is too large to solve, and gets one column's table."""
    rules = rules.one_column
    with _lock:
        future = _tables.pop(rules, None)
        if future is None or (future.done() and future.exception()):
            future = _builder.submit(load_or_solve, rules)
        _tables[rules] = future
        if len(_tables) > TABLES_IN_MEMORY:
            del _tables[next(iter(_tables))]
    return future


def table_for(rules: Rules) -> "Floats":
    build = prepare(rules)
    return build.result() if build.done() else waiter.get()(build)


def load_or_solve(rules: Rules, fresh: bool = False) -> "Floats":
    import numpy as np

    from tutor.coach import solver

    path = cache_path(rules)
    stored = None if fresh else _read_checked(path)
    if stored is not None and len(stored) == solver.table_size(rules) * np.float32().itemsize:
        return np.frombuffer(stored, np.float32)
    table = solver.solve(rules)
    # A cache that cannot be written costs only time.
    with contextlib.suppress(OSError):
        _write_checked(path, table.tobytes())
    return table


def cache_path(rules: Rules) -> Path:
    """Named for the rules and the code that solves them, so that neither can outdate a table."""
    here = Path(__file__).parent
    sources = [here / "solver.py", *sorted((here.parent / "rules").glob("*.py"))]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources) + repr(rules).encode())
    return cache_folder() / f"{rules.key}-{digest.hexdigest()[:12]}.table"


def _read_checked(path: Path) -> bytes | None:
    try:
        content = path.read_bytes()
    except OSError:
        return None
    digest, data = content[:32], content[32:]
    return data if hashlib.sha256(data).digest() == digest else None


def _write_checked(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(f".{os.getpid()}.partial")
    try:
        partial.write_bytes(hashlib.sha256(data).digest() + data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)

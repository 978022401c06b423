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

from tutor.errors import Busy
from tutor.paths import cache_folder
from tutor.rules.rulesets import RULE_SETS, Rules

if TYPE_CHECKING:
    from tutor.coach.lattice import Floats

HOUSE_TABLES_IN_MEMORY = 6
HOUSE_BUILDS_WAITING = 3
"""Only tables for house rules are bounded. Those of the plain rule sets are few, and always have a place."""

waiter: "ContextVar[Callable[[Future[Floats]], Floats]]" = ContextVar("waiter", default=Future.result)
"""How to wait for a table that is being built. A page sets one that gives up."""

_builder = ThreadPoolExecutor(1, "solver")
_loader = ThreadPoolExecutor(1, "tables")
_lock = threading.Lock()
_tables: dict[Rules, "Future[Floats]"] = {}


def prepare(rules: Rules) -> None:
    """Starts the build early, if there is room for it."""
    with contextlib.suppress(Busy):
        _build_of(rules)


def table_for(rules: Rules) -> "Floats":
    build = _build_of(rules)
    return build.result() if build.done() else waiter.get()(build)


def _build_of(rules: Rules) -> "Future[Floats]":
    """Triple is too large to solve, and gets one column's table."""
    rules = rules.one_column
    with _lock:
        build = _tables.pop(rules, None)
        if build is None or (build.done() and build.exception()):
            build = _start(rules)
        _tables[rules] = build
    return build


def _start(rules: Rules) -> "Future[Floats]":
    house = [other for other in _tables if other not in RULE_SETS.values()]
    built = [other for other in house if _tables[other].done()]
    cached = cache_path(rules).exists()
    if rules not in RULE_SETS.values() and not cached and len(house) - len(built) >= HOUSE_BUILDS_WAITING:
        raise Busy("The coach is busy working out other house rules. Try again in a few seconds.")
    for least_recent in built[:-HOUSE_TABLES_IN_MEMORY]:
        del _tables[least_recent]
    # One core is left for the class.
    return (_loader if cached else _builder).submit(load_or_solve, rules, spare_cores=1)


def load_or_solve(rules: Rules, fresh: bool = False, spare_cores: int = 0) -> "Floats":
    import numpy as np

    from tutor.coach import solver

    path = cache_path(rules)
    stored = None if fresh else _read_checked(path)
    if stored is not None and len(stored) == solver.table_size(rules) * np.float32().itemsize:
        return np.frombuffer(stored, np.float32)
    table = solver.solve(rules, spare_cores)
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

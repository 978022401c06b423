"""Solved tables: built on first need, one build at a time, and cached on disk."""

import contextlib
import hashlib
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.errors import Busy
from tutor.language import say
from tutor.paths import cache_folder, write_whole
from tutor.rules.rulesets import RULE_SETS, Rules

if TYPE_CHECKING:
    from tutor.coach.lattice import Floats

HOUSE_TABLES_IN_MEMORY = 6
HOUSE_BUILDS_WAITING = 3
"""Only tables for house rules are bounded. Those of the plain rule sets are few, and always have a place."""

SOLVER_SOURCES = (
    *("coach/solver.py", "coach/lattice.py"),
    *("rules/boxes.py", "rules/dice.py", "rules/placement.py", "rules/rulesets.py", "rules/scoring.py"),
)
"""The code that a table's values depend on: the solver, and what it imports."""


class NotReady(Exception):
    """A table is still being built, and the caller may not wait for it."""

    def __init__(self, build: "Future[Floats]") -> None:
        self.build = build


class TableProvider:
    """Keeps solved tables in memory. Each is built once, however many ask for it."""

    def __init__(self, load: "Callable[[Rules], Floats]", kind: str = "table") -> None:
        """`kind` ends the names of its files."""
        self.may_wait: Callable[[], bool] = lambda: True
        """Asked when a table is not ready. A server whose threads must stay free answers no."""
        self.builds: dict[Rules, Future[Floats]] = {}
        """The most recently used last."""
        self._load, self._kind, self._lock = load, kind, threading.Lock()
        self._builder, self._loader = ThreadPoolExecutor(1, "solver"), ThreadPoolExecutor(1, kind)

    def table(self, rules: Rules) -> "Floats":
        build = self.build_of(rules)
        if not build.done() and not self.may_wait():
            raise NotReady(build)
        return build.result()

    def build_of(self, rules: Rules) -> "Future[Floats]":
        """Triple is too large to solve, and gets one column's table."""
        rules = rules.one_column
        with self._lock:
            build = self.builds.pop(rules, None)
            if build is None or (build.done() and build.exception()):
                build = self._start(rules)
            self.builds[rules] = build
        return build

    def _start(self, rules: Rules) -> "Future[Floats]":
        house = [other for other in self.builds if other not in RULE_SETS.values()]
        built = [other for other in house if self.builds[other].done()]
        cached = cache_path(rules, self._kind).exists()
        if rules not in RULE_SETS.values() and not cached and len(house) - len(built) >= HOUSE_BUILDS_WAITING:
            raise Busy(say("The coach is busy working out other house rules. Try again in a few seconds."))
        for least_recent in built[:-HOUSE_TABLES_IN_MEMORY]:
            del self.builds[least_recent]
        return (self._loader if cached else self._builder).submit(self._load, rules)


def prepare(rules: Rules) -> None:
    """Starts the build early, if there is room for it."""
    with contextlib.suppress(Busy):
        provider.build_of(rules)


def table_for(rules: Rules) -> "Floats":
    return provider.table(rules)


def load_or_solve(rules: Rules, fresh: bool = False, spare_cores: int = 0) -> "Floats":
    import numpy as np

    from tutor.coach import solver

    path = cache_path(rules)
    stored = None if fresh else _read_checked(path)
    if stored is not None and len(stored) == solver.table_size(rules) * np.float32().itemsize:
        return np.frombuffer(stored, np.float32)
    table = solver.solve(rules, spare_cores)
    _write_checked(path, table.tobytes())
    return table


def load_or_tally(rules: Rules) -> "Floats":
    import numpy as np

    from tutor.coach.tally import tally

    path = cache_path(rules, "tally")
    if stored := _read_checked(path):
        return np.frombuffer(stored, np.float64)
    found = tally(rules, provider.build_of(rules).result())
    _write_checked(path, found.tobytes())
    return found


# One core is left for the class.
provider = TableProvider(partial(load_or_solve, spare_cores=1))
"""One for the process, since a table takes megabytes."""
tallies = TableProvider(load_or_tally, "tally")
"""With its own thread, since no game should wait for figures that only a record shows."""


def cache_path(rules: Rules, kind: str = "table") -> Path:
    """Named for the rules and the code that solves them, so that neither can outdate a table."""
    names = SOLVER_SOURCES if kind == "table" else (*SOLVER_SOURCES, f"coach/{kind}.py")
    sources = (Path(__file__).parents[1] / name for name in names)
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources) + repr(rules).encode())
    return cache_folder() / f"{rules.key}-{digest.hexdigest()[:12]}.{kind}"


def _write_checked(path: Path, data: bytes) -> None:
    # A cache that cannot be written costs only time.
    with contextlib.suppress(OSError):
        write_whole(path, hashlib.sha256(data).digest() + data)


def _read_checked(path: Path) -> bytes | None:
    try:
        content = path.read_bytes()
    except OSError:
        return None
    digest, data = content[:32], content[32:]
    return data if hashlib.sha256(data).digest() == digest else None

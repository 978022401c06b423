"""The server's threads. Python runs few faster than many, so more come only while some are waiting."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from waitress.task import ThreadedTaskDispatcher

THREADS, MOST_THREADS = 6, 64


class Threads:
    def __init__(self) -> None:
        self.dispatcher = ThreadedTaskDispatcher()
        self._wanted, self._lock = 0, threading.Lock()

    def add(self, count: int) -> None:
        with self._lock:
            self._wanted += count
            self.dispatcher.set_thread_count(min(self._wanted, MOST_THREADS))

    @contextmanager
    def one_more(self) -> Iterator[None]:
        """For a request that is about to wait."""
        self.add(1)
        try:
            yield
        finally:
            self.add(-1)

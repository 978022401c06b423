"""Holds a file while its preview is corrected. It may have passwords in it, so it is only ever in memory."""

import threading

from tutor.names import new_id
from tutor.rosters.tables import MAX_BYTES

HELD_MINUTES = 30
MOST_FILES = 50
MOST_BYTES = 4 * MAX_BYTES


class Uploads:
    """The latest file of each class. The oldest give way when there are too many."""

    def __init__(self, seconds: float = 60 * HELD_MINUTES) -> None:
        self._seconds, self._lock = seconds, threading.RLock()
        self._held: dict[int, tuple[str, bytes, threading.Timer]] = {}

    def hold(self, class_id: int, data: bytes) -> str:
        """Returns the key to the file."""
        key = new_id()
        timer = threading.Timer(self._seconds, self.drop, (class_id,))
        timer.daemon = True
        with self._lock:
            self.drop(class_id)
            self._held[class_id] = key, data, timer
            while len(self._held) > MOST_FILES or sum(len(h[1]) for h in self._held.values()) > MOST_BYTES:
                self.drop(next(iter(self._held)))
        timer.start()
        return key

    def get(self, class_id: int, key: str) -> bytes | None:
        held = self._held.get(class_id)
        return held[1] if held and held[0] == key else None

    def drop(self, class_id: int) -> None:
        with self._lock:
            if held := self._held.pop(class_id, None):
                held[2].cancel()

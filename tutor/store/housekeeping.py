"""While the tutor serves, quiet moments go to keeping `tutor.db` whole and free of what was deleted."""

import contextlib
import threading
import time
from collections.abc import Iterator
from functools import partial

from tutor.background import in_background
from tutor.store.database import Database, StorageError

QUIET_SECONDS = 0.5
QUIET_BEFORE_A_LONG_WIPE = 5 * 60
"""Wiping a large file holds up every answer, so it waits for the lesson to end."""


@contextlib.contextmanager
def housekeeping(db: Database) -> Iterator[None]:
    try:
        with in_background("housekeeping", partial(_keep_house, db)):
            yield
    finally:
        with contextlib.suppress(StorageError):
            db.fold_log()
            db.wipe()


def _keep_house(db: Database, stop: threading.Event) -> None:
    tidied_after = None
    while not stop.wait(QUIET_SECONDS):
        written = db.last_write
        quiet = time.monotonic() - written
        # A full disk is reported by the page that meets it. Here it only means trying again.
        with contextlib.suppress(StorageError):
            if quiet <= QUIET_SECONDS or written == tidied_after or not db.fold_log():
                continue
            if db.is_small or quiet > QUIET_BEFORE_A_LONG_WIPE:
                db.wipe()
            tidied_after = None if db.wipe_due else written

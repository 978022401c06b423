"""Who is using a data folder. The system frees a lock when its process ends, however it ends."""

import sqlite3
from pathlib import Path

from tutor.errors import Refusal

FILE_NAME = "tutor.lock"
"""An empty database, since SQLite's locks work alike on every system and `tutor.db` may be damaged."""


def share(folder: Path) -> sqlite3.Connection:
    """Any number of programs may hold this, until they close it."""
    busy = f"A backup is being restored into {folder}. Try again when that has finished."
    return _hold(folder, "BEGIN", busy)


def take(folder: Path) -> sqlite3.Connection:
    """Only one program may hold this, and nobody shares the folder meanwhile."""
    busy = f"The tutor is running on {folder}. Stop it, then restore. Nothing was changed."
    return _hold(folder, "BEGIN EXCLUSIVE", busy)


def _hold(folder: Path, begin: str, busy: str) -> sqlite3.Connection:
    lock = sqlite3.connect(folder / FILE_NAME, timeout=1, isolation_level=None, check_same_thread=False)
    try:
        lock.execute(begin)
        lock.execute("SELECT * FROM sqlite_master").fetchall()
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Refusal(busy) from None
        raise
    return lock

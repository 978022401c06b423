"""Who is using a data folder. The system frees a lock when its process ends, however it ends."""

import sqlite3
from pathlib import Path

from tutor.errors import Refusal
from tutor.language import Text, say

FILE_NAME = "tutor.lock"
"""An empty database, since SQLite's locks work alike on every system and `tutor.db` may be damaged."""


def share(folder: Path) -> sqlite3.Connection:
    """Any number of programs may hold this, until they close it."""
    busy = say(
        "A backup is being restored into {folder}. Try again when that has finished.", folder=str(folder)
    )
    return _hold(folder / FILE_NAME, "BEGIN", busy)


def take(folder: Path) -> sqlite3.Connection:
    """Only one program may hold this, and nobody shares the folder meanwhile."""
    busy = say(
        "The tutor is running on {folder}. Stop it, then restore. Nothing was changed.", folder=str(folder)
    )
    return _hold(folder / FILE_NAME, "BEGIN EXCLUSIVE", busy)


def take_turn_to_upgrade(folder: Path) -> sqlite3.Connection:
    """Workers that start together look at the database's format one at a time."""
    busy = say(
        "Another tutor is still upgrading {folder}. Try again when it has started.", folder=str(folder)
    )
    return _hold(folder / "upgrade.lock", "BEGIN EXCLUSIVE", busy, patience=600)


def _hold(path: Path, begin: str, busy: Text, patience: float = 1) -> sqlite3.Connection:
    lock = sqlite3.connect(path, timeout=patience, isolation_level=None, check_same_thread=False)
    try:
        lock.execute(begin)
        lock.execute("SELECT * FROM sqlite_master").fetchall()
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Refusal(busy) from None
        raise
    return lock

"""A connection for each thread, and transactions that are on disk before they return."""

import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from tutor.language import Text, Words, say
from tutor.language.stored import read_text, write_text

Record = TypeVar("Record")

BUSY_SECONDS = 10
FOLD_PATIENCE_MS = 50
"""Long enough for a page to finish reading, and no wait for a backup."""
SMALL_BYTES = 8 * 2**20
"""Up to this size, a file is written afresh in about a tenth of a second."""

StorageError = sqlite3.DatabaseError
Conflict = sqlite3.IntegrityError


def trouble_sentence(error: Exception) -> Text:
    """Why storage failed, and what to do about it."""
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        return say("The disk is full or cannot be written. Free some space, then try again.")
    if name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")):
        return say("The data folder cannot be written. Allow writing to it, or choose another with --data.")
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return say("Another program is holding the database. Close it, then try again.")
    if name == "SQLITE_CONSTRAINT_FOREIGNKEY":
        return say("The pupil, class or profile that it belongs to has just been deleted.")
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return say(
            "The database is damaged. Stop the tutor, and run `yahtzee-tutor restore FILE` on a backup."
        )
    return say("{cause}.", cause=str(getattr(error, "strerror", None) or error))


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    for setting in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
        connection.execute(f"PRAGMA {setting}")
    return connection


def _bound(values: Iterable[object]) -> list[object]:
    return [write_text(value) if isinstance(value, Words) else value for value in values]


@cache
def _texts_of(record: type) -> list[str]:
    return [field.name for field in fields(record) if field.type == Text] if is_dataclass(record) else []


class Database:
    """Records are dataclasses whose fields are a table's columns, by name. A `Text` keeps its languages."""

    def __init__(self, path: Path, folder_lock: sqlite3.Connection | None = None) -> None:
        self.path, self._folder_lock, self.last_write = path, folder_lock, time.monotonic()
        self._local = threading.local()
        self._connections: dict[threading.Thread, sqlite3.Connection] = {}
        # SQLite makes a second writer sleep and retry. A lock wakes it at once.
        self._writing = threading.RLock()

    @property
    def _connection(self) -> sqlite3.Connection:
        connection: sqlite3.Connection | None = getattr(self._local, "connection", None)
        if connection is None:
            connection = self._local.connection = connect(self.path)
            for ended in [thread for thread in list(self._connections) if not thread.is_alive()]:
                if left := self._connections.pop(ended, None):
                    left.close()
            self._connections[threading.current_thread()] = connection
        return connection

    def transaction(self) -> AbstractContextManager[None]:
        """One inside another is part of it."""
        return nullcontext() if self._connection.in_transaction else self._begin()

    @contextmanager
    def _begin(self) -> Iterator[None]:
        connection = self._connection
        with self._writing:
            connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                connection.commit()
            finally:
                connection.rollback()
                self.last_write = time.monotonic()

    @contextmanager
    def unhurried(self) -> Iterator[None]:
        """Writes inside do not wait for the disk. They outlive a crash, but maybe not a power cut."""
        self.rows("PRAGMA synchronous = NORMAL")
        try:
            yield
        finally:
            self.rows("PRAGMA synchronous = FULL")

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self._connection.execute(sql, values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        return next((row[0] for row in self.rows(sql, *values)), None)

    def all(self, record: type[Record], sql: str, *values: object) -> list[Record]:
        cursor = self._connection.execute(sql, values)
        names = [column[0] for column in cursor.description]
        rows = [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]
        kind: type = record
        for name in _texts_of(kind):
            for row in rows:
                row[name] = read_text(row[name])
        return [record(**row) for row in rows]

    def one(self, record: type[Record], sql: str, *values: object) -> Record | None:
        return next(iter(self.all(record, sql, *values)), None)

    def change(self, sql: str, *values: object) -> int:
        """Returns how many rows changed."""
        with self.transaction():
            return self._connection.execute(sql, _bound(values)).rowcount

    def insert(self, table: str, record: Any, on_conflict: str = "") -> int:
        """Returns the new row's id, or 0 if `on_conflict` is IGNORE and it was there already.

        sqlite-utils would read the table's schema for each row, which takes thirty times as long.
        """
        row = {field.name: getattr(record, field.name) for field in fields(record)}
        if row.get("id") == 0:
            del row["id"]
        columns, marks, values = ", ".join(row), ", ".join("?" * len(row)), _bound(row.values())
        sql = f"INSERT OR {on_conflict or 'ABORT'} INTO {table} ({columns}) VALUES ({marks})"
        with self.transaction():
            cursor = self._connection.execute(sql, values)
        return cursor.rowcount and (cursor.lastrowid or 1)

    def update(self, table: str, row_id: object, **changes: object) -> None:
        columns = ", ".join(f"{name} = ?" for name in changes)
        self.change(f"UPDATE {table} SET {columns} WHERE id = ?", *changes.values(), row_id)

    def erase(self, table: str, row_id: object) -> None:
        """Deletes a row and all that hangs on it. If it cannot be wiped at once, housekeeping does that."""
        with self.transaction():
            if self.change(f"DELETE FROM {table} WHERE id = ?", row_id):
                self.change("INSERT OR IGNORE INTO settings (key, value) VALUES ('wipe-due', '')")
        with suppress(StorageError):
            if not self._connection.in_transaction and self.fold_log() and self.is_small:
                self.wipe()

    @property
    def is_small(self) -> bool:
        return bool(self.value("PRAGMA page_count") * self.value("PRAGMA page_size") <= SMALL_BYTES)

    @property
    def wipe_due(self) -> bool:
        return bool(self.value("SELECT 1 FROM settings WHERE key = 'wipe-due'"))

    def wipe(self) -> None:
        """Writes the file afresh if a wipe is due: `secure_delete` misses copies of rows that once moved."""
        with self._writing:
            if self.wipe_due:
                self.rows("VACUUM")
                if self.fold_log():
                    self.change("DELETE FROM settings WHERE key = 'wipe-due'")

    def fold_log(self) -> bool:
        """Moves the write-ahead log into the file, and empties it. False while a backup is reading."""
        with self._writing:
            self.rows(f"PRAGMA busy_timeout = {FOLD_PATIENCE_MS}")
            try:
                return not self.value("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                self.rows(f"PRAGMA busy_timeout = {1000 * BUSY_SECONDS}")

    @property
    def secret(self) -> str:
        return str(self.value("SELECT value FROM settings WHERE key = 'secret'"))

    def close(self) -> None:
        for connection in list(self._connections.values()):
            connection.close()
        if self._folder_lock:
            self._folder_lock.close()

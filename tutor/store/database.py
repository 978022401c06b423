"""A connection for each thread, and transactions that are on disk before they return."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, TypeVar

Record = TypeVar("Record")

BUSY_SECONDS = 10

StorageError = sqlite3.DatabaseError


def trouble_sentence(error: Exception) -> str:
    """Why storage failed, and what to do about it."""
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        return "The disk is full or cannot be written. Free some space, then try again."
    if name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")):
        return "The data folder cannot be written. Allow writing to it, or choose another with --data."
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return "Another program is holding the database. Close it, then try again."
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return "The database is damaged. Bring back a backup with `yahtzee-tutor restore FILE`."
    return f"{getattr(error, 'strerror', None) or error}."


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    for setting in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
        connection.execute(f"PRAGMA {setting}")
    return connection


class Database:
    """Records are dataclasses whose fields are a table's columns, in order."""

    def __init__(self, path: Path) -> None:
        self.path = path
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
                self._connections.pop(ended, None)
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

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self._connection.execute(sql, values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        return next((row[0] for row in self.rows(sql, *values)), None)

    def all(self, record: type[Record], sql: str, *values: object) -> list[Record]:
        return [record(*row) for row in self.rows(sql, *values)]

    def one(self, record: type[Record], sql: str, *values: object) -> Record | None:
        return next(iter(self.all(record, sql, *values)), None)

    def change(self, sql: str, *values: object) -> int:
        """Returns how many rows changed."""
        with self.transaction():
            return self._connection.execute(sql, values).rowcount

    def insert(self, table: str, record: object, on_conflict: str = "") -> int:
        """Returns the new row's id, or 0 if `on_conflict` is IGNORE and it was there already."""
        values = [getattr(record, name) for name in record.__dataclass_fields__]  # type: ignore[attr-defined]
        if values[0] == 0:
            values[0] = None
        sql = f"INSERT OR {on_conflict or 'ABORT'} INTO {table} VALUES ({', '.join('?' * len(values))})"
        with self.transaction():
            cursor = self._connection.execute(sql, values)
        return cursor.rowcount and (cursor.lastrowid or 1)

    def update(self, table: str, row_id: object, **changes: object) -> None:
        columns = ", ".join(f"{name} = ?" for name in changes)
        self.change(f"UPDATE {table} SET {columns} WHERE id = ?", *changes.values(), row_id)

    def erase(self, table: str, row_id: object) -> None:
        """Deletes a row and all that hangs on it, and leaves no copy in the file or its log."""
        with self._writing:
            self.change(f"DELETE FROM {table} WHERE id = ?", row_id)
            self.rows("PRAGMA wal_checkpoint(TRUNCATE)")

    @property
    def secret(self) -> str:
        return str(self.value("SELECT value FROM settings WHERE key = 'secret'"))

    def close(self) -> None:
        for connection in list(self._connections.values()):
            connection.close()

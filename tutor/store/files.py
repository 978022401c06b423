"""The database as a file: checking it, opening it, migrating it, and backups."""

import contextlib
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from tutor.errors import Refusal
from tutor.store.database import Database, connect, trouble_sentence
from tutor.store.schema import APPLICATION_ID, MIGRATIONS, migrate

FILE_NAME = "tutor.db"
CHECKED_AT_LAUNCH = 64 * 2**20
"""A larger file would make the launch wait, so damage deep in it is reported when it is met."""


@contextlib.contextmanager
def _explained(attempt: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise Refusal(f"{attempt}, and nothing was changed. {trouble_sentence(error)}") from error


def _reading(path: Path) -> contextlib.closing[sqlite3.Connection]:
    return contextlib.closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def _inspect(path: Path, check: str) -> bool:
    """Refuses a file that this release must not touch. Returns whether it has pending migrations."""
    with _reading(path) as connection:
        if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise Refusal(f"{path} is not a Yahtzee Tutor database. It was left as it is.")
        applied = {name for (name,) in connection.execute("SELECT name FROM _sqlite_migrations")}
        if applied - MIGRATIONS.keys():
            raise Refusal(f"{path} comes from a newer release. Update the tutor; the file was left as it is.")
        if check and connection.execute(f"PRAGMA {check}(1)").fetchone()[0] != "ok":
            raise Refusal(f"{path} is damaged, and was left as it is. Restore a backup that is whole.")
    return applied != MIGRATIONS.keys()


def _copy(source: Path, target: Path) -> None:
    """A consistent copy in one file, which appears whole or not at all."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        partial = Path(scratch, FILE_NAME)
        with _reading(source) as original, contextlib.closing(sqlite3.connect(partial)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        partial.chmod(0o600)
        partial.replace(target)


def _kept_copy(folder: Path, reason: str) -> Path:
    return folder / "backups" / f"before-{reason}-{datetime.now():%Y%m%d-%H%M%S-%f}.db"


def _migrate(path: Path) -> None:
    with contextlib.closing(connect(path)) as connection:
        migrate(connection)


def open_database(folder: Path) -> Database:
    path = folder / FILE_NAME
    with _explained(f"{path} could not be opened"):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not all(os.access(place, os.W_OK) for place in (folder, path) if place.exists()):
            raise Refusal(f"{folder} is read-only. Allow writing to it, or choose another with --data.")
        if not path.exists():
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                _migrate(Path(scratch, FILE_NAME))
                Path(scratch, FILE_NAME).replace(path)
        elif _inspect(path, "quick_check" if path.stat().st_size < CHECKED_AT_LAUNCH else ""):
            _copy(path, _kept_copy(folder, "upgrade"))
            _migrate(path)
        database = Database(path)
        database.rows("PRAGMA journal_mode = WAL")
    return database


def _existing_file(folder: Path) -> Path:
    if not (folder / FILE_NAME).is_file():
        raise Refusal(f"There is no database in {folder}. Name the folder that holds it with --data.")
    return folder / FILE_NAME


def open_existing(folder: Path) -> Database:
    return open_database(_existing_file(folder).parent)


def back_up(folder: Path, target: Path) -> None:
    path = _existing_file(folder)
    if target.resolve().parent == folder.resolve() and target.name.startswith(FILE_NAME):
        raise Refusal(f"{target} is the database itself. Choose another name for the backup.")
    with _explained(f"No backup could be written to {target}"):
        _inspect(path, "quick_check")
        if target.is_file() and target.stat().st_size and not _is_ours(target):
            raise Refusal(f"{target} exists and is not an earlier backup. Choose another name.")
        _copy(path, target)


def _is_ours(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(72)[68:] == APPLICATION_ID.to_bytes(4)


def restore(folder: Path, source: Path) -> Path | None:
    """Returns where the database that it replaced is kept."""
    if not source.is_file():
        raise Refusal(f"There is no file {source}.")
    path, kept = folder / FILE_NAME, _kept_copy(folder, "restore")
    with _explained(f"{source} could not be restored"):
        if not _is_ours(source):
            raise Refusal(f"{source} is not a Yahtzee Tutor backup. Nothing was changed.")
        _inspect(source, "integrity_check")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            incoming = Path(scratch, FILE_NAME)
            _copy(source, incoming)
            _migrate(incoming)
            if not path.exists():
                incoming.replace(path)
                return None
            _swap_in(incoming, path, kept)
    return kept


def _swap_in(incoming: Path, path: Path, kept: Path) -> None:
    try:
        _inspect(path, "quick_check")
    except (Refusal, sqlite3.DatabaseError):
        kept.parent.mkdir(exist_ok=True)
        for ending in ("", "-wal", "-shm"):
            with contextlib.suppress(FileNotFoundError):
                Path(f"{path}{ending}").replace(f"{kept}{ending}")
        incoming.replace(path)
        return
    _copy(path, kept)
    # Written through SQLite, so that a running server sees the change as one transaction.
    with _reading(incoming) as original, contextlib.closing(connect(path)) as live:
        original.backup(live)

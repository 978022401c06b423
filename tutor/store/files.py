"""The database as a file: checking it, opening it, migrating it, and backups."""

import contextlib
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path, PurePath
from urllib.parse import quote

from tutor.errors import Refusal
from tutor.language import Text, say, sentences
from tutor.store import folder_lock
from tutor.store.database import Database, connect, trouble_sentence
from tutor.store.schema import APPLICATION_ID, MIGRATIONS, migrate

FILE_NAME = "tutor.db"
CHECKED_AT_LAUNCH = 64 * 2**20
"""A larger file would make the launch wait, so damage deep in it is reported when it is met."""


@contextlib.contextmanager
def _explained(failure: Text) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise Refusal(sentences(failure, trouble_sentence(error))) from error


def read_only_uri(path: PurePath) -> str:
    """`as_uri` makes the server of a Windows share the URI's host, which SQLite refuses."""
    rooted = path.as_posix() if path.as_posix().startswith("/") else f"/{path.as_posix()}"
    return f"file://{quote(os.fsencode(rooted), safe='/:')}?mode=ro"


def _reading(path: Path) -> contextlib.closing[sqlite3.Connection]:
    return contextlib.closing(sqlite3.connect(read_only_uri(path.resolve()), uri=True))


def _inspect(path: Path, check: str) -> bool:
    """Refuses a file that this release must not touch. Returns whether it has pending migrations."""
    with _reading(path) as connection:
        if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise Refusal(
                say("{path} is not a Yahtzee Tutor database. It was left as it is.", path=str(path))
            )
        applied = {name for (name,) in connection.execute("SELECT name FROM _sqlite_migrations")}
        if applied - MIGRATIONS.keys():
            raise Refusal(
                say(
                    "{path} comes from a newer release. Update the tutor; the file was left as it is.",
                    path=str(path),
                )
            )
        if check and connection.execute(f"PRAGMA {check}(1)").fetchone()[0] != "ok":
            raise Refusal(
                say(
                    "{path} is damaged, and was left as it is. Restore a backup that is whole.",
                    path=str(path),
                )
            )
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
    with _explained(say("{path} could not be opened, and nothing was changed.", path=str(path))):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not all(os.access(place, os.W_OK) for place in (folder, path) if place.exists()):
            raise Refusal(
                say(
                    "{folder} is read-only. Allow writing to it, or choose another with --data.",
                    folder=str(folder),
                )
            )
        with contextlib.ExitStack() as on_failure:
            lock = on_failure.enter_context(contextlib.closing(folder_lock.share(folder)))
            with contextlib.closing(folder_lock.take_turn_to_upgrade(folder)):
                _make_current(path)
                database = Database(path, lock)
                database.rows("PRAGMA journal_mode = WAL")
            on_failure.pop_all()
    return database


def _make_current(path: Path) -> None:
    if not path.exists():
        _set_aside(path, _kept_copy(path.parent, "new"))
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            _migrate(Path(scratch, FILE_NAME))
            Path(scratch, FILE_NAME).replace(path)
    elif _inspect(path, "quick_check" if path.stat().st_size < CHECKED_AT_LAUNCH else ""):
        _copy(path, _kept_copy(path.parent, "upgrade"))
        _migrate(path)


def _set_aside(path: Path, kept: Path) -> None:
    """With its logs, also when only they are left: SQLite would apply them to the next file of this name."""
    for ending in ("", "-wal", "-shm", "-journal"):
        if (part := Path(f"{path}{ending}")).exists():
            kept.parent.mkdir(exist_ok=True)
            part.replace(f"{kept}{ending}")


def _existing_file(folder: Path) -> Path:
    if not (folder / FILE_NAME).is_file():
        raise Refusal(
            say(
                "There is no database in {folder}. Name the folder that holds it with --data.",
                folder=str(folder),
            )
        )
    return folder / FILE_NAME


def open_existing(folder: Path) -> Database:
    return open_database(_existing_file(folder).parent)


def back_up(folder: Path, target: Path) -> None:
    path = _existing_file(folder)
    if target.resolve().parent == folder.resolve() and target.name.startswith(FILE_NAME):
        raise Refusal(
            say("{target} is the database itself. Choose another name for the backup.", target=str(target))
        )
    with _explained(
        say("No backup could be written to {target}, and nothing was changed.", target=str(target))
    ):
        _inspect(path, "quick_check")
        if target.is_file() and target.stat().st_size and not _is_ours(target):
            raise Refusal(
                say("{target} exists and is not an earlier backup. Choose another name.", target=str(target))
            )
        _copy(path, target)


def _is_ours(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(72)[68:] == APPLICATION_ID.to_bytes(4)


def restore(folder: Path, source: Path) -> Path | None:
    """Returns where the database that it replaced is kept."""
    if not source.is_file():
        raise Refusal(say("There is no file {source}.", source=str(source)))
    path, kept = folder / FILE_NAME, _kept_copy(folder, "restore")
    with _explained(say("{source} could not be restored, and nothing was changed.", source=str(source))):
        if not _is_ours(source):
            raise Refusal(
                say("{source} is not a Yahtzee Tutor backup. Nothing was changed.", source=str(source))
            )
        _inspect(source, "integrity_check")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with contextlib.closing(folder_lock.take(folder)), tempfile.TemporaryDirectory(dir=folder) as scratch:
            incoming = Path(scratch, FILE_NAME)
            _copy(source, incoming)
            _migrate(incoming)
            _end_teachers_sign_ins(incoming)
            _keep(path, kept)
            incoming.replace(path)
    return kept if kept.exists() else None


def _end_teachers_sign_ins(path: Path) -> None:
    """A sign-in or an invitation in a backup may have been ended or used since."""
    with contextlib.closing(connect(path)) as connection:
        connection.executescript("DELETE FROM sign_ins; DELETE FROM invitations")


def _keep(path: Path, kept: Path) -> None:
    """A whole database is copied, so that the folder is never without one."""
    try:
        _inspect(path, "quick_check")
    except (Refusal, sqlite3.DatabaseError):
        _set_aside(path, kept)
        return
    with contextlib.closing(connect(path)) as connection:
        # This folds in the log and removes it, or fails if another program has the file open.
        connection.execute("PRAGMA journal_mode = DELETE")
    _copy(path, kept)

import contextlib
import re
import sqlite3
import subprocess
import sys
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from tests.support.serving import run
from tutor.errors import Refusal
from tutor.store import files, learners, schema
from tutor.store.learners import Learner


@pytest.fixture
def folder(db):
    learners.add(db, Learner("jo", "Jo", "code"))
    db.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    return db.path.parent


def names_in(folder):
    with contextlib.closing(files.open_database(folder)) as db:
        return [name for (name,) in db.rows("SELECT name FROM learners ORDER BY name")]


def damage(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * 20_000 + data[28_192:])


def from_the_future(path):
    with contextlib.closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("INSERT INTO _sqlite_migrations (migration_set, name) VALUES ('tutor', 'm999')")


def someone_elses(path):
    path.unlink()
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


SPOILERS = [
    (damage, "damaged"),
    (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
    (lambda path: path.write_bytes(b"not a database" * 99), "damaged|not a Yahtzee Tutor"),
    (lambda path: path.write_bytes(b""), "not a Yahtzee Tutor"),
    (from_the_future, "newer release"),
    (someone_elses, "not a Yahtzee Tutor"),
]


@pytest.mark.parametrize(("spoil", "words"), SPOILERS)
def test_a_bad_database_is_refused_and_left_untouched(db, folder, spoil, words):
    db.close()
    spoil(db.path)
    before = db.path.read_bytes()
    with pytest.raises(Refusal, match=words):
        files.open_database(folder)
    assert db.path.read_bytes() == before


@pytest.mark.parametrize(("spoil", "words"), SPOILERS)
def test_restore_checks_its_file_first(folder, tmp_path, spoil, words):
    files.back_up(folder, backup := tmp_path / "copy.db")
    spoil(backup)
    with pytest.raises(Refusal, match=words):
        files.restore(folder, backup)
    assert names_in(folder) == ["Jo"]


def test_backup_while_open_then_restore_and_what_is_replaced_is_kept(db, folder, tmp_path):
    learners.add(db, Learner("al", "Al", "only in the log"))
    assert run("backup", tmp_path / "copy.db", "--data", folder).returncode == 0
    learners.add(db, Learner("lee", "Lee", "later"))
    db.close()
    assert run("restore", tmp_path / "copy.db", "--data", folder).returncode == 0
    assert names_in(folder) == ["Al", "Jo"]
    files.restore(tmp_path / "elsewhere", next((folder / "backups").iterdir()))
    assert names_in(tmp_path / "elsewhere") == ["Al", "Jo", "Lee"]


def test_restore_over_a_damaged_database_keeps_it_too(db, folder, tmp_path):
    files.back_up(folder, tmp_path / "copy.db")
    db.close()
    damage(db.path)
    broken = db.path.read_bytes()
    assert files.restore(folder, tmp_path / "copy.db").read_bytes() == broken
    assert names_in(folder) == ["Jo"]


def test_a_backup_overwrites_only_an_earlier_backup(folder, tmp_path):
    (essay := tmp_path / "essay.txt").write_bytes(b"mine")
    for target in (essay, folder / "tutor.db"):
        with pytest.raises(Refusal, match="Choose another name"):
            files.back_up(folder, target)
    for _ in range(2):
        files.back_up(folder, tmp_path / "copy.db")
    assert essay.read_bytes() == b"mine"


def next_release(monkeypatch, *statements):
    monkeypatch.setitem(schema.MIGRATIONS, "later", lambda db: [db.execute(sql) for sql in statements])


def test_a_migration_is_preceded_by_a_backup(folder, monkeypatch):
    next_release(monkeypatch, "UPDATE learners SET name = 'Migrated'")
    assert names_in(folder) == ["Migrated"]
    (backup,) = (folder / "backups").iterdir()
    with contextlib.closing(sqlite3.connect(backup)) as connection:
        assert connection.execute("SELECT name FROM learners").fetchall() == [("Jo",)]


def test_a_migration_that_fails_changes_nothing(db, folder, monkeypatch):
    next_release(monkeypatch, "UPDATE learners SET name = 'Half done'", "SELECT * FROM nowhere")
    with pytest.raises(Refusal, match="nothing was changed"):
        files.open_database(folder)
    assert learners.get(db, "jo").name == "Jo"


READ_ONLY = """
import os, sys
from pathlib import Path
from tutor.store.files import open_database
os.chdir(sys.argv[1])
if os.getuid() == 0:
    os.setuid(65534)
open_database(Path("."))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no read-only folders")
def test_a_read_only_folder(db, folder):
    db.close()
    before = db.path.read_bytes()
    folder.chmod(0o555)
    result = subprocess.run([sys.executable, "-c", READ_ONLY, folder], capture_output=True, text=True)
    folder.chmod(0o755)
    assert "is read-only" in result.stderr
    assert db.path.read_bytes() == before and list(folder.glob("tutor.db*")) == [db.path]


def test_a_full_disk_gets_a_message_and_the_answer_can_be_sent_again(db, visitor):
    visitor.get("/learn/upper-section/one-is-enough").submit(answer="1")
    db.rows(f"PRAGMA max_page_count = {db.value('PRAGMA page_count')}")
    stored = 1
    while visitor.post(visitor.path, answer="1").status == 200:
        stored += 1
    assert visitor.status == 503 and "The disk is full" in visitor.text
    db.rows("PRAGMA max_page_count = 1000000")
    assert visitor.post(visitor.path, answer="1").status == 200
    assert db.value("SELECT count(*) FROM answers") == stored + 1
    assert db.value("PRAGMA integrity_check") == "ok"


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\school\home\a b.db"), "file:////school/home/a%20b.db?mode=ro"),
        (PureWindowsPath(r"C:\Data\é#1.db"), "file:///C:/Data/%C3%A9%231.db?mode=ro"),
    ],
)
def test_a_windows_path_names_no_host(path, uri):
    assert files.read_only_uri(path) == uri


def test_sqlite_opens_a_path_that_starts_like_a_share(db, folder):
    uri = files.read_only_uri(PurePosixPath(f"/{db.path.as_posix()}"))
    with contextlib.closing(sqlite3.connect(uri, uri=True)) as connection:
        assert uri.startswith("file:////") and connection.execute("SELECT name FROM learners").fetchall()


def test_the_sql_suits_sqlite_3_34():
    newer = r"ON CONFLICT\s+DO UPDATE|\bRETURNING\b|DROP COLUMN|->>|\)\s*STRICT\b|(RIGHT|FULL) JOIN"
    newer += r"|unixepoch\("
    sources = Path(files.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if re.search(newer, path.read_text(encoding="utf-8"))] == []

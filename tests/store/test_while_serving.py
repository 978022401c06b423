"""What people do to the data folder while a real server has it, or has just lost it."""

import gc
import shutil
import signal
import sqlite3
import threading
import time
from contextlib import closing

import pytest

from tests.support.serving import Server, run
from tests.support.wire import Wire
from tutor.store.files import open_database


def save_name(server, name):
    wire = Wire(server.port).send("/me")
    wire.send("/me", wire.identity | {"do": "save", "name": name, "rules": "c2406"}).connection.close()


def names_in_the_one_file(server, tmp_path):
    copy = shutil.copy(server.data / "tutor.db", tmp_path / f"{time.monotonic_ns()}.db")
    with closing(sqlite3.connect(copy)) as connection:
        return sorted(name for (name,) in connection.execute("SELECT name FROM learners"))


def test_restore_is_refused_while_any_server_has_the_folder(server, tmp_path):
    assert run("backup", tmp_path / "copy.db", "--data", server.data).returncode == 0
    with Server(server.data) as second:
        save_name(second, "Jo")
    refused = run("restore", tmp_path / "copy.db", "--data", server.data)
    assert refused.returncode == 1 and "Stop it, then restore" in refused.stderr
    save_name(server, "Lee")
    server.stop()
    assert names_in_the_one_file(server, tmp_path) == ["Jo", "Lee"]


@pytest.mark.parametrize("then", ["restore", "restore over it", "start afresh"])
def test_the_log_of_a_killed_server_stays_with_its_own_file(server, tmp_path, then):
    save_name(server, "Jo")
    run("backup", tmp_path / "copy.db", "--data", server.data)
    save_name(server, "Lee")
    server.stop(kill=True)
    if then != "restore over it":
        (server.data / "tutor.db").rename(tmp_path / "aside.db")
    if then != "start afresh":
        assert run("restore", tmp_path / "copy.db", "--data", server.data).returncode == 0
    server.start()
    server.stop()
    assert names_in_the_one_file(server, tmp_path) == ([] if then == "start afresh" else ["Jo"])
    assert any(
        b"Lee" in path.read_bytes() for path in (*server.data.glob("backups/*"), *tmp_path.glob("aside*"))
    )


@pytest.mark.parametrize("name", [name for name in ("SIGHUP", "SIGINT", "SIGTERM") if hasattr(signal, name)])
def test_every_way_out_leaves_everything_in_the_one_file(tmp_path, name):
    number = getattr(signal, name)
    with Server(tmp_path / "data", preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as server:
        save_name(server, "Jo")
        server.process.send_signal(number)
        assert server.process.wait(20) == 0 and server.errors == ""
    assert names_in_the_one_file(server, tmp_path) == ["Jo"]
    assert not (server.data / "tutor.db-wal").exists()


def test_an_idle_server_keeps_everything_in_the_one_file(server, tmp_path):
    save_name(server, "Jo")
    deadline = time.monotonic() + 30
    while (server.data / "tutor.db-wal").stat().st_size and time.monotonic() < deadline:
        time.sleep(0.05)
    assert names_in_the_one_file(server, tmp_path) == ["Jo"]


def test_a_thread_that_has_ended_leaves_no_connection_open(tmp_path):
    db = open_database(tmp_path)
    gc.disable()
    try:
        for _ in range(2):
            (thread := threading.Thread(target=db.rows, args=["SELECT * FROM settings"])).start()
            thread.join()
        db.close()
        assert not (tmp_path / "tutor.db-wal").exists()
    finally:
        gc.enable()

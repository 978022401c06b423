import random
import sqlite3
import time
from contextlib import closing

from tutor.store import database, learners
from tutor.store.housekeeping import housekeeping
from tutor.store.learners import Learner


def stored_bytes(db):
    return b"".join(path.read_bytes() for path in db.path.parent.glob("tutor.db*"))


def enrol_many(db, rng):
    """Renaming moves rows between pages, which leaves copies of them behind."""
    people = [Learner(f"{rng.getrandbits(64):x}", f"<{n}>", str(n)) for n in range(3000)]
    with db.transaction():
        for learner in people:
            learners.add(db, learner)
        for learner in rng.sample(people, len(people)):
            learners.update(db, learner.id, name=f"Zed{learner.name}" + "x" * rng.randrange(70))
    return people


def test_even_a_name_that_sqlite_has_left_a_copy_of_is_wiped(db):
    people = enrol_many(db, random.Random(1))
    db.fold_log()
    stored = stored_bytes(db)
    copied = next(one for one in people if stored.count(f"Zed{one.name}".encode()) > 1)
    learners.erase(db, copied.id)
    assert f"Zed{copied.name}".encode() not in stored_bytes(db) and not db.wipe_due
    assert len(learners.ids(db)) == len(people) - 1


def test_a_pupil_deleted_during_a_backup_is_wiped_after_it_and_the_teacher_is_told(db, visitor):
    visitor.post("/me", do="save", name="Zebedee Quirk", rules="c2406")
    with closing(sqlite3.connect(db.path)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM learners").fetchall()
        assert "The last traces leave" in visitor.post("/me", do="delete", sure="on").text
    with housekeeping(db):
        deadline = time.monotonic() + 30
        while db.wipe_due and time.monotonic() < deadline:
            time.sleep(0.05)
        assert b"Zebedee" not in stored_bytes(db)


def test_a_large_file_is_wiped_when_the_tutor_stops(db, monkeypatch):
    monkeypatch.setattr(database, "SMALL_BYTES", 0)
    learners.add(db, Learner("gone", "Zebedee Quirk", "z"))
    with housekeeping(db):
        learners.erase(db, "gone")
        assert db.wipe_due
    assert not db.wipe_due and b"Zebedee" not in stored_bytes(db)

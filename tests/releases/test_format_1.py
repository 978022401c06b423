"""What the first release stored must open whole in every later one."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

from tests.support.driving import PASSWORD
from tests.support.people import Visitor
from tests.support.releases import tables_with_lost_rows
from tests.web.test_games import play_out
from tutor.practice import log
from tutor.store import learners, memories
from tutor.store.files import open_database
from tutor.store.items import Level

RELEASE = Path(__file__).parent / "format-1"
DERIVED = ("memories", "weeks")


def test_every_row_is_there(db):
    assert tables_with_lost_rows(RELEASE, db, but=DERIVED) == []
    assert db.value("SELECT count(*) FROM answers") == 23


def derived(db):
    return [db.rows(f"SELECT * FROM {table}") for table in DERIVED]


def test_what_is_derived_is_made_again_at_launch(app, db):
    at_launch = derived(db)
    for learner_id in learners.ids(db):
        log.rebuild(db, learner_id)
    assert derived(db) == at_launch and len(at_launch[0]) == 16


def test_a_wrong_schedule_is_corrected_even_after_a_crash_midway(tmp_path, monkeypatch):
    """Twenty right days, each a minute earlier than the last, for which format 1 stored a gap of two days."""
    days = [datetime(2027, 1, 1 + day, 10, 30 - day).timestamp() for day in range(20)]
    pupil = "627c13c945d483d7"
    with closing(sqlite3.connect(shutil.copy(RELEASE / "tutor.db", tmp_path))) as old, old:
        for day, at in enumerate(days):
            total = 20 + day
            shown = f"Total so far {total - 9}, This turn 9"
            asked = f"'running-total', 1, '', '', 'What is the new total?', '{shown}'"
            row = f"NULL, ?, ?, ?, 'practice', {asked}, {total}, {total}, {total}, 1, '', 0, NULL"
            old.execute(f"INSERT INTO answers VALUES ({row})", (pupil, f"day{day}", at))
        row = "?, 'running-total:1', 20, 20, 'rrrrrr', 0, 0, 2.3065, 2.0, ?, ?"
        old.execute(f"INSERT INTO memories VALUES ({row})", (pupil, days[-1], days[-1] + 2 * 86400))
        logged = old.execute("SELECT * FROM answers").fetchall()

    def crash(db, learner_id, *_):
        if learner_id == pupil:
            raise KeyboardInterrupt

    with closing(open_database(tmp_path)) as db, monkeypatch.context() as patch:
        patch.setattr(memories, "count_in_week", crash)
        with pytest.raises(KeyboardInterrupt):
            log.rebuild_if_stale(db)
        assert memories.stale_learners(db) == [pupil]
        assert memories.of(db, pupil)[Level("running-total", 1)].due_at == days[-1] + 2 * 86400
    with closing(open_database(tmp_path)) as db:
        log.rebuild_if_stale(db)
        assert date.fromtimestamp(memories.of(db, pupil)[Level("running-total", 1)].due_at) == date(
            2027, 1, 20
        ) + timedelta(76)
        assert memories.stale_learners(db) == []
        assert [row[: len(logged[0])] for row in db.rows("SELECT * FROM answers")] == logged


def test_a_learner_carries_on(app, db):
    jo = Visitor(app).post("/me", do="resume", code="GHBTCPV7").refresh()
    assert "Lessons done 2 of" in jo.get("/progress").text and "Best: Yahtzee 61" in jo.text
    assert jo.get("/learn/upper-section").path.endswith("/add-them-dont-count-them")
    assert "Final score = 61" in jo.get("/play/d624c8feaa69af30/review").text
    assert "/play/d624c8feaa69af30/replay" in jo.get("/play/past").html
    assert "Played" in jo.get("/play/d624c8feaa69af30/replay").text
    assert "Question 1 of 5" in jo.post("/rounds", skill="puzzle").text
    assert "score in Chance" in jo.get("/play/2a64a3feb804a3ef").text and play_out(jo, db).game.over
    for (round_id,) in db.rows("SELECT id FROM rounds WHERE learner_id = ?", jo.id):
        assert jo.get(f"/rounds/{round_id}").status == 200


def test_every_stored_step_is_still_found_by_its_key_alone(db, course):
    done = db.rows("SELECT lesson, step FROM steps WHERE step != '*' AND lesson NOT LIKE 'own:%'")
    assert len(done) > 10
    assert [(lesson, key) for lesson, key in done if not course.lessons[lesson].screen_at(key)] == []


def test_a_class_carries_on(app):
    teacher = Visitor(app).post("/teach/sign-in", name="Ms Marlow", password=PASSWORD)
    assert "1 of 3 has answered" in teacher.get("/teach/class/1/live").text
    assert "done 2 of 3" in teacher.post(teacher.path, do="end").get("/teach/class/1/work").text
    assert "Two dice alike" in Visitor(app).get("/card/3Q782MBWF6C26TTX").get("/class/work/1").text


def test_the_lesson_folder(course):
    assert course.faults == []
    asked = [
        screen.ask("") for screen in course.lessons["blocks"].screens if screen.ask and not screen.one_try
    ]
    assert [str(question.solution.said) for question in asked] == [
        *("2-3-4", "3-3-3", "24", "Fours", "Three of a Kind, Full House and Chance", "1 (over par)"),
        *("13", "No", "Keep 4-4", "Keep 6-6-6", "24", "Keep 2-3-4-5"),
    ]

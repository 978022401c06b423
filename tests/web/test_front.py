"""Work that waits or is costly keeps nobody else waiting. A real server runs in this process."""

import gzip
import http.client
import json
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.people import School
from tests.support.serving import request
from tests.support.wire import Wire, listen
from tutor.coach import tables, turn
from tutor.rules.rulesets import DEFAULT_RULES, read_rules
from tutor.server import news, serving
from tutor.server.front import Front
from tutor.server.lanes import Lanes
from tutor.store import classes
from tutor.web import limits

HAND = {"dice": [1] * 5, "rolls_left": 0}


@pytest.fixture
def patience():
    """Longer than any test, however busy the machine is."""
    return 60


@pytest.fixture
def port(app, patience, monkeypatch):
    monkeypatch.setattr(Lanes, "VISITORS_PATIENCE", patience)
    running = serving.make_server(Front(app, lambda: running.should_exit))
    listener = serving.listen("127.0.0.1", 0)
    thread = threading.Thread(target=running.run, args=([listener],))
    thread.start()
    yield listener.getsockname()[1]
    running.should_exit = True
    thread.join()


@pytest.fixture
def solver(monkeypatch, tmp_path):
    """With an empty cache, and builds that wait until this is set."""
    usual, go_on = tables.provider.build_of(DEFAULT_RULES), threading.Event()
    usual.result()
    monkeypatch.setenv("YAHTZEE_TUTOR_CACHE", str(tmp_path))
    slow = tables.TableProvider(lambda rules: go_on.wait(60) and tables.load_or_solve(rules))
    slow.may_wait, slow.builds[DEFAULT_RULES] = tables.provider.may_wait, usual
    monkeypatch.setattr(tables, "provider", slow)
    turn.solved_turn.cache_clear()
    yield go_on
    go_on.set()


def short_games(count):
    sets = ("c2406", "joker", "free-joker", "yatzy", "scandinavian")
    return [f"{name}.upper-only{house}" for house in ("", ".four-rolls", ".forced-order") for name in sets][
        :count
    ]


def test_seventy_calls_that_wait_for_the_solver_take_no_thread(solver, port, monkeypatch):
    arrived, build_of = threading.Semaphore(0), tables.provider.build_of
    monkeypatch.setattr(tables.provider, "build_of", lambda rules: arrived.release() or build_of(rules))
    with ThreadPoolExecutor(70) as pool:
        body = HAND | {"rules": "yatzy.upper-only"}
        waiting = [pool.submit(request, port, "/api/v1/advise", body) for _ in range(70)]
        assert all(arrived.acquire(timeout=30) for _ in range(70))
        assert request(port, "/")[0] == 200
        assert "One moment" in request(port, "/coach?dice=11111&rules=yatzy.upper-only")[1]
        assert request(port, "/api/v1/advise", HAND)[0] == 200
        solver.set()
    assert {call.result()[0] for call in waiting} == {200}


def test_only_a_few_house_rules_wait_to_be_solved_and_none_evicts_the_usual_table(solver, port):
    usual = tables.table_for(DEFAULT_RULES)
    statuses = [request(port, f"/coach?dice=11111&rules={rules}")[0] for rules in short_games(4)]
    assert statuses == [503] * tables.HOUSE_BUILDS_WAITING + [429]
    solver.set()
    for rules in short_games(15):
        tables.table_for(read_rules(rules))
    assert len(tables.provider.builds) <= tables.HOUSE_TABLES_IN_MEMORY + 2
    assert tables.table_for(DEFAULT_RULES) is usual


@pytest.mark.parametrize("patience", [1])
def test_a_visitors_costly_work_holds_up_only_its_own_kind(app, school, port, monkeypatch):
    begun, done = threading.Event(), threading.Event()

    def worksheet():
        if begun.is_set():
            return "a sheet"
        begun.set()
        return done.wait(60) and "a slow sheet"

    vars(worksheet).update(vars(app.view_functions["printing.worksheet"]))
    monkeypatch.setitem(app.view_functions, "printing.worksheet", worksheet)
    with ThreadPoolExecutor(31) as pool:
        slow = pool.submit(request, port, "/print/worksheet")
        assert begun.wait(30)
        others = [pool.submit(request, port, "/print/worksheet") for _ in range(30)]
        pupil = Wire(port).send(f"/card/{school.roll[0].code}")
        assert pupil.send("/print/worksheet").html == "a sheet" and request(port, "/")[0] == 200
        assert all(status == 429 and "is busy" in text for status, text in (call.result() for call in others))
        done.set()
    assert slow.result() == (200, "a slow sheet")


def test_a_large_form_is_refused_unread_unless_a_teacher_sends_it(port):
    with pytest.raises(AssertionError, match="413"):
        Wire(port).send("/teach/lessons/1", {"text": "x" * limits.MAX_BYTES})


@pytest.mark.parametrize(("size", "status"), [(1, 200), (limits.MAX_FORM_BYTES, 413)])
def test_a_body_sent_in_chunks(port, size, status):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("POST", "/api/v1/score", iter([b" " * size, json.dumps(HAND).encode()]))
    assert connection.getresponse().status == status


@pytest.mark.parametrize("host", ["x" * 64 + ".test", "a..b", "é.test", "a b", ""])
@pytest.mark.parametrize("path", ["/", "/nowhere", "/api/v1/score"])
def test_no_host_gives_a_500(app, host, path):
    assert app.test_client().get(path, environ_overrides={"HTTP_HOST": host}).status_code < 500


def test_held_connections_take_no_thread_and_carry_only_their_own_class(app, db, school, port):
    sam, other = (Wire(port).send(f"/card/{one.roll[0].code}") for one in (school, School(app, db, "Mr Li")))
    streams, elsewhere = [listen(port, sam.cookie) for _ in range(100)], listen(port, other.cookie)
    assert not any(next(stream)["paused"] for stream in (*streams, elsewhere))
    assert sum(thread.name.startswith("WSGI") for thread in threading.enumerate()) < 50
    school.teacher.post(f"{school.path}/switch", do="pause")
    assert all(next(stream)["paused"] for stream in streams)
    classes.erase(db, 2)
    assert list(elsewhere) == [] and list(listen(port, other.cookie)) == [None]
    school.teacher.post(f"/teach/pupil/{school.roll[0].id}/change", do="reset", sure="on")
    assert list(streams[0]) == [] and list(listen(port, sam.cookie)) == [None]


def test_each_tablet_is_sent_its_own_screen_of_a_live_quiz(school, port):
    school.teacher.post(f"{school.path}/start", skill="add-dice", count=1)
    tablets = [Wire(port).send(f"/card/{pupil.code}").send("/class/now") for pupil in school.roll[:2]]
    streams = [listen(port, tablet.cookie) for tablet in tablets]
    assert [next(stream)["screen"] for stream in streams] == ["", ""]
    tablets[0].send("/class/now", tablets[0].form | {"answer": "987"})
    for stage in (0, 1):
        school.teacher.post(f"{school.path}/live", do="next", stage=stage)
        screens = [next(stream)["screen"] for stream in streams]
        assert ["You said 987" in screen for screen in screens] == [stage == 0, False]
        for tablet, screen in zip(tablets, screens, strict=True):
            assert "<h1" in screen and screen in tablet.send("/class/now").html
            assert "csrf_token" not in screen and tablet.form["who"] not in screen


def test_a_quiet_stream_has_a_heartbeat(school, port, monkeypatch):
    monkeypatch.setattr(news, "HEARTBEAT_SECONDS", 0.05)
    stream = listen(port, Wire(port).send(f"/card/{school.roll[0].code}").cookie)
    assert next(stream) == next(stream) == next(stream)


def test_text_is_compressed_and_assets_are_kept(visitor):
    script = re.search(r'src="(/assets/[^"]+\.js)"', visitor.html)[1].replace("main", "swap")
    for path, kept in (("/", False), (script, True), ("/assets/earlier/js/swap.js", False)):
        plain, packed = (visitor.client.get(path, headers={"Accept-Encoding": way}) for way in ("", "gzip"))
        assert gzip.decompress(packed.data) == plain.data and len(packed.data) < len(plain.data) / 2
        assert packed.cache_control.immutable == kept and "Accept-Encoding" in plain.vary

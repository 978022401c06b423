import threading
from concurrent.futures import Future, ThreadPoolExecutor

from tests.support.serving import request
from tutor.coach import tables, turn
from tutor.rules.rulesets import read_rules
from tutor.web import server as serving
from tutor.web.app import create_app
from tutor.web.site import Site


def test_pages_are_served_while_thirty_requests_wait_for_the_solver(db, course, monkeypatch):
    build, arrived = Future(), threading.Semaphore(0)
    monkeypatch.setattr(tables, "prepare", lambda _: arrived.release() or build)
    turn.turn_for.cache_clear()
    site, listener = Site(db, course), serving.listen("127.0.0.1", 0)
    threading.Thread(
        target=serving.serve, args=(create_app(site), listener, site.threads), daemon=True
    ).start()
    port = listener.getsockname()[1]
    with ThreadPoolExecutor(30) as pool:
        body = {"rules": "yatzy.upper-only", "dice": [1] * 5, "rolls_left": 0}
        waiting = [pool.submit(request, port, "/api/v1/advise", body) for _ in range(30)]
        try:
            assert all(arrived.acquire(timeout=30) for _ in range(30))
            assert request(port, "/")[0] == 200 and not any(call.done() for call in waiting)
        finally:
            build.set_result(tables.load_or_solve(read_rules(body["rules"])))
    assert {call.result()[0] for call in waiting} == {200}

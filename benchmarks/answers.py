"""Cycles a second (an answer, then a new question), beside bare Flask making one durable insert."""

import secrets
import statistics
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.common import report, scratch
from benchmarks.launch import bare, tutor
from tests.support.wire import Wire

EACH = 40


def rate(clients):
    """Each client is a function that makes one cycle."""
    started = time.perf_counter()
    with ThreadPoolExecutor(len(clients)) as pool:
        list(pool.map(lambda cycle: [cycle() for _ in range(EACH)], clients))
    return EACH * len(clients) / (time.perf_counter() - started)


def inserter(port):
    wire = Wire(port)
    return lambda: wire.send("/insert", {"answer": "12"})


def learner(port):
    """Each answer is graded, logged, scheduled and replied to. Then a new question is drawn."""
    wire = Wire(port).send("/practise")
    wire.send("/rounds", wire.identity | {"skill": "score", "count": EACH + 1, "token": secrets.token_hex(8)})

    def cycle():
        assert "feedback" in wire.send(wire.path, wire.form | {"answer": "12", "ms": 3000}).html
        assert "number" in wire.send(wire.path).form

    return cycle


def main():
    with scratch() as folder, bare(folder) as bare_port, tutor(folder) as port:
        for clients in (1, 8):
            pairs = [
                (
                    rate([inserter(bare_port) for _ in range(clients)]),
                    rate([learner(port) for _ in range(clients)]),
                )
                for _ in range(5)
            ]
            baseline, ours = map(statistics.median, zip(*pairs, strict=True))
            print(f"{clients} at a time: bare {baseline:.0f} a second, tutor {ours:.0f}")
            report("Against the baseline", ours / baseline, least=0.3)


if __name__ == "__main__":
    main()

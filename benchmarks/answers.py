"""Answers a second, beside a bare Flask route that makes one durable insert."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.common import report, scratch
from benchmarks.launch import bare, tutor
from tests.support.wire import Wire

EACH = 50


def rate(jobs):
    """Each job is a connection with the forms that it sends."""

    def send(job):
        wire, path, forms = job
        for form in forms:
            assert "feedback" in wire.send(path, form).html or path == "/insert"

    started = time.perf_counter()
    with ThreadPoolExecutor(len(jobs)) as pool:
        list(pool.map(send, jobs))
    return EACH * len(jobs) / (time.perf_counter() - started)


def quiz_job(port):
    """Every answer is graded, logged, scheduled and replied to with its feedback page."""
    wire = Wire(port).send("/practise")
    wire.send("/rounds", wire.identity | {"skill": "score", "count": EACH})
    return wire, wire.path, [wire.form | {"number": n, "answer": "12", "ms": 3000} for n in range(EACH)]


def main():
    with scratch() as folder, bare(folder) as bare_port, tutor(folder) as port:
        for clients in (1, 8, 30):
            pairs = []
            for _ in range(7):
                baseline = rate(
                    [(Wire(bare_port), "/insert", [{"answer": "12"}] * EACH) for _ in range(clients)]
                )
                pairs.append((baseline, rate([quiz_job(port) for _ in range(clients)])))
            baseline, ours = map(statistics.median, zip(*pairs, strict=True))
            print(f"{clients} at a time: bare {baseline:.0f} a second, tutor {ours:.0f}")
            report("Against the baseline", ours / baseline, least=0.5)


if __name__ == "__main__":
    main()

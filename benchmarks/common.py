import os
import random
import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from tests.support.wire import Wire
from tutor.accounts import pupils, teacher_accounts
from tutor.classroom import managing
from tutor.practice import log
from tutor.practice.skills import LADDER, SCORING, Recipe
from tutor.store import answers
from tutor.store.files import open_database

PASSWORD = "chalk and dice"
YEAR = 280 * 86400


def scratch():
    return tempfile.TemporaryDirectory(prefix="tutor-benchmark-")


def medians(tasks, repeats):
    """Seconds for each task. They take turns, so that a slow moment of the machine hits them all."""
    times = [[] for _ in tasks]
    for _ in range(repeats):
        for task, taken in zip(tasks, times, strict=True):
            started = time.perf_counter()
            task()
            taken.append(time.perf_counter() - started)
    return [statistics.median(taken) for taken in times]


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def report(name, value, most=None, least=None, unit="×"):
    met = (most is None or value <= most) and (least is None or value >= least)
    target = f"at most {most}" if least is None else f"at least {least}"
    print(f"{name}: {value:.2f}{unit} (target {target}{unit}: {'met' if met else 'MISSED'})", flush=True)


def peak_megabytes(pid):
    """Linux only."""
    status = Path(f"/proc/{pid or os.getpid()}/status").read_text(encoding="utf-8")
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def make_school(folder, classes, size=30):
    """Returns the database, and each class's id with its pupils."""
    db = open_database(Path(folder))
    teacher = teacher_accounts.accept(db, teacher_accounts.invite(db, None), "Teacher", PASSWORD)
    with db.transaction():
        ids = [managing.new_class(db, teacher.id, f"Class {number}") for number in range(classes)]
        return db, {id_: [pupils.add_pupil(db, id_, f"Pupil {n}") for n in range(size)] for id_ in ids}


def signed_in_teacher(port):
    wire = Wire(port).send("/teach/sign-in")
    return wire.send(wire.path, wire.identity | {"name": "Teacher", "password": PASSWORD})


def fill_history(db, learner_ids, each):
    """Real questions in every skill, four in five right, spread over a school year.

    One pupil's history is graded and derived in the ordinary way. The others get copies, interleaved in
    time as a real log is.
    """
    rng, (first, *others), start = random.Random(1), learner_ids, time.time() - YEAR
    items = [(skill.id, level + 1) for skill in (*LADDER, *SCORING) for level in range(len(skill.levels))]
    samples = []
    for number in range(2000):
        question = Recipe(*rng.choice(items), "c2406", str(number)).question
        wrong = question.form == "number" and rng.random() < 0.25
        attempt = log.Attempt(
            str(int(question.answer) + rng.randint(1, 6)) if wrong else question.answer, 0, 4000
        )
        samples.append(
            log.as_answer(first, "", "practice", question, attempt, question.grade(attempt.given), 0)
        )
    db.rows("PRAGMA cache_size = -500000")
    with db.transaction():
        for number in range(each):
            token = f"{rng.getrandbits(64):016x}.{number % 20}"
            answer = replace(samples[number % len(samples)], token=token, at=start + YEAR * number / each)
            answers.add(db, answer)
        db.change("CREATE TEMP TABLE IF NOT EXISTS others (id)")
        db.change("DELETE FROM others")
        for other in others:
            db.change("INSERT INTO others VALUES (?)", other)
        log.rebuild(db, first)
        for table in ("answers", "memories", "weeks"):
            names = [
                row[1] for row in db.rows(f"PRAGMA table_info({table})") if row[1] not in ("id", "learner_id")
            ]
            columns = ", ".join(names)
            source = f"SELECT others.id, {columns} FROM {table} CROSS JOIN others WHERE learner_id = ?"
            db.change(f"INSERT INTO {table} (learner_id, {columns}) {source}", first)
    db.rows("PRAGMA wal_checkpoint(TRUNCATE)")

"""Whether a long history slows anything: the next question, the class grid, and ten schools' data."""

import time
from pathlib import Path

from benchmarks import live
from benchmarks.common import (
    fill_history,
    make_school,
    medians,
    peak_megabytes,
    report,
    scratch,
    signed_in_teacher,
)
from benchmarks.launch import launch, tutor
from tests.support.serving import Server
from tests.support.wire import Wire
from tutor.names import new_id
from tutor.practice import log
from tutor.practice import rounds as running


def next_question(folder):
    db, school = make_school(folder, 1, 2)
    (roll,) = school.values()
    for pupil, count in zip(roll, (500, 50_000), strict=True):
        fill_history(db, [pupil.id], count)

    def choose(pupil):
        round_ = running.new_round(new_id(), pupil.id, running.Kind.PRACTICE, "", "c2406")
        assert running.recipe_at(running.with_next_question(db, round_), 0).question

    short, long = medians([lambda pupil=pupil: choose(pupil) for pupil in roll], 500)
    print(f"Next question: {1000 * short:.2f} ms after 500 answers, {1000 * long:.2f} ms after 50,000")
    report("The longer history", long / short, most=2)


def upgrade(folder):
    db, school = make_school(folder, 1)
    (roll,) = school.values()
    fill_history(db, [pupil.id for pupil in roll], 1_667)
    db.change("INSERT INTO stale_learners SELECT id FROM learners")
    started = time.process_time()
    log.rebuild_if_stale(db)
    print(f"Rebuilding a class's 50,000 answers: {time.process_time() - started:.1f} s of processor time")


def class_grid(folder):
    db, school = make_school(folder, 2)
    for roll, count in zip(school.values(), (500, 5_000), strict=True):
        fill_history(db, [pupil.id for pupil in roll], count)
    with Server(folder) as server:
        teacher = signed_in_teacher(server.port)
        tenth, year = medians(
            [lambda id_=id_: teacher.send(f"/teach/class/{id_}/grid") for id_ in school], 50
        )
    print(f"Class grid: {1000 * tenth:.0f} ms with 30 × 500 answers, {1000 * year:.0f} ms with 30 × 5,000")
    report("The whole year", year / tenth, most=3)


def everyday_tasks(server, school):
    class_id, roll = list(school.items())[-1]
    teacher, pupil = (
        signed_in_teacher(server.port),
        Wire(server.port).send(f"/card/{roll[0].code}", swap=False),
    )
    identity = pupil.identity

    def practise():
        pupil.send("/rounds", identity | {"kind": "practice", "token": new_id()})
        pupil.send(pupil.path, pupil.form | {"answer": "+12"})

    return {
        "Start practice and answer": practise,
        "Progress page": lambda: pupil.send("/progress"),
        "Class grid": lambda: teacher.send(f"/teach/class/{class_id}/grid"),
        "Class report": lambda: teacher.send(f"/teach/class/{class_id}/report"),
        "A pupil's answers": lambda: teacher.send(f"/teach/pupil/{roll[0].id}"),
    }


def ten_schools(folder):
    folders, made = [Path(folder, name) for name in ("one", "ten")], []
    for place, classes in zip(folders, (10, 100), strict=True):
        db, school = make_school(place, classes)
        fill_history(db, [pupil.id for roll in school.values() for pupil in roll], 1_667)
        count = db.value("SELECT count(*) FROM answers")
        print(f"{count:,} answers: {db.path.stat().st_size / 2**20:,.0f} MB")
        made.append((db, school))
    one, ten = medians([lambda place=place: launch(tutor(place)) for place in folders], 5)
    report(f"Launch, {1000 * ten:.0f} ms, against one school", ten / one, most=2)
    with Server(folders[0]) as small, Server(folders[1]) as large:
        tasks = [
            everyday_tasks(server, school) for server, (_, school) in zip((small, large), made, strict=True)
        ]
        for name in tasks[0]:
            one, ten = medians([found[name] for found in tasks], 40)
            report(f"{name}, {1000 * ten:.0f} ms, against one school", ten / one, most=2)
        one, ten = (peak_megabytes(server.process.pid) for server in (small, large))
        report(f"Peak memory, {ten:.0f} MB, against one school", ten / one, most=2)
        db, school = made[1]
        live.measure(large, db, dict(list(school.items())[:10]))


if __name__ == "__main__":
    for benchmark in (next_question, upgrade, class_grid, ten_schools):
        with scratch() as scratch_folder:
            benchmark(scratch_folder)

"""Assignments and lessons through all that happens to them: moves, withdrawals, edits and retakes."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path
from shutil import copy

import pytest

from tests.support.people import School, Visitor, hidden_fields
from tutor.classroom import assignments
from tutor.course.lesson import Lesson
from tutor.practice.mastery import standing
from tutor.store import answers, classes, learners, memories
from tutor.store.files import open_database
from tutor.store.items import Level

OURS = "---\ntitle: Ours\n---\n" + "".join(
    f"## Step {n}\n```sum\nnumbers: {n} + 10\n```\n" for n in (1, 2, 3)
)


def do_steps(pupil, *numbers):
    for number in numbers:
        assert "Yes!" in pupil.get(f"/learn/own:1/step-{number}").submit(answer=number + 10).text
    return pupil


def statuses(db, pupil):
    return [str(item.status) for item in assignments.progress_of(db, learners.get(db, pupil.id))]


@pytest.fixture
def teacher(school):
    """With the lesson own:1 written, and set for the class."""
    school.teacher.post("/teach/lessons").post("/teach/lessons/1", text=OURS)
    return school.teacher.post(f"{school.path}/assign", what="lesson own:1")


def move(teacher, pupil):
    teacher.post("/teach", do="class", name="4C")
    teacher.post(f"/teach/pupil/{pupil.id}/change", {"class": 2}, do="save", name="Sam Okoro")


def test_a_class_moves_to_a_colleague_with_its_written_lessons(app, db, school, teacher):
    colleague, stranger = (School(app, db, name, ["Al Other"]) for name in ("Mr Li", "Ms Ode"))
    done, begun = do_steps(school.pupil(0), 1, 2, 3), do_steps(school.pupil(1), 1)
    teacher.post(f"{school.path}/hand-over", teacher=2)
    assert "Ours 1 of 3 done" in colleague.teacher.get(f"{school.path}/work").text
    assert "Came with a class" in colleague.teacher.html
    assert colleague.teacher.get("/present", lesson="own:1").status == 200
    assert colleague.teacher.get("/teach/lessons/1").status == 404
    assert stranger.teacher.get("/learn/own:1").status == stranger.pupil().get("/learn/own:1").status == 404
    assert "Ours Done" in done.get("/").text and begun.get("/class/work/1").path.endswith("/step-2")

    assert "The colleague whose class has it keeps" in teacher.get("/teach/lessons/1").text
    teacher.post("/teach/lessons/1", text="my draft").post("/teach/lessons/1/delete", sure="on")
    assert "Ours" not in teacher.text and "my draft" not in colleague.teacher.get("/teach/lessons/1").text
    assert colleague.teacher.status == 200 and statuses(db, do_steps(begun, 2, 3)) == ["done"]


def test_a_moved_pupil_keeps_their_results_even_when_the_old_class_is_deleted(db, school, teacher):
    teacher.post(f"{school.path}/assign", what="groups:1", count=1).post(
        f"{school.path}/assign", what="practice"
    )
    pupil = do_steps(school.pupil(), 1, 2, 3).get("/class/work/2").submit(answer="997")
    move(teacher, pupil)
    assert "Sam Okoro (now in another class) done 0 of 1" in teacher.get(f"{school.path}/work").text
    assert "From your teacher" not in Visitor(school.app).get(f"/card/{learners.get(db, pupil.id).code}").text
    for _ in range(2):
        text = teacher.get(f"/teach/pupil/{pupil.id}").text
        assert "Ours done" in text and "done 0 of 1" in text and len(statuses(db, pupil)) == 2
        teacher.post(f"{school.path}/delete", sure="on")
    assert "Withdrawn" in teacher.get("/teach/class/2/work").text and "Ours 1 of 1 done" in teacher.text


def test_withdrawing_asks_first_and_keeps_the_results(db, school, teacher):
    pupil, late = do_steps(school.pupil(), 1, 2, 3), school.pupil(1)
    assert re.search(r"(?s)<details><summary>Withdraw</summary>.*Yes, withdraw it", teacher.html)
    teacher.post(f"{school.path}/withdraw", assignment=1)
    do_steps(late, 1, 2, 3)
    assert "Withdrawn Ours 1 of 3 done" in teacher.get(f"{school.path}/work").text
    assert "Ours" not in pupil.get("/").text and pupil.get("/class/work/1").status == 404
    assert "Ours 0 of 3 done" in teacher.post(f"{school.path}/assign", what="lesson own:1").text


def test_deleting_a_lesson_says_what_goes_and_keeps_the_results(school, teacher):
    pupil = do_steps(school.pupil(), 1, 2, 3)
    assert "It will be withdrawn from 3B" in teacher.get("/teach/lessons/1").text
    teacher.post("/teach/lessons/1/delete", sure="on")
    assert "Withdrawn Ours 1 of 3 done" in teacher.get(f"{school.path}/work").text
    assert pupil.get("/learn/own:1").status == 404


def test_a_reassigned_lesson_starts_afresh_and_keeps_the_place(db, school, teacher):
    pupil = do_steps(school.pupil(), 1, 2, 3)
    teacher.post(f"{school.path}/assign", what="lesson own:1")
    assert statuses(db, pupil) == ["done", "not begun"] and "teacher Ours Start" in pupil.get("/").text
    assert do_steps(pupil, 1).get("/class/work/2").path.endswith("/step-2")
    assert statuses(db, do_steps(pupil, 3)) == ["done", "begun"]
    assert "Nearly there" in pupil.get("/finished/own:1").text
    assert statuses(db, do_steps(pupil, 2)) == ["done", "done"]


def test_home_leads_back_into_a_retake_but_a_look_back_is_none(visitor, course):
    screens = course.lessons["ages-and-groups"].screens

    def answer(screen):
        return visitor.get(f"/learn/ages-and-groups/{screen.key}").answer(screen.ask(""))

    for screen in (*screens, screens[-1]):
        answer(screen)
    assert "Lesson done" in visitor.get("/finished/ages-and-groups").text
    assert "Up next Make a ten" in visitor.get("/").text
    assert "Who can play? Carry on" in answer(screens[0]).get("/").text
    assert visitor.get("/learn/ages-and-groups").path.endswith(screens[1].key)


def test_a_plan_is_assigned_again_only_on_purpose(db, school):
    def assign(**more):
        school.teacher.post(f"{school.path}/assign", plan="bonus", **more)
        return len(classes.assignments(db, school.class_id))

    assert assign() == 2
    db.change("UPDATE assignments SET at = at - 86400")
    assert assign() == 2 and "is already assigned" in school.teacher.text
    assert school.teacher.get(f"{school.path}/plans").text.count("Assigned on") == 1
    assert assign(again="") == 4


def test_a_faulty_draft_warns_wherever_it_can_be_assigned(school, teacher):
    assert "would get the last version that worked" in teacher.post("/teach/lessons/1", text="broken").text
    assert "Ours (older version: your draft has faults)" in teacher.get(f"{school.path}/work").text
    assert (
        "draft of this lesson has faults" in teacher.post(f"{school.path}/assign", what="lesson own:1").text
    )


def test_a_changed_title_reaches_the_assignments(db, school, teacher):
    teacher.post("/teach/lessons/1", text=OURS.replace("Ours", "Tens"))
    assert "From your teacher Tens" in school.pupil().get("/").text
    teacher.post(f"{school.path}/assign", what="lesson doubles")
    assignments.retitle(db, {"doubles": Lesson("doubles", OURS)})
    assert [work.title for work in classes.assignments(db, school.class_id)] == ["Tens", "Ours"]


def test_an_assigned_page_is_done_by_reading_it(db, school):
    school.teacher.post(f"{school.path}/assign", what="lesson rules")
    pupil = school.pupil().get("/class/work/1")
    assert "I have read it" in pupil.text and "one page Done" in pupil.submit().text
    assert statuses(db, pupil) == ["done"] and "I have read it" not in pupil.get("/learn/rules").text


def test_a_refused_form_keeps_its_fields(school, teacher):
    fields = {"what": "groups:2", "count": "99", "due": "2030-01-02", "rules": "yatzy"}
    teacher.post(f"{school.path}/assign", fields, pupil=school.roll[1].id)
    assert teacher.status == 400 and "from 1 to 50" in teacher.text
    kept = (
        '"groups:2" selected',
        '"99"',
        '"2030-01-02"',
        '"yatzy" selected',
        f'"{school.roll[1].id}" checked',
    )
    assert [field for field in kept if field not in teacher.html] == []
    assert "x" * 80_001 in teacher.post("/teach/lessons/1", text="x" * 80_001).html and teacher.status == 400


def test_the_work_stamp_changes_with_the_work_and_only_then(db, school, teacher):
    changes = (
        lambda: teacher.post(f"{school.path}/assign", what="practice"),
        lambda: teacher.post("/teach/lessons/1", text=OURS.replace("Ours", "Tens")),
        lambda: teacher.post(f"{school.path}/withdraw", assignment=1),
    )
    for change in changes:
        before = classes.work_stamp(db, school.class_id)
        school.pupil().get("/class/work/1")
        assert classes.work_stamp(db, school.class_id) == before
        change()
        assert classes.work_stamp(db, school.class_id) != before


def test_a_reload_keeps_a_lessons_dice_and_its_hints(visitor, db, course):
    path = "/learn/upper-section/check-yourself"
    seed = hidden_fields(visitor.get(path).html)["seed"]
    question = course.lessons["upper-section"].screen_at("check-yourself").ask(seed)
    visitor.submit(hint="").get(path)
    assert hidden_fields(visitor.html)["seed"] == seed and str(question.hints[0].text) in visitor.text
    visitor.answer(question)
    assert [answer.hints for answer in answers.everything(db, visitor.id)] == [1]


def test_repeating_a_step_with_fixed_dice_masters_nothing(visitor, db):
    for answer in ("1", *["24"] * 8):
        visitor.get("/learn/of-a-kind/all-five-dice-count").submit(answer=answer)
    known = memories.of(db, visitor.id).values()
    assert known and not any(standing(memory, memory.last_at).secure for memory in known)


def test_a_wrong_answer_and_a_reload_in_a_lessons_quiz_masters_nothing(visitor, db, course):
    for screen in course.lessons["skip-counting"].screens[-3:]:
        path = f"/learn/skip-counting/{screen.key}"
        visitor.get(path).submit(answer="997").get(path)
        assert "feedback good" in visitor.answer(screen.ask(hidden_fields(visitor.html)["seed"])).html
    memory = memories.of(db, visitor.id)[Level("groups", 1)]
    assert (memory.proof, standing(memory, memory.last_at)) == ("", "struggling")


def test_the_upgrade_finds_who_began_what(tmp_path):
    copy(Path(__file__).parents[1] / "releases/format-1/tutor.db", tmp_path)
    with closing(sqlite3.connect(tmp_path / "tutor.db")) as old, old:
        (pupil,) = old.execute("SELECT learner_id FROM assigned").fetchone()
        old.execute("INSERT INTO steps SELECT ?, target, '*', '', at + 1 FROM assignments LIMIT 1", (pupil,))
        old.execute(
            "UPDATE assignments SET title = 'Exit ticket: Our first game', whole_class = 1 WHERE id = 2"
        )
    with closing(open_database(tmp_path)) as db:
        assert classes.begun_by(db, pupil) == {1: True, 2: False}
        assert list(assignments.plans_assigned(db, 1)) == ["first-game"]

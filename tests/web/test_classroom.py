import csv
import io
import re
from pathlib import Path

import pytest

from tests.support.driving import PASSWORD
from tests.support.people import School, Visitor, hidden_fields
from tests.web.test_games import play_out, table_of
from tests.web.test_learning import play_round
from tutor.accounts import teacher_accounts
from tutor.accounts.pupils import PICTURES
from tutor.classroom.live import LiveQuiz
from tutor.classroom.plans import PLANS
from tutor.store import activities, answers, classes, learners, rounds

SAMPLES = Path(__file__).parents[1] / "classroom/rosters"


def upload(school, data, **changes):
    teacher = school.teacher.post(f"{school.path}/import", file=(io.BytesIO(data), "list.csv"))
    fields = {
        name: [v.replace("&#39;", "'") for v in re.findall(rf'name="{name}" value="([^"]*)"', teacher.html)]
        for name in ("name", "id", "other")
    }
    ticked = re.findall(r'name="row" value="(\d+)"[^>]* checked', teacher.html)
    return teacher.post(f"{school.path}/enrol", fields | {"row": ticked} | changes)


def test_an_invitation_works_once_and_passwords_are_hashed(app, db, school):
    link = re.search(r"/teach/welcome/[\w-]+", school.teacher.post("/teach", do="invite").html)[0]
    assert "8 to 200" in Visitor(app).post(link, name="Mr Li", password="short").text
    assert "here already" in Visitor(app).post(link, name="ms MARLOW", password=PASSWORD).text
    assert Visitor(app).post(link, name="Mr Li", password=PASSWORD).path == "/teach"
    assert "has been used" in Visitor(app).post(link, name="Mx Third", password=PASSWORD).text
    assert not any(PASSWORD.encode() in path.read_bytes() for path in db.path.parent.iterdir())


def test_password_guesses_are_throttled_and_a_reset_ends_sessions(app, db, school):
    guesser = Visitor(app)
    assert {guesser.post("/teach/sign-in", name="Ms Marlow", password="guess").status for _ in range(10)} == {
        400
    }
    assert guesser.post("/teach/sign-in", name="Ms Marlow", password=PASSWORD).status == 429
    assert (
        guesser.post(
            "/teach/sign-in", name="ms marlow", password=teacher_accounts.reset_password(db, "Ms Marlow")
        ).path
        == school.path
    )
    assert school.teacher.get("/teach").path == "/teach/sign-in"


@pytest.mark.parametrize("sample", ["same-name.csv", "plain.txt", "oneroster-users.csv", "title-rows.xlsx"])
def test_importing_again_makes_no_duplicates(school, sample):
    upload(school, (SAMPLES / sample).read_bytes())
    first = school.roll
    assert "Added 0 pupils" in upload(school, (SAMPLES / sample).read_bytes()).text
    assert school.roll == first and len(first) == (7 if sample == "same-name.csv" else 8)


def test_namesakes_stay_two_and_an_id_outranks_a_name(school):
    upload(school, b"ID,Name\n007,Sam Okoro\n8,Sam Okoro")
    assert (
        "Sam Okoro (2)" in school.teacher.get(f"{school.path}/pupils").text
        and "share a name" in school.teacher.text
    )
    upload(school, b"ID,Name\n7,Samuel Okoro")
    assert [pupil.name for pupil in school.roll][:2] == ["Sam Okoro", "Samuel Okoro"] and len(
        school.roll
    ) == 4


def test_a_failed_import_changes_nothing_and_secrets_are_never_kept(school, db, caplog):
    before, data = school.roll, b"Name,Password\nAl One,hunter2\nBo Two,hunter2"
    assert upload(school, data, name=["Al One", "x" * 81]).status == 400
    assert school.roll == before and 'value="Al One"' in school.teacher.html
    upload(school, data)
    assert len(school.roll) == 5 and "hunter2" not in caplog.text
    assert not any(b"hunter2" in path.read_bytes() for path in db.path.parent.iterdir())


def test_names_can_be_swapped_in_the_preview(school):
    assert 'name="name" value="Al One"' in upload(school, b"One,Al\nTwo,Bo", do="swap").html


def test_pictures_are_throttled_by_account_and_the_teacher_unlocks(school):
    school.teacher.post(f"{school.path}/switch", do="close")
    (sam, thao), tablet = school.roll[:2], school.with_code()
    wrong = [name for name in PICTURES if name not in sam.pictures][:3]
    assert {tablet.post(f"/join/as/{sam.id}", picture=wrong).status for _ in range(5)} == {400}
    assert tablet.post(f"/join/as/{sam.id}", picture=sam.pictures.split()).status == 429
    assert "Hello, Thảo" in tablet.post(f"/join/as/{thao.id}", picture=thao.pictures.split()).text
    assert "is locked out" in school.teacher.get(school.path).text
    school.teacher.post(f"/teach/pupil/{sam.id}/change", do="unlock")
    assert "Hello, Sam" in tablet.post(f"/join/as/{sam.id}", picture=sam.pictures.split()).text
    assert "Not you?" in tablet.html


def test_the_open_door(school):
    assert "secret pictures" in school.with_code().post("/join/names", name="New Kid").text
    assert "on the list" in school.with_code().post("/join/names", name="new kid").text
    sam = school.roll[1]
    assert "secret pictures" in school.with_code().post(f"/join/as/{sam.id}").text
    assert school.with_code().post(f"/join/as/{sam.id}").status == 400
    school.teacher.post(f"{school.path}/switch", do="close")
    assert "is closed" in school.with_code().post("/join/names", name="Late Kid").text


def test_signing_everyone_out_and_resetting_a_card(app, school):
    pupil, card = school.pupil(), f"/card/{school.roll[0].code}"
    school.teacher.post(f"{school.path}/switch", do="sign-out")
    assert pupil.get("/class/pulse").html == "out"
    assert pupil.get("/progress").path == "/join" and "Sam" not in pupil.html
    pupil = school.pupil()
    school.teacher.post(f"/teach/pupil/{pupil.id}/change", do="reset")
    assert pupil.get("/class/pulse").html == "out" and Visitor(app).get(card).status == 404


def test_an_assignment_gives_each_pupil_different_dice_at_one_level(school, db):
    chosen = [pupil.id for pupil in school.roll[:2]]
    school.teacher.post(
        f"{school.path}/assign", what="add-dice:3", count=4, pupil=chosen, due="2020-01-02", rules="yatzy"
    )
    assert school.pupil(2).get("/class/work/1").status == 404
    for number in (0, 1):
        assert "by 2 Jan" in school.pupil(number).get("/").text
    play_round(school.pupil(0).get("/class/work/1"), db, miss=[0])
    school.pupil(1).get("/class/work/1")
    first, second = (rounds.get(db, pupil, f"a1-{pupil}") for pupil in chosen)
    assert first.recipes != second.recipes and first.recipes.count("add-dice 3 yatzy") == 4
    assert "1 of 2 done" in school.teacher.get(f"{school.path}/work").text
    assert "done 3 of 4" in school.teacher.text and "begun, late" in school.teacher.text


@pytest.mark.parametrize("plan", PLANS)
def test_a_plan_is_40_minutes_and_one_click(school, db, plan):
    for _ in range(2):
        school.teacher.post(f"{school.path}/assign", plan=plan)
    *lessons, ticket = classes.assignments(db, school.class_id)
    assert sum(minutes for minutes, _ in PLANS[plan].timeline) == 40
    assert (len(lessons), ticket.count) == (len(PLANS[plan].lessons), 3)
    for link in re.findall(r'href="(/(?:print/|present)[^"]+)', school.teacher.html):
        assert school.teacher.get(link.replace("&amp;", "&")).status == 200


def test_a_live_quiz_gives_nothing_away_before_the_reveal(school, db):
    tablets, teacher = [school.pupil(number) for number in range(3)], school.teacher
    teacher.post(f"{school.path}/start", skill="running-total:3", count=1)
    question = LiveQuiz(activities.current(db, school.class_id)).question
    asked = hidden_fields(tablets[2].get("/class/now").html)
    for tablet, answer in zip(tablets, (question.answer, "1"), strict=False):
        assert tablet.get("/progress").path == "/class/now"
        assert question.answer not in tablet.text + tablet.submit(hint="").text
        assert "Your answer is in" in tablet.submit(answer=answer).text and "feedback" not in tablet.html
    assert "2 of 3 have answered" in teacher.get(teacher.path).text and "Zoë" not in teacher.html
    assert "Still thinking Zoë" in teacher.get(f"{school.path}/live/own").text
    assert "Zoë" not in teacher.post(f"{school.path}/live", do="show-names").html
    for _ in range(2):
        teacher.post(teacher.path, do="next", stage=0)
    assert f"The answer: {question.answer}" in teacher.text
    assert "had moved on" in tablets[2].post("/class/now", asked, answer=question.answer).text
    assert answers.everything(db, tablets[2].id) == []
    assert "Not quite" in tablets[1].get("/class/now").text
    teacher.post(teacher.path, do="next", stage=1)
    assert "You got 1 of 1" in tablets[0].get("/class/now").text
    assert tablets[0].get("/progress").path == "/progress"


@pytest.mark.parametrize("skill", ["boxes-fit:1", "best-keep:1", "find-mistake:1", "par:1", "chance:2"])
def test_other_forms_of_question_work_live(school, db, skill):
    school.teacher.post(f"{school.path}/start", skill=skill)
    school.pupil().get("/class/now").answer(LiveQuiz(activities.current(db, school.class_id)).question)
    assert "The answer:" in school.teacher.post(school.teacher.path, do="next", stage=0).text
    assert "Sam Okoro 1 of 1" in school.teacher.get(f"{school.path}/results").text


def test_same_dice_for_all(school, db):
    school.teacher.post(f"{school.path}/start", kind="game", house="upper-only")
    one, other = (school.pupil(number).get("/class/now").submit() for number in (0, 1))
    other.submit(die=[0, 1]).submit(answer="fill:sixes:0")
    tables = [play_out(pupil, db) for pupil in (one, other)]
    first_rolls = [[after.dice for *_, after in table.history if after.rolls_used == 1] for table in tables]
    assert first_rolls[0] == first_rolls[1] and table_of(one.get("/class/now"), db).game.over
    school.teacher.get(f"{school.path}/live", compare=1)
    assert f"Highest {max(table.game.totals[0] for table in tables)}" in school.teacher.text
    assert "Turn 3" in school.teacher.text and "Okoro" not in school.teacher.html
    assert "Turn 6" in school.teacher.get(f"{school.path}/live", compare=1, turn=4).text


def test_knowing_the_class(school, db):
    for number in (0, 1):
        pupil = school.pupil(number)
        for _ in range(3 - 2 * number):
            pupil.post("/learn/of-a-kind/all-five-dice-count", answer="18")
    teacher = school.teacher
    assert (
        "Sam Okoro is stuck" in teacher.get(school.path).text and "Thảo Nguyễn is stuck" not in teacher.text
    )
    assert 'aria-label="struggling, level 1"' in teacher.get(f"{school.path}/grid").html
    assert "Adds only the matching dice" in teacher.get(f"{school.path}/report").text
    assert "Sam Okoro ×3 Assign to 1 pupil" in teacher.text
    assert "Said 18, not 24" in re.sub("<[^>]*>", "", teacher.get(f"/teach/pupil/{school.roll[0].id}").html)


@pytest.mark.parametrize("what", ["skills", "answers"])
def test_exports_open_in_excel(app, db, what):
    school = School(app, db, names=["=1+1", "@Al", "Bo;=2", 'Zoë "Z", Lind'])
    for number in range(4):
        school.pupil(number).post("/learn/of-a-kind/all-five-dice-count", answer="18")
    data = school.teacher.get(f"{school.path}/export", what=what).response.data
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    assert [row[0] for row in rows] == ["Name", "'=1+1", "'@Al", "Bo;'=2", 'Zoë "Z", Lind']


def test_rename_move_and_truly_delete(school, db):
    pupil, teacher = school.pupil(), school.teacher
    pupil.post("/learn/of-a-kind/all-five-dice-count", answer="18").post("/play").post(
        "/rounds", skill="score"
    )
    teacher.post("/teach", do="class", name="4C").post(
        f"/teach/pupil/{pupil.id}/change", {"class": 2}, do="save", name="Quincy Z"
    )
    assert (learners.get(db, pupil.id).class_id, len(answers.everything(db, pupil.id))) == (2, 1)
    assert teacher.post(f"/teach/pupil/{pupil.id}/change", do="delete").status == 400
    teacher.post(f"/teach/pupil/{pupil.id}/change", do="delete", sure="on").post(
        f"{school.path}/delete", sure="on"
    )
    stored = b"".join(path.read_bytes() for path in db.path.parent.iterdir())
    assert [word for word in ("Quincy", "Okoro", "Lindqvist", pupil.id) if word.encode() in stored] == []


def test_a_teacher_copies_edits_and_assigns_a_lesson(app, school):
    teacher = school.teacher.post("/teach/lessons", lesson="of-a-kind")
    editor, mine = teacher.path, "---\ntitle: <i>Ours</i>\n---\n## Go\n```sum\nnumbers: 40 + 2\n```\n"
    assert "Line 6" in teacher.post(f"{editor}/preview", text=mine.replace("40", "forty")).text
    teacher.post(editor, text=mine).post(editor, text="broken").post(
        f"{school.path}/assign", what="lesson own:1"
    )
    assert ">\nbroken</textarea>" in teacher.get(editor).html
    pupil = school.pupil().get("/class/work/1")
    assert "<i>Ours" not in pupil.html and "Yes!" in pupil.submit(answer="42").text
    assert "1 of 3 done" in teacher.get(f"{school.path}/work").text
    assert Visitor(app).get("/learn/own:1").status == 404
    teacher.post(f"{editor}/delete", sure="on")
    assert "Ours" not in pupil.get("/").text


def test_a_class_is_renamed_and_moves_to_a_colleague(app, db, school):
    colleague = School(app, db, "Mr Li", ["Al Other"]).teacher
    assert "Mr Li" in school.teacher.post(f"{school.path}/rename", name="4B").text
    assert school.teacher.post(f"{school.path}/hand-over", teacher=2).get(school.path).status == 404
    assert "Sam Okoro" in colleague.get(f"{school.path}/pupils").text and "4B" in colleague.text

"""No sign-in becomes another person's, and one that ends loses nothing."""

import re
from contextlib import closing

from tests.support.driving import PASSWORD
from tests.support.people import School, Visitor, hidden_fields
from tutor.accounts import signing_in, teacher_accounts
from tutor.store import classes, files, learners, teachers
from tutor.web import limits
from tutor.web.app import create_app
from tutor.web.site import Site


def copy_of(person, app):
    copy, name = Visitor(app), app.config["SESSION_COOKIE_NAME"]
    copy.client.set_cookie(name, person.client.get_cookie(name).value)
    copy.identity = person.identity
    return copy


def named(app, name):
    return Visitor(app).post("/me", do="save", name=name, rules="c2406")


def test_a_restore_gives_no_teacher_the_next_ones_account(app, db, course, school, tmp_path):
    files.back_up(db.path.parent, tmp_path / "copy.db")
    first = School(app, db, "Mr First")
    school.teacher.post("/teach/sign-out")
    db.close()
    files.restore(db.path.parent, tmp_path / "copy.db")
    with closing(files.open_database(db.path.parent)) as restored:
        app = create_app(Site(restored, course))
        assert School(app, restored, "Ms Second").path == first.path
        for teacher in (first.teacher, school.teacher):
            assert copy_of(teacher, app).get(f"{first.path}/cards").path == "/teach/sign-in"


def test_a_copy_of_a_teachers_cookie_ends_with_the_sign_in(app, school):
    elsewhere = Visitor(app).post("/teach/sign-in", name="Ms Marlow", password=PASSWORD)
    copy = copy_of(school.teacher, app)
    assert copy.get("/teach").path == "/teach"
    school.teacher.post("/teach/sign-out")
    assert copy.get("/teach").path == "/teach/sign-in" and elsewhere.get("/teach").path == "/teach"
    copy = copy_of(elsewhere, app)
    elsewhere.get(f"/card/{school.roll[0].code}")
    assert copy.get("/teach").path == "/teach/sign-in"


def test_a_form_is_held_over_an_ended_sign_in(db, school):
    teacher = school.teacher.post("/teach/lessons")
    editor, text = teacher.path, "---\ntitle: <b>Ours\n---\n" + "## É\n" + "é" * 30_000
    password = teacher_accounts.reset_password(db, "Ms Marlow")
    assert teacher.post(editor, text=text).status == 403 and "<b>Ours" not in teacher.html
    assert "do not match" in teacher.submit({"sign-in-name": "Ms Marlow", "sign-in-password": "guess"}).text
    assert "guess" not in teacher.html and teachers.lesson(db, 1).draft != text
    assert teacher.submit({"sign-in-name": "Ms Marlow", "sign-in-password": password}).status == 200
    assert teachers.lesson(db, 1).draft == text and teacher.get("/teach").path == "/teach"


def test_of_two_tablets_that_claim_a_name_at_once_one_gets_in(school, monkeypatch):
    monkeypatch.setattr(signing_in, "may_claim", lambda *_: True)
    one, other = (school.with_code().post(f"/join/as/{school.roll[0].id}") for _ in range(2))
    assert "secret pictures" in one.text and "Someone has just signed in" in other.text
    assert other.get("/class/pulse").html == "out"


def test_a_pupils_ended_sign_in_stays_ended(db, school):
    pupil = school.pupil()
    school.teacher.post(f"{school.path}/switch", do="sign-out")
    assert pupil.get("/class/pulse").html == "out"
    classes.update(db, school.class_id, epoch=0)
    assert pupil.get("/class/pulse").html == "out"


def test_a_deleted_profile_does_not_come_back_for_those_who_had_resumed_it(app, db):
    first = named(app, "Jo")
    code = learners.get(db, first.id).code
    second, third = (Visitor(app).post("/me", do="resume", code=code).refresh() for _ in range(2))
    copy_of(first, app).post("/me", do="delete", sure="on")
    assert second.post("/me", do="save", name="Lee", rules="c2406").status == 409
    second.refresh().post("/me", do="save", name="Lee", rules="c2406")
    for other in (first, third):
        assert "Lee" not in other.refresh().html and other.id != second.id


def test_colours_and_names_belong_to_one_person(app):
    browser = Visitor(app).post("/me", do="save", name="Quintus", rules="c2406", theme="dark")
    quintus = browser.id
    assert "uses this browser already" in browser.post("/me", {"new-name": "quintus"}, do="add").text
    browser.post("/me", {"new-name": "Ada"}, do="add").refresh()
    assert 'data-theme="auto"' in browser.html
    browser.post("/me", do="save", name="Quintus", rules="yatzy", theme="light", aloud="on")
    assert browser.status == 400 and '"yatzy" selected' in browser.html and '"light" selected' in browser.html
    browser.post("/me", do="save", name="Ada", rules="c2406", theme="light")
    assert 'data-theme="dark"' in browser.post("/me", do="switch", profile=quintus).html


def test_no_code_stores_an_address(app, db, school):
    school.with_code().get("/join", code="WRONG").post("/me", do="resume", code="WRONG")
    assert not any(b"127.0.0.1" in path.read_bytes() for path in db.path.parent.glob("tutor.db*"))


def test_one_childs_wrong_codes_lock_nobody_else_out(app, db, school):
    school.teacher.post(f"{school.path}/switch", do="close")
    guesser, code = Visitor(app), learners.get(db, named(app, "Jo").id).code
    for _ in range(limits.WRONG_CODES_AN_ADDRESS):
        guesser.get("/join", code="WRONG").post("/me", do="resume", code="WRONG")
    assert guesser.get("/join", code=school.class_.code).status == 429
    assert guesser.post("/me", do="resume", code=code).status == 429
    assert school.with_code().path == "/join/names"
    assert Visitor(app).post("/me", do="resume", code=code).path == "/"


def test_a_script_that_guesses_keeps_no_tablet_from_its_class_or_an_open_door(app, school):
    usual = school.with_code()
    school.teacher.post(f"{school.path}/switch", do="sign-out")
    for _ in range(limits.WRONG_CODES_AN_ADDRESS):
        app.test_client().get("/join?code=WRONG")
    assert usual.get("/join", code=school.class_.code).path == "/join/names"
    assert "ask your teacher to open the door" in school.with_code().text
    school.teacher.post(f"{school.path}/switch", do="open")
    assert school.with_code().path == "/join/names"


def test_a_teachers_form_sent_twice_acts_once(db, school):
    teacher, links = school.teacher, set()
    for _ in range(2):
        teacher.post("/teach", do="class", name="4C", token="a")
        teacher.post(f"{school.path}/start", skill="groups:1", token="b")
        teacher.post("/teach/lessons", token="d")
        links |= set(re.findall(r"/teach/welcome/\w+", teacher.post("/teach", do="invite", token="c").html))
    made = ("classes", "activities", "invitations", "lessons")
    assert [db.value(f"SELECT count(*) FROM {table}") for table in made] == [2, 1, 1, 1] and len(links) == 1
    teacher.post("/teach", do="class", name="4C", token=hidden_fields(teacher.html)["token"])
    assert db.value("SELECT count(*) FROM classes") == 3


def test_a_pupil_deleted_in_mid_answer_is_told_so(db, school, monkeypatch):
    pupil = school.pupil()
    before = learners.get(db, pupil.id)
    learners.erase(db, pupil.id)
    monkeypatch.setattr(learners, "get", lambda *_: before)
    pupil.post("/learn/of-a-kind/all-five-dice-count", answer="18")
    assert pupil.status == 410 and "has just been deleted" in pupil.text


def test_a_first_release_cookie_signs_its_pupil_in_until_everyone_is_signed_out(school, visitor):
    pupil, class_ = school.roll[0], school.class_
    with visitor.client.session_transaction() as cookie:
        cookie["pupil"] = f"{pupil.id} {class_.id} {class_.epoch} {pupil.code[:4]}"
        cookie["class"] = f"{class_.code} {class_.epoch}"
    assert visitor.refresh().id == pupil.id and visitor.get("/join/names").path == "/join/names"
    school.teacher.post(f"{school.path}/switch", do="sign-out")
    assert visitor.get("/me").path == "/join"

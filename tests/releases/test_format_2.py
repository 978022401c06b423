"""What a format 2 release stored must open whole in every later one."""

from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
import time_machine

from tests.support.driving import PASSWORD
from tests.support.people import Visitor
from tests.support.releases import tables_with_lost_rows
from tutor.language.languages import named, speaking
from tutor.practice import log
from tutor.store import learners

RELEASE = Path(__file__).parent / "format-2"
ENDED_BY_A_RESTORE = ("sign_ins", "invitations")
ANA, SAM = "/card/BDFZR27C2F9G442Q", "/card/S6JBCP9ZVVT6PWQJ"


@pytest.fixture(autouse=True)
def the_evening_it_was_made():
    with time_machine.travel(datetime(2026, 12, 25, 22, tzinfo=ZoneInfo("UTC"))):
        yield


def signed_in(app, name):
    return Visitor(app).post("/teach/sign-in", name=name, password=PASSWORD).refresh()


def test_every_row_is_there(db):
    assert tables_with_lost_rows(RELEASE, db, but=ENDED_BY_A_RESTORE) == []
    assert db.value("SELECT count(*) FROM answers") == 35


def test_its_answers_still_give_what_was_derived_from_them(db):
    for learner_id in learners.ids(db):
        log.rebuild(db, learner_id)
    assert tables_with_lost_rows(RELEASE, db, but=ENDED_BY_A_RESTORE) == []


def test_every_stored_step_is_still_found_by_its_key(db, course):
    done = db.rows("SELECT lesson, step FROM steps WHERE step != '*' AND lesson NOT LIKE 'own:%'")
    assert len(done) == 14
    assert [(lesson, key) for lesson, key in done if not course.lessons[lesson].screen_at(key)] == []


def test_pupils_carry_on_in_their_own_languages(app):
    ana, sam = Visitor(app).get(ANA).refresh(), Visitor(app).get(SAM)
    assert "Mis dobles Hecho Contar cincos Hecho" in ana.get("/").text and "Counting fives" in sam.text
    assert ana.get("/learn/a-turn").path.endswith("/check-yourself")
    assert "Pregunta 5 de 6 3 × 3" in ana.get("/rounds/a39-aa0f8a7bc6abb73f").text
    assert "Calcula el doble de 3" in ana.text
    assert "Pregunta 6 de 6" in ana.submit(answer="nueve").get(ana.path).text


def test_a_player_carries_on(app):
    jo = Visitor(app).post("/me", do="resume", code="WRBVQNG3").refresh()
    assert 'data-theme="dark"' in jo.html
    assert "Final score = 59" in jo.get("/play/805b8a8567a3d6f1/review").text
    assert "Rex" in jo.get("/play/past").text and "191" in jo.get("/progress/game").text
    assert "Question 6 of 8" in jo.get("/rounds/b87b4cd94559d277").text
    assert "Abuela 25 Jo 12" in jo.get("/table/056d630cd39a8153").text
    assert "Ben took 0 in Aces" in jo.get("/play/f5c913f782fa7335").text
    assert "Roll 1 of 3" in jo.submit().text


def test_a_class_carries_on_with_its_unit(app):
    teacher = signed_in(app, "Ms Marlow")
    assert "playing in pairs" in teacher.get("/teach/class/1").text and "Day 1 of 15" in teacher.text
    assert "from Fri 25 Dec to Sat 9 Jan" in teacher.get("/teach/class/1/calendar").text
    assert "Five 2s. How much is that?" in teacher.get("/teach/class/1/sheets?set=1").text
    assert "From first roll to tournament (copy) 15 lessons" in teacher.get("/teach/units").text


def test_a_teacher_reads_results_in_either_language(app):
    teacher = signed_in(app, "Sra. Ibáñez")
    assert "inicial 6,0 Evaluación final 9,0" in teacher.get("/teach/class/2/growth").text
    assert "20 de 24" in teacher.get("/teach/class/2/results").text
    assert "3 filas de 4." in teacher.get("/teach/pupil/aa0f8a7bc6abb73f").text
    assert (
        "3 rows of 4." in teacher.post("/language", language="en").get("/teach/pupil/aa0f8a7bc6abb73f").text
    )
    assert "Adding dice 1 lesson of 40 minutes" in teacher.get("/teach/class/2/unit/adding-dice").text


def test_the_lesson_folder(course):
    assert course.faults == [] and list(course.lessons)[-4:] == ["fives", "conditions", "blocks", "dobles"]
    screens = course.lessons["blocks"].screens
    assert [str(one.ask("").solution.said) for one in screens if one.ask and not one.one_try] == [
        *("No", "2-3-4", "3-3-3", "24", "Fours", "Three of a Kind, Full House and Chance", "1 (over par)"),
        *("13", "4", "No", "Keep 4-4", "Keep 6-6-6", "24", "Keep 5-5-5", "38", "40", "Keep 2-3-4"),
        *("23", "19", "76", "24", "56", "Keep 2-3-4-5"),
    ]


@pytest.mark.parametrize(
    ("code", "lesson_id", "text"),
    [
        ("en", "fives", "Three of them make 15."),
        ("es", "fives", "Tres de ellos suman 15."),
        ("fr", "fives", "Trois font 15."),
        ("en", "dobles", "Dos seises valen 12 en Seises."),
    ],
)
def test_its_translations(course, code, lesson_id, text):
    with speaking(named(code)):
        assert text in str(course.lessons[lesson_id].screens[0].html)


def test_its_correction_of_the_spanish(app):
    assert Visitor(app).get(ANA).get("/learn/fives/fives").text.endswith("Ayuda")

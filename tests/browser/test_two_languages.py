"""Changing language in a real browser: in a live quiz, and on a page that is not saved yet."""

from playwright.sync_api import expect

from tests.support import peeking
from tests.support.driving import PASSWORD, press, type_answer
from tests.support.people import School
from tutor.web.app import create_app
from tutor.web.site import Site

SOON = {"timeout": 20_000}


def test_each_tablet_follows_its_pupil_through_a_live_quiz(shared_server, new_page, course):
    with peeking.database(shared_server) as db:
        school = School(create_app(Site(db, course)), db, "Sra Ruiz")
        teacher, (first, second) = school.teacher, (new_page(), new_page())
        teacher.post(f"{school.path}/start", kind="quiz", skill="add-dice:1", count=5)
        for tablet, pupil in zip((first, second), school.roll, strict=False):
            tablet.goto(f"{shared_server.url}/card/{pupil.code}")

        def expect_headings(*headings):
            for tablet, heading in zip((first, second), headings, strict=True):
                expect(tablet.locator("h1")).to_have_text(heading, **SOON)

        type_answer(second, 99)
        second.get_by_role("button", name="Español").click()
        expect_headings("Question 1 of 5", "Pregunta 1 de 5")
        expect(second.locator("#answer")).to_have_count(0)

        for _ in range(2):
            teacher.get(f"{school.path}/live").submit(do="next")
        expect_headings("Question 2 of 5", "Pregunta 2 de 5")

        teacher.post(f"{school.path}/language", language="es")
        expect_headings("Pregunta 2 de 5", "Pregunta 2 de 5")
        expect(first.locator("html")).to_have_attribute("lang", "es")
        expect(first.get_by_role("button", name="English")).to_be_visible()


def test_a_class_list_that_is_being_checked_outlasts_the_switch(shared_server, page, course):
    with peeking.database(shared_server) as db:
        school = School(create_app(Site(db, course)), db, "Sr Vega")
        page.goto(f"{shared_server.url}/teach/sign-in")
        page.fill("[name=name]", "Sr Vega")
        page.fill("[name=password]", PASSWORD)
        press(page, "Sign in")
        press(page, "Pupils")
        page.fill("[name=names]", "Ana Sol")
        press(page, "Preview")
        page.fill(".roll [name=name]", "Ana Luna")
        page.get_by_role("button", name="Español").click()
        expect(page.locator("html")).to_have_attribute("lang", "es", **SOON)
        expect(page.locator(".roll [name=name]")).to_have_value("Ana Luna")
        assert len(school.roll) == 3

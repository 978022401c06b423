"""Remakes the README's pictures: `python -m docs.screenshots`."""

import tempfile
from itertools import chain
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support import chromium, peeking
from tests.support.driving import become_teacher, join_class, press, type_answer
from tests.support.serving import Server
from tests.support.staging import staged_game, turns
from tutor.course.catalog import Course
from tutor.store import learners, steps

IMAGES = Path(__file__).parent / "images"
PUPILS = ("Jo", "Lee", "Al", "Bo", "Cy", "Di")


def phone(server, page):
    def take(name):
        page.evaluate("document.fonts.ready.then(() => document.activeElement.blur())")
        page.screenshot(path=IMAGES / f"{name}.png", animations="disabled")

    server.request("/api/v1/advise", {"dice": [1] * 5, "rolls_left": 0})
    page.goto(f"{server.url}/me")
    page.fill("[name=name]", "Jo")
    press(page, "Save")
    with peeking.database(server) as db:
        (jo,) = learners.ids(db)
        for lesson in list(Course().lessons)[:7]:
            steps.mark(db, jo, lesson, steps.FINISHED)
        pips = ("33312 threes", "22256 twos", "11146 ones", "44426 fours")
        own = ("55512 fives", "23456 large-straight", "22333 full-house", "44413 fours")
        moves = f"{turns(*chain(*zip(own, pips, strict=True)))} roll::66263"
        game = staged_game(db, jo, moves, rivals=["beginner"], coach="always")
    page.goto(server.url)
    take("home")
    page.goto(f"{server.url}/learn/make-a-ten/all-five?moves=0.3.1")
    take("tens")
    page.goto(server.url + game)
    take("game")
    page.goto(f"{server.url}/learn/of-a-kind/all-five-dice-count")
    with page.expect_navigation():
        page.click(".language-switch [value=es]")
    type_answer(page, 18)
    take("slip")


def projector(server, page, tablets):
    become_teacher(page, server.url, server.welcome_path)
    page.fill("[name=names]", "\n".join(PUPILS))
    press(page, "Preview")
    press(page, "Save the ticked pupils")
    code = page.inner_text("#class-code")
    page.select_option("[name=skill]", "groups-plus:2")
    press(page, "Start the quiz")
    dice = [int(die.get_attribute("aria-label")) for die in page.locator(".tray .die").all()]
    for number, (name, tablet) in enumerate(zip(PUPILS, tablets, strict=True)):
        join_class(tablet, server.url, code, name)
        type_answer(tablet, sum(dice) + (number < 2) * max(dice, key=dice.count))
    press(page, "Show the answer")
    page.screenshot(path=IMAGES / "projector.png", animations="disabled")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Server(folder) as served, sync_playwright() as playwright:
        browser = chromium.launch(playwright)

        def window(width=1100, height=530):
            return browser.new_context(viewport={"width": width, "height": height}).new_page()

        phone(served, window(360, 740))
        projector(served, window(1280, 720), [window() for _ in PUPILS])

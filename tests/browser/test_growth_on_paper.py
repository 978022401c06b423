"""Marks are typed without a mouse, and each printed page of the Growth tab is one side."""

import io
import time
from dataclasses import replace

from pypdf import PdfReader

from tests.browser.test_paper import PAPERS, WIDER_TYPE
from tests.support import peeking
from tests.support.driving import become_teacher
from tutor.accounts import pupils
from tutor.classroom import unit_check
from tutor.practice import log
from tutor.practice.skills import Recipe
from tutor.rules.rulesets import DEFAULT_RULES
from tutor.store import unit_checks
from tutor.store.items import Level
from tutor.store.unit_checks import CheckAnswer

# The longest examples come first, so that they are the ones that a family is shown.
LONGEST = [Level("card-total", 1), Level("find-mistake", 1), Level("extra-yahtzee", 1), Level("best-pay", 2)]


def fill_class(db, monkeypatch):
    roll = [pupils.add_pupil(db, 1, name) for name in ("Ann " + "Featherstonehaugh " * 2, "Bo", "Cy")]
    pair = unit_check.draw_pair(
        1, "", [*LONGEST, *unit_check.STANDARD, *unit_check.STANDARD[:6]], DEFAULT_RULES, 0
    )
    pair, now = replace(pair, id=unit_checks.add(db, pair)), time.time()
    with db.transaction(), monkeypatch.context() as patch:
        for form, rights in (("before", 20), ("after", 3)):
            for number in range(pair.count):
                unit_checks.add_answer(
                    db, CheckAnswer(roll[0].id, pair.id, form, number, "1", number < rights, now)
                )
        for days_ago in (2, 1):
            patch.setattr(time, "time", lambda days_ago=days_ago: now - 86400 * days_ago)
            question = Recipe("groups", 3, DEFAULT_RULES.key, str(days_ago)).question
            log.submit(db, roll[0].id, str(days_ago), "quiz", question, log.Attempt(question.answer))


def test_marks_by_keyboard_and_one_side_each(server, new_page, monkeypatch):
    page = new_page(1280, 800)
    become_teacher(page, server.url, server.welcome_path)
    with peeking.database(server) as db:
        fill_class(db, monkeypatch)
    growth = f"{server.url}/teach/class/1/growth"
    page.goto(f"{growth}/check", wait_until="networkidle")
    page.locator("[data-mark]").first.focus()
    for key in ("Enter", "Enter", "7", "ArrowUp", "5", "ArrowDown", "Enter", "Enter"):
        page.keyboard.press(key)
    page.wait_for_selector("text=The marks are saved.")
    assert [box.input_value() for box in page.locator("[data-mark]").all()] == ["", "5", "7"]

    for path, sides in (("families", 3), ("class", 1)):
        page.goto(f"{growth}/{path}")
        page.evaluate(WIDER_TYPE)
        for paper in PAPERS:
            assert len(PdfReader(io.BytesIO(page.pdf(format=paper))).pages) == sides, (path, paper)

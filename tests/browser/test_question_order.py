"""On a right-to-left page, what is counted or added still runs from the left."""

import os

from playwright.sync_api import expect

from tests.support import made_up
from tests.support.driving import settle, start_quiz
from tests.support.serving import Server


def runs_from_the_left(parts):
    lefts = [part.bounding_box()["x"] for part in parts.all()[:3]]
    return len(lefts) > 1 and lefts == sorted(set(lefts))


def test_the_dice_the_pad_and_a_number_line(tmp_path, new_page):
    catalogues = made_up.write_catalogue(tmp_path).parent
    page = new_page(360, 740, locale=made_up.CODE, has_touch=True, reduced_motion="reduce")
    with Server(tmp_path / "data", env=os.environ | {"YAHTZEE_TUTOR_CATALOGUES": str(catalogues)}) as server:
        start_quiz(page, server.url, "add-dice:3")
        for key in ("1", "7", made_up.translate("Delete"), "2"):
            page.locator(".pad").get_by_role("button", name=key).tap()
        expect(page.locator("#answer")).to_have_value("12")
        assert page.evaluate("document.dir") == "rtl"
        assert runs_from_the_left(page.locator(".slot")) and runs_from_the_left(page.locator(".pad button"))

        start_quiz(page, server.url, "to-63:2")
        page.fill("#answer", "0")
        page.press("#answer", "Enter")
        settle(page)
        assert page.locator(".number-line").evaluate("line => getComputedStyle(line).direction") == "ltr"

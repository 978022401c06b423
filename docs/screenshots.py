"""Remakes the README's pictures: `python -m docs.screenshots`."""

import re
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.driving import become_teacher, join_class, keep, press, type_answer
from tests.support.serving import Server

IMAGES = Path(__file__).parent / "images"
PUPILS = ("Jo", "Lee", "Al", "Bo", "Cy", "Di")


def game(server, page):
    server.request("/api/v1/advise", {"dice": [1] * 5, "rolls_left": 0})
    page.goto(f"{server.url}/play")
    press(page, "On my own", exact=False)
    page.click("#settings summary")
    page.select_option("[name=coach]", "always")
    press(page, "Save")
    page.click("#settings summary")
    while True:
        advice = " ".join(page.locator(".coach > p").all_inner_texts())
        if box := re.search(r"Take (\d+) in ([^.]+)", advice):
            press(page, f"{box[2]}: {box[1]}")
            continue
        if kept := re.search(r"Keep ([\d-]+)", advice):
            keep(page, kept[1].split("-"))
            if int(page.inner_text("h1").split()[1]) >= 5:
                page.evaluate("scrollTo(0, 0)")
                return page.screenshot(path=IMAGES / "game.png", animations="disabled")
        elif advice:
            keep(page, [])
        press(page, "Roll", exact=False)


def slip(server, page):
    page.goto(f"{server.url}/learn/of-a-kind/all-five-dice-count")
    type_answer(page, 18)
    page.screenshot(path=IMAGES / "slip.png", animations="disabled")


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

        game(served, window())
        slip(served, window(360, 740))
        projector(served, window(1100, 560), [window() for _ in PUPILS])

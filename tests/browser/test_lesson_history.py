"""The browser's own buttons, inside a lesson."""

from playwright.sync_api import expect

from tests.support.driving import press, type_answer


def test_back_goes_back_one_step_however_many_tries_it_took(shared_server, page):
    page.goto(shared_server.url)
    page.goto(f"{shared_server.url}/learn/full-house/small-dice-same-points")
    type_answer(page, 25)
    press(page, "Next")
    type_answer(page, 25)
    press(page, "Try again")
    type_answer(page, 0)
    press(page, "Next")
    for go, heading in (
        (page.go_back, "A near miss"),
        (page.go_back, "Small dice, same points"),
        (page.go_forward, "A near miss"),
    ):
        go()
        expect(page.locator("h2").first).to_have_text(heading)

from playwright.sync_api import expect

from tests.support import peeking
from tests.support.driving import press, settle

STEP = "/learn/upper-section/one-is-enough"
ANSWERS = "SELECT count(*) FROM answers"


def send(page, text="1"):
    page.fill("#answer", text)
    page.press("#answer", "Enter")


def test_an_answer_is_kept_while_the_network_is_down(server, page):
    page.goto(server.url + STEP)
    page.context.set_offline(True)
    send(page)
    expect(page.locator("#trouble")).to_contain_text("No connection")
    expect(page.locator("#answer")).to_have_value("1")
    page.context.set_offline(False)
    expect(page.locator(".feedback")).to_contain_text("Yes!", timeout=20_000)
    expect(page.locator("#trouble")).to_be_empty()
    assert peeking.value(server, ANSWERS) == 1


def test_an_answer_whose_reply_was_lost_counts_once(server, page):
    page.goto(server.url + STEP)
    page.route(f"**{STEP}", lambda route: (route.fetch(), route.abort()), times=2)
    send(page)
    expect(page.locator(".feedback")).to_contain_text("Yes!", timeout=20_000)
    assert peeking.value(server, ANSWERS) == 1


def test_leaving_at_once_does_not_lose_the_answer(server, page):
    page.goto(server.url + STEP)
    page.route(f"**{STEP}", lambda route: route.abort())
    send(page)
    page.goto(f"{server.url}/play")
    with page.expect_response(f"**{STEP}"):
        page.unroute(f"**{STEP}")
    assert peeking.value(server, ANSWERS) == 1


def test_a_double_tap_rolls_once_however_fast_the_reply_comes(server, page):
    page.goto(f"{server.url}/play")
    press(page, "On my own", exact=False)
    page.dblclick("#roll")
    settle(page)
    expect(page.locator(".rolls")).to_contain_text("Roll 1 of 3")
    page.dblclick("#roll", delay=250)
    settle(page)
    expect(page.locator(".rolls")).to_contain_text("Roll 2 of 3")


def test_two_tabs_cannot_fill_two_boxes(server, page):
    page.goto(f"{server.url}/play")
    press(page, "On my own", exact=False)
    press(page, "Roll")
    other = page.context.new_page()
    other.goto(page.url)
    for tab, box in ((page, "ones"), (other, "chance")):
        tab.click(f'[value="fill:{box}:0"]')
        settle(tab)
    expect(other.locator("h1")).to_have_text("Round 2 of 13")
    assert list(peeking.table(server, page).game.sheet[0].points) == ["ones"]

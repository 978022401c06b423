"""A game across three browsers, with a restart and a leaver."""

from playwright.sync_api import expect

from tests.support import peeking
from tests.support.driving import press, settle
from tutor.play.table import find_table


def gather(server, pages):
    ana, *others = pages
    ana.goto(f"{server.url}/play")
    press(ana, "With friends", exact=False)
    ana.fill("[name=name]", "Ana")
    ana.get_by_text("Choose the rules").click()
    ana.check("[value=upper-only]")
    press(ana, "Get a code")
    code = ana.inner_text("#table-code")
    for page, name in zip(others, ("Ben", "Cy"), strict=True):
        page.goto(f"{server.url}/friends/join?code={code}")
        page.fill("[name=name]", name)
        press(page, "Join the table")
        ana.wait_for_selector(f"#arrivals li > bdi:text-is('{name}')")
    press(ana, "Start the game")
    for page in pages:
        page.wait_for_selector(".game")
    return ana.url.rsplit("/")[-1]


def dice_on(page):
    return [die.get_attribute("href") for die in page.locator(".tray .die use").all()]


def test_three_browsers_play_through_a_restart_and_a_leaver(server, new_page):
    pages = [new_page(reduced_motion="reduce") for _ in range(3)]
    game_id = gather(server, pages)

    def table():
        with peeking.database(server) as db:
            return find_table(db, game_id)

    def caught_up(page):
        page.wait_for_selector(f'[name=at][value="{table().moves_made}"]', state="attached")
        return page

    def tap(page, selector):
        caught_up(page).click(selector)
        settle(page)

    def write(page):
        caught_up(page).locator(".pick").first.check()
        tap(page, "#write")

    while not table().game.started:
        tap(pages[0], "#roll")
    first, second, third = (pages[(table().game.player + later) % 3] for later in range(3))
    caught_up(third).click("#settings summary")
    third.select_option("[name=coach]", "costly")
    tap(first, "#roll")
    first.check("#die-1")
    tap(first, "#roll")
    assert dice_on(caught_up(second)) == dice_on(first)
    expect(second.locator(".tray.rolling .held")).to_have_count(1)
    expect(second.locator("#roll, .pick")).to_have_count(0)
    expect(third.locator("[name=coach]")).to_have_value("costly")
    third.click("#settings summary")
    assert dice_on(caught_up(third)) == dice_on(first)

    server.stop(kill=True)
    server.start()
    write(first)
    tap(second, "#roll")
    second.check("#die-3")
    caught_up(third).reload()
    third.click("#settings summary")
    press(third, "Leave this game for good")
    press(third, "Yes, leave it")
    press(first, "Let Dot play for them")
    second.wait_for_selector(".scoreboard bdi:has-text('Dot (for')", state="attached")
    expect(second.locator("#die-3")).to_be_checked()

    while not (now := table()).game.over:
        if now.computer_is_up:
            # Either browser may have moved it on by itself since.
            first.evaluate("document.querySelector('#skip')?.click()")
            settle(first)
        elif now.game.dice:
            write(pages[now.game.player])
        else:
            tap(pages[now.game.player], "#roll")
    for page in (first, second):
        page.wait_for_selector(".ending")
        expect(page.locator(".ending .moment")).to_contain_text(
            f"{now.game.totals[pages.index(page)]} is your"
        )
    third.goto(f"{server.url}/play/{game_id}")
    expect(third.locator("h1")).to_have_text("Dot took over your seat")

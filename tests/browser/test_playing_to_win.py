"""An endgame in which the two kinds of advice differ: played, reviewed, replayed, and found on Your game."""

from playwright.sync_api import expect

from tests.support import peeking
from tests.support.driving import pick_box, press, settle
from tests.support.endgames import stored_endgame


def test_an_endgame_is_played_for_the_win_and_found_again(shared_server, new_page):
    page = new_page(360, 740, reduced_motion="reduce")
    main = page.locator("main")
    page.goto(f"{shared_server.url}/me")
    page.fill("main [name=name]", "Ida")
    press(page, "Save")
    with peeking.database(shared_server) as db:
        path = stored_endgame(db, main.get_attribute("data-who"))
        # With this seed, the last roll wins.
        db.change("UPDATE games SET seed = ? WHERE id = ?", "11", path.rsplit("/")[-1])

    page.goto(shared_server.url + path)
    page.click("#ask")
    expect(main).to_contain_text("You need 26. Keep 5-6: about 1 time in 11.")
    expect(main).to_contain_text("Keep 4-4-5-6")
    for die in ("#die-1", "#die-2"):
        page.check(die)
    page.click("#roll")
    settle(page)
    pick_box(page, "chance")
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()

    press(page, "See the review")
    expect(main).to_contain_text("Spent to play for the win")
    page.goto(shared_server.url + path)
    press(page, "Replay")
    page.keyboard.press("End")
    expect(main).to_contain_text("That was the whole game.")
    for _ in range(2):
        before = page.url
        page.keyboard.press("ArrowLeft")
        page.wait_for_function("before => location.href != before", arg=before)
    expect(page.locator(".judged")).to_contain_text("Kept 5-6")
    expect(page.locator(".judged")).to_contain_text("For the win")
    for die in ("#die-3", "#die-4"):
        page.check(die)
        settle(page)
    expect(page.locator(".judged tr", has_text="Your try")).to_contain_text("Keep 4-4-5-6")
    expect(page.locator(".judged tr", has_text="Played")).to_contain_text("9.3%")

    page.goto(f"{shared_server.url}/progress")
    press(page, "Your game", exact=False)
    expect(page.locator(".record-wins tr", has_text="Ace").locator("td")).to_have_text(["1", "0", "0"])
    page.locator(".record-games .tile", has_text="212").click()
    assert page.url.startswith(f"{shared_server.url}{path}/replay")

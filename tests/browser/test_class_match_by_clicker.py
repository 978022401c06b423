"""A whole game on the projector, with nothing but a clicker's two keys."""

FITS = "() => document.documentElement.scrollHeight <= innerHeight"


def test_a_clicker_plays_a_whole_game(shared_server, new_page):
    page = new_page(1280, 720)
    page.goto(f"{shared_server.url}/warm-up/game?seed=7")
    while not page.get_by_role("link", name="Play again").count():
        assert page.evaluate(FITS), page.url
        if page.locator(".match-moves").count():
            page.keyboard.press("PageUp")
        before = page.url
        page.keyboard.press("PageDown")
        page.wait_for_function("before => location.href != before", arg=before)
    assert page.locator(".match-cards .box.filled").count() == 12

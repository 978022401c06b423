from tests.support.driving import press


def test_the_main_pages_fit_a_tablet_on_its_side(shared_server, new_page):
    page = new_page(1024, 600)
    for path in ("/", "/practise", "/play", "/shelf", "/progress", "/table", "/friends"):
        page.goto(shared_server.url + path)
        assert page.evaluate("document.documentElement.scrollWidth") == 1024, path


def test_home_and_the_first_lesson_weigh_under_150_kb(shared_server, page):
    session, sizes = page.context.new_cdp_session(page), []
    session.send("Network.enable")
    session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    page.goto(shared_server.url)
    press(page, "Start: five minutes")
    assert page.evaluate("document.fonts.ready.then((fonts) => [...fonts][0].status)") == "loaded"
    page.wait_for_load_state("networkidle")
    assert 50_000 < sum(sizes) < 150_000

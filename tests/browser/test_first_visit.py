from tests.support.driving import press


def test_home_and_the_first_lesson_weigh_under_150_kb(shared_server, page):
    session, sizes = page.context.new_cdp_session(page), []
    session.send("Network.enable")
    session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    page.goto(shared_server.url)
    press(page, "Start: five minutes")
    assert page.evaluate("document.fonts.ready.then((fonts) => [...fonts][0].status)") == "loaded"
    page.wait_for_load_state("networkidle")
    assert 50_000 < sum(sizes) < 150_000

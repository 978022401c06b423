import pytest
from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.serving import Server

# Moving on by itself would race with a test that looks at the feedback, or presses Next.
STAY = """document.addEventListener("page", () =>
    document.querySelector("[data-moves-on]")?.removeAttribute("data-moves-on"))"""


@pytest.fixture(scope="package")
def browser():
    """A missing browser is an error, never a skip."""
    with sync_playwright() as playwright:
        launched = chromium.launch(playwright)
        yield launched
        launched.close()


@pytest.fixture(scope="package")
def _lasting_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("shared")) as running:
        # A game starts this table, and each server that stopped before it was solved would start it again.
        running.request("/api/v1/advise", {"dice": [1] * 5, "rolls_left": 0})
        yield running


@pytest.fixture
def shared_server(_lasting_server):
    """Already running, with other tests' learners in it. Each new page is a new learner.

    A test that stops the server, needs the first teacher's link or counts rows takes `server` instead.
    """
    earlier = _lasting_server.errors
    yield _lasting_server
    assert "Traceback" not in _lasting_server.errors.removeprefix(earlier)


@pytest.fixture
def new_page(browser):
    """Pages in separate contexts. A script error, a policy violation or another host fails the test."""
    contexts, complaints = [], []

    def note_request(request):
        if not request.url.split("//")[-1].startswith(("127.0.0.1", chromium.SCHOOL_HOST, "data:")):
            complaints.append(request.url)

    def make(width=360, height=700, moves_on=False, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        if not moves_on:
            page.add_init_script(STAY)
        page.on("pageerror", complaints.append)
        page.on(
            "console", lambda message: "Content Security" in message.text and complaints.append(message.text)
        )
        page.on("request", note_request)
        return page

    yield make
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def page(new_page):
    return new_page()

"""A whole talk and a vote from a presenter's two keys, with each screen fitting the projector."""

import pytest
from playwright.sync_api import expect

from tests.support.driving import press, settle

SCREENS = ((1280, 720), (1024, 768), (1920, 1080))
FITS = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const cards = [...document.querySelectorAll(".talk-card")];
    const spills = cards.some((card) => card.scrollWidth > card.clientWidth);
    return scrollWidth === innerWidth && scrollHeight === innerHeight && !spills;
}"""


class Presenter:
    def __init__(self, page, keys=("PageDown", "PageUp")):
        self.page, self.keys, self.seen = page, dict(zip("><", keys, strict=True)), set()

    def open(self, address):
        self.page.goto(address)
        self.listens()

    def listens(self):
        self.page.evaluate("""() => Promise.all([...document.querySelectorAll("[data-script]")].map((part) =>
            import(new URL(`${part.dataset.script}.js`, document.querySelector("script").src))))""")

    @property
    def at(self):
        return self.page.locator("form[data-at]").get_attribute("data-at")

    def click(self, presses):
        """`>` is forward, and `<` is back."""
        for key in presses.replace(" ", ""):
            self.page.keyboard.press(self.keys[key])
            if self.page.locator("main[aria-busy]").count() or self.at not in self.seen:
                settle(self.page)
                self.listens()
                self.must_fit()
        return self.at

    def must_fit(self):
        if self.at not in self.seen:
            self.seen.add(self.at)
            for width, height in SCREENS:
                self.page.set_viewport_size({"width": width, "height": height})
                assert self.page.evaluate(FITS), (self.at, width)

    def counts(self):
        return [int(field.input_value()) for field in self.page.locator(".hand-count input").all()]


@pytest.fixture
def wall(new_page):
    return new_page(1280, 720, reduced_motion="reduce")


def test_a_whole_talk_needs_only_two_keys(shared_server, wall):
    teacher = Presenter(wall)
    teacher.open(f"{shared_server.url}/warm-up?dice=6-4-5-5-3&skill=times:3&count=2&seed=2")
    wall.keyboard.press("PageDown")
    expect(wall.locator(".flashed .die").first).to_be_visible()
    expect(wall.locator(".at-think")).to_be_visible(timeout=20_000)
    assert wall.locator("main .die").count() == 0
    wall.keyboard.press("PageUp")
    expect(wall.locator(".flashed .die").first).to_be_visible()
    wall.evaluate("document.getAnimations().forEach((flash) => flash.finish())")
    expect(wall.locator(".at-think")).to_be_visible()

    assert teacher.click("> >  <<> <<<> >  <<> <<> >") == "1-answers"
    assert wall.locator(".answer-board b").all_inner_texts() == ["23", "22"]
    assert teacher.click(">") == "1-total"
    expect(wall.locator(".answer-board .right")).to_have_text("23")
    assert teacher.click("> >  <<<<<< > > <<") == "1-ways"
    assert teacher.counts() == [6, 0, 2]
    assert teacher.click(">") == "2-ready"
    assert teacher.click("<") == "1-ways"
    assert teacher.counts() == [6, 0, 2]
    teacher.click("> <<<<")
    assert teacher.counts() == [4, 0, 2], "a count can be taken again"
    wall.keyboard.down("PageDown")
    wall.keyboard.down("PageDown")
    wall.keyboard.up("PageDown")
    expect(wall.locator(".way-2")).to_have_attribute("data-lit", "")

    for _ in range(14):
        if teacher.click(">") == "end":
            break
    expect(wall.locator(".talk-card")).to_have_text(["Make tens 4 hands", "Think in fives 2 hands"])


def test_the_arrows_choose_a_vote_and_run_it(shared_server, wall):
    teacher = Presenter(wall, ("ArrowRight", "ArrowLeft"))
    teacher.open(f"{shared_server.url}/warm-up")
    teacher.click("<<<<<< >")
    expect(wall.locator("h1")).to_have_text("Which box would you choose?")
    teacher.open(f"{shared_server.url}/warm-up/vote?dice=6-6-6-6-5&count=2&seed=3")
    teacher.click("> > <<< > <")
    boxes = len(teacher.counts())
    assert teacher.click(">" * (boxes - 1)) == "1-coach"
    expect(wall.locator("h1")).to_have_text("The coach likes your choice!")
    assert teacher.click(">") == "2-choose"
    assert teacher.click(">" * (len(teacher.counts()) + 2)) == "end"
    expect(wall.locator(".talk-ending")).to_contain_text("in 1 of 1 vote")


def test_mouse_and_typing_work_and_reload_and_back_keep_the_place(shared_server, wall):
    teacher = Presenter(wall)
    teacher.open(f"{shared_server.url}/warm-up?seed=5&at=1-answers")
    wall.keyboard.type("19\n21\n19\n")
    for key in ("2", "0", "Add", "Rub out: 21"):
        wall.get_by_role("button", name=key, exact=True).click()
    assert wall.locator(".answer-board b").all_inner_texts() == ["19", "20"]
    press(wall, "Show the total")
    press(wall, "See the ways")
    sums = wall.locator(".way-sum").all_inner_texts()
    wall.locator("[data-counts]").first.click(click_count=2)
    wall.locator(".hand-count input").nth(1).fill("12")
    wall.wait_for_url("**hands-1=12**")
    wall.reload()
    assert (teacher.counts()[:2], wall.locator(".way-sum").all_inner_texts()) == ([2, 12], sums)
    teacher.listens()
    wall.keyboard.press("b")
    expect(wall.locator(".talk-screen")).to_have_css("opacity", "0")
    wall.keyboard.press("PageUp")
    expect(wall.locator(".at-ways")).to_have_css("opacity", "1")
    wall.go_back()
    expect(wall.locator(".answer-board.told b")).to_have_text(["19", "20"])

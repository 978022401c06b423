from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.support.driving import press, settle
from tests.support.tour import class_tour, learner_tour

AXE = """async (runOnly) => (await axe.run(
    {resultTypes: ["violations"], rules: {"target-size": {enabled: true}}, preload: false, ...runOnly}))
    .violations.map((found) => `${found.id}: ${found.nodes[0].html.slice(0, 150)}`)"""
# A link inside a sentence is exempt, and a tick box is as large as its label.
SMALL_TARGETS = """[...document.querySelectorAll("a, button, input, select, textarea, summary")]
    .filter((part) => part.checkVisibility() && !part.matches(".skip"))
    .filter((part) => getComputedStyle(part).display !== "inline")
    .map((part) => (part.matches("[type=checkbox], [type=radio]") ? part.labels[0] : part))
    .filter((part) => Math.min(part.offsetWidth, part.offsetHeight) < 44)
    .map((part) => part.outerHTML.slice(0, 99))"""
# The flash of a number talk only hides the dice when its time is up.
MOVING = "document.getAnimations().filter((one) => one.animationName !== 'flash-ends').length"
# Most of axe's rules read only the markup, so one look has them all. 640 px is 1280 px at 200% zoom.
LOOKS = [
    ("dark", 1280, {"runOnly": ["color-contrast", "target-size", "scrollable-region-focusable"]}),
    ("dark", 640, {"runOnly": ["scrollable-region-focusable"]}),
    ("light", 360, {}),
]


def faults_on(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    faults = []
    for theme, width, rules in LOOKS:
        page.emulate_media(color_scheme=theme)
        page.set_viewport_size({"width": width, "height": 700})
        sideways = ["scrolls sideways"] * page.evaluate("document.documentElement.scrollWidth > innerWidth")
        moving = ["moves"] * page.evaluate(MOVING)
        found = page.evaluate(AXE, rules) + page.evaluate(SMALL_TARGETS)[:2] + sideways + moving
        faults += [f"{fault}: {theme}, {width} px" for fault in found]
    return faults


def test_every_learners_page(server, new_page):
    page = new_page(reduced_motion="reduce", has_touch=True)
    assert {name: faults for name in learner_tour(server, page) if (faults := faults_on(page))} == {}


def test_every_classroom_page(server, new_page):
    pages = [new_page(reduced_motion="reduce") for _ in range(2)]
    assert {name: faults for page, name in class_tour(server, *pages) if (faults := faults_on(page))} == {}


def test_the_checks_can_fail(shared_server, page):
    page.goto(shared_server.url)
    page.evaluate(
        """document.querySelector("main").insertAdjacentHTML("beforeend", "<img><pre>" + "x".repeat(99))"""
    )
    assert {fault.split(":")[0] for fault in faults_on(page)} >= {"image-alt", "scrolls sideways"}


def tab_to(page, selector):
    for _ in range(80):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard cannot reach {selector}")


def enter(page):
    page.keyboard.press("Enter")
    settle(page)
    assert page.evaluate("document.querySelector('main').contains(document.activeElement)")


def test_a_whole_lesson_by_keyboard(shared_server, page, course):
    page.goto(f"{shared_server.url}/learn/five-minutes")
    tab_to(page, "main .primary")
    for screen in course.lessons["five-minutes"].screens:
        question = screen.ask and screen.ask("")
        if question and question.form == "number":
            page.keyboard.type(question.answer)
        elif question and question.form == "move":
            for place, face in enumerate(question.scene.dice):
                if str(face) in question.answer and place not in question.scene.held:
                    tab_to(page, f"#die-{place + 1}")
                    page.keyboard.press("Space")
        elif question:
            tab_to(page, f'[value="{question.answer}"]')
        enter(page)
        if question and not screen.scripted:
            expect(page.locator("#news")).to_contain_text(str(question.solution.explanation))
            enter(page)
    expect(page.locator("h1")).to_have_text("You can play Yahtzee!")


def test_a_whole_game_by_keyboard(shared_server, page):
    page.goto(f"{shared_server.url}/play")
    press(page, "On my own", exact=False)
    tab_to(page, "#roll")
    for _ in range(13):
        expect(page.locator("#roll")).to_be_focused()
        enter(page)
        expect(page.locator("#news")).to_contain_text("You rolled")
        for key in ("Shift+Tab", "Space", "Tab"):
            page.keyboard.press(key)
        enter(page)
        expect(page.locator("#news")).to_contain_text("You kept")
        enter(page)
        page.keyboard.press("Tab")
        expect(page.locator(".pick").first).to_be_focused()
        page.keyboard.press("Space")
        enter(page)
    expect(page.locator("h1")).to_contain_text("You scored")

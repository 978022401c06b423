"""A question on the screen: what keeps its place, the number pad, moving on, and hearing it."""

import re
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.support import peeking
from tests.support.driving import give, press, settle, type_answer
from tests.support.people import small_class, wrong_answer
from tutor.store import learners

SIZES = ((360, 740), (768, 1024), (1024, 600), (1024, 768))
BEGIN = """async (fields) => {
  for (const name of ["csrf_token", "who"]) fields[name] = document.querySelector(`[name=${name}]`).value;
  return (await fetch("/rounds", { method: "POST", body: new URLSearchParams(fields) })).url;
}"""
# Where each part is, or "out of sight" if it is off the screen, scrolled away or under something else.
PLACES = """(selectors) => selectors.map((selector) => {
  const part = document.querySelector(selector);
  if (!part) return null;
  const { left, top, right, bottom } = part.getBoundingClientRect();
  const shows = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
  return shows(top + 2) && shows(bottom - 2) ? [left, top, right, bottom].map(Math.round) : "out of sight";
})"""
# Headless Chromium has no voices, so the device's side of the speech API is played here.
VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{ localService: true, lang: "en-GB" }],
  cancel() { this.speaking = false; },
  speak(utterance) { this.speaking = true; spoken.push(utterance.text); utterance.onstart(); },
} });
"""
LONG_WAIT_MS = 20_000


def begin(server, page, **fields):
    if not page.locator("[name=who]").count():
        page.goto(f"{server.url}/learn/a-turn")
    page.goto(page.evaluate(BEGIN, {"seed": "3", "token": uuid4().hex, **fields}))
    return peeking.question_up(server, page)


def places(page, *selectors):
    found = {}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        found[width, height] = page.evaluate(PLACES, selectors)
        assert "out of sight" not in found[width, height], (width, height, selectors, found[width, height])
    page.set_viewport_size(dict(zip(("width", "height"), SIZES[0], strict=True)))
    return found


def set_own(server, page, **settings):
    with peeking.database(server) as db:
        learners.update(db, page.get_attribute("main", "data-who"), **settings)


def test_under_a_pupil_s_name_the_dice_the_pad_and_the_main_button_keep_their_places(server, new_page):
    page = new_page(*SIZES[0], has_touch=True, reduced_motion="reduce")
    with peeking.database(server) as db:
        page.goto(f"{server.url}/card/{small_class(db)[1][0].code}")
    server.request("/api/v1/advise", {"dice": [1] * 5, "rolls_left": 0})
    dice, pads, corners = [], [], []

    def look(*also):
        parts = (".slot:last-child", ".pad", "main .primary", "#prompt", ".who", *also)
        for size, (die, pad, button, *_) in places(page, *parts).items():
            dice.append((size, *die))
            pads.extend([(size, *pad)] if pad else [])
            corners.extend([(size, *button[2:])] if button else [])

    for skill in ("add-dice:3", "par:1", "boxes-fit:1", "best-pay:2", "best-keep:1"):
        question = begin(server, page, skill=skill)
        look()
        press(page, "Hint")
        expect(page.locator(".hint .bubble")).to_be_in_viewport(ratio=0.99)
        look()
        give(page, question, wrong_answer(question))
        look(".verdict")
    page.goto(f"{server.url}/learn/upper-section/one-is-enough")
    look()
    type_answer(page, 1)
    look(".verdict")
    assert [len(set(seen)) for seen in (dice, pads, corners)] == [len(SIZES)] * 3


def test_one_pad_types_every_kind_of_number(shared_server, new_page):
    page, layouts = new_page(*SIZES[0], has_touch=True), []
    for skill, keys, typed in (
        ("chance:1", ("1", "/", "7", "Delete", "6"), "1/6"),
        ("par:1", ("4", "0"), "40"),
        ("card-total:1", ("Delete", "9", "8", "7"), "987"),
    ):
        begin(shared_server, page, skill=skill)
        layouts.append(places(page, *(f".pad > :nth-child({n})" for n in range(1, 13))))
        for key in keys:
            page.get_by_role("button", name=key, exact=True).tap()
        expect(page.locator("#answer")).to_have_value(typed)
    assert layouts[0] == layouts[1] == layouts[2]
    assert page.locator(".pad > *").all_inner_texts() == [*"123456789", "", "0", ""]
    assert page.get_attribute("#answer", "inputmode") == "none"

    page.focus("#hint")
    for key in ("Backspace", "5", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".verdict")).to_contain_text("You said 985.")


def test_enter_on_a_die_rolls_and_does_not_pick_a_box(shared_server, page):
    begin(shared_server, page, skill="best-keep:1")
    page.check("#die-1")
    page.press("#die-1", "Enter")
    expect(page.locator(".verdict")).to_contain_text("You chose: Keep")


@pytest.fixture
def hasty(shared_server, new_page):
    """On the first question of a quiz, with a clock that runs only when it is told to."""
    page = new_page(*SIZES[0], moves_on=True)
    page.add_init_script(VOICE)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    begin(shared_server, page, skill="add-dice:3")
    return page


def answer(server, page, text=None):
    give(page, peeking.question_up(server, page), text)


def has_moved_on(page):
    """In short steps, so that the clock stops as soon as the page asks for the next."""
    for _ in range(0, LONG_WAIT_MS, 500):
        if page.evaluate("!document.querySelector('.feedback') || !!document.querySelector('[aria-busy]')"):
            break
        page.clock.run_for(500)
    settle(page)
    return not page.locator(".feedback").count()


def stays(page):
    page.clock.run_for(LONG_WAIT_MS)
    settle(page)
    return page.locator(".feedback").count() == 1


def test_a_right_answer_moves_on_and_a_late_press_on_next_does_nothing(shared_server, hasty):
    answer(shared_server, hasty)
    verdict, button = hasty.text_content(".verdict"), hasty.locator("main .primary").bounding_box()
    assert has_moved_on(hasty)
    expect(hasty.locator("#news")).to_contain_text(f"{verdict} What do these dice add up to?")

    def press_where_next_was():
        hasty.mouse.click(button["x"] + button["width"] / 2, button["y"] + button["height"] / 2)

    press_where_next_was()
    hasty.keyboard.press("Enter")
    settle(hasty)
    assert (hasty.input_value("#answer"), hasty.locator("#unread").count()) == ("", 0)
    hasty.clock.run_for(1_000)
    press_where_next_was()
    assert hasty.input_value("#answer") == "0"

    answer(shared_server, hasty)
    press(hasty, "Next")
    hasty.clock.run_for(LONG_WAIT_MS)
    expect(hasty.locator(".stage-top")).to_contain_text("Question 3 of 10")


def test_it_waits_while_it_is_hidden_covered_or_being_read(shared_server, hasty):
    answer(shared_server, hasty)
    hasty.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    assert stays(hasty)
    hasty.evaluate("delete document.hidden; document.body.classList.add('covered')")
    assert stays(hasty)
    hasty.evaluate("document.body.classList.remove('covered')")
    press(hasty, "Read aloud")
    assert stays(hasty)
    hasty.evaluate("speechSynthesis.speaking = false")
    assert has_moved_on(hasty)


def test_it_stays_after_a_slip_after_a_touch_and_for_a_learner_who_waits(shared_server, hasty):
    answer(shared_server, hasty, "99")
    assert stays(hasty)
    press(hasty, "Next")
    answer(shared_server, hasty)
    hasty.click(".verdict")
    assert stays(hasty)
    press(hasty, "Next")
    set_own(shared_server, hasty, waits=True)
    answer(shared_server, hasty)
    assert stays(hasty)


def test_all_that_is_said_can_be_heard(shared_server, page):
    def heard():
        return page.evaluate("spoken.pop()")

    page.add_init_script(VOICE)
    begin(shared_server, page, skill="pips:1")
    set_own(shared_server, page, read_aloud=True)

    question = begin(shared_server, page, skill="add-dice:3")
    dice = ", ".join(map(str, question.scene.dice))
    assert heard() == f"What do these dice add up to? The dice: {dice}."
    press(page, "Hint")
    assert heard() == "Start with the three sixes. Then add the rest."
    press(page, "Another hint")
    assert heard().endswith("3 times 6 equals 18. 18 plus 3 equals 21. 21 plus 2 equals what.")
    type_answer(page, 99)
    feedback = heard()
    assert feedback.startswith("Not quite. You said 99. Three sixes make 18, and 18 plus 3 plus 2 equals 23.")
    press(page, "Read aloud")
    assert not page.evaluate("speechSynthesis.speaking")
    press(page, "Read aloud")
    assert heard() == f"What do these dice add up to? The dice: {dice}. {feedback}"

    question = begin(shared_server, page, skill="find-mistake:1")
    said = heard()
    for option in question.options:
        assert f"{', '.join(map(str, option.dice))}, {option.label!s}." in said
    give(page, question)
    assert "The dice 3, 4, 5, 6 make a Small Straight" in heard()

    begin(shared_server, page, skill="running-total:2")
    assert heard() == "Total so far 60. This turn 23. What is the new total?"
    begin(shared_server, page, skill="to-63:2")
    type_answer(page, 99)
    assert re.search(r"63 minus \d+ equals \d+", heard())
    question = begin(shared_server, page, skill="chance:1")
    type_answer(page, "97/98")
    assert "You said 97 out of 98." in heard()

    question = begin(shared_server, page, kind="sprint")
    type_answer(page, 99)
    assert heard().startswith(f"That one was {question.answer}. ")

    page.goto(f"{shared_server.url}/learn/upper-section/one-is-enough")
    assert re.search(f"{page.inner_text('h2')}.*{page.inner_text('.prose').split()[0]}.*The dice: ", heard())

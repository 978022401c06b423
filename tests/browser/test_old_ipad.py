"""Chromium, with what Safari 15.0 lacks taken out, and with its rule about speech put in."""

import pytest
from playwright.sync_api import expect

from tests.support import peeking
from tests.support.driving import press, settle
from tests.support.people import small_class
from tutor.store import classes, learners

SAFARI_15 = """
delete SubmitEvent.prototype.submitter;
for (const name of ["show", "showModal", "close", "open"]) delete HTMLDialogElement.prototype[name];
delete HTMLElement.prototype.inert;
delete Array.prototype.findLast;
const pointerType = Object.getOwnPropertyDescriptor(PointerEvent.prototype, "pointerType").get;
Object.defineProperty(PointerEvent.prototype, "pointerType", {
  get() { return this.type === "click" ? undefined : pointerType.call(this); },
});

window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{ localService: true, lang: "en_GB" }],
  cancel() {},
  speak(utterance) {
    if (!spoken.length && window.event?.type !== "click") return;
    spoken.push(`${utterance.lang} ${utterance.text}`);
    utterance.onstart?.();
  },
} });
"""


@pytest.fixture
def ipad(new_page):
    page = new_page(768, 1024, has_touch=True)
    page.add_init_script(SAFARI_15)
    return page


def test_a_box_is_written_by_touch_and_a_double_tap_acts_once(shared_server, ipad):
    ipad.goto(f"{shared_server.url}/play")
    press(ipad, "On my own", exact=False)
    press(ipad, "Roll")
    ipad.tap('[value="fill:chance:0"]')
    ipad.tap("#write")
    settle(ipad)
    assert list(peeking.table(shared_server, ipad).game.sheet[0].points) == ["chance"]
    # Both halves of the tap carry times 100 ms apart, however slow this machine is.
    ipad.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.tapTime })")
    for time in (10**7, 10**7 + 100):
        ipad.evaluate(f"window.tapTime = {time}")
        ipad.wait_for_timeout(600)
        ipad.tap("#roll")
        settle(ipad)
    expect(ipad.locator(".rolls")).to_contain_text("Roll 1 of 3")


def test_eyes_up_comes_and_goes_and_feedback_is_spoken(server, ipad):
    with peeking.database(server) as db:
        class_id, (sam, _) = small_class(db)
        learners.update(db, sam.id, read_aloud=True)
        ipad.goto(f"{server.url}/card/{sam.code}")
        ipad.goto(f"{server.url}/learn/upper-section/one-is-enough")
        for paused in (True, False) * 2:
            classes.update(db, class_id, paused=paused)
            expect(ipad.get_by_role("dialog")).to_be_visible(visible=paused, timeout=20_000)
            expect(ipad.locator("#answer")).to_be_visible(visible=not paused)
    press(ipad, "1")
    press(ipad, "Check")
    assert ipad.evaluate("spoken.pop()").split()[:2] == ["en-GB", "Yes!"]
    expect(ipad.locator(".old-browser")).to_be_hidden()

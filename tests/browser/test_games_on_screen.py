import pytest
from playwright.sync_api import expect

from tests.support import peeking
from tests.support.driving import PASSWORD, pick_box, press, settle
from tests.support.endgames import ELEVEN_TURNS
from tests.support.staging import staged_game, turns
from tutor.accounts import pupils, teacher_accounts
from tutor.classroom import managing
from tutor.names import new_id

SIZES = [(360, 740), (768, 1024), (1024, 600), (1024, 768)]
SEVEN_RIVALS = ("beginner", "Ben", "expert", "Annabel", "casual", "Zed", "Kim")
# Each part must lie inside the screen with nothing over its middle, and each target must be large enough.
OUT_OF_VIEW = """() => {
  const main = document.querySelector("main");
  const parts = [".scoreboard li", ".game-card .box", ".said", ".turn .slot", ".game-buttons > button"]
    .map((selector) => [...main.querySelectorAll(selector)]);
  const lost = parts.flat().filter((part) => {
    const { top, bottom, left, right } = part.getBoundingClientRect();
    const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const seen = (part.closest(".target, .line") ?? part).contains(over);
    return !seen || top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
  });
  const small = [...main.querySelectorAll(".pick")]
    .filter((pick) => Math.min(pick.offsetWidth, pick.offsetHeight) < 44);
  return [...lost, ...small].map((part) => part.outerHTML.slice(0, 80))
    .concat(parts.some((found) => !found.length) ? ["a part is missing"] : [])
    .concat(main.scrollHeight > main.clientHeight ? ["scrolls"] : []);
}"""
COUNT_NOTES = """
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { window.notes += 1; start.call(this, at); };
"""


def sign_in_pupil(server, page):
    with peeking.database(server) as db:
        teacher = teacher_accounts.accept(db, teacher_accounts.invite(db, None), new_id(), PASSWORD)
        sam = pupils.add_pupil(db, managing.new_class(db, teacher.id, "3B"), "Sam Okoro")
    page.goto(f"{server.url}/card/{sam.code}")


def open_game(server, page, moves="", **setup):
    """For whoever the page belongs to. The computer players wait for Next move."""
    if not page.url.startswith(server.url):
        page.goto(f"{server.url}/play")
        press(page, "On my own", exact=False)
    page.evaluate("sessionStorage.setItem('hold', 'true')")
    with peeking.database(server) as db:
        path = staged_game(db, page.get_attribute("main", "data-who"), moves, **setup)
    page.goto(server.url + path)


def out_of_view(page):
    faults = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}×{height}: {fault}" for fault in page.evaluate(OUT_OF_VIEW)]
    return faults


@pytest.mark.parametrize(
    ("rules", "rivals"), [("c2406", ("beginner", "expert")), ("scandinavian.triple", SEVEN_RIVALS)]
)
def test_a_pupil_sees_the_dice_the_card_the_line_and_the_button_together(
    shared_server, new_page, rules, rivals
):
    page = new_page(reduced_motion="reduce")
    sign_in_pupil(shared_server, page)
    open_game(shared_server, page, rules=rules, rivals=rivals)
    assert out_of_view(page) == []
    # Solving the large card would take longer than the whole test.
    asking = ["#ask"] if rules == "c2406" else []
    for control in ("#roll", *asking, '[value="fill:chance:0"]', "#write", "#watch"):
        page.click(control)
        settle(page)
        assert out_of_view(page) == [], f"after {control}"
    page.set_viewport_size({"width": 360, "height": 500})
    assert "scrolls" in page.evaluate(OUT_OF_VIEW)


def test_the_longest_advice_for_the_win_fits_too(shared_server, page):
    rounds = turns(*(turn for turn in ELEVEN_TURNS for _ in range(2)), "12346 full-house", "12346 full-house")
    open_game(shared_server, page, f"{rounds} roll::11223 roll::66641", rivals=("expert",), coach="always")
    for part in ("Your last move", "The scores are level.", "Assuming your rival"):
        expect(page.locator(".said")).to_contain_text(part)
    assert out_of_view(page) == []


def test_a_tap_selects_and_the_button_writes(shared_server, page):
    open_game(shared_server, page, "roll::66612")
    expect(page.locator("#write")).to_be_disabled()
    for box, label in (("yahtzee", "Write 0"), ("sixes", "Write 18")):
        page.check(f'[value="fill:{box}:0"]')
        expect(page.locator("#write")).to_have_text(label)
    expect(page.locator(".game-card .reach")).to_have_js_property("value", 18)
    page.check("#die-1")
    expect(page.locator("#write")).to_be_disabled()
    assert peeking.table(shared_server, page).moves_made == 1
    pick_box(page, "sixes")
    assert peeking.table(shared_server, page).game.sheet[0].points == {"sixes": 18}
    expect(page.locator(".scoreboard b")).to_have_text("18")


def test_selecting_and_writing_need_no_script(shared_server, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(f"{shared_server.url}/play")
    for button in ("On my own", "Roll", "Write it"):
        press(page, button, exact=False)
    expect(page.get_by_role("alert")).to_have_text("Tap a box first, and then write in it.")
    page.check('[value="fill:ones:0"]')
    press(page, "Roll again")
    pick_box(page, "chance")
    table = peeking.table(shared_server, page)
    assert table.moves_made == 3 and list(table.game.sheet[0].points) == ["chance"]


def test_advice_marks_the_dice_and_why_moves_nothing(shared_server, new_page):
    page = new_page(360, 740, reduced_motion="reduce")
    open_game(shared_server, page, "roll::61626")
    place = page.locator(".tray").bounding_box()
    press(page, "Coach")
    expect(page.locator(".said")).to_have_text("Keep 6-6-6 and go for Sixes.")
    assert [die.input_value() for die in page.locator(".advised input").all()] == ["0", "2", "4"]
    page.get_by_text("Why?").click()
    expect(page.get_by_text("Each 6 you roll")).to_be_in_viewport()
    page.get_by_text("Show the numbers").click()
    expect(page.locator("main").get_by_text("The turn ends with a score there")).to_be_in_viewport()
    assert page.locator(".tray").bounding_box() == place
    page.keyboard.press("Escape")
    expect(page.locator("main details[open]")).to_have_count(0)


def test_the_bonus_pops_up_with_a_fanfare_and_mute_is_remembered(shared_server, page):
    page.add_init_script(COUNT_NOTES)
    sign_in_pupil(shared_server, page)
    almost = turns("66665 sixes", "55554 fives", "44445 fours") + " roll::33312"
    open_game(shared_server, page, almost)
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "false")
    pick_box(page, "threes")
    expect(page.locator(".cheer")).to_contain_text("35 extra points")
    assert page.evaluate("notes") == 0
    press(page, "Sounds")
    open_game(shared_server, page, almost)
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "true")
    pick_box(page, "threes")
    expect(page.locator("html")).to_have_js_property("ownerDocument.defaultView.notes", 1 + 5)
    expect(page.locator(".cheer")).to_be_hidden(timeout=20_000)


def test_long_names_fit_a_phone(shared_server, page):
    def fits():
        return page.evaluate("document.documentElement.scrollWidth") <= 360

    open_game(shared_server, page, "roll::12346", rivals=("M" * 80, "W" * 80))
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "true")
    pick_box(page, "chance")
    assert page.evaluate(OUT_OF_VIEW) == []
    page.goto(f"{shared_server.url}/play?page=1")
    assert fits()
    press(page, "Abandon")
    assert fits()
    press(page, "Yes, abandon it")
    assert page.get_by_text("has been abandoned").is_visible()
    expect(page.locator(".saved-game")).to_have_count(1)

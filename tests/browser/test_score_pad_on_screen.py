"""The score pad and Ask the coach, tapped in a browser."""

import pytest
from playwright.sync_api import expect

from tests.support.driving import press, settle
from tests.support.pads import tap_dice, tap_turn
from tests.support.people import hidden_fields

COUNT_TAPS = """addEventListener("click", (event) => event.isTrusted
    && sessionStorage.setItem("taps", Number(sessionStorage.getItem("taps")) + 1), true)"""
OUT_OF_VIEW = """() => [...document.querySelectorAll(".card .box, .dice-entry button")].filter((part) => {
    const { top, bottom, left, right } = part.getBoundingClientRect();
    return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
}).length"""
NAMES = ("Jo", "Lee", "Grandma", "Max")
PLAIN_SCORES = {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15, "sixes": 18, "chance": 21}
PLAIN_SCORES |= {"three-of-a-kind": 22, "four-of-a-kind": 23, "full-house": 25, "yahtzee": 0}
PLAIN_SCORES |= {"small-straight": 30, "large-straight": 40}


def taps_since(page):
    return int(page.evaluate("const n = sessionStorage.taps; sessionStorage.taps = 0; n"))


def seat(page, server, names, house=(), rules="c2406"):
    page.goto(f"{server.url}/table")
    page.evaluate("document.querySelectorAll('details').forEach((part) => part.open = true)")
    for row, name in enumerate(names):
        page.locator("[name=name]").nth(row).fill(name)
    page.select_option("[name=rules]", rules)
    for name in house:
        page.check(f"[value={name}]")
    press(page, "Start the game")


def test_four_people_play_a_game_with_an_undo_a_correction_and_an_extra_yahtzee(shared_server, page):
    page.add_init_script(COUNT_TAPS)
    seat(page, shared_server, NAMES)
    taps_since(page)
    asked = []
    page.on("request", lambda request: request.method == "POST" and asked.append(request))
    tap_turn(page, "44444", "yahtzee")
    assert (taps_since(page), len(asked)) == (7, 2)

    tap_turn(page, "33312", "ones")
    press(page, "Undo")
    page.click('.pick[value="fill:threes:0"]')
    press(page, "Write 9")
    page.click('.pick[value="fill:chance:0"]')
    page.fill("#points", "31")
    press(page, "Write it")
    expect(page.get_by_role("alert")).to_contain_text("Chance can hold 5 to 30")
    page.fill("#points", "21")
    press(page, "Write it")
    tap_turn(page, "66123", "sixes")

    tap_dice(page, "55555")
    expect(page.locator("main")).to_contain_text("so it goes in Fives. It earns 100 bonus points.")
    press(page, "Write 25")
    expect(page.locator(".seated a")).to_have_text(["Jo 175", "Lee 9", "Grandma 21", "Max 12"])

    press(page, "Max 12")
    press(page, "Sixes", exact=False)
    press(page, "Take back the 1")
    tap_turn(page, "6", "sixes")
    expect(page.locator("main")).to_contain_text("Corrected. Max wrote 18 in Sixes.")

    filled = (("yahtzee", "fives"), ("threes",), ("chance",), ("sixes",))
    left = [[box for box in PLAIN_SCORES if box not in done] for done in filled]
    form = hidden_fields(page.content())
    for turn in range(5, 51):
        box = left[turn % 4].pop()
        fields = {"at": int(form["at"]) + turn - 5, "answer": f"fill:{box}:0", "points": PLAIN_SCORES[box]}
        page.request.post(page.url.split("?")[0], form=form | fields, headers={"X-Swap": "1"})
    page.goto(f"{shared_server.url}/table")
    press(page, "Carry on, round 13", exact=False)
    tap_dice(page, "11156")
    press(page, "Write 3")
    expect(page.locator("h1")).to_have_text("Jo wins!")
    expect(page.locator(".ranking b")).to_have_text(["419", "259", "259", "259"])

    page.goto(shared_server.url)
    taps_since(page)
    press(page, "Score pad")
    press(page, "Start the game")
    assert taps_since(page) == 2
    expect(page.locator(".seated button")).to_have_text(list(NAMES))


@pytest.mark.parametrize(("rules", "house"), [("scandinavian", ()), ("c2406", ("triple",))])
def test_dice_card_and_button_are_in_view_together(shared_server, page, rules, house):
    seat(page, shared_server, [*NAMES, "Ana", "Ben", "Cy", "Di"], house, rules)
    for dice in ("12", "345"):
        tap_dice(page, dice)
        for width, height in ((360, 740), (768, 1024), (1024, 600)):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(OUT_OF_VIEW) == 0, (dice, width)


def test_the_coach_and_the_referee_keep_the_dice(shared_server, page):
    seat(page, shared_server, ["Jo"])
    tap_dice(page, "666")
    press(page, "Is that allowed?")
    page.get_by_text("Can I pass?").click()
    expect(page.get_by_text("Every turn fills a box")).to_be_visible()
    press(page, "Back")
    page.keyboard.type("12")
    settle(page)
    press(page, "Coach")
    press(page, "2")
    press(page, "Keep these")
    expect(page.locator("[name=dice]")).to_have_value("666")


def test_a_position_is_tapped_in_for_the_coach(shared_server, page):
    page.goto(f"{shared_server.url}/coach")
    page.click('.pick[value="fill:sixes:0"]')
    press(page, "24")
    tap_dice(page, "55512")
    press(page, "Keep these")
    tap_dice(page, "55")
    link = page.get_by_label("Share this position").input_value()
    assert link.endswith("/coach?dice=55555&left=1&sixes=24&rules=c2406")
    expect(page.locator(".said")).to_contain_text("50")


def test_a_turn_is_written_without_scripts(shared_server, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(f"{shared_server.url}/table")
    page.locator("[name=name]").first.fill("Jo")
    press(page, "Start the game")
    tap_turn(page, "23456", "large-straight")
    expect(page.locator("main")).to_contain_text("Jo wrote 40 in Large Straight.")

"""The replay by key, by tap and from the chart, and without scripts."""

import pytest
from playwright.sync_api import expect

from tests.support import peeking
from tests.support.driving import press, settle
from tests.support.replays import moves_by, stored_game
from tutor.play.replay import Grade, points_of
from tutor.rules.game import Game
from tutor.rules.rulesets import DEFAULT_RULES
from tutor.store.games import Seat

IN_VIEW = """() =>
  [...document.querySelectorAll(".replay :is(.slot, .box, .headline, .worths, .steps-bar a)")]
  .every((part) => {
    const { top, bottom, left, right } = part.getBoundingClientRect();
    const over = document.elementFromPoint((left + right) / 2, bottom - 4);
    return top >= 0 && bottom <= innerHeight && (part.closest(".target") ?? part).contains(over);
  })"""


@pytest.fixture
def open_replay(shared_server):
    """Returns the learner's moves, as the chart has them."""

    def open_on(page):
        page.goto(f"{shared_server.url}/play")
        page.get_by_text("On my own").click()
        page.wait_for_url("**/play/*")
        seats = [Seat(learner_id=page.get_attribute("main", "data-who")), Seat(computer="expert")]
        with peeking.database(shared_server) as db:
            table = stored_game(db, seats, moves_by(Game.new(DEFAULT_RULES, 2), ["casual", "expert"], "1"))
        page.goto(f"{shared_server.url}/play/past")
        page.click(".past-games a")
        settle(page)
        return points_of(table, 0)

    return open_on


def expect_at(page, point):
    expect(page.locator(".replay [name=at]")).to_have_value(str(point.at), timeout=20_000)
    settle(page)


def test_keys_taps_and_the_chart(new_page, open_replay):
    page = new_page(360, 740, has_touch=True, reduced_motion="reduce")
    points = open_replay(page)
    page.wait_for_load_state("networkidle")
    assert page.evaluate(IN_VIEW)
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect_at(page, points[3])
    page.keyboard.press("ArrowLeft")
    expect_at(page, points[2])
    page.keyboard.press("m")
    expect_at(page, next(point for point in points[3:] if point.grade is Grade.MISTAKE))
    page.keyboard.press("Home")
    expect_at(page, points[0])

    # Two quick taps make one try.
    for die in ("#die-2", "#die-4"):
        page.tap(die)
    expect(page.locator(".worths").first).to_contain_text("Your try Keep 5", use_inner_text=True)
    expect(page.locator(".grade-chip")).to_have_text("Best move")
    page.reload()
    expect(page.locator("[name=die]:checked")).to_have_count(1)
    page.go_back()
    expect(page.locator("[name=die]:checked")).to_have_count(3)

    page.wait_for_load_state("networkidle")
    page.locator(".column > rect").nth(20).tap()
    expect_at(page, points[20])
    page.locator(".column > rect").nth(3).drag_to(page.locator(".column > rect").nth(-2))
    expect_at(page, points[-2])

    press(page, "Review")
    page.wait_for_load_state("networkidle")
    page.focus("#scrub")
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect_at(page, points[2])


def test_without_scripts(new_page, open_replay):
    page = new_page(java_script_enabled=False)
    points = open_replay(page)
    page.check('.pick[value="fill:yahtzee:0"]')
    press(page, "Try this box")
    expect(page.locator(".headline")).to_contain_text("Take 0 in Yahtzee")
    press(page, "Try these dice")
    expect(page.locator(".headline")).to_contain_text("Roll all five again")
    press(page, "Next move")
    expect_at(page, points[1])
    page.locator(".column > rect").nth(20).click()
    expect_at(page, points[20])

from playwright.sync_api import expect

from tests.support import peeking
from tests.support.driving import PASSWORD, become_teacher, pick_box, press, settle
from tests.support.people import small_class
from tutor.store import classes

STEP = "/learn/upper-section/one-is-enough"
ANSWERS = "SELECT count(*) FROM answers"


def send(page, text="1"):
    page.fill("#answer", text)
    page.press("#answer", "Enter")


def test_an_answer_is_kept_while_the_network_is_down(server, page):
    page.goto(server.url + STEP)
    page.context.set_offline(True)
    send(page)
    expect(page.locator("#trouble")).to_contain_text("No connection")
    expect(page.locator("#answer")).to_have_value("1")
    page.context.set_offline(False)
    expect(page.locator(".feedback")).to_contain_text("Yes!", timeout=20_000)
    expect(page.locator("#trouble")).to_be_empty()
    assert peeking.value(server, ANSWERS) == 1


def test_an_answer_whose_reply_was_lost_counts_once(server, page):
    page.goto(server.url + STEP)
    page.route(f"**{STEP}", lambda route: (route.fetch(), route.abort()), times=2)
    send(page)
    expect(page.locator(".feedback")).to_contain_text("Yes!", timeout=20_000)
    assert peeking.value(server, ANSWERS) == 1


def test_leaving_at_once_does_not_lose_the_answer(server, page):
    page.goto(server.url + STEP)
    page.route(f"**{STEP}", lambda route: route.abort())
    send(page)
    page.goto(f"{server.url}/play")
    with page.expect_response(f"**{STEP}"):
        page.unroute(f"**{STEP}")
    assert peeking.value(server, ANSWERS) == 1


def test_a_double_tap_rolls_once_however_fast_the_reply_comes(shared_server, page):
    page.goto(f"{shared_server.url}/play")
    press(page, "On my own", exact=False)
    page.dblclick("#roll")
    settle(page)
    expect(page.locator(".rolls")).to_contain_text("Roll 1 of 3")
    page.dblclick("#roll", delay=250)
    settle(page)
    expect(page.locator(".rolls")).to_contain_text("Roll 2 of 3")


def test_two_tabs_cannot_fill_two_boxes(shared_server, page):
    page.goto(f"{shared_server.url}/play")
    press(page, "On my own", exact=False)
    press(page, "Roll")
    other = page.context.new_page()
    other.goto(page.url)
    for tab, box in ((page, "ones"), (other, "chance")):
        pick_box(tab, box)
    expect(other.locator("h1")).to_have_text("Round 2 of 13")
    assert list(peeking.table(shared_server, page).game.sheet[0].points) == ["ones"]


def test_closing_the_tab_while_offline_does_not_lose_the_answer(server, page):
    page.goto(server.url + STEP)
    page.context.set_offline(True)
    send(page)
    expect(page.locator("#trouble")).to_contain_text("kept on this device")
    page.close()
    page.context.set_offline(False)
    later = page.context.new_page()
    with later.expect_response(f"**{STEP}"):
        later.goto(server.url)
    assert peeking.value(server, ANSWERS) == 1


def test_without_storage_the_banner_promises_nothing(shared_server, page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('off') }")
    page.goto(shared_server.url + STEP)
    page.context.set_offline(True)
    send(page)
    expect(page.locator("#trouble")).to_contain_text("Keep this page open")


def test_an_answer_outlasts_its_pupils_sign_in_and_goes_to_nobody_else(server, page):
    with peeking.database(server) as db:
        class_id, (sam, thao) = small_class(db)
        page.goto(f"{server.url}/card/{sam.code}")
        page.goto(server.url + STEP)
        page.context.set_offline(True)
        send(page)
        expect(page.locator("#trouble")).to_contain_text("No connection")
        classes.update(db, class_id, epoch=1)
        page.context.set_offline(False)
        page.wait_for_url("**/join")
        page.goto(f"{server.url}/card/{thao.code}")
        settle(page)
        with page.expect_response(f"**{STEP}"):
            page.goto(f"{server.url}/card/{sam.code}")
        assert db.rows("SELECT learner_id FROM answers") == [(sam.id,)]


def test_a_lesson_saved_after_the_sign_in_has_ended(server, new_page):
    page = new_page(1280, 800)
    become_teacher(page, server.url, server.welcome_path)
    page.goto(f"{server.url}/teach/lessons")
    press(page, "Copy and edit")
    page.fill("#text", text := page.input_value("#text").replace("My lesson", "An hour’s work"))
    with peeking.database(server) as db:
        db.change("DELETE FROM sign_ins")
    press(page, "Save")
    page.get_by_label("Your name").fill("Ms Marlow")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in and carry on")
    expect(page.locator("#text")).to_have_value(text)
    assert peeking.value(server, "SELECT published FROM lessons") == text

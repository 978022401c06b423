"""Tens, groups and jumps, by keyboard, by quick taps, and without scripts."""

from playwright.sync_api import expect

from tests.support.driving import settle


def test_a_ten_is_made_by_keyboard_and_outlasts_a_reload(shared_server, new_page):
    page = new_page(360, 740)
    page.goto(f"{shared_server.url}/learn/make-a-ten/three-dice-can-make-ten")
    page.locator("#take-1[type=button]").focus()
    page.keyboard.press("Enter")
    expect(page.locator("#news")).to_contain_text("You have 5.")
    expect(page.locator("#take-2")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(page.locator(".ten-frame .counter")).to_have_count(8)
    page.reload()
    page.locator("#take-5[type=button]").press("Enter")
    expect(page.locator("#answer")).to_be_focused()
    for part in (".bench", "#prompt", "#answer"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.keyboard.type("17\n")
    expect(page.locator(".feedback")).to_contain_text("10 + 1 + 6 = 17")


def test_the_first_key_replaces_a_refused_answer_and_a_hint_keeps_half_of_one(shared_server, new_page):
    page = new_page(360, 740)
    page.goto(f"{shared_server.url}/learn/make-a-ten/your-turn?moves=0.2")
    field = page.locator("#answer")

    def send(answer):
        field.fill(answer)
        field.press("Enter")
        settle(page)

    for refused in ("10", "what"):
        send(refused)
        page.keyboard.type("13")
        expect(field).to_have_value("13")
        send(refused)
        page.click("[data-key='1']")
        expect(field).to_have_value("1")
    page.click("#hint")
    settle(page)
    page.click("[data-key='2']")
    expect(field).to_have_value("12")


def test_quick_jumps_all_count_and_back_leaves_the_step(shared_server, new_page):
    page = new_page(1024, 600)
    page.goto(f"{shared_server.url}/present/round-then-adjust/your-turn")
    page.get_by_role("link", name="Skip", exact=True).click()
    page.locator("#jump10[type=button]").evaluate("key => { key.click(); key.click(); }")
    expect(page.locator(".remark")).to_contain_text("You have added 20. That is 2 too many.")
    page.click("#undo")
    expect(page.locator(".remark")).to_contain_text("You have added 10 of the 18.")
    page.click("#hint")
    expect(page.locator(".pointed")).to_have_text("+10")
    settle(page)
    page.go_back()
    expect(page.locator("#prompt")).to_contain_text("Start at 56.")


def test_a_group_is_built_without_scripts(shared_server, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(f"{shared_server.url}/learn/multiply-then-add/two-left-over")
    for die in (1, 2):
        page.click(f"#take-{die}")
    expect(page.locator(".remark")).to_contain_text("That is a 6. This group needs another 4.")
    for die in (5, 3):
        page.click(f"#take-{die}")
    page.fill("#answer", "19")
    page.keyboard.press("Enter")
    expect(page.locator(".feedback")).to_contain_text("12 + 6 + 1 = 19")

from playwright.sync_api import expect

from tests.support.driving import become_teacher, press
from tests.support.units import changed, unit_of


def test_the_preview_follows_the_caret_and_a_save_keeps_the_place(server, new_page):
    page = new_page(1280, 800)
    become_teacher(page, server.url, server.welcome_path)
    page.goto(f"{server.url}/teach/units")
    text = changed("Make a ten {#b}", "Second {#b}", unit_of("a", "b"))
    page.set_input_files("[name=file]", {"name": "u.md", "mimeType": "text/plain", "buffer": text.encode()})
    press(page, "Upload")
    page.locator(".day-picker button").last.click()
    expect(page.locator("#preview h2")).to_have_text("10Second", timeout=20_000)
    page.keyboard.press("End")
    page.keyboard.type("\nstray")
    place = page.evaluate("document.getElementById('text').scrollTop")
    press(page, "Save")
    expect(page.locator("main")).to_contain_text("Saved as a draft")
    assert page.evaluate("document.getElementById('text').scrollTop") == place > 0

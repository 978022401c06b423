import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.driving import become_teacher, press

LONG = "W" * 70
LIST = f"Osztály;Vezetéknév;Keresztnév;Azonosító\n3B;Szűcs;Győző;A7\n3B;Tóth;Gergő;B8\n3B;{LONG};Enikő;C9"


def fits(page):
    return page.locator("html").evaluate("html => html.scrollWidth <= html.clientWidth")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_foreign_list_is_corrected_on_a_phone(server, new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    become_teacher(page, server.url, server.welcome_path)
    class_url = page.url.removesuffix("/pupils")
    page.set_input_files(
        "[name=file]", {"name": "3B", "mimeType": "text/csv", "buffer": LIST.encode("cp852")}
    )
    press(page, "Preview")
    page.get_by_text("Wrong letters?").click()
    assert fits(page) and not (scripts and Axe().run(page).violations_count)
    press(page, "Central European (DOS)", exact=False)
    press(page, "Id in column 4")
    expect(page.get_by_role("button", name="Id in column 4", pressed=True)).to_be_in_viewport()
    press(page, "Swap first and last names")
    page.get_by_label("Name 2", exact=True).fill("Geri Tóth")
    page.get_by_label("Name 2", exact=True).press("Enter")
    expect(page.locator("main")).to_contain_text("Added 3 pupils")

    page.goto(f"{class_url}/pupils")
    expect(page.locator(".pupils li")).to_have_text([f"Enikő {LONG} C9", "Geri Tóth B8", "Győző Szűcs A7"])
    assert fits(page)
    page.goto(f"{class_url}/cards")
    assert fits(page) and {code.bounding_box()["width"] for code in page.locator(".qr").all()} == {120}

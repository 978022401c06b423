from tests.support.driving import pick_box, press, settle

GAPS = """() => {
  const [upper, lower] = [...document.querySelectorAll(".board .card table")].map(table => [...table.rows]);
  const name = row => { const text = document.createRange(); text.selectNodeContents(row.cells[0]); return text.getBoundingClientRect(); };
  const nextNames = Math.min(...lower.map(row => name(row).left));
  return upper.map(row => { const box = row.cells[1].getBoundingClientRect(); return [box.left - name(row).right, nextNames - box.right]; });
}"""  # noqa: E501


def test_boxes_stand_by_their_own_names_and_long_names_fit_a_phone(shared_server, page):
    def fits():
        return page.evaluate("document.documentElement.scrollWidth") <= 360

    page.goto(f"{shared_server.url}/play")
    page.click("#setup summary")
    page.get_by_label("Name of player 1").fill("W" * 80)
    page.locator("select[name=seat]").first.select_option("person")
    page.locator("input[name=name]").first.fill("M" * 80)
    press(page, "Start the game")
    while not page.locator(".pick").count():
        page.click("#roll")
        settle(page)
    for width in (1280, 820, 360):
        page.set_viewport_size({"width": width, "height": 740})
        gaps = page.evaluate(GAPS)
        assert len(gaps) == 8 and all(0 <= own < other / 2 for own, other in gaps)
    pick_box(page, "chance")
    assert fits()
    page.goto(f"{shared_server.url}/play")
    assert fits()
    press(page, "Abandon")
    assert fits()
    press(page, "Yes, abandon it")
    assert page.get_by_text("has been abandoned").is_visible() and not page.locator(".saved-game").count()

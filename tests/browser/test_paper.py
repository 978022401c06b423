import io

import pytest
from pypdf import PdfReader

from tutor.practice.skills import SKILLS
from tutor.rules.rulesets import RULE_SETS

SHEETS = {
    **{
        f"/print/worksheet?skill={item}&seed=1&rules=scandinavian": 2
        for s in SKILLS.values()
        for item in s.items
    },
    **{f"/print/card?rules={rules}{house}": 1 for rules in RULE_SETS for house in ("", "&house=triple")},
    "/print/worksheet?skill=groups&seed=1&versions=3": 6,
    "/learn/rules": 1,
    "/learn/teach-it-aloud": 1,
}
COLOURED = """[...document.querySelectorAll("main *")].filter((part) => part.checkVisibility()).some((part) =>
    ["color", "backgroundColor", "fill"].some((name) =>
        new Set(getComputedStyle(part)[name].match(/\\d+/g)?.slice(0, 3)).size > 1))"""
# The font is the reader's own, so a sheet must have room for a wider one than this machine's.
WIDER_TYPE = "document.body.style.letterSpacing = '.05em'"


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_sheet_prints_on_the_expected_pages(server, new_page, paper):
    page, printed = new_page(color_scheme="dark"), {}
    page.emulate_media(media="print")
    for path in SHEETS:
        while server.request(path)[0] == 503:
            page.wait_for_timeout(200)
        page.goto(server.url + path)
        page.evaluate(WIDER_TYPE)
        pages = [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]
        printed[path] = len(pages)
        assert not page.evaluate(COLOURED), path
        if "worksheet" in path and len(pages) == SHEETS[path]:
            assert ["Answer key" in text for text in pages] == sorted([False, True] * (len(pages) // 2))
    assert printed == SHEETS


def test_versions_differ_and_a_seed_repeats(server, page):
    page.goto(f"{server.url}/print/worksheet?skill=running-total:2&seed=5&versions=2")
    first = page.locator(".problems").all_inner_texts()
    page.reload()
    assert page.locator(".problems").all_inner_texts() == first and first[0] != first[1]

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
    "/learn/rules?rules=scandinavian": 1,
    "/learn/rules?rules=c2406.four-rolls.triple.five-alike-house": 1,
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


# For each score on a small card: the name whose letters are nearest to it on its line, and its own name.
NEAREST_NAMES = """() => {
    const ink = (cell) => {
        const range = new Range();
        range.selectNodeContents(cell);
        return range.getBoundingClientRect();
    };
    const names = [...document.querySelectorAll(".small-card th")];
    return [...document.querySelectorAll(".small-card td")].map((cell) => {
        const score = ink(cell);
        const gap = (name) => Math.max(ink(name).left - score.right, score.left - ink(name).right);
        const level = names.filter((name) => ink(name).top < score.bottom && score.top < ink(name).bottom);
        const [nearest] = level.sort((a, b) => gap(a) - gap(b));
        return [nearest.textContent, cell.previousElementSibling.textContent];
    });
}"""


@pytest.mark.parametrize(("media", "width"), [("print", 720), ("screen", 360)])
def test_each_score_is_nearest_its_own_name(server, new_page, media, width):
    page = new_page(width)
    page.emulate_media(media=media)
    page.goto(f"{server.url}/print/worksheet?skill=card-total&seed=1&rules=scandinavian")
    nearest, own = zip(*page.evaluate(NEAREST_NAMES), strict=True)
    assert nearest == own and len(own) == 4 * 15
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_versions_differ_and_a_reload_repeats(server, page):
    page.goto(f"{server.url}/print/worksheet?skill=running-total:2&versions=2")
    first = page.locator(".problems").all_inner_texts()
    page.reload()
    assert page.locator(".problems").all_inner_texts() == first and first[0] != first[1]

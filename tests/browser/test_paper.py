import io

import pytest
from pypdf import PdfReader

from tutor.practice.skills import SKILLS, STRATEGY
from tutor.rules.rulesets import RULE_SETS

MIXES = (
    "card-total:1 best-pay:2 extra-yahtzee:1 boxes-fit:1 find-mistake:2 section-total:3",
    "times:1 divide:2 par:1 find-mistake:1",
    "pips:1 card-total:1",
    "groups:3 add-dice:1",
)
# Scandinavian cards are the longest. Numbers of digits alone hold as many questions as they first did.
WORKSHEETS = [
    *(f"skill={s.items[-1]}&seed=1&rules=scandinavian" for s in SKILLS.values() if s not in STRATEGY),
    *(f"skill={level}&seed=N1" for level in ("times:1", "divide:1", "divide:2", "par:1", "best-keep:1")),
    *(f"skill=you-need:{level}&seed=N1" for level in (1, 2, 5)),
    *(f"skill={mix.replace(' ', '&skill=')}&seed=N1&rules=scandinavian" for mix in MIXES),
]
SHEETS = {
    **{f"/print/worksheet?{query}": 2 for query in WORKSHEETS[-len(MIXES) :]},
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
PAPERS = ("A4", "Letter")
PARTS = 3


@pytest.mark.parametrize("part", range(PARTS))
def test_each_sheet_prints_on_the_expected_pages(shared_server, new_page, part):
    page, printed, paths = new_page(color_scheme="dark"), {}, list(SHEETS)[part::PARTS]
    page.emulate_media(media="print")
    for path in paths:
        while shared_server.request(path)[0] == 503:
            page.wait_for_timeout(200)
        page.goto(shared_server.url + path)
        page.evaluate(WIDER_TYPE)
        assert not page.evaluate(COLOURED), path
        for paper in PAPERS:
            pages = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
            printed[path, paper] = len(pages)
            if "worksheet" in path and len(pages) == SHEETS[path] and paper == PAPERS[-1]:
                keys = ["Answer key" in sheet.extract_text() for sheet in pages]
                assert keys == sorted([False, True] * (len(pages) // 2)), (path, paper)
    assert printed == {(path, paper): SHEETS[path] for path in paths for paper in PAPERS}


# In millimetres: the side, and what its parts would take with no room for working.
HEIGHTS = """async () => {
    await document.fonts.ready;
    const side = document.querySelector(".one-side");
    const height = () => side.getBoundingClientRect().height * 25.4 / 96;
    const whole = height();
    side.style.minHeight = 0;
    return [whole, height()];
}"""
A4_WIDTH_PX, A4_HEIGHT, LETTER_HEIGHT = 695, 271, 253


def test_each_worksheet_fills_one_side_of_either_paper(shared_server, new_page):
    page, heights = new_page(A4_WIDTH_PX), {}
    page.emulate_media(media="print")
    for query in WORKSHEETS:
        while shared_server.request(f"/print/worksheet?{query}")[0] == 503:
            page.wait_for_timeout(200)
        page.goto(f"{shared_server.url}/print/worksheet?{query}")
        page.evaluate(WIDER_TYPE)
        assert not page.evaluate(COLOURED), query
        heights[query] = page.evaluate(HEIGHTS)
    assert not {
        query: (side, bare)
        for query, (side, bare) in heights.items()
        if not (0.85 * A4_HEIGHT <= side <= LETTER_HEIGHT and bare >= side / 2)
    }


def test_an_array_is_drawn_on_paper(shared_server, page):
    page.emulate_media(media="print")
    page.goto(f"{shared_server.url}/print/worksheet?skill=times:1&seed=N1")
    assert (
        page.locator(".problems .array path").first.evaluate("dots => getComputedStyle(dots).visibility")
        == "visible"
    )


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
        const middle = (score.top + score.bottom) / 2;
        const level = names.filter((name) => ink(name).top < middle && middle < ink(name).bottom);
        const [nearest] = level.sort((a, b) => gap(a) - gap(b));
        return [nearest.textContent, cell.previousElementSibling.textContent];
    });
}"""


@pytest.mark.parametrize(("media", "width"), [("print", 720), ("screen", 360)])
def test_each_score_is_nearest_its_own_name(shared_server, new_page, media, width):
    page = new_page(width)
    page.emulate_media(media=media)
    page.goto(f"{shared_server.url}/print/worksheet?skill=card-total&seed=1&rules=scandinavian")
    nearest, own = zip(*page.evaluate(NEAREST_NAMES), strict=True)
    assert nearest == own and len(own) >= 4 * 15
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_versions_differ_and_a_reload_repeats(shared_server, page):
    page.goto(f"{shared_server.url}/print/worksheet?skill=running-total:2&versions=2")
    first = page.locator(".problems").all_inner_texts()
    page.reload()
    assert page.locator(".problems").all_inner_texts() == first and first[0] != first[1]

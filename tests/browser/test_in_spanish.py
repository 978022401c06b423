"""The tour of all pages in Spanish finds no English and no overflow, and each sheet fits its paper."""

import io
import re
from functools import cache
from pathlib import Path

import pytest
from babel.messages import pofile
from pypdf import PdfReader

from tests.browser.test_paper import A4_WIDTH_PX, HEIGHTS, LETTER_HEIGHT, SHEETS, WIDER_TYPE, WORKSHEETS
from tests.support.tour import class_tour, learner_tour
from tutor.language.languages import CATALOGUES, on_offer, speaking

SPANISH = on_offer()["es"]
CHECKS = Path(__file__).with_name("language_checks.js").read_text(encoding="utf-8")
PHONE, LAPTOP, WIDE_PROJECTOR = (360, 740), (1024, 768), (1280, 720)
ENGLISH = f"([words, isMeant]) => {{ {CHECKS} return english(new Set(words.split(' ')), isMeant) }}"
# A projector's page sets its type when it hears of the new size.
OVERFLOW = f"""async () => {{ {CHECKS}
    await document.fonts.ready;
    if (document.querySelector(".wall")) await new Promise(requestAnimationFrame);
    return [...unfitting(), ...spilling(), ...scrolling()];
}}"""
MEANT_IN_ENGLISH = "/print/card?language=en"
TYPED_NAMES = {"jo"}
ONE_SIDE = ("a family's page", "/growth/class")


def words_in(texts):
    """Without the names of values, markup and addresses."""
    plain = re.sub(r"\{[^}]*\}|<[^>]*>|\]\([^)]*\)", " ", " ".join(texts))
    return set(re.findall(r"(?:[^\W\d_]|’){2,}", plain.lower()))


@cache
def only_english():
    """The words of the English messages, lessons and units that no Spanish one uses."""
    english, spanish = [], []
    for path in (SPANISH.catalogue, *CATALOGUES.glob("es/**/*.po")):
        with path.open("rb") as source:
            for message in filter(lambda message: message.id, pofile.read_po(source)):
                english += message.id if message.pluralizable else [message.id]
                spanish += message.string if message.pluralizable else [message.string]
    return " ".join(words_in(english) - words_in(spanish) - TYPED_NAMES)


@pytest.fixture
def phone(new_page):
    with speaking(SPANISH):
        yield lambda: new_page(*PHONE, locale="es", reduced_motion="reduce", has_touch=True)


def faults_on(page, name=""):
    assert page.get_attribute("html", "lang") == "es"
    faults = page.evaluate(ENGLISH, [only_english(), name == MEANT_IN_ENGLISH])
    sizes = (LAPTOP, WIDE_PROJECTOR, PHONE) if page.locator("main.wall").count() else (LAPTOP, PHONE)
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{fault} ({width} px)" for fault in page.evaluate(OVERFLOW)]
    return faults


def report(found):
    """Each fault once, with the first page that has it."""
    return "\n".join(f"{name}: {' '.join(fault.split())}" for fault, name in dict(reversed(found)).items())


def sides(page):
    """Letter is the shorter paper, and A4 the narrower."""
    return {len(PdfReader(io.BytesIO(page.pdf(format=paper))).pages) for paper in ("A4", "Letter")}


def test_every_learners_page(server, phone):
    page = phone()
    found = [(fault, name) for name in learner_tour(server, page) for fault in faults_on(page, name)]
    assert not found, report(found)


def test_every_classroom_page(server, phone):
    found = []
    for page, name in class_tour(server, phone(), phone()):
        found += [(fault, name) for fault in faults_on(page, name)]
        if name in ONE_SIDE and sides(page) != {1}:
            found.append((f"{name} runs over its side", "paper"))
        if name == "units":
            paper = page.context.new_page()
            paper.goto(f"{page.url.partition('/teach')[0]}/teach/class/1/unit/three-weeks/print")
            if (printed := sides(paper)) != {1 + 15 * 4}:
                found.append((f"the unit takes {printed} sides", "paper"))
            paper.close()
    assert not found, report(found)


def test_each_sheet_fits_its_paper(shared_server, new_page):
    page, too_long = new_page(A4_WIDTH_PX, locale="es"), {}
    page.emulate_media(media="print")
    for path in dict.fromkeys([*(f"/print/worksheet?{query}" for query in WORKSHEETS), *SHEETS]):
        while page.goto(shared_server.url + path).status == 503:
            page.wait_for_timeout(200)
        page.evaluate(WIDER_TYPE)
        if "worksheet" in path and (height := page.evaluate(HEIGHTS)[0]) > LETTER_HEIGHT:
            too_long[path] = f"{height:.0f} mm"
        elif path in SHEETS and (printed := sides(page)) != {SHEETS[path]}:
            too_long[path] = f"{printed} sides"
    assert not too_long, too_long


PLANTED = {
    "<p>Tira again</p>": "English: “again”",
    '<p title="Your turn">': "English: “your”",
    '<p aria-label="Read aloud">': "English: “read”",
    '<input placeholder="Nombre here">': "English: “here”",
    '<img alt="Three sixes">': "English: “three”",
    '<p data-waiting="Pick a box">': "English: “pick”",
    '<p lang="en">Total</p>': "marked as English",
    "<p>16.7 puntos</p>": "English number",
    "<p>25%</p>": "English number",
    f"<pre>{'tirada ' * 40}</pre>": "scrolls sideways",
    f"<button><pre>{'tirada ' * 40}</pre></button>": "spills",
    f"<h1>{'tirada' * 40}</h1>": "broken",
    f"<div class=game><i class=game-card></i></div>{'<p>tirada</p>' * 60}": "scrolls down",
}


def test_the_checks_can_fail(shared_server, phone):
    page = phone()
    page.goto(f"{shared_server.url}/join")
    assert faults_on(page) == []
    for markup, fault in PLANTED.items():
        page.evaluate("(markup) => document.querySelector('main').innerHTML = markup", markup)
        assert any(found.startswith(fault) for found in faults_on(page)), markup

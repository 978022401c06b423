"""The Spanish calls each of the game's terms what the glossary in docs/languages.md calls it."""

import re

import pytest

from tutor.language import po_files
from tutor.language.extract import ROOT
from tutor.language.languages import CATALOGUES

MANY_SENSES = {"roll", "keep", "turn", "move"}
EXCEPTIONS = {
    "Aces": ["Aces are called Ones"],  # Spanish has one name for both.
    "Ones": ["Aces are called Ones"],
    "Twos": ["Twos, fives and tens"],  # Times tables.
    "Threes": ["Threes and fours"],
    "Chance": ["Chances"],  # Probability.
    "straight": ["straight quotes"],
    "box": ["the box above", "the box below", "a keep or a box", "Nearest box", "No lower box is left"],
    "card": ["“card: ", "is this card? Write 0"],
    "coach": ["Coach on"],
    "keepers": ["Pick your keepers"],
}
"""Words of the English that excuse an entry: another sense, a typed field, or no room for the noun."""


def glossary():
    section = (ROOT / "docs/languages.md").read_text(encoding="utf-8").split("## Glossary")[1]
    rows = re.findall(r"(?m)^\| (.+) \| (.+) \|$", section)[1:]
    return {english: spanish for names, spanish in rows for english in names.split(", ")}


GLOSSARY = glossary()


@pytest.fixture(scope="module")
def entries():
    files = [CATALOGUES / "es.po", *(CATALOGUES / "es").rglob("*.po")]
    return [entry for file in files for entry in po_files.read(file).catalogue if entry.id]


@pytest.fixture(scope="module")
def texts(entries):
    """Each English form beside its Spanish, without the names of values or the addresses of links."""
    return {
        tuple(re.sub(r"\{.*?\}|\]\(.*?\)", "", text) for text in pair)
        for entry in entries
        for pair in zip(po_files.forms(entry.id), po_files.forms(entry.string), strict=True)
    }


def in_any_form(spanish):
    """A pattern for its plurals and, if it is a verb, its tenses."""
    stems = (word.removesuffix("ar").replace("ón", "[oó]n") for word in spanish.split())
    return r"(?i)\b" + r"\w* ".join(stems)


def test_the_boxes_have_the_glossarys_names(entries):
    boxes = {entry.id: entry.string for entry in entries if entry.context == "box"}
    same_in_both = {"Yahtzee": "Yahtzee", "Yatzy": "Yatzy"}
    assert len(boxes) > 15 and boxes.items() <= (GLOSSARY | same_in_both).items()


@pytest.mark.parametrize("term", [term for term in GLOSSARY if term not in MANY_SENSES])
def test_a_term_has_one_spanish_name(term, texts):
    spanish = GLOSSARY[term]
    is_box = term[0].isupper() and spanish[0].isupper()
    used = re.compile(rf"\b{term}(e?s|ed)?\b", 0 if is_box else re.IGNORECASE)
    wanted = re.compile(rf"\b{spanish}\b" if is_box else in_any_form(spanish))
    uses = [(english, translation) for english, translation in texts if used.search(english)]
    strays = [(english, translation) for english, translation in uses if not wanted.search(translation)]
    excuses = EXCEPTIONS.get(term, [])
    assert uses
    assert [stray for stray in strays if not any(words in stray[0] for words in excuses)] == []
    assert [words for words in excuses if not any(words in english for english, _ in strays)] == []

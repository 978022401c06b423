"""Typed numbers, shown numbers, lists and sorting, by the Spanish catalogue that ships."""

from fractions import Fraction

import pytest
from babel.messages import Catalog, pofile

from tutor.language import listed, say
from tutor.language.alphabet import alphabetical
from tutor.language.languages import ENGLISH, Language, on_offer, speaking
from tutor.language.numerals import _NUMBERS
from tutor.questions.forms import chance_question, difference_question, number_question
from tutor.questions.question import Scene
from tutor.questions.typed import Unreadable, read_difference, read_in_hundred, read_number

SPANISH = on_offer()["es"]
BOTH = pytest.mark.parametrize("language", [ENGLISH, SPANISH], ids=["en", "es"])
NUMBERS = {
    23: "veintitrés|veintitres|VEINTITRÉS|veinte y tres|veinti tres|¡23!|twenty three",
    35: "treinta y cinco|treintaicinco",
    16: "dieciséis|diez y seis|sixteen",
    1: "un|uno|una|un punto",
    12: "12 puntos|doce puntos|12 pts",
    100: "cien|a hundred|one hundred",
    105: "ciento cinco|a hundred and five|one hundred five",
    106: "ciento seis",
    200: "doscientos|dos cientos|two hundred",
    375: "trescientos setenta y cinco|three hundred and seventy-five",
    1575: "mil quinientos setenta y cinco|1575|1,575",
}


def read(reader, texts):
    def one(text):
        try:
            return reader(text)
        except Unreadable:
            return None

    return [one(text) for text in texts.split("|")]


@BOTH
def test_number_words_of_either_language(language):
    with speaking(language):
        for number, texts in NUMBERS.items():
            assert set(read(read_number, texts)) == {number}, texts
        assert read(read_in_hundred, "40|40 %|cuarenta por ciento|forty percent") == [40] * 4


@BOTH
def test_what_could_be_two_numbers_is_none(language):
    texts = "dos tres|dos y tres|cuatro veinte|veinte diez|treinta y|y cinco|ten six|one twenty|twenty - four"
    with speaking(language):
        assert set(read(read_number, f"{texts}|-dos|veinte cero|cien cien|2,5|2.5|12.000|20 tres")) == {None}


def test_what_only_the_typists_language_can_settle():
    texts = "once|once puntos|1.000|1.024|1,000"
    assert read(read_number, texts) == [None, None, None, None, 1000]
    with speaking(SPANISH):
        assert read(read_number, texts) == [11, 11, 1000, 1024, None]


@BOTH
def test_differences_and_chances(language):
    sixth = chance_question("", Fraction(1, 6), "", Scene())
    with speaking(language):
        texts = "2 sobre la base|3 bajo|dos puntos por debajo|justo en la base|2 under par|+2 bajo|dos"
        assert read(read_difference, texts) == [2, -3, -2, 0, -2, None, None]
        for text in ("1 de 6", "1 de cada 6", "uno de cada seis", "16,7 %", "17 por ciento", "one in six"):
            assert sixth.grade(text).right, text
        assert sixth.grade("50 por ciento").verdict == "wrong"
        assert sixth.grade("1 de cero").verdict == "unreadable"


@pytest.mark.parametrize(
    ("question", "typed", "in_english", "in_spanish"),
    [
        (number_question("", 11, "", Scene()), "once", "11", "11"),
        (number_question("", 1000, "", Scene()), "1.000", "1000", "1000"),
        (difference_question("", -11, "", Scene(), ("-", "+"), ()), "once bajo", "11 (-)", "11 (-)"),
        (chance_question("", Fraction(11, 36), "", Scene()), "once de 36", "11/36", "11/36"),
        (chance_question("", Fraction(1, 6), "", Scene()), "16,7 por ciento", "16.7%", "16,7\xa0%"),
        (chance_question("", Fraction(1, 10), "", Scene()), "0,10", "0.1", "0,1"),
    ],
)
def test_a_stored_answer_means_the_same_to_every_reader(question, typed, in_english, in_spanish):
    with speaking(SPANISH):
        stored = question.normalised(typed)
    for language, said in ((ENGLISH, in_english), (SPANISH, in_spanish)):
        with speaking(language):
            feedback = question.grade(stored)
            assert feedback.right and str(feedback.said) == said


def test_a_catalogue_alone_teaches_number_words_and_its_slips_do_no_harm(tmp_path):
    catalogue = Catalog("de", fuzzy=False)
    catalogue.add(_NUMBERS.english, "1 eins; 21 einundzwanzig;; (; 2 zwei, zwo; 3 zwo; 4 ", context="typed")
    with (tmp_path / "de.po").open("wb") as target:
        pofile.write_po(target, catalogue)
    with speaking(Language("de", tmp_path / "de.po")):
        assert read(read_number, "einundzwanzig|zwei|zwo|three|1.000") == [21, 2, None, 3, 1000]


def test_numbers_and_lists_are_written_the_spanish_way():
    with speaking(SPANISH):
        shown = [str(say("{n:,}", n=n)) for n in (999, 7776, 7776.5, 46656, 1_000_000)]
        assert shown == ["999", "7776", "7776,5", "46.656", "1.000.000"]
        assert str(listed([1.5, 2.5, 3])) == "1,5; 2,5 y 3"
        lists = [str(listed(["Ana", last])) for last in ("Iván", "Hilda", "Hierro", "Luis", "{0}")]
        assert lists == ["Ana e Iván", "Ana e Hilda", "Ana y Hierro", "Ana y Luis", "Ana y {0}"]
        assert str(listed(["Ana", "<bdi>Inés</bdi>"])) == "Ana e <bdi>Inés</bdi>"
        assert [str(listed([7, last], "or")) for last in (8, 11, 110)] == ["7 u 8", "7 u 11", "7 o 110"]
    assert str(listed([1.5, 2.5, "Iván"])) == "1.5, 2.5 and Iván"


def test_names_are_in_the_readers_alphabet():
    names = ["Zoë", "Ñaki", "Óscar", "Nuria", "Łucja", "Álvaro", "ana", "Ana B", "Anabel", "李", "Ana", "Mia"]
    start, end = ["Álvaro", "ana", "Ana", "Ana B", "Anabel", "Łucja", "Mia"], ["Óscar", "Zoë", "李"]
    assert alphabetical(names, str) == [*start, "Ñaki", "Nuria", *end]
    with speaking(SPANISH):
        assert alphabetical(names, str) == [*start, "Nuria", "Ñaki", *end]

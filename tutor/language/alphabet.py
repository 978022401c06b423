"""Letters without their accents, and the order of names in the reader's alphabet."""

import unicodedata
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import TypeVar

from tutor.language.languages import Language, spoken
from tutor.language.messages import say_as

Item = TypeVar("Item")


def bare(text: str) -> str:
    """In lower case, with no accents."""
    parts = unicodedata.normalize("NFD", text.casefold())
    return "".join(char for char in parts if not unicodedata.combining(char))


def alphabetical(items: Iterable[Item], name: Callable[[Item], str]) -> list[Item]:
    """Items of the same name stay in the order given."""
    language = spoken.get()
    return sorted(items, key=lambda item: _place(name(item), language))


@cache
def _letters(language: Language) -> dict[str, int]:
    # Translators: your alphabet in order, for sorting names. A letter with an accent that you leave out
    # is sorted with the plain letter.
    alphabet = say_as("alphabet", "a b c d e f g h i j k l m n o p q r s t u v w x y z")
    return {letter: place for place, letter in enumerate(_composed(alphabet.in_language(language)).split())}


@lru_cache(maxsize=4096)
def _place(name: str, language: Language) -> tuple[list[tuple[int, int]], str]:
    """Spaces and digits come first, then the alphabet, then other scripts. Accents only settle a tie."""
    letters, name = _letters(language), _composed(name)
    plain = "".join(char if char in letters else _plain(char) for char in name)
    return [(1, letters[c]) if c in letters else (2 * c.isalpha(), ord(c)) for c in plain], name


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text.casefold())


def _plain(char: str) -> str:
    """The stroke of ø or ł is no accent to Unicode, but its name tells the letter."""
    try:
        return bare(unicodedata.lookup(unicodedata.name(char).partition(" WITH ")[0]))
    except (KeyError, ValueError):
        return char

"""The words for what a device's voice would skip or misread."""

import json
from functools import cache

from tutor.language import say_as
from tutor.language.languages import ENGLISH, Language, spoken

SIGNS = {
    "+": say_as("read aloud", "plus"),
    "−": say_as("read aloud", "minus"),
    "×": say_as("read aloud", "times"),
    "÷": say_as("read aloud", "divided by"),
    "=": say_as("read aloud", "equals"),
    # Translators: the line of a fraction, as in 1/6.
    "/": say_as("read aloud", "out of"),
    "%": say_as("read aloud", "per cent"),
    # Translators: the gap in a sum, as in 4 + 3 = ?
    "?": say_as("read aloud", "what"),
    "1s": say_as("read aloud", "ones"),
    "2s": say_as("read aloud", "twos"),
    "3s": say_as("read aloud", "threes"),
    "4s": say_as("read aloud", "fours"),
    "5s": say_as("read aloud", "fives"),
    "6s": say_as("read aloud", "sixes"),
    "7s": say_as("read aloud", "sevens"),
    "8s": say_as("read aloud", "eights"),
    "9s": say_as("read aloud", "nines"),
    "10s": say_as("read aloud", "tens"),
}


# Translators: the decimal comma, as in 16,7. It is not used if your language writes a decimal point.
COMMA = say_as("read aloud", "comma")


def _signs(language: Language) -> dict[str, str]:
    """A voice from a region that writes a point would misread a decimal comma, so it is spelt out."""
    writes_comma = language.locale.number_symbols["latn"]["decimal"] == ","
    signs = SIGNS | ({",": COMMA} if writes_comma else {})
    return {sign: word.in_language(language) for sign, word in signs.items()}


@cache
def _as_json(language: Language) -> str:
    words = {one.code: _signs(one) for one in (language, ENGLISH)}
    return json.dumps(words, ensure_ascii=False, separators=(",", ":"))


def spoken_signs() -> str:
    """By language: the page's, and English for a part that has no translation."""
    return _as_json(spoken.get())

"""The words for what a device's voice would skip or misread."""

import json
from functools import cache

from tutor.language import say_as
from tutor.language.languages import Language, spoken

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


@cache
def _as_json(language: Language) -> str:
    words = {sign: word.in_language(language) for sign, word in SIGNS.items()}
    return json.dumps(words, ensure_ascii=False, separators=(",", ":"))


def spoken_signs() -> str:
    return _as_json(spoken.get())

"""Reads what people type as they meant it, and never squeezes anything else into a number."""

import re
import unicodedata
from fractions import Fraction

from tutor.errors import Refusal
from tutor.language import say

MAX_ANSWER_LENGTH = 200

_SMALL = (  # not read by people
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"  # not read by people
_WORDS = {word: value for value, word in enumerate(_SMALL.split())} | {
    f"{tens}{gap}{ones}" if units else tens: 10 * count + units
    for count, tens in enumerate(_TENS.split(), 2)
    for units, ones in enumerate(_SMALL.split()[:10])
    for gap in " -"
}
_MARKS = str.maketrans("−–—‐－＋．。٫，／⁄％٪！＝", "-----+...,//%%!=")
_WHOLE = re.compile(r"\+?(\d{1,9}|[1-9],(?!000)\d{3})(?:[.,]0{0,2})?", re.ASCII)
_SIDES = {"+": 1, "over": 1, "above": 1, "-": -1, "under": -1, "below": -1}
_INVISIBLE = "Cf"  # not read by people


class Unreadable(Refusal):
    """Not an answer at all. It is never counted wrong."""


def read_number(text: str) -> int:
    text = re.sub(r" ?(points?|pts?)$", "", _tidy(text))
    if match := _WHOLE.fullmatch(text):
        return int(match[1].replace(",", ""))
    if text in _WORDS:
        return _WORDS[text]
    if not text:
        raise Unreadable(say("Type your answer first. If it is nothing, type 0."))
    if re.search(r"\d ?[-+x×*/] ?\d", text):
        raise Unreadable(say("That looks like a sum. Work it out, and type just the answer."))
    raise Unreadable(say("I can’t read that as one whole number. Type just the number, in digits."))


def read_difference(text: str) -> int:
    """`+4`, `4 over`, `−2`, `2 under par` or `0`."""
    text = _tidy(text).removesuffix(" par")
    if text in ("on", "par"):
        return 0
    match = re.fullmatch(r"([-+]?) ?(.*?) ?(over|above|under|below|)", text)
    assert match
    size, sides = read_number(match[2]), {_SIDES[side] for side in (match[1], match[3]) if side}
    if size and len(sides) != 1:
        raise Unreadable(say("Pick one of the two sides as well as the number."))
    return size and size * sides.pop()


def read_chance(text: str) -> tuple[Fraction, Fraction]:
    """A chance, and how far off its rounding may have put it."""
    text = "".join(unicodedata.normalize("NFKC", c) if c in "½⅓⅔¼¾⅙⅚⅑" else c for c in text)
    text = _tidy(text)
    if match := re.fullmatch(r"(\d{1,6}) ?(?:/|in|out of) ?0*([1-9]\d{0,5})", text, re.ASCII):
        return Fraction(int(match[1]), int(match[2])), Fraction(0)
    if match := re.fullmatch(r"(\d{1,3})(?:[.,](\d{1,9}))? ?(?:%|per ?cent)", text, re.ASCII):
        return _decimal(match[1], match[2] or "", 2)
    if match := re.fullmatch(r"(0?)[.,](\d{1,9})|([01])", text, re.ASCII):
        return _decimal(match[3] or "0", match[2] or "", 0)
    raise Unreadable(say("Write the chance as a fraction with a /, or as a percentage with a %."))


def _decimal(whole: str, places: str, shift: int) -> tuple[Fraction, Fraction]:
    unit = Fraction(1, 10 ** (len(places) + shift))
    # One decimal place is too coarse to tell 1/6 from 1/4, so it has to be exact.
    return int(whole + places) * unit, unit * Fraction(3, 4) if unit <= Fraction(1, 100) else Fraction(0)


def _tidy(text: str) -> str:
    if len(text) > MAX_ANSWER_LENGTH:
        raise Unreadable(say("That is too long for an answer. Type just the number."))
    visible = (char for char in text.translate(_MARKS) if unicodedata.category(char) != _INVISIBLE)
    plain = "".join(str(unicodedata.decimal(char, char)) for char in visible)
    return re.sub(r"^= ?|(?<=[\w%]) ?[.!]$", "", " ".join(plain.lower().split()))

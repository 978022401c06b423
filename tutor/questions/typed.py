"""Reads what people type as they meant it, and never squeezes anything else into a number."""

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from typing import TypeVar

from tutor.errors import Refusal
from tutor.language import say
from tutor.language.alphabet import bare
from tutor.language.languages import on_offer, spoken
from tutor.language.numerals import Numerals, numerals_of

MAX_ANSWER_LENGTH = 200

_MARKS = str.maketrans("−–—‐－＋．。٫，／⁄％٪！＝", "-----+...,//%%!=")
_WHOLE = re.compile(r"\+?(\d{1,9}|[1-9],(?!000)\d{3})(?:[.,]0{0,2})?", re.ASCII)
_LETTER = r"[^\W\d]"
_INVISIBLE = "Cf"  # not read by people

Meaning = TypeVar("Meaning")


class Unreadable(Refusal):
    """Not an answer at all. It is never counted wrong."""


def read_number(text: str) -> int:
    text = _tidy(text)
    if (number := _understood(_score, text)) is not None:
        return number
    if not text:
        raise Unreadable(say("Type your answer first. If it is nothing, type 0."))
    if re.search(r"\d ?[-+x×*/] ?\d", text):
        raise Unreadable(say("That looks like a sum. Work it out, and type just the answer."))
    raise Unreadable(say("I can’t read that as one whole number. Type just the number, in digits."))


def read_in_hundred(text: str) -> int:
    """`40`, `40%` or `forty per cent`."""
    return read_number(_understood(_before_per_cent, _tidy(text)) or text)


def read_difference(text: str) -> int:
    """`+4`, `4 over`, `−2`, `2 under par` or `0`."""
    text = _tidy(text)
    sign = text[:1] if text.startswith(("+", "-")) else ""
    text = text.removeprefix(sign).lstrip()
    number, side = _understood(_beside_par, text) or (text, "")
    size, sides = read_number(number), {sign, side} - {""}
    if size and len(sides) != 1:
        raise Unreadable(say("Pick one of the two sides as well as the number."))
    return -size if "-" in sides else size


def chance_in_digits(text: str) -> str:
    """`1/6`, `16.7%` or `0.17`, which every language reads alike."""
    text = "".join(unicodedata.normalize("NFKC", c) if c in "½⅓⅔¼¾⅙⅚⅑" else c for c in text)
    if digits := _understood(_chance, _tidy(text)):
        return digits
    raise Unreadable(say("Write the chance as a fraction with a /, or as a percentage with a %."))


def read_chance(text: str) -> tuple[Fraction, Fraction]:
    """A chance, and how far off its rounding may have put it."""
    digits = chance_in_digits(text)
    if "/" in digits:
        return Fraction(digits), Fraction(0)
    whole, _, places = digits.removesuffix("%").partition(".")
    return _decimal(whole, places, 2 if digits.endswith("%") else 0)


def _understood(read: Callable[[str, Numerals], Meaning | None], text: str) -> Meaning | None:
    """In the language being spoken, or else in any other, as long as it can mean only one thing."""
    own = numerals_of(spoken.get())
    meaning, words = read(text, own), re.findall(f"{_LETTER}+", text)
    if meaning is not None or not words or own.false_friends.intersection(words):
        return meaning
    meanings = {read(text, numerals_of(language)) for language in on_offer().values()} - {None}
    return meanings.pop() if len(meanings) == 1 else None


def _whole(text: str, words: Numerals) -> int | None:
    if match := _WHOLE.fullmatch(text):
        return int(match[1].replace(",", ""))
    # Only the typist's own language can say whether 1.000 is a thousand or one.
    if match := re.fullmatch(r"\+?([1-9])(\D)(\d{3})", text, re.ASCII):
        group = spoken.get().locale.number_symbols["latn"]["group"]
        return int(match[1] + match[3]) if match[2] == (group.strip() or " ") else None
    return words.spelt(text)


def _score(text: str, words: Numerals) -> int | None:
    return _whole(re.sub(f" ?(?:{words.points})$", "", text), words)


def _beside_par(text: str, words: Numerals) -> tuple[str, str] | None:
    """The number as it was typed, and the sign of the side that follows it."""
    if re.fullmatch(words.level, text):
        return "0", ""
    for side, ending in (("+", words.over), ("-", words.under), ("", words.level)):
        if match := re.fullmatch(f"(.*?) ?(?:{ending})", text):
            return match[1], side
    return None


def _before_per_cent(text: str, words: Numerals) -> str | None:
    match = re.fullmatch(f"(.+?) ?(?:%|{words.per_cent})", text)
    return match[1] if match else None


def _chance(text: str, words: Numerals) -> str | None:
    if figure := _before_per_cent(text, words):
        if re.fullmatch(r"\d{1,3}([.,]\d{1,9})?", figure, re.ASCII):
            return figure.replace(",", ".") + "%"
        number = words.spelt(figure)
        return None if number is None or number > 999 else f"{number}%"
    if match := re.fullmatch(f"(.+?) ?(?:/|(?<!{_LETTER})(?:{words.out_of})(?!{_LETTER})) ?(.+)", text):
        part, whole = _whole(match[1], words), _whole(match[2], words)
        return f"{part}/{whole}" if part is not None and whole else None
    if match := re.fullmatch(r"0?[.,](\d{1,9})", text, re.ASCII):
        return f"0.{match[1]}"
    return text if text in ("0", "1") else None


def _decimal(whole: str, places: str, shift: int) -> tuple[Fraction, Fraction]:
    unit = Fraction(1, 10 ** (len(places) + shift))
    # One decimal place is too coarse to tell 1/6 from 1/4, so it has to be exact.
    return int(whole + places) * unit, unit * Fraction(3, 4) if unit <= Fraction(1, 100) else Fraction(0)


def _tidy(text: str) -> str:
    if len(text) > MAX_ANSWER_LENGTH:
        raise Unreadable(say("That is too long for an answer. Type just the number."))
    visible = (char for char in text.translate(_MARKS) if unicodedata.category(char) != _INVISIBLE)
    plain = "".join(str(unicodedata.decimal(char, char)) for char in visible)
    return re.sub(r"^[=¡] ?|(?<=[\w%]) ?[.!]$", "", " ".join(bare(plain).split()))

"""The words that people type in and around a number. Each language has its own, in its catalogue."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache

from tutor.language.alphabet import bare
from tutor.language.languages import Language
from tutor.language.messages import Words, say_as

# Translators: the number words that a child may type: a number, then its spellings with commas between.
# Accents, spaces and hyphens do not matter. Hundreds, tens and ones that are said in that order are added
# up for you, and “two hundred” is multiplied. List every number that is said in any other way.
_NUMBERS = say_as(
    "typed",
    "0 zero; 1 one; 2 two; 3 three; 4 four; 5 five; 6 six; 7 seven; 8 eight; 9 nine; 10 ten; 11 eleven; "
    "12 twelve; 13 thirteen; 14 fourteen; 15 fifteen; 16 sixteen; 17 seventeen; 18 eighteen; 19 nineteen; "
    "20 twenty; 30 thirty; 40 forty; 50 fifty; 60 sixty; 70 seventy; 80 eighty; 90 ninety; "
    "100 hundred, a hundred; 1000 thousand, a thousand",
)
# Translators: what may join the parts of a typed number, as in “a hundred and five”. Commas between.
_JOINS = say_as("typed", "and")
# Translators: your words that spell a number in another language but mean something else in yours, as
# “once” is 11 in Spanish. They are never read as numbers. Commas between, or a dash for none.
_FALSE_FRIENDS = say_as("typed", "once")
# Translators: all that may be typed after a score, as in “12 points”. Commas between.
_POINTS = say_as("typed", "points, point, pts, pt")
# Translators: all that may be typed after a number that is over par, as in “2 over”. Commas between.
_OVER = say_as("typed", "over, above, over par, above par")
# Translators: all that may be typed after a number that is under par, as in “2 under”. Commas between.
_UNDER = say_as("typed", "under, below, under par, below par")
# Translators: all that may be typed for exactly par. Commas between.
_LEVEL = say_as("typed", "on par, par, on")
# Translators: all that may be typed between the numbers of a chance, as in “1 in 6”. Commas between.
_OUT_OF = say_as("typed", "in, out of")
# Translators: all that may be typed for the sign %, after a number. Commas between.
_PER_CENT = say_as("typed", "per cent, percent")


@dataclass(frozen=True)
class Numerals:
    """Its words are `bare`. Those that end or split an answer are regular expressions."""

    values: dict[str, int]
    false_friends: frozenset[str]
    word: str
    joins: str
    points: str
    over: str
    under: str
    level: str
    out_of: str
    per_cent: str

    def spelt(self, text: str) -> int | None:
        """The one number that these words make."""
        if re.search(r"(?<!\S)-|-(?!\S)", text):
            return None  # A minus sign, and not a hyphen.
        rest, parts = _closed_up(text), list[int]()
        while rest:
            found = re.match(f"(?:{self.joins if parts else ''})??({self.word})", rest)
            if not found:
                return None
            value, rest = self.values[found[1]], rest[found.end() :]
            if value in (100, 1000) and parts and 0 < parts[-1] < 10 and found[0] == found[1]:
                value *= parts.pop()
            if parts and not 0 < value < _room_in(parts[-1]):
                return None
            parts.append(value)
        return sum(parts) if parts else None


def _room_in(number: int) -> int:
    """What follows must fit its zeros: “twenty four” is a number, and “four twenty” is two."""
    return next((unit for unit in (1000, 100, 10) if number > 10 and number % unit == 0), 0)


def _closed_up(words: str) -> str:
    return re.sub(r"[\s-]", "", words)


def _each(words: str) -> list[str]:
    return [word for part in re.split("[,،、]", bare(words)) if (word := " ".join(part.split()).strip("-–—"))]


def _any_of(words: list[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"


@cache
def numerals_of(language: Language) -> Numerals:
    """An entry that cannot be read is left out, and so is a spelling that is given to two numbers."""

    def listed_in(message: Words) -> list[str]:
        return _each(message.in_language(language))

    meanings = defaultdict(set)
    for number, spellings in re.findall(r"(\d{1,9})([^\d;]+)", _NUMBERS.in_language(language)):
        for spelling in filter(None, map(_closed_up, _each(spellings))):
            meanings[spelling].add(int(number))
    values = {spelling: min(numbers) for spelling, numbers in meanings.items() if len(numbers) == 1}
    around = (_any_of(listed_in(one)) for one in (_JOINS, _POINTS, _OVER, _UNDER, _LEVEL, _OUT_OF, _PER_CENT))
    return Numerals(values, frozenset(listed_in(_FALSE_FRIENDS)), _any_of(list(values)), *around)

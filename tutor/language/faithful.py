"""Whether a translation changes only words. One that does more is never shown."""

import re
from collections import Counter

from tutor.language.messages import Words, say

PLACEHOLDER = re.compile(r"\{([0-9]{1,3})\}")
MAX_GROWTH, ALWAYS_ROOM = 3, 60
"""A translation may be this many times as long as its original, and this many characters more."""

_THOUSANDS = re.compile(r"(?<=\d)[.,\xa0\u202f](?=\d{3}(?!\d))")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_TERM = r"\(?(?:\{\d+\}|(?<![\d{])\d+|[?□](?= ?[+−×÷=])|(?<=[+−×÷=] )[?□])\)?"
_SUM = re.compile(rf"{_TERM}(?:(?: ?[+−×÷=] ?|[-*x]| [-–*x/] ){_TERM})+")
"""A run of dice, such as 6-4-3, counts as one."""
_ADDRESS = re.compile(r"(?<=\]\()[^)]*|(?<=\]:) *\S+|<[^ <>]*[:@][^ <>]*>")


def _numbers(text: str) -> set[str]:
    return {number.replace(",", ".") for number in _NUMBER.findall(PLACEHOLDER.sub(" ", text))}


def _sums(text: str) -> set[str]:
    return {
        found if ")" in found[:-1] or "(" in found[1:] else found.strip("()") for found in _SUM.findall(text)
    }


def piece_objection(original: str, translation: str) -> Words | None:
    most = MAX_GROWTH * len(original) + ALWAYS_ROOM
    if len(translation) > most:
        return say("This translation is too long: {most:,} characters is the most.", most=most)
    wanted, given = ({found[0] for found in PLACEHOLDER.finditer(text)} for text in (original, translation))
    if missing := wanted - given:
        return say("The translation leaves out {part}.", part=min(missing))
    original, translation = (_THOUSANDS.sub("", text) for text in (original, translation))
    braces = Counter(re.findall("[{}]", PLACEHOLDER.sub("", translation))) - Counter(
        PLACEHOLDER.sub("", original)
    )
    sums, addresses = _sums(original), set(_ADDRESS.findall(original))
    for added in (given - wanted, set(braces), _numbers(translation) - _numbers(original)):
        if added:
            return say("The translation has {part}, which the original does not.", part=min(added))
    if changed := (sums - _sums(translation) or _sums(translation) - sums):
        return say(
            "Write each sum and each run of dice exactly as the original does: {sum}.", sum=min(changed)
        )
    if addresses != set(_ADDRESS.findall(translation)):
        return say("Keep the address of each link exactly as it is in the original.")
    if original.count("|") != translation.count("|"):
        return say("Keep each {bar} of the table’s row.", bar="|")
    return None

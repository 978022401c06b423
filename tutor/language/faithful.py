"""Whether a translation changes only words. One that does more is never shown."""

import re
import string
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
_MARKUP = re.compile("<[^<>]*>|[<>]")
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


def _fields(text: str) -> set[str]:
    """Any value may start with a capital, so `!c` is left out. Other conversions stay, and match nothing."""
    return {
        "{"
        + name
        + (f"!{conversion}" if conversion not in (None, "c") else "")
        + (f":{spec}" if spec else "")
        + "}"
        for _, name, spec, conversion in string.Formatter().parse(text)
        if name is not None
    }


def message_objection(english: tuple[str, ...], translations: tuple[str, ...]) -> Words | None:
    """Each has one form, or the forms of a plural, any of which may do without its count."""
    try:
        fields, given = [_fields(form) for form in english], [_fields(form) for form in translations]
    except ValueError:
        return say("Each {opening} needs its {closing}.", opening="{", closing="}")
    counts = {"{count}", "{count:,}"} if len(english) > 1 else set()
    allowed, needed = counts.union(*fields), set.intersection(*fields) - counts
    for translation, found in zip(translations, given, strict=True):
        if added := found - allowed:
            return say("The translation has {part}, which the original does not.", part=min(added))
        if missing := needed - found:
            return say("The translation leaves out {part}.", part=min(missing))
        if sorted(_MARKUP.findall(translation)) not in (sorted(_MARKUP.findall(form)) for form in english):
            return say("Keep the original’s tags, such as {tag}, and add none.", tag="<b>")
    return None

"""What the text of one cell looks like, and the name that it holds."""

import re
import unicodedata

from tutor.names import tidy

SUFFIX = r"(?:[JjSs][Rr]\.?|II|III|IV)"  # not read by people
CONJUNCTION = re.compile(r" (?:and|und|et|&) |[、，،]")

_MARKER = re.compile(
    r"^(?:\(?\d{1,4}(?:[.):]| -)\s*|\d{1,4}(?: +|$)|\(?(?:[a-zA-Z]|[ivx]+)\)\s*|(?:[a-z]|[ivx]+)\. "
    r"|(?i:[a-z]|[ivx]+)\.$"
    r"|[-–—*o§>] +|o$|[•·◦▪■●○☐□✓➢]|'(?=[=+@-]))"
)
_ADDRESS = re.compile(r"[<(]?(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.-]+[>)]?")
_SUFFIX = re.compile(rf",? ({SUFFIX})(?=,|$)")
_LIGATURE = re.compile("[ﬀ-ﬆ]")
_NOTE = re.compile(
    r"(?i)^(#|(mr|mrs|ms|miss|mx|dr|class|grade|year|room|total|teacher|page \d+"
    r"|exported|generated|printed|report"
    r"|sra?|profesora?|maestra|docente|lista de|colegio|escuela|curso|grupo)\b)"
    r"|:|\b(class|list|school|academy|elementary|primary|roster|register|export|report|room|table|group|team"
    r"|\d+ (pupils|students|rows|records))\b"
)
_NAME_SIGNS = " .,'’‘`´-‐–·・‧׳״\u200c\u200d"
_LOGIN = re.compile(r"[A-Z]{2}[a-z]{2,}|[a-zA-Z]{2,}\.[a-zA-Z]{2,}|[A-Z][a-z]{3,}[A-Z][a-z]+")
_MOST_WORDS = 6
_SPANISH_NAME = re.compile(r"(?i)(?:(?:del?|las?|los|y|san) )*\S+")


def bare(text: str) -> str:
    """Without a list's numbering, a printer's ligatures, or an e-mail address pasted along with it."""
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return _MARKER.sub("", tidy(_ADDRESS.sub("", text)) if "@" in text else text).strip()


def is_wordy(text: str) -> bool:
    """It could be a name, or part of one."""
    text = bare(text)
    return any(map(str.isalpha, text)) and not re.search(r"[\d@_/]", text)


def is_whole(text: str) -> bool:
    """It has two words or more, not counting such as “de la”."""
    return sum(not word.islower() or text.islower() for word in bare(text).split()) > 1


def is_note(text: str) -> bool:
    words = text.split()
    wordy = len(words) > _MOST_WORDS and sum(word.islower() for word in words) > len(words) / 2
    return wordy or bool(_NOTE.search(text))


def is_odd(name: str) -> bool:
    """It has a digit or a sign that names do not have, or is written like a login."""
    letters = all(char in _NAME_SIGNS or unicodedata.category(char)[0] in "LM" for char in name)
    return not letters or " - " in name or any(map(_LOGIN.fullmatch, name.split()))


def commas(text: str) -> int:
    """How many, not counting one before a suffix."""
    return _SUFFIX.sub("", text).count(",")


def is_several(text: str) -> bool:
    return commas(text) > 1 or bool(CONJUNCTION.search(text) or re.search(r"\n", text))


def written_name(text: str, surname_first: bool = False, two_surnames: bool = False) -> tuple[str, bool]:
    """The name with its first name first, and whether it is sure where the surname ended."""
    text = bare(text)
    suffixes, text = _SUFFIX.findall(text), _SUFFIX.sub("", text)
    parts, sure = [part.strip() for part in text.split(",") if part.strip()], not re.search(r",\S", text)
    if surname_first and len(parts) == 1:
        words = parts[0].split()
        capitals = next((place for place, word in enumerate(words) if not word.isupper()), 0)
        particles = next((place for place, word in enumerate(words) if not word.islower()), 0)
        length = capitals or particles + 1
        sure = bool(capitals) or len(words) <= length + 1
        if two_surnames and not sure:
            words = _SPANISH_NAME.findall(parts[0])
            # Three names may be one surname and two first names.
            length, sure = 2 if len(words) > 2 else 1, len(words) in (2, 4)
        parts = [" ".join(words[:length]), *words[length:]]
    return " ".join((*parts[1:], *parts[:1], *suffixes)), sure

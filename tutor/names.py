"""Names that people type, and the codes that stand for them."""

import secrets
import unicodedata

from tutor.errors import Refusal
from tutor.language import say

MAX_NAME_LENGTH = 80

_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ2346789"
"""No vowels, so no words, and nothing that looks like something else."""


def tidy(text: str) -> str:
    """One line of printable text. Joiners stay, since some scripts spell with them."""
    kept = (
        text
        if text.isprintable()
        else (char for char in text if char.isprintable() or char.isspace() or char in "\u200c\u200d")
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def read_name(text: str) -> str:
    name = tidy(text)
    if not name:
        raise Refusal(say("Type a name first."))
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal(
            say(
                "A name can have {most} letters at most, and this has {length}.",
                most=MAX_NAME_LENGTH,
                length=len(name),
            )
        )
    return name


def name_key(name: str) -> str:
    return tidy(name).casefold().replace("’", "'")


def new_id() -> str:
    return secrets.token_hex(8)


def new_code(length: int) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))


def read_code(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKC", text[:100]).upper() if char.isalnum())

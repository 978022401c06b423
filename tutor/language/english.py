"""Words as they read in English, whatever is being spoken: for exports, and for telling texts apart."""

from functools import lru_cache

from tutor.language.languages import ENGLISH
from tutor.language.messages import Text, Words


def in_english(text: Text) -> str:
    """A message and the plain text that format 1 stored for it give the same string."""
    return text if isinstance(text, str) else _rendered(text)


@lru_cache(maxsize=4096)
def _rendered(words: Words) -> str:
    return words.in_language(ENGLISH)

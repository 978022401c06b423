"""Words in a column of the database, as their English and their values, to be read later in any language."""

import json
from dataclasses import fields
from typing import Any

from tutor.language.messages import Dated, Listed, Message, Sentences, Text, Words
from tutor.language.pieces import Piece

MARK = "\x1e"
"""Starts a JSON text, as in RFC 7464. A row without it holds plain text."""
_KINDS: dict[str, type[Any]] = {
    "message": Message,
    "list": Listed,
    "sentences": Sentences,
    "date": Dated,
    "piece": Piece,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


def write_text(text: Text) -> str:
    if isinstance(text, str) and not text.startswith(MARK):
        return text
    return MARK + json.dumps(text, default=_as_data, ensure_ascii=False, separators=(",", ":"))


def read_text(column: str) -> Text:
    text: Text = json.loads(column[1:], object_hook=_as_words) if column.startswith(MARK) else column
    return text


def _as_data(words: Any) -> dict[str, list[object]]:
    parts = [getattr(words, field.name) for field in fields(words)]
    while parts[-1] == fields(words)[len(parts) - 1].default:
        parts.pop()
    return {_NAMES[type(words)]: parts}


def _as_words(data: dict[str, list[object]]) -> Words:
    ((name, parts),) = data.items()
    words: Words = _KINDS[name](*_frozen(parts))
    return words


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value

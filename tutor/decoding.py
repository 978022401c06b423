"""Text from a file that someone brings."""

import re
from contextlib import suppress

from tutor.language import say, say_as

ENCODINGS = {
    "cp1252": say("Western European (Windows)"),
    "mac_roman": say("Western European (Mac)"),
    "cp850": say("Western European (DOS)"),
    "cp1250": say("Central European (Windows)"),
    "iso8859_2": say("Central European (ISO)"),
    "cp852": say("Central European (DOS)"),
    "cp1254": say("Turkish"),
    "cp1257": say("Baltic"),
    "cp1258": say("Vietnamese"),
    "cp1251": say("Cyrillic (Windows)"),
    "koi8-u": say("Cyrillic (KOI8)"),
    "cp866": say("Cyrillic (DOS)"),
    "cp1253": say("Greek"),
    "cp1255": say("Hebrew"),
    "cp1256": say("Arabic"),
    "cp874": say("Thai"),
    "cp932": say("Japanese (Windows)"),
    "euc_jis_2004": say("Japanese (EUC)"),
    "gb18030": say("Simplified Chinese"),
    "big5hkscs": say("Traditional Chinese"),
    "cp949": say("Korean"),
    "utf-8": say("Unicode (UTF-8)"),
}
"""Those that a person may choose from, when the guess is wrong."""

_MARKED = ("utf-8-sig", "utf-16", "utf-32")
# Translators: encodings that a class list is never guessed to be in, as “cp1250 cp1257”, where the guess
# would spoil names in your language. The preview still offers them.
_UNLIKELY = say_as("encodings", "none")


def unlikely_for_reader() -> list[str]:
    return [name for name in str(_UNLIKELY).split() if name in ENCODINGS]


def decode(data: bytes, unlikely: list[str] | None = None) -> tuple[str, str]:
    """The text and, if it had to be guessed, its encoding."""
    # UTF-16 can pass for UTF-8, but has a zero byte on every line.
    if data.count(0) < max(2, data.count(b"\n")):
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig"), ""
    import chardet

    found = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        exclude_encodings=unlikely or None,
        prefer_superset=True,
        compat_names=False,
    )
    encoding = found["encoding"] or "cp1252"
    return data.decode(encoding, "replace"), "" if encoding in _MARKED else encoding


def alternatives(data: bytes, current: str) -> dict[str, str]:
    """For each other encoding that gives a different text, a few of the cells that differ."""
    cells = _telling_cells(data)
    samples, seen = {}, {tuple(cell.decode(current, "replace") for cell in cells)}
    for encoding in ENCODINGS:
        with suppress(UnicodeDecodeError):
            texts = tuple(cell.decode(encoding) for cell in cells)
            if texts not in seen:
                seen.add(texts)
                pairs = zip(texts, cells, strict=True)
                differing = [text[:30] for text, cell in pairs if text != cell.decode(current, "replace")]
                samples[encoding] = ", ".join(differing[:3])
    return samples


def _telling_cells(data: bytes) -> list[bytes]:
    """Between them they hold every byte of the file that is not ASCII."""
    cells, shown = [], set(range(128))
    for found in re.finditer(rb'[^,;\t\r\n"]+', data):
        if not shown.issuperset(found[0]):
            cells.append(found[0])
            shown.update(found[0])
    return cells

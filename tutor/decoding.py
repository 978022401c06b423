"""Text from a file that someone brings."""

import re
from contextlib import suppress

ENCODINGS = {
    "cp1252": "Western European (Windows)",
    "mac_roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1250": "Central European (Windows)",
    "iso8859_2": "Central European (ISO)",
    "cp852": "Central European (DOS)",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "cp1258": "Vietnamese",
    "cp1251": "Cyrillic (Windows)",
    "koi8-u": "Cyrillic (KOI8)",
    "cp866": "Cyrillic (DOS)",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp932": "Japanese (Windows)",
    "euc_jis_2004": "Japanese (EUC)",
    "gb18030": "Simplified Chinese",
    "big5hkscs": "Traditional Chinese",
    "cp949": "Korean",
    "utf-8": "Unicode (UTF-8)",
}
"""Those that a person may choose from, when the guess is wrong."""

_MARKED = ("utf-8-sig", "utf-16", "utf-32")


def decode(data: bytes) -> tuple[str, str]:
    """The text and, if it had to be guessed, its encoding."""
    # UTF-16 can pass for UTF-8, but has a zero byte on every line.
    if data.count(0) < max(2, data.count(b"\n")):
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig"), ""
    import chardet

    found = chardet.detect(
        data, encoding_era=chardet.EncodingEra.MODERN_WEB, prefer_superset=True, compat_names=False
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

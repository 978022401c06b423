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
    """For each other encoding that gives a different text, a few of the cells where it shows."""
    cells: list[bytes] = []
    shown = set(range(128))
    for cell in re.split(rb"[,;\t\r\n]", data[:100_000]):
        if len(cells) < 3 and not shown.issuperset(cell[:40]):
            cells.append(cell[:40].strip(b'" '))
            shown.update(cell[:40])
    samples, seen = {}, {hash(data.decode(current, "replace"))}
    for encoding in ENCODINGS:
        with suppress(UnicodeDecodeError):
            if (text := hash(data.decode(encoding))) not in seen:
                samples[encoding] = b", ".join(cells or [data[:40]]).decode(encoding, "replace")
            seen.add(text)
    return samples

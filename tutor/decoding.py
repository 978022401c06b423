"""Text from a file that someone brings."""

import codecs

LEGACY_ENCODINGS = {
    "cp1252": "Western European (Windows)",
    "mac_roman": "Western European (Mac)",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp850": "Western European (DOS)",
    "cp932": "Japanese",
    "gb18030": "Simplified Chinese",
    "big5": "Traditional Chinese",
    "cp949": "Korean",
}
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def decode(data: bytes) -> tuple[str, str]:
    """The text and, unless it is Unicode, the name of the encoding that was guessed."""
    unicode = next((name for mark, name in _MARKS.items() if data.startswith(mark)), "")
    if not unicode and data[:400].count(0) > len(data[:400]) / 8:
        unicode = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        return data.decode(unicode or "utf-8-sig", "replace" if unicode else "strict"), ""
    except UnicodeDecodeError:
        encoding = _guess(data[:20_000])
        return data.decode(encoding, "replace"), LEGACY_ENCODINGS.get(encoding, encoding)


def _guess(data: bytes) -> str:
    """Detection is weak on short files, so the commonest encoding whose text looks like words wins."""
    for encoding in ("cp1252", "mac_roman", "cp1250"):
        text = data.decode(encoding, "replace")
        if all(map(_belongs, f" {text}", text, f"{text[1:]} ")):
            return encoding
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=list(LEGACY_ENCODINGS)).best()
    return best.encoding if best else "cp1252"


def _belongs(before: str, char: str, after: str) -> bool:
    """Whether a character could stand between these two in a language with Latin letters."""
    if char.isascii() or char in "’”–—…\xa0":
        return not (char in "”–—…" and before.islower() and after.islower())
    if char.isalpha():
        return (before.isascii() or after.isascii()) and not (char.isupper() and before.islower())
    return not before.isalpha() and (char in "‘“•" or (char in "×°£€" and not after.isalpha()))

"""Reads a gettext file that someone edited. What is wrong is noted and left out, and the rest stands."""

import gettext
import io
import re
import unicodedata
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from babel.messages import Catalog, Message, mofile, pofile

from tutor.decoding import decode
from tutor.language.faithful import message_objection, piece_objection
from tutor.language.messages import Words, say

MAX_BYTES = 5_000_000

_KEYWORD = r"msgctxt|msgid_plural|msgid|msgstr(?:\[[0-5]\])?"
_LINE = re.compile(rf'#.*|(?:({_KEYWORD}) +)?"(?:[^\\]|\\.)*"')
_ENTRY = re.compile(r"(?:(?:msgctxt )?msgid (?:msgstr |msgid_plural (?:msgstr\[\d\] )+))*")

Note = tuple[int, Words]
"""A line, and what is wrong there."""


@dataclass
class PoFile:
    catalogue: Catalog = field(default_factory=Catalog)
    faults: list[Note] = field(default_factory=list)
    """Of its form. Writing such a file again would lose the entries that were left out."""


def _fault_in(entry: list[tuple[int, str]]) -> Note | None:
    keywords = ""
    for number, line in entry:
        if not (found := _LINE.fullmatch(line)):
            keyword = re.match(_KEYWORD, line)
            example = f'{keyword[0]} "…"' if keyword else '"…"'
            return number, say("Write this line as {example}, with straight quotes.", example=example)
        keywords += f"{found[1]} " if found[1] else ""
    first = next((line for _, line in entry if not line.startswith("#")), "")
    if first.startswith('"') or not _ENTRY.fullmatch(keywords):
        return entry[0][0], say(
            "This entry needs a line “{first}”, then a line “{second}”.", first="msgid", second="msgstr"
        )
    return None


def _parsed(text: str) -> PoFile:
    """Babel guesses at a broken line, so an entry that has one is blanked first."""
    numbered = enumerate((line.strip() for line in re.split(r"\r\n|\r|\n", text)), 1)
    lines, faults = [], []
    for _, run in groupby(numbered, key=lambda pair: bool(pair[1])):
        entry = list(run)
        fault = _fault_in(entry) if entry[0][1] else None
        faults += [fault] if fault else []
        lines += ["" if fault else line for _, line in entry]
    catalogue = pofile.read_po(lines or [""], abort_invalid=True)
    catalogue.charset = "utf-8"
    # A rule for plurals that divides by zero must fail here, and not on some page.
    if re.search(r"[/%](?! *[1-9])", catalogue.plural_expr):
        raise ValueError(catalogue.plural_forms)
    gettext.c2py(catalogue.plural_expr)
    return PoFile(catalogue, faults)


def read(path: Path) -> PoFile:
    """A file that is not there is empty."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            return PoFile(faults=[(1, say("A translation can have {most:,} bytes at most.", most=MAX_BYTES))])
        return _parsed(unicodedata.normalize("NFC", decode(data)[0]))
    except FileNotFoundError:
        return PoFile()
    except OSError as error:
        return PoFile(faults=[(1, say("This file cannot be read: {cause}.", cause=str(error.strerror)))])
    except pofile.PoFileError as error:
        return PoFile(
            faults=[(error.lineno + 1, say("This file cannot be read: {cause}.", cause=str(error)))]
        )
    except (ValueError, LookupError, ArithmeticError, SyntaxError, TypeError) as error:
        return PoFile(
            faults=[(1, say("The entry at the top of this file is wrong: {cause}.", cause=str(error)))]
        )


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ("",))


def _filled_in(catalogue: Catalog) -> list[Message]:
    return [
        entry
        for entry in catalogue
        if entry.id and not entry.fuzzy and all(map(str.strip, forms(entry.string)))
    ]


def usable_pieces(catalogue: Catalog) -> tuple[dict[str, str], list[Note]]:
    """A lesson's or a unit's translations by their originals, and why the others are refused."""
    usable, refused = {}, []
    for entry in _filled_in(catalogue):
        original, translation = forms(entry.id)[0], re.sub(r"[ \t\r\n]+", " ", forms(entry.string)[0]).strip()
        if objection := piece_objection(original, translation):
            refused.append((entry.lineno or 1, objection))
        else:
            usable[original] = translation
    return usable, refused


def _curled(text: str) -> str:
    """A template puts a message into HTML as it is, where a straight quote would end an attribute."""
    parts = re.split("(<[^>]*>)", text)
    parts[::2] = (
        re.sub(r'"([^"]*)"', r"“\1”", part).replace('"', "”").replace("'", "’") for part in parts[::2]
    )
    return "".join(parts)


def usable_messages(catalogue: Catalog) -> tuple[list[Message], list[Note]]:
    usable, refused = [], []
    for entry in _filled_in(catalogue):
        if objection := message_objection(forms(entry.id), forms(entry.string)):
            refused.append((entry.lineno or 1, objection))
        else:
            usable.append(entry)
    return usable, refused


def compiled(path: Path) -> gettext.NullTranslations:
    catalogue = read(path).catalogue
    kept = Catalog(fuzzy=False)
    kept.mime_headers = [("Plural-Forms", catalogue.plural_forms)]
    kept.locale = "en"  # Without a locale, Babel leaves the plural forms out.
    for entry in usable_messages(catalogue)[0]:
        curled = tuple(map(_curled, forms(entry.string)))
        kept.add(entry.id, curled if entry.pluralizable else curled[0], context=entry.context)
    mofile.write_mo(binary := io.BytesIO(), kept)
    return gettext.GNUTranslations(io.BytesIO(binary.getvalue()))

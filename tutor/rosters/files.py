"""Tells what kind of file a class list is, and opens it."""

import io
import re
import zipfile
from dataclasses import dataclass

from tutor.decoding import decode, unlikely_for_reader
from tutor.errors import Refusal
from tutor.language import say
from tutor.rosters import texts, workbooks
from tutor.rosters.tables import MAX_BYTES, RosterTable

MAX_UNPACKED_BYTES = 20 * 2**20

_TOO_LARGE = say(
    "This list is larger than {size} MB. Keep only the names and ids, and try again.", size=MAX_BYTES // 2**20
)
_TOO_LARGE_UNPACKED = say(
    "This list is larger than {size} MB when unpacked. Keep only the names and ids, and try again.",
    size=MAX_UNPACKED_BYTES // 2**20,
)
_NOT_A_LIST = say("This file is not a list or a spreadsheet. Save it as .xlsx or .csv, or paste the names.")
_DAMAGED = say(
    "This file is damaged, has a password, or is a kind of document that cannot be read here. "
    "Save it as .xlsx or .csv, or paste the names."
)
_UNREADABLE = {
    (b"%PDF",): say("This is a PDF, which cannot be read here. Copy the names from it, and paste them."),
    (b"{\\rtf",): say("This is a rich-text document, which cannot be read here. Paste the names from it."),
    (b"\x89PNG", b"\xff\xd8\xff"): say(
        "This is a picture, which cannot be read here. Type or paste the names."
    ),
}
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Source:
    tables: list[RosterTable]
    encoding: str = ""
    """Empty if the file leaves no doubt of it."""
    guessed: bool = False


def open_list(data: bytes, chosen: str = "") -> Source:
    """`chosen` is an encoding, in place of the guess."""
    if len(data) > MAX_BYTES:
        raise Refusal(_TOO_LARGE)
    for marks, sentence in _UNREADABLE.items():
        if data.startswith(marks):
            raise Refusal(sentence)
    if data.startswith((_ZIP, _OLD_OFFICE)):
        tables, encoding = _document(data), ""
    else:
        text, encoding = (
            (data.decode(chosen, "replace"), chosen) if chosen else decode(data, unlikely_for_reader())
        )
        tables = _text(text)
    if not any(table.rows for table in tables):
        raise Refusal(say("This list is empty. Give one pupil on each line."))
    return Source([table for table in tables if table.rows], encoding, guessed=bool(encoding) and not chosen)


def _text(text: str) -> list[RosterTable]:
    start = text[:2000]
    # School systems often export a web page, and call it .xls.
    is_excel_xml = "<Workbook" in start  # not read by people
    if re.match(r"\s*<", start) and not is_excel_xml and re.search(r"(?i)<table\b", text):
        return texts.tables_in(texts.without_markup(text))
    if len(re.findall(r"[\x00-\x08\x0e-\x19]", start)) > 5 or re.match(r"\s*(<[?!a-z]|[\[{]\s*[\"{])", start):
        raise Refusal(_NOT_A_LIST)
    return texts.tables_in(text)


def _document(data: bytes) -> list[RosterTable]:
    try:
        if data.startswith(_OLD_OFFICE):
            return workbooks.tables_in(data, workbooks.survey_xls(data))
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise Refusal(_TOO_LARGE_UNPACKED)
            # This also shows that the stated sizes are true.
            if archive.testzip():
                raise Refusal(_DAMAGED)
            parts = archive.namelist()
            if "word/document.xml" in parts:
                return texts.tables_in(texts.without_markup(archive.read("word/document.xml").decode()))
            survey = workbooks.survey_ods if "content.xml" in parts else workbooks.survey_xlsx
            return workbooks.tables_in(data, survey(archive))
    except Refusal:
        raise
    except Exception as error:  # A damaged file can fail in any of the libraries' parsers.
        raise Refusal(_DAMAGED) from error

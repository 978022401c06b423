"""Turns an uploaded file into rows of text, in every way that it could be cut."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from tutor.decoding import decode
from tutor.errors import Refusal

MAX_BYTES = 5 * 2**20
MAX_ROWS = 5_000
SPARE_ROWS = 50
"""Room for titles, headers and totals, which are not pupils."""
MAX_COLUMNS = 100
MAX_SHEETS = 20
LAST_SHEET_ROW = 100_000
"""A sheet may claim any number of empty rows."""

TOO_LARGE = f"This list is larger than {MAX_BYTES // 2**20} MB. Keep only the names and ids, and try again."
TOO_LONG = f"This list has more than {MAX_ROWS:,} rows. Split it, with a file for each class."
_SAVE_AS = "Save it as .xlsx or .csv, or paste the names."
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich-text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


@dataclass(frozen=True)
class Table:
    rows: list[tuple[int, list[str]]]
    """Those that are not empty, each with its number in the file."""
    sheet: str = ""
    separator: str = ""
    warning: str = ""


def tables_in(data: bytes) -> list[Table]:
    if len(data) > MAX_BYTES:
        raise Refusal(TOO_LARGE)
    for mark, name in _OTHER_FORMATS.items():
        if data.startswith(mark):
            raise Refusal(f"This is {name}, which cannot be read here. {_SAVE_AS}")
    return _workbook(data) if data.startswith(b"PK\x03\x04") else _text(data)


def _filled(rows: Iterable[tuple[int, Iterable[object]]]) -> list[tuple[int, list[str]]]:
    texts = ((number, [_cell(value) for value in islice(row, MAX_COLUMNS)]) for number, row in rows)
    found = list(islice((row for row in texts if any(map(str.strip, row[1]))), MAX_ROWS + SPARE_ROWS + 1))
    if len(found) > MAX_ROWS + SPARE_ROWS:
        raise Refusal(TOO_LONG)
    return found


def _cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)[:500]


def _text(data: bytes) -> list[Table]:
    text, guessed = decode(data)
    if len(re.findall(r"[\x00-\x08\x0e-\x19]", text[:2000])) > 5 or re.match(
        r"\s*(<[?!a-z]|[\[{]\s*[\"{])", text
    ):
        raise Refusal(f"This file is not a list or a spreadsheet. {_SAVE_AS}")
    warning = (
        guessed and f"The file does not name its encoding, so it was read as {guessed}. Check the accents."
    )
    lines = enumerate(io.StringIO(text.replace("\u2028", "\n"), newline=None), 1)
    filled = ((n, line) for n, line in lines if line.strip(" \t,;|\x1a\n") and not re.match(r'"?sep=.', line))
    whole = dict(islice(filled, 4 * MAX_ROWS))
    if next(filled, None):
        raise Refusal(TOO_LONG)
    separators = [separator for separator in "\t;,|" if separator in text] or [","]
    return [Table(_split(whole, separator), "", separator, warning) for separator in separators]


def _split(lines: dict[int, str], separator: str) -> list[tuple[int, list[str]]]:
    numbers, texts = (
        list(lines),
        [line[:20_000].replace(f'{separator} "', f'{separator}"') for line in lines.values()],
    )
    try:
        reader = csv.reader(texts, delimiter=separator, strict=True)
        return _filled((numbers[reader.line_num - 1], row) for row in reader)
    except csv.Error:
        # A stray quote must not swallow the rows after it.
        rows = (next(csv.reader([text], delimiter=separator, skipinitialspace=True)) for text in texts)
        return _filled(zip(numbers, rows, strict=True))


def _workbook(data: bytes) -> list[Table]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_BYTES:
                raise Refusal(TOO_LARGE.replace("MB.", "MB when unpacked."))
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            tables = []
            for sheet in [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"][:MAX_SHEETS]:
                sheet.reset_dimensions()
                rows = sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True)
                numbered = enumerate(islice(rows, LAST_SHEET_ROW), 1)
                tables.append(Table(_filled((n, row) for n, row in numbered if any(row)), sheet.title))
        return tables
    except Refusal:
        raise
    except Exception as error:  # A damaged workbook can fail in any of openpyxl's parsers.
        raise Refusal(f"This file is damaged, or is not an Excel workbook. {_SAVE_AS}") from error

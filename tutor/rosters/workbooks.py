"""The sheets of an .xlsx, .xls or .ods file.

Calamine reads the values. It does not report hidden rows or failed formulas, and it takes memory for every
cell up to the last one used, so each format is surveyed for those first.
"""

import io
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from tutor.errors import Refusal, quoted
from tutor.language import say
from tutor.rosters.tables import MAX_COLUMNS, RosterTable, filled_rows

MAX_SHEETS = 20
MAX_CELLS = 2_000_000

FAILED = "#N/A"
"""Stands for any error, and for a formula that was saved without its result."""


@dataclass
class Survey:
    """Of one sheet. Lines count from 1 and columns from 0."""

    height: int = 0
    width: int = 0
    hidden: set[int] = field(default_factory=set)
    failed: set[tuple[int, int]] = field(default_factory=set)

    def note(self, line: int, column: int, hidden: bool, failed: bool) -> None:
        """Takes in a cell that is not empty."""
        self.height, self.width = max(self.height, line), max(self.width, column + 1)
        if hidden:
            self.hidden.add(line)
        if failed and column < MAX_COLUMNS:
            self.failed.add((line, column))


def tables_in(data: bytes, surveys: dict[str, Survey]) -> list[RosterTable]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    areas = {name: survey.height * survey.width for name, survey in surveys.items()}
    if sum(areas.values()) > MAX_CELLS:
        raise Refusal(
            say(
                "This workbook spreads over more than {most:,} cells, most of them in the sheet "
                "{sheet}. Copy the names to a new file, or paste them.",
                most=MAX_CELLS,
                sheet=quoted(max(areas, key=areas.__getitem__)),
            )
        )
    book, tables = CalamineWorkbook.from_filelike(io.BytesIO(data)), []
    visible = (sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible)
    for name in islice(filter(areas.get, visible), MAX_SHEETS):
        values = dict(enumerate(book.get_sheet_by_name(name).to_python(skip_empty_area=False), 1))
        for line, column in surveys[name].failed:
            row = values.setdefault(line, [])
            row += [""] * (column + 1 - len(row))
            row[column] = FAILED
        tables.append(RosterTable(filled_rows(sorted(values.items()), surveys[name].hidden), sheet=name))
    return tables


def _local(name: str) -> str:
    """Without its namespace, which differs between strict and ordinary files."""
    return name.rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {_local(name): value for name, value in element.items()}


def _elements(archive: ZipFile, part: str, *tags: str) -> Iterator[tuple[Element, dict[str, str]]]:
    """Each as it closes, so that a large sheet is never in memory whole."""
    for _, element in ElementTree.iterparse(archive.open(part)):
        if _local(element.tag) in tags:
            yield element, _attributes(element)
            element.clear()


def survey_xlsx(archive: ZipFile) -> dict[str, Survey]:
    links = _elements(archive, "xl/_rels/workbook.xml.rels", "Relationship")  # not read by people
    targets = {link["Id"]: link["Target"] for _, link in links}  # not read by people
    parts = {key: "xl/" + target.lstrip("/").removeprefix("xl/") for key, target in targets.items()}
    sheets = {
        parts[sheet["id"]]: sheet["name"] for _, sheet in _elements(archive, "xl/workbook.xml", "sheet")
    }
    return {name: _survey_xlsx_sheet(archive, part) for part, name in sheets.items()}


def _survey_xlsx_sheet(archive: ZipFile, part: str) -> Survey:
    survey, line = Survey(), 0
    for cells, row in _elements(archive, part, "row"):
        line, column = int(row.get("r", line + 1)), -1
        for cell in cells:
            column = _column(cell.get("r", "")) if cell.get("r") else column + 1
            if inside := {_local(child.tag): child.text for child in cell}:
                unsaved = "f" in inside and not inside.get("v") and cell.get("t") != "str"
                survey.note(line, column, row.get("hidden") in ("1", "true"), unsaved or cell.get("t") == "e")
    return survey


def _column(reference: str) -> int:
    letters = reference.rstrip("0123456789").upper()[:4]
    return sum((ord(letter) - ord("@")) * 26**power for power, letter in enumerate(letters[::-1])) - 1


def survey_ods(archive: ZipFile) -> dict[str, Survey]:
    surveys, survey, line = {}, Survey(), 0
    for element, row in _elements(archive, "content.xml", "table-row", "table"):
        if _local(element.tag) == "table":
            surveys[row["name"]], survey, line = survey, Survey(), 0
            continue
        line, column = line + int(row.get("number-rows-repeated", 1)), -1
        for cell in map(_attributes, element):
            column += int(cell.get("number-columns-repeated", 1))
            if cell.keys() & {"value-type", "formula"}:
                failed = cell.get("value-type", "error") == "error"
                survey.note(line, column, row.get("visibility", "visible") != "visible", failed)
    return surveys


def survey_xls(data: bytes) -> dict[str, Survey]:
    import olefile
    import xlrd

    # xlrd's own unpacking never ends on a file whose sectors form a loop.
    container = olefile.OleFileIO(io.BytesIO(data))
    stream = "Workbook" if container.exists("Workbook") else "Book"  # not read by people
    records = container.openstream(stream).read()
    book = xlrd.open_workbook(
        file_contents=records, logfile=io.StringIO(), formatting_info=True, ragged_rows=True
    )
    surveys = {}
    for sheet in book.sheets():
        survey = surveys[sheet.name] = Survey()
        for place in range(sheet.nrows):
            hidden = place in sheet.rowinfo_map and sheet.rowinfo_map[place].hidden
            for column, kind in enumerate(sheet.row_types(place)):
                if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                    survey.note(place + 1, column, hidden, kind == xlrd.XL_CELL_ERROR)
    return surveys

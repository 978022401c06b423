import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from tutor.errors import Refusal
from tutor.rosters.reading import read_roster

SAMPLES = Path(__file__).parent / "rosters"
STRICT = {
    b"http://schemas.openxmlformats.org/spreadsheetml/2006/main": b"http://purl.oclc.org/ooxml/spreadsheetml/main",
    b"http://schemas.openxmlformats.org/officeDocument/2006/": b"http://purl.oclc.org/ooxml/officeDocument/",
}


def workbook(*rows, **cells):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for reference, value in cells.items():
        book.active[reference] = value
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def rewritten(data, changes):
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(made := io.BytesIO(), "w") as new:
        for name in old.namelist():
            part = old.read(name)
            for before, after in changes.items():
                part = part.replace(before, after)
            new.writestr(name, part)
    return made.getvalue()


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_hidden_rows_and_errors_as_libreoffice_saves_them(kind):
    roster = read_roster((SAMPLES / f"hidden-and-failed.{kind}").read_bytes())
    assert [(entry.roster_id, entry.name) for entry in roster.pupils] == [
        ("1", "Zoë Lind"),
        ("", "Sam Okoro"),
        ("5", "Priya Dalwadi"),
    ]
    hidden, failed, no_id = map(str, roster.warnings)
    assert hidden == "Row 3 was left out. The row is hidden in the sheet."
    assert failed.startswith("Row 4 was left out. A formula") and "row 5" in no_id and "its id" in no_id


def test_strict_ooxml():
    ordinary = workbook(["Name"], ["Zoë Lind"], ["=A2"])
    strict = rewritten(ordinary, STRICT)
    assert b"purl.oclc.org" in strict and read_roster(strict) == read_roster(ordinary)


def test_a_formula_with_no_saved_result_is_pointed_out():
    roster = read_roster(workbook(["Name"], ["Zoë Lind_x000D_"], ['=B3&" "&C3']))
    assert [entry.name for entry in roster.pupils] == ["Zoë Lind"]
    assert "Row 3" in str(roster.warnings[0]) and "without its result" in str(roster.warnings[0])


def test_a_sheet_of_nothing_but_such_formulas_is_not_called_empty():
    assert "without its result" in str(read_roster(workbook(["=Other!A1"], ["=Other!A2"])).warnings[0])


def test_a_table_that_starts_far_from_the_corner():
    roster = read_roster(workbook(AB40="Name", AB41="Zoë Lind", AB42="#REF!"))
    assert [(entry.line, bool(entry.doubt)) for entry in roster.entries] == [(41, False), (42, True)]


def test_a_stray_cell_cannot_take_the_memory():
    with pytest.raises(Refusal, match="more than 2,000,000 cells"):
        read_roster(workbook(["Name"], ["Zoë Lind"], CL1000000="x"))


def test_an_xls_file_whose_sectors_form_a_loop_is_refused():
    data = bytearray((SAMPLES / "hidden-and-failed.xls").read_bytes())
    # The table of small sectors starts here. Its sixteenth entry now leads back to the first.
    data[3 * 512 + 4 * 15] = 0
    with pytest.raises(Refusal, match="damaged"):
        read_roster(bytes(data))


def test_an_id_that_a_spreadsheet_rounded_is_not_kept():
    (entry,) = read_roster(b"ID,Name\n1.23457E+11,Sam Okoro").pupils
    assert entry.roster_id == "" and "spoilt its id" in str(entry.remark)

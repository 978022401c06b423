import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest

from tutor.errors import Refusal
from tutor.rosters.reading import read_roster

SAMPLES = Path(__file__).parent / "rosters"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
TWO = ["Zoë Lind", "Sam Okoro"]


def names(data):
    return [entry.name for entry in read_roster(data.encode() if isinstance(data, str) else data).pupils]


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize("sample", EXPECTED)
def test_the_samples(sample):
    assert names((SAMPLES / sample).read_bytes()) == EXPECTED[sample]


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Lind, Sam Okoro",
        "Zoe\u0308  Lind \rSam\xa0Okoro\r",
        "Zoë Lind\0\nSam Okoro",
        "Zoë Lind <z@example.org>\nSam Okoro (s@example.org)",
        "Zoë Lind <z@example.org>, Sam Okoro <s@example.org>",
        'ID, Name\n1, "Lind, Zoë"\n2, "Okoro, Sam"',
        "Kid,Age\nZoë Lind,8\nSam Okoro,8",
        "Our class\nZoë Lind\nSam Okoro",
        "Name\nZoë Lind\nMr Marlow\nSam Okoro\n2 pupils",
        "Preferred Name,Last Name,First Name\nZo,Lind,Zoë\nSammy,Okoro,Sam",
        "firstname,lastname,role1\nZoë,Lind,student\nSam,Okoro,student\nPat,M,librarian",
        "• Zoë Lind\n• Sam Okoro",
        "Class 3B\n\n1) Zoë Lind\n2) Sam Okoro\nTotal: 2",
        "Mrs Marlow\nZoë Lind\nSam Okoro",
        "Lind, Zoë\nOkoro, Sam",
        "Name\nLind, Zoë\nOkoro, Sam",
        "Zoë\tLind\t2018-01-02\nSam\tOkoro\t2018-03-04",
        "1,Zoë Lind,F\n2,Sam Okoro,M",
        "Pupils\nFIRST_NAME|last-name\nZoë|Lind\nSam|Okoro",
        "sep=;\nName;Vorname\nLind;Zoë\nOkoro;Sam",
        "Nom;Prénom\nLind;Zoë\nOkoro;Sam",
        "Name,Surname\nZoë,Lind\nSam,Okoro",
        "Name,First name\nZoë Lind,Zoë\nSam Okoro,Sam",
        '"Student Name (Last, First)",Parent name\n"Lind, Zoë",Ada Lind\n"Okoro, Sam",Bo Okoro',
        "Name,Role,Status\nZoë Lind,Student,active\nPat M,Teacher,\nAl G,Student,withdrawn\nSam Okoro,,",
        'Name,Notes\nZoë Lind,"sits\nin front"\nSam Okoro,',
        'Name,Notes\nZoë Lind,"never closed\nSam Okoro,',
        "Name,ID\nZoë Lind,1\nName,ID\nSam Okoro,2\nClass average,",
    ],
)
def test_lists_as_teachers_have_them(text):
    assert names(text) == TWO


@pytest.mark.parametrize(
    ("encoding", "pupils"),
    [
        ("cp1252", ["Zoë Lind", "José Peña", "Søren Åberg", "Mary O’Dowd"]),
        ("cp1250", ["Łucja Wójcik", "Michał Dąbrowski", "Paweł Zieliński", "Grażyna Szczęsna"]),
        ("cp1251", ["Иван Петров", "Мария Иванова", "Алексей Смирнов", "Ольга Кузнецова"]),
        ("utf-16-le", TWO),
        ("utf-32", TWO),
    ],
)
def test_encodings(encoding, pupils):
    assert names("\r\n".join(["Name", *pupils]).encode(encoding)) == pupils


def test_a_suffix_and_a_single_name_are_kept():
    assert names("King, Martin, Jr.\nCy Young, Jr.\nSuharto") == [
        "Martin King Jr.",
        "Cy Young Jr.",
        "Suharto",
    ]


def test_pupils_whose_names_look_like_other_words_are_kept():
    assert names("Max Page\nPage Turner\nMiss Lee\nDrew Grade") == ["Max Page", "Page Turner", "Drew Grade"]


def test_a_surname_that_looks_like_a_header_loses_no_rows():
    assert names("Zoë,Lind\nSam,Okoro\nJo,Child\nAl,Roy") == [*TWO, "Jo Child", "Al Roy"]


def test_an_ambiguous_file_says_why_and_offers_the_other_reading():
    roster = read_roster("Lind,Zoë\nOkoro,Sam".encode())
    assert "in what order" in str(roster.warnings[0])
    assert [entry.other_way for entry in roster.entries] == TWO


def test_a_column_of_words_is_never_dropped_in_silence():
    assert "which columns" in str(read_roster("de la Peña,José\nvan der Berg,Al".encode()).warnings[0])


def test_the_sheet_with_the_names_is_read():
    data = workbook(Notes=[["Bring dice"]], Class=[["ID", "Name"], [700.0, "Zoë Lind"], [701, "Sam Okoro"]])
    roster = read_roster(data)
    assert [(entry.roster_id, entry.name) for entry in roster.pupils] == [("700", TWO[0]), ("701", TWO[1])]
    assert "“Class”" in str(roster.warnings[0])


def test_nothing_but_names_and_ids_comes_out():
    roster = read_roster(b"Name,Password,Date of birth\nSam Okoro,hunter2,2018-03-04")
    assert "hunter2" not in repr(roster) and "2018" not in repr(roster)


def zip_bomb():
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 21 * 2**20)
    return packed.getvalue()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"Sam Okoro\n" * 5001, "more than 5,000 rows"),
        (b"x" * (5 * 2**20 + 1), "larger than 5 MB"),
        (zip_bomb(), "when unpacked"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0", "Save it as .xlsx"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_clear_refusals(data, words):
    with pytest.raises(Refusal, match=words):
        read_roster(data)


@pytest.mark.parametrize("text", ["Name", "sourcedId,role,givenName,familyName"])
def test_headings_alone_are_no_pupils(text):
    assert names(text) == [] and "No names" in str(read_roster(text.encode()).warnings[0])


def test_5000_rows_are_read():
    assert len(names("Name,ID\n" + "".join(f"Sam Okoro,{n}\n" for n in range(1, 5001)))) == 5000

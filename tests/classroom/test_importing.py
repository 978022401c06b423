"""The preview, importing again, cards and exports, through their pages."""

import csv
import io
import random
import re
import zipfile
from html.parser import HTMLParser

import pytest
from werkzeug.datastructures import MultiDict

from tests.classroom.test_roster import workbook
from tutor.accounts import pupils
from tutor.classroom import export
from tutor.rosters import uploads
from tutor.rosters.reading import read_roster
from tutor.rosters.tables import MAX_BYTES
from tutor.store import learners
from tutor.web.app import create_app
from tutor.web.site import Site

HUNGARIAN = "Sorszám;Vezetéknév;Keresztnév;Azonosító\n1;Szűcs;Győző;A7\n2;Tóth;Gergő;B8\n3;Kővári;Enikő;C9"
TWO_SAMS = "Sam Okoro\nSam Okoro\nZoë Lindqvist"


class Preview(HTMLParser):
    """Sends the page's form as a browser without scripts would."""

    def __init__(self, school, data):
        super().__init__()
        self.school, self.teacher = school, school.teacher
        data = data.encode() if isinstance(data, str) else data
        self.teacher.post(f"{school.path}/import", file=(io.BytesIO(data), "list"))
        self.look()

    def look(self):
        self.fields = MultiDict()
        self.feed(self.teacher.html.partition("<main")[2])
        return self

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if tag == "input" and (given.get("type") != "checkbox" or "checked" in given):
            self.fields.add(given.get("name"), given.get("value", ""))

    @property
    def names(self):
        return [self.fields.getlist("name")[int(row)] for row in self.fields.getlist("row")]

    def tap(self, button, value="", **more):
        if button != "save":
            assert re.search(rf'<button name="{button}"', self.teacher.html)
        fields = self.fields.to_dict(flat=False) | {button: value} | more
        self.teacher.post(f"{self.school.path}/{'enrol' if button == 'save' else 'adjust'}", fields)
        return self.look()

    def save(self, **more):
        return self.tap("save", **more).teacher.text


def roll(school):
    return [pupil.name for pupil in school.roll]


def change(school, pupil, **fields):
    return school.teacher.post(f"/teach/pupil/{pupil.id}/change", {"do": "save", "name": pupil.name} | fields)


def sams(school):
    return [pupil for pupil in school.roll if pupil.name.startswith("Sam")]


def test_unknown_headings_cost_a_tap_each(school):
    preview = Preview(school, HUNGARIAN)
    assert "which columns" in school.teacher.text and "Azonosító" in school.teacher.text
    assert preview.names == ["Szűcs Győző", "Tóth Gergő", "Kővári Enikő"]
    assert preview.tap("swap").names[0] == "Győző Szűcs" and "which columns" not in school.teacher.text
    assert preview.tap("set-header", 0).names[0] == "Keresztnév Vezetéknév"
    assert preview.tap("set-header", 1).tap("toggle-name", 1).names[0] == "Győző"
    assert "Added 3 pupils" in preview.tap("toggle-name", 1).tap("toggle-id", 3).save()
    assert {(p.name, p.roster_id) for p in school.roll} > {("Győző Szűcs", "A7"), ("Enikő Kővári", "C9")}


def test_a_file_with_no_known_name_column_asks_for_one(school):
    preview = Preview(school, "SIS ID,Username\n1,tova\n2,kofi")
    assert preview.names == [] and "Which columns" in school.teacher.text
    assert preview.tap("toggle-name", 1).names == ["tova", "kofi"]


def test_the_encoding_is_chosen_by_its_sample_and_stays(school):
    preview = Preview(school, "Prénom;Nom\nZoë;Lind\nAnaïs;Weiß".encode("mac_roman"))
    assert "Prénom, Zoë, Anaïs Western European (Mac)" in school.teacher.text
    assert preview.tap("set-encoding", "mac_roman").names == ["Zoë Lind", "Anaïs Weiß"]
    assert preview.tap("swap").names == ["Lind Zoë", "Weiß Anaïs"]


def test_a_sample_shows_the_letters_that_differ(school):
    Preview(school, HUNGARIAN.encode("cp1250")).tap("set-encoding", "cp1250")
    assert "Szûcs, Gyõzõ Western European (Windows)" in school.teacher.text


def test_another_sheet_another_split_and_pupils_side_by_side(school):
    preview = Preview(school, workbook(A=[["Name"], ["Al Roy"]], B=[["Tova", "Kofi"], ["Ilse", "Rui"]]))
    assert preview.tap("set-table", 1).tap("toggle-apart").names == ["Tova", "Kofi", "Ilse", "Rui"]
    assert Preview(school, "Tova, Brandl\nKofi, Mensah").tap("set-table", 1).names[0] == "Tova Brandl"


def test_corrections_outlive_a_tap_and_a_refusal(school):
    preview = Preview(school, HUNGARIAN)
    preview.tap("swap", name=["Szűcs Győző", "Geri Tóth", "Kővári Enikő"], row=[0, 1])
    assert preview.names == ["Győző Szűcs", "Geri Tóth"]
    assert "has no name" in preview.save(name=["", "Geri Tóth", "Enikő Kővári"])
    assert preview.names == ["", "Geri Tóth"] and "Azonosító" in school.teacher.text


def test_one_group_of_a_whole_school(school):
    preview = Preview(school, "Name,Class\nAl Roy,3A\nBo Lee,3B\nCy Young,3A")
    assert preview.tap("only-group", group="3A").names == ["Al Roy", "Cy Young"]


def test_the_old_swap_still_works(school):
    preview = Preview(school, "Roy,Al\nLee,Bo")
    fields = {name: preview.fields.getlist(name) for name in ("name", "id", "other", "row")}
    school.teacher.post(f"{school.path}/enrol", fields, do="swap")
    assert preview.look().names == ["Al Roy", "Bo Lee"]


def test_no_run_of_taps_breaks_the_preview(school):
    rng, preview = random.Random(0), Preview(school, HUNGARIAN.encode("cp1250"))
    buttons = ("set-table", "set-header", "set-encoding", "toggle-name", "toggle-id", "toggle-apart", "swap")
    for _ in range(60):
        value = rng.choice(["0", "1", "2", "3", "99", "-1", "x", "cp932", "utf-8"])
        fields = preview.fields.to_dict(flat=False) | {rng.choice(buttons): value}
        page = school.teacher.post(f"{school.path}/adjust", fields)
        assert page.status in (200, 400) and "Where the names are" in page.text
        preview.look()


def test_passwords_are_neither_shown_nor_stored(school, db):
    preview = Preview(school, "Name,Password,Born\nAl Roy,hunter2,2018-03-04")
    held = preview.fields
    assert "hunter2" not in school.teacher.html and "2018-03-04" in school.teacher.text
    preview.save()
    assert not any(re.search(b"hunter2|2018-03", path.read_bytes()) for path in db.path.parent.glob("*.db*"))
    school.teacher.post(f"{school.path}/adjust", held.to_dict(flat=False), upload="0123456789abcdef", swap="")
    assert "no longer here" in school.teacher.text and preview.look().names == ["Al Roy"]


def test_any_worker_can_answer_a_correction(school, db, course):
    preview, teacher = Preview(school, HUNGARIAN.encode("cp1250")), school.teacher
    cookie = teacher.client.get_cookie(school.app.config["SESSION_COOKIE_NAME"])
    for button, value in (("set-encoding", "cp1250"), ("swap", "")):
        teacher.client = create_app(Site(db, course)).test_client()
        teacher.client.set_cookie(cookie.key, cookie.value)
        preview.tap(button, value)
    assert preview.names[0] == "Győző Szűcs"


def test_only_a_whole_file_within_the_limit_is_unpacked():
    largest = b"a" * MAX_BYTES
    assert uploads.unpack(uploads.pack(largest)) == largest
    for packed in ("", "é", "abc", uploads.pack(b"Al Roy")[:-4], uploads.pack(largest + b"a")):
        assert uploads.unpack(packed) is None


def test_a_file_too_large_to_carry_can_still_be_saved(school):
    book = io.BytesIO(workbook(A=[["Name"], ["Al Roy"]]))
    with zipfile.ZipFile(book, "a") as archive:
        archive.writestr("xl/media/crest.png", random.Random(0).randbytes(4 * 2**20))
    preview = Preview(school, book.getvalue())
    assert "too large to be read another way" in school.teacher.text
    assert "Added 1 pupil" in preview.save()


def test_an_id_follows_a_pupil_whose_name_changes_in_the_file(school):
    for last in ("Whitlock", "Whitlock-Reyes"):
        Preview(school, f"person_id,person_number,first_name,last_name\nP0,,Nora,{last}").save()
    assert [name for name in roll(school) if "Nora" in name] == ["Nora Whitlock-Reyes"]


@pytest.mark.parametrize("text", [TWO_SAMS, "ID,Name\n1,Sam Okoro\n2,Sam Okoro"])
def test_a_renamed_namesake_neither_returns_nor_loses_the_new_name(school, text):
    Preview(school, text).save()
    change(school, sams(school)[0], name="Sam O")
    change(school, sams(school)[0], name="Sammy")
    before = school.roll
    preview = Preview(school, text)
    assert "Already in the class as Sammy" in school.teacher.text
    assert "Added 0 pupils" in preview.save() and school.roll == before


def test_a_name_corrected_in_the_preview_does_not_return(school):
    Preview(school, TWO_SAMS).save(name=["Sam Okoro", "Sam O", "Zoë Lindqvist"])
    assert "Added 0 pupils" in Preview(school, TWO_SAMS).save()
    assert [pupil.name for pupil in sams(school)] == ["Sam O", "Sam Okoro"]


@pytest.mark.parametrize("text", ["Sam Okoro\nAl Roy", "ID,Name\n1,Sam Okoro\n2,Al Roy"])
def test_a_moved_pupil_stays_moved_unless_it_is_another_child(school, db, text):
    Preview(school, text).save()
    school.teacher.post("/teach", do="class", name="4C")
    change(school, sam := sams(school)[0], **{"class": school.class_id + 1})
    assert "left there: 1" in Preview(school, text).save() and sams(school) == []
    assert "Added 1 pupil" in Preview(school, text).save(anew=0)
    assert "Added 0 pupils" in Preview(school, text).save() and len(sams(school)) == 1
    assert learners.get(db, sam.id).class_id == school.class_id + 1


def test_a_deleted_pupil_leaves_no_listing_and_can_be_imported_again(school, db):
    change(school, sam := sams(school)[0], name="Sammy")
    assert db.value("SELECT count(*) FROM listings") == 1
    change(school, sam, do="delete", sure="on")
    assert db.value("SELECT count(*) FROM listings") == 0
    assert not any(re.search(b"(?i)okoro|sammy", path.read_bytes()) for path in db.path.parent.glob("*.db*"))
    assert "Added 1 pupil" in Preview(school, "Sam Okoro").save()


def test_a_refused_change_keeps_the_other_fields(school):
    page = change(school, school.roll[0], name="x" * 81, aloud="on")
    assert page.status == 400 and "x" * 81 in page.html and re.search(r'name="aloud"[^>]* checked', page.html)


def test_cards_come_in_pages_that_leave_nobody_out(school, db):
    with db.transaction():
        for number in range(100):
            pupils.add_pupil(db, school.class_id, f"Pupil {number}")
    pages = [school.teacher.get(f"{school.path}/cards", page=page).html for page in (1, 2)]
    shown = [re.findall(r'alt="QR code that signs in ([^"]+)"', page) for page in pages]
    assert list(map(len, shown)) == [100, 3] and shown[0] + shown[1] == roll(school)


def exported(db, school, name, roster_id, separator=","):
    pupil = pupils.add_pupil(db, school.class_id, name, roster_id)
    return b"".join(export.as_csv(export.summary_rows(db, [pupil]), separator))


def test_ids_survive_a_spreadsheet_and_a_return_trip(db, school):
    altered = ["00123", "12E3", "1.10", "1234567890123456", "MAR1", "3-4", "1:30", "TRUE", "+44"]
    for roster_id in [*altered, "123", "S0012", "A7"]:
        data = exported(db, school, "Al Roy", roster_id)
        assert data.decode().splitlines()[1].split(",")[1] == "'" * (roster_id in altered) + roster_id
        assert read_roster(data).pupils[0].roster_id == roster_id


@pytest.mark.parametrize("written", ",;")
def test_no_split_yields_a_formula(db, school, written):
    for name in ['a;"=1+1', 'a,"=1+1', 'a;"" +1', '"=1+1', "a|@x", "a =1+1", "a;;-1", "=a;=b,=c"]:
        line = exported(db, school, name, name, written).decode().splitlines()[1]
        for split in ",;| ":
            cells = [*next(csv.reader([line], delimiter=split)), *line.split(split)]
            assert not any(re.match(r'[\s"]*[=+@-]', cell) for cell in cells), (line, split)

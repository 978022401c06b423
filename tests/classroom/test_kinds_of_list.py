"""Each awkward kind of list is read rightly or asked about. A wrong name never comes in silence."""

import json
from pathlib import Path

import pytest

from tutor.decoding import alternatives
from tutor.errors import Refusal
from tutor.rosters.files import open_list
from tutor.rosters.reading import read, read_roster

HARDER = Path(__file__).parent / "rosters/harder"
EXPECTED = json.loads((HARDER / "expected.json").read_text(encoding="utf-8"))

PEOPLE = [("Tova", "Brandl"), ("Kofi", "Mensah"), ("Ilse", "Novák"), ("Rui", "Teixeira"), ("Yara", "Haddad")]
WHOLE = [f"{first} {last}" for first, last in PEOPLE]
FIRSTS = [first for first, _ in PEOPLE]


def outcome(data):
    try:
        roster = read_roster(data.encode() if isinstance(data, str) else data)
    except Refusal as refusal:
        return [], [str(refusal)]
    return [entry.name for entry in roster.pupils], list(map(str, roster.warnings))


def rows(pattern, head=""):
    lines = (
        pattern.format(f=first, l=last, L=last.upper(), n=n + 1, a="abcde"[n], g="FMFMF"[n])
        for n, (first, last) in enumerate(PEOPLE)
    )
    return "\n".join(filter(None, (head, *lines)))


@pytest.mark.parametrize("sample", EXPECTED)
def test_the_harder_samples(sample):
    names, warnings = outcome((HARDER / sample).read_bytes())
    assert names == EXPECTED[sample]["pupils"] or (EXPECTED[sample]["may_ask"] and warnings)


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("Tova, Kofi, Ilse, Rui, and Yara", FIRSTS),
        ("Tova, Kofi, Ilse, Rui & Yara.", FIRSTS),
        ("Tova, Kofi, Ilse, Rui und Yara", FIRSTS),
        ("Tova and Kofi", FIRSTS[:2]),
        ("Tova Brandl, Kofi Mensah,\nIlse Novák, Rui Teixeira,\nYara Haddad", WHOLE),
        ("Group 1: Tova, Kofi\nGroup 2: Ilse, Rui and Yara", FIRSTS),
        ("Owls: Tova, Kofi\nFoxes: Ilse, Rui", FIRSTS[:4]),
        ("Owls:\nTova, Kofi, Ilse\nFoxes:\nRui, Yara", FIRSTS),
        ("周明、林芳、何静", ["周明", "林芳", "何静"]),
        (rows("{a}) {f} {l}"), WHOLE),
        (rows("{a}.\t{f} {l}"), WHOLE),
        (rows("({n})\t{f} {l}"), WHOLE),
        (rows("{n}.\t{l}, {f}"), WHOLE),
        (rows("{n}. {f} {l}", "Name"), WHOLE),
        (rows("\uf0b7\t{f} {l}"), WHOLE),
        (rows("o\t{f} {l}"), WHOLE),
        (rows("☐ {f} {l}"), WHOLE),
        ("I.\tTova Brandl\nII.\tKofi Mensah\nIII.\tIlse Novák\nIV.\tRui Teixeira", WHOLE[:4]),
        ("A.\tTova Brandl\nB.\tKofi Mensah\nC.\tIlse Novák", WHOLE[:3]),
        ("\x0b".join(WHOLE), WHOLE),
        ("Tova Brandl\u2028Kofi Mensah\x0cIlse Novák\x85Rui Teixeira\u2029Yara Haddad", WHOLE),
        ("Jeﬀ Duﬃeld\nRaﬁ Oﬂaz", ["Jeff Duffield", "Rafi Oflaz"]),
        (
            "Brandl Jr., Tova\nMensah, Kofi, III\nNovák, Ilse Sr",
            ["Tova Brandl Jr.", "Kofi Mensah III", "Ilse Novák Sr"],
        ),
        ("Tova Brandl\nAna Clara dos Santos de Oliveira e Silva\nKofi Mensah", None),
        (rows("{l} {f};{g}", "Nom Prénom;Sexe"), WHOLE),
        (rows("{l} {f}", "Nazwisko i imię"), WHOLE),
        (rows("{l} {f},{f}", "Name,First name"), WHOLE),
        (rows("{f} {l},{L}", "Name,Surname"), WHOLE),
        (rows('"{l}, {f}",{n}', "Apellidos y nombre,Lista"), WHOLE),
        ("Surname Forename\nde la Peña José\nLE GOFF Inaya", ["José de la Peña", "Inaya LE GOFF"]),
        ("Nombre,Apellido paterno,Apellido materno\nAna,Ruiz,Soto\nLuis,Paz,", ["Ana Ruiz Soto", "Luis Paz"]),
        ("Apellido 1;Apellido 2;Nombre\nRuiz;Soto;Ana", ["Ana Ruiz Soto"]),
        (
            "Achternaam;Voorvoegsel;Roepnaam\nBerg;van den;Fleur\nSmit;;Bram",
            ["Fleur van den Berg", "Bram Smit"],
        ),
        ("Forename,Surname initial\nTova,B\nTova,K", ["Tova B", "Tova K"]),
        (
            rows(
                "u{n},{f} {l},LEARNER",
                "Nom d’utilisateur (USERNAME),Nom complet (FULL_NAME),Type (USER_TYPE)",
            ),
            WHOLE,
        ),
        (rows("{f},Lee,{l},Ada {l}", "First name,Middle name,Last name,Parent name"), WHOLE),
        (rows("<tr><td>{n}<td><p>{f}&nbsp;{l}", "<style>td {}</style><table><tr><th>No<th>Name"), WHOLE),
    ],
)
def test_lists_that_leave_no_doubt(text, pupils):
    assert outcome(text) == (pupils or text.splitlines(), [])


UNKNOWN_HEADINGS = [
    ("Keresztnév", "Vezetéknév", "Teljes név"),
    ("Eiginnafn", "Kenninafn", "Nafn nemanda"),
    ("Vardas", "Pavardė", "Mokinys"),
    ("Jina la kwanza", "Jina la ukoo", "Jina la mwanafunzi"),
    ("Όνομα", "Επώνυμο", "Μαθητής"),
    ("Ім'я", "Прізвище", "ПІБ"),
    ("Nama Depan", "Nama Belakang", "Nama Siswa"),
    ("Enw cyntaf", "Cyfenw", "Enw'r disgybl"),
    ("Nom", "Cognoms", "Nom i cognoms"),
    ("Jméno", "Příjmení", "Jméno žáka"),
    ("名", "姓", "児童 氏名"),
    ("Nume de botez", "Nume", "NUMELE ELEVULUI"),
]
DOUBTFUL = [
    *(rows("{f};{l}", f"{first};{last}") for first, last, _ in UNKNOWN_HEADINGS),
    *(rows("{n},{l},{f},{g}", f"#,{last},{first},X") for first, last, _ in UNKNOWN_HEADINGS),
    *(rows("{f} {l}", whole) for _, _, whole in UNKNOWN_HEADINGS),
    *(rows("{n}\t{f} {l}", f"Nr\t{whole}") for _, _, whole in UNKNOWN_HEADINGS),
    rows("{L} {f}"),
    rows("{L};{f}"),
    rows('"{f},{l}"', '"First name,Last name"'),
    'Name,Class\n"Tova Brandl\nKofi Mensah",3A\nIlse Novák,3A',
    "Voornaam;Achternaam;Tv\nTova;Brandl;van\nKofi;Mensah;",
    ", ".join(f"{a}{b}a Lee" for a in "BDFGHJKLMNP" for b in "aeiouylrwh"),
    rows("{l}, {f}, 3A"),
    rows("{f} {l}, {g}"),
    rows("{f} {l} {g}"),
    rows("{f} {l} - absent"),
    rows("{f} {l} (3A)"),
    rows("{f}{l},{l},{f}", "Name,Efternavn2,Fornavn"),
    rows("{l}{f},{f},{g}", "name,forename,gender"),
    rows("{n} {l}, {f} 2017-03-0{n} {g}", "No Pupil Born Sex"),
    rows("{l}   {f}   3A", "Surname   Forename   Reg"),
    rows("{f}.{l}"),
    rows("{f},{l}{n}", "Pupil,Login").replace("Pupil", "Benutzername"),
    "A. Tova Brandl\nB. Kofi Mensah\nC. Ilse Novák\nD. Rui Teixeira\nE. Yara Haddad",
    "1 Tova Brandl 4 Rui Teixeira\n2 Kofi Mensah 5 Yara Haddad\n3 Ilse Novák",
    "Tova Brandl Rui Teixeira\nKofi Mensah Yara Haddad\nIlse Novák",
    "Tova Brandl      Rui Teixeira\nKofi Mensah      Yara Haddad\nIlse Novák",
    "Tova Brandl, Kofi Mensah\nIlse Novák, Rui Teixeira\nYara Haddad",
    "Tova Brandl, Kofi Mensah, Ilse\nNovák, Rui Teixeira, Yara Haddad",
    "Tova Brandl, Kofi Mensah, Ilse Novák, Rui Teixeira y Yara Haddad",
    "Tova Brandl; Kofi Mensah; Ilse Novák; Rui Teixeira; Yara Haddad",
    "Owls - Tova Brandl, Kofi Mensah, Ilse Novák\nFoxes - Rui Teixeira, Yara Haddad",
    "Owls - Tova Brandl, Kofi Mensah, Ilse Novák, Rui Teixeira, Yara Haddad",
    "Boys,Girls\nKofi Mensah,Tova Brandl\nRui Teixeira,Ilse Novák\n,Yara Haddad",
    "First,Last,,First,Last\nTova,Brandl,,Rui,Teixeira\nKofi,Mensah,,Yara,Haddad\nIlse,Novák",
    "Tova Brandl\nKofi Mensah\nName\nIlse Novák\nRui Teixeira\nYara Haddad",
    "Red table\nTova Brandl\nKofi Mensah\nBlue table\nIlse Novák\nRui Teixeira\nYara Haddad",
    "Name\nTova Brandl\nKofi Mensah\nIlse NovÃ¡k\nRui Teixeira\nYara Haddad",
    "Name\nTova Brandl\nKofi Mensah\nIlse Nov?k\nRui Teixeira\nYara Haddad",
    "Name,Rolle\nTova Brandl,Schüler\nKofi Mensah,Schüler\nIlse Novák,Schüler\nRui Teixeira,Schüler\n"
    "Yara Haddad,Schüler\nPia Lenz,Lehrer",
]


@pytest.mark.parametrize("text", DOUBTFUL, ids=lambda text: text[:40])
def test_a_doubtful_list_is_right_or_asked_about(text):
    names, warnings = outcome(text)
    assert names == WHOLE or warnings


@pytest.mark.parametrize(
    ("encoding", "pupils"),
    [
        ("cp1250", ["Jiří Dvořák", "Šárka Němcová", "Tomáš Kučera"]),
        ("cp1250", ["Győző Szűcs", "Gergő Tóth", "Enikő Kővári"]),
        ("iso8859_2", ["Łucja Dąbrowska", "Staś Śliwa"]),
        ("cp852", ["Jiří Dvořák", "Šárka Němcová"]),
        ("cp1254", ["Çağla Yıldız", "Barış Öztürk", "İpek Güneş"]),
        ("cp1257", ["Rūta Žukauskaitė", "Jānis Bērziņš"]),
        ("cp1252", ["Zoë Lind", "Sam Okoro"]),
        ("cp1252", ["Søren Åberg", "Inês Gonçalves"]),
        ("mac_roman", ["Zoë Lind", "José Peña", "Anaïs Weiß"]),
        ("cp850", ["Jörg Müller", "Renée Faß"]),
        ("cp866", ["Иван Петров", "Мария Ильина"]),
        ("koi8-u", ["Олена Їжак", "Іван Бойко"]),
        ("cp1253", ["Νίκος Λάμπρου", "Ελένη Βλάχου"]),
        ("cp1256", ["ليلى حسن", "عمر خالد"]),
        ("cp874", ["สมชาย ใจดี", "มาลี ทองคำ"]),
        ("cp932", ["佐藤 花子", "鈴木 太郎"]),
        ("gb18030", ["王小明", "李秀英"]),
        ("big5hkscs", ["陳大文", "黃美玲"]),
        ("cp949", ["김민준", "이서연"]),
    ],
)
def test_a_guessed_encoding_is_asked_about_and_the_right_one_is_on_offer(encoding, pupils):
    data = "\r\n".join(["Name", *pupils]).encode(encoding)
    source = open_list(data)
    assert "encoding was guessed" in str(read(source).warnings[0])
    offered = (source.encoding, *alternatives(data, source.encoding))
    readings = [read(open_list(data, one)) for one in offered]
    assert pupils in [[entry.name for entry in roster.pupils] for roster in readings]
    assert not any("encoding" in str(warning) for roster in readings for warning in roster.warnings)

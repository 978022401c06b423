"""Finds the header row of a class list, and the few columns that matter."""

import re
import unicodedata
from dataclasses import dataclass

HEADER_WITHIN = 30
MOST_TITLES = 6

_PUPIL = r"(?:student|pupil|child|learner|participant)s?"
_WHOSE = rf"(?:{_PUPIL})?(?:legal)?"
_PATTERNS = {
    "first": rf"{_WHOSE}(?:(?:first|given|fore|christian)(?:names?)?|fname)|vorname|prenom|voornaam|fornamn"
    r"|fornavn|etunimi|imie|nombres|othernames",
    "preferred": r"preferred(?:first|fore)?name",
    "last": rf"{_WHOSE}(?:(?:last|family)(?:name)?|surname|lname)|nachname|familienname"
    r"|nomdefamille|apellidos?|achternaam|efternamn|etternavn|efternavn|sukunimi|nazwisko|cognome|sobrenome",
    "full": rf"{_WHOSE}(?:full|display|sortable)?names?(?:lastfirst|firstlast)?|{_PUPIL}|children"
    rf"|nameof{_PUPIL}|(?:last|sur)(?:name)?(?:first|fore)(?:name)?"
    r"|nom|nombre|nome|naam|namn|navn|nimi|eleve|alumno|schuler(?:in)?",
    "id": rf"{_PUPIL}(?:id|number|no)(?:number)?|sourcedid|sisid|upn|adm(?:ission)?(?:no|number)|id|idnumber"
    r"|sisuserid|localid|userid",
    "role": r"(?:user)?roles?1?|(?:user|account|member)?type",
    "status": r"(?:enrol+ment)?status|enabled(?:user)?|active",
    "group": r"class|section|group|homeroom|form|klasse|classe",
}


@dataclass(frozen=True)
class Header:
    row: int
    """Its place among the table's rows."""
    columns: dict[str, list[int]]

    def cell(self, row: list[str], kind: str) -> str:
        """The first column of a kind, or nothing."""
        return next((row[column] for column in self.columns.get(kind, [])[:1] if column < len(row)), "")


def plain(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", text[:80]).lower())


def _columns_in(row: list[str]) -> dict[str, list[int]]:
    columns: dict[str, list[int]] = {}
    for column, cell in enumerate(row):
        names = (plain(cell), plain(re.sub(r"\(.*\)|\[.*\]", "", cell[:80])))
        kind = next(
            (k for name in names for k, pattern in _PATTERNS.items() if re.fullmatch(pattern, name)), ""
        )
        if kind:
            columns.setdefault(kind, []).append(column)
    if "preferred" in columns and not columns.keys() & {"first", "full"}:
        columns["first"] = columns["preferred"]
    # Beside "Surname", "Name" is the first name. Beside "Vorname" or "Prénom", it is the last.
    if ("first" in columns) != ("last" in columns) and "full" in columns:
        columns["last" if "first" in columns else "first"] = columns["full"]
    return columns


def _is_amid_names(header: Header, rows: list[list[str]]) -> bool:
    """A pupil called Child or Last is not a header, below a run of rows shaped like their own."""
    *above, own = (sum(bool(cell.strip()) for cell in row) for row in rows[: header.row + 1])
    return len(header.columns) == 1 and above.count(own) >= (MOST_TITLES if own == 1 else 2)


def find_header(rows: list[list[str]]) -> Header | None:
    """The row that names the most. Of equals the last, since a title such as “Pupils” comes before it."""
    found = (Header(place, _columns_in(row)) for place, row in enumerate(rows[:HEADER_WITHIN]))
    headers = [header for header in found if header.columns.keys() & {"first", "last", "full"}]
    headers = [header for header in headers if not _is_amid_names(header, rows)]
    if not headers:
        return None
    most = max(len(header.columns) for header in headers)
    best = next(header for header in headers if len(header.columns) == most)
    for header in headers:
        if header.row == best.row + 1 and len(header.columns) == most:
            best = header
    return best

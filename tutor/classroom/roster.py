"""Reads a class list. Only names and ids leave this module; every other cell is dropped here."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from tutor.classroom.columns import Header, find_header, plain
from tutor.classroom.spreadsheets import MAX_ROWS, TOO_LONG, Table, tables_in
from tutor.errors import Refusal, quoted
from tutor.names import MAX_NAME_LENGTH, name_key, tidy
from tutor.rules.words import listed

_NUMBERING = re.compile(r"^(?:\(?\d{1,4}(?:[.):]| -)\s*|\d{1,4} +|[-–•*·] +|[•·]|'(?=[=+@-]))")
_ADDRESS = re.compile(r"[<(]?(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.-]+[>)]?")
_SUFFIX = re.compile(r"(?i)(jr|sr|ii|iii|iv)\.?")
_NOT_A_PUPIL = re.compile(
    r"points(possible)?|(due)?date|teststudent|studenttest|(class|overall|group)?(average|mean|median)"
    r"|(grand|sub)?totals?(pupils|students)?|count|sum|maxpoints|boys|girls|pupils|students"
    r"|(student|pupil)?id|(class)?(list|roster|register)"
)
_TITLE = re.compile(
    r"(?i)^(#|(mr|mrs|ms|miss|mx|dr|class|grade|year|room|total|teacher|page \d+"
    r"|exported|generated|printed|report)\b)"
    r"|:|\b(class|list|school|academy|elementary"
    r"|primary|roster|export|report|\d+ (pupils|students|rows|records))\b"
)
_PUPIL_ROLE = re.compile(r"student|pupil|learner|child|schuler|eleve|alumn|member")
_OTHER_ROLE = re.compile(
    r"teacher|staff|admin|parent|guardian|relative|aide|proctor|observer|instructor|assistant|designer|owner|^ta$"
)
_GONE = re.compile(r"tobedeleted|inactive|withdrawn|left|leaver|deleted|suspended|disabled|false|no")


@dataclass(frozen=True)
class Entry:
    name: str
    roster_id: str = ""
    other_way: str = ""
    """The name with its two parts swapped, where the file does not say which is first."""
    doubt: str = ""
    """Why it is not taken for a pupil. Such a row starts unticked."""
    group: str = ""
    line: int = 0


@dataclass
class Roster:
    entries: list[Entry]
    warnings: list[str] = field(default_factory=list)

    @property
    def pupils(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.doubt]


def id_key(roster_id: str) -> str:
    """A spreadsheet drops leading zeros, so they do not count."""
    return roster_id.casefold().lstrip("0") or roster_id[:1]


def read_roster(data: bytes) -> Roster:
    tables = [table for table in tables_in(data) if table.rows]
    if not tables:
        raise Refusal("This list is empty. Give one pupil on each line.")
    headers = [find_header([cells for _, cells in table.rows]) for table in tables]
    table, header = max(zip(tables, headers, strict=True), key=lambda pair: _fit(*pair))
    roster = _with_header(table, header) if header else _without_header(table)
    roster.entries = _without_repeats(
        [_vetted(entry) for entry in roster.entries if entry.name], roster.warnings
    )
    if not roster.entries:
        raise Refusal("No names were found. Put one pupil on each line, or head the column “Name”.")
    if len(roster.pupils) > MAX_ROWS:
        raise Refusal(TOO_LONG)
    if table.warning:
        roster.warnings.append(table.warning)
    if table.sheet and len(tables) > 1:
        roster.warnings.append(
            f"Only the sheet {quoted(table.sheet)} was read. To use another, paste its names."
        )
    if len(groups := sorted({entry.group for entry in roster.pupils} - {""})) > 1:
        roster.warnings.append(
            f"The list holds {len(groups)} groups ({listed(groups[:5])}). Tick only yours."
        )
    return roster


def _fit(table: Table, header: Header | None) -> tuple[int, bool]:
    """Prefers the cut that finds most columns, then one that really divides the rows."""
    divided = sum(len(cells) > 1 for _, cells in table.rows) > len(table.rows) / 2
    if header and table.separator and len(table.rows[header.row][1]) == 1:
        return len(header.columns), divided and table.separator != ","
    return (len(header.columns) + 1 if header else 0), divided


def _bare(text: str) -> str:
    """Without a list's numbering, or an e-mail address pasted along with the name."""
    return _NUMBERING.sub("", tidy(_ADDRESS.sub("", text) if "@" in text else text))


def _first_name_first(text: str) -> str:
    parts = [part.strip() for part in _bare(text).split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    names = [part for part in parts if part not in suffixes]
    return " ".join((*names[1:], *names[:1], *suffixes))


def _with_header(table: Table, header: Header) -> Roster:
    titles = table.rows[header.row][1]
    rows = [(line, cells) for line, cells in table.rows[header.row + 1 :] if cells != titles]
    ids = (c for c in header.columns.get("id", []) if any(c < len(r) and r[c].strip() for _, r in rows))
    header = replace(header, columns={**header.columns, "id": list(ids)})
    marks_pupils = any(_PUPIL_ROLE.match(plain(header.cell(cells, "role"))) for _, cells in rows)
    roster = Roster([])
    for line, cells in rows:
        first, last, full = (tidy(header.cell(cells, kind)) for kind in ("first", "last", "full"))
        if len(titles) == 1 and table.separator in (",", ";"):
            full = table.separator.join(cells).strip(",;")
        two_columns = "first" in header.columns and "last" in header.columns and not _holds(full, first, last)
        name = tidy(f"{first} {last}") if two_columns else _first_name_first(full or first or last)
        alone = sum(bool(cell.strip()) for cell in cells) == 1
        doubt = _doubt_from_columns(header, cells, marks_pupils) or (
            "It looks like a note." if alone and _is_note(name) else ""
        )
        entry = Entry(
            name, tidy(header.cell(cells, "id")), "", doubt, tidy(header.cell(cells, "group")), line
        )
        roster.entries.append(entry)
        if not name and entry.roster_id:
            roster.warnings.append(f"Row {line} has an id but no name, so it was left out.")
    if not any(header.cell(cells, kind).strip() for _, cells in rows for kind in ("first", "full")):
        roster.warnings.append("Only last names were found. Put first names in a column headed “First name”.")
    return roster


def _holds(full: str, first: str, last: str) -> bool:
    """A column that was taken for half of the name already has all of it."""
    half = last if full == first else first
    return full in (first, last) and half != full and f" {half} " in f" {full.replace(',', ' ')} "


def _doubt_from_columns(header: Header, cells: list[str], marks_pupils: bool) -> str:
    role = plain(header.cell(cells, "role"))
    if _OTHER_ROLE.search(role) or (role and marks_pupils and not _PUPIL_ROLE.search(role)):
        return f"The file says {quoted(tidy(header.cell(cells, 'role')))}."
    statuses = (cells[column] for column in header.columns.get("status", []) if column < len(cells))
    return (
        "The file marks this one as gone." if any(_GONE.fullmatch(plain(text)) for text in statuses) else ""
    )


def _is_note(text: str) -> bool:
    return bool(_TITLE.search(text)) or len(text.split()) > 6


def _is_wordy(cell: str) -> bool:
    text = _bare(cell)
    return any(char.isalpha() for char in text) and not re.search(r"[\d@_/]", text)


def _without_header(table: Table) -> Roster:
    rows, roster = table.rows, Roster([])
    if len(rows) == 1 and all(map(_is_wordy, rows[0][1])):
        cells = rows[0][1]
        if len(cells) > 2 or all(" " in cell.strip() for cell in cells):
            rows = [(rows[0][0], [cell]) for cell in cells]
    wordy = _word_columns([cells for _, cells in rows])
    first = min(wordy, default=0)
    columns = [first, first + 1] if first + 1 in wordy and not wordy.get(first) else list(wordy)[:1]
    unsure = False
    for line, cells in rows:
        if table.separator == "," and len(cells) > 1 and cells[1].startswith(" ") and _is_wordy(cells[1]):
            written = ",".join([cells[0], *filter(_is_wordy, cells[1:3])])
            name, other_way = _first_name_first(written), _first_name_first(written.replace(",", " "))
        else:
            parts = [_first_name_first(cells[column]) for column in columns if column < len(cells)]
            name, other_way = tidy(" ".join(parts)), " ".join(reversed(parts)) if len(parts) == 2 else ""
            unsure = unsure or (len(wordy) > 1 and len(cells) > 1)
        doubt = "It looks like a title or a teacher." if _is_note(name) else ""
        roster.entries.append(Entry(name, "", other_way, doubt, "", line))
    if _is_unknown_header([cells for _, cells in rows]):
        roster.entries[0] = replace(roster.entries[0], doubt="It looks like a heading.")
    if unsure:
        taken = "the first name" if len(columns) == 2 else "the whole name"
        roster.warnings.append(
            f"The columns have no headings, so the first with names was taken for {taken}."
        )
    return roster


def _word_columns(rows: list[list[str]]) -> dict[int, bool]:
    """The columns that could hold names, each with whether they look like whole names."""
    if all(len(row) == 1 for row in rows):
        return {0: True}
    found = {}
    for column in range(max(map(len, rows))):
        cells = [_bare(row[column]) for row in rows if column < len(row) and _is_wordy(row[column])]
        only_initials = all(len(cell) == 1 and cell.isascii() for cell in cells)
        if len(cells) >= len(rows) / 2 and len(set(cells)) > len(cells) / 5 and not only_initials:
            found[column] = sum(" " in cell for cell in cells) > 0.7 * len(cells)
    return found


def _is_unknown_header(rows: list[list[str]]) -> bool:
    """The first row has a word above a column that otherwise has none."""
    columns = (column for column, cell in enumerate(rows[0]) if _is_wordy(cell))
    return len(rows) > 2 and any(
        all(column < len(row) and row[column].strip() and not _is_wordy(row[column]) for row in rows[1:])
        for column in columns
    )


def _vetted(entry: Entry) -> Entry:
    doubt = entry.doubt
    if _NOT_A_PUPIL.fullmatch(plain(entry.name)) or not any(char.isalpha() for char in entry.name):
        doubt = doubt or "It does not look like a pupil."
    if len(entry.name) > MAX_NAME_LENGTH:
        doubt = f"A name can have {MAX_NAME_LENGTH} letters at most."
    roster_id = entry.roster_id if any(char.isalnum() for char in entry.roster_id) else ""
    return replace(entry, doubt=doubt, roster_id=roster_id[:MAX_NAME_LENGTH])


def _without_repeats(entries: list[Entry], warnings: list[str]) -> list[Entry]:
    """The same id and name is the same pupil. The same name alone is two."""
    holders: dict[str, set[str]] = {}
    for entry in entries:
        if entry.roster_id and not entry.doubt:
            holders.setdefault(id_key(entry.roster_id), set()).add(name_key(entry.name))
    if shared := [key for key, names in holders.items() if len(names) > 1]:
        warnings.append(f"Different pupils have the id {quoted(shared[0])}, so such ids were not kept.")
    kept, seen = [], set()
    for entry in entries:
        key = (id_key(entry.roster_id), name_key(entry.name))
        if entry.roster_id and not entry.doubt:
            if key in seen:
                warnings.append(f"Row {entry.line} repeats {quoted(entry.name)}, and was left out.")
                continue
            seen.add(key)
        kept.append(replace(entry, roster_id="") if len(holders.get(key[0], ())) > 1 else entry)
    counts = Counter(name_key(entry.name) for entry in kept if not entry.doubt)
    twins = {entry.name for entry in kept if counts[name_key(entry.name)] > 1}
    warnings += [f"More than one pupil is called {quoted(name)}. Each is kept." for name in sorted(twins)]
    return kept

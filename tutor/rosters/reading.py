"""The pupils that a table holds under a layout, and what the teacher should check."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from tutor.accounts.pupils import MAX_PUPILS
from tutor.decoding import ENCODINGS
from tutor.errors import Refusal, quoted
from tutor.language import Text, say, say_count, sentences
from tutor.names import MAX_NAME_LENGTH, name_key
from tutor.rosters.files import Source, open_list
from tutor.rosters.guessing import best_table, guess
from tutor.rosters.headings import Kind, columns_by_kind, kind_of, names_two_surnames, plain
from tutor.rosters.layout import Layout
from tutor.rosters.spelling import bare, is_note, is_odd, is_several, written_name
from tutor.rosters.tables import MAX_COLUMNS, TOO_LONG, RosterTable, Row

_NOT_A_PUPIL = re.compile(
    r"points(possible)?|(due)?date|teststudent|studenttest|(class|overall|group)?(average|mean|median)"
    r"|(grand|sub)?totals?(pupils|students)?|count|sum|maxpoints|boys|girls|pupils|students|names?"
    r"|(student|pupil)?id|(class)?(list|roster|register)|promedio"
)
_PUPIL_ROLE = re.compile(r"student|pupil|learner|child|schuler|eleve|alumn|estudiante|member")
_OTHER_ROLE = re.compile(
    r"teacher|staff|admin|parent|guardian|relative|aide|proctor|observer|instructor|assistant|designer|owner"
    r"|coach|^ta$|docente|profesor|maestr|tutor"
)
_GONE = re.compile(
    r"tobedeleted|inactive|withdrawn|left|leaver|deleted|suspended|disabled|false|no|baja|(inactiv|retirad)[oa]"
)
_FAILED = re.compile(r"#[A-Z][A-Z/0]+[!?]?|=[A-Z]\w*[(&].*")
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+")


@dataclass(frozen=True)
class Entry:
    name: str
    roster_id: str = ""
    other_way: str = ""
    """The name with its columns swapped."""
    doubt: Text = ""
    """Why it is not taken for a pupil. Such a row starts unticked."""
    remark: Text = ""
    """Why its name needs a look."""
    group: str = ""
    line: int = 0
    column: int = 0
    """Tells apart the pupils of one line."""


@dataclass
class Roster:
    entries: list[Entry]
    questions: list[Text] = field(default_factory=list)
    """About the list as a whole."""
    place: int = 0
    """Which of the file's tables was read."""
    layout: Layout = field(default_factory=Layout)

    @property
    def pupils(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.doubt]

    @property
    def groups(self) -> list[str]:
        return sorted({entry.group for entry in self.pupils} - {""})

    @property
    def warnings(self) -> list[Text]:
        """All that a preview points out."""
        left_out = (
            sentences(say("Row {row} was left out.", row=e.line), e.doubt) for e in self.entries if e.doubt
        )
        remarks = (
            sentences(say("Check row {row}, {name}.", row=e.line, name=quoted(e.name)), e.remark)
            for e in self.pupils
            if e.remark
        )
        return [*self.questions, *left_out, *remarks]


def id_key(roster_id: str) -> str:
    """A spreadsheet drops leading zeros, so they do not count."""
    return roster_id.casefold().lstrip("0") or roster_id[:1]


def read_roster(data: bytes) -> Roster:
    """By our guesses alone."""
    return read(open_list(data))


def read(source: Source, place: int | None = None, layout: Layout | None = None) -> Roster:
    """Guesses whichever of the table and the layout is not given."""
    best = best_table(source.tables)
    place = best if place is None or place >= len(source.tables) else place
    table = source.tables[place]
    guessed, questions = guess(table)
    layout = layout.within(table) if layout else guessed
    entries = _without_repeats(list(_entries(table, layout)))
    roster = Roster(entries, questions if layout == guessed else [], place, layout)
    if len(roster.pupils) > MAX_PUPILS:
        raise Refusal(TOO_LONG)
    if not entries:
        roster.questions.append(say("No names were found. Which columns hold them?"))
    if source.guessed and not all(entry.name.isascii() for entry in entries):
        encoding = ENCODINGS.get(source.encoding, source.encoding)
        roster.questions.insert(
            0,
            say(
                "The file’s encoding was guessed to be {encoding}. Are the letters right?", encoding=encoding
            ),
        )
    if table.sheet and len(source.tables) > 1 and place == best:
        roster.questions.append(
            say("The workbook has several sheets. Only {sheet} was read.", sheet=quoted(table.sheet))
        )
    if layout.apart and table.width == MAX_COLUMNS:
        roster.questions.append(
            say("Only {most} names of a row are read. Put one on each line.", most=MAX_COLUMNS)
        )
    if len(roster.groups) > 1:
        roster.questions.append(
            say_count(
                "The list holds {count} group. Tick only your own pupils.",
                "The list holds {count} groups. Tick only your own pupils.",
                len(roster.groups),
            )
        )
    return roster


def _entries(table: RosterTable, layout: Layout) -> Iterator[Entry]:
    header = table.row(layout.header)
    columns = columns_by_kind(header)
    rows = [row for row in table.below(layout.header) if row.cells != header.cells]
    role, group = (next(iter(columns[kind]), None) for kind in (Kind.ROLE, Kind.GROUP))
    marks_pupils = any(_PUPIL_ROLE.match(plain(row.cell(role))) for row in rows)
    two_surnames = any(names_two_surnames(header.cell(column)) for column in layout.names)
    for row, names in _places(rows, layout):
        entry = _entry(row, names, None if layout.apart else layout.id, layout.surname_first, two_surnames)
        if row.hidden:
            entry = replace(entry, doubt=say("The row is hidden in the sheet."))
        elif _is_other_role(plain(row.cell(role)), marks_pupils):
            entry = replace(entry, doubt=say("The file says {role}.", role=quoted(row.cell(role))))
        elif any(_GONE.fullmatch(plain(row.cell(column))) for column in columns[Kind.STATUS]):
            entry = replace(entry, doubt=say("The file marks this one as gone."))
        if names and (entry.name or entry.roster_id):
            yield replace(entry, group=row.cell(group))


def _places(rows: list[Row], layout: Layout) -> list[tuple[Row, tuple[int, ...]]]:
    """Each pupil's row and columns. Lists with headings or numbers run down, and other names run across."""
    if not layout.apart:
        return [(row, layout.names) for row in rows]
    places: list[tuple[Row, tuple[int, ...]]] = [
        (row, (c,)) for row in rows for c in layout.names if row.cell(c)
    ]
    if len(places) > MAX_PUPILS:
        raise Refusal(TOO_LONG)
    numbered = layout.header or any(cell[0].isdecimal() for row in rows for cell in row.filled)
    return sorted(places, key=lambda place: place[1]) if numbered else places


def _is_other_role(role: str, marks_pupils: bool) -> bool:
    return bool(_OTHER_ROLE.search(role) or (role and marks_pupils and not _PUPIL_ROLE.search(role)))


def _entry(
    row: Row, names: tuple[int, ...], id_column: int | None, surname_first: bool, two_surnames: bool
) -> Entry:
    cells = [cell for cell in map(row.cell, names) if cell]
    parts = [part for cell in cells if (part := bare(cell).replace(",", ""))]
    name, sure = (
        written_name("".join(cells), surname_first, two_surnames)
        if len(names) == 1
        else (" ".join(parts), True)
    )
    other_way = " ".join(parts[-1:] + parts[:-1]) if len(parts) > 1 else ""
    written_id = row.cell(id_column).removeprefix("'")[:MAX_NAME_LENGTH]
    lost_id = bool(_FAILED.fullmatch(written_id) or _ROUNDED.fullmatch(written_id))
    doubts: dict[Text, object] = {
        say(
            "A formula here has an error, or was saved without its result. Type the name, "
            "or open the file in a spreadsheet and save it again."
        ): any(map(_FAILED.fullmatch, cells)),
        say("It has an id but no name."): not name,
        say("A name can have {most} letters at most.", most=MAX_NAME_LENGTH): len(name) > MAX_NAME_LENGTH,
        say("It does not look like a pupil."): _NOT_A_PUPIL.fullmatch(plain(name))
        or sum(map(str.isalpha, name)) <= sum(map(str.isdecimal, name)),
        say("It looks like a title, a note or a teacher."): not written_id
        and len(cells) == 1
        and is_note(name),
        say("It looks like a heading."): len(cells) > 1 and all(map(kind_of, cells)),
    }
    remarks: dict[Text, object] = {
        say("It could be more than one pupil."): any(
            is_several(row.cells[c]) for c in names if c < len(row.cells)
        ),
        say("It is not written like a name."): is_odd(name) or is_note(name),
        say("Part of the name may be missing."): len(names) > len(cells) == 1,
        say("It is not certain which part is the surname."): not sure,
        say("The spreadsheet has spoilt its id, so that is not kept."): lost_id,
    }
    roster_id = written_id if any(map(str.isalnum, written_id)) and not lost_id else ""
    doubt, remark = (
        next((text for text, holds in tests.items() if holds), "") for tests in (doubts, remarks)
    )
    return Entry(name, roster_id, other_way, doubt, remark, line=row.line, column=names[0] if names else 0)


def _without_repeats(entries: list[Entry]) -> list[Entry]:
    """The same id and name is the same pupil. The same name alone is two."""
    holders: dict[str, dict[str, int]] = defaultdict(dict)
    for place, entry in enumerate(entries):
        if entry.roster_id and not entry.doubt:
            line = holders[id_key(entry.roster_id)].setdefault(name_key(entry.name), entry.line)
            if line != entry.line:
                entries[place] = replace(entry, doubt=say("It repeats row {row}.", row=line))
    names = Counter(name_key(entry.name) for entry in entries if not entry.doubt)
    for place, entry in enumerate(entries):
        if len(holders[id_key(entry.roster_id)]) > 1:
            entries[place] = replace(
                entry, roster_id="", remark=say("Another pupil has its id, so that is not kept.")
            )
        elif names[name_key(entry.name)] > 1 and not entry.remark:
            entries[place] = replace(entry, remark=say("Another pupil has this name. Both are kept."))
    return entries

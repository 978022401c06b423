"""The guess at a table's layout, and the questions to ask where it is only a guess."""

from collections import Counter
from dataclasses import replace

from tutor.language import Text, Words, say
from tutor.rosters import texts
from tutor.rosters.headings import Kind, columns_by_kind, kind_of
from tutor.rosters.layout import Layout
from tutor.rosters.spelling import bare, commas, is_note, is_whole, is_wordy
from tutor.rosters.tables import SAMPLE, RosterTable, Row, most

HEADER_WITHIN = 30
_MOST_TITLES = 6
_PARTICLES = {"van", "van de", "van den", "van der", "von", "ter", "de la"}  # not read by people
_NAME_KINDS = {Kind.FIRST, Kind.LAST, Kind.NAME, Kind.SURNAME_FIRST, Kind.PREFERRED}

_COLUMNS = say("It is not certain which columns make the name, or in what order. Do the names read rightly?")
_HEADER = say("Rows above the headings were not read. Is any of them a pupil?")
_FIRST_ROW = say("The first name in the list is unlike the others. Is it a pupil, or a heading?")
_APART = say("The pupils seem to stand side by side, in several columns. Is each cell one pupil?")
_SPLIT = say("These rows may hold more than a name each. Do they read rightly?")


def best_table(tables: list[RosterTable]) -> int:
    """The place of the one with most known headings or, of equals, the first."""
    return max(range(len(tables)), key=lambda place: _known(_known_header(tables[place])))


def guess(table: RosterTable) -> tuple[Layout, list[Text]]:
    """With the questions that only the teacher can settle."""
    header = _known_header(table)
    if table.split == texts.SENTENCE and _known(header) < 2:
        return Layout(names=tuple(range(table.width)), apart=True), _asked({_SPLIT: _ends_in_two(table)})
    layout, questions = _under_headings(table, header) if header else _by_shape(table, _unknown_header(table))
    if header:
        above = (row for row in table.rows if row.line < header.line)
        names = (bare(row.cell(column)) for row in above for column in layout.names)
        dropped = any(is_wordy(text) and not is_note(text) and not kind_of(text) for text in names)
        questions += _asked({_HEADER: dropped and _known(header) == 1})
    return layout, questions


def with_header(table: RosterTable, layout: Layout, line: int) -> Layout:
    """Known headings choose the columns. Under others, those chosen so far stay."""
    header = table.row(line)
    if columns_by_kind(header).keys() & _NAME_KINDS:
        return _under_headings(table, header)[0]
    return replace(layout, header=header.line)


def _asked(doubts: dict[Words, bool]) -> list[Text]:
    return [question for question, unsure in doubts.items() if unsure]


def _known(header: Row | None) -> int:
    return sum(kind_of(cell) is not None for cell in header.filled) if header else 0


def _known_header(table: RosterTable) -> Row | None:
    """The row with most known headings. Of two together the second, since “Pupils” may be a title."""
    best, best_place, best_known = None, 0, 0
    for place, row in enumerate(table.rows[:HEADER_WITHIN]):
        if not columns_by_kind(row).keys() & {*_NAME_KINDS, Kind.ID}:
            continue
        known, width = _known(row), len(row.filled)
        # A pupil called Child or Last is no heading, below a run of rows shaped like their own.
        alike = sum(len(above.filled) == width for above in table.rows[:place])
        if known == 1 and alike >= (_MOST_TITLES if width == 1 else 2):
            continue
        if known > best_known or (known == best_known and place == best_place + 1):
            best, best_place, best_known = row, place, known
    return best


def _under_headings(table: RosterTable, header: Row) -> tuple[Layout, list[Text]]:
    rows, columns = table.below(header.line)[:SAMPLE], columns_by_kind(header)
    used = {kind: [c for c in columns[kind] if any(row.cell(c) for row in rows)] for kind in Kind}
    whole, last = used[Kind.SURNAME_FIRST] + used[Kind.NAME], used[Kind.LAST]
    first = used[Kind.FIRST] or ([] if whole else used[Kind.PREFERRED])
    roster_id = next(iter(used[Kind.ID]), None)
    if not (first or last or whole):
        layout, questions = _by_shape(table, header)
        return replace(layout, id=roster_id), questions
    # Beside “Surname”, “Name” is the first name. Beside “Vorname” or “Prénom”, it is the last.
    if whole and bool(first) != bool(last) and not _holds(rows, whole[0], (first or last)[0]):
        first, last = first or whole, last or whole
    if first and last:
        surnames = [column for column in last[:2] if column - last[0] < 2]
        names, parts = (first[0], *used[Kind.PARTICLE][:1], *surnames), first
    else:
        parts = whole or first or last
        names = (parts[0],)
    twins = tuple(column for column in parts if header.cell(column) == header.cell(parts[0]))
    if len(twins) > 1 and len(names) == 1:
        return Layout(header.line, twins, apart=True), [_APART]
    short = len(names) == 1 and not most(is_whole(row.cell(names[0])) for row in rows)
    beside = range(min(names) - 1, max(names) + 2) if len(names) == 1 else range(min(names), max(names))
    unknown = (column for column in _name_like(table, rows) if kind_of(header.cell(column)) is None)
    particles = any(row.cell(column) in _PARTICLES for column in columns[None] for row in rows)
    incomplete = not (first or whole) or particles or any(short or column in beside for column in unknown)
    turned = len(names) == 1 and (
        names[0] in used[Kind.SURNAME_FIRST]
        or _capitals_first(rows, names)
        or any(most(row.cell(names[0]).endswith(f" {row.cell(c)}") for row in rows) for c in first)
        or any(most(row.cell(names[0]).startswith(f"{row.cell(c)} ") for row in rows) for c in last)
    )
    layout = Layout(header.line, names, roster_id, surname_first=turned)
    return layout, _asked({_COLUMNS: incomplete or len(twins) > 1})


def _holds(rows: list[Row], whole: int, half: int) -> bool:
    """The one column already has all of the name."""
    spaced = ((f" {row.cell(half)} ", f" {row.cell(whole).replace(',', ' ')} ") for row in rows)
    return most(part.casefold() in name.casefold() and part != name for part, name in spaced)


def _name_like(table: RosterTable, rows: list[Row]) -> list[int]:
    """Columns of words that mostly differ, as a column of genders or of classes does not."""
    found = []
    for column in range(table.width):
        words = [row.cell(column) for row in rows if is_wordy(row.cell(column))]
        filled = sum(bool(row.cell(column)) for row in rows)
        if len(words) > filled / 2 and len(set(words)) > len(words) / 3 and most(len(w) > 1 for w in words):
            found.append(column)
    return found


def _capitals_first(rows: list[Row], names: tuple[int, ...]) -> bool:
    """As in “KERVRAN Maëlle”."""
    written = (" ".join(bare(row.cell(column)) for column in names).split() or [""] for row in rows)
    return most(words[0].isupper() and len(words[0]) > 2 and words[-1].istitle() for words in written)


def _unknown_header(table: RosterTable) -> Row | None:
    """The first full row, if it has a word above a column of numbers, or above a few repeated values."""
    widths = Counter(len(row.filled) for row in table.rows[:SAMPLE])
    first = next(row for row in table.rows if len(row.filled) >= widths.most_common(1)[0][0])
    rows = table.below(first.line)[:SAMPLE]
    for column, heading in enumerate(first.cells):
        cells = [row.cell(column) for row in rows if row.cell(column)]
        unlike = not any(map(is_wordy, cells)) or (heading not in cells and len(set(cells)) <= len(cells) / 2)
        if table.width > 1 and len(cells) > 1 and is_wordy(heading) and (unlike or kind_of(heading)):
            return first
    return None


def _by_shape(table: RosterTable, header: Row | None) -> tuple[Layout, list[Text]]:
    """Where no heading is known to be a name's."""
    line = header.line if header else 0
    rows = [row for row in table.below(line)[:SAMPLE] if not is_note(" ".join(row.filled[:1]))]
    columns = [c for c in _name_like(table, rows) if not (header and kind_of(header.cell(c)))]
    if table.width == 1 and not header:
        columns = [0]
    if not columns:
        return Layout(line), []
    whole = [c for c in columns if most(is_whole(row.cell(c)) for row in rows if row.cell(c))]
    side_by_side = (whole == columns and len(whole) > 1) or _is_grid(rows, columns)
    if side_by_side and not header and len(table.rows) < SAMPLE:
        return Layout(line, tuple(columns), apart=True), [_APART]
    pair = columns[0] not in whole and columns[0] + 1 in columns
    names = tuple(columns[:2] if pair else whole[:1] or columns[:1])
    layout = Layout(line, names)
    turned = _capitals_first(rows, names)
    others = any(is_wordy(cell) for row in rows for c, cell in enumerate(row.cells) if c != names[0])
    cells = [cell for row in rows if (cell := bare(row.cell(names[0])))]
    doubts = {
        _COLUMNS: bool(header) or others or turned,
        _FIRST_ROW: not header and _stands_out(cells),
        _SPLIT: _hold_more(cells),
    }
    return layout.swapped() if turned else layout, _asked(doubts)


def _is_grid(rows: list[Row], columns: list[int]) -> bool:
    """A seating plan, or one row of names: many columns, and nothing else in them."""
    only_names = all(not cell or c in columns for row in rows for c, cell in enumerate(row.cells))
    return only_names and len(columns) > (2 if len(rows) == 1 else 3)


def _stands_out(cells: list[str]) -> bool:
    """The first is written unlike all the rest, as a heading in an unknown language would be."""
    if cells and any(kind_of(word) in _NAME_KINDS for word in cells[0].split()):
        return True
    for test in (is_whole, str.isupper, lambda text: text.rpartition(" ")[2].islower()):
        rest = Counter(map(test, cells[1:]))
        if len(cells) > 2 and rest[test(cells[0])] <= len(cells) // 10:
            return True
    return False


def _hold_more(cells: list[str]) -> bool:
    """They may have two pupils in them, or a list's lettering, or what was another column."""
    before_commas = [cell.partition(",")[0] for cell in cells if commas(cell)]
    long = (sum(not word.islower() for word in cell.split()) > 3 for cell in cells)
    lettered = [cell[:3] for cell in cells[:3]] == ["A. ", "B. ", "C. "]
    same_endings = len(cells) > 3 and len({cell.split()[-1] for cell in cells}) < 3
    lone = len(cells) == 1 and bool(before_commas)
    return most(map(is_whole, before_commas)) or most(long) or lettered or same_endings or lone


def _ends_in_two(table: RosterTable) -> bool:
    """As in “Priya y Owen”, where the word for “and” is not known."""
    return any(word.islower() for row in table.rows for word in row.cells[-1].split()[1:-1])

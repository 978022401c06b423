"""The preview of a class list: what its form sends, and the page that answers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from flask import render_template, request

from tutor.decoding import ENCODINGS, alternatives
from tutor.errors import Refusal
from tutor.language import Text, say
from tutor.names import MAX_NAME_LENGTH, tidy
from tutor.rosters import enrolling
from tutor.rosters.choices import Choice, Ticks, carried_over, first_choices, only_group
from tutor.rosters.files import Source, open_list
from tutor.rosters.guessing import HEADER_WITHIN, guess, with_header
from tutor.rosters.headings import Kind, columns_by_kind
from tutor.rosters.layout import Layout
from tutor.rosters.reading import Entry, Roster, read
from tutor.rosters.tables import MAX_COLUMNS, MAX_ROWS, TOO_LONG, RosterTable, Row
from tutor.rosters.uploads import pack, unpack
from tutor.store.classes import Class
from tutor.web import inputs
from tutor.web.site import db

ROWS_A_PART = 200
_ANY = 10**9


@dataclass(frozen=True)
class OpenFile:
    """An uploaded file, as it is now being read."""

    packed: str
    """Empty if the page cannot carry the file, and so cannot have it read another way."""
    data: bytes
    source: Source
    roster: Roster

    @property
    def table(self) -> RosterTable:
        return self.source.tables[self.roster.place]

    @property
    def first_rows(self) -> list[Row]:
        """Passwords are blanked, since a teacher's screen is often on the wall."""
        rows, secret, shown = self.table.rows[:HEADER_WITHIN], set[int](), []
        for row in rows:
            cells = tuple("••••" if cell and c in secret else cell for c, cell in enumerate(row.cells))
            shown.append(replace(row, cells=cells))
            if len(row.cells) > 1:
                secret.update(columns_by_kind(row)[Kind.SECRET])
        return shown

    @property
    def other_encodings(self) -> list[tuple[str, Text, str]]:
        """Each with its name and a sample."""
        samples = alternatives(self.data, self.source.encoding) if self.source.encoding else {}
        return [(encoding, ENCODINGS[encoding], tidy(sample)) for encoding, sample in samples.items()]

    @property
    def encoding_name(self) -> Text:
        return ENCODINGS.get(self.source.encoding, self.source.encoding)


@dataclass(frozen=True)
class Part:
    """A run of the list's rows, which the page can fold away."""

    start: int
    rows: list[tuple[Choice, enrolling.Match | None]]

    @property
    def end(self) -> int:
        return self.start + len(self.rows)

    @property
    def ticks(self) -> Ticks:
        return Ticks.of([choice for choice, _ in self.rows])


def first(class_: Class, data: bytes) -> str:
    roster = read(source := open_list(data))
    return _page(class_, first_choices(roster), OpenFile(pack(data), data, source, roster))


def adjusted(class_: Class) -> str:
    before = _posted_reading()
    if before is None:
        raise Refusal(
            say(
                "The file is no longer here. You can still save these names, "
                "or choose the file again under Pupils."
            )
        )
    after = _changed(before)
    choices = carried_over(posted_choices(), before.roster, after.roster)
    if "only-group" in request.form:
        choices = only_group(choices, inputs.text("group"))
    return _page(class_, choices, after)


def again(class_: Class, choices: Sequence[Choice], problem: Refusal | None = None) -> str:
    """The form as it was sent, with its file if it carried that."""
    if reading := _posted_reading():
        choices = carried_over(choices, reading.roster, reading.roster)
    return _page(class_, choices, reading, problem)


def _page(
    class_: Class, choices: Sequence[Choice], reading: OpenFile | None, problem: Refusal | None = None
) -> str:
    rows = list(zip(choices, enrolling.matches(db(), class_.id, choices), strict=True))
    return render_template(
        "teach/preview.html",
        class_=class_,
        count=len(rows),
        ticks=Ticks.of(choices),
        parts=[Part(start, rows[start : start + ROWS_A_PART]) for start in range(0, len(rows), ROWS_A_PART)],
        can_swap=any(choice.entry.other_way for choice in choices),
        reading=reading,
        problem=problem,
    )


def posted_choices() -> list[Choice]:
    names, *others = (request.form.getlist(field) for field in ("name", "id", "other", "listed"))
    if len(names) > MAX_ROWS:
        raise Refusal(TOO_LONG)
    ticked, anew = (set(request.form.getlist(field)) for field in ("row", "anew"))
    rows = zip_longest(names, *(column[: len(names)] for column in others), fillvalue="")
    choices = []
    for place, row in enumerate(rows):
        name, roster_id, other, listed = map(tidy, row)
        entry = Entry(listed or name, roster_id[:MAX_NAME_LENGTH], other)
        choices.append(Choice(entry, name, str(place) in ticked, str(place) in anew))
    return choices


def _posted_reading() -> OpenFile | None:
    packed = inputs.text("upload")
    if (data := unpack(packed)) is None:
        return None
    columns = request.form.getlist("name-column", int)[:MAX_COLUMNS]
    layout = Layout(
        inputs.number("header", 0, _ANY, 0),
        tuple(column for column in columns if column >= 0),
        _column("id-column") if inputs.text("id-column") else None,
        "apart" in request.form,
        "surname-first" in request.form,
    )
    source = open_list(data, _encoding("encoding") if inputs.text("encoding") else "")
    return OpenFile(packed, data, source, read(source, inputs.number("table", 0, _ANY, 0), layout))


def _column(field: str) -> int:
    return inputs.number(field, 0, MAX_COLUMNS - 1)


def _encoding(field: str) -> str:
    return inputs.pick(field, {encoding: encoding for encoding in ENCODINGS})


def _changed(reading: OpenFile) -> OpenFile:
    """After the one button that was tapped."""
    source, place, layout, tapped = reading.source, reading.roster.place, reading.roster.layout, request.form
    if "set-table" in tapped:
        return replace(reading, roster=read(source, inputs.number("set-table", 0, _ANY)))
    if "set-encoding" in tapped:
        source = open_list(reading.data, _encoding("set-encoding"))
        # The headings may only now be legible, so a layout that was our guess is guessed again.
        if layout == guess(reading.table)[0]:
            return replace(reading, source=source, roster=read(source, place))
    elif "set-header" in tapped:
        layout = with_header(reading.table, layout, inputs.number("set-header", 0, _ANY))
    elif "toggle-name" in tapped:
        layout = layout.toggling_name(_column("toggle-name"))
    elif "toggle-id" in tapped:
        layout = layout.toggling_id(_column("toggle-id"))
    elif "toggle-apart" in tapped:
        layout = replace(layout, apart=not layout.apart)
    elif "swap" in tapped:
        layout = layout.swapped()
    return replace(reading, source=source, roster=read(source, place, layout))

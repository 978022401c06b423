"""A file's cells as rows of text, and the limits on them."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from tutor.accounts.pupils import MAX_PUPILS
from tutor.errors import Refusal
from tutor.language import say
from tutor.names import tidy

MAX_BYTES = 5 * 2**20
MAX_ROWS = MAX_PUPILS + 50
"""With room for titles, headings and totals."""
MAX_COLUMNS = 100
MAX_CELL_LENGTH = 200
SAMPLE = 200
"""How many rows a guess looks at."""

TOO_LONG = say(
    "This list has more than {most:,} rows. Split it, with a file for each class.", most=MAX_PUPILS
)


@dataclass(frozen=True)
class Row:
    line: int
    """Its number in the file."""
    cells: tuple[str, ...]
    """Tidied only when asked for, since most are never used."""
    hidden: bool = False

    def cell(self, column: int | None) -> str:
        return tidy(self.cells[column]) if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in map(tidy, self.cells) if cell]


@dataclass(frozen=True)
class RosterTable:
    """One sheet of a workbook, or one way to split a text into columns."""

    rows: list[Row]
    sheet: str = ""
    split: str = ""

    @cached_property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)

    def row(self, line: int) -> Row:
        return next((row for row in self.rows if row.line == line), Row(0, ()))

    def below(self, line: int) -> list[Row]:
        return [row for row in self.rows if row.line > line]


def most(tests: Iterable[object]) -> bool:
    results = list(map(bool, tests))
    return sum(results) > len(results) / 2


def filled_rows(rows: Iterable[tuple[int, Iterable[object]]], hidden: Container[int] = ()) -> list[Row]:
    """Those that are not empty, from pairs of a line and its values."""
    found = []
    for line, values in rows:
        cells = [_text(value) for value in islice(values, MAX_COLUMNS)]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            found.append(Row(line, tuple(cells), line in hidden))
        if len(found) > MAX_ROWS:
            raise Refusal(TOO_LONG)
    return found


def _text(value: object) -> str:
    whole = isinstance(value, float) and value.is_integer()
    return (f"{value:.0f}" if whole else str(value).strip())[:MAX_CELL_LENGTH]

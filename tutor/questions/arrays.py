"""The pictures of multiplication and division."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Band(NamedTuple):
    """Rows that are worked out together."""

    first: int
    rows: int
    taken_away: bool = False


@dataclass(frozen=True)
class Array:
    """Dots in equal rows."""

    rows: int
    columns: int
    bands: tuple[int, ...] = ()
    """How many rows each part has, from the top. A negative one takes the last rows away again."""

    @property
    def drawn(self) -> list[Band]:
        bands: list[Band] = []
        reached = 0
        for rows in self.bands or (self.rows,):
            bands.append(Band(min(reached, reached + rows), abs(rows), rows < 0))
            reached += rows
        return bands

    @property
    def height(self) -> int:
        return max(self.rows, *(band.first + band.rows for band in self.drawn))


class Look(StrEnum):
    COVERED = "covered"
    """Two ten-sided dice and their array. A cloth leaves one row and one column, so it cannot be counted."""
    TEN_SIDED = "ten-sided"
    ROWS = "rows"
    """One row, and a cloth that is the same size however many more it hides."""
    BOX = "box"
    """An upper box with its score."""


class Figure(NamedTuple):
    """What lies on the table for a fact. It shows only what the prompt says too."""

    look: Look
    first: int
    second: int

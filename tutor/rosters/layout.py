"""Where the names are in a table, and the ways to correct that."""

from dataclasses import dataclass, replace

from tutor.rosters.tables import RosterTable


@dataclass(frozen=True)
class Layout:
    header: int = 0
    """The line of the headings, or 0."""
    names: tuple[int, ...] = ()
    """The columns that make the name, in order."""
    id: int | None = None
    apart: bool = False
    """Each of those columns holds other pupils."""
    surname_first: bool = False

    def within(self, table: RosterTable) -> "Layout":
        return replace(self, names=tuple(c for c in dict.fromkeys(self.names) if c < table.width))

    def toggling_name(self, column: int) -> "Layout":
        others = tuple(other for other in self.names if other != column)
        names = others if column in self.names else (*others, column)
        return replace(self, names=names, id=None if self.id == column else self.id)

    def toggling_id(self, column: int) -> "Layout":
        names = tuple(other for other in self.names if other != column)
        return replace(self, names=names, id=None if self.id == column else column)

    def swapped(self) -> "Layout":
        if len(self.names) > 1 and not self.apart:
            return replace(self, names=(self.names[-1], *self.names[:-1]))
        return replace(self, surname_first=not self.surname_first)

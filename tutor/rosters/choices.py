"""What the teacher makes of each row of a preview."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.rosters.reading import Entry, Roster


@dataclass(frozen=True)
class Choice:
    entry: Entry
    name: str
    """The entry's, unless the teacher has corrected it."""
    ticked: bool = True
    anew: bool = False
    """This is another child than the pupil whom the entry seems to be."""

    def swapped(self) -> "Choice":
        if not (other := self.entry.other_way):
            return self
        return replace(self, name=other, entry=replace(self.entry, name=other, other_way=self.name))


@dataclass(frozen=True)
class Ticks:
    ticked: int
    unticked: int
    to_check: int

    @classmethod
    def of(cls, choices: Sequence[Choice]) -> "Ticks":
        ticked = [choice for choice in choices if choice.ticked]
        return cls(
            len(ticked), len(choices) - len(ticked), sum(bool(choice.entry.remark) for choice in ticked)
        )


def first_choices(roster: Roster) -> list[Choice]:
    return [Choice(entry, entry.name, not entry.doubt) for entry in roster.entries]


def carried_over(choices: Sequence[Choice], before: Roster, after: Roster) -> list[Choice]:
    """The choices for a second reading of one table, with the ticks and names that the teacher changed."""
    if (before.place, before.layout.apart) != (after.place, after.layout.apart):
        return first_choices(after)

    def cell(entry: Entry) -> tuple[int, int]:
        return entry.line, entry.column if after.layout.apart else 0

    earlier = {cell(entry): (entry, choice) for entry, choice in zip(before.entries, choices, strict=False)}
    carried = []
    for fresh in first_choices(after):
        entry, choice = earlier.get(cell(fresh.entry), (fresh.entry, fresh))
        name = fresh.name if choice.name == entry.name else choice.name
        ticked = fresh.ticked if choice.ticked == (not entry.doubt) else choice.ticked
        carried.append(Choice(fresh.entry, name, ticked, choice.anew))
    return carried


def only_group(choices: Sequence[Choice], group: str) -> list[Choice]:
    return [replace(c, ticked=c.entry.group == group and not c.entry.doubt) for c in choices]

"""The sums that a turn on the score pad calls for, when its player does their own."""

import hashlib
from dataclasses import dataclass, replace

from tutor.language.english import in_english
from tutor.play.sums import doers, sums_after
from tutor.play.table import Table
from tutor.questions.question import Question
from tutor.rules.entries import Entry
from tutor.rules.position import Fill
from tutor.store import checks
from tutor.store.database import Database
from tutor.store.games import Seat


@dataclass(frozen=True)
class PadSum:
    place: int
    column: int
    question: Question

    @property
    def key(self) -> str:
        """The same after an undo, unless the box or the answer is new. So a known answer counts only once."""
        asked = (self.place, self.column, in_english(self.question.prompt), self.question.answer)
        return hashlib.sha256(repr(asked).encode()).hexdigest()[:12]


def of_last_turn(table: Table) -> list[PadSum]:
    if not table.recent:
        return []
    before, move, after = table.recent[-1]
    assert isinstance(move, Fill | Entry)
    fill = move.fill if isinstance(move, Entry) else move
    return [
        PadSum(before.player, fill.column, _without_roll(ask())) for ask in sums_after(before, fill, after)
    ]


def _without_roll(question: Question) -> Question:
    """The pad is not told which roll the dice came from. Beside dice, the question names the box."""
    scene = question.scene
    return replace(question, scene=replace(scene, roll=0, sheets=())) if scene.dice else question


def owed(table: Table) -> PadSum | None:
    left = table.stored.sums_left
    return of_last_turn(table)[-left] if left else None


def to_answer(db: Database, table: Table, due: PadSum) -> list[Seat]:
    """A sum that comes again after an undo was checked the first time, and waits only for its own player."""
    now = owed(table)
    if now is None or now.key != due.key:
        return []
    given = checks.given(db, table.stored.id, due.key)
    return [seat for seat in doers(table, due.place) if seat.place not in given] or [table.seats[due.place]]


def reached(table: Table, key: str) -> PadSum | None:
    """A sum of the last turn that is owed now, or has been done."""
    found = of_last_turn(table)
    so_far = found[: len(found) - table.stored.sums_left + 1]
    return next((one for one in reversed(so_far) if one.key == key), None)

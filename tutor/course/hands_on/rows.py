"""An array is laid out a few rows at a time, so that a hard fact is built from easy ones."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from tutor.course.hands_on.work import NO_SUCH_MOVE, Nudge, Work, counting_on, written
from tutor.errors import Refusal
from tutor.language import Text, say, say_count, sentences
from tutor.questions.arrays import Array, Look
from tutor.questions.facts import FACTORS
from tutor.questions.products import product_slips
from tutor.questions.quotients import quotient_slips
from tutor.questions.slips import WrongAnswer

MOST_ROWS = FACTORS[-1]


@dataclass(frozen=True, kw_only=True)
class Rows(Work):
    """Multiplies. Each move lays some rows, or takes back the one row too many."""

    kind = "array"
    sizes: ClassVar[tuple[int, ...]] = (1, 2, 5, 10, -1)

    rows: int
    size: int

    @property
    def laid(self) -> int:
        return sum(self.moves)

    @property
    def array(self) -> Array:
        return Array(self.laid, self.size, self.moves)

    @property
    def room(self) -> int:
        """The rows that are marked out from the start."""
        return self.rows

    @property
    def dots_left(self) -> int | None:
        """Only where they are being shared out."""
        return None

    @property
    def task(self) -> Text:
        return say("Build {rows} rows of {size}.", rows=self.rows, size=self.size)

    @property
    def done(self) -> bool:
        return self.laid == self.rows

    def _objection(self, move: int) -> Text:
        if self.laid > self.rows:
            return say("You have one row too many. Take it away.") if move > 0 else ""
        if move < 0:
            return say("You have no row to spare. Add some rows.")
        if self.laid + move > min(self.rows + 1, MOST_ROWS):
            return say(
                "That would make {reached} rows. You need {rows}.", reached=self.laid + move, rows=self.rows
            )
        return ""

    def _after(self, move: int) -> Self:
        if move not in self.sizes:
            raise Refusal(NO_SUCH_MOVE)
        if objection := self._objection(move):
            raise Refusal(objection)
        return replace(self, moves=(*self.moves, move))

    def _make(self, rows: int) -> Text:
        return say_count(
            "{count} row of {size} makes {total}.",
            "{count} rows of {size} make {total}.",
            rows,
            size=self.size,
            total=rows * self.size,
        )

    @property
    def news(self) -> Text:
        if self.done:
            return say("You have {rows} rows of {size}.", rows=self.rows, size=self.size)
        if self.laid > self.rows:
            return sentences(self._make(self.laid), say("That is one row too many."))
        to_go = say_count("{count} more row to go.", "{count} more rows to go.", self.rows - self.laid)
        return sentences(self._make(self.laid), to_go)

    @property
    def advice(self) -> Nudge:
        missing = self.rows - self.laid
        if missing < 0:
            return Nudge(-1, say("Take one row away."))
        if missing >= MOST_ROWS - 1 and not self._objection(MOST_ROWS) and MOST_ROWS in self.sizes:
            move = MOST_ROWS
        else:
            move = max(size for size in self.sizes if size <= missing)
        return Nudge(move, say_count("Add {count} row.", "Add {count} rows.", move))

    @property
    def total(self) -> int:
        return self.rows * self.size

    @property
    def _fact(self) -> str:
        return f"{self.rows} × {self.size}"

    @property
    def _last_step(self) -> tuple[int, int]:
        """The dots before the last move, and what that move added."""
        last = self.moves[-1] * self.size
        return self.total - last, last

    @property
    def sum_left(self) -> str:
        before, last = self._last_step
        return f"{before} {'+' if last > 0 else '−'} {abs(last)}" if before else self._fact

    @property
    def usual_prompt(self) -> Text:
        return say("What is {sum}?", sum=self._fact)

    @property
    def tip(self) -> Text:
        before, last = self._last_step
        if last < 0:
            return say("Start at {start}, and take {number} away.", start=before, number=-last)
        if before:
            return counting_on((before, last))
        return say("Count in {step}s. Make {jumps} jumps.", step=self.size, jumps=self.rows)

    @property
    def explanation(self) -> Text:
        whole = say("So {sum}.", sum=self._solved(self._fact))
        last = say("Your last step is {sum}.", sum=self._solved(self.sum_left))
        return whole if self.sum_left == self._fact else sentences(last, whole)

    @property
    def slips(self) -> list[WrongAnswer]:
        return product_slips(self.rows, self.size)


class SharedRows(Rows):
    """Divides. Rows are laid until no dot is left, and then counted."""

    sizes = (1, 2, 5)

    @property
    def room(self) -> int:
        return MOST_ROWS

    @property
    def dots_left(self) -> int:
        return (self.rows - self.laid) * self.size

    @property
    def task(self) -> Text:
        return say("Put {total} dots in rows of {size}.", total=self.rows * self.size, size=self.size)

    def _objection(self, move: int) -> Text:
        if move * self.size <= self.dots_left:
            return ""
        return sentences(self._make(move), say("You have only {left} dots left.", left=self.dots_left))

    @property
    def news(self) -> Text:
        if self.done:
            return say("You have used every dot.")
        return sentences(self._make(self.laid), say("You have {left} dots left.", left=self.dots_left))

    @property
    def total(self) -> int:
        return self.rows

    @property
    def _fact(self) -> str:
        return f"{self.rows * self.size} ÷ {self.size}"

    @property
    def sum_left(self) -> str:
        return self._fact

    @property
    def usual_prompt(self) -> Text:
        return say("How many rows did you make?")

    @property
    def tip(self) -> Text:
        if len(self.moves) == 1:
            return say("Count the rows, not the dots.")
        return say("Add up your rows: {sum}.", sum=written(self.moves))

    @property
    def explanation(self) -> Text:
        return sentences(self._make(self.rows), say("So {sum}.", sum=self._solved(self._fact)))

    @property
    def slips(self) -> list[WrongAnswer]:
        return quotient_slips(self.rows * self.size, self.size, Look.ROWS)

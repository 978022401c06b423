"""A marker hops along a number line, by jumps that the learner chooses, until it lands on the flag."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate
from typing import Self

from tutor.course.hands_on.work import NO_SUCH_MOVE, Nudge, Work
from tutor.errors import Refusal
from tutor.language import Text, say, sentences
from tutor.rules.words import group_words

MAX_JUMPS = 15


def _step(start: int, jump: int) -> str:
    return "\N{NO-BREAK SPACE}".join((str(start), "+" if jump > 0 else "−", str(abs(jump))))


@lru_cache(maxsize=32)
def _jumps_needed(goal: int, sizes: tuple[int, ...]) -> dict[int, int]:
    """From each number that can reach the goal. None starts below 0, or goes on from past the goal."""
    needed, reached = {goal: 0}, {goal}
    for count in range(1, MAX_JUMPS + 1):
        starts = {stop - size for stop in reached for size in sizes if size < 0 or stop - size < goal}
        reached = {start for start in starts if start >= 0 and start not in needed}
        needed |= dict.fromkeys(reached, count)
    return needed


@dataclass(frozen=True, kw_only=True)
class Jumps(Work):
    """Adds one number to another."""

    kind = "jumps"

    start: int
    goal: int
    sizes: tuple[int, ...]

    @property
    def stops(self) -> list[int]:
        return list(accumulate(self.moves, initial=self.start))

    @property
    def here(self) -> int:
        return self.start + sum(self.moves)

    @property
    def marks(self) -> set[int]:
        """The numbers that the line leaves room for from the start."""
        return set(replace(self, moves=()).finished().stops)

    @staticmethod
    def signed(jump: int) -> str:
        return f"{jump:+}".replace("-", "−")

    def _needed_from(self, stop: int) -> int:
        return _jumps_needed(self.goal, self.sizes).get(stop, MAX_JUMPS + 1)

    @property
    def possible(self) -> bool:
        return len(self.moves) + self._needed_from(self.here) <= MAX_JUMPS

    @property
    def task(self) -> Text:
        return say(
            "Start at {start}. Add {number} in jumps.", start=self.start, number=self.goal - self.start
        )

    @property
    def done(self) -> bool:
        return self.here == self.goal

    def _objection(self, jump: int) -> Text:
        if jump > 0 and self.here > self.goal:
            return say("You are past the flag already. Jump back.")
        return say("That jump would go below 0.") if self.here + jump < 0 else ""

    def _after(self, move: int) -> Self:
        if move not in self.sizes:
            raise Refusal(NO_SUCH_MOVE)
        if objection := self._objection(move):
            raise Refusal(objection)
        after = replace(self, moves=(*self.moves, move))
        if not after.possible:
            raise Refusal(
                say("That way, {most} jumps cannot land on the flag. Try another jump.", most=MAX_JUMPS)
            )
        return after

    @property
    def news(self) -> Text:
        added, wanted = self.here - self.start, self.goal - self.start
        if added == wanted:
            return say("You have added {number}.", number=added)
        if added > wanted:
            return say(
                "You have added {number}. That is {extra} too many.", number=added, extra=added - wanted
            )
        if added < 0:
            return say("You have gone back {number}. Now add {more}.", number=-added, more=wanted - added)
        return say("You have added {number} of the {wanted}.", number=added, wanted=wanted)

    @property
    def advice(self) -> Nudge:
        allowed = (size for size in self.sizes if not self._objection(size))
        jump = min(allowed, key=lambda size: (self._needed_from(self.here + size), -size))
        if jump > 0:
            return Nudge(jump, say("Try a jump of {number}.", number=jump))
        return Nudge(jump, say("Jump back {number}.", number=-jump))

    @property
    def total(self) -> int:
        return self.goal

    @property
    def sum_left(self) -> str:
        return _step(self.start, self.goal - self.start)

    @property
    def usual_prompt(self) -> Text:
        return say("What is {sum}?", sum=self.sum_left)

    @property
    def _last_jump(self) -> str:
        return _step(self.stops[-2], self.moves[-1])

    @property
    def tip(self) -> Text:
        return say("Your last jump is {sum}.", sum=self._last_jump)

    @property
    def explanation(self) -> Text:
        whole = say("So {sum}.", sum=self._solved(self.sum_left))
        last = say("Your last jump is {sum}.", sum=self._solved(self._last_jump))
        return last if self._last_jump == self.sum_left else sentences(last, whole)


class DiceJumps(Jumps):
    """Counts alike dice, a jump for each, from 0 or from par."""

    @property
    def face(self) -> int:
        return self.dice[0]

    @property
    def dice_reached(self) -> int:
        """How many dice the marker's number stands for."""
        return self.here // self.face

    @property
    def _wanted(self) -> Text:
        return group_words(self.face, len(self.dice))

    @property
    def marks(self) -> set[int]:
        low, high = sorted((self.start, self.goal))
        return set(range(max(0, low - self.face), high + self.face + bool(self.start), self.face))

    @property
    def task(self) -> Text:
        if self.start:
            return say("Start at par. Jump to {dice}.", dice=self._wanted)
        return say("Make one jump for each die.")

    def _objection(self, jump: int) -> Text:
        if (jump > 0) == (self.goal > self.here):
            return ""
        have = group_words(self.face, self.dice_reached)
        if jump > 0:
            return say("You are at {have}. To get to {dice}, jump back.", have=have, dice=self._wanted)
        return say("You are at {have}. To get to {dice}, jump forward.", have=have, dice=self._wanted)

    @property
    def news(self) -> Text:
        reached = group_words(self.face, self.dice_reached)
        if self.done:
            return say("You are at {dice}.", dice=reached)
        return say("{counts}. That is {dice}.", counts=self.here, dice=reached)

    @property
    def sum_left(self) -> str:
        return f"{len(self.dice)} × {self.face}"

    @property
    def usual_prompt(self) -> Text:
        return say("{dice!c}. How much is that?", dice=self._wanted)

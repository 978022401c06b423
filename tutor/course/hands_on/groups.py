"""Alike dice are tapped into groups, and the count grows with each one."""

from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Self

from tutor.course.hands_on.work import NO_SUCH_MOVE, DiceWork, Nudge, counting_on, written
from tutor.errors import Refusal
from tutor.language import Text, listed, say
from tutor.rules.dice import Dice, Places
from tutor.rules.words import group_words


@dataclass(frozen=True, kw_only=True)
class Groups(DiceWork):
    kind = "groups"

    pairs: bool = False
    """A group is full at two dice."""
    only: int = 0
    """The one face that counts, where the dice go in an upper box."""
    box: Text = ""

    def _takes(self, ring: Places, place: int) -> bool:
        return self.dice[place] == self.dice[ring[0]] and not (self.pairs and len(ring) == 2)

    @property
    def rings(self) -> list[Places]:
        rings: list[Places] = []
        for place in self.moves:
            if rings and self._takes(rings[-1], place):
                rings[-1] += (place,)
            else:
                rings.append((place,))
        return rings

    @property
    def joining(self) -> Places:
        """The loose dice that the group being built can take."""
        return tuple(place for place in self.loose if self.moves and self._takes(self.rings[-1], place))

    @property
    def _starting(self) -> Places:
        loose = self.faces(self.loose)
        alike = (place for place in self.loose if loose.count(self.dice[place]) > 1)
        return tuple(place for place in alike if self.only in (0, self.dice[place]))

    @property
    def task(self) -> Text:
        if self.only:
            return say("Tap each {face}, and count along.", face=self.only)
        return say("Tap two dice that are alike.") if self.pairs else say("Tap the dice that are alike.")

    @property
    def done(self) -> bool:
        return not (self.joining or self._starting)

    def _after(self, move: int) -> Self:
        if move not in self.loose:
            raise Refusal(NO_SUCH_MOVE)
        if move in (self.joining or self._starting):
            return replace(self, moves=(*self.moves, move))
        face = self.dice[move]
        if self.only:
            raise Refusal(
                say("That is a {other}. {box} counts only {face}s.", other=face, box=self.box, face=self.only)
            )
        if self.joining:
            wanted = self.dice[self.joining[0]]
            raise Refusal(say("That is a {other}. This group needs another {face}.", other=face, face=wanted))
        raise Refusal(say("No other {face} is left to go with it. Add it at the end.", face=face))

    def counts(self, ring: Places) -> list[int | None]:
        """The count at each die. One that would give the total away is None."""
        return [None if count == self.total else count for count in accumulate(self.faces(ring))]

    @property
    def news(self) -> Text:
        ring = self.rings[-1]
        face, counts = self.dice[ring[0]], [count for count in self.counts(ring) if count]
        if len(ring) == 1:
            return say("That is one {face}. Find another.", face=face)
        if len(counts) < len(ring):
            return say("{counts}, and one more {face}.", counts=listed(counts, "commas"), face=face)
        if self.pairs and not self.done:
            return say("Double {face} is {sum}. Now make another pair.", face=face, sum=counts[-1])
        if self.joining or self.done:
            words = group_words(face, len(ring))
            return say("{counts}. That is {dice}.", counts=listed(counts, "commas"), dice=words)
        return say(
            "{dice!c} make {sum}. Now build another group.", dice=group_words(face, len(ring)), sum=counts[-1]
        )

    @property
    def advice(self) -> Nudge:
        place = (self.joining or self._starting)[0]
        face = self.dice[place]
        if self.joining:
            return Nudge(place, say("Tap another {face}.", face=face))
        alike = group_words(face, self.faces(self.loose).count(face))
        return Nudge(place, say("There are {dice}. Tap one of them.", dice=alike))

    @property
    def counted(self) -> Dice:
        return tuple(face for face in self.dice if self.only in (0, face))

    @property
    def usual_prompt(self) -> Text:
        return say("What do these dice score in {box}?", box=self.box) if self.only else super().usual_prompt

    @property
    def _terms(self) -> list[int]:
        return [*(sum(self.faces(ring)) for ring in self.rings), *self.faces(() if self.only else self.loose)]

    @property
    def sum_left(self) -> str:
        if len(self._terms) > 1:
            return written(self._terms)
        dice = self.counted
        return written(dice) if len(dice) == 2 else f"{len(dice)} × {dice[0]}"

    @property
    def tip(self) -> Text:
        face = self.counted[0]
        return counting_on(self._terms if len(self._terms) > 1 else (self.total - face, face))

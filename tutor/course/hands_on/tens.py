"""Dice are tapped into ten-frames, until no ten is left among them."""

from dataclasses import replace
from itertools import combinations
from typing import Self

from tutor.course.hands_on.work import NO_SUCH_MOVE, DiceWork, Nudge, counting_on, written
from tutor.errors import Refusal
from tutor.language import Text, listed, say, sentences
from tutor.rules.dice import Places

TEN = 10


class Tens(DiceWork):
    kind = "tens"

    @property
    def frames(self) -> list[Places]:
        """The full frames, then the one being filled, which may be empty."""
        frames: list[Places] = [()]
        for place in self.moves:
            frames[-1] += (place,)
            if sum(self.faces(frames[-1])) == TEN:
                frames.append(())
        return frames

    @property
    def _held(self) -> int:
        return sum(self.faces(self.frames[-1]))

    @property
    def _filling(self) -> Places:
        """The fewest loose dice that would fill the frame, the biggest first. There may be none."""
        loose = sorted(self.loose, key=lambda place: -self.dice[place])
        ways = (way for size in range(len(loose)) for way in combinations(loose, size + 1))
        return next((way for way in ways if self._held + sum(self.faces(way)) == TEN), ())

    @property
    def _stray(self) -> int:
        """In a frame that cannot be filled, a die that is no part of the nearest ten."""
        frame = self.frames[-1]
        free = frame + self.loose
        ways = (way for size in range(len(free)) for way in combinations(free, size + 1))
        tens = (way for way in ways if sum(self.faces(way)) == TEN)
        nearest = max(tens, key=lambda way: len(set(way) & set(frame)))
        return next(place for place in reversed(frame) if place not in nearest)

    @property
    def task(self) -> Text:
        return say("Tap dice that make 10.")

    @property
    def done(self) -> bool:
        return not (self._held or self._filling)

    def _after(self, move: int) -> Self:
        if move in self.frames[-1]:
            return replace(self, moves=tuple(place for place in self.moves if place != move))
        if move not in self.loose:
            raise Refusal(NO_SUCH_MOVE)
        held, face = self._held, self.dice[move]
        if held + face > TEN:
            raise Refusal(
                say(
                    "{held} and {face} make {sum}. Too many! There is room for {room} more.",
                    held=held,
                    face=face,
                    sum=held + face,
                    room=TEN - held,
                )
            )
        return replace(self, moves=(*self.moves, move))

    @property
    def news(self) -> Text:
        held = self._held
        if not held:
            made = say("{dice} make 10!", dice=listed(self.faces(self.frames[-2])))
            return made if self.done else sentences(made, say("Now find another ten."))
        if self._filling:
            return say("You have {held}. How many more make 10?", held=held)
        return say(
            "{held} needs {room} more, but the other dice cannot make {room}. Take a die back out.",
            held=held,
            room=TEN - held,
        )

    @property
    def advice(self) -> Nudge:
        if not self._filling:
            stray = self._stray
            return Nudge(stray, say("Tap the {face} to take it back out.", face=self.dice[stray]))
        place = self._filling[0]
        if not self._held:
            return Nudge(place, say("Start with the {face}.", face=self.dice[place]))
        words = say("There is room for {room}. Tap the {face}.", room=TEN - self._held, face=self.dice[place])
        return Nudge(place, words)

    @property
    def _terms(self) -> tuple[int, ...]:
        terms = (TEN,) * (len(self.frames) - 1) + self.faces(self.loose)
        return terms if len(terms) > 1 else self.faces(self.moves)

    @property
    def sum_left(self) -> str:
        return written(self._terms)

    @property
    def tip(self) -> Text:
        return counting_on(self._terms)

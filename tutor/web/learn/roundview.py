"""Where a round has got to, and the way out of it."""

from dataclasses import dataclass

from flask import url_for

from tutor.language import Text, say
from tutor.practice import rounds as running
from tutor.practice.rounds import Kind
from tutor.store.rounds import Round


def way_out(round_: Round) -> str:
    if running.theme_of(round_):
        return url_for("rounds.puzzle_themes")
    return url_for("home.home" if round_.assignment_id else "rounds.hub")


@dataclass(frozen=True)
class Going:
    """A round that is under way, with question `number` on the page."""

    round: Round
    number: int

    @property
    def is_sprint(self) -> bool:
        return self.round.kind == Kind.SPRINT

    @property
    def done(self) -> int:
        return self.round.ms if self.is_sprint else self.round.answered

    @property
    def whole(self) -> int:
        return running.SPRINT_MS if self.is_sprint else self.round.length

    @property
    def ms_left(self) -> int:
        return running.SPRINT_MS - self.round.ms

    @property
    def seconds_left(self) -> int:
        return round(self.ms_left / 1000)

    @property
    def place(self) -> Text:
        """Nothing, in a round that may end early."""
        if self.round.kind not in (Kind.QUIZ, Kind.DAILY, Kind.SECOND_TRY):
            return ""
        return say("Question {number} of {length}", number=self.number + 1, length=self.round.length)

    @property
    def has_hints(self) -> bool:
        return self.round.kind not in (Kind.SPRINT, Kind.PLACEMENT)

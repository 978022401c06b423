"""What the latest move meant, and how the faces at the table take it."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from tutor.language import Text, say, say_count
from tutor.rules.boxes import FACE_OF, Box, par
from tutor.rules.dice import five_alike
from tutor.rules.game import Game, Move, Roll
from tutor.rules.position import Fill

BIG_SCORE = 25


class Event(Enum):
    """A move is the first of these that it fits."""

    FIVE_ALIKE = auto()
    BONUS = auto()
    YAHTZEE_SCORED = auto()
    LEAD = auto()
    ZERO = auto()
    GOOD_SCORE = auto()
    PLAIN = auto()


# The mover's mood, and everyone else's. Nobody is glad of another's zero.
_MOODS = {
    Event.FIVE_ALIKE: ("happy", "wow"),
    Event.BONUS: ("happy", "wow"),
    Event.YAHTZEE_SCORED: ("happy", "wow"),
    Event.LEAD: ("happy", "calm"),
    Event.ZERO: ("sad", "calm"),
    Event.GOOD_SCORE: ("happy", "calm"),
    Event.PLAIN: ("calm", "calm"),
}
# What a computer player says of its own move, and of a person's.
_QUIPS: dict[Event, tuple[Text, Text]] = {
    Event.FIVE_ALIKE: (say("Five alike!"), ""),
    Event.BONUS: (say("I got the bonus!"), say("You got the bonus. Well done!")),
    Event.YAHTZEE_SCORED: (say("Hooray!"), say("Wow, what a score!")),
    Event.LEAD: (say("Now I’m ahead!"), say("You’re ahead now!")),
    Event.ZERO: (say("Oh no, a zero!"), say("A zero? I get those too.")),
    Event.GOOD_SCORE: (say("I like that!"), say("Nice score!")),
    Event.PLAIN: ("", ""),
}


@dataclass(frozen=True)
class Moment:
    """Something to celebrate."""

    word: Text
    line: Text
    is_bonus: bool = False


@dataclass(frozen=True)
class Reaction:
    before: Game
    move: Move
    after: Game
    totals_shown: bool = True
    """Where people do their own sums, nothing is said that would give a total away."""

    @property
    def mover(self) -> int:
        return self.before.player

    @cached_property
    def event(self) -> Event:
        if not isinstance(self.move, Fill):
            rolled = isinstance(self.move, Roll) and five_alike(self.after.dice)
            return Event.FIVE_ALIKE if rolled else Event.PLAIN
        box, column = self.move.box, self.move.column
        was, now = self.before.sheet[column], self.after.sheets[self.mover][column]
        points = now.points[box]
        fitting = {
            Event.BONUS: self.totals_shown and now.bonus > was.bonus,
            Event.YAHTZEE_SCORED: (box is Box.YAHTZEE and points > 0) or now.extra_bonus > was.extra_bonus,
            Event.LEAD: self.totals_shown and self._overtook,
            Event.ZERO: not points,
            Event.GOOD_SCORE: points >= (par(box) if box in FACE_OF else BIG_SCORE),
        }
        return next((event for event, fits in fitting.items() if fits), Event.PLAIN)

    @property
    def _overtook(self) -> bool:
        rivals = [total for place, total in enumerate(self.after.totals) if place != self.mover]
        return bool(rivals) and self.before.totals[self.mover] < max(rivals) < self.after.totals[self.mover]

    def mood_of(self, place: int) -> str:
        return _MOODS[self.event][place != self.mover]

    def quip_of(self, place: int) -> Text:
        return _QUIPS[self.event][place != self.mover]

    @property
    def moment(self) -> Moment | None:
        rules = self.after.rules
        if self.event is Event.FIVE_ALIKE:
            return Moment(rules.yahtzee_name, say("All five dice are alike."))
        if self.event is Event.BONUS:
            line = say_count("{count} extra point", "{count} extra points", self._bonus_worth)
            return Moment(say("Bonus"), line, is_bonus=True)
        return None

    @property
    def _bonus_worth(self) -> int:
        assert isinstance(self.move, Fill)
        return self.after.rules.upper_bonus * self.after.rules.multipliers[self.move.column]

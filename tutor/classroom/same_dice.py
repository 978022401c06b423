"""Same dice for all: a solo game for each pupil, all drawn from one stream of rolls."""

import statistics
from collections import Counter
from dataclasses import dataclass

from tutor.coach.opponents import OPPONENTS, play_alone
from tutor.coach.words import choice_words
from tutor.language import Text
from tutor.names import new_id
from tutor.play.table import Table, seated, set_up
from tutor.rules.dice import Dice
from tutor.rules.position import Fill
from tutor.rules.rulesets import Rules, read_rules
from tutor.store import games
from tutor.store.activities import Activity
from tutor.store.database import Database
from tutor.store.games import Seat
from tutor.store.learners import Learner

GAME = "game"
COMPARING = 1
"""The stage at which the projector compares the games."""
ENDINGS_SHOWN = 4


@dataclass(frozen=True)
class SharedRoll:
    """The roll that a turn began with for everyone."""

    dice: Dice
    endings: list[tuple[Text, int]]
    """The commonest things that pupils made of it, and how many did each."""
    others: int


@dataclass(frozen=True)
class Spread:
    lowest: int
    middle: float
    highest: int


@dataclass(frozen=True)
class Progress:
    turns: dict[str, int]
    """By pupil."""
    scores: dict[str, int]
    """Of the pupils who have finished, their own sums too."""

    @property
    def playing(self) -> int:
        return len(self.turns) - len(self.scores)

    @property
    def mean_turns(self) -> float:
        return statistics.fmean(self.turns.values()) if self.turns else 0

    @property
    def spread(self) -> Spread | None:
        scores = self.scores.values()
        return Spread(min(scores), statistics.median(scores), max(scores)) if scores else None


@dataclass(frozen=True)
class Comparison:
    expert: int
    turns: list[SharedRoll]


def new_activity(class_id: int, rules: Rules) -> Activity:
    return Activity(0, class_id, GAME, "", 1, rules.turns, rules.key, new_id())


def sit_down(db: Database, activity: Activity, pupil: Learner) -> str:
    """Returns the id of the pupil's game, which is the same every time."""
    game_id, seats = f"c{activity.id}-{pupil.id}", [Seat(learner_id=pupil.id)]
    set_up(db, game_id, read_rules(activity.rules), seats, own_card=True, activity=activity)
    return game_id


def _tables(db: Database, activity: Activity) -> list[Table]:
    return [seated(db, game) for game in games.in_activity(db, activity.id)]


def progress(db: Database, activity: Activity) -> Progress:
    turns, scores = dict[str, int](), dict[str, int]()
    for table in _tables(db, activity):
        for seat in table.seats:
            if seat.learner_id:
                turns[seat.learner_id] = table.turns_played
                if seat.score is not None:
                    scores[seat.learner_id] = seat.score
    return Progress(turns, scores)


def compare(db: Database, activity: Activity) -> Comparison:
    first_rolls: dict[int, Dice] = {}
    endings: dict[int, Counter[Text]] = {}
    for table in _tables(db, activity):
        for before, move, after in table.history:
            if after.rolls_used == 1:
                first_rolls[before.turns_played] = after.dice
            if isinstance(move, Fill):
                endings.setdefault(before.turns_played, Counter())[choice_words(before.position, move)] += 1
    *_, expert = play_alone(OPPONENTS["expert"], read_rules(activity.rules), activity.seed)
    turns = [_shared_roll(first_rolls[turn], endings[turn]) for turn in sorted(endings)]
    return Comparison(expert.totals[0], turns)


def _shared_roll(dice: Dice, endings: Counter[Text]) -> SharedRoll:
    shown = endings.most_common(ENDINGS_SHOWN)
    return SharedRoll(dice, shown, endings.total() - sum(count for _, count in shown))

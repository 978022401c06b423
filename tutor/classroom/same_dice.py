"""Same dice for all: a solo game for each pupil, all drawn from one stream of rolls."""

import statistics
from collections import Counter
from dataclasses import dataclass, replace

from tutor.coach.opponents import OPPONENTS, play_alone
from tutor.coach.words import choice_words
from tutor.names import new_id
from tutor.play.table import CoachMode, Seat, Table, new_game
from tutor.rules.dice import Dice
from tutor.rules.position import Fill
from tutor.rules.rulesets import Rules, read_rules
from tutor.store import games
from tutor.store.activities import Activity
from tutor.store.database import Database
from tutor.store.learners import Learner

GAME = "game"
COMPARING = 1
"""The stage at which the projector compares the games."""
ENDINGS_SHOWN = 4


@dataclass(frozen=True)
class Turn:
    first_roll: Dice
    endings: list[tuple[str, int]]
    """The commonest things that pupils made of it, and how many did each."""
    others: int


@dataclass(frozen=True)
class Progress:
    turns: dict[str, int]
    """By pupil."""
    scores: dict[str, int]
    """Of the pupils who have finished, their own sums too."""

    @property
    def middle(self) -> float:
        return statistics.median(self.scores.values())


@dataclass(frozen=True)
class Comparison:
    expert: int
    turns: list[Turn]


def new_activity(class_id: int, rules: Rules) -> Activity:
    return Activity(0, class_id, GAME, "", 1, rules.turns, rules.key, new_id())


def game_id(activity: Activity, pupil: Learner) -> str:
    return f"c{activity.id}-{pupil.id}"


def sit_down(db: Database, activity: Activity, pupil: Learner) -> str:
    rules, seats = read_rules(activity.rules), [Seat("You")]
    game = new_game(game_id(activity, pupil), pupil.id, rules, seats, CoachMode.ON_REQUEST, own_card=True)
    games.add(db, replace(game, seed=activity.seed, activity_id=activity.id))
    return game.id


def progress(db: Database, activity: Activity) -> Progress:
    stored = games.in_activity(db, activity.id)
    return Progress(
        {pupil: game.moves.count("fill") for pupil, game in stored.items()},
        {pupil: game.score for pupil, game in stored.items() if game.score is not None},
    )


def compare(db: Database, activity: Activity) -> Comparison:
    stored = games.in_activity(db, activity.id)
    first_rolls: dict[int, Dice] = {}
    endings: dict[int, Counter[str]] = {}
    for game in stored.values():
        for before, move, after in Table(game).history:
            if after.rolls_used == 1:
                first_rolls[before.turns_played] = after.dice
            if isinstance(move, Fill):
                endings.setdefault(before.turns_played, Counter())[choice_words(before.position, move)] += 1
    *_, expert = play_alone(OPPONENTS["expert"], read_rules(activity.rules), activity.seed)
    return Comparison(expert.totals[0], [_turn(first_rolls[turn], endings[turn]) for turn in sorted(endings)])


def _turn(first_roll: Dice, endings: Counter[str]) -> Turn:
    shown = endings.most_common(ENDINGS_SHOWN)
    return Turn(first_roll, shown, endings.total() - sum(count for _, count in shown))

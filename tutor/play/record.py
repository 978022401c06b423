"""A learner's record: what one game adds to it, and what the latest games show."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from enum import StrEnum
from math import sqrt
from statistics import fmean, stdev

from tutor.coach.habits import Habit
from tutor.coach.review import Review
from tutor.play.table import CoachMode, Table
from tutor.rules.notation import write_choice, write_position
from tutor.store.games import Seat
from tutor.store.records import Record

RECENT_GAMES = 10
TREND_GAMES = 50
FEWEST_FOR_A_TREND = 10
CLEAR_ERRORS = 2.58
"""Standard errors. Chance alone makes so large a change about 1 time in 100."""
CLEAR_POINTS = 1


@dataclass(frozen=True)
class Lapse:
    """What a habit cost in one game, and the costliest move that showed it."""

    cost: float
    worst: float
    at: int
    round: int
    position: str
    choice: str


def record_of(table: Table, seat: Seat, found: Review) -> Record:
    assert seat.learner_id is not None
    sheet, stored = table.game.sheets[seat.place], table.stored
    lapses = {
        habit: Lapse(
            sum(decision.cost for decision in made),
            made[0].cost,
            made[0].at,
            made[0].round,
            write_position(made[0].advice.position),
            write_choice(made[0].choice),
        )
        for habit, made in found.habits.items()
    }
    return Record(
        seat.learner_id,
        stored.id,
        stored.rules,
        stored.moved_at or stored.at,
        found.score,
        found.given_up,
        coached=(seat.own_coach or stored.coach) == CoachMode.ALWAYS and not stored.own_card,
        bonuses=sum(card.bonus > 0 for card in sheet),
        extra_bonus=sum(card.extra_bonus for card in sheet),
        boxes=json.dumps({box: sum(card.points[box] for card in sheet) for box in table.start.rules.boxes}),
        habits=json.dumps({habit: asdict(lapse) for habit, lapse in lapses.items()}),
    )


@dataclass(frozen=True)
class CostlyHabit:
    habit: Habit
    cost: float
    """In a game, on average."""
    games: int
    """How many of them showed it."""
    example: Lapse
    example_game: Record


def costliest_habit(games: Sequence[Record]) -> CostlyHabit | None:
    shown: dict[Habit, list[tuple[Lapse, Record]]] = {}
    for game in games:
        for habit, lapse in json.loads(game.habits).items():
            shown.setdefault(Habit(habit), []).append((Lapse(**lapse), game))
    found = (
        CostlyHabit(
            habit,
            sum(lapse.cost for lapse, _ in lapses) / len(games),
            len(lapses),
            *max(lapses, key=lambda pair: pair[0].worst),
        )
        for habit, lapses in shown.items()
    )
    return max(found, key=lambda one: one.cost, default=None)


class Direction(StrEnum):
    UP = "up"
    DOWN = "down"
    UNCLEAR = "unclear"


@dataclass(frozen=True)
class Trend:
    """The latest games beside those before them."""

    lately: float
    late_games: int
    before: float
    early_games: int
    direction: Direction


def trend_of(latest_first: Sequence[float]) -> Trend | None:
    """None while there are too few games. It has a direction only if chance would rarely explain it."""
    if len(latest_first) < FEWEST_FOR_A_TREND:
        return None
    split = min(RECENT_GAMES, len(latest_first) // 2)
    late, early = latest_first[:split], latest_first[split:]
    change = fmean(late) - fmean(early)
    # The spread of that change, if the same games had come in any order.
    error = stdev(latest_first) * sqrt(1 / len(late) + 1 / len(early))
    clear = abs(change) >= max(CLEAR_POINTS, CLEAR_ERRORS * error)
    direction = Direction.UNCLEAR if not clear else Direction.UP if change > 0 else Direction.DOWN
    return Trend(fmean(late), len(late), fmean(early), len(early), direction)

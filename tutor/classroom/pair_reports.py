"""How the pairs are getting on, and how their games ended."""

import time
from collections.abc import Container
from dataclasses import dataclass

from tutor.classroom import pairs
from tutor.classroom.live_reports import Marks
from tutor.classroom.pairs import Pair
from tutor.classroom.reports import STUCK_OF, STUCK_WRONG
from tutor.play import padsums, presence
from tutor.play.table import Table, seated
from tutor.store import answers, games
from tutor.store.activities import Activity
from tutor.store.classes import Class
from tutor.store.database import Database

IDLE_MINUTES = 2


@dataclass(frozen=True)
class Watched:
    pair: Pair
    round: int
    """0 until they have a game."""
    idle_minutes: int
    """0 unless it is long enough to tell the teacher."""
    waiting_for: list[str]
    """The pupils whose move, sum or check an idle table needs."""
    struggling: list[str]
    """Those who got most of their last few sums in this game wrong."""

    @property
    def stuck(self) -> bool:
        return bool(self.idle_minutes or self.struggling)


@dataclass(frozen=True)
class Result:
    """One pupil's, in one game."""

    pupil_id: str
    turns: int
    sums: Marks
    score: int | None


def watch(db: Database, class_: Class, activity: Activity) -> list[Watched]:
    """It is asked for every second or two, so only an idle table's game is replayed."""
    return [_watched(db, pair, activity.count, class_.paused) for pair in pairs.all_pairs(db, activity)]


def _watched(db: Database, pair: Pair, rounds: int, paused: bool) -> Watched:
    minutes = 0 if paused or pair.finished else int(time.time() - pair.active_at) // 60
    idle, table = minutes if minutes >= IDLE_MINUTES else 0, pair.playing
    if table is None:
        return Watched(pair, rounds if pair.finished else 0, idle, [], [])
    round_ = min(rounds, table.turns_played // len(table.seats) + 1)
    struggling = [pupil_id for pupil_id in pair.pupil_ids if _struggles(db, pupil_id, table)]
    return Watched(pair, round_, idle, _awaited(db, table) if idle else [], struggling)


def _struggles(db: Database, pupil_id: str, table: Table) -> bool:
    return answers.wrongs_among_last(db, pupil_id, table.stored.id, STUCK_OF) >= STUCK_WRONG


def _awaited(db: Database, table: Table) -> list[str]:
    if not table.stored.on_pad:
        seats = presence.awaited(table)
    elif owed := padsums.owed(table):
        seats = padsums.to_answer(db, table, owed)
    else:
        seats = [table.seats[table.game.player]]
    # On one tablet they answer in turn.
    in_turn = any(seat.host_id for seat in table.seats)
    return [seat.learner_id for seat in (seats[:1] if in_turn else seats) if seat.learner_id]


def results(db: Database, activity: Activity, pupil_ids: Container[str]) -> list[list[Result]]:
    """Game by game, for each one in which a turn was played."""
    tables = (seated(db, game) for game in sorted(games.in_activity(db, activity.id), key=lambda g: g.at))
    found = (_results_at(db, table, pupil_ids) for table in tables if table.turns_played)
    return [rows for rows in found if rows]


def _results_at(db: Database, table: Table, pupil_ids: Container[str]) -> list[Result]:
    sheets, game_id = table.game.sheets, table.stored.id
    return [
        Result(
            seat.learner_id,
            sum(len(card.entries) for card in sheets[seat.place]),
            Marks(answers.under(db, seat.learner_id, game_id)),
            seat.score,
        )
        for seat in table.seats
        if seat.learner_id and seat.learner_id in pupil_ids
    ]

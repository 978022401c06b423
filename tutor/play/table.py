"""A table is a stored game with its seats, replayed."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache, reduce

from tutor.names import new_id
from tutor.rules.entries import Entry
from tutor.rules.game import Game, Move, replay
from tutor.rules.notation import read_move, write_move
from tutor.rules.position import Fill
from tutor.rules.rulesets import Rules, read_rules
from tutor.store import games
from tutor.store.activities import Activity
from tutor.store.database import Database
from tutor.store.games import Seat, StoredGame

Played = tuple[Game, Move, Game]

CHECKPOINT_MOVES = 24


class CoachMode(StrEnum):
    ON_REQUEST = "request"
    ALWAYS = "always"
    AFTER_COSTLY = "costly"


@lru_cache(maxsize=64)
def _checkpoint(start: Game, moves: str) -> Game:
    """Only the game's state is kept: a long game's whole history takes megabytes."""
    return reduce(Game.play, map(read_move, moves.split()), start)


@dataclass(frozen=True)
class Table:
    stored: StoredGame
    seats: tuple[Seat, ...]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.computer]

    @property
    def shared(self) -> bool:
        """More than one device may have it open."""
        return len({seat.learner_id or seat.host_id for seat in self.seats if seat.was_a_persons}) > 1

    @property
    def paired(self) -> bool:
        """A teacher seated its players."""
        return self.stored.activity_id is not None and len(self.seats) > 1

    def seats_on(self, learner_id: str) -> list[Seat]:
        """Those that are played on this learner's screen."""
        staying = (seat for seat in self.people if not seat.departed)
        return [seat for seat in staying if learner_id in (seat.learner_id, seat.host_id)]

    def seat_of(self, learner_id: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.learner_id == learner_id), None)

    def admits(self, learner_id: str) -> bool:
        """Whoever keeps the score pad need not play."""
        return any(learner_id in (seat.learner_id, seat.host_id) for seat in self.seats)

    @cached_property
    def start(self) -> Game:
        game = Game.new(read_rules(self.stored.rules), len(self.seats))
        return replace(game, contenders=(self.stored.starter,)) if self.stored.on_pad else game

    @property
    def moves(self) -> list[Move]:
        return [read_move(written) for written in self.stored.moves.split()]

    @property
    def moves_made(self) -> int:
        return len(self.stored.moves.split())

    @property
    def turns_played(self) -> int:
        """Needs no replay, so a whole class can be counted at every refresh."""
        return sum(isinstance(move, Fill | Entry) for move in self.moves)

    @property
    def history(self) -> tuple[Played, ...]:
        """A replay of the whole game."""
        return tuple(replay(self.start, self.moves))

    @cached_property
    def recent(self) -> tuple[Played, ...]:
        """The end of the history: at least a round of the table, or all that there is."""
        written, a_round = self.stored.moves.split(), len(self.seats) * (self.start.rules.rolls + 1)
        earlier = max(0, len(written) - a_round) // CHECKPOINT_MOVES * CHECKPOINT_MOVES
        game = _checkpoint(self.start, " ".join(written[:earlier]))
        return tuple(replay(game, map(read_move, written[earlier:])))

    @property
    def game(self) -> Game:
        return self.recent[-1][2] if self.recent else self.start

    @property
    def computer_is_up(self) -> bool:
        game = self.game
        return game.started and not game.over and bool(self.seats[game.player].computer)

    @property
    def scored(self) -> bool:
        return any(seat.score is not None for seat in self.seats)

    def after(self, moves: Sequence[Move]) -> "Table":
        """Refuses an illegal move. Nothing is stored."""
        reduce(Game.play, moves, self.game)
        written = " ".join((*self.stored.moves.split(), *map(write_move, moves)))
        return replace(self, stored=replace(self.stored, moves=written))

    def with_seat(self, changed: Seat) -> "Table":
        seats = tuple(changed if seat.place == changed.place else seat for seat in self.seats)
        return replace(self, seats=seats)


def set_up(
    db: Database,
    game_id: str,
    rules: Rules,
    seats: Sequence[Seat],
    coach: CoachMode = CoachMode.ON_REQUEST,
    own_card: bool = False,
    activity: Activity | None = None,
    on_pad: bool = False,
    partner_checks: bool = False,
) -> None:
    """The seats take their places in order. The games of one activity share its dice."""
    Game.new(rules, len(seats))
    seed, activity_id = (activity.seed, activity.id) if activity else (new_id(), None)
    game = StoredGame(game_id, rules.key, seed, coach, own_card, activity_id, time.time(), on_pad=on_pad)
    game = replace(game, partner_checks=partner_checks)
    games.add(db, game, (replace(seat, game_id=game_id, place=place) for place, seat in enumerate(seats)))


def seated(db: Database, game: StoredGame) -> Table:
    return Table(game, games.seats_of(db, game.id))


def find_table(db: Database, game_id: str, on_pad: bool = False) -> Table | None:
    """Neither kind of game is found as the other, so the pad's dice are never rolled for it."""
    game = games.get(db, game_id)
    return seated(db, game) if game and bool(game.on_pad) == on_pad else None

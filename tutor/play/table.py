"""A stored game, replayed, with the moves that can be made on it."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache

from tutor.coach.opponents import OPPONENTS, Opponent
from tutor.errors import Refusal
from tutor.names import new_id
from tutor.rules.game import Cup, Game, Move, replay
from tutor.rules.notation import read_move, write_move
from tutor.rules.rulesets import Rules, read_rules
from tutor.store import games
from tutor.store.database import Database
from tutor.store.games import StoredGame

Played = tuple[Game, Move, Game]


class CoachMode(StrEnum):
    ON_REQUEST = "request"
    ALWAYS = "always"
    AFTER_COSTLY = "costly"


@dataclass(frozen=True)
class Seat:
    name: str
    level: str = ""
    """Names an opponent, or is empty for a person."""

    @property
    def opponent(self) -> Opponent | None:
        return OPPONENTS.get(self.level)


def new_game(
    game_id: str, learner_id: str, rules: Rules, seats: Sequence[Seat], coach: CoachMode, own_card: bool
) -> StoredGame:
    Game.new(rules, len(seats))
    written = json.dumps([[seat.name, seat.level] for seat in seats])
    return StoredGame(game_id, learner_id, rules.key, new_id(), written, coach, own_card, None, time.time())


@lru_cache(maxsize=128)
def _history(rules: str, players: int, moves: str) -> tuple[Played, ...]:
    return tuple(replay(Game.new(read_rules(rules), players), map(read_move, moves.split())))


@dataclass(frozen=True)
class Table:
    stored: StoredGame

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(Seat(*seat) for seat in json.loads(self.stored.seats))

    @cached_property
    def start(self) -> Game:
        return Game.new(read_rules(self.stored.rules), len(self.seats))

    @cached_property
    def history(self) -> tuple[Played, ...]:
        return _history(self.stored.rules, len(self.seats), self.stored.moves)

    @property
    def game(self) -> Game:
        return self.history[-1][2] if self.history else self.start

    @property
    def cup(self) -> Cup:
        return Cup(self.stored.seed)

    @property
    def computer_is_up(self) -> bool:
        game = self.game
        return game.started and not game.over and self.seats[game.player].opponent is not None

    def computer_moves(self, all_of_them: bool) -> list[Move]:
        """The next move, or every move until a person is up."""
        game, moves = self.game, list[Move]()
        while not game.over and (opponent := self.seats[game.player].opponent):
            moves.append(opponent.next_move(game, self.cup))
            game = game.play(moves[-1])
            if not all_of_them:
                break
        if not moves:
            raise Refusal("It is not a computer player’s turn.")
        return moves

    def play(self, db: Database, moves: Sequence[Move]) -> "Table":
        """Stores the moves, unless another tab moved first."""
        game = self.game
        for move in moves:
            game = game.play(move)
        written = " ".join((*self.stored.moves.split(), *map(write_move, moves)))
        if games.save_moves(db, self.stored, written):
            return Table(replace(self.stored, moves=written))
        return Table(games.get(db, self.stored.learner_id, self.stored.id) or self.stored)

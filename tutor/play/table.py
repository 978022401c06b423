"""A stored game, replayed, with the moves that can be made on it."""

import json
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache, reduce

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

CHECKPOINT_MOVES = 24
YOU = "You"
"""The seat of a learner who has no name."""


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


@lru_cache(maxsize=64)
def _checkpoint(start: Game, moves: str) -> Game:
    """Only the game's state is kept: a long game's whole history takes megabytes."""
    return reduce(Game.play, map(read_move, moves.split()), start)


@dataclass(frozen=True)
class Table:
    stored: StoredGame

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        first, *others = (Seat(*seat) for seat in json.loads(self.stored.seats))
        # Where people pass and play, "you" is whoever holds the screen.
        shared = first.name == YOU and any(not seat.opponent for seat in others)
        return (Seat("Player 1") if shared else first, *others)

    @cached_property
    def start(self) -> Game:
        return Game.new(read_rules(self.stored.rules), len(self.seats))

    @property
    def moves(self) -> list[Move]:
        return [read_move(written) for written in self.stored.moves.split()]

    @property
    def moves_made(self) -> int:
        return len(self.stored.moves.split())

    @property
    def history(self) -> tuple[Played, ...]:
        """A replay of the whole game."""
        return tuple(replay(self.start, self.moves))

    @cached_property
    def recent(self) -> tuple[Played, ...]:
        """The end of the history: at least a round of the table, or all that there is."""
        written, a_round = self.stored.moves.split(), len(self.seats) * (self.start.rules.rolls + 1)
        settled = max(0, len(written) - a_round) // CHECKPOINT_MOVES * CHECKPOINT_MOVES
        game = _checkpoint(self.start, " ".join(written[:settled]))
        return tuple(replay(game, map(read_move, written[settled:])))

    @property
    def game(self) -> Game:
        return self.recent[-1][2] if self.recent else self.start

    @property
    def one_person(self) -> bool:
        return sum(not seat.opponent for seat in self.seats) == 1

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

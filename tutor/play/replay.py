"""A finished game, move by move. Nothing here is stored."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache

from tutor.coach.advice import Advice, expected_total
from tutor.coach.review import Decision
from tutor.coach.targets import Much, Race
from tutor.play.results import is_finished
from tutor.play.table import Table
from tutor.rules.entries import Entry
from tutor.rules.game import Game, Move, replay
from tutor.rules.notation import read_move
from tutor.rules.position import Choice

GAMES_IN_MEMORY = 64
WORTH_MARKING = Much(always=0.05, least=0.02, share=1 / 3)


class Grade(StrEnum):
    BEST = "best"
    FOR_POINTS = "for-points"
    """The best for the average, where another move had a somewhat better chance to win."""
    FINE = "fine"
    TO_WIN = "to-win"
    MISSED_CHANCE = "missed-chance"
    """Good for the average, but it threw away much of the chance to win."""
    MISTAKE = "mistake"
    UNKNOWN = "unknown"
    """A score that was written on the pad without its dice."""


def grade_of(decision: Decision) -> Grade:
    race, choice = decision.race, decision.choice
    if decision.to_win:
        return Grade.TO_WIN
    if not decision.fine:
        return Grade.MISTAKE
    if race and race.chase.throws_away(choice, WORTH_MARKING) and not race.excuses(choice):
        return Grade.MISSED_CHANCE
    if not decision.advice.is_best(choice):
        return Grade.FINE
    return Grade.FOR_POINTS if race and not race.chase.is_fine(choice) else Grade.BEST


def better_move(decision: Decision) -> Choice:
    """The best for the average, unless that would cost a real part of the chance to win."""
    race = decision.race
    return race.chase.best if race and race.chase.differs else decision.advice.best


@dataclass(frozen=True)
class Stop:
    """A keep, or a box filled."""

    at: int
    """How many moves came before it."""
    place: int


@dataclass(frozen=True)
class Point:
    """A stop, as the coach sees it."""

    at: int
    round: int
    roll: int
    expected: float
    """The final total, after the move."""
    cost: float
    grade: Grade

    @classmethod
    def of(cls, made: Decision, on_pad: bool = False) -> "Point":
        """The score pad does not know the roll."""
        position = made.advice.position
        roll = 0 if on_pad else position.rules.rolls - position.rolls_left
        return cls(made.at, made.round, roll, made.expected, made.cost, grade_of(made))


def _is_stop(before: Game, move: Move) -> bool:
    return isinstance(move, Entry) or before.choice_in(move) is not None


def _as_it_stood(game: Game, on_pad: bool) -> Game:
    """The pad stores a turn's last dice as its first roll. The only choice that it knows of is the box."""
    return replace(game, rolls_used=game.rules.rolls) if on_pad else game


def _decision(game: Game, choice: Choice, target: int | None, at: int) -> Decision:
    return Decision(game.round, Advice(game.position), choice, 0, Race.of(game, target), at)


@lru_cache(maxsize=GAMES_IN_MEMORY)
def _stops(start: Game, moves: str) -> tuple[Stop, ...]:
    history = enumerate(replay(start, map(read_move, moves.split())))
    return tuple(Stop(at, before.player) for at, (before, move, _) in history if _is_stop(before, move))


@lru_cache(maxsize=GAMES_IN_MEMORY)
def _points(start: Game, moves: str, place: int, target: int | None, on_pad: bool) -> tuple[Point, ...]:
    """Only figures are kept, so that a step needs the coach for its own move alone."""
    points = []
    for at, (before, move, after) in enumerate(replay(start, map(read_move, moves.split()))):
        if not _is_stop(before, move) or before.player != place:
            continue
        if (choice := before.choice_in(move)) is None:
            points.append(Point(at, before.round, 0, expected_total(after.sheets[place]), 0, Grade.UNKNOWN))
            continue
        points.append(Point.of(_decision(_as_it_stood(before, on_pad), choice, target, at), on_pad))
    return tuple(points)


def points_of(table: Table, place: int) -> tuple[Point, ...]:
    stored = table.stored
    return _points(table.start, stored.moves, place, table.seats[place].target, bool(stored.on_pad))


def may_replay(table: Table, learner_id: str) -> bool:
    """Any other game would show dice, or sums, that are still to be played."""
    done = table.game.over and not table.stored.sums_left if table.stored.on_pad else is_finished(table)
    return done and not table.stored.abandoned and bool(table.seats_on(learner_id))


@dataclass(frozen=True)
class Step:
    """A place in a finished game: a stop, or the end."""

    whole: Table
    at: int
    followed: int
    """The seat whose moves are stepped through."""
    rivals: bool
    """The other seats' moves are too."""

    @classmethod
    def near(cls, table: Table, at: int | None, followed: int, rivals: bool) -> "Step":
        """The first stop from `at` on. Whoever's it is, an address that names a stop leads to that one."""
        step = cls(table, 0, followed, rivals)
        if any(stop.at == at for stop in _stops(table.start, table.stored.moves)):
            return replace(step, at=at or 0)
        return replace(step, at=next((stop for stop in step.route if stop >= (at or 0)), table.moves_made))

    @cached_property
    def route(self) -> list[int]:
        """Where the buttons lead, with the end last."""
        stops = _stops(self.whole.start, self.whole.stored.moves)
        return [stop.at for stop in stops if self.rivals or stop.place == self.followed] + [self.end]

    @property
    def end(self) -> int:
        return self.whole.moves_made

    @property
    def before(self) -> int | None:
        place = bisect_left(self.route, self.at)
        return self.route[place - 1] if place else None

    @property
    def after(self) -> int | None:
        return next((at for at in self.route if at > self.at), None)

    @property
    def points(self) -> tuple[Point, ...]:
        return points_of(self.whole, self.followed)

    @property
    def next_mistake(self) -> int | None:
        """After the last one comes the first."""
        others = [one.at for one in self.points if one.grade is Grade.MISTAKE and one.at != self.at]
        return min(others, key=lambda at: (at < self.at, at), default=None)

    @cached_property
    def table(self) -> Table:
        """As it stood before the move."""
        stored = self.whole.stored
        return replace(self.whole, stored=replace(stored, moves=" ".join(stored.moves.split()[: self.at])))

    @cached_property
    def game(self) -> Game:
        return _as_it_stood(self.table.game, self.whole.stored.on_pad)

    @cached_property
    def move(self) -> Move | None:
        return read_move(self.whole.stored.moves.split()[self.at]) if self.at < self.end else None

    @property
    def place(self) -> int:
        return self.game.player if self.move else self.followed

    @cached_property
    def played(self) -> Decision | None:
        """None at the end, and for a score without dice."""
        choice = self.game.choice_in(self.move) if self.move else None
        return _decision(self.game, choice, self.whole.seats[self.place].target, self.at) if choice else None

"""Splits a player's result into the best average, luck, and points given up."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from tutor.coach.advice import Advice, best_average
from tutor.coach.habits import Habit, habit_in
from tutor.coach.targets import Race
from tutor.rules.dice import faces_at
from tutor.rules.game import Game, Move, Roll, RollOff, replay
from tutor.rules.position import Choice


@dataclass(frozen=True)
class Decision:
    round: int
    advice: Advice
    choice: Choice
    luck: float
    """How far the roll before this decision beat the average of all that it could have given."""
    race: Race | None = None
    at: int = 0
    """How many moves of the game came before it."""

    @cached_property
    def excused(self) -> bool:
        """It gave up points on average, but did well by the chance to win."""
        return bool(self.race and not self.advice.is_best(self.choice) and self.race.excuses(self.choice))

    @cached_property
    def to_win(self) -> bool:
        """The points that it gave up bought some of that chance."""
        return bool(self.race and self.excused and self.race.gains_by(self.choice))

    @property
    def cost(self) -> float:
        return self.advice.cost(self.choice)

    @property
    def expected(self) -> float:
        return self.advice.expected[self.choice]

    @property
    def fine(self) -> bool:
        return self.advice.is_fine(self.choice) or self.excused

    @property
    def habit(self) -> Habit | None:
        return None if self.fine else habit_in(self.advice, self.choice)


@dataclass(frozen=True)
class Review:
    best_average: float
    decisions: tuple[Decision, ...]
    score: int
    column_gain: float = 0
    """In Triple: what the choice of columns added to `best_average`, which values each as if played alone."""

    @property
    def luck(self) -> float:
        return sum(decision.luck for decision in self.decisions)

    @property
    def given_up(self) -> float:
        return sum(decision.cost for decision in self.decisions if not decision.to_win)

    @property
    def spent_to_win(self) -> float:
        """With `luck` and `given_up`, it makes up the difference between the score and the best average."""
        return sum(decision.cost for decision in self.decisions if decision.to_win)

    @property
    def mistakes(self) -> list[Decision]:
        """The costliest first."""
        return sorted((d for d in self.decisions if not d.fine), key=lambda decision: -decision.cost)

    @property
    def habits(self) -> dict[Habit, list[Decision]]:
        found: dict[Habit, list[Decision]] = {}
        for decision in self.mistakes:
            if habit := decision.habit:
                found.setdefault(habit, []).append(decision)
        return found


def review(start: Game, moves: Iterable[Move], player: int, own_target: int | None = None) -> Review:
    from tutor.coach.turn import solved_turn

    decisions, game, luck, column_gain = [], start, 0.0, 0.0
    for at, (before, move, game) in enumerate(replay(start, moves)):
        if isinstance(move, RollOff) or before.player != player:
            continue
        if (choice := before.choice_in(move)) is not None:
            race = Race.of(before, own_target)
            decisions.append(Decision(before.round, Advice(before.position), choice, luck, race, at))
        if isinstance(move, Roll):
            turn = solved_turn(before.sheet)
            luck = turn.luck(faces_at(move.held, before.dice), game.dice, game.rolls_left)
            if start.rules.several_columns and not before.dice:
                column_gain += turn.average_roll((), game.rolls_left)
    return Review(best_average(start.rules), tuple(decisions), game.totals[player], column_gain)

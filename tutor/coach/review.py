"""Splits a player's result into the best average, luck, and points given up."""

from collections.abc import Iterable
from dataclasses import dataclass

from tutor.coach.advice import Advice, best_average
from tutor.coach.habits import Habit, habit_in
from tutor.rules.game import Game, Move, RollOff, replay
from tutor.rules.position import Choice


@dataclass(frozen=True)
class Decision:
    round: int
    advice: Advice
    choice: Choice
    luck: float
    """How far the roll before this decision moved the expected total."""

    @property
    def cost(self) -> float:
        return self.advice.cost(self.choice)

    @property
    def expected(self) -> float:
        return self.advice.expected[self.choice]

    @property
    def fine(self) -> bool:
        return self.advice.is_fine(self.choice)

    @property
    def habit(self) -> Habit | None:
        return habit_in(self.advice, self.choice)


@dataclass(frozen=True)
class Review:
    best_average: float
    decisions: tuple[Decision, ...]
    score: int

    @property
    def luck(self) -> float:
        return sum(decision.luck for decision in self.decisions)

    @property
    def given_up(self) -> float:
        return sum(decision.cost for decision in self.decisions)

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


def review(start: Game, moves: Iterable[Move], player: int) -> Review:
    expected = average = best_average(start.rules)
    decisions, game = [], start
    for before, move, after in replay(start, moves):
        game = after
        choice = None if isinstance(move, RollOff) or before.player != player else before.choice_in(move)
        if choice is not None:
            advice = Advice(before.position)
            decisions.append(Decision(before.round, advice, choice, advice.expected[advice.best] - expected))
            expected = advice.expected[choice]
    return Review(average, tuple(decisions), game.totals[player])

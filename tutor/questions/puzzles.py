"""A puzzle is a position to find the best move in: for the best average, or to reach a total."""

from dataclasses import dataclass

from tutor.coach.targets import Target
from tutor.questions.needs import chase_question
from tutor.questions.question import Draw, Question
from tutor.questions.strategy import move_question
from tutor.rules.notation import read_position, write_position
from tutor.rules.position import Position


@dataclass(frozen=True)
class Puzzle:
    position: Position
    target: int | None = None

    def __str__(self) -> str:
        return write_focus(write_position(self.position), self.target)

    @classmethod
    def read(cls, focus: str) -> "Puzzle":
        position, _, target = focus.partition("@")
        return cls(read_position(position), int(target) if target else None)

    @property
    def question(self) -> Question:
        if self.target:
            return chase_question(self.position, Target(self.target))
        return move_question(self.position)


def write_focus(position: str, target: int | None) -> str:
    return f"{position}@{target}" if target else position


def position_in(focus: str) -> str:
    return focus.partition("@")[0]


def draw_puzzle(draw: Draw) -> Question:
    """The one named by the focus."""
    return Puzzle.read(draw.focus).question

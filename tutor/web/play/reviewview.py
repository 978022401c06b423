"""What the review of one seat's game shows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from tutor.coach.habits import HABIT_NAMES
from tutor.coach.review import Decision, Review
from tutor.coach.words import Tense, advice_sentence, choice_words
from tutor.course.lesson import Lesson
from tutor.language import Text
from tutor.play.replay import Grade, Point, better_move
from tutor.questions.question import Scene
from tutor.rules.dice import Dice, write_dice
from tutor.web.play.replaywords import Verdict, Worth, compared, graded, when
from tutor.web.play.turnview import move_told

MOMENTS_SHOWN = 3


@dataclass(frozen=True)
class HabitRow:
    name: Text
    times: int
    cost: float
    lesson: Lesson


@dataclass(frozen=True)
class Moment:
    """A move that mattered."""

    at: int
    """Its place in the replay."""
    when: Text
    dice: Dice
    move: Text
    verdict: Verdict
    advice: Text
    """Empty where the chances say more."""
    compared: list[Worth]
    card: Scene


@dataclass(frozen=True)
class DecisionRow:
    at: int
    round: int
    dice: str
    move: Text
    better: Text
    """Empty for the best move, and for one made to win."""
    cost: float
    grade: Grade


@dataclass(frozen=True)
class ReviewView:
    review: Review
    lessons: Mapping[str, Lesson]
    own: bool
    """The seat is the reader's."""

    @cached_property
    def points(self) -> list[Point]:
        return list(map(Point.of, self.review.decisions))

    @property
    def average(self) -> float:
        return round(self.review.best_average, 1)

    @property
    def given_up(self) -> float:
        return round(self.review.given_up, 1)

    @property
    def spent_to_win(self) -> float:
        return round(self.review.spent_to_win, 1)

    @property
    def column_gain(self) -> float:
        return round(self.review.column_gain, 1)

    @property
    def luck(self) -> float:
        """It takes the rounding, so that the figures on the page add up too. Adding 0.0 unsigns a zero."""
        spent = self.given_up + self.spent_to_win
        return round(self.review.score - self.average - self.column_gain + spent, 1) + 0.0

    @property
    def habits(self) -> list[HabitRow]:
        return [
            HabitRow(HABIT_NAMES[habit], len(made), sum(one.cost for one in made), self.lessons[habit])
            for habit, made in self.review.habits.items()
        ]

    def _graded(self, *grades: Grade) -> list[tuple[Point, Decision]]:
        return [
            pair for pair in zip(self.points, self.review.decisions, strict=True) if pair[0].grade in grades
        ]

    @property
    def moments(self) -> list[Moment]:
        costliest = sorted(self._graded(Grade.MISTAKE), key=lambda pair: -pair[0].cost)
        return [self._moment(*pair) for pair in costliest[:MOMENTS_SHOWN]]

    @property
    def endgame(self) -> list[Moment]:
        """Where playing for the win and playing for the average parted, in the order played."""
        return [self._moment(*pair) for pair in self._graded(Grade.TO_WIN, Grade.MISSED_CHANCE)]

    @property
    def decisions(self) -> list[DecisionRow]:
        return [_row(*pair) for pair in self._graded(*Grade)]

    def _moment(self, point: Point, decision: Decision) -> Moment:
        advice, position = decision.advice, decision.advice.position
        raced = decision.race and decision.race.chase.matters
        return Moment(
            point.at,
            when(point.round, point.roll),
            position.dice,
            move_told(advice, decision.choice),
            graded(decision, self.lessons, Tense.PAST, self.own),
            "" if raced else advice_sentence(advice, Tense.PAST),
            compared(decision) if raced else [],
            replace(Scene.of(position), totals=True),
        )


def _row(point: Point, decision: Decision) -> DecisionRow:
    position = decision.advice.position
    return DecisionRow(
        point.at,
        decision.round,
        write_dice(position.dice),
        choice_words(position, decision.choice, Tense.PAST),
        "" if point.grade in (Grade.BEST, Grade.TO_WIN) else choice_words(position, better_move(decision)),
        decision.cost,
        point.grade,
    )

"""What the review of one seat's game shows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tutor.coach.habits import HABIT_NAMES
from tutor.coach.review import Decision, Review
from tutor.coach.words import Tense, advice_sentence, choice_words, verdict_sentence
from tutor.course.lesson import Lesson
from tutor.language import Text, say
from tutor.questions.question import Scene
from tutor.rules.dice import Dice, write_dice
from tutor.web import charts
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

    round: int
    roll: int
    dice: Dice
    move: Text
    verdict: Text
    advice: Text
    card: Scene


@dataclass(frozen=True)
class DecisionRow:
    round: int
    dice: str
    move: Text
    better: Text
    """Empty for the best move."""
    cost: float
    fine: bool


@dataclass(frozen=True)
class ReviewView:
    review: Review
    lessons: Mapping[str, Lesson]

    @property
    def average(self) -> float:
        return round(self.review.best_average, 1)

    @property
    def given_up(self) -> float:
        return round(self.review.given_up, 1)

    @property
    def column_gain(self) -> float:
        return round(self.review.column_gain, 1)

    @property
    def luck(self) -> float:
        """It takes the rounding, so that the figures on the page add up too."""
        return self.review.score - self.average - self.column_gain + self.given_up

    @property
    def chart(self) -> charts.Chart:
        review = self.review
        description = say(
            "The total to expect, move by move: from {start:.0f} at the start to {end} at the end.",
            start=self.average,
            end=review.score,
        )
        return charts.line_chart(
            description,
            [review.best_average, *(decision.expected for decision in review.decisions)],
            (say("start"), say("end")),
            [(review.best_average, say("best average"))],
        )

    @property
    def habits(self) -> list[HabitRow]:
        return [
            HabitRow(HABIT_NAMES[habit], len(made), sum(one.cost for one in made), self.lessons[habit])
            for habit, made in self.review.habits.items()
        ]

    @property
    def moments(self) -> list[Moment]:
        return [_moment(decision) for decision in self.review.mistakes[:MOMENTS_SHOWN]]

    @property
    def decisions(self) -> list[DecisionRow]:
        return [_row(decision) for decision in self.review.decisions]


def _moment(decision: Decision) -> Moment:
    advice, position = decision.advice, decision.advice.position
    return Moment(
        decision.round,
        position.rules.rolls - position.rolls_left,
        position.dice,
        move_told(advice, decision.choice),
        verdict_sentence(advice, decision.choice, Tense.PAST),
        advice_sentence(advice, Tense.PAST),
        replace(Scene.of(position), totals=True),
    )


def _row(decision: Decision) -> DecisionRow:
    advice, position = decision.advice, decision.advice.position
    return DecisionRow(
        decision.round,
        write_dice(position.dice),
        choice_words(position, decision.choice, Tense.PAST),
        "" if advice.is_best(decision.choice) else choice_words(position, advice.best),
        decision.cost,
        decision.fine,
    )

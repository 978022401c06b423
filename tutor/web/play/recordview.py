"""What Your game shows for one rule set."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

from tutor.coach.advice import Advice
from tutor.coach.best_play import BestPlay
from tutor.coach.habits import HABIT_NAMES
from tutor.coach.opponents import OPPONENTS
from tutor.coach.words import Tense, advice_sentence, percent_words, verdict_sentence
from tutor.course.lesson import Lesson
from tutor.language import Text, listed, say, say_count
from tutor.play.record import (
    FEWEST_FOR_A_TREND,
    RECENT_GAMES,
    CostlyHabit,
    Direction,
    Trend,
    costliest_habit,
    trend_of,
)
from tutor.questions.question import Scene
from tutor.rules.boxes import Box
from tutor.rules.notation import read_choice, read_position
from tutor.rules.rulesets import Rules
from tutor.rules.words import box_name
from tutor.store.records import CardTotals, Record, Rivalry, Scores
from tutor.web import charts
from tutor.web.play.turnview import move_told

GAMES_IN_THE_STRIP = 6

_SKILL_TRENDS = {
    Direction.DOWN: say("You are improving!"),
    Direction.UP: say("You have given up more lately."),
    Direction.UNCLEAR: say("Any change so far could be chance."),
}
_SCORE_TRENDS = {
    Direction.UP: say("Your scores have gone up."),
    Direction.DOWN: say("Your scores have gone down."),
    Direction.UNCLEAR: say("Any change so far could be luck."),
}


@dataclass(frozen=True)
class Series:
    """One figure, game by game."""

    trend: Trend | None
    verdict: Text
    chart: charts.Chart | None
    """One game makes no line."""


@dataclass(frozen=True)
class HabitCard:
    found: CostlyHabit
    name: Text
    lesson: Lesson
    scene: Scene
    move: Text
    verdict: Text
    advice: Text


@dataclass(frozen=True)
class BoxRow:
    box: Box | None
    """None for the extra Yahtzees' bonuses."""
    name: Text
    own: float
    best: float | None


@dataclass(frozen=True)
class RivalRow:
    name: Text
    results: Rivalry


@dataclass(frozen=True)
class RecordView:
    rules: Rules
    scores: Scores
    games: Sequence[Record]
    """The latest first, like `unaided`, which leaves out those with the coach always on."""
    unaided: Sequence[Record]
    totals: CardTotals
    rivalries: Sequence[Rivalry]
    lessons: Mapping[str, Lesson]
    one_column_average: float
    best: BestPlay | None
    """None in Triple, and until it has been worked out."""

    @property
    def best_average(self) -> int | None:
        return None if self.rules.several_columns else round(self.one_column_average)

    @property
    def recent(self) -> Sequence[Record]:
        return self.unaided[:RECENT_GAMES]

    @property
    def strip(self) -> Sequence[Record]:
        return self.games[:GAMES_IN_THE_STRIP]

    @property
    def given_up(self) -> float:
        """Whole, so that it adds up with the scores beside it, unless that would hide it altogether."""
        mean = fmean(game.given_up for game in self.recent)
        return round(mean) if mean >= 1 else charts.figure(mean)

    @property
    def without_luck(self) -> int | None:
        return self.best_average - round(self.given_up) if self.best_average else None

    @property
    def any_coached(self) -> bool:
        return any(game.coached for game in self.games)

    @cached_property
    def skill(self) -> Series:
        lost = [game.given_up for game in self.unaided]
        told = say("Points given up in each game, oldest first: {points}.", points=_oldest_first(lost))
        return _series(lost, _SKILL_TRENDS, told, span=(0, charts.LEAST_SPAN))

    @cached_property
    def scoring(self) -> Series:
        scores = [game.score for game in self.games]
        told = say("Your score in each game, oldest first: {points}.", points=_oldest_first(scores))
        marks = [(self.best_average, say("best average"))] if self.best_average else []
        return _series(scores, _SCORE_TRENDS, told, marks)

    @property
    def is_improving(self) -> bool:
        return self.skill.trend is not None and self.skill.trend.direction is Direction.DOWN

    @cached_property
    def habit(self) -> HabitCard | None:
        found = costliest_habit(self.recent)
        if found is None:
            return None
        advice, choice = Advice(read_position(found.example.position)), read_choice(found.example.choice)
        return HabitCard(
            found,
            HABIT_NAMES[found.habit],
            self.lessons[found.habit],
            replace(Scene.of(advice.position), totals=True),
            move_told(advice, choice),
            verdict_sentence(advice, choice, Tense.PAST),
            advice_sentence(advice, Tense.PAST),
        )

    @property
    def columns(self) -> int:
        """Played in all. A game has one, or three in Triple."""
        return self.scores.games * len(self.rules.multipliers)

    @property
    def bonus_share(self) -> float:
        return self.totals.bonuses / self.columns

    @property
    def bonus_words(self) -> Text:
        return percent_words(self.bonus_share)

    @property
    def best_bonus_words(self) -> Text:
        return percent_words(self.best.bonus_chance) if self.best else ""

    @cached_property
    def boxes(self) -> list[BoxRow]:
        rules, best, totals = self.rules, self.best, self.totals
        rows = [
            BoxRow(
                box, box_name(rules, box), totals.boxes[box] / self.columns, best.boxes[box] if best else None
            )
            for box in rules.boxes
        ]
        if rules.extra_bonus:
            extras = totals.extra_bonus / self.columns
            rows.append(BoxRow(None, say("Extra Yahtzees"), extras, best.extra_bonus if best else None))
        return rows

    @cached_property
    def longest_bar(self) -> float:
        return max(1, *(max(row.own, row.best or 0) for row in self.boxes))

    @property
    def rivals(self) -> list[RivalRow]:
        return [
            RivalRow(OPPONENTS[one.computer].name if one.computer else one.name or say("Other people"), one)
            for one in self.rivalries
        ]


def _oldest_first(latest_first: Sequence[float]) -> Text:
    return listed(map(round, reversed(latest_first)), "commas")


def _series(
    latest_first: Sequence[float],
    verdicts: Mapping[Direction, Text],
    description: Text,
    marks: Sequence[tuple[float, Text]] = (),
    span: Sequence[float] = (),
) -> Series:
    trend, more = trend_of(latest_first), FEWEST_FOR_A_TREND - len(latest_first)
    too_few = say_count(
        "Play {count} more game to see a trend.", "Play {count} more games to see a trend.", more
    )
    chart = None
    if len(latest_first) > 1:
        chart = charts.line_chart(
            description, latest_first[::-1], (say("oldest"), say("latest")), marks, span
        )
    return Series(trend, verdicts[trend.direction] if trend else too_few, chart)

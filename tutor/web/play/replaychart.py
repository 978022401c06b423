"""The chart of a finished game, whose points lead to their moves. Places are in hundredths of its size."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.coach.advice import best_average
from tutor.language import Text, say, sentences
from tutor.play.replay import Grade, Point
from tutor.play.table import Table
from tutor.web import charts
from tutor.web.play.replaywords import GRADE_NAMES, when


@dataclass(frozen=True)
class Spot:
    at: int
    x: float
    y: float
    grade: Grade
    label: Text


@dataclass(frozen=True)
class MoveChart:
    description: Text
    start: float
    """The height of the best average, where the line starts."""
    spots: list[Spot]
    grid: list[tuple[float, int]]

    @property
    def gap(self) -> float:
        return 100 / len(self.spots)

    def number_of(self, at: int) -> int:
        """Of the spot at that move or, for another player's move, the one before. The first is 1."""
        return max(1, bisect_left([spot.at for spot in self.spots], at + 1))

    def x_of(self, at: int) -> float:
        """Another player's move falls between two spots."""
        earlier = sum(spot.at < at for spot in self.spots)
        on_spot = any(spot.at == at for spot in self.spots)
        return round(min(100, self.gap * (earlier + (1 if on_spot else 0.5))), 2)

    @property
    def grades(self) -> list[Grade]:
        """Those that are marked."""
        marked = (Grade.MISTAKE, Grade.TO_WIN, Grade.MISSED_CHANCE)
        return [grade for grade in marked if any(spot.grade is grade for spot in self.spots)]

    @property
    def key(self) -> list[tuple[Grade, Text]]:
        return [(grade, GRADE_NAMES[grade]) for grade in self.grades]

    @property
    def tally(self) -> list[tuple[Grade, Text, int]]:
        counts = Counter(spot.grade for spot in self.spots)
        return [(grade, GRADE_NAMES[grade], counts[grade]) for grade in Grade if counts[grade]]


def move_chart(table: Table, place: int, points: Sequence[Point]) -> MoveChart:
    average = best_average(table.start.rules)
    lines = charts.scale([average, *(point.expected for point in points)])

    def y(value: float) -> float:
        return round(100 * (lines[-1] - value) / (lines[-1] - lines[0]), 1)

    description = say(
        "The total to expect, move by move: from {start:.0f} at the start to {end} at the end.",
        start=average,
        end=table.game.totals[place],
    )
    spots = [
        Spot(point.at, round(100 * number / len(points), 2), y(point.expected), point.grade, _label(point))
        for number, point in enumerate(points, 1)
    ]
    return MoveChart(description, y(average), spots, [(y(value), value) for value in lines])


def _label(point: Point) -> Text:
    # Translators: as in “Round 3, roll 2: Best move.”
    move = say("{when}: {grade}.", when=when(point.round, point.roll), grade=GRADE_NAMES[point.grade])
    return sentences(move, say("Expect {total:.0f}.", total=point.expected))

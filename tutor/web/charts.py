"""Coordinates for the SVG charts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from tutor.language import Text, day, say
from tutor.practice.growth import Known, OverTime
from tutor.questions.working import Working

LEFT, RIGHT, TOP, BOTTOM = 40, 345, 14, 150
MOST_DOTS, MOST_POINTS, LISTED_DAYS = 26, 120, 15
LEAST_SPAN = 10
"""On a shorter scale, a lucky answer or two would look like a climb."""


@dataclass(frozen=True)
class Chart:
    description: Text
    points: list[tuple[float, float]]
    grid: list[tuple[float, str]]
    marks: list[tuple[float, Text]]
    """Dashed lines across, each with its label."""
    ends: tuple[Text, Text]
    """What the axis along the bottom starts and ends with."""

    @property
    def floor(self) -> list[tuple[float, float]]:
        """The corners that close the area under the line."""
        return [(self.points[-1][0], BOTTOM), (LEFT, BOTTOM)]

    @property
    def dots(self) -> list[tuple[float, float]]:
        """None, where they would run together."""
        return self.points if len(self.points) <= MOST_DOTS else []


def scale(heights: Sequence[float]) -> range:
    """A few round values, from below all the heights to above them."""
    spread = max(heights) - min(heights)
    step = next((step for step in (1, 2, 5, 10, 25, 50, 100, 250) if spread <= 4 * step), 1000)
    low = math.floor(min(heights) / step) * step
    return range(low, max(low + step, math.ceil(max(heights) / step) * step) + 1, step)


def line_chart(
    description: Text,
    values: Sequence[float],
    ends: tuple[Text, Text],
    marks: Sequence[tuple[float, Text]] = (),
    span: Sequence[float] = (),
) -> Chart:
    lines = scale([*values, *span, *(value for value, _ in marks)])
    low, high = lines[0], lines[-1]

    def y(value: float) -> float:
        return round(BOTTOM - (value - low) / (high - low) * (BOTTOM - TOP), 1)

    gap = (RIGHT - LEFT) / max(1, len(values) - 1)
    return Chart(
        description,
        [(round(LEFT + gap * place, 1), y(value)) for place, value in enumerate(values)],
        [(y(value), str(value)) for value in lines],
        [(y(value), label) for value, label in marks],
        ends,
    )


@dataclass(frozen=True)
class KnownCharts:
    found: OverTime
    facts: Chart | None
    levels: Chart | None
    """One day makes no line."""
    listed: Sequence[Known]
    """The first day, and the latest on which something changed."""

    @property
    def answers(self) -> int:
        return self.found.answers


def figure(value: float) -> float:
    """To one decimal place, or whole where it is whole."""
    rounded = round(value, 1)
    return int(rounded) if rounded == int(rounded) else rounded


def known(found: OverTime) -> KnownCharts:
    """The line starts at the end of the first day, since it would be untrue to start anyone from nothing."""
    days = found.days
    changed = [now for was, now in pairwise(days) if (was.facts, was.levels) != (now.facts, now.levels)]
    listed = [*days[:1], *changed[-LISTED_DAYS:]]
    if len(days) < 2:
        return KnownCharts(found, None, None, listed)
    count = min(len(days), MOST_POINTS)
    shown = [days[round(place * (len(days) - 1) / (count - 1))] for place in range(count)]
    ends = (day(days[0].day), day(days[-1].day))

    def line(values: Sequence[float]) -> Chart:
        first, last = figure(values[0]), figure(values[-1])
        words = say(
            "{first:g} on {start}, and {last:g} on {end}.", first=first, last=last, start=ends[0], end=ends[1]
        )
        return line_chart(words, values, ends, span=(0, LEAST_SPAN))

    return KnownCharts(found, line([one.facts for one in shown]), line([one.levels for one in shown]), listed)


@dataclass(frozen=True)
class NumberLine:
    stops: list[tuple[float, int]]
    jumps: list[tuple[float, float, str]]


def number_line(working: Working) -> NumberLine:
    """Half to scale and half evenly spaced, so that a jump of 1 has room beside a jump of 30."""
    values = sorted(set(working.stops))
    spread, last = (values[-1] - values[0]) or 1, (len(values) - 1) or 1
    x = {v: round(24 + 156 * (rank / last + (v - values[0]) / spread), 1) for rank, v in enumerate(values)}
    pairs = pairwise(working.stops)
    jumps = [(x[start], x[end], f"{end - start:+}".replace("-", "−")) for start, end in pairs if start != end]
    return NumberLine([(x[value], value) for value in values], jumps)

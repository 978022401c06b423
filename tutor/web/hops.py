"""Lays out the number line of a `jumps` block. Like one drawn in class, it gives short jumps extra room."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

from tutor.course.hands_on.jumps import Jumps

LEFT, RIGHT = 26, 314
SHORTEST_SHARE = 1 / 6
STOP_WIDTH, LABEL_WIDTH = 36, 24


class Arc(NamedTuple):
    start: int
    end: int
    label: str
    """Left out where it would run into a later one."""


@dataclass(frozen=True)
class HopLine:
    ticks: list[int]
    arcs: list[Arc]
    stops: list[tuple[int, int]]
    """The place and number of each earlier stop that there is room to name."""
    marker: int
    flag: int


def hop_line(jumps: Jumps) -> HopLine:
    numbers = sorted({*jumps.marks, *jumps.stops})
    shortest = (numbers[-1] - numbers[0]) * SHORTEST_SHARE
    reach = list(accumulate((max(high - low, shortest) for low, high in pairwise(numbers)), initial=0.0))
    x = {n: round(LEFT + (RIGHT - LEFT) * far / reach[-1]) for n, far in zip(numbers, reach, strict=True)}

    named = [jumps.here, jumps.goal]
    for stop in (jumps.start, *reversed(jumps.stops)):
        if all(abs(x[stop] - x[other]) >= STOP_WIDTH for other in named):
            named.append(stop)

    arcs: list[Arc] = []
    for start, end in reversed(list(pairwise(jumps.stops))):
        beside = (arc for arc in arcs if arc.label and (arc.end > arc.start) == (end > start))
        crowded = any(abs(arc.start + arc.end - x[start] - x[end]) < 2 * LABEL_WIDTH for arc in beside)
        arcs.insert(0, Arc(x[start], x[end], "" if crowded else jumps.signed(end - start)))
    return HopLine(list(x.values()), arcs, [(x[n], n) for n in named[2:]], x[jumps.here], x[jumps.goal])

"""Lays out the number line of a `jumps` block. Like one drawn in class, it gives short jumps extra room."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from tutor.course.hands_on.jumps import Jumps

LEFT, RIGHT = 26, 314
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


def _places(numbers: list[int]) -> dict[int, int]:
    """To scale, except that neighbours are pushed apart until each has room for its name."""
    width, low, high = RIGHT - LEFT, numbers[0], numbers[-1]
    # A quarter of the line is never shared out, so that a long jump still looks longer.
    room = min(STOP_WIDTH + 2, width * 3 // 4 // (len(numbers) - 1))
    x = {number: LEFT + width * (number - low) // (high - low) for number in numbers}
    for place in reversed(range(len(numbers) - 1)):
        number, following = numbers[place : place + 2]
        x[number] = max(LEFT + place * room, min(x[number], x[following] - room))
    for number, following in pairwise(numbers):
        x[following] = max(x[following], x[number] + room)
    return x


def hop_line(jumps: Jumps) -> HopLine:
    x = _places(sorted({*jumps.marks, *jumps.stops}))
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

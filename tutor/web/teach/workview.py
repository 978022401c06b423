"""A class's assignments in groups, so that weeks of them still make a short page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tutor.classroom.assignments import ClassProgress
from tutor.classroom.timetable import today
from tutor.store.calendars import DatedDay


@dataclass(frozen=True)
class Groups:
    current: list[ClassProgress] = field(default_factory=list)
    """Today's lesson first. A series stands here as its latest time."""
    series: dict[int, list[ClassProgress]] = field(default_factory=dict)
    """Each one's times so far, the latest first."""
    coming: list[ClassProgress] = field(default_factory=list)
    """The unit's later days are on the calendar instead."""
    days: dict[DatedDay, list[ClassProgress]] = field(default_factory=dict)
    """The unit's other days that have results or have gone by, the latest first."""


def _has_results(work: ClassProgress) -> bool:
    return any(item.begun for item in work.pupils.values())


def _place_series(groups: Groups, times: list[ClassProgress]) -> None:
    on = [work for work in times if not work.assignment.shelved or _has_results(work)] or times
    if so_far := [work for work in on if work.assignment.starts <= today()]:
        groups.series[so_far[0].assignment.series] = so_far
        groups.current.append(so_far[0])
    else:
        groups.coming.append(on[-1])


def grouped(standing: Sequence[ClassProgress], days: Mapping[int, DatedDay]) -> Groups:
    groups, series, todays = Groups(), dict[int, list[ClassProgress]](), []
    for work in sorted(
        standing, key=lambda work: (work.assignment.day_set, work.assignment.id), reverse=True
    ):
        set_ = work.assignment
        if set_.series:
            series.setdefault(set_.series, []).append(work)
        elif not set_.dated_day_id:
            (groups.coming if set_.starts > today() else groups.current).append(work)
        elif set_.starts == today() and not set_.shelved:
            todays.append(work)
        elif "" < set_.starts <= today() or _has_results(work):
            groups.days.setdefault(days[set_.dated_day_id], []).append(work)
    for times in series.values():
        _place_series(groups, times)
    for day_work in (todays, *groups.days.values()):
        day_work.sort(key=lambda work: (work.assignment.exit_ticket, work.assignment.id))
    groups.current.sort(key=lambda work: (work.assignment.day_set, work.assignment.id), reverse=True)
    groups.current[:0] = todays
    groups.coming.sort(key=lambda work: work.assignment.starts)
    return groups

"""What a teacher needs to know. None of it reads more than each pupil's latest answers."""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tutor.language import Text
from tutor.practice import sources
from tutor.practice.mastery import Standing, levels_tried
from tutor.practice.skills import SKILLS, Skill
from tutor.store import answers, memories
from tutor.store.answers import Answer
from tutor.store.database import Database
from tutor.store.items import Level
from tutor.store.learners import Learner

STUCK_WRONG, STUCK_OF, STUCK_MINUTES = 3, 4, 10


@dataclass(frozen=True)
class SkillReport:
    """How one pupil is doing in one skill. Each level stands by its own answers."""

    skill: Skill
    levels: dict[int, Standing]
    """Those tried."""

    @property
    def mastered(self) -> list[int]:
        return [level for level, standing in self.levels.items() if standing.secure]

    @property
    def needs_help(self) -> list[int]:
        return [level for level, standing in self.levels.items() if standing is Standing.STRUGGLING]

    @property
    def headline(self) -> tuple[Standing, int]:
        """The lowest level that needs help, or else the highest mastered, or else the highest tried."""
        level = min(self.needs_help, default=0) or max(self.mastered or self.levels, default=0)
        return self.levels.get(level, Standing.NEW), level


@dataclass(frozen=True)
class Grid:
    skills: list[Skill]
    """Those that anyone has tried."""
    rows: dict[str, list[SkillReport]]
    """By pupil."""

    @cached_property
    def cells(self) -> dict[str, list[tuple[Standing, int]]]:
        return {pupil: [report.headline for report in row] for pupil, row in self.rows.items()}


def grid(db: Database, pupils: Sequence[Learner]) -> Grid:
    known, now = {pupil.id: memories.of(db, pupil.id) for pupil in pupils}, time.time()
    tried = {item.skill for items in known.values() for item in items if isinstance(item, Level)}
    skills = [skill for skill in SKILLS.values() if skill.id in tried]
    rows = {
        pupil: [SkillReport(skill, levels_tried(skill, items, now)) for skill in skills]
        for pupil, items in known.items()
    }
    return Grid(skills, rows)


def levels_by_standard() -> dict[str, list[Text]]:
    """The names of what practises each standard: a whole skill, or some of its levels."""
    found: dict[str, list[Text]] = defaultdict(list)
    for skill in SKILLS.values():
        for code in skill.standards:
            levels = [item.number for item in skill.items if skill.standard_at(item.number) == code]
            found[code] += [skill.name] if len(skill.standards) == 1 else map(skill.title, levels)
    return found


def stuck(db: Database, pupils: Sequence[Learner]) -> dict[str, Answer]:
    """Pupils who are getting most answers wrong right now, each with the latest wrong one."""
    found, since = {}, time.time() - 60 * STUCK_MINUTES
    for pupil in pupils:
        latest = (a for a in answers.latest(db, pupil.id, STUCK_OF) if sources.counts(a.source))
        wrong = [a for a in latest if not a.correct and a.at > since]
        if len(wrong) >= STUCK_WRONG:
            found[pupil.id] = wrong[0]
    return found

"""What a teacher needs to know. None of it reads more than each pupil's latest answers."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.practice.mastery import Standing, skill_standing
from tutor.practice.skills import SKILLS, Skill
from tutor.questions.slips import SLIP_LESSONS, Slip
from tutor.store import answers, memories
from tutor.store.answers import Answer
from tutor.store.database import Database
from tutor.store.learners import Learner

STUCK_WRONG, STUCK_OF, STUCK_MINUTES = 3, 4, 10
SLIPS_WITHIN = 100
"""Slips are counted in each pupil's last this many answers."""


@dataclass(frozen=True)
class Grid:
    skills: list[Skill]
    """Those that anyone has tried."""
    cells: dict[str, list[tuple[Standing, int]]]
    """By pupil: how each skill is going, and at which level."""


@dataclass(frozen=True)
class SharedSlip:
    name: str
    lesson: str
    times: dict[str, int]
    """By pupil."""


def grid(db: Database, pupils: Sequence[Learner]) -> Grid:
    known, now = {pupil.id: memories.of(db, pupil.id) for pupil in pupils}, time.time()
    tried = {item.split(":")[0] for items in known.values() for item in items}
    skills = [skill for skill in SKILLS.values() if skill.id in tried]
    return Grid(
        skills, {pupil: [skill_standing(s, items, now) for s in skills] for pupil, items in known.items()}
    )


def stuck(db: Database, pupils: Sequence[Learner]) -> dict[str, Answer]:
    """Pupils who are getting most answers wrong right now, each with the latest wrong one."""
    found, since = {}, time.time() - 60 * STUCK_MINUTES
    for pupil in pupils:
        wrong = [a for a in answers.latest(db, pupil.id, STUCK_OF) if not a.correct and a.at > since]
        if len(wrong) >= STUCK_WRONG:
            found[pupil.id] = wrong[0]
    return found


def shared_slips(db: Database, pupils: Sequence[Learner]) -> list[SharedSlip]:
    """The slip that most pupils share comes first."""
    times: dict[Slip, Counter[str]] = {}
    for pupil in pupils:
        for mistake, _ in answers.latest_mistakes(db, pupil.id, SLIPS_WITHIN):
            if mistake in SLIP_LESSONS:
                times.setdefault(Slip(mistake), Counter())[pupil.id] += 1
    ranked = sorted(times.items(), key=lambda pair: (-len(pair[1]), -pair[1].total()))
    return [SharedSlip(*SLIP_LESSONS[slip], dict(counts.most_common())) for slip, counts in ranked]

"""What a class would gain most from in a live quiz, and why."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from tutor.language import Text, say, say_count
from tutor.practice.mastery import Standing, standing
from tutor.practice.skills import SKILLS, Skill
from tutor.practice.syllabus import PREREQUISITES
from tutor.questions.slips import SLIP_LESSONS, Slip
from tutor.store import live_quizzes, memories
from tutor.store.database import Database
from tutor.store.items import Item, Level
from tutor.store.learners import Learner
from tutor.store.memories import Memory

MOST_SKILLS = 3
SLIPS_WITHIN = 50
"""Slips are looked for in each pupil's last this many answers."""
GENTLE_START = (Level("pips", 2), Level("add-dice", 2), Level("groups", 1))
TRICKY, SLIPPING, LEARNING = 3, 2, 1
"""How much each pupil weighs in the choice."""

Known = Sequence[Mapping[Item, Memory]]


@dataclass(frozen=True)
class Need:
    level: Level
    why: Text
    weight: int = 0

    @property
    def skill(self) -> Skill:
        return SKILLS[self.level.skill]


def needs(db: Database, pupils: Sequence[Learner]) -> list[Need]:
    """The greatest first, one for a skill, and never none."""
    known = [own for pupil in pupils if (own := memories.of(db, pupil.id))]
    if not known:
        return [Need(level, say("A gentle start, as nobody has practised yet.")) for level in GENTLE_START]
    found = sorted((*_by_standing(known), *_by_slip(db, pupils)), key=lambda need: -need.weight)
    by_skill: dict[str, Need] = {}
    for need in (*found, *_next_steps(known)):
        by_skill.setdefault(need.level.skill, need)
    return list(by_skill.values())[:MOST_SKILLS] or _longest_ago(known)


def _levels() -> list[Level]:
    return [level for skill in SKILLS.values() for level in skill.items]


def _by_standing(known: Known) -> Iterator[Need]:
    now = time.time()
    for level in _levels():
        standings = Counter(standing(own.get(level), now) for own in known)
        if count := standings[Standing.STRUGGLING]:
            why = say_count("Still tricky for {count} pupil.", "Still tricky for {count} pupils.", count)
            yield Need(level, why, TRICKY * count)
        if count := standings[Standing.LEARNING]:
            why = say_count(
                "{count} pupil is still learning this.", "{count} pupils are still learning this.", count
            )
            yield Need(level, why, LEARNING * count)


def _by_slip(db: Database, pupils: Sequence[Learner]) -> Iterator[Need]:
    counts: dict[Level, Counter[str]] = defaultdict(Counter)
    for pupil in pupils:
        for level, slip in live_quizzes.slips_by_level(db, pupil.id, SLIPS_WITHIN):
            if slip in SLIP_LESSONS and level.skill in SKILLS:
                counts[level][slip] += 1
    for level, slips in counts.items():
        slip, count = slips.most_common(1)[0]
        why = say_count(
            "{count} pupil has made this slip: “{slip}”.",
            "{count} pupils have made the same slip: “{slip}”.",
            count,
            slip=SLIP_LESSONS[Slip(slip)][0],
        )
        yield Need(level, why, SLIPPING * count)


def _next_steps(known: Known) -> Iterator[Need]:
    """Levels that are new to some who have passed all that lies under them."""
    for level, under in PREREQUISITES.items():
        count = sum(
            level not in own and all(step in own and own[step].placed for step in under) for own in known
        )
        if count and under:
            yield Need(
                level,
                say_count("The next step for {count} pupil.", "The next step for {count} pupils.", count),
            )


def _longest_ago(known: Known) -> list[Need]:
    last = {
        level: max(times)
        for level in _levels()
        if (times := [own[level].last_at for own in known if level in own])
    }
    level = min(last, key=last.__getitem__, default=GENTLE_START[0])
    return [Need(level, say("Nothing is tricky, and this has gone longest without practice."))]

"""A worksheet for each pupil, from their own gaps. What each asks about is stored, so its key stays true."""

import json
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

from tutor.classroom import small_groups
from tutor.classroom.strands import Strand
from tutor.practice.chooser import Knowledge
from tutor.practice.fact_levels import levels_asking
from tutor.practice.mastery import is_known, standing
from tutor.practice.skills import SKILLS
from tutor.practice.syllabus import PREREQUISITES, all_under
from tutor.questions.slips import Slip
from tutor.rules.rulesets import Rules
from tutor.store import memories, sheet_sets
from tutor.store.database import Database
from tutor.store.items import Fact, Level, read_level
from tutor.store.learners import Learner

MOST_GAPS, FEWEST_GAPS = 4, 2
TRICKY_LEVELS, FACT_LEVELS, FACTS = 2, 2, 6
STARTERS = (Level("add-dice", 2), Level("groups", 1))


class Why(StrEnum):
    SLIP = "slip"
    TRICKY = "tricky"
    FACTS = "facts"
    LEARNING = "learning"
    NEXT = "next"
    REVIEW = "review"
    START = "start"


@dataclass(frozen=True)
class Gap:
    why: Why
    strand: Strand


def _facts_not_known(known: Knowledge) -> list[Strand]:
    """The latest missed first, each at a level that the pupil has met."""
    missed = [
        item for item, memory in known.memories.items() if isinstance(item, Fact) and not is_known(memory)
    ]
    by_level: dict[Level, list[str]] = defaultdict(list)
    for fact in sorted(missed, key=lambda fact: -known.memories[fact].last_at):
        by_level[known.level_for(fact) or levels_asking(fact.id)[0]].append(fact.id)
    fullest = sorted(by_level, key=lambda level: -len(by_level[level]))[:FACT_LEVELS]
    return [Strand(level, focus=tuple(by_level[level][:FACTS])) for level in fullest]


def _onward(known: Knowledge) -> Iterator[Gap]:
    """For a sheet that the gaps do not fill."""
    tried = [level for level in PREREQUISITES if level in known.memories]
    latest = sorted(tried, key=lambda level: -known.memories[level].last_at)
    secure = [i for i in latest if i in known.cleared or standing(known.memories[i], known.now).secure]
    yield from (Gap(Why.LEARNING, Strand(i)) for i in latest if i not in secure and known.is_begun(i))
    if secure:
        behind = frozenset[Level]().union(*map(all_under, tried))
        new = (item for item in known.new() if isinstance(item, Level) and item not in behind)
        yield from (Gap(Why.NEXT, Strand(level)) for level in new)
    yield from (Gap(Why.REVIEW, Strand(level)) for level in secure)
    yield from (Gap(Why.START, Strand(level)) for level in STARTERS)


def gaps_of(db: Database, pupil_id: str, rules: Rules) -> list[Gap]:
    """Their commonest slip, the facts that they last missed, and their easiest tricky levels."""
    known = Knowledge(memories.of(db, pupil_id), time.time())
    habits = small_groups.habits(db, pupil_id)[:1]
    gaps = [Gap(Why.SLIP, strand) for habit in habits for strand in habit.strands(rules)[:1]]
    facts = [Gap(Why.FACTS, strand) for strand in _facts_not_known(known)]
    covered = {gap.strand.level for gap in (*gaps, *facts[:1])}
    tricky = (level for level in PREREQUISITES if level in known.struggles and level not in covered)
    gaps += [
        *facts[:1],
        *(Gap(Why.TRICKY, Strand(level)) for level in islice(tricky, TRICKY_LEVELS)),
        *facts[1:],
    ]
    for gap in _onward(known):
        if len(gaps) >= FEWEST_GAPS:
            break
        # Counting dots is on a sheet only for a pupil who finds it tricky.
        if gap.strand.level not in (*SKILLS["pips"].items, *(other.strand.level for other in gaps)):
            gaps.append(gap)
    return gaps[:MOST_GAPS]


def _written(gaps: Sequence[Gap]) -> str:
    return json.dumps([(g.why, str(g.strand.level), g.strand.slip, g.strand.focus) for g in gaps])


def _read(stored: str) -> list[Gap]:
    return [
        Gap(Why(why), Strand(level, Slip(slip) if slip else None, tuple(focus)))
        for why, name, slip, focus in json.loads(stored)
        if (level := read_level(name))
    ]


def settle(db: Database, pupils: Sequence[Learner], rules: Rules) -> dict[str, str]:
    """By pupil, as `sheet_sets.add` takes them. It only reads, so it need not hold up anyone's answer."""
    return {pupil.id: _written(gaps_of(db, pupil.id, rules)) for pupil in pupils}


def in_set(db: Database, set_id: int) -> dict[str, list[Gap]]:
    """By pupil."""
    return {pupil: _read(stored) for pupil, stored in sheet_sets.gaps(db, set_id).items()}

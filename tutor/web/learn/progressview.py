"""Where a learner stands, as the progress page and the list of skills show it."""

import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from tutor.language import Text
from tutor.practice.mastery import Standing, is_known, standing
from tutor.practice.skills import GROUPS, LADDER, SCORING, STRATEGY, Skill
from tutor.practice.stars import stars
from tutor.questions.arithmetic import FACTS
from tutor.questions.facts import DIVISION_FACTS, FACTORS, TIMES_FACTS, write_division, written
from tutor.questions.question import write_fact
from tutor.rules.boxes import Box
from tutor.rules.rulesets import Rules
from tutor.rules.words import box_name
from tutor.store.items import BoxItem, Fact, Item
from tutor.store.memories import Memory

FACT_COUNTS = sorted({count for count, _ in FACTS.values()})
MOST_TO_WORK_ON = 6
_HUES = {"pink": LADDER, "blue": SCORING, "purple": STRATEGY}
"""Those of the units that teach them."""


@dataclass(frozen=True)
class Mark:
    item: Item
    name: Text
    standing: Standing
    memory: Memory | None


@dataclass(frozen=True)
class SkillMarks:
    skill: Skill
    hue: str
    stars: int
    levels: list[Mark]


@dataclass(frozen=True)
class FactMap:
    """Ten rows of ten facts, under their headings. Each is named for its product."""

    columns: list[str]
    rows: dict[str, list[Mark]]
    to_work_on: list[str]
    """Those that were missed or needed a hint last time, the most often missed first."""


class Marks:
    def __init__(self, known: Mapping[Item, Memory]) -> None:
        self._known, self._now = known, time.time()

    def _mark(self, item: Item, name: Text = "") -> Mark:
        return Mark(item, name, standing(self._known.get(item), self._now), self._known.get(item))

    def skill(self, skill: Skill) -> SkillMarks:
        hue = next(hue for hue, skills in _HUES.items() if skill in skills)
        levels = list(map(self._mark, skill.items, skill.levels))
        return SkillMarks(skill, hue, stars(skill, self._known), levels)

    def groups(self) -> dict[Text, list[SkillMarks]]:
        """By heading, with the ladder first, as practice starts there."""
        in_order = sorted(GROUPS.items(), key=lambda group: group[1] is not LADDER)
        return {heading: list(map(self.skill, skills)) for heading, skills in in_order}

    def boxes(self, rules: Rules) -> dict[Box, Mark]:
        return {box: self._mark(BoxItem(box), box_name(rules, box)) for box in rules.boxes}

    def facts(self) -> dict[int, list[Mark]]:
        """A row for each face, in the order of FACT_COUNTS."""
        rows: dict[int, list[Mark]] = {}
        for fact, (_, face) in FACTS.items():
            rows.setdefault(face, []).append(self._mark(Fact(fact)))
        return rows

    def _map(self, columns: list[str], rows: Mapping[str, Mapping[str, int]]) -> FactMap:
        marks = {
            heading: [self._mark(Fact(fact), str(product)) for fact, product in row.items()]
            for heading, row in rows.items()
        }
        tried = {
            fact: self._known[Fact(fact)]
            for row in rows.values()
            for fact in row
            if Fact(fact) in self._known
        }
        missed = [fact for fact, memory in tried.items() if memory.recent and not is_known(memory)]
        missed.sort(key=lambda fact: tried[fact].rights - tried[fact].attempts)
        return FactMap(columns, marks, list(map(written, missed[:MOST_TO_WORK_ON])))

    def times(self) -> FactMap:
        rows = {f"{a}×": {write_fact(a, b): a * b for b in FACTORS} for a in FACTORS}
        return self._map(list(map(str, FACTORS)), rows)

    def division(self) -> FactMap:
        rows = {f"÷{b}": {write_division(a * b, b): a * b for a in FACTORS} for b in FACTORS}
        return self._map(list(map(str, FACTORS)), rows)


def fact_walls(known: Collection[str]) -> dict[str, list[str]]:
    """By sign. A beginner's wall is the facts of five dice, and it grows with the first one beyond them."""
    if all(fact in FACTS for fact in known):
        return {"": sorted(FACTS, key=lambda fact: FACTS[fact][::-1])}
    walls = {"×": list(TIMES_FACTS)}
    if any(fact in DIVISION_FACTS for fact in known):
        walls["÷"] = sorted(DIVISION_FACTS, key=lambda fact: DIVISION_FACTS[fact][::-1])
    return walls

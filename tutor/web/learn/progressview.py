"""Where a learner stands, as the progress page and the list of skills show it."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tutor.language import Text, listed, say
from tutor.practice.mastery import Standing, standing
from tutor.practice.skills import GROUPS, LADDER, SCORING, STRATEGY, Skill
from tutor.practice.stars import stars
from tutor.questions.arithmetic import FACTS
from tutor.rules.boxes import Box
from tutor.rules.rulesets import Rules
from tutor.rules.words import box_name
from tutor.store import games
from tutor.store.items import BoxItem, Fact, Item
from tutor.store.memories import Memory
from tutor.web import charts

FACT_COUNTS = sorted({count for count, _ in FACTS.values()})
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


def points_given_up(newest_first: Sequence[games.Result]) -> charts.Chart | None:
    lost = [game.given_up for game in reversed(newest_first)]
    if not lost:
        return None
    description = say(
        "Points given up in each game, oldest first: {points}.", points=listed(map(round, lost), "commas")
    )
    return charts.line_chart(description, lost, (say("oldest"), say("latest")), span=(0,))

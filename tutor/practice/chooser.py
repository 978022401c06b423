"""Picks what to practise next: what is due, what is weak, and a little that is new."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from tutor.practice.fact_levels import levels_asking
from tutor.practice.mastery import HINTED, QUICK, RIGHT, WRONG, WRONG_IN_PLACEMENT, Standing, standing
from tutor.practice.skills import LADDER, SKILLS, Recipe
from tutor.practice.syllabus import PREREQUISITES, all_under, idea_of
from tutor.questions.slips import SLIP_LESSONS, Slip, lesson_for
from tutor.store.items import BoxItem, Fact, Item, Level
from tutor.store.memories import Memory

AT_ONCE = 4
"""Nothing new comes while this many levels are still being learned. One that is a struggle counts twice."""
DUE, WEAK, NEW = 3, 5, 2
"""Shares of a round."""
ENOUGH_RIGHT = 0.7
"""While less of a round than this is right, the next question is one that the learner is likely to get."""
LATELY = 3
"""A missed fact waits for this many questions."""
RECURRING = 3
"""A slip made this often in the last SLIP_WINDOW answers brings its lesson back."""
SLIP_WINDOW = 40

Practised = Level | Fact
"""A box is practised only in a quiz."""
Memories = Mapping[Item, Memory]
Asked = Sequence[tuple[Item, bool]]
"""A round's items so far, each with whether it was answered right."""

_LADDER_ITEMS = [item for skill in LADDER for item in skill.items]
_TOPS = {skill.items[-1] for skill in LADDER}
_DOTS, _FIVE_DICE = SKILLS["pips"].items, Level("add-dice", 3)


class Knowledge:
    """Where a learner stands in the syllabus."""

    def __init__(self, memories: Memories, now: float) -> None:
        self.memories, self.now = memories, now
        standings = {item: standing(memories[item], now) for item in PREREQUISITES if item in memories}
        self.struggles = {item for item, found in standings.items() if found is Standing.STRUGGLING}
        self.shaky = self.struggles | {i for i in standings if self.last(i) in (WRONG, WRONG_IN_PLACEMENT)}
        passed = {item for item in standings if memories[item].placed}
        unplaced = {item for item in standings if self.last(item) == WRONG_IN_PLACEMENT}
        # Passing a level clears all under it, unless their own answers say otherwise.
        self.cleared = passed.union(*(all_under(item) - self.struggles - unplaced for item in passed))

    def last(self, item: Item) -> str:
        return self.memories[item].recent[-1:] if item in self.memories else ""

    def was_missed(self, item: Item) -> bool:
        return self.last(item) in (WRONG, HINTED)

    def went_well(self, item: Item) -> bool:
        return self.last(item) in (QUICK, RIGHT) and item not in self.struggles

    def is_begun(self, item: Item) -> bool:
        """A miss in placement only finds the learner's limit."""
        return self.last(item) not in ("", WRONG_IN_PLACEMENT)

    def lacking(self, item: Level) -> list[Level]:
        return [under for under in PREREQUISITES[item] if under not in self.cleared]

    def is_outgrown(self, item: Item) -> bool:
        """Whoever adds five dice reads their dots each time."""
        return item in _DOTS and _FIVE_DICE in self.cleared

    def on_the_way_to(self, item: Level) -> list[Level]:
        """The level itself, or a step back from it. Nothing, while there is trouble further down."""
        if self.lacking(item) and item in self.struggles:
            return [step for under in self.lacking(item) for step in self.on_the_way_to(under)]
        too_soon = self.lacking(item) and (
            all_under(item) & self.shaky or self.last(item) == WRONG_IN_PLACEMENT
        )
        return [] if too_soon else [item]

    def weak(self) -> list[Level]:
        """Levels that are being learned, and any that was missed, however high."""
        begun = (item for item in PREREQUISITES if self.is_begun(item))
        open_ = (
            item
            for item in begun
            if self.was_missed(item)
            or item in self.struggles
            or not (item in self.cleared or self.lacking(item))
        )
        return list(dict.fromkeys(step for item in open_ for step in self.on_the_way_to(item)))

    def new(self) -> list[Practised]:
        ready = (item for item in _LADDER_ITEMS if item not in self.cleared and not self.lacking(item))
        return [item for item in ready if not self.is_begun(item) and not self.is_outgrown(item)]

    def level_for(self, fact: Fact) -> Level | None:
        """Where to ask it: the highest level that is cleared, or else the easiest, once that is in reach."""
        levels = levels_asking(fact.id)
        if cleared := [level for level in levels if level in self.cleared]:
            return cleared[-1]
        return next((i for i in levels[:1] if self.is_begun(i) and not all_under(i) & self.shaky), None)

    def facts(self) -> list[Practised]:
        """Those ever missed, once the learner can work at a level that asks them."""
        found = self.memories.items()
        missed = (
            item for item, memory in found if isinstance(item, Fact) and memory.rights < memory.attempts
        )
        return [fact for fact in missed if self.level_for(fact)]

    def reviewed(self) -> list[Practised]:
        """The soonest due first."""
        levels = (
            i for i in PREREQUISITES if i in self.cleared and i in self.memories and not self.is_outgrown(i)
        )
        both: list[Practised] = [*levels, *self.facts()]
        found = (item for item in both if not self.was_missed(item))
        return sorted(found, key=lambda item: self.memories[item].due_at)

    def due(self) -> list[Practised]:
        return [item for item in self.reviewed() if self.memories[item].due_at <= self.now]

    def footholds(self, item: Practised) -> list[Practised]:
        """The nearest levels under this one that the learner can do."""
        levels: Sequence[Level] = (
            levels_asking(item.id)[:1] if isinstance(item, Fact) else PREREQUISITES[item]
        )
        while levels and not self.cleared.intersection(levels):
            levels = [under for level in levels for under in PREREQUISITES[level]]
        return [level for level in levels if level in self.cleared]


def _easier(known: Knowledge, asked: Asked) -> list[Practised]:
    """After two misses running, a step back. While the round goes badly, what went well last time."""
    missed = [item for item, right in asked if not right and not isinstance(item, BoxItem)]
    if len(missed) < 2:
        return []
    if not any(right for _, right in asked[-2:]) and (footholds := known.footholds(missed[-1])):
        return footholds
    if len(asked) - len(missed) >= ENOUGH_RIGHT * len(asked):
        return []
    wanted: list[Practised] = [*known.weak(), *known.due()]
    useful = [item for item in wanted if known.went_well(item)]
    return (
        useful
        or [item for item in known.reviewed() if known.went_well(item)][:3]
        or known.footholds(missed[-1])
    )


def next_item(memories: Memories, asked: Asked, now: float, rng: random.Random) -> Practised:
    """The last item is not asked twice running, if another will do."""
    known, items = Knowledge(memories, now), [item for item, _ in asked]
    if easier := _easier(known, asked):
        return rng.choice([item for item in easier if item != items[-1]] or easier)
    weak: list[Practised] = [*known.weak()]
    room = len(weak) + len(known.struggles.intersection(weak)) < AT_ONCE
    new = known.new() if room else []
    missed_facts = [fact for fact in known.facts() if known.was_missed(fact) and fact not in items[-LATELY:]]
    weak += rng.sample(missed_facts, min(1, len(missed_facts)))
    due, others, new = (
        [item for item in pool if item not in items[-1:]] for pool in (known.due(), weak, new)
    )
    pools = [(pool, share) for pool, share in ((due[:3], DUE), (others, WEAK), (new[:1], NEW)) if pool]
    if pools:
        return rng.choice(rng.choices([pool for pool, _ in pools], [share for _, share in pools])[0])
    tops = [item for item in known.reviewed() if item in _TOPS]
    return min(weak or tops or _LADDER_ITEMS[:1], key=items.count)


def recipe_for(item: Practised, memories: Memories, now: float, rules: str, seed: str) -> Recipe:
    if isinstance(item, Level):
        return Recipe(item.skill, item.number, rules, seed)
    level = Knowledge(memories, now).level_for(item) or levels_asking(item.id)[0]
    return Recipe(level.skill, level.number, rules, seed, item.id)


def needs_example(recipe: Recipe, memories: Memories, now: float) -> bool:
    """Its idea has never been used rightly, or its level is a struggle."""
    skill = SKILLS[recipe.skill]
    levels = skill.items[skill.items.index(idea_of(skill.id, recipe.level)) :]
    met = any(memories[item].rights for item in levels if item in memories)
    return not met or standing(memories.get(skill.item(recipe.level)), now) is Standing.STRUGGLING


def lessons_for_slips(
    mistakes: Iterable[tuple[str, str, float]], finished: Mapping[str, float | None]
) -> list[str]:
    """Of slips that recur, the commonest first. Finishing a lesson starts its slips' count again."""
    slips = ((name, lesson_for(Slip(name), box), at) for name, box, at in mistakes if name in SLIP_LESSONS)
    counts = Counter((name, lesson) for name, lesson, at in slips if at > (finished.get(lesson) or 0))
    return list(dict.fromkeys(lesson for (_, lesson), count in counts.most_common() if count >= RECURRING))

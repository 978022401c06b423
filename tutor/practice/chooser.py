"""Picks what to practise next: what is due, what is weak, and a little that is new."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from tutor.practice.mastery import standing
from tutor.practice.skills import LADDER, SCORING, SKILLS, Recipe, Skill
from tutor.questions.slips import SLIP_LESSONS, Slip
from tutor.store.memories import Memory

AT_ONCE = 4
"""Nothing new comes while this many levels are still being learned."""
DUE, WEAK, NEW = 3, 5, 2
"""Shares of a round."""
RECURRING = 3
"""A slip made this often in the last SLIP_WINDOW answers brings its lesson back."""
SLIP_WINDOW = 40

Memories = Mapping[str, Memory]


def cleared_levels(skill: Skill, memories: Memories, now: float) -> int:
    """Mastering a level, or passing it in the placement round, clears those below it too."""
    passed = (
        level
        for level, item in enumerate(skill.items, 1)
        if item in memories and (memories[item].placed or standing(memories[item], now).secure)
    )
    return max(passed, default=0)


def _candidates(memories: Memories, now: float) -> tuple[list[str], list[str], list[str]]:
    due, weak, new = [], [], []
    for skill in (*LADDER, *SCORING):
        cleared = cleared_levels(skill, memories, now)
        if cleared:
            # The highest level cleared reviews the easier ones with it.
            memory = memories[skill.item(cleared)]
            if standing(memory, now).secure or memory.recent[-1] in "qr":
                due += [memory.item] * (memory.due_at <= now)
            else:
                weak.append(memory.item)
                continue
        working_on = skill.items[cleared : cleared + 1]
        if working_on and working_on[0] in memories:
            weak += working_on
        elif skill in LADDER:
            new += working_on
    room = max(0, AT_ONCE - len(weak))
    for item, memory in memories.items():
        if item.startswith("fact:") and memory.rights < memory.attempts:
            if memory.recent[-1] not in "qr":
                weak.append(item)
            elif memory.due_at <= now:
                due.append(item)
    return sorted(due, key=lambda item: memories[item].due_at), weak, new[:room]


def next_item(memories: Memories, asked: Sequence[str], now: float, rng: random.Random) -> str:
    """`asked` holds this round's items so far. The last is not asked twice running."""
    due, weak, new = ([i for i in items if i not in asked[-1:]] for items in _candidates(memories, now))
    pools = [(items, share) for items, share in ((due[:3], DUE), (weak, WEAK), (new[:1], NEW)) if items]
    if pools:
        return rng.choice(rng.choices([items for items, _ in pools], [share for _, share in pools])[0])
    tops = [skill.items[-1] for skill in LADDER if skill.items[-1] in memories] or LADDER[0].items
    shakiest = sorted(tops, key=lambda item: (asked.count(item), item in memories and memories[item].due_at))
    return shakiest[0]


def recipe_for(item: str, memories: Memories, now: float, rules: str, seed: str) -> Recipe:
    name, detail = item.split(":")
    if name != "fact":
        return Recipe(name, int(detail), rules, seed)
    groups = SKILLS["groups"]
    level = min(len(groups.levels), cleared_levels(groups, memories, now) + 1)
    return Recipe(groups.id, level, rules, seed, detail)


def item_of(recipe: Recipe) -> str:
    return f"fact:{recipe.focus}" if recipe.focus else f"{recipe.skill}:{recipe.level}"


def recurring_slips(
    mistakes: Iterable[tuple[str, float]], finished: Mapping[str, float | None]
) -> list[Slip]:
    """The commonest first. Finishing a slip's lesson starts its count again."""
    slips = ((Slip(name), at) for name, at in mistakes if name in SLIP_LESSONS)
    counts = Counter(slip for slip, at in slips if at > (finished.get(SLIP_LESSONS[slip][1]) or 0))
    return [slip for slip, count in counts.most_common() if count >= RECURRING]

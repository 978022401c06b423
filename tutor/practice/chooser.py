"""Picks what to practise next: what is due, what is weak, and a little that is new."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from tutor.practice.mastery import QUICK, RIGHT, standing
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
    """What is due, the most overdue first; what is weak; and what may come next."""
    weak, new = list[str](), list[str]()
    reviewed = [item for item, m in memories.items() if item.startswith("fact:") and m.rights < m.attempts]
    for skill in (*LADDER, *SCORING):
        cleared = cleared_levels(skill, memories, now)
        reviewed += [item for item in skill.items[:cleared] if item in memories]
        for item in skill.items[cleared : cleared + 1]:
            if item in memories or skill in LADDER:
                (weak if item in memories else new).append(item)
    new = new if len(weak) < AT_ONCE else []
    missed = [item for item in reviewed if memories[item].recent[-1] not in (QUICK, RIGHT)]
    due = [item for item in reviewed if memories[item].due_at <= now and item not in missed]
    return sorted(due, key=lambda item: memories[item].due_at), weak + missed, new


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

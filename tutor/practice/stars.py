"""A skill has a star for each level. Mastering a level wins its star and those under it, for good."""

from math import inf

from tutor.practice.chooser import Memories
from tutor.practice.skills import SKILLS, Skill


def stars(skill: Skill, known: Memories, before: float = inf) -> int:
    mastered = (item for item in skill.items if item in known and 0 < known[item].mastered_at < before)
    return max((item.number for item in mastered), default=0)


def all_stars(known: Memories, before: float = inf) -> int:
    return sum(stars(skill, known, before) for skill in SKILLS.values())


def next_level(skill: Skill, known: Memories) -> int:
    """The one with the next star, or a higher one that placement passed. With every star won, the top."""
    passed = (item.number for item in skill.items if item in known and known[item].placed)
    return min(max([stars(skill, known) + 1, *passed]), len(skill.levels))

"""What can be mastered: a level, a fact or a box. `str()` gives the form that is stored and posted."""

from dataclasses import dataclass
from functools import lru_cache


@dataclass(frozen=True)
class Level:
    skill: str
    number: int

    def __str__(self) -> str:
        return f"{self.skill}:{self.number}"


@dataclass(frozen=True)
class Fact:
    id: str
    """As in a question, such as `4x6` or `24/6`."""

    def __str__(self) -> str:
        return f"fact:{self.id}"


@dataclass(frozen=True)
class BoxItem:
    box: str

    def __str__(self) -> str:
        return f"box:{self.box}"


Item = Level | Fact | BoxItem


def read_level(text: str) -> Level | None:
    """Nothing, if it is not written as a level. Whether there is such a skill is not checked."""
    skill, _, number = text.partition(":")
    return Level(skill, int(number)) if number.isdecimal() and len(number) < 3 else None


@lru_cache(maxsize=512)
def read_item(stored: str) -> Item:
    kind, _, name = stored.partition(":")
    return Fact(name) if kind == "fact" else BoxItem(name) if kind == "box" else Level(kind, int(name))

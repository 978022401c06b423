"""Pupils: making them, their secrets, and telling namesakes apart."""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.language import Words, say_as
from tutor.names import name_key, new_code, new_id, read_name
from tutor.store import learners
from tutor.store.database import Database
from tutor.store.learners import Learner

MAX_PUPILS = 5_000
CARD_CODE_LENGTH = 16
PICTURE_COUNT = 3


@dataclass(frozen=True)
class Picture:
    sign: str
    name: Words


PICTURES = {
    "cat": Picture("🐱", say_as("picture", "cat")),
    "dog": Picture("🐶", say_as("picture", "dog")),
    "frog": Picture("🐸", say_as("picture", "frog")),
    "fish": Picture("🐟", say_as("picture", "fish")),
    "apple": Picture("🍎", say_as("picture", "apple")),
    "banana": Picture("🍌", say_as("picture", "banana")),
    "pizza": Picture("🍕", say_as("picture", "pizza")),
    "cake": Picture("🎂", say_as("picture", "cake")),
    "rocket": Picture("🚀", say_as("picture", "rocket")),
    "bike": Picture("🚲", say_as("picture", "bike")),
    "star": Picture("⭐", say_as("picture", "star")),
    "tree": Picture("🌳", say_as("picture", "tree")),
}


def new_secrets() -> tuple[str, str]:
    """A code for the printed card, and a picture password."""
    return new_code(CARD_CODE_LENGTH), " ".join(secrets.SystemRandom().sample(list(PICTURES), PICTURE_COUNT))


def add_pupil(db: Database, class_id: int, name: str, roster_id: str = "") -> Learner:
    code, pictures = new_secrets()
    pupil = Learner(
        new_id(), read_name(name), code, class_id=class_id, roster_id=roster_id, pictures=pictures
    )
    learners.add(db, pupil)
    return pupil


def have_namesakes(pupils: Sequence[Learner]) -> bool:
    return len({name_key(pupil.name) for pupil in pupils}) < len(pupils)


def labels(pupils: Sequence[Learner]) -> dict[str, str]:
    """Names by id. Namesakes are numbered in the order in which they came."""
    total, seen = Counter(name_key(pupil.name) for pupil in pupils), Counter[str]()
    named = {}
    for pupil in pupils:
        seen[key := name_key(pupil.name)] += 1
        named[pupil.id] = f"{pupil.name} ({seen[key]})" if total[key] > 1 else pupil.name
    return named

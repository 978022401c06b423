"""Pupils: making them, their secrets, and telling namesakes apart."""

import secrets
from collections import Counter
from collections.abc import Sequence
from datetime import date

from tutor.language import say_as
from tutor.names import name_key, new_code, new_id, read_name
from tutor.store import learners
from tutor.store.database import Database
from tutor.store.learners import Learner

MAX_PUPILS = 5_000
CARD_CODE_LENGTH = 16
PICTURE_COUNT = 3
USUAL_FACE = "sunny"

PICTURES = {
    "cat": say_as("picture", "cat"),
    "dog": say_as("picture", "dog"),
    "frog": say_as("picture", "frog"),
    "fish": say_as("picture", "fish"),
    "apple": say_as("picture", "apple"),
    "banana": say_as("picture", "banana"),
    "pizza": say_as("picture", "pizza"),
    "cake": say_as("picture", "cake"),
    "rocket": say_as("picture", "rocket"),
    "bike": say_as("picture", "bike"),
    "star": say_as("picture", "star"),
    "tree": say_as("picture", "tree"),
}
"""Their names by id. Each is drawn in `templates/art/secrets.html`."""


def new_secrets() -> tuple[str, str]:
    """A code for the printed card, and a picture password."""
    return new_code(CARD_CODE_LENGTH), " ".join(secrets.SystemRandom().sample(list(PICTURES), PICTURE_COUNT))


def add_pupil(db: Database, class_id: int, name: str, roster_id: str = "") -> Learner:
    code, pictures = new_secrets()
    pupil = Learner(
        new_id(),
        read_name(name),
        code,
        class_id=class_id,
        roster_id=roster_id,
        pictures=pictures,
        joined=date.today().isoformat(),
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


def face_of(pupil: Learner) -> str:
    return pupil.face or USUAL_FACE


def faces(pupils: Sequence[Learner]) -> dict[str, str]:
    """By id."""
    return {pupil.id: face_of(pupil) for pupil in pupils}

"""Classes and their pupils: making them, importing them, and telling namesakes apart."""

import secrets
import time
from collections import Counter, defaultdict
from collections.abc import Sequence

from tutor.classroom.roster import Entry, id_key
from tutor.classroom.spreadsheets import MAX_ROWS
from tutor.errors import Refusal
from tutor.names import name_key, new_code, new_id, read_name
from tutor.store import classes, learners
from tutor.store.classes import Class
from tutor.store.database import Database
from tutor.store.learners import Learner

DOOR_MINUTES = 30
CLASS_CODE_LENGTH = 6
CARD_CODE_LENGTH = 16
PICTURE_COUNT = 3
PICTURES = {
    "cat": "🐱",
    "dog": "🐶",
    "frog": "🐸",
    "fish": "🐟",
    "apple": "🍎",
    "banana": "🍌",
    "pizza": "🍕",
    "cake": "🎂",
    "rocket": "🚀",
    "bike": "🚲",
    "star": "⭐",
    "tree": "🌳",
}


def door_closing_time() -> float:
    return time.time() + 60 * DOOR_MINUTES


def new_class(db: Database, teacher_id: int, name: str) -> int:
    """Its door starts open, so that pupils can come in without printed cards."""
    name = read_name(name, "class name")
    with db.transaction():
        while classes.with_code(db, code := new_code(CLASS_CODE_LENGTH)):
            pass
        return classes.add(db, Class(0, teacher_id, name, code, door_closing_time()))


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


def matches(entries: Sequence[Entry], pupils: Sequence[Learner]) -> list[Learner | None]:
    """For each entry, the pupil that it already is: by id, else by name. No pupil is matched twice."""
    by_id = {id_key(pupil.roster_id): pupil for pupil in pupils if pupil.roster_id}
    found = [by_id.pop(id_key(entry.roster_id), None) for entry in entries]
    taken = {pupil.id for pupil in found if pupil}
    by_name = defaultdict(list)
    for pupil in pupils:
        if pupil.id not in taken:
            by_name[name_key(pupil.name)].append(pupil)
    for place, entry in enumerate(entries):
        namesakes = [] if found[place] else by_name[name_key(entry.name)]
        if same := next((p for p in namesakes if not (p.roster_id and entry.roster_id)), None):
            namesakes.remove(same)
            found[place] = same
    return found


def enrol(db: Database, class_id: int, entries: Sequence[Entry]) -> int:
    """All or nothing. Returns how many pupils are new."""
    with db.transaction():
        pupils = learners.in_class(db, class_id)
        found = matches(entries, pupils)
        if len(pupils) + found.count(None) > MAX_ROWS:
            raise Refusal(f"A class can have {MAX_ROWS:,} pupils at most.")
        for entry, pupil in zip(entries, found, strict=True):
            if pupil is None:
                add_pupil(db, class_id, entry.name, entry.roster_id)
            else:
                learners.update(
                    db, pupil.id, name=read_name(entry.name), roster_id=entry.roster_id or pupil.roster_id
                )
    return found.count(None)


def labels(pupils: Sequence[Learner]) -> dict[str, str]:
    """Names by id. Namesakes are numbered in the order in which they came."""
    total, seen = Counter(name_key(pupil.name) for pupil in pupils), Counter[str]()
    named = {}
    for pupil in pupils:
        seen[key := name_key(pupil.name)] += 1
        named[pupil.id] = f"{pupil.name} ({seen[key]})" if total[key] > 1 else pupil.name
    return named

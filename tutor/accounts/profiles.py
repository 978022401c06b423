"""Learners outside a class, who may share a browser."""

from collections.abc import Iterable

from tutor.errors import Refusal, quoted
from tutor.language import say, say_as
from tutor.names import name_key, read_name
from tutor.store import learners
from tutor.store.database import Database
from tutor.store.learners import Learner

FACES = {
    "sunny": say_as("a face", "Sunny"),
    "cat": say_as("a face", "Cat"),
    "fox": say_as("a face", "Fox"),
    "frog": say_as("a face", "Frog"),
    "panda": say_as("a face", "Panda"),
    "robot": say_as("a face", "Robot"),
    "bunny": say_as("a face", "Bunny"),
    "owl": say_as("a face", "Owl"),
    "bear": say_as("a face", "Bear"),
    "pig": say_as("a face", "Pig"),
    "alien": say_as("a face", "Alien"),
    "tiger": say_as("a face", "Tiger"),
}


def free_name(typed: str, others: Iterable[Learner]) -> str:
    name = read_name(typed)
    if any(name_key(other.name) == name_key(name) for other in others):
        raise Refusal(
            say("{name} uses this browser already. If that is not you, add a last name.", name=quoted(name))
        )
    return name


def save(
    db: Database,
    learner: Learner,
    others: Iterable[Learner],
    *,
    name: str,
    rules: str,
    theme: str,
    read_aloud: bool,
    no_timers: bool,
    face: str,
    waits: bool,
) -> None:
    """A pupil's name and timers are their teacher's to set."""
    changes: dict[str, object] = {"rules": rules, "theme": theme, "read_aloud": read_aloud}
    changes |= {"face": face, "waits": waits}
    if not learner.class_id:
        name = name if name == learner.name else name.strip() and free_name(name, others)
        changes |= {"name": name, "no_timers": no_timers}
    learners.update(db, learner.id, **changes)


def erase(db: Database, learner: Learner, sure: bool) -> None:
    if learner.class_id or not sure:
        raise Refusal(
            say("Tick the box first, to show that you mean it. A pupil is deleted by their teacher.")
        )
    learners.erase(db, learner.id)

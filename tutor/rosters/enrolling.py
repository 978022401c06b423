"""Adds a list's pupils to a class, and knows again those who came from an earlier list."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import product

from tutor.accounts.pupils import MAX_PUPILS, add_pupil
from tutor.errors import Refusal, quoted
from tutor.language import say
from tutor.names import MAX_NAME_LENGTH, name_key, read_name
from tutor.rosters.choices import Choice
from tutor.rosters.reading import id_key
from tutor.store import learners, listings
from tutor.store.database import Database
from tutor.store.learners import Learner


@dataclass(frozen=True)
class Match:
    pupil: Learner
    moved: bool
    """The teacher has moved the pupil to another class, and an import leaves them there."""
    name: str
    """What the pupil is called after the import."""


@dataclass(frozen=True)
class Outcome:
    added: int
    known: int
    moved: int


def matches(db: Database, class_id: int, choices: Sequence[Choice]) -> list[Match | None]:
    """Who each ticked row already is: by id, else by name, else by a former name. Nobody is matched twice."""
    present, moved = learners.in_class(db, class_id), listings.moved_from(db, class_id)
    former = defaultdict(set)
    for listing in listings.of_class(db, class_id):
        former[listing.learner_id].add(listing.digest)
    everyone = present + moved
    by_id = _index((id_key(pupil.roster_id), pupil) for pupil in everyone if pupil.roster_id)
    by_name = _index((name_key(pupil.name), pupil) for pupil in present)
    by_former_name = _index((digest, pupil) for pupil in everyone for digest in former[pupil.id])
    searches: tuple[Callable[[Choice], Iterable[Learner]], ...] = (
        lambda choice: by_id[id_key(choice.entry.roster_id)],
        lambda choice: _namesakes(choice, by_name[name_key(choice.name)]),
        lambda choice: _namesakes(choice, by_former_name[listings.digest(class_id, choice.name)]),
    )
    found: list[Match | None] = [None] * len(choices)
    taken: set[str] = set()
    for search, (place, choice) in product(searches, enumerate(choices)):
        if found[place] or choice.anew or not choice.ticked:
            continue
        if pupil := next((pupil for pupil in search(choice) if pupil.id not in taken), None):
            taken.add(pupil.id)
            elsewhere = pupil.class_id != class_id
            outdated = listings.digest(class_id, choice.name) in former[pupil.id]
            keeps_name = elsewhere or (outdated and choice.name == choice.entry.name)
            found[place] = Match(pupil, elsewhere, pupil.name if keeps_name else choice.name)
    return found


def _index(keyed: Iterable[tuple[str, Learner]]) -> dict[str, list[Learner]]:
    index = defaultdict(list)
    for key, pupil in keyed:
        index[key].append(pupil)
    return index


def _namesakes(choice: Choice, pupils: list[Learner]) -> Iterable[Learner]:
    """Two with different ids are different children."""
    return (pupil for pupil in pupils if not (pupil.roster_id and choice.entry.roster_id))


def enrol(db: Database, class_id: int, choices: Sequence[Choice]) -> Outcome:
    """All or nothing."""
    if not choices:
        raise Refusal(say("No row is ticked, so nobody was added."))
    if not all(choice.name for choice in choices):
        raise Refusal(say("A ticked row has no name. Type one, or untick the row."))
    if long := next((choice.name for choice in choices if len(choice.name) > MAX_NAME_LENGTH), None):
        raise Refusal(
            say(
                "A name can have {most} letters at most, and {name} has {length}.",
                most=MAX_NAME_LENGTH,
                name=quoted(long),
                length=len(long),
            )
        )
    with db.transaction():
        present, found = learners.in_class(db, class_id), matches(db, class_id, choices)
        if len(present) + found.count(None) > MAX_PUPILS:
            raise Refusal(say("A class can have {most:,} pupils at most.", most=MAX_PUPILS))
        holders = {id_key(pupil.roster_id): pupil for pupil in present if pupil.roster_id}
        for choice, match in zip(choices, found, strict=True):
            entry = choice.entry
            if match is None:
                # An id names one pupil, and the list now gives it to this one.
                if holder := holders.get(id_key(entry.roster_id)):
                    learners.update(db, holder.id, roster_id="")
                pupil = add_pupil(db, class_id, choice.name, entry.roster_id)
            elif match.moved:
                continue
            else:
                pupil = match.pupil
                learners.update(db, pupil.id, name=match.name, roster_id=entry.roster_id or pupil.roster_id)
            if entry.name and name_key(entry.name) != name_key(choice.name):
                listings.add(db, pupil.id, class_id, entry.name)
    moved = sum(match.moved for match in found if match)
    return Outcome(found.count(None), len(found) - found.count(None) - moved, moved)


def change_pupil(
    db: Database, pupil: Learner, name: str, class_id: int, *, no_timers: bool, read_aloud: bool
) -> None:
    """Notes how the pupil was listed, so that the same list does not add them again."""
    name = read_name(name)
    with db.transaction():
        if pupil.class_id is not None and (name, class_id) != (pupil.name, pupil.class_id):
            listings.add(db, pupil.id, pupil.class_id, pupil.name)
        if class_id != pupil.class_id:
            learners.update(db, pupil.id, joined=date.today().isoformat())
        learners.update(
            db, pupil.id, name=name, class_id=class_id, no_timers=no_timers, read_aloud=read_aloud
        )

"""A waiting room: its code lets people in, until its starter begins the game."""

import time
import zlib
from dataclasses import dataclass, replace

from tutor.errors import Refusal
from tutor.language import Text, say, say_count, sentences
from tutor.names import new_code
from tutor.play import presence
from tutor.play.table import find_table, set_up
from tutor.rules.rulesets import Rules, read_rules
from tutor.store import rooms
from tutor.store.database import Database
from tutor.store.games import Seat
from tutor.store.learners import Learner
from tutor.store.rooms import Arrival, Room

CODE_LENGTH = 6
OPEN_MINUTES = 30
KEPT_SECONDS = 24 * 3600
"""An old code is known for this long, so that it can be told from a wrong one."""
FEWEST_PEOPLE, MOST_PEOPLE = 2, 4


@dataclass(frozen=True)
class Gathering:
    room: Room
    arrivals: tuple[Arrival, ...]

    @property
    def people(self) -> list[Arrival]:
        """The starter is first."""
        return [one for one in self.arrivals if not one.removed]

    @property
    def computers(self) -> list[str]:
        return self.room.computers.split()

    @property
    def begun(self) -> bool:
        return self.room.state == rooms.BEGUN

    @property
    def closes_at(self) -> float:
        return self.room.at + 60 * OPEN_MINUTES

    @property
    def open_minutes(self) -> int:
        return OPEN_MINUTES

    @property
    def free_seats(self) -> int:
        return MOST_PEOPLE - len(self.people)

    @property
    def ready(self) -> bool:
        return len(self.people) >= FEWEST_PEOPLE

    def has(self, learner_id: str) -> bool:
        return any(one.learner_id == learner_id for one in self.people)

    def knows(self, learner_id: str) -> bool:
        return any(one.learner_id == learner_id for one in self.arrivals)

    def shut_to(self, learner_id: str) -> Text:
        """Why this learner cannot wait here, if they cannot."""
        if self.knows(learner_id) and not self.has(learner_id):
            return say("The person who started this table has taken you off it.")
        if self.begun:
            return say("That game has already begun. Ask for a new table.")
        if self.room.state == rooms.CLOSED:
            return say("The person who started this table has closed it.")
        if time.time() > self.closes_at:
            lasts = say_count("A code lasts {count} minute.", "A code lasts {count} minutes.", OPEN_MINUTES)
            return sentences(say("That code is too old."), lasts, say("Start a new table."))
        return ""

    def require_room_for(self, learner: Learner) -> None:
        """A pupil's name is shown only within their class."""
        if reason := self.shut_to(learner.id):
            raise Refusal(reason)
        if learner.class_id != self.people[0].class_id:
            raise Refusal(
                say("Pupils can only join a table from their own class.")
                if learner.class_id
                else say("That table is for one class. Sign in to that class first.")
            )
        if not self.free_seats and not self.has(learner.id):
            raise Refusal(say("That table is full. It has {most} people already.", most=MOST_PEOPLE))

    @property
    def stamp(self) -> str:
        return str(zlib.crc32(repr((self, time.time() > self.closes_at)).encode()))


def _gathered(db: Database, room: Room | None) -> Gathering | None:
    return Gathering(room, rooms.arrivals(db, room.id)) if room else None


def find(db: Database, room_id: str) -> Gathering | None:
    return _gathered(db, rooms.get(db, room_id))


def with_code(db: Database, code: str) -> Gathering | None:
    return _gathered(db, rooms.with_code(db, code))


def waiting_in(db: Database, learner_id: str) -> Room | None:
    return rooms.latest_open(db, learner_id, time.time() - 60 * OPEN_MINUTES)


def stamps_at(db: Database, table_id: str) -> dict[str, str]:
    """Of a game, or of its waiting room until then, for each learner who has a place at it."""
    if table := find_table(db, table_id):
        seated = (seat.learner_id for seat in table.seats if seat.learner_id)
        return dict.fromkeys(seated, presence.stamp(table))
    found = find(db, table_id)
    return dict.fromkeys((one.learner_id for one in found.arrivals), found.stamp) if found else {}


def open_room(
    db: Database, room_id: str, starter_id: str, rules: Rules, own_card: bool, partner_checks: bool
) -> None:
    """A room that is there already stays as it is."""
    room = Room(room_id, "", starter_id, rules.key, own_card or partner_checks, partner_checks, time.time())
    with db.transaction():
        rooms.forget_before(db, room.at - KEPT_SECONDS)
        while rooms.get(db, room_id) is None:
            rooms.add(db, replace(room, code=new_code(CODE_LENGTH)))
        rooms.arrive(db, room_id, starter_id)


def _as_it_stands(db: Database, room_id: str) -> Gathering:
    """Call it inside the transaction, since two people may reach for the last seat at once."""
    if found := find(db, room_id):
        return found
    raise Refusal(say("The person who started this table has closed it."))


def _starters_own(db: Database, room_id: str, sender: str) -> Gathering:
    found = _as_it_stands(db, room_id)
    if sender != found.room.starter_id:
        raise Refusal(say("Only the person who started this table can do that."))
    if reason := found.shut_to(sender):
        raise Refusal(reason)
    return found


def join(db: Database, room_id: str, learner: Learner) -> None:
    with db.transaction():
        _as_it_stands(db, room_id).require_room_for(learner)
        rooms.arrive(db, room_id, learner.id)


def leave(db: Database, room_id: str, learner_id: str) -> None:
    """The room closes when its starter leaves."""
    with db.transaction():
        found = _as_it_stands(db, room_id)
        if found.begun:
            raise Refusal(say("That game has already begun. Ask for a new table."))
        if learner_id == found.room.starter_id:
            rooms.update(db, room_id, state=rooms.CLOSED)
        else:
            rooms.go(db, room_id, learner_id)


def remove(db: Database, room_id: str, sender: str, number: int) -> None:
    with db.transaction():
        if number in [one.number for one in _starters_own(db, room_id, sender).people[1:]]:
            rooms.remove(db, number)


def set_computer(db: Database, room_id: str, sender: str, computer: str, plays: bool) -> None:
    with db.transaction():
        others = [key for key in _starters_own(db, room_id, sender).computers if key != computer]
        rooms.update(db, room_id, computers=" ".join([*others, computer] if plays else others))


def begin(db: Database, room_id: str, sender: str) -> None:
    with db.transaction():
        found = _starters_own(db, room_id, sender)
        if not found.ready:
            raise Refusal(say("Wait for a friend to join first."))
        seats = [Seat(learner_id=one.learner_id, name=one.name) for one in found.people]
        seats += [Seat(computer=key) for key in found.computers]
        room, rules = found.room, read_rules(found.room.rules)
        set_up(db, room_id, rules, seats, own_card=room.own_card, partner_checks=room.partner_checks)
        rooms.update(db, room_id, state=rooms.BEGUN)

"""Waiting rooms, where people gather before a game on several devices."""

from dataclasses import dataclass

from tutor.store.database import Database

OPEN, BEGUN, CLOSED = "open", "begun", "closed"


@dataclass(frozen=True)
class Room:
    id: str
    """Its game will have the same."""
    code: str
    starter_id: str
    rules: str
    own_card: bool
    partner_checks: bool
    at: float
    computers: str = ""
    """Keys of `OPPONENTS`, with spaces between."""
    state: str = OPEN


@dataclass(frozen=True)
class Arrival:
    number: int
    learner_id: str
    name: str
    face: str
    class_id: int | None
    removed: bool


def add(db: Database, room: Room) -> bool:
    """False if its id or its code is taken."""
    return bool(db.insert("rooms", room, "IGNORE"))


def get(db: Database, room_id: str) -> Room | None:
    return db.one(Room, "SELECT * FROM rooms WHERE id = ?", room_id)


def with_code(db: Database, code: str) -> Room | None:
    return db.one(Room, "SELECT * FROM rooms WHERE code = ?", code)


def latest_open(db: Database, learner_id: str, since: float) -> Room | None:
    """Of those in which this learner is waiting."""
    waits_in = "SELECT room_id FROM arrivals WHERE learner_id = ? AND NOT removed"
    sql = f"SELECT * FROM rooms WHERE id IN ({waits_in}) AND state = ? AND at > ? ORDER BY at DESC LIMIT 1"
    return db.one(Room, sql, learner_id, OPEN, since)


def update(db: Database, room_id: str, **changes: object) -> None:
    db.update("rooms", room_id, **changes)


def forget_before(db: Database, at: float) -> None:
    db.change("DELETE FROM rooms WHERE at < ?", at)


def arrivals(db: Database, room_id: str) -> tuple[Arrival, ...]:
    """In the order that they came."""
    sql = "SELECT number, learner_id, name, face, class_id, removed FROM arrivals"
    sql = f"{sql} JOIN learners ON id = learner_id WHERE room_id = ? ORDER BY number"
    return tuple(db.all(Arrival, sql, room_id))


def arrive(db: Database, room_id: str, learner_id: str) -> None:
    db.change("INSERT OR IGNORE INTO arrivals (room_id, learner_id) VALUES (?, ?)", room_id, learner_id)


def go(db: Database, room_id: str, learner_id: str) -> None:
    sql = "DELETE FROM arrivals WHERE room_id = ? AND learner_id = ? AND NOT removed"
    db.change(sql, room_id, learner_id)


def remove(db: Database, number: int) -> None:
    db.change("UPDATE arrivals SET removed = 1 WHERE number = ?", number)

"""A game that is set as work. The pupil plays it alone, and keeps their own card."""

from itertools import count

from tutor.play.table import Table, find_table, set_up
from tutor.rules.rulesets import read_rules
from tutor.store import classes
from tutor.store.classes import Assignment
from tutor.store.database import Database
from tutor.store.games import Seat
from tutor.store.learners import Learner


def _latest(db: Database, assignment: Assignment, pupil: Learner) -> tuple[str, Table | None]:
    """An abandoned game makes way for another, so that the work can still be done."""
    ids = (f"w{assignment.id}-{attempt}-{pupil.id}" for attempt in count(1))
    found = ((game_id, find_table(db, game_id)) for game_id in ids)
    return next((game_id, table) for game_id, table in found if not (table and table.stored.abandoned))


def game_of(db: Database, assignment: Assignment, pupil: Learner) -> Table | None:
    return _latest(db, assignment, pupil)[1]


def begin(db: Database, assignment: Assignment, pupil: Learner) -> str:
    """Returns the game's id, which is the same every time."""
    with db.transaction():
        game_id, _ = _latest(db, assignment, pupil)
        set_up(db, game_id, read_rules(assignment.rules), [Seat(learner_id=pupil.id)], own_card=True)
        classes.begin(db, pupil.id, assignment.id)
    return game_id

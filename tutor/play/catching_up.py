"""Reviews the games that an older release finished. That is slow, so it waits until the tutor serves."""

import contextlib
import logging
import threading
import time
from functools import partial

from tutor.background import in_background
from tutor.coach import tables
from tutor.errors import Busy
from tutor.play import results
from tutor.play.table import find_table
from tutor.rules.rulesets import Rules
from tutor.store import records
from tutor.store.database import Conflict, Database

PAUSE_SECONDS = 0.2
REST = 2
"""It rests for this many times as long as it has worked, which leaves most of a core for the class."""


def catching_up(db: Database) -> contextlib.AbstractContextManager[None]:
    return in_background("catching-up", partial(catch_up, db))


def catch_up(db: Database, stop: threading.Event) -> None:
    """Each game is one transaction, and the next launch goes on with those that are left."""
    for game_id in records.unrecorded(db):
        try:
            if not _review_again(db, game_id, stop):
                return
        except Exception:
            logging.getLogger(__name__).exception("Could not review game %s.", game_id)  # not read by people


def _review_again(db: Database, game_id: str, stop: threading.Event) -> bool:
    """False once it is time to stop."""
    table = find_table(db, game_id)
    if table is None:
        return True
    while not _is_solved(table.start.rules):
        if stop.wait(PAUSE_SECONDS):
            return False
    began = time.thread_time()
    settlements = results.work_out_again(table)
    # A conflict means that one of its learners has just been deleted.
    with contextlib.suppress(Conflict), db.unhurried(), db.transaction():
        results.revise(db, settlements)
    return not stop.wait(REST * (time.thread_time() - began))


def _is_solved(rules: Rules) -> bool:
    try:
        return tables.provider.build_of(rules).done()
    except Busy:
        return False

"""Your game: best play's figures, the page after thousands of games, and an upgrade with as many."""

import threading
import time
import tracemalloc
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from benchmarks.common import medians, scratch
from tests.support.people import Visitor
from tests.support.records import finish_game
from tutor.coach import tables
from tutor.coach.tally import tally
from tutor.course.catalog import Course
from tutor.play.catching_up import catch_up
from tutor.rules.rulesets import DEFAULT_RULES
from tutor.store import games, records
from tutor.store.files import open_database
from tutor.store.games import Seat
from tutor.web.app import create_app
from tutor.web.site import Site

GAMES, DIFFERENT = 5_000, 10


def forward_pass():
    table = tables.table_for(DEFAULT_RULES)
    started = time.process_time()
    tally(DEFAULT_RULES, table)
    print(f"Best play's figures: {time.process_time() - started:.1f} s of processor time")
    tracemalloc.start()
    tally(DEFAULT_RULES, table)
    print(f"  and {tracemalloc.get_traced_memory()[1] / 2**20:.0f} MB beside the table")
    tracemalloc.stop()


def fill(db, learner_id):
    rival = [Seat(computer="casual")]
    played = [finish_game(db, learner_id, f"g{n}", rules="c2406", rivals=rival) for n in range(DIFFERENT)]
    kept = records.latest(db, learner_id, "c2406", DIFFERENT)[::-1]
    with db.transaction():
        for number in range(DIFFERENT, GAMES):
            table, game_id = played[number % DIFFERENT], f"g{number}"
            seats = [replace(seat, game_id=game_id) for seat in table.seats]
            games.add(db, replace(table.stored, id=game_id), seats)
            records.add(db, replace(kept[number % DIFFERENT], game_id=game_id, at=number))


def long_record(folder):
    with closing(open_database(Path(folder))) as db:
        site = Site(db, Course())
        visitor = Visitor(create_app(site)).post("/play")
        fill(db, visitor.id)
        assert f"Games {GAMES}" in visitor.get("/progress/game").text
        (page,) = medians([lambda: visitor.client.get("/progress/game")], 15)
        print(f"Your game after {GAMES:,} games: {1000 * page:.0f} ms")

        db.change("DELETE FROM records WHERE at > ?", GAMES)
        started = time.process_time()
        catch_up(db, threading.Event())
        print(f"An earlier game: {(time.process_time() - started) / DIFFERENT:.2f} s of processor time")

        started = time.process_time()
        create_app(site)
        usual = time.process_time() - started
        db.change("DELETE FROM records")
        started = time.process_time()
        create_app(site)
        print(f"Making the app: {usual:.2f} s, and {time.process_time() - started:.2f} s with all to review")


if __name__ == "__main__":
    forward_pass()
    with scratch() as data:
        long_record(data)

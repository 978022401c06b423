"""Your game, and what each finished game leaves for it."""

import random
import re
import shutil
import sqlite3
import threading
import time
from concurrent.futures import Future
from contextlib import closing
from dataclasses import replace
from statistics import fmean

import pytest

from tests.support.records import finish_game, store_moves
from tests.support.serving import Server
from tests.web.test_game_commands import FORMAT_1
from tutor.coach import tables
from tutor.coach.best_play import best_play
from tutor.coach.habits import HABIT_NAMES
from tutor.coach.opponents import OPPONENTS
from tutor.coach.review import review
from tutor.play import results
from tutor.play.catching_up import catch_up
from tutor.play.record import Direction, trend_of
from tutor.play.table import find_table, set_up
from tutor.rules.boxes import UPPER, Box
from tutor.rules.game import Game, Roll, RollOff, SeededDice
from tutor.rules.notation import write_position
from tutor.rules.position import Fill
from tutor.rules.rulesets import read_rules
from tutor.store import games, learners, records
from tutor.store.games import Seat

SHORT = read_rules("c2406.upper-only")
PAGE = "/progress/game"


@pytest.fixture
def jo(visitor):
    """Stored, by a game that is never finished."""
    return visitor.post("/play", house="upper-only")


def copy_game(db, table, number, **changes):
    """The same game again, later, with another record."""
    game_id = f"copy-{number}"
    (first,) = db.all(records.Record, "SELECT * FROM records WHERE game_id = ?", table.stored.id)
    games.add(db, replace(table.stored, id=game_id), [replace(seat, game_id=game_id) for seat in table.seats])
    records.add(db, replace(first, game_id=game_id, at=first.at + 1 + number, **changes))


def test_with_no_games_it_invites_and_claims_nothing(jo):
    page = jo.get(PAGE)
    assert "Play a game" in page.text and not re.search(r"\d", page.text)
    assert f'href="{PAGE}"' in jo.get("/progress").html
    assert "There is no rule set called" in jo.get(f"{PAGE}?rules=chess").text


def test_the_figures_are_those_of_the_games_and_the_example_opens_at_its_move(jo, db):
    played = [finish_game(db, jo.id, name) for name in "abc"]
    reviews = [review(table.start, table.moves, 0) for table in played]
    changes, page = db.value("SELECT total_changes()"), jo.get(PAGE)
    assert db.value("SELECT total_changes()") == changes
    given_up, average = round(fmean(r.given_up for r in reviews)), round(fmean(r.score for r in reviews))
    assert f"{given_up} Points given up in a game" in page.text and f"about {72 - given_up} ." in page.text
    assert f"Average {average} " in page.text and "Play 7 more games to see a trend" in page.text
    sixes = fmean(table.game.sheet[0].points[Box.SIXES] for table in played)
    assert f"Sixes {sixes:.1f} {best_play(SHORT).boxes[Box.SIXES]:.1f}" in page.text
    assert f"in {sum(table.game.sheet[0].bonus > 0 for table in played)} of 3 games" in page.text

    costs = {h: sum(d.cost for r in reviews for d in r.mistakes if d.habit is h) / 3 for h in HABIT_NAMES}
    habit = max(costs, key=costs.get)
    assert f"{HABIT_NAMES[habit]!s} It costs you {costs[habit]:.1f} points a game" in page.text
    assert f'name="theme" value="{habit}"' in page.html and f'href="/learn/{habit}"' in page.html
    link, game_id, at = re.search(r'href="(/play/(\w)/replay\?at=(\d+))"', page.html).groups()
    worst = max((d for r in reviews for d in r.mistakes if d.habit is habit), key=lambda d: d.cost)
    before, move, _ = find_table(db, game_id).history[int(at)]
    assert (before.position, before.choice_in(move)) == (worst.advice.position, worst.choice)
    assert jo.get(link).status == 200
    assert f"average {average} in 3 games" in jo.get("/progress").text


def test_each_rule_set_has_its_own_figures_and_triple_has_no_best_play(jo, db):
    short = finish_game(db, jo.id, "a")
    triple = finish_game(db, jo.id, "b", rules="c2406.triple.upper-only")
    text = jo.get(PAGE).text
    assert f"Average {triple.game.totals[0]} " in text and "of 3 columns" in text
    assert "Best play" not in text and "best average" not in text and "These are estimates" in text
    assert f"Average {short.game.totals[0]} " in jo.get(f"{PAGE}?rules={SHORT.key}").text
    assert "only a first look" in jo.text and "in that game" in jo.text
    assert "not finished a game with these rules" in jo.get(f"{PAGE}?rules=yatzy").text


def test_a_game_with_the_coach_always_on_counts_for_its_score_but_not_as_skill(jo, db):
    finish_game(db, jo.id, "a", like="expert", coach="always")
    assert "Now try it by yourself" in jo.get(PAGE).text and "Games 1" in jo.text
    own = finish_game(db, jo.id, "b").seats[0].given_up
    assert f"{round(own)} Points given up" in jo.get(PAGE).text and "Games 2" in jo.text
    assert "always on are left out" in jo.text


def test_wins_are_counted_against_each_player_at_the_table(jo, db):
    seats = [Seat(learner_id=jo.id), *(Seat(computer=who) for who in ("beginner", "casual", "expert"))]
    set_up(
        db, "g", SHORT, [*seats, Seat(host_id=jo.id, name="<Nan>"), Seat(computer="casual", departed=True)]
    )
    moves = [RollOff((6, 1, 1, 1, 1, 1))]
    for face, box in enumerate(UPPER, 1):
        for count in (2, 1, 2, 3, 0, 4):
            moves += [Roll((), (face,) * count + (face % 6 + 1,) * (5 - count)), Fill(box, 0)]
    store_moves(db, find_table(db, "g"), moves)
    assert "Won Tied Lost Pip 1 0 0 Dot 0 1 0 Ace 0 0 1 <Nan> 1 0 0 At a table" in jo.get(PAGE).text


@pytest.mark.parametrize(
    ("given_up", "said"),
    [
        ([40, 44, 38, 41, 39, 12, 9, 14, 11], "You are improving"),
        ([40, 10, 38, 12, 39, 12, 35, 14, 11], "could be chance"),
        ([24, 22, 25, 21, 23, 66, 61, 63, 64], "You have given up more lately"),
    ],
)
def test_it_says_improving_only_when_the_figures_bear_it(jo, db, given_up, said):
    table = finish_game(db, jo.id, "a")
    for number, points in enumerate([*given_up, given_up[-1]]):
        copy_game(db, table, number, given_up=points)
    db.change("DELETE FROM games WHERE id = 'a'")
    text = jo.get(PAGE).text
    assert said in text and ("improving" in text) == ("improving" in said)


@pytest.mark.parametrize("count", [10, 20, 50])
def test_chance_alone_seldom_makes_a_trend_and_a_real_change_usually_does(count):
    rng = random.Random(count)

    def direction(lately):
        means = [lately] * min(10, count // 2) + [60] * (count - min(10, count // 2))
        return trend_of([rng.gammavariate(9, mean / 9) for mean in means]).direction

    assert sum(direction(60) is not Direction.UNCLEAR for _ in range(600)) <= 12
    assert count == 10 or sum(direction(25) is Direction.DOWN for _ in range(50)) > 40
    assert trend_of([5] * count).direction is Direction.UNCLEAR and trend_of([90, 80, 70] + [1] * 6) is None


def test_the_page_does_not_wait_for_best_plays_figures_unless_asked(jo, db, monkeypatch):
    finish_game(db, jo.id, "a")
    monkeypatch.setitem(tables.tallies.builds, SHORT, Future())
    monkeypatch.setattr(tables.tallies, "may_wait", lambda: False)
    assert "working out best play’s figures" in jo.get(PAGE).text and "Games 1" in jo.text
    assert jo.get(f"{PAGE}?wait=1").status == 503


def test_an_earlier_game_is_counted_and_its_move_to_win_is_no_longer_blamed(jo, db):
    table = finish_game(db, jo.id, "race-12", like="champion", rivals=[Seat(computer="expert")])
    found = review(table.start, table.moves, 0)
    spent = max((d for d in found.decisions if d.to_win), key=lambda d: d.cost)
    stored = db.rows("SELECT * FROM records"), db.rows("SELECT * FROM puzzles")
    assert spent.cost > 0.5 and table.seats[0].given_up == found.given_up
    db.change("DELETE FROM records")
    db.change("UPDATE seats SET given_up = given_up + ?", found.spent_to_win)
    games.add_puzzle(db, table.seats[0], write_position(spent.advice.position), spent.cost)
    assert "still looking through 1 earlier game" in jo.get(PAGE).text

    catch_up(db, threading.Event())
    assert games.finished(db, jo.id, 1)[0].given_up == found.given_up
    assert db.rows("SELECT * FROM puzzles") == stored[1] and len(db.rows("SELECT * FROM records")) == 1
    assert "earlier game" not in jo.get(PAGE).text and f"Average {found.score} " in jo.text


def test_catching_up_passes_over_a_bad_game_and_goes_on_after_a_stop(jo, db):
    for name in "abc":
        finish_game(db, jo.id, name)
    db.change("DELETE FROM records")
    db.change("UPDATE games SET moves = 'nonsense' WHERE id = 'b'")
    stopped = threading.Event()
    stopped.set()
    catch_up(db, stopped)
    assert records.unrecorded(db) == ["b", "a"]
    catch_up(db, threading.Event())
    assert records.unrecorded(db) == ["b"]


def test_a_server_counts_an_older_releases_games_by_itself(tmp_path):
    path = shutil.copy(FORMAT_1, tmp_path)
    with Server(tmp_path) as server, closing(sqlite3.connect(path)) as db:
        for _ in range(1200):
            if found := db.execute("SELECT score FROM records").fetchall():
                break
            time.sleep(0.1)
    assert found == [(61,)] and "Traceback" not in server.errors


def test_a_deleted_learners_record_goes_even_if_the_game_stays(jo, db):
    learners.add(db, learners.Learner("ben", code="ben"))
    table = finish_game(db, jo.id, "a", rivals=[Seat(learner_id="ben", name="Ben")])
    assert len(results.work_out_again(table)) == 2 and "Ben" in jo.get(PAGE).text
    learners.erase(db, "ben")
    assert db.rows("SELECT learner_id FROM records") == [(jo.id,)] and records.unrecorded(db) == []
    assert "Ben" not in jo.get(PAGE).text and "Other people" in jo.text


@pytest.mark.parametrize("player", ["beginner", "casual"])
def test_the_habits_account_for_most_of_what_weak_players_give_up(player):
    start, decisions = Game.new(read_rules("c2406")), []
    for seed in range(5):
        game, moves = start, []
        while not game.over:
            moves.append(OPPONENTS[player].next_move(game, SeededDice(str(seed))))
            game = game.play(moves[-1])
        decisions += review(start, moves, 0).decisions
    assert sum(d.cost for d in decisions if d.habit) > 0.7 * sum(d.cost for d in decisions)

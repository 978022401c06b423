"""The one function that applies a seat's command, and what it leaves in the database."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.people import Visitor, small_class
from tests.web.test_games import play_out, table_of
from tutor.errors import Refusal
from tutor.play import results, sums
from tutor.play.commands import AnswerSum, ComputerMove, RollDice, apply
from tutor.play.table import find_table, set_up
from tutor.practice.log import Attempt
from tutor.rules.boxes import UPPER, Box
from tutor.rules.game import TypedDice
from tutor.rules.position import Fill
from tutor.rules.rulesets import read_rules
from tutor.store import answers, classes, games, learners
from tutor.store.files import open_database
from tutor.store.games import Seat
from tutor.store.learners import Learner
from tutor.web.app import create_app
from tutor.web.site import Site

SHORT = read_rules("c2406.upper-only")
FORMAT_1 = Path(__file__).parents[1] / "releases" / "format-1" / "tutor.db"
ANA, BEN = Seat(learner_id="ana", name="Anastasia"), Seat(learner_id="ben", name="Benedict")


def sit(db, *seats, own_card=False):
    for name in ("ana", "ben", "cy"):
        learners.add(db, Learner(name, code=name))
    set_up(db, "g", SHORT, seats, own_card=own_card)
    return find_table(db, "g")


def send(db, sender, place, command, *faces):
    return apply(db, find_table(db, "g"), sender, place, command, TypedDice(faces) if faces else None).table


def take_turn(db, sender, place, box, count):
    """Rolls `count` of the box's face, and writes them there."""
    face = UPPER.index(box) + 1
    send(db, sender, place, RollDice(), *[face] * count, *[face % 6 + 1] * (5 - count))
    table = send(db, sender, place, Fill(box, 0))
    while due := sums.owed(table):
        table = send(db, sender, place, AnswerSum(due.number, Attempt(due.ask().answer)))
    return table


def test_two_learners_play_with_typed_dice_and_each_gets_their_own_results(db):
    sit(db, ANA, BEN, own_card=True)
    send(db, "ana", 0, RollDice(), 2, 5)
    for box in UPPER:
        assert take_turn(db, "ben", 1, box, 3) and games.bests(db, "ben") == {}
        table = take_turn(db, "ana", 0, box, 1)
    assert table == find_table(db, "g")
    assert [games.bests(db, who) for who in ("ana", "ben")] == [{SHORT.key: 21}, {SHORT.key: 63 + 35}]
    (ana,), (ben,) = (games.finished(db, who, 5) for who in ("ana", "ben"))
    assert ana.given_up > ben.given_up > 0
    for who, score in (("ana", "21"), ("ben", "98")):
        logged = answers.everything(db, who)
        assert len(logged) == 9 and logged[-1].given == score
        assert len(games.open_puzzles(db, who, 9)) == 5
    assert set(games.open_puzzles(db, "ana", 9)).isdisjoint(games.open_puzzles(db, "ben", 9))


@pytest.mark.parametrize(
    ("sender", "place", "command", "reason"),
    [
        ("cy", 3, ComputerMove(), "not your seat"),
        ("ben", 0, RollDice(), "not your seat"),
        ("ben", 2, RollDice(), "not your seat"),
        ("ana", -4, RollDice(), "not your seat"),
        ("ben", 1, RollDice(), "another player’s turn"),
        ("ana", 2, RollDice(), "another player’s turn"),
        ("ben", 3, ComputerMove(), "another player’s turn"),
        ("ana", 0, ComputerMove(), "not a computer player’s turn"),
        ("ana", 0, AnswerSum(0, Attempt("1")), "not this player’s sum"),
    ],
)
def test_a_seat_that_is_not_the_senders_or_not_up_is_refused(db, sender, place, command, reason):
    sit(db, ANA, BEN, Seat(host_id="ana"), Seat(computer="beginner"))
    before = send(db, "ben", 1, RollDice(), 6, 1, 1, 1)
    with pytest.raises(Refusal, match=reason):
        send(db, sender, place, command)
    assert find_table(db, "g") == before


def test_nobody_moves_for_a_computer_or_past_a_sum_or_does_anothers_sum(db):
    sit(db, Seat(computer="beginner"), ANA, BEN, own_card=True)
    send(db, "ana", 1, RollDice(), 6, 1, 1)
    with pytest.raises(Refusal, match="makes its own moves"):
        send(db, "ana", 0, RollDice())
    send(db, "ben", 0, ComputerMove(until_a_person_is_up=True))
    send(db, "ana", 1, RollDice())
    send(db, "ana", 1, Fill(Box.ONES, 0))
    with pytest.raises(Refusal, match="A sum must be done"):
        send(db, "ben", 2, RollDice())
    with pytest.raises(Refusal, match="not this player’s sum"):
        send(db, "ben", 2, AnswerSum(0, Attempt("1")))


def test_a_move_from_a_table_that_is_out_of_date_is_dropped(db):
    sit(db, ANA)
    rolled = send(db, "ana", 0, RollDice())
    for box in (Box.TWOS, Box.ONES):
        latest = apply(db, rolled, "ana", 0, Fill(box, 0)).table
    assert list(latest.game.sheet[0].points) == ["twos"]


@pytest.fixture
def last_roll(db):
    sit(db, ANA)
    for box in UPPER[:-1]:
        take_turn(db, "ana", 0, box, 1)
    return send(db, "ana", 0, RollDice(), 6, 6, 1, 2, 3)


@pytest.mark.parametrize("failing", [(results, "review"), (games, "add_puzzle")], ids=["solver", "disk"])
def test_the_last_move_is_stored_with_its_results_or_not_at_all(db, last_roll, monkeypatch, failing):
    def fail(*_):
        raise TimeoutError

    with monkeypatch.context() as patch, pytest.raises(TimeoutError):
        patch.setattr(*failing, fail)
        send(db, "ana", 0, Fill(Box.SIXES, 0))
    assert find_table(db, "g") == last_roll
    send(db, "ana", 0, Fill(Box.SIXES, 0))
    assert games.finished(db, "ana", 1)[0].score == 15 + 12 and games.open_puzzles(db, "ana", 1)


def test_others_can_write_while_a_game_is_reviewed(db, last_roll, monkeypatch):
    def review_beside_a_writer(*arguments):
        with closing(sqlite3.connect(db.path, timeout=0)) as other, other:
            other.execute("UPDATE learners SET name = 'Cy' WHERE id = 'cy'")
        return review(*arguments)

    review = results.review
    monkeypatch.setattr(results, "review", review_beside_a_writer)
    assert send(db, "ana", 0, Fill(Box.SIXES, 0)).scored and learners.get(db, "cy").name == "Cy"


def test_no_page_writes_a_games_results(visitor, db):
    path = visitor.post("/play", house="upper-only", seat="person").path
    play_out(visitor, db)
    db.change("UPDATE seats SET score = NULL, given_up = NULL")
    db.change("DELETE FROM puzzles")
    changes = db.value("SELECT total_changes()")
    for page in (path, f"{path}/review", f"{path}/review?player=1", "/progress", "/play", "/"):
        assert visitor.get(page).status == 200
    assert db.value("SELECT total_changes()") == changes > 0


def test_a_learner_sees_a_shared_game_from_their_own_seat(visitor, db):
    visitor.post("/play")
    sit(db, Seat(computer="beginner"), Seat(computer="beginner"), Seat(learner_id=visitor.id))
    assert "Pip Pip 2 You" in visitor.get("/play/g").text.replace(" 0", "")
    table = play_out(visitor, db)
    assert f"{table.game.totals[2]} is your best score" in visitor.text
    assert 'href="?player=2" aria-current' in visitor.get("/play/g/review").html


def test_a_seat_that_nobody_named_is_stored_without_a_name(visitor, db):
    visitor.post("/play", seat=["person", "casual", "casual", "person"], name=["", "", "", "You"])
    assert [seat.name for seat in table_of(visitor, db).seats] == ["", "", "", "", "You"]
    assert "Player 1 0 Player 2 0 Dot 0 Dot 4 0 You 0" in visitor.text


def stored_bytes(db):
    return b"".join(path.read_bytes() for path in db.path.parent.glob("tutor.db*"))


def test_a_deleted_learner_leaves_a_blank_seat_and_the_last_one_takes_the_game(db):
    sit(db, ANA, Seat(host_id="ana", name="Grandma"), BEN, Seat(host_id="ben", name="Uncle"))
    learners.erase(db, "ana")
    assert [seat.name for seat in find_table(db, "g").seats] == ["", "", "Benedict", "Uncle"]
    assert b"Anastasia" not in stored_bytes(db) and b"Grandma" not in stored_bytes(db)
    learners.erase(db, "ben")
    assert db.value("SELECT count(*) FROM games") == db.value("SELECT count(*) FROM seats") == 0


def test_a_deleted_class_takes_its_games(db):
    class_id, pupils = small_class(db)
    sit(db, *(Seat(learner_id=pupil.id, name=pupil.name) for pupil in pupils), Seat(computer="expert"))
    classes.erase(db, class_id)
    assert find_table(db, "g") is None and b"Okoro" not in stored_bytes(db)


def test_format_1s_games_get_their_seats_and_missing_results_at_launch(tmp_path, course):
    seats = [["You", ""], ["Player 2", ""], ["Pip", "beginner"], ["Pip 4", "beginner"], ["Nan", ""]]
    with closing(sqlite3.connect(shutil.copy(FORMAT_1, tmp_path))) as old, old:
        (done, jo, given_up), (begun, *_) = old.execute("SELECT id, learner_id, given_up FROM games")
        puzzles = set(old.execute("SELECT position FROM puzzles"))
        old.execute("UPDATE games SET score = NULL, given_up = NULL")
        old.execute("UPDATE games SET seats = ?, moves = '' WHERE id = ?", (json.dumps(seats), begun))
        old.execute("DELETE FROM puzzles")
    with closing(open_database(tmp_path)) as db:
        visitor = Visitor(create_app(Site(db, course))).post("/me", do="resume", code="GHBTCPV7")
        (result,) = games.finished(db, jo, 9)
        assert (result.id, result.score, result.given_up) == (done, 61, pytest.approx(given_up))
        assert set(db.rows("SELECT position FROM puzzles")) == puzzles and games.unsettled(db) == []
        assert [seat.name for seat in find_table(db, begun).seats] == ["", "", "", "", "Nan"]
        assert "Player 1 Player 2 Pip 0 Pip 4 0 Nan" in visitor.get(f"/play/{begun}").text
        learners.erase(db, jo)
        assert jo.encode() not in stored_bytes(db) and b'"Nan"' not in stored_bytes(db)

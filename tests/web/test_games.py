import re

import pytest

from tests.support.people import hidden_fields
from tutor.coach import tables
from tutor.coach.advice import Advice
from tutor.coach.review import review
from tutor.play import sums
from tutor.play.table import find_table
from tutor.rules.dice import places_of
from tutor.rules.notation import write_choice
from tutor.rules.position import Fill
from tutor.rules.rulesets import HOUSE_RULES, RULE_SETS
from tutor.store import answers, games
from tutor.web import waiting


def table_of(visitor, db):
    return find_table(db, visitor.path.split("/")[2])


def play_out(visitor, db):
    while "Play again" not in visitor.text:
        assert visitor.status == 200
        table = table_of(visitor, db)
        if due := sums.owed(table):
            assert "Total" not in visitor.text.replace("Column total", "")
            visitor.answer(due.ask()).get(visitor.path)
        elif table.computer_is_up:
            visitor.submit(do="skip")
        elif table.game.dice:
            visitor.submit(answer=write_choice(next(iter(table.game.position.fills))), sure="")
        else:
            visitor.submit()
    return table_of(visitor, db)


@pytest.mark.parametrize(
    ("rules", "house"), [*((r, []) for r in RULE_SETS), *(("c2406", [h]) for h in HOUSE_RULES)]
)
def test_a_whole_game_and_its_review(visitor, db, rules, house):
    visitor.post(
        "/play", rules=rules, house=house, seat=["person", "expert"], name=["<b>Al</b>", ""], coach="always"
    )
    table = play_out(visitor, db)
    assert "<b>Al" not in visitor.html and "<b>Al</b>" in visitor.text
    assert games.bests(db, visitor.id) == {table.stored.rules: table.game.totals[0]}
    path, seat, found = f"{visitor.path}/review", table.seats[0], review(table.start, table.moves, 0)
    shown = r"Best average (\S+) (?:Choice of columns (\S+) )?Luck (\S+) Given up (\S+) "
    shown += r"(?:Spent to play for the win (\S+) )?Final score = (\d+)"
    figures = re.search(shown, visitor.get(path).text.replace("−", "-")).groups("0")
    worked_out = [found.best_average, found.column_gain, found.luck, -seat.given_up]
    worked_out += [-found.spent_to_win, seat.score]
    assert list(map(float, figures)) == pytest.approx(worked_out, abs=0.21)
    assert "Given up 0.0" in visitor.get(path, player=2).text
    assert f"average {seat.score} in 1 game" in visitor.get("/progress").text


def test_eight_players_at_most(visitor):
    assert visitor.post("/play", seat=["person"] * 7).status == 200
    assert "1 to 8 players" in visitor.post("/play", seat=["person"] * 8).text


def test_reloading_and_second_tabs_never_roll_or_fill_twice(visitor, db):
    visitor.post("/play")
    for fields in ({}, {"die": [0]}, {"answer": "fill:chance:0"}):
        stale = hidden_fields(visitor.html)
        moves = table_of(visitor.post(visitor.path, stale | fields), db).stored.moves
        visitor.post(visitor.path, stale | fields).post(visitor.path, stale, answer="fill:ones:0").get(
            visitor.path
        )
        assert table_of(visitor, db).stored.moves == moves
    assert len(moves.split()) == 3


def test_an_illegal_move_is_refused_with_its_rule(visitor):
    assert "three rolls at most" in visitor.post("/play").submit().submit().submit().submit().text


def test_a_costly_move_can_be_taken_back_before_any_dice_are_seen(visitor, db):
    before = table_of(visitor.post("/play", coach="costly").submit(), db)
    worst = write_choice([c for c in Advice(before.game.position).expected if isinstance(c, Fill)][-1])
    assert "gives up" in visitor.submit(answer=worst).text and "Take it back" in visitor.text
    assert table_of(visitor.submit(do="back"), db).stored.moves == before.stored.moves
    assert table_of(visitor.submit(answer=worst).submit(answer=worst), db).game.round == 2


def test_the_coach_on_request(visitor, db):
    assert "Why?" not in visitor.post("/play").submit().text
    assert "What a zero in each open box would cost" in visitor.submit(do="coach").text
    assert "plays for the best average score" in visitor.text
    position = table_of(visitor, db).game.position
    worst = [choice for choice in Advice(position).expected if getattr(choice, "dice", ())][-1]
    assert (
        "? That gives up" in visitor.submit(do="coach", die=list(places_of(worst.dice, position.dice))).text
    )


@pytest.mark.parametrize(("house", "count"), [([], 17), (["upper-only"], 9), (["triple"], 54)])
def test_keeping_your_own_card(visitor, db, house, count):
    visitor.post("/play", {"own-card": "on"}, house=house, coach="always").submit()
    assert set(re.findall(r'data-write="([^"]*)', visitor.html)) == {"Use this box"}
    assert (
        set(re.findall(r'class="points">([^<]*)', visitor.html)) == {""} and "data-reach" not in visitor.html
    )
    assert not re.search(r"Coach|Total|points|over par|under par", visitor.text)
    table = play_out(visitor, db)
    logged = answers.everything(db, visitor.id)
    assert len(logged) == count and all(answer.correct for answer in logged)
    assert logged[-1].said == str(table.seats[0].score) == str(table.game.totals[0])


def test_an_owed_sum_blocks_the_game_and_a_slip_is_explained(visitor, db):
    visitor.post("/play", {"own-card": "on"}).submit().submit(answer="fill:chance:0")
    assert "score in Chance" in visitor.post(visitor.path, at=2).text
    dice = table_of(visitor, db).history[0][2].dice
    assert f"= {sum(dice)}" in visitor.submit(answer="99").text


def test_ask_the_coach(visitor):
    visitor.get("/coach", dice="4 4 4 4 4", yahtzee="50", fours="12 points", ones="")
    assert "must go in Three of a Kind or Four of a Kind. It earns 100" in visitor.text
    link = re.search(r'value="http://localhost([^"]+)', visitor.html)[1].replace("&amp;", "&")
    assert "Take 20 in Four of a Kind" in visitor.get(link).text
    assert (
        "cannot hold “11”" in visitor.get("/coach", dice="12345", fours="11").text
        and 'value="11"' in visitor.html
    )
    assert "an estimate" in visitor.get("/coach", dice="12345", house="triple").text


def test_a_page_that_waits_for_the_solver_says_so(visitor, monkeypatch):
    monkeypatch.setattr(tables.provider, "builds", {})
    query, errand = {"dice": "12345", "rules": "joker", "house": "five-alike-house"}, waiting.Errand()
    scope = {"asgi.scope": {waiting.ERRAND: errand}}
    page = visitor.client.get("/coach", query_string=query, environ_overrides=scope)
    assert page.status_code == 503 and "working out every possible game" in page.text
    assert visitor.get("/").status == 200
    errand.awaited.result()
    assert "Take 40 in Large Straight" in visitor.get("/coach", **query).text

"""The lobby, games that people share, and Ask the coach."""

import html
import re

import pytest

from tests.web.test_games import play_out, table_of
from tutor.classroom import same_dice
from tutor.coach.advice import Advice
from tutor.play import sums
from tutor.rules.game import Game
from tutor.rules.notation import write_choice
from tutor.rules.position import Fill
from tutor.store import activities, answers, games


def games_listed(visitor):
    return re.findall(r'class="tile next hue-green" href="(/play/[^"]+)"', visitor.html)


def fill_worst(visitor, db):
    position = table_of(visitor, db).game.position
    return visitor.submit(
        answer=write_choice([c for c in Advice(position).expected if isinstance(c, Fill)][-1])
    )


def test_every_unfinished_game_can_be_reached(visitor):
    begun = [visitor.post("/play").path for _ in range(14)]
    found = games_listed(visitor.get("/play"))
    while older := re.search(r'href="([^"#]+)[^"]*">Older', visitor.html):
        found += games_listed(visitor.get(older[1]))
    assert found == begun[::-1]
    assert games_listed(visitor.get("/play", page=99)) == found[12:]


def test_abandoning_asks_first_and_a_second_tab_is_told(visitor):
    kept, path = visitor.post("/play").path, visitor.post("/play").path
    assert "Abandon this game?" in visitor.get(f"{path}/abandon").text
    assert "Abandon this game?" in visitor.post(f"{path}/abandon").text
    assert games_listed(visitor.get("/play")) == [path, kept]
    assert games_listed(visitor.get(f"{path}/abandon").submit()) == [kept]
    for again in (f"{path}/abandon", path):
        assert "has been abandoned" in visitor.post(again, sure="", at=0).text
    assert path not in visitor.get("/").html


def test_a_finished_game_cannot_be_abandoned(visitor, db):
    table = play_out(visitor.post("/play", house="upper-only"), db)
    assert "You scored" in visitor.post(f"{visitor.path}/abandon", sure="").text
    assert [game.id for game in games.finished(db, visitor.id, 5)] == [table.stored.id]


def test_a_class_game_can_be_abandoned_only_once_it_has_ended(school, db):
    pupil = school.pupil()
    school.teacher.post(f"{school.path}/start", kind="game")
    activity = activities.current(db, school.class_id)
    path = f"/play/{same_dice.sit_down(db, activity, school.roll[0])}/abandon"
    assert "still playing" in pupil.post(path, sure="").text
    activities.end(db, school.class_id)
    assert games_listed(pupil.post(path, sure="")) == []
    assert pupil.id in same_dice.progress(db, activity).turns


def test_a_refused_setup_keeps_its_fields(visitor):
    chosen = {"rules": "yatzy", "house": "triple", "coach": "always", "own-card": "on", "first": "Ana"}
    visitor.post("/play", chosen, seat=["expert", "person"], name=["", "B" * 81])
    assert visitor.status == 400 and "80 letters at most" in visitor.text
    kept = ('"yatzy" selected', '"triple" checked', '"always" selected', '"on" checked', '"expert" selected')
    for field in (*kept, '"person" selected', 'value="Ana"', "B" * 81, 'id="setup" open'):
        assert field in visitor.html


@pytest.mark.parametrize(("typed", "first"), [("Ana", "Ana"), ("", "Player 1")])
def test_pass_and_play_names_whose_move_it_judges(visitor, db, typed, first):
    visitor.post("/play", first=typed, seat="person", name="Ben", coach="always")
    while not table_of(visitor, db).game.dice:
        visitor.submit()
    names = [first, "Ben"][:: -1 if table_of(visitor, db).game.player else 1]
    for mover, waiting in (names, names[::-1]):
        text = fill_worst(visitor, db).text
        assert f"{mover} ’s last move" in text and "That gave up" in text and f"Your turn, {waiting}." in text
        assert "Your last move" not in text
        visitor.submit()


def test_a_lone_person_is_judged_after_the_computers_have_played(visitor, db):
    visitor.post("/play", seat=["expert"] * 7, house="four-rolls", coach="always")
    for _ in range(2):
        while (table := table_of(visitor, db)).computer_is_up or not table.game.dice:
            visitor.submit(do="skip" if table.computer_is_up else "")
        text = fill_worst(visitor, db).submit(do="skip").text
        assert f"Your last move, with {'-'.join(map(str, table.game.dice))}: Took" in text


def test_the_rules_link_names_the_games_rules(visitor):
    visitor.post("/play", rules="scandinavian", house="four-rolls")
    assert 'href="/learn/rules?rules=scandinavian.four-rolls"' in visitor.html


def test_puzzles_are_there_as_soon_as_the_game_ends(visitor, db):
    play_out(visitor.post("/play", house="upper-only"), db)
    assert games.open_puzzles(db, visitor.id, 9)


def test_the_last_sum_finishes_a_game_with_no_further_page(visitor, db):
    visitor.post("/play", {"own-card": "on"}, house="upper-only")
    while (due := sums.owed(table := table_of(visitor, db))) or not table.game.over:
        visitor.get(visitor.path).answer(due.ask()) if due else fill_worst(
            visitor.get(visitor.path).submit(), db
        )
    assert table.seats[0].score == table.game.totals[0] and games.open_puzzles(db, visitor.id, 9)


def test_a_shared_game_asks_each_person_their_own_sums(visitor, db):
    visitor.post("/play", {"own-card": "on"}, house="upper-only", seat=["expert", "person"])
    table = play_out(visitor, db)
    assert (
        max(seat.next_sum for seat in table.seats) == 2 * 9 and len(answers.everything(db, visitor.id)) == 9
    )
    assert table.recent == table.history[-len(table.recent) :] and len(table.recent) < 40
    assert table.history[0][0] == Game.new(table.game.rules, 3)


def test_triple_shows_each_columns_total(visitor, db):
    visitor.post("/play", house="triple").submit().submit(answer="fill:chance:2")
    points = table_of(visitor, db).game.sheet[2].total
    assert f"Column total 0 0 {points} Multiplied 0 0 {3 * points}" in visitor.text


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"dice": "123456"}, "There are only five dice"),
        ({"ones": "9"}, "Aces cannot hold “9”. It can hold 0, 1, 2, 3, 4 or 5."),
        ({"ones": "9", "rules": "yatzy"}, "Ones cannot hold"),
        ({"ones-2": "9", "house": "triple"}, "Aces (column ×2) cannot hold"),
        ({"extra-bonus": "1"}, "Each extra Yahtzee earns 100"),
        ({"extra-bonus": "lots"}, "one whole number"),
        ({"extra-bonus": "100", "yahtzee": "0"}, "only once Yahtzee holds 50"),
        ({"extra-bonus": "200", "yahtzee": "50"}, "100 in bonuses at most"),
        ({"extra-bonus": "100", "yahtzee": "50", "house": "triple"}, "all three Yahtzee boxes"),
        ({"rules": "poker"}, "no rule set"),
    ],
)
def test_the_coach_refuses_clearly_and_keeps_the_form(visitor, typed, message):
    visitor.get("/coach", **{"dice": "12345", "sixes": "24", **typed})
    assert visitor.status == 400 and message in visitor.text
    assert 'name="sixes" value="24"' in visitor.html


def test_choosing_rules_needs_no_dice(visitor):
    assert "Two Pairs" in visitor.get("/coach", dice="", rules="scandinavian", do="rules").text
    assert visitor.status == 200


def test_earlier_bonuses_count_and_travel_in_the_link(visitor):
    def expected():
        return int(re.search(r"expect about (\d+)", visitor.text)[1])

    card = {"dice": "12345", "yahtzee": "50", "sixes": "30", "twos": "10"}
    visitor.get("/coach", **card)
    without = expected()
    visitor.get("/coach", **card, **{"extra-bonus": "200"})
    visitor.get(html.unescape(re.search(r'value="http://localhost([^"]+)', visitor.html)[1]))
    assert expected() == without + 200

"""What a game's page celebrates, and how its faces take each move."""

import re

import pytest

from tests.support.staging import staged_game, turns
from tests.web.test_games import play_out, table_of
from tutor.play.table import find_table
from tutor.store import learners
from tutor.store.games import Seat
from tutor.store.learners import Learner
from tutor.web.art import face
from tutor.web.play.tableview import TableView

NEAR_THE_BONUS = turns("66665 sixes", "55554 fives", "44445 fours") + " roll::33312"
UPPER_BOXES = ("ones", "twos", "threes", "fours", "fives", "sixes")


@pytest.fixture
def stage(visitor, db):
    visitor.post("/play")
    return lambda *moves, **setup: visitor.get(staged_game(db, visitor.id, *moves, **setup))


def said(visitor):
    return re.sub(r"<[^>]*>", "", re.search(r'(?s)<p class="said"[^>]*>(.*?)</p>', visitor.html)[1])


def test_the_bonus_is_cheered_once(stage):
    visitor = stage(NEAR_THE_BONUS).submit(answer="fill:threes:0")
    assert "Bonus! 35 extra points" in visitor.text and 'data-gain="44"' in visitor.html
    assert "cheer" not in visitor.get(visitor.path).html and "That wins the bonus!" in said(visitor)
    assert "cheer" not in stage(NEAR_THE_BONUS).submit(answer="fill:ones:0").html


def test_five_alike_is_cheered_by_the_name_that_its_rules_give_it(stage, db):
    for _ in range(150):
        visitor = stage("roll::44441", rules="yatzy").submit(die=[0, 1, 2, 3])
        hit = table_of(visitor, db).game.dice == (4,) * 5
        assert ("Yatzy! All five dice are alike." in visitor.text) == hit
        if hit:
            return
    pytest.fail("No 4 was rolled.")


@pytest.mark.parametrize(
    ("played", "words", "moods"),
    [
        (["12346 yahtzee"], "You took 0 in Yahtzee. A zero? I get those too.", ["sad", "calm"]),
        (["66612 sixes"], "You took 18 in Sixes. Nice score!", ["happy", "calm"]),
        (["66123 sixes"], "You took 12 in Sixes. My turn!", ["calm", "calm"]),
        (["22222 yahtzee"], "You took 50 in Yahtzee. Wow, what a score!", ["happy", "wow"]),
        (["66612 sixes", "12346 fives"], "Pip took 0 in Fives. Oh no, a zero! Your turn.", ["calm", "sad"]),
        (["66612 sixes", "66123 chance"], "Pip took 18 in Chance. Your turn.", ["calm", "calm"]),
        (
            ["66612 sixes", "66124 chance"],
            "Pip took 19 in Chance. Now I’m ahead! Your turn.",
            ["calm", "happy"],
        ),
    ],
)
def test_an_opponent_reacts_to_what_happened(stage, db, played, words, moods):
    visitor = stage(turns(*played), rivals=["beginner"])
    assert said(visitor) == words
    assert [player.mood for player in TableView(table_of(visitor, db), visitor.id).players] == moods


def test_nothing_gives_away_a_total_that_is_still_to_be_added_up(visitor, stage, db):
    stage()
    path = staged_game(db, visitor.id, f"{NEAR_THE_BONUS} fill:threes:0", own_card=True)
    assert TableView(find_table(db, path.split("/")[-1]), visitor.id).reaction.moment is None


@pytest.mark.parametrize(("own", "rivals", "heading"), [(3, 1, "You win!"), (2, 3, "Good game! Pip wins")])
def test_only_a_win_gets_confetti(stage, own, rivals, heading):
    played = [
        f"{str(pips) * count}{str(pips % 6 + 1) * (5 - count)} {box}"
        for pips, box in enumerate(UPPER_BOXES, 1)
        for count in (own, rivals)
    ]
    visitor = stage(turns(*played), rules="c2406.upper-only", rivals=["beginner"])
    assert heading in visitor.text and f"Your biggest score was {6 * own} in Sixes." in visitor.text
    assert ("confetti" in visitor.html) == ("You won the bonus." in visitor.text) == (own > rivals)


def test_kept_dice_gather_at_the_left_and_keep_their_values(stage):
    visitor = stage("roll::12636 roll:24:162 roll:124:35")
    assert re.findall(r'class="slot ([^"]*)"><svg[^>]*aria-label="(\d)"', visitor.html) == [
        *[("held", "6")] * 2,
        ("slid-1 held", "6"),
        ("fresh", "3"),
        ("fresh", "5"),
    ]
    assert re.findall(r'name="die" value="(\d)"', stage("roll::12636 roll:24:162").html) == list("24013")


def test_the_coach_judges_the_selected_box_and_keeps_it_selected(stage):
    visitor = stage("roll::23456").submit(do="coach", answer="fill:chance:0")
    assert re.fullmatch(r"Your pick gives up about \d+ points. Take 40 in Large Straight.", said(visitor))
    assert re.findall(r'value="(fill[^"]*)"[^>]* checked', visitor.html) == ["fill:chance:0"]
    assert 'aria-label="Large Straight: 40, the coach’s choice"' in visitor.html


def test_a_phone_keeps_its_reminders_for_three_games(visitor, db):
    for _ in range(3):
        assert 'class="game learning"' in visitor.post("/play", house="upper-only").html
        play_out(visitor, db)
    assert 'class="game"' in visitor.post("/play").html


def test_someone_on_another_screen_has_their_own_face_and_their_own_turn(stage, db):
    learners.add(db, Learner("ana", code="ana", face="tiger"))
    visitor = stage(turns("66612 sixes") + " roll::12345", rivals=[Seat(learner_id="ana", name="Ana")])
    assert said(visitor) == "It is Ana’s turn."
    assert face("tiger", "calm") in visitor.html and face("sunny", "calm") in visitor.html
    assert not re.search(r'class="pick"|id="(roll|write|ask)"|name="die"', visitor.html)

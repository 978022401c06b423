"""The coach on the pages, late in a game."""

import html
import re

import pytest

from tests.support.endgames import ELEVEN_TURNS, stored_endgame
from tests.support.pads import Pad
from tests.support.people import Visitor, text_of
from tests.support.staging import staged_game, turns
from tutor.coach.opponents import OPPONENTS
from tutor.coach.target_words import made_to_win
from tutor.coach.targets import Race
from tutor.play import class_match
from tutor.play.class_match import Phase
from tutor.play.table import find_table
from tutor.rules.notation import write_choice
from tutor.rules.rulesets import read_rules
from tutor.store import games
from tutor.store.games import Seat

TWELVE = (*ELEVEN_TURNS, "22333 full-house")
TO_WIN, FOR_POINTS, NEITHER = [0, 1], [0, 1, 2, 3], [4]
ASSUMING = "Assuming your rival plays for their best average."


@pytest.fixture
def player(visitor):
    return visitor.post("/play")


def said(visitor):
    """What is in view without opening Why?."""
    return text_of(re.search(r'<p class="said".*?</p>', visitor.html, re.DOTALL)[0]).strip()


def seat_of(db, path):
    return find_table(db, path.split("/")[2]).seats[0]


def both(*played):
    return turns(*(turn for turn in played for _ in range(2)))


def test_the_coach_says_the_need_and_shows_both_moves(player, db):
    assert "You need 26 to win." in said(player.get(stored_endgame(db, player.id)))
    assert said(player.submit(do="coach")) == (
        "You need 26. Keep 5-6: about 1 time in 11. Best for points: Keep 4-4-5-6."
    )
    assert re.findall(r'class="slot[^"]*advised.*?value="(\d)"', player.html, re.DOTALL) == ["0", "1"]
    for told in ("To beat 211, you must reach 212", "212 − 186 = 26", "26 in Chance would do it"):
        assert told in player.text
    assert "best chance 9.3% 207.5" in player.text and "best for points 0% 208.5" in player.text


@pytest.mark.parametrize(
    ("held", "tapped", "afterwards"),
    [
        (TO_WIN, "Your last move was good. You need 26.", "Your last move was good."),
        (FOR_POINTS, "Your pick is good for points.", "Your last move was good for points."),
        (NEITHER, "Your pick has a smaller chance.", "Your last move gave up"),
    ],
)
def test_neither_kind_of_best_move_is_scolded(player, db, held, tapped, afterwards):
    player.get(stored_endgame(db, player.id, coach="always"))
    assert said(player.submit(do="coach", die=held)).startswith(tapped)
    assert said(player.submit(do="roll", die=held)).startswith(afterwards)


def test_the_take_back_is_for_a_lost_chance_and_never_for_the_winning_move(player, db):
    player.get(stored_endgame(db, player.id, dice="64441", coach="costly"))
    assert "Take it back" not in player.submit(do="roll", die=[0]).text
    player.get(stored_endgame(db, player.id, coach="costly")).submit(do="roll", die=FOR_POINTS)
    assert "good for points. That move wins 0% of the time, against 9% at best." in said(player)
    assert "Take it back" in player.text


def test_the_assumption_is_in_view_while_a_rival_plays_on(player, db):
    moves = f"{both(*ELEVEN_TURNS)} {turns('12346 full-house', '22333 full-house')} roll::65442"
    player.get(staged_game(db, player.id, moves, rivals=["Ben"], coach="always"))
    assert "You are 25 behind." in said(player) and said(player).endswith(ASSUMING)
    assert "You need" not in said(player) and "186 − 161 = 25" in player.text


def test_a_friend_on_another_device_is_a_rival_even_after_leaving(player, app, db):
    friend = Visitor(app).post("/play")
    path = stored_endgame(db, player.id, Seat(learner_id=friend.id, name="Ben"), coach="always")
    assert "You need" not in friend.get(path).text
    friend.post(f"{path}/abandon", sure="")
    assert "You need 26. Keep 5-6" in said(player.get(path))


def test_own_sums_and_triple_have_no_race(player, db):
    card = {"ones": 1, "twos": 2, "threes": 3}
    player.get("/coach", dice="12345", target=60, house="triple", **card)
    assert "Triple is too large to solve for a target." in said(player)
    path = stored_endgame(db, player.id, coach="always", own_card=True)
    db.change("UPDATE seats SET next_sum = 1000")
    assert "need" not in player.get(path).submit(do="coach").text and "Roll again" in player.text


def test_rex_says_when_he_goes_for_it(player, db):
    moves = f"{both(*TWELVE)} {turns('66553 chance')} roll::11223 roll::65442"
    for rival, says in (("champion", "I’m playing to win! I keep 5-6."), ("expert", "I keep 4-4-5-6.")):
        player.get(staged_game(db, player.id, moves, rivals=[rival])).submit(do="watch")
        assert said(player).endswith(f"turn. {says}")


def finish_alone(player, db, last):
    player.get(staged_game(db, player.id, f"{turns(*TWELVE)} roll::{last}")).submit(answer="fill:chance:0")


def test_a_personal_best_is_offered_once_and_stays_the_games_target(player, db):
    path = staged_game(db, player.id, turns(*TWELVE))
    assert "Go for it" not in player.get(path).text and "no best score" in player.submit(do="chase").text
    finish_alone(player, db, "66553")
    assert "Your best is 211. Shall we beat it?" in said(player.get(path))
    assert "You need 26 to reach 212." in said(player.submit(do="chase").submit(do="chase"))
    finish_alone(player, db, "66665")
    assert "need" not in said(player.get(path).submit(do="stop-chasing")) and "Go for it" not in player.text
    assert (seat_of(db, path).target, seat_of(db, path).chasing) == (212, False)
    assert "to reach 212." in said(player.submit(do="chase"))


def test_a_move_for_the_target_stays_good_after_the_target_is_turned_off(player, db):
    finish_alone(player, db, "66553")
    path = staged_game(db, player.id, f"{turns(*TWELVE)} roll::11223 roll::65442", coach="always")
    assert "You need 26. Keep 5-6" in said(player.get(path).submit(do="chase"))
    player.submit(do="roll", die=TO_WIN).submit(do="stop-chasing")
    assert said(player).startswith("Your last move was good. Take")


def test_no_target_is_set_against_others(player, db):
    finish_alone(player, db, "66553")
    path = stored_endgame(db, player.id)
    assert "no best score" in player.get(path).submit(do="chase").text and seat_of(db, path).target is None
    assert games.bests(db, player.id) == {"c2406": 211}


def test_ask_the_coach_for_a_total(visitor):
    card = {"ones": 0, "twos": 0, "threes": 0, "house": "upper-only", "dice": "66452", "left": 1}
    assert "You need" not in visitor.get("/coach", **card).text
    assert said(visitor.get("/coach", **card, target=40)).startswith("You need 40. Keep 6-6: about")
    link = html.unescape(re.search(r'value="http://localhost([^"]+)', visitor.html)[1])
    assert "You need 40." in said(visitor.get(link))
    assert "once 3 boxes or fewer are open" in said(visitor.get("/coach", dice="66452", target=40))
    for typed in ("lots", "0", "2001"):
        assert visitor.get("/coach", **card, target=typed).status == 400
        assert "from 1 to 2,000" in visitor.text and f'value="{typed}"' in visitor.html


def test_the_pads_coach_plays_to_win_unless_a_total_is_hidden(visitor, db):
    pad = Pad(visitor, db)
    for turn in (*(turn for turn in TWELVE for _ in range(2)), "66553 chance"):
        pad.write(*turn.split())
    assert said(pad.open("coach", dice="65442", left=1)).startswith("You need 26. Keep 5-6")
    db.change("UPDATE seats SET own_sums = 1 WHERE place = 0")
    assert "Some totals are hidden" in said(pad.open("coach", dice="65442", left=1))
    assert "211" not in visitor.text and "You need" not in visitor.text


def test_the_class_is_offered_the_winning_move_and_praised_for_it(visitor):
    rules, differed = read_rules("c2406.upper-only"), 0
    for seed in range(4):
        choices = []
        while (beats := [*class_match.beats(rules, OPPONENTS["casual"], str(seed), choices)])[-1].game.dice:
            game = beats[-1].game
            race, usual = Race.of(game), OPPONENTS["expert"].choose_in(game)
            if race and race.chase.differs:
                differed += 1
                assert {race.chase.best, usual} <= set(class_match.options(game.position, race))
                for choice, remark in ((race.chase.best, " too!"), (usual, "Good for points!")):
                    made = [*choices, choice]
                    later = [*class_match.beats(rules, OPPONENTS["casual"], str(seed), made)]
                    at = len(beats) + 1 + (later[len(beats)].phase is Phase.THINK)
                    moves = ",".join(map(write_choice, made))
                    page = visitor.get("/warm-up/game", against="casual", seed=seed, moves=moves, at=at)
                    assert remark in page.text or (choice == usual and made_to_win(race, usual))
            choices.append(usual)
    assert differed

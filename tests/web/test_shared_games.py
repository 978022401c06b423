"""One game whose seats belong to several learners, as each of them sees it."""

import re

import pytest

from tests.support.people import Visitor
from tests.support.staging import turns
from tutor.errors import Refusal
from tutor.play import commands, padsums, presence, sums
from tutor.play.commands import AnswerSum, ComputerMove
from tutor.play.table import find_table, set_up
from tutor.practice.log import Attempt
from tutor.rules.notation import read_move
from tutor.rules.rulesets import read_rules
from tutor.store import answers, games, learners
from tutor.store.games import Seat

SHORT = read_rules("c2406.upper-only")
BOXES = ("ones", "twos", "threes", "fours", "fives", "sixes")
PATH = "/play/g"
FOURS = turns("44412 fours")


@pytest.fixture
def people(app, db):
    found = [Visitor(app).post("/play") for _ in range(3)]
    db.change("DELETE FROM games")
    return found


def seat_them(db, people, moves="", more=(), host=None, **options):
    """The first of them starts."""
    seats = [
        Seat(learner_id=one.id, name=name, host_id=host and host.id, own_sums=True)
        for one, name in zip(people, ("Ana", "Ben", "Cy"), strict=False)
    ]
    set_up(db, "g", SHORT, [*seats, *more], **options)
    if table := find_table(db, "g"):
        start = "start:6" + "1" * (len(table.seats) - 1)
        played = table.after([read_move(move) for move in (start, *moves.split())])
        games.save_moves(db, table.stored, played.stored.moves)


def all_but_the_last_turn(db, people, **options):
    """Ana has 21 points. Ben has rolled for his sixes, and every sum so far is done."""
    played = [turns(f"12345 {box}" if box != "sixes" else "12346 sixes") for box in BOXES for _ in people]
    seat_them(db, people, " ".join(played[:-1]) + " roll::66612", **options)
    db.change("UPDATE seats SET next_sum = 14")


def minutes_pass(db, minutes):
    db.change("UPDATE games SET at = at - ?1, moved_at = moved_at - ?1", 60 * minutes)
    db.change("UPDATE seats SET seen_at = seen_at - ?", 60 * minutes)


def given_by(db, person):
    return [(one.given, one.hints) for one in answers.everything(db, person.id)]


def asked_again(person):
    """What the page fetches when it hears of a change."""
    return person.get(re.search(r'data-again="([^"]+)"', person.html)[1])


def test_a_watcher_sees_each_roll_tumble_and_cannot_move(db, people):
    ana, ben, _ = people
    seat_them(db, [ana, ben], "roll::44126")
    assert "Waiting for Ana to choose" in ben.get(PATH).text and "tray rolling" not in ben.html
    before = find_table(db, "g")
    for move in ({"do": "roll"}, {"answer": "fill:fours:0"}):
        assert "not your seat" in ben.submit(move).text
    assert find_table(db, "g") == before
    ana.get(PATH).submit(do="roll", die=[0, 1])
    assert "Ana keeps 4-4." in asked_again(ben).text and "tray rolling" in ben.html
    assert ben.html.count(' held"') == 2
    ana.submit(answer="fill:fours:0")
    assert "Ana took" in asked_again(ben).text and "Your turn." in ben.text and "You took" in ana.text


def test_a_computer_moves_once_though_two_watch(db, people):
    ana, ben, _ = people
    seat_them(db, [ana, ben], f"{FOURS} {FOURS}", [Seat(computer="beginner")])
    made = find_table(db, "g").moves_made
    for watcher in (ana.get(PATH), ben.get(PATH)):
        watcher.submit(do="watch")
    assert find_table(db, "g").moves_made == made + 1
    assert "tray rolling" in ana.html and "tray rolling" in ben.html


def test_each_person_chooses_their_own_coach(db, people):
    ana, ben, _ = people
    seat_them(db, [ana, ben], f"{FOURS} roll::12356")
    ana.get(PATH).submit(do="mode", coach="always")
    assert "Your last move" in ana.text
    assert 'id="ask"' in ben.get(PATH).html and "last move" not in ben.text


def test_anothers_sum_is_neither_answered_nor_given_away(db, people):
    ana, ben, _ = people
    seat_them(db, [ana, ben], FOURS, own_card=True)
    for sent in ({}, {"hint": ""}, {"answer": "12"}, {"answer": "12", "seat": 1}):
        ben.post(PATH, sent, sum=0)
        assert "Waiting for Ana" in ben.text and "12" not in ben.text and "Hint" not in ben.text
    assert ben.post(PATH, sum=0, skip="").status == 400
    assert given_by(db, ana) == given_by(db, ben) == []
    ben.get(PATH)
    ana.get(PATH).submit(answer="12")
    assert "Your turn." in asked_again(ben).text and given_by(db, ana) == [("12", 0)]


def test_each_gets_their_own_ending_best_and_review(db, people):
    ana, ben, _ = people
    all_but_the_last_turn(db, [ana, ben])
    assert "You win!" in ben.get(PATH).submit(answer="fill:sixes:0").text and "33 is your best" in ben.text
    assert "Good game! Ben wins" in ana.get(PATH).text and "21 is your best" in ana.text
    for place, person in enumerate((ana, ben)):
        assert f'href="?player={place}" aria-current' in person.get(f"{PATH}/review").html


@pytest.mark.parametrize(
    ("anas", "bens", "verdict"),
    [("12", "12", "You agree, and it’s right!"), ("15", "15", "You agree, but"), ("12", "8", "Different")],
)
def test_partners_answer_at_once_and_then_see_whether_they_agree(db, people, anas, bens, verdict):
    ana, ben, _ = people
    seat_them(db, [ana, ben], FOURS, own_card=True, partner_checks=True)
    ana.get(PATH)
    assert re.search(r"Ben ?, check Ana ?’s sum", ben.get(PATH).text)
    assert "Waiting for Ana" in ben.submit(answer=bens).text and "12" not in ben.text
    assert "Your answer is in. Ana is doing the same sum." in ben.text
    ben.post(PATH, sum=0, seat=1, answer="99")
    assert verdict in ana.submit(answer=anas).text and verdict in asked_again(ben).text
    assert f"Ana {anas} Ben {bens}" in ben.text
    assert (given_by(db, ana), given_by(db, ben)) == ([(anas, 0)], [(bens, 0)])


def test_two_last_answers_sent_at_once_still_end_the_game(db, people):
    ana, ben, _ = people
    all_but_the_last_turn(db, [ana, ben], own_card=True, partner_checks=True)
    ben.get(PATH).submit(answer="fill:sixes:0")
    while due := sums.owed(seen_by_both := find_table(db, "g")):
        for place, person in enumerate((ana, ben)):
            commands.apply(
                db, seen_by_both, person.id, place, AnswerSum(due.number, Attempt(due.ask().answer))
            )
    assert [seat.score for seat in find_table(db, "g").seats] == [21, 33]


@pytest.mark.parametrize("on_pad", [False, True])
def test_on_one_screen_they_answer_in_turn_with_their_own_hints(db, people, on_pad):
    ana, ben, _ = people
    seat_them(db, [ana, ben], FOURS, host=ana, own_card=True, partner_checks=True, on_pad=on_pad)
    path = "/table/g" if on_pad else PATH
    if on_pad:
        ana.post(path, at=0, dice="44412", answer="fill:fours:0")
    assert "Skip" not in ana.get(path).text
    assert ana.submit(skip="").status == 400
    ana.get(path).submit(answer="12")
    assert "check Ana" in ana.text and "12" not in ana.text and "answer is in. It stays hidden" in ana.text
    ana.submit(hint="").get(path).submit(answer="8")
    assert "Different answers!" in ana.text and "Ana 12 Ben 8" in ana.text
    assert (given_by(db, ana), given_by(db, ben)) == ([("12", 0)], [("8", 1)])

    if on_pad:
        ana.get(path).submit(dice="44412", answer="fill:fours:0")
    else:
        ana.get(path).submit(do="roll").submit(answer="fill:fours:0")
    assert "check Ben" in ana.submit(answer="4").text
    ana.submit(skip="")
    table = find_table(db, "g", on_pad)
    assert not (padsums if on_pad else sums).owed(table) and "agree" not in ana.text
    assert len(given_by(db, ana)) == 1 and len(given_by(db, ben)) == 2


def test_an_absent_partners_check_can_be_skipped_but_not_a_present_ones(db, people):
    ana, ben, _ = people
    seat_them(db, [ana, ben], FOURS, own_card=True, partner_checks=True)
    assert "Go on without" not in ana.get(PATH).submit(answer="12").text
    assert "still here" in ana.post(PATH, sum=0, seat=1, skip="").text
    minutes_pass(db, 3)
    assert "Go on without the check" in ana.get(PATH).text
    assert "Yes!" in ana.post(PATH, sum=0, seat=1, skip="").text
    assert given_by(db, ben) == [] and "Your turn." in ben.get(PATH).text


def hand_over(person, place):
    return person.post(PATH, do="hand", seat=place)


def test_only_the_seat_of_someone_who_keeps_the_game_waiting_can_be_taken(db, people):
    ana, ben, cy = people
    seat_them(db, people)
    assert "still here" in hand_over(ben, 0).text
    before = presence.stamp(find_table(db, "g"))
    minutes_pass(db, 3)
    assert presence.stamp(find_table(db, "g")) != before
    assert "Ana seems to be away" in ben.get(PATH).text and "Cy seems" not in ben.text
    assert "still here" in hand_over(ben, 2).text
    ana.get("/play/events", table="g")
    assert "still here" in hand_over(ben, 0).text
    minutes_pass(db, 8)
    ana.get(PATH)
    assert "Dot (for Ana)" in hand_over(ben, 0).text and hand_over(cy, 0).status == 200
    assert "Dot took over your seat" in ana.submit(do="roll").text
    with pytest.raises(Refusal, match="not your seat"):
        commands.apply(db, find_table(db, "g"), ana.id, 0, ComputerMove())


@pytest.mark.parametrize("deleted", [False, True])
def test_the_others_finish_after_a_leaver_whose_results_are_not_kept(db, people, deleted):
    ana, ben, _ = people
    all_but_the_last_turn(db, [ana, ben], own_card=True)
    if deleted:
        learners.erase(db, ben.id)
    else:
        assert "The others can play on" in ben.get(f"{PATH}/abandon").text
        assert "You have left" in ben.submit().text and "Carry on" not in ben.text
    assert "has left the game" in ana.get(PATH).text
    hand_over(ana, 1).submit(do="skip")
    assert "21 is your best" in ana.text and len(given_by(db, ana)) == 0
    assert games.bests(db, ben.id) == {} and games.finished(db, ben.id, 9) == []
    assert games.open_puzzles(db, ben.id, 9) == []
    if not deleted:
        assert "took over your seat" in ben.get(f"{PATH}/review").text
        learners.erase(db, ben.id)
    assert "Ben" not in ana.get(PATH).text


def test_handing_a_seat_over_drops_its_sums_and_renumbers_none(db, people):
    ana, _, cy = people
    seat_them(db, people, f"{FOURS} {FOURS}", own_card=True)
    ana.get(PATH).submit(answer="12")
    minutes_pass(db, 3)
    hand_over(ana, 1)
    cy.get(PATH).submit(do="roll").submit(answer="fill:ones:0")
    assert sums.owed(find_table(db, "g")).number == 2


def test_a_game_is_abandoned_only_when_its_last_person_leaves(db, people):
    seat_them(db, people)
    for count, person in enumerate(people, 1):
        person.post(f"{PATH}/abandon", sure="")
        assert find_table(db, "g").stored.abandoned == (count == len(people))


def test_only_a_player_hears_a_tables_news(db, people):
    ana, ben, cy = people
    seat_them(db, [ana, ben])
    ana.get("/play/events", table="g")
    assert f'"stamp": "{presence.stamp(find_table(db, "g"))}"' in ana.html
    assert '"stamp": ""' in cy.get("/play/events", table="g").html


@pytest.mark.parametrize("by_the_lobby", [False, True])
def test_a_player_who_steps_out_is_missed_before_the_seat_can_be_taken(db, people, by_the_lobby):
    ana, ben, _ = people
    seat_them(db, [ana, ben])
    ana.get(PATH)
    assert "Waiting for Ana to roll" in ben.get(PATH).text and "away" not in ben.text
    before = presence.stamp(find_table(db, "g"))
    ana.get("/play") if by_the_lobby else minutes_pass(db, 1.1)
    assert presence.stamp(find_table(db, "g")) != before
    assert "Ana seems to be away" in asked_again(ben).text and "play for them" not in ben.text
    assert "still here" in hand_over(ben, 0).text
    ana.get(PATH)
    assert "away" not in ben.get(PATH).text


def test_a_leaver_is_shown_also_to_the_player_who_is_up(db, people):
    ana, ben, _ = people
    seat_them(db, [ana, ben])
    ben.post(f"{PATH}/abandon", sure="")
    assert "Ben left" in ana.get(PATH).text and 'id="roll"' in ana.html


def test_each_device_tells_one_game_in_its_own_language(db, people):
    ana, ben, _ = people
    all_but_the_last_turn(db, [ana, ben], own_card=True, partner_checks=True)
    ana.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "es-MX"
    assert "Esperando a que Ben elija" in ana.get(PATH).text
    ben.get(PATH).submit(answer="fill:sixes:0")
    assert "What do these dice score in Sixes?" in ben.text
    assert "¿Cuánto valen estos dados en Seises?" in asked_again(ana).text
    assert "Waiting for Ana" in ben.submit(answer="18").text
    assert "¡Respuestas distintas!" in ana.submit(answer="12").text and "Sixes" not in ana.text
    assert "Different answers!" in asked_again(ben).text and "Seises" not in ben.text
    while due := sums.owed(find_table(db, "g")):
        for person in (ana, ben):
            person.get(PATH).answer(due.ask())
    assert "Esta vez gana Ben" in ana.get(PATH).text and "wins" not in ana.text
    assert "You win!" in ben.get(PATH).text

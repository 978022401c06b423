"""The score pad, through its pages."""

import html
import random
import re

import pytest

from tests.support.games import random_game
from tests.support.pads import Pad
from tests.support.people import Visitor, hidden_fields
from tutor.errors import Refusal
from tutor.play import commands, referee
from tutor.play.commands import RollDice
from tutor.play.pad import CorrectTurn, GoFirst, Thrown, UndoTurn, WriteTurn
from tutor.play.padcommands import AnswerPadSum, MovedOn, apply
from tutor.play.padsums import owed
from tutor.play.table import find_table, set_up
from tutor.practice.log import Attempt
from tutor.rules.boxes import UPPER
from tutor.rules.dice import five_alike
from tutor.rules.entries import Entry
from tutor.rules.game import Game, replay
from tutor.rules.position import Fill
from tutor.rules.rulesets import HOUSE_RULES, RULE_SETS, read_rules
from tutor.store import answers, games, learners
from tutor.store.games import Seat
from tutor.store.learners import Learner


@pytest.mark.parametrize("seed", range(10))
def test_a_pad_game_equals_the_same_dice_played_through_the_engine(db, seed):
    """The engine gets every roll. The pad gets the last dice or the score, with slips undone or corrected."""
    rng = random.Random(seed)
    house = [name for number, name in enumerate(HOUSE_RULES) if seed == 5 + number or rng.random() < 0.1]
    rules = read_rules(".".join((list(RULE_SETS)[seed % 5], *house)))
    start = Game.new(rules, 8 if rules.upper_only else rng.randint(1, 1 if rules.several_columns else 3))
    turns = [played for played in replay(start, random_game(start, rng)) if isinstance(played[1], Fill)]
    learners.add(db, Learner("host", code="host"))
    set_up(db, "g", rules, [Seat(host_id="host")] * len(start.sheets), on_pad=True)

    def send(place, command):
        return apply(db, find_table(db, "g", on_pad=True), "host", place, command).table

    send(turns[0][0].player, GoFirst())
    with db.transaction():
        for number, (before, fill, after) in enumerate(turns):
            score = Entry(fill, before.position.fills[fill].points, five_alike(before.dice))
            turn, slip = (
                rng.choice((Thrown(before.dice, fill), score)),
                rng.choice(("undo", "correct", *[""] * 8)),
            )
            if slip:
                send(before.player, WriteTurn(Thrown((1, 2, 2, 4, 6), fill)))
            if slip == "undo":
                send(before.player, UndoTurn())
            table = send(before.player, CorrectTurn(number, turn) if slip == "correct" else WriteTurn(turn))
            assert (table.game.sheets, table.game.player) == (after.sheets, after.player)
    assert tuple(seat.score for seat in table.seats) == after.totals and table.game.winners == after.winners


def short_game(visitor, db, **more):
    pad = Pad(visitor, db, house="upper-only", **more)
    for face, box in enumerate(UPPER, 1):
        pad.score(3 * face, box)
        pad.score(face, box)
    return pad


def test_names_rules_and_the_winner_are_kept_and_the_end_can_be_undone(visitor, db):
    pad = short_game(visitor, db)
    assert "Jo wins!" in visitor.text and "Jo 98 Lee 21" in visitor.text
    visitor.get("/table")
    assert "Jo , with 98" in visitor.text and 'value="Lee"' in visitor.html and "Short game" in visitor.text
    assert "Undone. Sixes is open again" in pad.undo().text and not pad.table.scored
    assert "To fix an earlier turn, tap Cards." in visitor.text
    assert "Carry on, round 6" in visitor.get("/table").text and "Who won" not in visitor.text
    for _ in range(11):
        pad.undo()
    assert pad.table.stored.moves == "" and "nothing to undo" in pad.undo().text


def test_typed_dice_make_no_best_review_or_puzzle_and_are_never_rolled(visitor, db):
    visitor.post("/me", do="save", name="Jo", rules="c2406")
    pad = short_game(visitor, db)
    assert pad.table.seats[0].learner_id == visitor.id
    assert (games.bests(db, visitor.id), games.open_puzzles(db, visitor.id, 9)) == ({}, [])
    pad.undo()
    assert games.count_unfinished(db, visitor.id) == 0
    assert visitor.get(f"/play/{pad.id}").status == visitor.get(f"/play/{pad.id}/review").status == 404
    with pytest.raises(Refusal):
        commands.apply(db, pad.table, visitor.id, 1, RollDice())


def test_nothing_is_done_twice(visitor, db):
    pad = Pad(visitor, db, token="once", own_sums=["2"], names=("Jo", "Lee", "Max"))
    assert Pad(visitor, db, token="once", own_sums=["2"], names=("Jo", "Lee", "Max")).id == pad.id
    assert len(learners.ids(db)) == 2
    for _ in range(2):
        pad.write("33345", "threes", at=0)
    assert pad.table.turns_played == 1 and "moved on" in visitor.text
    pad.write("12345", "chance")
    for _ in range(2):
        pad.send(do="undo", at=2)
    pad.write("12345", "chance", at=1)  # The cards are as they were then, but this form has had its turn.
    assert pad.table.game.totals == (9, 0, 0)
    behind = pad.table
    pad.write("66612", "sixes")
    with pytest.raises(MovedOn):
        apply(db, behind, visitor.id, 0, UndoTurn())
    assert pad.table.game.totals == (9, 18, 0)


def test_a_score_is_checked_and_an_extra_yahtzee_is_asked_about(visitor, db):
    pad = Pad(visitor, db, ["Jo"])
    assert "Fours can hold 0, 4, 8, 12, 16 or 20" in pad.score(13, "fours").text
    assert "one whole number" in pad.score("lots", "fours").text and not pad.table.stored.moves
    pad.score(50, "yahtzee")
    assert "so it goes in Fours. It earns 100" in pad.send(dice="44444").text
    assert "so it goes in Fours" in pad.write("44444", "chance").text
    assert "earns 100 bonus points" in pad.score(20, "fours").text
    assert "Were all five dice alike?" in pad.score(20, "three-of-a-kind").text
    pad.score(20, "three-of-a-kind", alike="no")
    pad.score(20, "four-of-a-kind", alike="yes")
    assert pad.table.game.totals == (50 + 120 + 20 + 120,)


def test_a_correction_pays_later_turns_again_or_says_which_it_would_spoil(visitor, db):
    pad = Pad(visitor, db, ["Jo"])
    for dice, box in (("55555", "yahtzee"), ("44412", "fours"), ("44444", "three-of-a-kind")):
        pad.write(dice, box)
    pad.write("44412", "chance", turn=1)
    assert "what Jo wrote in round 3 would break a rule" in visitor.text and "goes in Fours" in visitor.text
    assert "Three of a Kind is already filled" in pad.write("44412", "three-of-a-kind", turn=1).text
    assert pad.table.game.totals == (182,)
    assert "Corrected. Jo wrote 0 in Yahtzee" in pad.score(0, "yahtzee", turn=0).text
    assert pad.table.game.totals == (32,)
    assert "not been written yet" in pad.score(0, "ones", turn=3).text


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ([" "], "Type a name first"),
        (["Jo", "jo"], "Two players are called"),
        (list("abcdefghi"), "1 to 8 players"),
    ],
)
def test_a_refused_table_keeps_its_names(visitor, db, names, message):
    visitor.post("/table", {"own-sums": "0"}, name=names)
    assert visitor.status == 400 and message in visitor.text and f'value="{names[0]}"' in visitor.html
    assert learners.ids(db) == []


def given_by(db, seat):
    return [answer.given for answer in answers.everything(db, seat.learner_id)]


def test_sums_go_to_their_own_player_once_whatever_is_undone(visitor, db):
    pad = Pad(visitor, db, own_sums=["0", "1"])
    jo, lee = pad.table.seats
    assert "Jo" in visitor.get("/me").text and len({jo.learner_id, lee.learner_id, visitor.id}) == 3
    assert "Fours: 12" not in pad.send(dice="44412").html
    assert "stays quiet" in pad.open("coach", dice="44412", left=0).text
    pad.write("44412", "fours")
    form = {"sum": hidden_fields(visitor.html)["sum"]}
    assert pad.write("12345", "chance") and pad.table.turns_played == 1
    for _ in range(2):
        assert "Not quite" in visitor.post(pad.path, form, answer="11").text
    pad.undo()
    pad.write("44456", "fours")
    assert "Not quite" not in pad.answer("12").text and given_by(db, jo) == ["11"]
    pad.undo()
    pad.write("44456", "chance")
    pad.answer("23")
    pad.write("44456", "chance")
    pad.answer("23")
    assert (given_by(db, jo), given_by(db, lee)) == (["11", "23"], ["23"])
    assert answers.everything(db, visitor.id) == []
    assert Pad(visitor, db, ["lee"], ["0"]).table.seats[0].learner_id == lee.learner_id


def test_the_totals_are_sums_too_and_the_winner_waits_for_them(visitor, db):
    pad = Pad(visitor, db, ["Jo"], house="upper-only")
    pad.send({"own-sums": "on"}, do="sums", player=0)
    for face, box in enumerate(UPPER, 1):
        pad.score(3 * face, box)
    for total in ("63", "35", "98"):
        assert not pad.table.scored and pad.open("cards").path == pad.path
        pad.answer(total)
    assert "You scored 98" in visitor.get(pad.path).text
    assert given_by(db, pad.table.seats[0]) == ["63", "35", "98"]


def test_an_unnamed_learner_can_say_that_the_first_player_is_them(visitor, db):
    assert Pad(visitor, db, own_sums=["0"], me="on").table.seats[0].learner_id == visitor.id
    assert learners.get(db, visitor.id).name == "Jo"


def test_a_pupil_cannot_practise_for_a_classmate_by_typing_their_name(school, db):
    pupil, names = school.pupil(), [one.name for one in school.roll[:2]]
    pad = Pad(pupil, db, names[::-1], ["0", "1"])
    assert [seat.learner_id for seat in pad.table.seats] == [None, pupil.id]
    assert "counts as practice" not in pad.write("12345", "chance").text
    pad.answer("15")
    assert db.value("SELECT count(*) FROM answers") == 0 and not owed(pad.table)


def test_two_learners_share_the_pad_but_not_their_sums(db):
    for name in ("ana", "ben"):
        learners.add(db, Learner(name, code=name))
    seats = [Seat(learner_id=name, own_sums=True) for name in ("ana", "ben")]
    set_up(db, "g", read_rules("c2406"), seats, on_pad=True)
    turn = WriteTurn(Thrown((1, 1, 2, 3, 4), Fill(UPPER[0])))
    for sender, place in (("stranger", 0), ("ben", 1)):
        with pytest.raises(Refusal):
            apply(db, find_table(db, "g", on_pad=True), sender, place, turn)
    table = apply(db, find_table(db, "g", on_pad=True), "ben", 0, turn).table
    answer = AnswerPadSum(owed(table).key, Attempt("2"))
    for place in (0, 1):
        with pytest.raises(Refusal):
            apply(db, table, "ben", place, answer)
    apply(db, table, "ana", 0, answer)
    assert [given_by(db, seat) for seat in table.seats] == [["2"], []]


def test_a_deleted_profile_leaves_no_name_at_the_table(visitor, db):
    pad = Pad(visitor, db, ["Josephine", "Lee"], ["0"])
    learners.erase(db, pad.table.seats[0].learner_id)
    assert "Player 1" in visitor.get(pad.path).text and "Josephine" not in repr(pad.table)
    learners.erase(db, visitor.id)
    assert pad.table is None


def test_someone_at_another_table_can_neither_look_nor_write(app, visitor, db):
    pad, other = Pad(visitor, db), Pad(Visitor(app), db).visitor
    assert other.post(pad.path, at=0, do="write", dice="12345", answer="fill:chance:0").status == 404
    assert {other.get(pad.path + part).status for part in ("", "/cards", "/coach", "/allowed")} == {404}
    assert pad.table.stored.revision == 0


def test_an_abandoned_game_takes_no_more_turns_but_its_names_are_remembered(visitor, db):
    pad = Pad(visitor, db)
    assert "has been abandoned" in pad.send(do="abandon").text and 'value="Lee"' in visitor.html
    assert "Carry on" not in pad.write("12345", "chance").text and pad.table.stored.moves == ""


def test_the_coach_knows_the_card(visitor, db):
    pad = Pad(visitor, db, ["Jo"], house="upper-only")
    assert "How many rolls are left?" in pad.open("coach", dice="66612").text
    assert "Take 18 in Sixes" in pad.open("coach", dice="66612", left=0).text
    pad.score(24, "sixes")
    assert "in Sixes" not in pad.open("coach", dice="66612", left=0).text.replace("24 in Sixes", "")
    assert "five dice first" in pad.open("coach", dice="66").text


def test_the_referee_says_why_dice_do_not_fit(visitor, db):
    pad = Pad(visitor, db, ["Jo"])
    pad.score(3, "ones")
    text = pad.open("allowed", dice="12356").text
    assert "The longest run here is 1-2-3" in text and "Aces is already filled" in text
    assert "cocked" in text and "fell off the table" in text and "table custom" in text


@pytest.mark.parametrize(
    ("question", "yes", "no"),
    [
        ("fourth roll", "c2406.four-rolls", "c2406"),
        ("any order", "c2406", "c2406.forced-order"),
        ("five alike a Full House", "yatzy.five-alike-house", "c2406"),
        ("Large Straight go in Small", "yatzy", "scandinavian"),
        ("all five dice count", "yatzy", "scandinavian"),
        ("Does another", "joker.triple", "yatzy"),
    ],
)
def test_a_ruling_follows_the_tables_rules(question, yes, no):
    def verdicts(key):
        rulings = (ruling for _, group in referee.disputes(read_rules(key)) for ruling in group)
        return [ruling.verdict for ruling in rulings if question in str(ruling.question)]

    assert (verdicts(yes), verdicts(no)) == (["yes"], ["no"])


def test_a_change_of_language_keeps_the_tapped_dice_and_the_turn_being_corrected(app, db):
    pad = Pad(Visitor(app), db)
    pad.write("44412", "fours")
    for fields, heading in (({}, "Lee ?, elige casilla"), ({"turn": 0}, "Corrige la ronda 1 de Jo")):
        address = re.search(r'data-address="([^"]+)"', pad.send(fields, dice="23456").html)[1]
        page = pad.visitor.post("/language", {"return-to": html.unescape(address)}, language="es")
        assert re.search(heading, page.text) and hidden_fields(page.html)["dice"] == "23456"

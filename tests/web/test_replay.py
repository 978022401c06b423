"""The replay, the review's links into it, and the list of past games."""

import html
import random
import re
from dataclasses import replace

import pytest

from tests.support.games import random_game
from tests.support.pads import Pad
from tests.support.people import Visitor, text_of
from tests.support.replays import moves_by, stored_game
from tests.support.staging import staged_game, turns
from tutor.play import replay
from tutor.rules.game import Game, Roll
from tutor.rules.position import Fill
from tutor.rules.rulesets import DEFAULT_RULES, HOUSE_RULES, RULE_SETS, read_rules
from tutor.store import games
from tutor.store.games import Seat

SHORT = "c2406.upper-only"


@pytest.fixture
def visitor(visitor):
    """Stored as a learner, by beginning a game."""
    return visitor.post("/play", house="upper-only")


def path_of(table, page="replay"):
    return f"/play/{table.stored.id}/{page}"


def button(visitor, name):
    """Where it leads, or None if it is disabled."""
    address, rest = re.search(rf'id="{name}" href="([^"]+)"([^>]*)>', visitor.html).groups()
    return None if "aria-disabled" in rest else html.unescape(address)


def place_of(visitor):
    return int(re.search(r'name="at" value="(\d+)"', visitor.html)[1])


def dice_on(visitor):
    tray = re.search(r'(?s)<div class="dice".*?</div>', visitor.html)[0]
    return tuple(map(int, re.findall(r"#face-(\d)", tray)))


def walk(visitor, name="after"):
    yield place_of(visitor)
    while address := button(visitor, name):
        assert visitor.get(address).status == 200
        yield place_of(visitor)


def played(db, visitor, rules=SHORT, seed="a"):
    moves = moves_by(Game.new(read_rules(rules), 2), ["beginner", "expert"], seed)
    return stored_game(db, [Seat(learner_id=visitor.id), Seat(computer="expert")], moves, rules)


def decisions_in(table, *places):
    history = enumerate(table.history)
    return [at for at, (game, move, _) in history if game.choice_in(move) and game.player in places]


def test_each_step_shows_the_dice_the_card_and_the_totals_as_they_stood(visitor, db):
    table, seen = played(db, visitor), []
    history, changes = table.history, db.value("SELECT total_changes()")
    for at in walk(visitor.get(path_of(table), rivals=1)):
        seen.append(at)
        if at == len(history):
            break
        game, move, _ = history[at]
        assert dice_on(visitor) == game.dice
        assert f"You {game.totals[0]} Ace {game.totals[1]}" in visitor.text
        filled = re.findall(r'(?s)class="box filled.*?class="points">(\d+)', visitor.html)
        assert sorted(map(int, filled)) == sorted(game.sheet[0].points.values())
        kept = re.findall(r'name="die" value="(\d)"[^>]* checked', visitor.html)
        assert tuple(map(int, kept)) == (move.held if isinstance(move, Roll) else ())
        assert (" marked" in visitor.html) == isinstance(move, Fill)
    assert seen == [*decisions_in(table, 0, 1), len(history)]
    assert db.value("SELECT total_changes()") == changes


def test_rivals_are_skipped_unless_asked_for_and_their_moves_still_open(visitor, db):
    table = played(db, visitor)
    own, theirs = decisions_in(table, 0), decisions_in(table, 1)
    assert list(walk(visitor.get(path_of(table), at=10**6), "before")) == [table.moves_made, *own[::-1]]
    assert place_of(visitor.get(path_of(table), at=theirs[3])) == theirs[3] and "Ace : " in visitor.text
    assert place_of(visitor.get(path_of(table), player=1)) == theirs[0]


def test_the_chart_and_the_review_lead_to_every_move_and_the_button_to_each_mistake(visitor, db):
    table = played(db, visitor)
    own = decisions_in(table, 0)
    for page, kind in (("replay", "column"), ("review", "column"), ("review", "decision")):
        links = re.findall(rf'class="{kind}" href="([^"]+)"', visitor.get(path_of(table, page)).html)
        assert links == [f"{path_of(table)}?at={at}" for at in own]
    mistakes = [point.at for point in replay.points_of(table, 0) if point.cost > 0.5 and point.round < 4]
    visitor.get(path_of(table), at=table.moves_made)
    for at in mistakes:
        assert place_of(visitor.get(button(visitor, "mistake"))) == at
        assert "Mistake" in visitor.text and "That gave up" in visitor.text
    assert len(mistakes) > 1


def test_a_step_asks_the_coach_about_its_own_move_only(visitor, db, monkeypatch):
    visitor.get(path_of(played(db, visitor)))
    asked, advice = [], replay.Advice
    monkeypatch.setattr(replay, "Advice", lambda position: asked.append(position) or advice(position))
    visitor.get(button(visitor, "after"))
    assert len(asked) == 1


@pytest.mark.parametrize("rules", [*RULE_SETS, *(f"c2406.{house}" for house in HOUSE_RULES)])
def test_every_kind_of_rules(visitor, db, rules):
    moves = random_game(Game.new(read_rules(rules)), random.Random(rules))
    table = stored_game(db, [Seat(learner_id=visitor.id)], moves, rules)
    for at in decisions_in(table, 0)[::-9]:
        game = table.history[at][0]
        fill = list(game.position.fills)[-1]
        visitor.get(path_of(table), at=at, answer=f"fill:{fill.box}:{fill.column}")
        assert dice_on(visitor) == game.dice and f"Take {game.position.fills[fill].points} in" in visitor.text
    assert f"Final score: {table.game.totals[0]}" in visitor.get(button(visitor, "last")).text


def last_chance(db, visitor, ending, last_roll="66665", rivals_chance="66665"):
    """Both have only Chance left, with equal totals. The rival goes first, and so has finished."""
    boxes = [box for box in DEFAULT_RULES.boxes if box != "chance"]
    early = turns(*(f"11223 {box}" for box in boxes for _ in range(2)), f"{rivals_chance} chance")
    seats = [Seat(learner_id=visitor.id), Seat(computer="expert")]
    moves = f"start:16 {early} roll::{last_roll}"
    return stored_game(db, seats, f"{moves} {ending}"), len(moves.split())


def test_a_move_made_to_win_is_no_mistake_and_the_sum_adds_up(visitor, db):
    # Only a fifth six wins, 11 times in 36. The last die averages 4.25, against the 5 that it shows.
    table, at = last_chance(db, visitor, "roll:0123:6 fill:chance:0")
    before = table.history[at][0].totals[0]
    step = visitor.get(path_of(table), at=at).text
    assert "Kept 6-6-6-6 For the win" in step and "You needed 30." in step
    assert f"Played Keep 6-6-6-6 {before + 28.25:.1f} 30.6%" in step
    assert f"For points Take 29 in Chance {before + 29}.0 0%" in step
    text = visitor.get(path_of(table, "review")).text.replace("−", "-")
    sum_ = r"Best average (\S+) Luck (\S+) Given up (\S+) Spent to play for the win (\S+) Final score = (\d+)"
    *parts, score = map(float, re.search(sum_, text).groups())
    assert sum(parts) == pytest.approx(score, abs=1e-9) and parts[-1] == pytest.approx(-0.75, abs=0.051)
    assert re.search(r"Playing for the win Round 13, roll 1 For the win .* 30.6% .* 0%", text)
    assert "(for the win)" in text


@pytest.mark.parametrize(
    ("roll", "rivals", "ending", "lesson"),
    [
        ("66655", "66665", "fill:chance:0", "taking-a-risk"),
        ("66664", "66654", "roll:0123:1 roll:0123:1 fill:chance:0", "playing-safe"),
    ],
)
def test_the_best_average_move_that_threw_the_win_away_is_told_gently(
    visitor, db, roll, rivals, ending, lesson
):
    table, at = last_chance(db, visitor, ending, roll, rivals)
    for page in ("replay", "review"):
        visitor.get(path_of(table, page), at=at)
        assert "Missed chance" in visitor.text and "That was good for points." in visitor.text
        assert f'href="/learn/{lesson}"' in visitor.html


def test_the_best_move_for_points_is_not_called_the_best_where_another_could_win(visitor, db):
    table, at = last_chance(db, visitor, "fill:chance:0")
    text = visitor.get(path_of(table), at=at).text
    assert "Took 29 in Chance Best for points" in text
    assert "Keep 6-6-6-6 has the best chance: 30.6%. Take 29 in Chance is best for points" in text
    assert "Round 13, roll 1: Best for points." in visitor.html
    listed = text.split("The best moves here")[1].split("On average")[1]
    *by_chance, for_points = map(float, re.findall(r"([\d.]+)%", listed))
    assert by_chance == sorted(by_chance, reverse=True) and (by_chance[0], for_points) == (30.6, 0)
    assert "Best for points 1" in visitor.get(path_of(table), at=at + 1).text
    assert "For the win: Keep 6-6-6-6 best for points" in visitor.get(path_of(table, "review")).text


def test_a_solo_game_is_judged_by_its_target(visitor, db):
    early = turns(*(f"11223 {box}" for box in DEFAULT_RULES.boxes if box != "chance"))
    moves = f"{early} roll::66665 roll:0123:6 fill:chance:0"
    for target, grade in ((None, "Mistake"), (2 + 4 + 3 + 30, "For the win")):
        table = stored_game(db, [Seat(learner_id=visitor.id, target=target)], moves)
        assert f"Kept 6-6-6-6 {grade}" in visitor.get(path_of(table), at=25).text
        assert ("Spent to play" in visitor.get(path_of(table, "review")).text) == bool(target)


def test_trying_a_move_shows_its_worth_or_its_rule(visitor, db):
    table, at = last_chance(db, visitor, "roll:0123:1 roll:0123:1 fill:chance:0")
    before = table.history[at][0].totals[0]

    def tried(at, **query):
        return visitor.get(path_of(table), at=at, **query).text

    # Two dice must both end as sixes: (11/36)².
    assert f"Your try Keep 6-6-6 {before + 26.5} 9.3% Played" in tried(at, die=[0, 1, 3], **{"try": "dice"})
    assert "Your try Roll all five again" in tried(at, answer="fill:chance:0", **{"try": "dice"})
    assert "Your try Take 29 in Chance" in tried(at, answer="fill:chance:0", die=0, **{"try": "box"})
    assert "Your try" not in tried(at, die=[0, 1, 2, 3], **{"try": "dice"})
    assert "there is nothing to roll" in tried(at, die=[0, 1, 2, 3, 4], **{"try": "dice"})
    assert "Sixes is already filled" in tried(at, answer="fill:sixes:0")
    assert "not on this card" in tried(at, answer="fill:chance:2")
    assert "three rolls at most" in tried(at + 2, die=0, **{"try": "dice"})
    assert "is not a move" in tried(at, answer="x") and "must be a whole number" in tried("x")
    assert "That was the whole game" in tried(at + 3, answer="fill:chance:0")


def test_only_a_finished_game_is_replayed_and_only_for_its_players(app, visitor, db):
    whole = turns(*(f"11223 {box}" for box in read_rules(SHORT).boxes))
    unfinished = staged_game(db, visitor.id, "roll::12345", SHORT)
    sums_owed = staged_game(db, visitor.id, whole, SHORT, own_card=True)
    abandoned = staged_game(db, visitor.id, whole, SHORT)
    games.abandon(db, abandoned.rsplit("/")[-1])
    for path in (unfinished, sums_owed, abandoned):
        assert not visitor.get(f"{path}/replay").path.endswith("replay")
    assert "Finish a game" in visitor.get("/play/past").text
    stranger = Visitor(app)
    assert stranger.get(path_of(played(db, visitor))).status == 404
    assert "Finish a game" in stranger.get("/play/past").text


def test_a_score_pad_game_is_replayed_as_far_as_its_dice_allow(visitor, db):
    pad = Pad(visitor, db, ["<i>Jo</i>", "Lee"], house="upper-only")
    for box in pad.table.start.rules.boxes:
        assert visitor.get(path_of(pad.table)).path == pad.path
        pad.write("66621", box)
        pad.score(0, box)
    assert "<i>Jo</i> won Lee 0" in visitor.get("/play/past").text.replace(" <i>Jo</i> 21", "")
    assert "Score pad" in visitor.text and "<i>Jo" not in visitor.html
    assert "Took 1 in Aces" in visitor.get(path_of(pad.table), rivals=1).text
    assert dice_on(visitor) == (6, 6, 6, 2, 1) and "Keep" not in visitor.text and "<i>Jo" not in visitor.html
    assert "without its dice" in visitor.get(button(visitor, "after")).text
    assert len(list(walk(visitor.get(path_of(pad.table), player=1)))) == 7


def test_past_games_are_paged_with_the_latest_first(visitor, db):
    table = played(db, visitor)
    for number in range(25):
        seats = [replace(seat, game_id=f"g{number}") for seat in table.seats]
        seats[0] = replace(seats[0], score=500 + number, given_up=number)
        games.add(db, replace(table.stored, id=f"g{number}", at=10**9 - number), seats)
    assert "26 games" in visitor.get("/play/past").text and "Page 1 of 3" in visitor.text
    assert re.findall(r"/play/(\w+)/replay", visitor.html) == [table.stored.id, *(f"g{n}" for n in range(11))]
    assert f"503 You won Ace {table.game.totals[1]}" in visitor.text and "3.0 points given up" in visitor.text
    assert re.findall(r"/play/(\w+)/replay", visitor.get("/play/past", page=99).html) == ["g23", "g24"]


def test_a_mistake_in_a_race_leaves_its_chances_to_the_table(visitor, db):
    table, at = last_chance(db, visitor, "fill:chance:0", "66661", "66654")
    verdict = text_of(
        re.search(r'(?s)<section class="judged.*?</section>', visitor.get(path_of(table), at=at).html)[0]
    )
    assert "Mistake" in verdict and "That gave up" in verdict and verdict.count("%") == 2

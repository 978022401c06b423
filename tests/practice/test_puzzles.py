"""Themed puzzles, through their pages."""

from functools import cache, reduce

import pytest

from tests.practice.test_rounds import press, question_up, stored
from tests.support.people import hidden_fields
from tests.web.test_games import play_out
from tutor.coach.review import review
from tutor.play.table import find_table, set_up
from tutor.practice import log, puzzles
from tutor.practice import rounds as running
from tutor.practice.puzzles import Standing
from tutor.questions.puzzle_search import find_puzzle
from tutor.questions.puzzles import Puzzle
from tutor.rules.boxes import UPPER, Box
from tutor.rules.game import replay
from tutor.rules.notation import write_position
from tutor.rules.rulesets import read_rules
from tutor.store import games
from tutor.store.games import Seat

THEME = "save-chance"
_found = cache(find_puzzle)


@pytest.fixture(autouse=True)
def _searches_shared_between_tests(monkeypatch):
    monkeypatch.setattr(puzzles, "find_puzzle", lambda seed, *wish: _found(seed[-1], *wish))


def begin(visitor, theme=THEME):
    return visitor.post("/rounds", skill="puzzle", theme=theme)


def solve(visitor, db, right=True):
    question = question_up(visitor, db)
    wrong = next(option.value for option in question.options if option.value not in question.answers)
    return visitor.answer(question, None if right else wrong).get(visitor.path)


def level_of(visitor, db):
    return puzzles.standing(db, visitor.id, THEME)


@pytest.mark.parametrize(
    ("tries", "expected"),
    [
        ("+++", Standing(1, 3)),
        ("---++++", Standing(2)),
        ("+++-+", Standing(1, 3)),
        ("++++-", Standing(2, -1)),
        ("++++--", Standing(1)),
        ("+" * 30, Standing(5, 4)),
    ],
)
def test_solves_raise_the_level_and_misses_ease_it(tries, expected):
    assert reduce(Standing.after, (mark == "+" for mark in tries), Standing()) == expected


def test_a_round_climbs_mixes_in_twists_and_says_what_was_won(visitor, db):
    begin(visitor)
    for _ in range(puzzles.ROUND_LENGTH):
        solve(visitor, db)
    recipes, won = running.recipes_of(stored(visitor, db)), visitor.path
    assert [recipe.level for recipe in recipes] == [1] * 4 + [2] * 4
    assert sum("fill:chance:0" in recipe.question.answers for recipe in recipes) == puzzles.TWISTS
    assert "Up to level 3!" in visitor.text

    press(visitor, "More puzzles")
    for _ in range(puzzles.ROUND_LENGTH):
        solve(visitor, db, right=False)
    assert "a little easier" in visitor.text and level_of(visitor, db) == Standing(1)
    solve(press(visitor, "Fix my 8 slips"), db)
    assert level_of(visitor, db) == Standing(1)
    assert "Up to level 3!" in visitor.get(won).text


def test_a_resend_counts_once_and_a_hint_not_at_all(visitor, db):
    form, answer = hidden_fields(begin(visitor).html), question_up(visitor, db).answer
    for _ in range(2):
        visitor.post(visitor.path, form, answer=answer)
    assert level_of(visitor, db) == Standing(1, 1)
    form = hidden_fields(visitor.get(visitor.path).html)
    visitor.submit(hint="")
    visitor.post(visitor.path, form, answer=question_up(visitor, db).answer)
    assert stored(visitor, db).rights == 2 and level_of(visitor, db) == Standing(1, 1)


def test_an_easier_puzzle_in_another_tab_does_not_count_and_the_level_lasts(visitor, db):
    other_tab = begin(visitor).path
    begin(visitor)
    for _ in range(puzzles.MARKS_UP):
        solve(visitor, db)
    solve(visitor.get(other_tab), db)
    log.rebuild(db, visitor.id)
    assert level_of(visitor, db) == Standing(2)
    assert visitor.get("/practise/puzzles").text.count("Level 2 of 5") == 1
    db.change("DELETE FROM learners WHERE id = ?", visitor.id)
    assert db.value("SELECT count(*) FROM puzzle_tries") == 0


def test_own_mistakes_of_the_theme_come_first_and_move_no_level(visitor, db):
    table = play_out(visitor.post("/play", house="upper-only"), db)
    mistakes = review(table.start, table.moves, 0).mistakes[:5]
    habit = next(mistake.habit for mistake in mistakes if mistake.habit)
    own = [write_position(m.advice.position) for m in mistakes if m.habit is habit][: puzzles.OWN_MISTAKES]
    assert "5 costly moves" in visitor.get("/practise/puzzles").text

    begin(visitor, habit.value)
    assert [recipe.focus for recipe in running.recipes_of(stored(visitor, db))] == own
    solve(visitor, db)
    assert own[0] not in games.open_puzzles(db, visitor.id, 9)
    assert puzzles.standing(db, visitor.id, habit.value) == Standing()


def test_an_own_move_that_threw_away_the_win_is_an_endgame_puzzle(visitor, db):
    """Lee finishes on 18. The learner has nothing, and stops on three 6s with two rolls left."""
    begin(visitor)
    set_up(db, "g", read_rules("c2406.upper-only"), [Seat(name="Lee"), Seat(learner_id=visitor.id)])
    hands = {Box.SIXES: "66612", Box.ONES: "22222"}
    turns = (f"roll::{hands.get(box, '11111')} fill:{box}:0" for box in UPPER for _ in range(2))
    games.save_moves(db, find_table(db, "g").stored, " ".join(("start:61", *turns)))
    table = find_table(db, "g")
    last = [*replay(table.start, table.moves)][-1][0].position
    games.add_puzzle(db, table.seats[1], write_position(last), 1)

    begin(visitor, "endgame")
    assert Puzzle.read(running.recipe_at(stored(visitor, db), 0).focus) == Puzzle(last, 19)
    solve(visitor, db)
    assert write_position(last) not in games.open_puzzles(db, visitor.id, 9)


def test_an_endgame_round_asks_for_a_total(visitor, db):
    begin(visitor, "endgame")
    target = Puzzle.read(running.recipe_at(stored(visitor, db), 0).focus).target
    assert f"reach {target}" in visitor.text
    solve(visitor, db)
    assert puzzles.standing(db, visitor.id, "endgame") == Standing(1, 1)


def test_a_round_goes_on_where_no_puzzle_is_found(visitor, db, monkeypatch):
    monkeypatch.setattr(puzzles, "find_puzzle", lambda *_: None)
    solve(begin(visitor), db)
    assert stored(visitor, db).rights == 1 and level_of(visitor, db) == Standing()


def test_every_theme_has_a_tile_and_an_unknown_one_is_refused(visitor):
    page = visitor.get("/practise/puzzles").html
    assert all(f'value="{t.id}"' in page and f"/learn/{t.lesson}" in page for t in puzzles.THEMES.values())
    assert "“theme” must be one of" in begin(visitor, "nope").text

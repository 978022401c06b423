"""Winning dice, keeping and choosing them, the week's goal, and growth."""

import re
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

import pytest

from tests.practice.learners import DAY
from tests.practice.test_rounds import play, press, question_up
from tests.support.people import Visitor, hidden_fields
from tutor.course.catalog import Course
from tutor.practice import growth, log
from tutor.practice.dice_sets import DICE_SETS, SET_OF_SKILL
from tutor.practice.shelf import shelf_of
from tutor.practice.skills import LADDER, SCORING, Recipe
from tutor.practice.stars import stars
from tutor.store import fact_changes, learners, memories, steps
from tutor.store.files import back_up, open_database, restore
from tutor.store.items import Level
from tutor.web.app import create_app
from tutor.web.site import Site

MONDAY = datetime(2027, 3, 22, 16).timestamp()


def won(db, learner_id="me"):
    return [dice.id for dice in shelf_of(db, learners.get(db, learner_id)).won]


def win_sunshine(visitor, db):
    play(visitor.post("/rounds", skill="pips:2", count=6), db)
    return visitor


def dice_in_use(visitor):
    return re.search(r'<main[^>]* data-dice="([^"]*)"', visitor.html)[1]


@pytest.mark.parametrize("skill", [LADDER[0], LADDER[1], SCORING[0]], ids=lambda skill: skill.id)
def test_the_last_star_wins_the_set(me, db, skill):
    for item in skill.items:
        assert won(db) == []
        me.master(item)
        assert stars(skill, me.memories) == item.number
    assert won(db) == [SET_OF_SKILL[skill.id].id]


def test_misses_a_lapse_and_a_rebuild_take_nothing_away(me, db, clock):
    top = Level("pips", 2)
    me.master(top)
    first = me.memories[top].mastered_at
    clock.now += 900 * DAY
    assert [me.answer(top, right=False).secure for _ in range(4)] == [False] * 4
    assert won(db) == ["sunshine"]
    me.master(top)
    log.rebuild(db, "me")
    assert won(db) == ["sunshine"] and me.memories[top].mastered_at == first


def test_the_first_round_of_practice_wins_a_set(visitor, db):
    play(visitor.post("/rounds", kind="practice"), db)
    assert "sunshine" in won(db, visitor.id) and "Sunshine" in visitor.text


def test_a_unit_wins_its_set_with_its_last_lesson_and_keeps_it_when_it_grows(visitor, db, tmp_path, clock):
    *others, last = DICE_SETS["sky"].lessons
    visitor.post("/me", do="save", rules="c2406")
    for lesson in (*others, last):
        assert won(db, visitor.id) == []
        clock.now += 60
        steps.mark(db, visitor.id, lesson, steps.FINISHED)
    shelf = shelf_of(db, learners.get(db, visitor.id))
    assert (shelf.won_by_lesson(last), shelf.won_by_lesson(others[0])) == (DICE_SETS["sky"], None)

    (unit := tmp_path / "added" / "start-here").mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "releases/format-1/lessons/1-our-unit/1-fives.md", unit)
    longer = Course(unit.parent)
    assert len(longer.units[longer.lessons["a-turn"].unit]) > len(DICE_SETS["sky"].lessons)
    again = Visitor(create_app(Site(db, longer))).post("/me", do="resume", code=shelf.learner.code).refresh()
    assert dice_in_use(again.post("/shelf", dice="sky")) == "sky"


def test_a_chosen_set_is_played_with_everywhere_and_by_nobody_else(app, visitor, db):
    chosen = hidden_fields(win_sunshine(visitor, db).html)
    for _ in range(2):
        assert "You play with Sunshine dice" in visitor.post("/shelf", chosen).text
    assert dice_in_use(visitor.post("/play")) == "sunshine"
    assert dice_in_use(visitor.post("/rounds", kind="practice")) == "sunshine"
    assert dice_in_use(visitor.get("/learn/upper-section")) == "sunshine"
    assert dice_in_use(Visitor(app).get("/learn/upper-section")) == ""
    assert dice_in_use(visitor.post("/shelf", dice="")) == ""


@pytest.mark.parametrize(
    ("dice", "cause"), [("ocean", "have not won the Ocean dice"), ("moon", "no set of dice called “moon”")]
)
def test_a_set_that_is_not_won_is_refused(visitor, db, dice, cause):
    win_sunshine(visitor, db).post("/shelf", dice="sunshine").post("/shelf", dice=dice)
    assert visitor.status == 400 and cause in visitor.text and dice_in_use(visitor) == "sunshine"


def test_home_tells_of_new_dice_until_the_shelf_is_seen(visitor, db):
    assert "New dice!" in win_sunshine(visitor, db).get("/").text
    assert "Sunshine New" in visitor.get("/shelf").text
    assert "Sunshine New" not in visitor.get("/shelf").text
    assert "Next dice" in visitor.get("/").text and 'data-dice="ocean"' in visitor.html


def test_the_shelfs_button_starts_the_level_that_the_next_set_needs(visitor, db):
    for level in (1, 2):
        assert "Next: Sunshine dice" in visitor.get("/shelf").text
        asked = play(press(visitor, "Win the next star"), db)
        assert {(question.skill, question.level) for question in asked} == {("pips", level)}
    assert "You won the Sunshine dice!" in visitor.text


def test_a_summary_tells_only_of_its_own_round_and_stays_the_same(clock, visitor, db):
    def told(path):
        praise = visitor.get(path).text.partition(" right")[0]
        return praise, re.findall(r"<b>\+(\d+)</b> (\w+)", visitor.html)

    paths, at_the_time = [], []
    for level in (1, 3, 3, 2):
        clock.now += DAY
        asked = play(visitor.post("/rounds", skill=f"groups:{level}", count=6), db)
        paths.append(visitor.path)
        at_the_time.append(told(visitor.path))
        if level == 1:
            assert at_the_time[0][1] == [("1", "star"), (str(len({q.fact for q in asked})), "facts")]
    assert ["Melon" in text for text, _ in at_the_time] == [False, True, False, False]
    assert ("2", "stars") in at_the_time[1][1] and "star" not in at_the_time[2][0]
    play(visitor.post("/rounds", skill="groups:3", count=3), db, miss=range(3))
    assert list(map(told, paths)) == at_the_time


@pytest.mark.parametrize(
    ("miss", "words"),
    [
        ([0, 1, 2, 3], "You kept going!"),
        ([0, 2, 3], "After a slip, you got one right."),
        ([3], "You got 3 right in a row."),
        ([], "Every one right!"),
    ],
)
def test_a_round_that_wins_nothing_ends_with_something_true(visitor, db, miss, words):
    play(visitor.post("/rounds", skill="score", count=4, seed=1), db, miss)
    assert words in visitor.text and ("Fix my" in visitor.text) == bool(miss)
    assert visitor.html.count('primary"') == 1


@pytest.mark.parametrize(("miss", "start"), [([0, 1], 0), ([1, 7], 3), ([2, 5], 1)])
def test_placement_shows_where_practice_then_starts(visitor, db, miss, start):
    play(visitor.post("/rounds", kind="placement"), db, miss)
    assert f"You start at “{LADDER[start].name!s}”" in visitor.text
    assert str(LADDER[start].name) in re.search(r'(?s)aria-current="step".*?</li>', visitor.html)[0]
    assert question_up(press(visitor, "Practise"), db).skill == LADDER[start].id


def test_placement_does_not_skip_a_step_that_practice_will_go_back_to(visitor, db):
    play(visitor.post("/rounds", kind="placement"), db, miss=[0, 6])
    assert "You start at “Dots at a glance” You skip 2 steps!" in visitor.text


def test_the_week_counts_days_and_a_missed_day_costs_nothing(me, db, clock):
    counted = []
    for day, answers in enumerate([2, 0, 1, 0, 0, 0, 3, 0, 1]):
        clock.now = MONDAY + day * DAY
        for _ in range(answers):
            me.answer(Level("pips", 1), right=False)
        counted.append(growth.this_week(db, "me", date.fromtimestamp(clock.now)))
    assert [week.days for week in counted] == [1, 1, 2, 2, 2, 2, 3, 0, 1]
    assert [week.is_met for week in counted].index(True) == 6
    before = memories.days_practised(db, "me")
    log.rebuild(db, "me")
    assert memories.days_practised(db, "me") == before and len(before) == 4


def test_then_is_the_end_of_the_first_day_whatever_happens_later(app, me, db, clock):
    def give(fact, **how):
        me.give(Recipe("groups", 3, "c2406", str(next(me.numbers)), fact).question, source="practice", **how)

    def facts():
        found = growth.then_and_now(db, "me", me.memories, date.fromtimestamp(time.time()))
        return sorted(found.then.facts), sorted(found.now.facts)

    clock.now = MONDAY
    for fact in ("2x3", "3x4", "5x5"):
        give(fact)
    give("5x5", right=False)
    give("4x6", hints=1)
    assert facts() == ([], ["2x3", "3x4"])
    clock.now += 9 * DAY
    give("2x3", right=False)
    for fact in ("5x5", "4x6"):
        give(fact)
    assert facts() == (["2x3", "3x4"], ["3x4", "4x6", "5x5"])
    log.rebuild(db, "me")
    assert facts() == (["2x3", "3x4"], ["3x4", "4x6", "5x5"])
    assert fact_changes.known_before(db, "me", clock.now + 1) == {"3x4", "4x6", "5x5"}
    learners.update(db, "me", code="BBBBBBBB")
    page = Visitor(app).post("/me", do="resume", code="BBBBBBBB").get("/progress")
    assert "Your first day 2×3 3×4 2 facts 0 stars Now 3×4 5×5 4×6 3 facts" in page.text


def test_a_face_is_one_tap_and_an_older_form_keeps_it(visitor, db):
    visitor.post("/me", do="save", rules="c2406", face="fox", waits=["", "on"])
    assert visitor.post("/me", do="save", rules="c2406", face="coach").status == 400
    visitor.post("/me", do="save", rules="yatzy")
    learner = learners.get(db, visitor.id)
    assert (learner.face, learner.waits, learner.rules) == ("fox", True, "yatzy")
    visitor.submit(rules="yatzy")
    assert not learners.get(db, visitor.id).waits


def test_a_learner_of_format_1_has_their_dice_at_launch(tmp_path, course):
    shutil.copy(Path(__file__).parents[1] / "releases/format-1/tutor.db", tmp_path)
    with closing(sqlite3.connect(tmp_path / "tutor.db")) as old, old:
        (jo,) = old.execute("SELECT id FROM learners WHERE code = 'GHBTCPV7'").fetchone()
        for number, (total, right) in enumerate([(200, 1), (210, 1), (220, 1), (230, 0)]):
            asked = f"'grand-total', 1, '', '', 'What is the grand total?', 'Upper 50, Lower {total - 50}'"
            row = f"NULL, ?, ?, ?, 'quiz', {asked}, {total}, {total}, {total}, {right}, '', 0, NULL"
            old.execute(f"INSERT INTO answers VALUES ({row})", (jo, f"old.{number}", MONDAY + number))
    with closing(open_database(tmp_path)) as db:
        visitor = Visitor(create_app(Site(db, course))).post("/me", do="resume", code="GHBTCPV7").refresh()
        assert "New dice!" in visitor.get("/").text
        assert dice_in_use(visitor.post("/shelf", dice="racer")) == "racer"


def test_a_backup_holds_it_all_and_deleting_a_profile_leaves_none(visitor, db, tmp_path):
    play(visitor.post("/rounds", skill="groups:3", count=6), db)
    visitor.post("/shelf", dice="melon")
    back_up(db.path.parent, tmp_path / "backup.db")
    restore(tmp_path / "restored", tmp_path / "backup.db")
    with closing(open_database(tmp_path / "restored")) as copy:
        assert won(copy, visitor.id) == [learners.get(copy, visitor.id).dice] == ["melon"]
        assert fact_changes.known_before(copy, visitor.id, time.time())
    visitor.post("/me", do="delete", sure="on")
    assert db.value("SELECT count(*) FROM fact_changes") == 0

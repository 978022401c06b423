"""Nobody can scroll a wall, so each page fits it, with a class of thirty and their names shown."""

import random
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.support import peeking
from tests.support.driving import PASSWORD, press, settle
from tests.support.people import wrong_answer
from tutor.accounts import pupils, teacher_accounts
from tutor.classroom import live, live_steering, managing, same_dice
from tutor.classroom.live_steering import Press
from tutor.names import new_id
from tutor.play.table import find_table
from tutor.practice.log import Attempt
from tutor.rules.game import SeededDice
from tutor.rules.rulesets import DEFAULT_RULES
from tutor.store import activities, games
from tutor.store.items import Level

SCREENS = ((1280, 720), (1024, 768), (1920, 1080))
QUIZZES = (("groups-plus", 2), ("to-63", 1), ("card-total", 1), ("boxes-fit", 1), ("find-mistake", 1))
FILLS_THE_SCREEN = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const strip = document.querySelector(".teacher-bar").getBoundingClientRect();
    return scrollWidth === innerWidth && scrollHeight === innerHeight && innerHeight - strip.bottom < 1;
}"""
SMALLEST_TYPE = """() => Math.min(
    ...[...document.querySelectorAll("h1, .band p, .boards :is(p, th, .box-name)")]
    .map((part) => parseFloat(getComputedStyle(part).fontSize)))"""


def class_game(db, class_id, roll):
    """Everyone plays to the end, and writes each first roll anywhere."""
    activities.start(db, replace(same_dice.new_activity(class_id, DEFAULT_RULES), seed="wall"))
    activity, rng = activities.current(db, class_id), random.Random(1)
    for pupil in roll:
        table = find_table(db, same_dice.sit_down(db, activity, pupil))
        game, moves, dice = table.game, [], SeededDice(table.stored.seed)
        while not game.over:
            moves.append(rng.choice(list(game.position.fills)) if game.dice else dice.roll(game, ()))
            game = game.play(moves[-1])
        games.save_moves(db, table.stored, table.after(moves).stored.moves)
        games.save_results(db, replace(table.seats[0], score=game.totals[0]))
    return activity


def start_quiz(db, class_id, skill, level, no_tablets=False):
    quiz = live.new_quiz(class_id, [Level(skill, level)], 1, DEFAULT_RULES.key, no_tablets)
    activities.start(db, replace(quiz, seed="wall"))
    return live.LiveQuiz(activities.current(db, class_id))


def answered_quiz(db, class_id, roll, skill, level):
    """A third are right, and the wrong numbers are varied enough to fill the tally."""
    quiz = start_quiz(db, class_id, skill, level)
    question = quiz.question
    for number, pupil in enumerate(roll):
        wrong = str(int(question.answer) + number) if question.form == "number" else wrong_answer(question)
        live.answer(db, quiz, pupil.id, Attempt(wrong if number % 3 else question.answer))
    return quiz.activity


class Wall:
    def __init__(self, server, db, page):
        teacher = teacher_accounts.accept(db, teacher_accounts.invite(db, None), new_id(), PASSWORD)
        self.db, self.page, self.class_id = db, page, managing.new_class(db, teacher.id, "3B")
        self.roll = [pupils.add_pupil(db, self.class_id, f"Amara Oka{number}") for number in range(30)]
        self.address = f"{server.url}/teach/class/{self.class_id}"
        page.goto(f"{server.url}/teach/sign-in")
        page.get_by_label("Your name").fill(teacher.name)
        page.get_by_label("Password").fill(PASSWORD)
        press(page, "Sign in")

    def must_fit(self, words, path="/live"):
        self.page.goto(self.address + path)
        self.page.evaluate("async () => void (await document.fonts.ready)")
        assert words in self.page.inner_text("main")
        for width, height in SCREENS:
            self.page.set_viewport_size({"width": width, "height": height})
            self.page.wait_for_function(FILLS_THE_SCREEN)
            assert self.page.evaluate(SMALLEST_TYPE) >= 16, (words, width)


@pytest.fixture
def wall(shared_server, new_page):
    with peeking.database(shared_server) as db:
        yield Wall(shared_server, db, new_page(reduced_motion="reduce"))


def test_a_quiz_from_the_door_to_the_end(wall):
    wall.must_fit("Join 3B", "/door")
    for skill, level in QUIZZES:
        quiz = answered_quiz(wall.db, wall.class_id, wall.roll[:24], skill, level)
        wall.must_fit("24 of 30 have answered")
        live.advance(wall.db, live.LiveQuiz(quiz))
        wall.must_fit("8 of 24 right")
    for show_names in (False, True):
        activities.update(wall.db, quiz.id, stage=2, show_names=show_names)
        wall.must_fit("We found 8 right answers")
    activities.end(wall.db, wall.class_id)
    wall.must_fit("That’s the end")


@pytest.mark.parametrize(("skill", "level"), [("add-dice", 3), ("card-total", 1), ("find-mistake", 1)])
def test_every_step_without_tablets(wall, skill, level):
    quiz = start_quiz(wall.db, wall.class_id, skill, level, no_tablets=True)
    given = [option.value for option in quiz.question.options] or [quiz.question.answer, *"12345"]
    while not quiz.over:
        wall.must_fit("Question 1 of 1")
        now = quiz.activity
        step = None if quiz.revealed else now.step
        live_steering.onward(wall.db, now, Press(now.stage, step, [(answer, "12") for answer in given]))
        quiz = live.LiveQuiz(activities.current(wall.db, wall.class_id))
    wall.must_fit("Together we earned")


def test_two_keys_run_a_quiz_and_the_other_window_follows(wall):
    start_quiz(wall.db, wall.class_id, "par", 1, no_tablets=True)
    page = wall.page
    page.goto(f"{wall.address}/live/own")
    with page.expect_popup() as opened:
        press(page, "Open the projector’s window")
    projector = opened.value
    projector.wait_for_load_state("networkidle")

    def click(*keys):
        projector.wait_for_selector("[data-clicker=next]:not([aria-disabled])")
        for key in keys:
            projector.keyboard.press(key)
            settle(projector)

    click("PageDown", "PageDown")
    expect(projector.locator("main")).to_contain_text("Who had it?")
    click("PageUp", "PageUp", "PageUp", "PageDown")
    expect(page.locator("main")).to_contain_text("Stars: 3. The goal is 2.", timeout=20_000)
    click("PageDown")
    expect(projector.locator("h1")).to_have_text("We reached the Moon!")


def test_same_dice_and_every_turn_of_the_comparison(wall):
    game, page = class_game(wall.db, wall.class_id, wall.roll), wall.page
    for stage, words in ((0, "30 finished"), (same_dice.COMPARING, "The coach, same dice")):
        for show_names in (False, True):
            activities.update(wall.db, game.id, stage=stage, show_names=show_names)
            wall.must_fit(words)
    assert page.locator(".people bdi").all_inner_texts() == sorted(pupil.name for pupil in wall.roll)
    seen = page.locator("h2").all_inner_texts()
    while page.get_by_role("link", name="Next turns").count():
        press(page, "Next turns")
        seen += page.locator("h2").all_inner_texts()
    assert seen == [f"Turn {number}" for number in range(1, 14)]
    press(page, "Hide names")
    assert page.locator("h2").all_inner_texts() == ["Turn 13"] and not page.locator(".people").count()

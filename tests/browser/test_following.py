"""A page that nobody touches follows what happens elsewhere."""

import pytest
from playwright.sync_api import expect

from tests.support import peeking
from tests.support.driving import end_activity, leave_wall, press, sign_in_teacher
from tests.support.people import small_class
from tutor.store import classes

SOON = {"timeout": 20_000}


@pytest.fixture
def roll(server):
    with peeking.database(server) as db:
        return small_class(db)[1]


@pytest.fixture
def teacher(server, roll, new_page):
    page = new_page(1280, 720)
    sign_in_teacher(page, server.url)
    page.goto(f"{server.url}/teach/class/1")
    return page


def test_a_second_projector_window(teacher):
    press(teacher, "Start the quiz")
    wall = teacher.context.new_page()
    wall.goto(teacher.url)
    press(teacher, "Show the answer")
    press(teacher, "Next question")
    expect(wall.locator("h1")).to_have_text("Question 2 of 5", **SOON)
    end_activity(teacher)
    expect(wall.locator("h1")).to_contain_text("That’s the end", **SOON)
    leave_wall(teacher)
    press(teacher, "Same dice for all")
    press(teacher, "Compare our games")
    expect(wall.locator("main")).to_contain_text("The coach, same dice", **SOON)


def test_a_newcomer_at_a_closed_door(server, teacher, page):
    press(teacher, "Sign everyone out")
    with peeking.database(server) as db:
        page.goto(f"{server.url}/join?code={classes.get(db, 1).code}")
    press(page, "Sam Okoro")
    expect(page.locator("h1")).to_contain_text("the door is closed")
    press(teacher, "Open the door")
    expect(page.locator("h1")).to_have_text("Are you Sam Okoro?", **SOON)


def test_a_tablet_waiting_for_work(server, roll, teacher, page):
    page.goto(f"{server.url}/card/{roll[0].code}")
    press(teacher, "Assignments")
    teacher.select_option("[name=what]", "groups:1")
    press(teacher, "Assign")
    expect(page.locator("main")).to_contain_text("Equal groups: With dots", **SOON)
    press(teacher, "Today")
    press(teacher, "Start the quiz")
    expect(page.locator("h1")).to_have_text("Question 1 of 5", **SOON)
    expect(page.get_by_role("link", name="Ask the coach")).to_be_hidden()

"""Over plain HTTP and a made-up host name, as from another device."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support import peeking
from tests.support.chromium import SCHOOL_HOST
from tests.support.driving import (
    become_teacher,
    end_activity,
    give,
    join_class,
    leave_wall,
    press,
    type_answer,
)

ROSTER = Path(__file__).parents[1] / "classroom/rosters/title-rows.xlsx"
NAMES = ("Zoë Lindqvist", "José de la Peña", "Νίκος Λάμπρου")
SOON = {"timeout": 20_000}


def test_a_teacher_and_three_pupils_from_first_start_to_export(server, new_page):
    address, teacher = f"http://{SCHOOL_HOST}:{server.port}", new_page(1280, 720)
    become_teacher(teacher, address, server.welcome_path)
    assert teacher.evaluate("isSecureContext") is False
    teacher.set_input_files("input[type=file]", ROSTER)
    press(teacher, "Preview")
    teacher.get_by_label("Add Sam Okoro").uncheck()
    press(teacher, "Save the ticked pupils")
    expect(teacher.locator("main")).to_contain_text("Added 7 pupils")
    code = teacher.inner_text("#class-code")
    press(teacher, "Assignments")
    teacher.select_option("[name=what]", "groups:1")
    teacher.fill("[name=count]", "1")
    press(teacher, "Assign")

    tablets = [new_page(1024, 600, has_touch=True) for _ in NAMES]
    pictures = [
        join_class(tablet, address, code, name) for tablet, name in zip(tablets[:2], NAMES, strict=False)
    ]
    expect(tablets[0].locator("h1")).to_contain_text("Equal groups")
    press(tablets[0], "Start")
    question = peeking.question_up(server, tablets[0])
    tablets[0].fill("#answer", question.answer)
    press(teacher, "Today")
    press(teacher, "Eyes up")
    expect(tablets[0].get_by_role("dialog")).to_be_visible(**SOON)
    press(teacher, "Carry on")
    expect(tablets[0].get_by_role("dialog")).to_be_hidden(**SOON)
    expect(tablets[0].locator("#answer")).to_have_value(question.answer)
    give(tablets[0], question)

    teacher.select_option("[name=skill]", "groups-plus:2")
    press(teacher, "Start the quiz")
    join_class(tablets[2], address, code, NAMES[2])
    dice = [int(die.get_attribute("aria-label")) for die in teacher.locator(".tray .die").all()]
    one_too_many = sum(dice) + max(dice, key=dice.count)
    for tablet, answer in zip(tablets, (sum(dice), one_too_many, one_too_many), strict=True):
        expect(tablet.locator("h1")).to_have_text("Question 1 of 5", **SOON)
        type_answer(tablet, answer)
        expect(tablet.locator(".feedback")).to_have_count(0)
    expect(teacher.locator("#count")).to_contain_text("3 of 7 have answered", **SOON)

    tablets[1].context.set_offline(True)
    server.stop(kill=True)
    server.start()
    teacher.reload()
    press(teacher, "Show the answer")
    expect(teacher.locator("main")).to_contain_text("1 of 3 right")
    expect(tablets[0].locator(".feedback")).to_contain_text("Yes!", **SOON)
    press(teacher, "Next question")
    tablets[1].context.set_offline(False)
    for tablet in tablets:
        expect(tablet.locator("h1")).to_have_text("Question 2 of 5", **SOON)
    end_activity(teacher)
    leave_wall(teacher)

    press(teacher, "Sign everyone out")
    for tablet in tablets:
        expect(tablet.locator("h1")).to_have_text("Type your class code", **SOON)
    tablets[1].goto(f"{address}/join?code={code}")
    press(tablets[1], NAMES[0])
    for picture in pictures[0]:
        tablets[1].get_by_label(picture).check()
    press(tablets[1], "Go")
    expect(tablets[1].locator("#all-work .tile").first).to_contain_text(re.compile("Equal groups.*Done"))
    tablets[1].mouse.wheel(0, 2000)
    expect(tablets[1].get_by_role("button", name="Not you?")).to_be_in_viewport()

    press(teacher, "Skills")
    with teacher.expect_download() as download:
        teacher.click("text=Export every answer")
    rows = Path(download.value.path()).read_text(encoding="utf-8-sig").splitlines()
    assert sorted(row.split(",")[0] for row in rows[1:]) == sorted((*NAMES, NAMES[0]))


def test_the_editor_previews_as_the_teacher_types(server, new_page):
    page = new_page(1280, 800)
    become_teacher(page, server.url, server.welcome_path)
    page.goto(f"{server.url}/teach/lessons")
    press(page, "Copy and edit")
    text = page.input_value("#text")
    page.fill("#text", text.replace("3-3-3-5-6", "3-3-3-5-9"))
    expect(page.locator("#preview")).to_contain_text("Line 11", **SOON)
    page.fill("#text", text.replace("3-3-3-5-6", "3–3–3–3–6"))
    expect(page.locator("#preview")).to_contain_text("Answer: 12", **SOON)
    press(page, "Save")
    press(page, "Assign to 3B")
    expect(page.locator("main")).to_contain_text("Assigned: My lesson")

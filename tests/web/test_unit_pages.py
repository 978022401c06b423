"""The built-in unit, and the pages that read and print a unit."""

import html
import re

import pytest
from click.testing import CliRunner

from tests.support.people import hidden_fields, text_of
from tutor.classroom.tasks import Work
from tutor.classroom.units import library
from tutor.classroom.units.days import Stage, Tool
from tutor.cli import cli
from tutor.paths import bundled
from tutor.practice.drawing import is_telling
from tutor.web.teach import unitview


@pytest.fixture
def unit(db, course):
    return library.get(db, course, library.BUILT_IN)


@pytest.fixture
def address(school):
    return f"{school.path}/unit/{library.BUILT_IN}"


def tools_of(day, stage):
    return {action.tool for step in day.steps if step.stage is stage for action in step.actions}


def sheets_in(page):
    return re.findall(r'(?s)<section class="sheet.*?(?=<section class="sheet|</main>)', page.html)


def test_the_unit_passes_its_check():
    checked = CliRunner().invoke(cli, ["check", str(bundled("units") / f"{library.BUILT_IN}.md")])
    assert checked.exit_code == 0 and checked.output.endswith("\nUnits checked: 1. No faults.\n")


def test_it_has_fifteen_days_of_forty_minutes_with_every_part(unit):
    assert [len(week) for week in unitview.weeks(unit)] == [5, 5, 5]
    for day in unit.days:
        assert day.minutes == 40
        assert {step.stage for step in day.steps} == set(Stage)
        assert all(step.html for step in day.steps)
        assert all((day.aim, day.needs, day.slips_html, day.support_html, day.stretch_html, day.home_html))
        assert day.home_levels and day.exit_ticket.count == 3
        assert tools_of(day, Stage.WARM_UP) & {Tool.NUMBER_TALK, Tool.VOTE, Tool.CLASS_GAME}
        assert day.tasks or tools_of(day, Stage.TABLETS)
        assert tools_of(day, Stage.PAPER) <= set(unitview.PRINTED_APART), "it needs no tablet"


def test_the_minutes_inside_an_activity_add_up_and_leave_time_for_each_screen(unit, course):
    for day in unit.days:
        (step,) = (step for step in day.steps if step.stage is Stage.TABLETS)
        timed = {name: int(n) for name, n in re.findall(r"<strong>([^<]+) \((\d+) minutes\)", str(step.html))}
        assert not timed or sum(timed.values()) == step.minutes, day.id
        for task in day.tasks:
            if task.kind is Work.LESSON and task.target != "five-minutes":
                screens = course.lessons[task.target].under(unit.rules).screens
                assert timed[f"“{task.title!s}”"] * 60 >= 40 * len(screens), task.target


def test_the_checks_come_first_and_near_the_end_and_ask_only_what_is_taught(unit):
    for stage in (Stage.TABLETS, Stage.PAPER):
        assert Tool.CHECK_BEFORE in tools_of(unit.days[0], stage)
        assert Tool.CHECK_AFTER in tools_of(unit.days[13], stage)
    taught = {level for place in unitview.places(unit)[:13] for level in place.day.home_levels}
    assert set(unit.check) <= taught
    assert {"times", "divide"} <= {level.skill for level in unit.check}


def test_the_overview_leads_to_every_day_and_every_button_works(school, unit, address):
    teacher = school.teacher.get(address)
    assert "3.OA.C.7" in teacher.text
    days = re.findall(rf'href="({address}/day/[^"]+)"', teacher.html)
    assert len(days) == 15
    links, forms = set(), {}
    for path, day in zip(days, unit.days, strict=True):
        assert str(day.aim) in teacher.get(path).text and "unit-dice" not in teacher.html
        steps = teacher.html[
            teacher.html.index('class="day-steps"') : teacher.html.index('class="day-notes"')
        ]
        buttons = re.findall(r'<a class="button[^>]*href="([^"]+)"', steps)
        posts = re.findall(r'(?s)<form method="post" action="([^"]+)"(.*?)</form>', steps)
        assert len(buttons) + len(posts) == sum(len(step.actions) for step in day.steps)
        links.update(map(html.unescape, buttons))
        for action, form in posts:
            fields = hidden_fields(form) | {"skill": re.findall(r'name="skill" value="([^"]+)"', form)}
            forms[action, fields.get("kind"), fields.get("house"), *fields["skill"]] = fields
    for link in sorted(links):
        assert teacher.get(link).status == 200, link
    school.pupil(0).get("/"), school.pupil(1).get("/")
    for (action, *_), fields in forms.items():
        assert teacher.post(action, fields).status == 200 and teacher.path.endswith("/live"), fields


def test_the_whole_unit_prints_the_same_sheets_again_and_a_day_alone_matches(school, unit, address):
    whole = sheets_in(school.teacher.get(f"{address}/print"))
    assert len(whole) == 1 + 15 * 3
    assert sheets_in(school.teacher.get(f"{address}/print")) == whole
    alone = sheets_in(school.teacher.get(f"{address}/print", day=unit.days[2].id))
    assert [text_of(sheet) for sheet in alone] == [text_of(sheet) for sheet in whole[7:10]]


def test_a_plan_ends_with_the_answers_to_the_dice_on_its_own_sheets(school, address):
    plan, ticket, home = sheets_in(school.teacher.get(f"{address}/print", day="make-a-ten"))
    keys = [re.findall(r"<bdi>(\d+)</bdi>", key) for key in plan.split("Day 2: answers to the")[1:]]
    for key, sheet in zip(keys, (ticket, home), strict=True):
        problems = re.search(r'(?s)<ol class="problems.*?</ol>', sheet)[0].split("<li>")[1:]
        totals = [sum(map(int, re.findall(r"#face-(\d)", problem))) for problem in problems]
        assert key and list(map(int, key)) == totals


def test_each_paper_exit_ticket_asks_three_telling_questions_of_its_day(unit):
    for place in unitview.places(unit):
        ticket = unitview.handouts(unit, place).ticket
        assert ticket.levels == [place.exit_level]
        assert len({question.answer for question in ticket.questions if is_telling(question)}) == 3, (
            place.number
        )


def test_the_tournament_sheet_has_a_line_for_each_pupil(school):
    page = school.teacher.get(f"{school.path}/tournament")
    assert all(pupil.name in page.text for pupil in school.roll)


def test_an_unknown_day_or_unit_is_not_found(school, address):
    for path in (f"{address}/day/nope", f"{address}/print?day=nope", f"{school.path}/unit/nope"):
        assert school.teacher.get(path).status == 404

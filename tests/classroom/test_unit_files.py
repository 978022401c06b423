"""A unit's Markdown: what it is read as, and what `check` says about it."""

import random
import re

import pytest

from tests.support.units import DAY, GUIDE, HEAD, SAMPLE, changed, unit_of
from tutor.classroom.tasks import Task, Work
from tutor.classroom.units import folders, library
from tutor.classroom.units.blocks import BLOCK_FIELDS, MAX_MIXED
from tutor.classroom.units.days import Action, Tool
from tutor.classroom.units.outline import MAX_DAYS
from tutor.classroom.units.reader import read_unit
from tutor.course.catalog import Course
from tutor.course.source import MAX_UNIT_LENGTH
from tutor.course.values import Context, fill_in
from tutor.course.written_sums import verify_sums
from tutor.errors import Refusal
from tutor.rules.card import Card
from tutor.rules.rulesets import DEFAULT_RULES
from tutor.store.items import Level
from tutor.web.learn import worksheets

LESSON = "---\ntitle: Mine\n---\n## One\nkind: unit\n"


@pytest.fixture
def read(course):
    return lambda text: read_unit("sample", text, course.lessons)


def test_the_guides_unit_is_read_as_it_says(read):
    reading = read(SAMPLE)
    (day,) = reading.unit.days
    assert reading.faults == [] and reading.unit.check[2:] == (Level("groups", 1),) * 2
    assert (day.id, day.week, day.picture, day.minutes) == (
        "make-a-ten",
        "Week 1: Friendly numbers",
        "10",
        40,
    )
    assert [(step.id, step.minutes, step.title) for step in day.steps] == [
        ("warm-up", 5, ""),
        ("teach", 10, ""),
        ("tablets", 20, ""),
        ("paper", 20, "Ten first"),
        ("exit-ticket", 5, ""),
    ]
    assert day.steps[0].actions == (
        Action(Tool.NUMBER_TALK, (Level("add-dice", 3),), "", (6, 4, 5, 5, 3), 3),
    )
    assert "<em>23.</em> Listen for 10 + 10 + 3" in day.steps[0].html
    assert [(task.kind, task.target) for task in day.tasks] == [
        ("lesson", "make-a-ten"),
        ("quiz", "add-dice"),
    ]
    assert day.exit_ticket == Task(Work.QUIZ, "add-dice", 3, 3)
    assert day.slips == ("die-missed", "die-twice") and "7, 9" in day.slips_html
    assert day.home_levels == (Level("add-dice", 2), Level("add-dice", 3))


def test_the_guide_names_every_block_and_field():
    names = {*BLOCK_FIELDS, *(name for fields in BLOCK_FIELDS.values() for name in fields)}
    assert [name for name in names if f"`{name}`" not in GUIDE] == []


def test_work_keeps_its_order_and_a_short_game_its_rules(read):
    unit = read(changed("```work\n", "```work\ngame: short\nplacement: yes\n")).unit
    tasks = unit.days[0].tasks
    assert [task.kind for task in tasks] == ["game", "placement", "lesson", "quiz"]
    assert [unit.rules_for(task).upper_only for task in tasks] == [True, False, False, False]


def test_ids_let_a_part_be_named_in_any_words(read):
    text = changed("### Warm-up (5 minutes)", "### Mise en route (5 min) {#warm-up}")
    assert read(text).unit == read(SAMPLE).unit
    twice = changed("### Exit ticket (5", "### Teach: Look back (2 minutes)\nAsk.\n### Exit ticket (3")
    assert [step.id for step in read(twice).unit.days[0].steps][-2:] == ["teach-2", "exit-ticket"]


CLAIM = "Use three dice.\n```claim\ndice: 6-6-6-6-6\nbest: ones\n```"
FAULTS = [
    ("lesson: make-a-ten\nquiz", "lesson: make-ten\nquiz", "lesson: make-ten", "nearest ids are make-a-ten"),
    ("quiz: add-dice 3", "quiz: adding 3", "quiz: adding", "no skill called “adding”"),
    ("quiz: add-dice 3", "quiz: add-dice 9", "quiz: add-dice 9", "levels 1 to 4"),
    ("quiz: add-dice 3", "quiz: add-dice", "quiz: add-dice", "a skill and its level"),
    ("die-missed, die-twice", "careless", "expect:", "no slip called “careless”"),
    ("```present", "```slides", "```slides", "no block “slides”"),
    ("```present", "```work", "```work", "belongs under Tablets, not under Teach"),
    ("### Support\n\nUse three dice.\n", "", "## Make", "still needs ### Support"),
    ("### Support", "### Suport", "### Suport", "no part called “Suport”"),
    ("Use three dice.", "", "### Support", "is empty"),
    ("### Stretch", "### Support \nx\n### Stretch", "### Support ", "has “Support” already"),
    ("Teach (10 minutes)", "Teach (12 minutes)", "## Make", "5 + 12 + 20 + 5 = 42"),
    ("Teach (10 minutes)", "Teach (9.5 minutes)", "### Teach", "whole number"),
    ("Teach (10 minutes)", "Teach", "### Teach", "with its minutes"),
    ("first (20 minutes)", "first (15 minutes)", "### Paper", "not 20 and 15"),
    (" {#make-a-ten}", "", "## Make", "such as {#make-a-ten}"),
    ("aim: Pupils add five dice by finding a ten first.\n", "", "## Make", "“aim: …” is missing"),
    ("10 + 3 = 13", "10 + 3 = 14", "Show {{", "10 + 3 makes 13, not 14"),
    ("Use three dice.", CLAIM, "best: ones", "The solver disagrees"),
    ("skill: add-dice 3\ndice", "skill: best-box 1\ndice", "skill: best-box", "A number talk needs a sum"),
    ("dice: 6-4-5-5-3", "dice: 6", "dice: 6", "two ways or more"),
    ("```quiz\nskill: add-dice 3\ncount: 3\n```", "Ask.", "### Exit", "exactly one “quiz”"),
    ("```quiz\nskill: add-dice 3", "```quiz\nskill: pips 1, pips 2", "skill: pips", "one skill and level"),
    ("slip die-missed", "slip lost-carry", "For {{", "gives no wrong number"),
    ("kind: unit\n", "", "---", "“kind: …” is missing"),
]


@pytest.mark.parametrize(("old", "new", "place", "words"), FAULTS, ids=[fault[3] for fault in FAULTS])
def test_a_fault_is_named_once_at_its_line(read, old, new, place, words):
    text = changed(old, new)
    (fault,) = read(text).faults
    assert words in str(fault.words) and text.split("\n")[fault.line - 1].startswith(place)


def test_one_check_finds_the_faults_of_every_day(read):
    text = unit_of("a", "b", "a").replace("die-twice", "twice")
    said = [str(fault.words) for fault in read(text).faults]
    assert len(said) == 4 and "The day on line 12 already has the id “a”" in said[2]


def test_limits_are_named(read):
    assert f"{MAX_DAYS} days at most" in str(read(HEAD + "## A\n" * (MAX_DAYS + 1)).faults[0].words)
    assert "1,500 worked-out values" in str(read(SAMPLE + "{{ bonus }}" * 1_500).faults[0].words)
    assert "200,000 characters" in str(read(SAMPLE + " " * MAX_UNIT_LENGTH).faults[0].words)


def test_a_sheet_that_passes_can_be_printed(read):
    assert MAX_MIXED <= worksheets.MAX_LEVELS
    (fault,) = read(changed("skill: add-dice 2,", "skill: " + "pips 1, " * MAX_MIXED)).faults
    assert f"1 to {MAX_MIXED}" in str(fault.words)


def test_html_is_shown_as_text(read):
    typed = '<script>x</script> <img src=x> [a](javascript:z) [b](http://a/{{ dice 1 }} "> {{ dice 2 }}")'
    html = read(changed("Use three dice.", typed)).unit.days[0].support_html
    assert set(re.findall(r"<(\w+)", html)) == {"p", "a"} and 'href="javascript' not in html


def test_any_mangled_text_gives_a_unit_or_a_fault(read):
    rng, lines = random.Random(1), SAMPLE.split("\n")
    junk = [
        "",
        "```",
        "##",
        "## {#}",
        "### (",
        "# x",
        "{{ is 1 ÷ 0 }}",
        "{{ slip }}",
        "count: ²",
        "((1+2=3",
        "- x",
    ]
    for _ in range(150):
        mangled = list(lines)
        for _ in range(3):
            mangled[rng.randrange(len(lines))] = rng.choice([rng.choice(junk), rng.choice(lines)])
        reading = read("\n".join(mangled))
        assert (reading.unit or reading.faults) and all(1 <= f.line <= len(lines) for f in reading.faults)


@pytest.mark.parametrize(
    "line",
    [
        "3 × 4 = 7",
        "*3 x 4 = 7.*",
        "- 6 + 4 = 10 + 3 = 13",
        "So (2 + 2 = 5).",
        "(1 + 2) × 3 = 7",
        "9 - 4 = **6**",
        "3*4=7",
    ],
)
def test_a_false_sum_is_refused(line):
    with pytest.raises(Refusal, match="makes"):
        verify_sums(line)


@pytest.mark.parametrize(
    "line",
    [
        "? + 4 + 1 = 10",
        "double 6 = 12",
        "17 ÷ 5 = 3 r 2",
        "`3 × 4 = 7`",
        "6-4-3 = 13",
        "5 + 5 = 2 × ?",
        "1 + 1.5 = 2.5",
        "1,000 + 200 = 1,200",
        "5 × 5 − 2 = 23 = 10 + 13",
        "3 * 4 + 1 = 13",
        "**3** × 4 + 1 = 13",
        "1/2 + 1/2 = 1",
    ],
)
def test_a_sum_that_is_true_or_not_whole_passes(line):
    assert verify_sums(line) is None


@pytest.mark.parametrize(
    ("value", "gives"),
    [
        ("is 3 × 4 + 2", "14"),
        ("is (63 - 48) / 5", "3"),
        ("fits 3-3-3-5-5", "Three of a Kind, Full House and Chance"),
        ("best 2-3-4-5-6", "Large Straight"),
        ("best 6-6-6-1-2 roll 1", "keep 6-6-6"),
        ("slip all-dice 4-4-4-2-6 fours", "20"),
        ("slip added-not-multiplied 6-6-6-6", "10"),
        ("slip lost-carry 47 + 29", "66"),
    ],
)
def test_values(value, gives):
    assert fill_in(f"{{{{ {value} }}}}", Context(Card(DEFAULT_RULES))) == gives


def test_check_reads_lessons_and_units_from_one_folder(tmp_path, db):
    (tmp_path / "mine.md").write_text(LESSON, encoding="utf-8")
    unit = changed("lesson: make-a-ten", "lesson: mine")
    (tmp_path / "1-adding.md").write_text(unit, encoding="utf-16", newline="\r\n")
    checked = folders.check(tmp_path)
    assert (len(checked.lessons), len(checked.units), checked.report) == (1, 1, [])
    assert "no lesson “mine”" in str(folders.check(tmp_path / "1-adding.md").report[0])

    (tmp_path / "2-adding.md").write_text(SAMPLE, encoding="utf-8")
    (tmp_path / "broken.md").write_text(HEAD + DAY + DAY, encoding="utf-8")
    (tmp_path / f"{library.BUILT_IN}.md").write_text(SAMPLE, encoding="utf-8")
    course = Course(tmp_path)
    assert course.faults == [] and "mine" in course.lessons and "adding" not in course.lessons
    offered = library.for_teacher(db, course, 0)
    assert list(offered) == [library.BUILT_IN, "adding"] and len(offered[library.BUILT_IN].days) == 1
    twin, broken = map(str, folders.left_out(course))
    assert "2-adding.md:1: 1-adding.md already has" in twin and re.search(
        r"broken\.md:\d+: The day on", broken
    )

import re
from pathlib import Path

import pytest

from tests.support.people import Visitor
from tests.support.serving import run
from tutor.course.blocks import BLOCKS
from tutor.course.catalog import Course
from tutor.course.lesson import Lesson, examine
from tutor.course.values import VALUES
from tutor.web.app import create_app
from tutor.web.site import Site

HEAD = "---\ntitle: Mine\n---\n## Step\n"
GOOD = HEAD + 'Say "hi".\n\n```score\ndice: 6-6-6-4-2\nbox: three-of-a-kind\nask: "Well: how much?"\n```\n'
GUIDE = (Path(__file__).parents[2] / "docs/lessons.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"(?s)````markdown\n(.*?)````", GUIDE)


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("```score\ndice: 1-2-3-4-7\nbox: ones\n```", 6, "each die shows 1 to 6"),
        ("```score\ndice: 1-2-3-4-5\nbox: sevens\n```", 7, "no box called “sevens”"),
        ("```score\ndice: 1-2-3-4-5\nbox: one-pair\n```", 7, "has no one-pair box"),
        ("```score\ndice: 1-2-3-4-5\n```", 5, "“box: …” is missing"),
        ("```score\ndice: 1-2-3-4-5\nbox: ones\nanswer: 3\n```", 8, "“answer” is not used here"),
        ("```score\ndice: 1-2-3-4-5\nbox: ones\nbox: twos\n```", 8, "given twice"),
        ("```score\ndice: 1-2-3-4-5\n  box: ones\n```", 7, "does not line up"),
        ("```score\ndice: 1-2-3-4-5\nbox: ones", 5, "never closed"),
        ("```dance\n```", 5, "no block “dance”"),
        ("```total\ncard: fours 11\n```", 6, "cannot hold “11”"),
        ("text\n{{ pays chance }}", 6, "no fixed value"),
        ("{{ score 1-2-3-4-5 }}", 5, "{{ score DICE BOX }}"),
        ("{{ 7*7 }}", 5, "no value called"),
        ("```move\ndice: 1-2-3-4-4\nbest: keep 1-2-3-4\n```", 7, "The solver disagrees"),
        (
            "```show\nrules: yatzy\ndice: 5-5-5-2-1\nbetter: threes than chance\n```",
            8,
            "The solver disagrees",
        ),
        (
            "```scenario\nplayers: Jo\nscript:\n  - roll: 1-2-3-4-5\n  - keep: 6\n    roll: 1-1-1-1\n```",
            9,
            "do not hold 6",
        ),
        ("```scenario\nplayers: Jo\nscript:\n  - box: ones\n```", 8, "starts by rolling"),
        ("Hi {{ if danish }}", 5, "name any of c2406"),
        ("\n## Hi {{ if yatzy }} there", 6, "at the very end of its line"),
        ("Hi {{ if yatzy }} there", 5, "at the very end of its line"),
    ],
)
def test_faults_are_reported_by_line(body, line, words):
    _, (fault,) = examine(HEAD + body)
    assert fault.line == line and words in str(fault)


def test_check_names_file_and_line_and_fails(tmp_path):
    (tmp_path / "good.md").write_text(GOOD, encoding="utf-8")
    assert run("check", tmp_path).returncode == 0
    (tmp_path / "bad.md").write_text(GOOD.replace("4-2", "4-9"), encoding="utf-8")
    result = run("check", tmp_path)
    assert result.returncode == 1 and result.stdout.splitlines()[-1].startswith(f"{tmp_path / 'bad.md'}:8: ")


FROM_WORD = GOOD.replace("6-6-6-4-2", "6\xa0– 6 – 6–4—2").replace("dice:", "Dice:").replace("---", "—")
FROM_WORD = re.sub(r'"([^"]*)"', r"“\1”", FROM_WORD).replace("\n", "\r\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_from_notepad_and_word(tmp_path, encoding):
    (tmp_path / "Mine.md").write_bytes(FROM_WORD.encode(encoding))
    (screen,) = Course(tmp_path).lessons["mine"].screens
    assert (str(screen.ask("").prompt), screen.ask("").answer, str(screen.html)) == (
        "Well: how much?",
        "24",
        "<p>Say “hi”.</p>",
    )


def test_values_stay_text():
    block = "```choice\nask: Which?\nright: no\nwrong:\n  - 011\n  - 12:30\n  - *star\n```"
    options = Lesson("x", HEAD + block).screens[0].ask("").options
    assert {option.label for option in options} == {"no", "011", "12:30", "*star"}


def test_markdown_runs_no_code_and_loads_nothing():
    attack = "<script>x()</script>\n\n[a](javascript:alert(1)) ![b](//a.test/b.png) <b onclick=x>"
    html = Lesson("x", HEAD + attack).screens[0].html
    assert not re.search(r"<script|<img|<b |<a ", html)
    assert "&lt;script&gt;" in html


def test_one_broken_lesson_does_not_take_the_others_down(tmp_path):
    (tmp_path / "good.md").write_text(GOOD, encoding="utf-8")
    (tmp_path / "rules.md").write_bytes(b"\x00\x01 not a lesson")
    course = Course(tmp_path)
    assert {"good", "rules", "five-minutes"} <= set(course.lessons)
    assert len(course.faults) == 1 and "rules.md:1:" in str(course.faults[0])


def test_editing_and_reordering_keeps_progress(db, tmp_path):
    one, two, three = (f"## Step {n}\n```sum\nnumbers: {n} + 1\n```\n" for n in (1, 2, 3))

    def visit(name, *parts):
        for old in tmp_path.glob("*.md"):
            old.unlink()
        (tmp_path / name).write_text("---\ntitle: Mine\n---\n" + "".join(parts), encoding="utf-8")
        return create_app(Site(db, Course(tmp_path)))

    visitor = Visitor(visit("1-mine.md", one, two, three))
    visitor.get("/learn/mine").submit(answer="2").get("/learn/mine").submit(answer="3")
    renamed, reworded = one.replace("Step 1", "Warm up"), two.replace("2 + 1", "5 + 5")
    visitor.client.application = visit("7-mine.md", reworded, renamed, three)
    assert visitor.get("/learn/mine").path == "/learn/mine/step-3"
    assert "Lesson done" in visitor.submit(answer="4").get("/finished/mine").text


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_guides_examples_run(example):
    lesson = Lesson("x", example if example.startswith("---") else HEAD + example)
    assert lesson.faults == []
    assert all(screen.ask("").solution.right for screen in lesson.screens if screen.ask)


def test_the_guide_shows_every_block_field_and_value():
    assert set(re.findall(r"(?m)^```(\w+)", "".join(EXAMPLES))) == set(BLOCKS)
    assert [
        name for kind in BLOCKS.values() for name in kind.fields if not re.search(rf"`{name}`|{name}:", GUIDE)
    ] == []
    assert set(re.findall(r"{{ ([\w-]+)", "".join(EXAMPLES))) == {*VALUES, "if", "unless"}

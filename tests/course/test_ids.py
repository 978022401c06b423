"""Steps and answers keep their identity when they are reworded."""

import pytest

from tests.support.people import Visitor
from tests.support.serving import run
from tutor.course.catalog import Course
from tutor.course.lesson import Lesson, examine
from tutor.course.source import split
from tutor.rules.rulesets import RULE_SETS
from tutor.web.app import create_app
from tutor.web.site import Site

HEAD = "---\ntitle: Mine\nfollows: all\n---\n"
LAST = "## Last\n```sum\nnumbers: 9 + 1\n```\n"
CHOICE = (
    "## Passing\n```choice\nask: May you pass?\nright: No{}\nwrong:\n  - Yes{}\n  - answer: Once{}\n```\n"
)


@pytest.fixture
def serving(db, tmp_path):
    def app(body):
        (tmp_path / "mine.md").write_text(HEAD + body + LAST, encoding="utf-8")
        return create_app(Site(db, Course(tmp_path)))

    return app


@pytest.mark.parametrize(
    ("before", "after", "goes_on_at"),
    [
        ("Add {#one}", "Warm up {#one}", "last"),
        ("Add", "Warm up {#add}", "last"),
        ("Add", "Warm up", "warm-up"),
    ],
)
def test_an_id_keeps_progress_when_both_heading_and_block_are_reworded(serving, before, after, goes_on_at):
    visitor = Visitor(serving(f"## {before}\n```sum\nnumbers: 1 + 1\n```\n"))
    assert "Yes!" in visitor.get("/learn/mine").submit(answer="2").text and "{#" not in visitor.text
    visitor.client.application = serving(f"## {after}\nNew words.\n```sum\nnumbers: 3 + 4\n```\n")
    assert visitor.get("/learn/mine").path == f"/learn/mine/{goes_on_at}"


def test_an_open_page_is_graded_after_its_answers_get_ids_or_new_words(serving):
    plain, with_ids = CHOICE.format("", "", ""), CHOICE.format(" {#no}", " {#yes}", " {#once}")
    for shown, sent, now in ((plain, "No", with_ids), (with_ids, "no", with_ids.replace("No ", "Never "))):
        visitor = Visitor(serving(shown)).get("/learn/mine")
        assert f'name="answer" value="{sent}"' in visitor.html
        visitor.client.application = serving(now)
        assert "Correct!" in visitor.submit(answer=sent).text


def test_adding_ids_keeps_a_steps_fingerprint():
    bodies = (CHOICE.format("", "", ""), CHOICE.format(" {#a}", "{#b}", " {#c}").replace("ing", "ing {#p}"))
    plain, with_ids = (Lesson("x", HEAD + body).screens[0] for body in bodies)
    assert (plain.key, with_ids.key, with_ids.fingerprint) == ("passing", "p", plain.fingerprint)


@pytest.mark.parametrize(
    "headings",
    [
        "## A {#My Step} {{ unless yatzy }}\n## B {{ if yatzy }}",
        "## A {{ unless yatzy }}\n## B {{ if yatzy }} {#my-step}",
        "## A {#my-step} {{ unless yatzy }}\nText.\n## B {#my-step} {{ if yatzy }}",
    ],
)
def test_a_step_has_one_id_under_all_rules(headings):
    lesson = Lesson("x", HEAD + headings)
    screens = [screen for rules in ("c2406", "yatzy") for screen in lesson.under(RULE_SETS[rules]).screens]
    assert [(screen.key, screen.heading) for screen in screens] == [("my-step", "A"), ("my-step", "B")]
    assert lesson.faults == []


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("## A {#same}\n## B {#same}", 6, "The step on line 5 already has the id “same”"),
        ("## Same\n## B {#same}", 6, "already has the id “same”"),
        ("## A {#same}\n## Same", 6, "already has the id “same”"),
        ("## A {#a} {{ if yatzy }}\n## B {#b}", 6, "they share one id"),
        ("## {#a}", 5, "an id, but no words"),
        (CHOICE.format(" {#a}", "", " {#a}"), 11, "Another answer already has the id “a”"),
        (CHOICE.format("", "", "").replace("Yes", "{#yes}"), 10, "an id, but no words"),
    ],
)
def test_faults_in_ids(body, line, words):
    _, (fault,) = examine(HEAD + body)
    assert fault.line == line and words in str(fault)


def test_check_reports_a_repeated_id_but_not_a_repeated_heading(tmp_path):
    (tmp_path / "mine.md").write_text(HEAD + "## A\n## A\n## B {#b}\n## C {#b}", encoding="utf-8")
    result = run("check", tmp_path)
    assert result.returncode == 1 and "mine.md:8: " in result.stdout and "mine.md:6" not in result.stdout


def test_every_built_in_step_and_answer_has_an_id(course):
    answers = 0
    for lesson in course.lessons.values():
        for step in split(lesson.text)[1]:
            assert step.id, (lesson.id, step.heading)
            if [block.kind for block in step.blocks] == ["choice"]:
                options = lesson.screen_at(step.id).ask("").options
                assert all(option.value != option.label for option in options), (lesson.id, step.id)
                answers += len(options)
    assert answers > 30


def test_a_term_links_to_its_step_in_the_glossary_by_id(db, tmp_path):
    glossary = "---\ntitle: Words\nlayout: page\n---\n## par {#even}\nThree of a number."
    (tmp_path / "glossary.md").write_text(glossary, encoding="utf-8")
    visitor = Visitor(create_app(Site(db, Course(tmp_path))))
    assert '#even" data-meaning="Three of a number."' in visitor.get("/learn/par-and-bonus").html
    assert 'id="even"' in visitor.get("/learn/glossary").html

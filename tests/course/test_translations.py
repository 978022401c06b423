"""A translation holds only words, and whatever is wrong with one costs the reader only that piece."""

import re

import pytest
from babel.messages import pofile
from click.testing import CliRunner

from tests.support.people import School, Visitor
from tutor.classroom import assignments
from tutor.classroom.translation.books import built_in
from tutor.classroom.translation.report import report_for
from tutor.classroom.units.folders import Checked, served
from tutor.cli import cli
from tutor.course.catalog import Course
from tutor.course.lesson import Lesson
from tutor.language import po_files, say, say_count
from tutor.language.faithful import ALWAYS_ROOM, MAX_GROWTH, message_objection, piece_objection
from tutor.language.languages import ENGLISH, Language, offer_also, on_offer, speaking
from tutor.language.pieces import language_of
from tutor.rules.rulesets import RULE_SETS
from tutor.store import answers, classes
from tutor.web.app import create_app
from tutor.web.site import Site

LESSON = """\
---
title: Mine
---
## Look {#look}

These make {{ sum 6-4 }}, and
that is all.

- **Bold** start, {{ first-rolls large-straight }} times.
- It happens {{ odds yahtzee 1 }} of the time.

```choice
ask: Which box?
right: The last one {#last}
wrong: None at all
```
"""
FRENCH = {
    "Mine": "La mienne",
    "Look": "Regarde",
    "These make {1}, and that is all.": "Ils font {1}, et voilà.",
    "It happens {1} of the time.": "Cela arrive {1} du temps.",
    "Which box?": "Quelle case ?",
    "The last one": "La dernière",
    "None at all": "Aucune",
}


def po(entries):
    return "".join(f'msgid "{english}"\nmsgstr "{french}"\n\n' for english, french in entries.items())


@pytest.fixture
def folder(tmp_path):
    root = tmp_path / "own"
    (root / "translations/fr/lessons").mkdir(parents=True)
    (root / "mine.md").write_text(LESSON, encoding="utf-8")
    (root / "translations/fr.po").write_text(po({"Next": "Suivant"}), encoding="utf-8")
    (root / "translations/fr/lessons/mine.po").write_text(po(FRENCH), encoding="utf-8")
    yield root
    offer_also(None)


def site_of(db, folder):
    offer_also(folder)
    return create_app(Site(db, Course(folder)))


def reading(visitor, code):
    visitor.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = code
    return visitor


def command(*arguments):
    result = CliRunner().invoke(cli, list(map(str, arguments)))
    return result.exit_code, result.output


def test_all_that_ships_is_in_spanish_with_nothing_stale():
    report = report_for(None, Checked(*built_in()))
    assert list(map(str, report.faults + report.gaps)) == []
    assert all(re.search(r"([\d,]{5,}) of \1 ", str(total)) for total in report.totals) and report.totals


def test_every_text_that_is_shown_was_offered_to_the_translator(course):
    spanish, texts = on_offer()["es"], []
    for lesson in {one.under(rules) for one in course.lessons.values() for rules in RULE_SETS.values()}:
        texts += [lesson.title, lesson.label, lesson.summary, lesson.unit]
        for screen in lesson.screens:
            texts += [screen.heading, screen.html, screen.caption, screen.after, *screen.scene.names]
    for day in (day for file in served(course).values() for day in file.unit.days):
        texts += [day.title, day.aim, day.needs, day.week, day.home_html, day.slips_html, day.stretch_html]
        texts += [day.support_html, *(text for step in day.steps for text in (step.title, step.html))]
    with speaking(spanish):
        assert [str(t) for t in texts if language_of(t, spanish) != spanish or 'lang="en"' in str(t)] == []


def test_a_missing_piece_alone_is_in_english_and_is_marked(db, folder):
    page = reading(Visitor(site_of(db, folder)), "fr").get("/learn/mine").html
    assert list(on_offer()) == ["en", "es", "fr"]
    assert '<div class="prose" lang="fr" dir="ltr"><p>Ils font 10, et voilà.</p>' in page
    assert '<li><span lang="en" dir="ltr"><strong>Bold</strong> start, 240 times.</span></li>' in page
    assert "<li>Cela arrive 0,1% du temps.</li>" in page
    assert set(re.findall(r'name="answer" value="([^"]*)"', page)) == {"last", "None at all"}


def test_new_dice_keep_a_translation_and_new_words_lose_it(db, folder):
    edited = LESSON.replace("6-4", "6-5").replace("Which box?", "Which box is it?")
    (folder / "mine.md").write_text(edited, encoding="utf-8")
    visitor = reading(Visitor(site_of(db, folder)), "fr").get("/learn/mine")
    assert "Ils font 11" in visitor.text and '<bdi lang="en" dir="ltr">Which box is it?</bdi>' in visitor.html
    code, output = command("check", folder)
    assert code == 0 and "mine.md: pieces missing in fr: 2. See line 9, 13." in output
    assert "mine.po:13: Out of date: the original no longer has “Which box?”." in output


def test_an_answer_and_an_assignment_are_read_in_each_readers_language(db, folder):
    school = School(site_of(db, folder), db)
    school.teacher.post(f"{school.path}/assign", what="lesson mine")
    pupil = reading(school.pupil(), "fr").get("/learn/mine").submit(answer="None at all")
    (answer,), (work,) = answers.everything(db, pupil.id), classes.assignments(db, school.class_id)
    texts = (assignments.title_of(work), answer.prompt, answer.said, answer.expected)
    assert [text.in_language(ENGLISH) for text in texts] == [
        "Mine",
        "Which box?",
        "None at all",
        "The last one",
    ]
    with speaking(on_offer()["fr"]):
        assert list(map(str, texts)) == ["La mienne", "Quelle case ?", "Aucune", "La dernière"]
    assert "La dernière." in pupil.get("/learn/mine/look").submit(answer="last").text


def test_a_lesson_written_in_spanish_has_spanish_values_for_every_reader():
    text = "---\ntitle: Mía\nlanguage: es\n---\n## Paso\nAnota en {{ name sixes }}: {{ odds yahtzee 1 }}"
    (screen,) = Lesson("", text).screens
    assert str(screen.html).startswith("<p>Anota en Seises: 0,1")
    assert language_of(screen.html, ENGLISH).code == language_of(screen.heading, ENGLISH).code == "es"


def test_spanish_terms_explain_themselves_and_are_sorted(visitor):
    page = reading(visitor, "es").get("/learn/par-and-bonus").html
    assert re.search(r'#par" data-meaning="Tres [^"]*">base</a>', page)
    terms = re.findall(r"(?s)<h2 id=.*?<span>([^<]*)</span></h2>", visitor.get("/learn/glossary").html)
    assert len(terms) > 10 and terms == sorted(terms, key=str.casefold)


@pytest.mark.parametrize(
    ("translation", "cause"),
    [
        ("Cincos: 3 + 4 = {1}, con 6-4-3. [Mira](/learn)", None),
        ("3 + 4 = 7, 6-4-3 [a](/learn)", "leaves out {1}"),
        ("3 + 4 = {1} {2}, 6-4-3 [a](/learn)", "has {2}"),
        ("3 + 4 = {1} {{ bonus }}, 6-4-3 [a](/learn)", "has {"),
        ("3 + 4 = {1}, 6-4-3, 8 [a](/learn)", "has 8"),
        ("3 × 4 = {1}, 6-4-3 [a](/learn)", "3 + 4 = {1}"),
        ("3 + 4 = {1}, 6-4-4 [a](/learn)", "6-4-3"),
        ("3 + 4 = {1}, 6-4-3 [a](https://example.org)", "address"),
        ("3 + 4 = {1}, 6-4-3 | [a](/learn)", "table"),
    ],
)
def test_a_piece_may_change_only_words(translation, cause):
    objection = piece_objection("5s: 3 + 4 = {1}, with 6-4-3. [Look](/learn)", translation)
    assert cause in str(objection) if cause else objection is None


def test_the_limits_of_a_translation(tmp_path):
    most = MAX_GROWTH * 4 + ALWAYS_ROOM
    assert not piece_objection("Look", "a" * most) and "too long" in str(
        piece_objection("Look", "a" * (most + 1))
    )
    (tmp_path / "big.po").write_bytes(b"#" * (po_files.MAX_BYTES + 1))
    assert "5,000,000 bytes" in str(po_files.read(tmp_path / "big.po").faults[0][1])


@pytest.mark.parametrize(
    "translation",
    [
        "{nom}",
        "{name.__class__}",
        "{name!r}",
        "{name:>999999}",
        "{name",
        "{}",
        "Salut",
        "<script>{name}",
        "{name} <",
    ],
)
def test_a_bad_message_is_said_in_english(tmp_path, translation):
    (tmp_path / "fr.po").write_text(po({"Hi {name}": translation}), encoding="utf-8")
    assert message_objection(("Hi {name}",), (translation,))
    assert say("Hi {name}", name="Jo").in_language(Language("fr", tmp_path / "fr.po")) == "Hi Jo"


def test_a_message_cannot_end_an_attribute(tmp_path):
    (tmp_path / "fr.po").write_text(po({"Next": r"a\" onclick='b"}), encoding="utf-8")
    assert say("Next").in_language(Language("fr", tmp_path / "fr.po")) == "a” onclick=’b"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_notepad_is_read(folder, encoding):
    (path := folder / "translations/fr/lessons/mine.po").write_bytes(
        po(FRENCH).replace("\n", "\r\n").encode(encoding)
    )
    assert po_files.usable_pieces(po_files.read(path).catalogue) == (FRENCH, [])


def test_a_file_that_notepad_renamed_is_named_after_all_the_gaps(folder):
    (path := folder / "translations/fr/lessons/mine.po").rename(path.with_suffix(".po.txt"))
    code, output = command("check", folder)
    assert code and "mine.po.txt:1: Nothing uses this file. Rename it mine.po," in output.splitlines()[-1]


@pytest.mark.parametrize(
    ("broken", "finding", "fails"),
    [
        ('msgid "Mine"\nmsgstr "La mienne', ":2: Write this line as", True),
        ('msgid "Mine"\nmsgstr “La mienne”', ":2: Write this line as", True),
        ('msgid "Mine\nmsgstr "La mienne"', ':1: Write this line as msgid "…"', True),
        ('msgid "Mine"\nmsgstr "La"\nmienne', ':3: Write this line as "…"', True),
        ('msgid "La mienne"\nmsgstr ""', ":1: The original has no “La mienne”", False),
        ('msgstr "La mienne"', ":1: This entry needs", True),
        ('msgid "Mine"\nmsgstr "La mienne 2"', ":1: The translation has 2", True),
        ('#, fuzzy\nmsgid "Mine"\nmsgstr "La mienne"', ":2: Out of date", False),
    ],
)
def test_a_broken_entry_costs_only_its_piece(folder, course, broken, finding, fails):
    path = folder / "translations/fr/lessons/mine.po"
    path.write_text(f"{broken}\n\n{po({'Look': 'Regarde'})}", encoding="utf-8")
    assert Language("fr", folder / "translations/fr.po").pieces("lessons/mine") == {"Look": "Regarde"}
    code, output = command("check", folder / "mine.md")
    assert f"mine.po{finding}" in output and bool(code) == fails


@pytest.mark.parametrize("rule", ["nplurals=2; plural=n%0;", "nplurals=2; plural=open(n);", "nplurals=x;"])
def test_a_broken_rule_for_plurals_is_named(tmp_path, rule):
    (tmp_path / "fr.po").write_text(po({"": rf"Plural-Forms: {rule}\n"}), encoding="utf-8")
    assert "at the top of this file" in str(po_files.read(tmp_path / "fr.po").faults[0][1])
    assert say_count("a die", "dice", 2).in_language(Language("fr", tmp_path / "fr.po")) == "dice"


def test_a_teachers_spanish_corrects_ours_and_keeps_the_rest(folder):
    (folder / "translations/es.po").write_text(po({"Next": "Sigue"}), encoding="utf-8")
    (folder / "translations/es/lessons").mkdir(parents=True)
    (folder / "translations/es/lessons/a-turn.po").write_text(po({"A turn": "Te toca"}), encoding="utf-8")
    offer_also(folder)
    with speaking(spanish := on_offer()["es"]):
        assert (str(say("Next")), str(say("Back"))) == ("Sigue", "Atrás")
    assert (
        spanish.pieces("lessons/a-turn")["A turn"] == "Te toca" and len(spanish.pieces("lessons/a-turn")) > 20
    )


def test_translate_starts_a_language_and_keeps_the_work_on_it(folder):
    path = folder / "translations/pl/lessons/mine.po"
    assert command("translate", "polish", folder)[0] and command("translate", "pl", folder)[0] == 0
    written = path.read_text(encoding="utf-8")
    assert "#. {1}=sum 6-4\n" in written
    path.write_text(written.replace('box?"\nmsgstr ""', 'box?"\nmsgstr "Które pole?"'), encoding="utf-8")
    with (messages := folder / "translations/pl.po").open("rb") as file:
        plural = next(
            entry for entry in pofile.read_po(file) if entry.pluralizable and entry.id[0] == "{count} point"
        )
    assert plural.string == ("", "", "")
    empty = '"{count} points"\nmsgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""'
    filled = '"{count} points"\nmsgstr[0] "punkt"\nmsgstr[1] "{count} punkty"\nmsgstr[2] "{count} punktów"'
    messages.write_text(messages.read_text(encoding="utf-8").replace(empty, filled), encoding="utf-8")
    (folder / "mine.md").write_text(LESSON.replace("Which box?", "Which box now?"), encoding="utf-8")
    assert command("translate", "pl", folder)[0] == 0
    entry = po_files.read(path).catalogue["Which box now?"]
    assert entry.fuzzy and entry.string == "Które pole?"
    with speaking(Language("pl", messages)):
        assert [str(say_count(*plural.id, count)) for count in (1, 3, 5)] == [
            "punkt",
            "3 punkty",
            "5 punktów",
        ]

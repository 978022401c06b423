"""What is stored does not depend on the language, and rows of plain English still count."""

from dataclasses import replace

import pytest

from tests.support.made_up import CODE
from tutor.classroom import export
from tutor.language import Words
from tutor.language.languages import Language, speaking
from tutor.practice import log
from tutor.practice import rounds as running
from tutor.practice.skills import Recipe
from tutor.store import answers, learners, rounds
from tutor.store.items import BoxItem, Fact, Level, read_item, read_level

SCORE = Level("score", 1)


@pytest.fixture
def foreign(tmp_path):
    """A language in which this question's prompt is another text."""
    prompt = QUESTION.prompt
    lines = ['msgid ""', 'msgstr "Content-Type: text/plain; charset=utf-8\\n"', ""]
    lines += [f'msgid "{prompt.english}"', 'msgstr "{box} כמה?"']
    (path := tmp_path / "foreign.po").write_text("\n".join(lines), encoding="utf-8")
    language = Language(CODE, path)
    assert prompt.in_language(language) == "Chance כמה?"
    return language


QUESTION = Recipe("score", 1, "c2406", "1", "chance").question


def as_format_1(db):
    for answer in answers.everything(db, "me"):
        texts = {name: str(getattr(answer, name)) for name in ("prompt", "shown", "expected", "said")}
        db.update("answers", answer.id, **texts)


@pytest.mark.parametrize("old", [False, True])
def test_a_repeat_is_spotted_in_any_language_and_in_an_old_row(me, db, foreign, old):
    me.give(QUESTION)
    if old:
        as_format_1(db)
    first = me.memories
    with speaking(foreign):
        me.give(QUESTION)
        again = me.memories
        log.rebuild(db, "me")
    assert again == me.memories == {item: replace(m, attempts=2, rights=2) for item, m in first.items()}


def test_a_proof_and_its_hints_are_the_same_in_any_language(me, db, foreign):
    log.remember_hints(db, "me", QUESTION, 1)
    with speaking(foreign):
        assert log.hints_shown(db, "me", QUESTION) == 1
        me.give(QUESTION, source="second-try")
        db.change("DELETE FROM answers")
        me.give(QUESTION)
    proof = me.memories[BoxItem("chance")].proof
    as_format_1(db)
    log.rebuild(db, "me")
    assert me.memories[BoxItem("chance")].proof == proof != ""


def test_an_answer_is_kept_as_messages_and_exported_in_english(me, db, foreign):
    with speaking(foreign):
        me.give(QUESTION)
        (answer,) = answers.everything(db, "me")
        assert str(answer.prompt) == "Chance כמה?"
        rows = list(export.answer_rows(db, [learners.get(db, "me")]))
    as_format_1(db)
    assert rows == list(export.answer_rows(db, [learners.get(db, "me")])) and str(QUESTION.prompt) in rows[1]


def test_a_rounds_title_is_a_message_and_an_old_one_stays_text(me, db):
    round_ = running.of_kind("r", learners.get(db, "me"), running.Kind.PRACTICE)
    rounds.add(db, round_)
    assert rounds.get(db, "me", "r") == round_ and isinstance(round_.title, Words)
    db.update("rounds", "r", title="Practice", taught=" pips:1 score:1")
    assert rounds.get(db, "me", "r") == replace(round_, title="Practice", taught=(Level("pips", 1), SCORE))


@pytest.mark.parametrize(
    ("item", "stored"),
    [(Level("to-63", 2), "to-63:2"), (Fact("4x6"), "fact:4x6"), (BoxItem("ones"), "box:ones")],
)
def test_items_keep_their_stored_form(item, stored):
    assert (str(item), read_item(stored)) == (stored, item)
    assert read_level(stored) == (item if isinstance(item, Level) else None)

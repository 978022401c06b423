"""Everything that people read is in the catalogue, and the catalogue is up to date."""

from string import Formatter

from babel.messages import pofile

from tests.support.loose_words import finds
from tutor.language.extract import ROOT, TEMPLATE, gathered


def messages_in(catalogue):
    return {(message.id, message.context) for message in catalogue if message.id}


def test_the_catalogue_is_not_stale():
    with TEMPLATE.open("rb") as template:
        committed = pofile.read_po(template)
    assert messages_in(committed) == messages_in(gathered()), "Run `python -m tutor.language.extract`."


def test_every_value_has_a_name():
    texts = [
        text
        for english, _ in messages_in(gathered())
        for text in ([english] if isinstance(english, str) else english)
    ]
    names = {name for text in texts for _, name, _, _ in Formatter().parse(text) if name is not None}
    assert len(texts) > 1000 and [name for name in names if not name.isidentifier()] == []


def test_no_english_is_outside_a_message():
    assert finds(ROOT / "tutor") + finds(ROOT / "templates") == []


def test_loose_english_is_found(tmp_path):
    (tmp_path / "a.py").write_text('x = say("Well done.") if x else f"Not quite, {y}"', encoding="utf-8")
    (tmp_path / "b.html").write_text(
        '<p title="Look">{{ say("Fine") }} Loose {{ "Also" }}</p>', encoding="utf-8"
    )
    assert [find.split(": ")[1] for find in finds(tmp_path)] == [
        "'Not quite, '",
        "'Also'",
        "'Look'",
        "'Loose'",
    ]

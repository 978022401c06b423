from datetime import date, datetime

import pytest
from babel.messages import Catalog, pofile
from flask import render_template_string

from tutor.language import day, listed, moment, say, say_as, say_count, sentences
from tutor.language.languages import Language, speaking
from tutor.language.stored import MARK, read_text, write_text

PUPILS = ("{count} pupil", "{count} pupils")


def language(tmp_path, code, translations):
    catalogue = Catalog(code, fuzzy=False)
    for english, translated in translations.items():
        catalogue.add(english, translated)
    with (tmp_path / f"{code}.po").open("wb") as target:
        pofile.write_po(target, catalogue)
    return Language(code, tmp_path / f"{code}.po")


def test_one_message_is_read_in_each_languages_own_way(tmp_path):
    polish = language(tmp_path, "pl", {PUPILS: ("{count} uczeń", "{count} uczniowie", "{count} uczniów")})
    message = sentences(
        listed(say_count(*PUPILS, count) for count in (1, 2, 5)),
        "",
        say("{what!c}: {cost:,.1f}", what=say("a cost"), cost=-1234.56),
        day(date(2026, 3, 4)),
    )
    assert str(message) == "1 pupil, 2 pupils and 5 pupils A cost: −1,234.6 4 Mar"
    with speaking(polish):
        assert str(message) == "1 uczeń, 2 uczniowie i 5 uczniów A cost: −1\xa0234,6 4 mar"


def test_a_sum_is_kept_apart_in_a_right_to_left_sentence(tmp_path):
    with speaking(language(tmp_path, "he", {"So {sum}.": "אז {sum}."})):
        assert str(say("So {sum}.", sum="9 − 2 = 7")) == "אז \u20689\xa0−\xa02\xa0=\xa07\u2069."


def test_words_cannot_be_glued():
    with pytest.raises(TypeError, match="glued"):
        f"{say('Yes')}!"


@pytest.mark.parametrize(
    "text",
    [
        "",
        '{"message": ["plain text from the first release"]}',
        f"{MARK}typed",
        say_as("box", "Chance"),
        sentences(
            say_count(*PUPILS, 2),
            say("{a}", a=listed(["é", 1.5, say("b")], "or")),
            moment(datetime(2026, 1, 2)),
        ),
    ],
    ids=repr,
)
def test_stored_words_come_back_as_they_were(text):
    assert read_text(write_text(text)) == text


def test_in_a_template_values_stay_text(app):
    page = """{{ say("<b>{a}</b> {b!c} {c}", a=name, b=words, c=listed([name, "<i>x</i>"|safe])) }}"""
    with app.test_request_context():
        html = render_template_string(page, name="<s>{a}", words=say("{name}", name="<s>"))
    assert html == "<b>&lt;s&gt;{a}</b> &lt;s&gt; &lt;s&gt;{a} and <i>x</i>"

"""A question is made once, and read in any language, on screen or on paper."""

import re

import pytest

from tests.questions.samples import LEVELS, every_answer, questions_of
from tests.support import made_up
from tutor.language.languages import Language, speaking
from tutor.language.stored import read_text, write_text

ON_SCREEN = re.compile(r"\b(tap|tick|type)\b", re.IGNORECASE)


@pytest.fixture(scope="module")
def other_language(tmp_path_factory):
    return Language(made_up.CODE, made_up.write_catalogue(tmp_path_factory.mktemp("catalogues")))


def texts_of(question):
    yield from (question.prompt, question.paper_prompt, question.shown, question.key)
    yield from (text for option in question.options for text in (option.label, option.name))
    yield from (hint.text for hint in question.hints)
    for given in ("", *every_answer(question)):
        feedback = question.grade(given)
        yield from (feedback.explanation, feedback.said, *feedback.reasons)
        yield feedback.working.strategy.value if feedback.working else ""


@pytest.mark.parametrize(("skill", "level"), LEVELS)
def test_a_question_first_read_in_english_keeps_no_english(skill, level, other_language):
    texts = {text for question in questions_of(skill, level)[::29] for text in texts_of(question)}
    assert any(re.search("[a-z]", str(text)) for text in texts)
    with speaking(other_language):
        assert [text for text in map(str, texts) if re.search("[A-Za-z]", text)] == []


@pytest.mark.parametrize(("skill", "level"), LEVELS)
def test_equal_answers_are_counted_together_even_after_they_are_stored(skill, level):
    question = questions_of(skill, level)[0]
    said = [question.grade(question.answer).said for _ in range(2)]
    assert len({*said, read_text(write_text(said[0]))}) == 1


@pytest.mark.parametrize(("skill", "level"), LEVELS)
def test_paper_has_its_own_wording_exactly_where_the_prompt_needs_a_screen(skill, level):
    for question in questions_of(skill, level):
        assert bool(question.paper_prompt) == bool(ON_SCREEN.search(str(question.prompt)))
        assert not ON_SCREEN.search(str(question.paper_prompt))

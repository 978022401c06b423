"""How much of a side questions take, in millimetres, as static/css/paper.css prints them.

Words are measured in English, so that a sheet asks the same in every language.
"""

from collections.abc import Sequence
from math import ceil

from markupsafe import Markup

from tutor.language.english import in_english
from tutor.questions.question import Form, Question
from tutor.web.play.cardview import card_view

SIDE = 245
"""Letter, the shorter paper, has 253 inside the margins."""
HEADING, GAP, FRAME = 17, 2, 5
LINE, CARD_LINE, NUMBER_LINE, DICE, CHOICE, ANSWER = 4.8, 4.5, 5.6, 11, 10, 12.5
FIGURE, ARRAY = 15, 23
LETTERS_ACROSS = {1: 88, 2: 38, 3: 21}
"""By the number of columns, with room for a wide font."""
SHORT_PROMPT = 34
WORKING, LONG_WORKING = 6, 18
SMALLEST_EXAMPLE = 27


def _prompt(question: Question) -> str:
    return in_english(question.paper_prompt or question.prompt)


def _card_lines(question: Question) -> list[int]:
    """Of each section."""
    return [len(rows) for _, rows in card_view(question.scene).sections] if question.scene.sheets else []


def _figure(question: Question) -> float:
    figure = question.scene.figure
    return 0 if figure is None else ARRAY if figure.look == "covered" else FIGURE


def bulk(question: Question) -> int:
    """Questions of one bulk share a row without waste."""
    return 1 if question.form is Form.CHOICE else len(_card_lines(question))


def _is_narrow(question: Question) -> bool:
    """Its answer box fits beside what it shows, in a third of the width."""
    scene = question.scene
    plain = question.form is Form.NUMBER and not (scene.sheets or scene.numbers or scene.figure)
    return plain and len(scene.dice) <= 2


def columns(questions: Sequence[Question]) -> int:
    return 3 if all(_is_narrow(q) and len(_prompt(q)) <= SHORT_PROMPT for q in questions) else 2


def printed(question: Question, across: int = 2) -> float:
    """With no room for working."""
    scene, card = question.scene, _card_lines(question)
    words = max(LINE * ceil(len(_prompt(question)) / LETTERS_ACROSS[across]), 6.5)
    shown = (DICE if scene.dice else 0) + NUMBER_LINE * len(scene.numbers) + CARD_LINE * max(card, default=0)
    shown += _figure(question)
    if question.form is Form.CHOICE:
        shown += (CHOICE + (LINE if across > 2 else 0)) * len(question.options)
    elif question.form.typed:
        below = (
            len(card) > 1 or (question.options and scene.dice) or (across > 2 and not _is_narrow(question))
        )
        shown = shown + ANSWER if below else max(shown, ANSWER)
    return FRAME + words + shown


def with_working(question: Question, across: int = 2) -> float:
    if len(_card_lines(question)) > 1 and question.form.typed:
        return printed(question, across) + LONG_WORKING
    return printed(question, across) + (WORKING if question.form.typed and not question.options else 2)


def height(questions: Sequence[Question], working: bool = True, across: int = 0) -> float:
    across, measure = across or columns(questions), with_working if working else printed
    rows = (questions[start : start + across] for start in range(0, len(questions), across))
    return sum(GAP + max(measure(question, across) for question in row) for row in rows)


def example(question: Question) -> float:
    """Its answer is written in, so it has no options to tick."""
    return GAP + max(printed(question) - (LINE if question.options else 0), SMALLEST_EXAMPLE)


def note(html: str) -> float:
    """Each paragraph or item of a list starts a line."""
    parts = [Markup(part).striptags() for part in html.replace("</li>", "</p>").split("</p>")]
    lines = [ceil(len(part) / LETTERS_ACROSS[1]) for part in parts if part]
    return FRAME + GAP + sum(1.5 + LINE * count for count in lines) if lines else 0

"""Multiple choice, the one block whose answers the author writes."""

import random
from dataclasses import dataclass, replace
from functools import partial

from tutor.course.fields import Fields
from tutor.course.source import Fault, take_id
from tutor.course.values import Context, fill_in
from tutor.course.wording import as_written
from tutor.errors import Refusal
from tutor.language import Text, say
from tutor.language.pieces import Piece
from tutor.questions.forms import pick_question
from tutor.questions.question import Form, Option, Question, Scene

MAX_WRONG_ANSWERS = 7


@dataclass(frozen=True)
class _Answer:
    id: str
    """What a form sends for it: its `{#id}`, or else its words."""
    label: Text
    why: Text = ""


def _read_answer(text: str, context: Context) -> _Answer:
    words, answer_id = take_id(text)
    if not words:
        raise Refusal(say("This answer has an id, but no words."))
    label = fill_in(words, context)
    return _Answer(answer_id or as_written(label), label)


def _as_sentence(label: Text) -> Text:
    return replace(label, ending=".") if isinstance(label, Piece) else f"{as_written(label).rstrip('.')}."


def _answers(fields: Fields, context: Context) -> list[_Answer]:
    """The right one first."""
    read, filled = partial(_read_answer, context=context), partial(fill_in, context=context)
    why, right = fields.get("why", filled, ""), fields.need("right", read)
    answers = [replace(right, why=why or _as_sentence(right.label))]
    entries = fields.entries("wrong", plain="answer")
    if not 1 <= len(entries) <= MAX_WRONG_ANSWERS:
        raise Fault(
            fields.line,
            say("A choice needs 1 to {most} wrong answers, listed under “wrong:”.", most=MAX_WRONG_ANSWERS),
        )
    for entry in entries:
        wrong = entry.allow(("answer", "why")).need("answer", read)
        if any(as_written(wrong.label) == as_written(other.label) for other in answers):
            raise Fault(entry.line, say("This answer is given twice."))
        if any(wrong.id == other.id for other in answers):
            raise Fault(
                entry.line,
                say("Another answer already has the id “{id}”. Give this one another.", id=wrong.id),
            )
        reason = entry.get("why", filled, why) or say("The answer is “{answer}”.", answer=right.label)
        answers.append(replace(wrong, why=reason))
    return answers


def choice_question(fields: Fields, context: Context, scene: Scene) -> Question:
    prompt, answers = fields.need("ask", str), _answers(fields, context)
    options = [Option(one.id, one.label) for one in random.Random(prompt).sample(answers, len(answers))]
    reasons = {answer.id: answer.why for answer in answers}
    question = pick_question(prompt, Form.CHOICE, options, [answers[0].id], reasons.__getitem__, scene)
    # A page that was opened before an answer had its id sends its words.
    ids = {words: answer.id for answer in answers if (words := as_written(answer.label)) not in reasons}
    return replace(question, judge=lambda given: question.judge(ids.get(given, given)))

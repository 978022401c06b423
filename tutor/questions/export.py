"""A question as plain data or as a line of text, for programs and terminals."""

from tutor.questions.question import Form, Hint, Question
from tutor.questions.ways import ways_for
from tutor.rules.dice import Dice, faces_at, write_dice
from tutor.rules.notation import read_choice
from tutor.rules.position import Keep


def _plain(form: Form, value: str) -> object:
    """To a program, a box is just its id and a keep is its faces."""
    if form in (Form.BOX, Form.BOXES, Form.DICE, Form.MOVE):
        choice = read_choice(value)
        return list(choice.dice) if isinstance(choice, Keep) else choice.box
    return value


def _answer(form: Form, answer: str) -> object:
    if form in (Form.NUMBER, Form.DIFFERENCE):
        return int(answer)
    return (
        [_plain(form, value) for value in answer.split(",")] if form is Form.BOXES else _plain(form, answer)
    )


def _hint_in_words(hint: Hint, dice: Dice) -> str:
    """With what a screen would show beside it: the dice that light up, or the steps."""
    if hint.working:
        shown = "; ".join(map(" = ".join, hint.working.steps(hide=True)))
    else:
        shown = write_dice(faces_at(hint.lit, dice))
    return f"{hint.text!s} ({shown})" if shown else str(hint.text)


def as_data(question: Question) -> dict[str, object]:
    scene = question.scene
    card = scene.sheets[0][0].points if scene.sheets else None
    options = [
        {"value": _plain(question.form, o.value), "label": str(o.label), "dice": o.dice}
        for o in question.options
    ]
    details = {
        "dice": scene.dice,
        "box": question.box,
        "card": card,
        "numbers": list(question.operands) or {str(name): number for name, number in scene.numbers},
        "options": options,
    }
    return {
        "prompt": str(question.prompt),
        "answer": _answer(question.form, question.answer),
        "answers": [_answer(question.form, answer) for answer in question.answers],
        "hints": [_hint_in_words(hint, scene.dice) for hint in question.hints],
        "ways": [way.expression for way in ways_for(question)],
        "skill": question.skill,
        "level": question.level,
        "form": question.form,
        "explanation": str(question.solution.explanation),
        **({"rolls_left": scene.rolls_left} if scene.roll else {}),
        **{name: value for name, value in details.items() if value},
    }


def as_line(question: Question) -> str:
    return "  ".join(filter(None, (str(question.prompt), str(question.shown), f"→ {question.key!s}")))

"""A question as plain data or as a line of text, for programs and terminals."""

from tutor.questions.question import Form, Question


def _short(value: str) -> str:
    """`fill:fours:0` is just `fours` to a program."""
    return value.split(":")[1] if value.startswith("fill:") else value


def _plain(form: Form, answer: str) -> object:
    if form in (Form.NUMBER, Form.DIFFERENCE):
        return int(answer)
    if answer.startswith("keep:"):
        return [int(face) for face in answer.removeprefix("keep:")]
    return [_short(value) for value in answer.split(",")] if form is Form.BOXES else _short(answer)


def as_data(question: Question) -> dict[str, object]:
    scene = question.scene
    card = scene.sheets[0][0].points if scene.sheets else None
    options = [{"value": _short(o.value), "label": o.label, "dice": o.dice} for o in question.options]
    details = {
        "dice": scene.dice,
        "box": question.box,
        "card": card,
        "numbers": dict(scene.facts),
        "options": options,
    }
    return {
        "prompt": question.prompt,
        "answer": _plain(question.form, question.answer),
        "answers": [_plain(question.form, answer) for answer in question.answers],
        "hints": [hint.text for hint in question.hints],
        "skill": question.skill,
        "level": question.level,
        "form": question.form,
        "explanation": question.solution.explanation,
        **({"rolls_left": scene.rolls_left} if scene.roll else {}),
        **{name: value for name, value in details.items() if value},
    }


def as_line(question: Question) -> str:
    return "  ".join(filter(None, (question.prompt, question.shown, f"→ {question.key}")))

"""A question as plain data or as a line of text, for programs and terminals."""

from tutor.questions.question import Form, Question


def _short(value: str) -> str:
    """`fill:fours:0` is just `fours` to a program."""
    return value.split(":")[1] if value.startswith("fill:") else value


def _answer(question: Question) -> object:
    if question.form in (Form.NUMBER, Form.DIFFERENCE):
        return int(question.answer)
    if question.answer.startswith("keep:"):
        return [int(face) for face in question.answer.removeprefix("keep:")]
    values = [_short(value) for value in question.answer.split(",")]
    return values if question.form is Form.BOXES else values[0]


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
        "answer": _answer(question),
        "skill": question.skill,
        "level": question.level,
        "form": question.form,
        "explanation": question.solution.explanation,
        **({"rolls_left": scene.rules.rolls - scene.roll} if scene.roll else {}),
        **{name: value for name, value in details.items() if value},
    }


def as_line(question: Question) -> str:
    shown = [question.scene.in_words, *(f"{o.label} {o.dice}" for o in question.options if o.dice)]
    return "  ".join(filter(None, (question.prompt, *shown, f"→ {question.solution.said}")))

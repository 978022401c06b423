"""One question on a page: reads its form, and holds what the `exercise` macro shows."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from zlib import crc32

from flask import request

from tutor.language import Words, say
from tutor.practice.log import Attempt
from tutor.questions.question import Feedback, Form, Hint, Question, Scene, Verdict
from tutor.questions.typed import MAX_ANSWER_LENGTH
from tutor.rules.dice import HAND_SIZE, Places, places_of
from tutor.rules.notation import read_choice, write_choice
from tutor.rules.position import Keep
from tutor.web import inputs

MAX_MS = 10 * 60_000
PRAISE = (
    say("Well done."),
    say("You got it."),
    say("That’s it."),
    say("Nicely done."),
    say("Good work."),
    say("That’s the way."),
    say("Keep it up."),
)


@dataclass(frozen=True)
class Asked:
    question: Question
    feedback: Feedback | None = None
    hints: int = 0
    ms: int = 0
    given: str = ""
    typed: str = ""
    picked: tuple[str, ...] = ()
    tapped: Places | None = None
    hinting: bool = False
    helped: bool = False

    @property
    def graded(self) -> bool:
        return self.feedback is not None and self.feedback.graded

    @property
    def right(self) -> bool:
        return self.feedback is not None and self.feedback.right

    @property
    def steered(self) -> bool:
        """The answer was not the one asked for, and the coach shows the way to another try."""
        return self.feedback is not None and self.feedback.verdict is Verdict.ALLOWED

    @property
    def advised(self) -> Places:
        """The dice that a learner who is being steered should keep."""
        question = self.question
        if not self.steered or question.form not in (Form.DICE, Form.MOVE):
            return ()
        wanted = read_choice(question.answer)
        if not isinstance(wanted, Keep):
            return ()
        return places_of(wanted.dice, question.scene.dice, self.tapped or ())

    @property
    def marks(self) -> dict[str, str]:
        """Once graded: a tick for each right option, and a cross for each that was picked wrongly."""
        question = self.question
        if self.steered and question.form is Form.BOX:
            return dict.fromkeys(question.answers, "advised")
        if not self.graded:
            return {}
        if self.right and question.form is Form.BOX and self.given in question.answers:
            # A turn fills one box, however many would have done.
            return {self.given: "right"}
        if question.finds_fault:
            return {question.answer: "wrong"}
        right = question.answer.split(",") if question.form is Form.BOXES else question.answers
        return dict.fromkeys(self.picked, "right" if self.right else "wrong") | dict.fromkeys(right, "right")

    @property
    def offers(self) -> dict[str, str]:
        """The boxes that may be tapped on the card. None shows what it would pay."""
        on_card = self.question.form in (Form.BOX, Form.BOXES, Form.MOVE)
        return {option.value: "" for option in self.question.options if on_card}

    @property
    def praise(self) -> Words:
        """For a right answer. It varies with the question alone, so a reload says the same."""
        if self.helped:
            return say("You kept at it.")
        if self.hints:
            return say("You got there.")
        return PRAISE[crc32(f"{self.question.answer} {self.question.scene.dice}".encode()) % len(PRAISE)]

    @property
    def hints_left(self) -> bool:
        return self.hints < len(self.question.hints)

    @property
    def shown_hints(self) -> tuple[Hint, ...]:
        """Without one that the coach has just said again in steering."""
        said = str(self.feedback.explanation) if self.feedback and self.steered else ""
        hints = () if self.graded else self.question.hints[: self.hints]
        return tuple(hint for hint in hints if not said.endswith(str(hint.text)))

    @property
    def query(self) -> dict[str, str]:
        """For an address that shows it again, as a change of language must. `recalled` reads it."""
        query = {"again": "1"} if self.helped else {}
        if self.graded or self.steered:
            query |= {"said": self.given, "hints": str(self.hints)}
        return query

    @property
    def scene(self) -> Scene:
        scene, hints = self.question.scene, self.shown_hints
        if self.feedback and self.graded:
            return replace(scene, lit=self.feedback.lit, held=(), just_rolled=False)
        if self.tapped is None:
            return scene
        held = self.tapped if self.question.form in (Form.DICE, Form.MOVE) else scene.held
        if self.steered and self.advised:
            held = tuple(place for place in held if place in self.advised)
        return replace(scene, held=held, lit=hints[-1].lit if hints else scene.lit, just_rolled=False)


def tapped_places(count: int = HAND_SIZE) -> Places:
    tapped = request.form.getlist("die")
    return tuple(place for place in range(count) if str(place) in tapped)


def _given(question: Question, tapped: Places) -> str:
    answers = request.form.getlist("answer")
    if question.form in (Form.DICE, Form.MOVE) and not answers:
        return write_choice(Keep(tuple(sorted(question.scene.dice[place] for place in tapped))))
    given = ",".join(answers).strip()
    if question.form is Form.DIFFERENCE and given[:1].isalnum():
        return inputs.text("side")[:1] + given
    return given


def recalled(question: Question) -> Asked | None:
    """The feedback that the address names, if any. Nothing is stored, so the caller asks who may see it."""
    if "said" not in request.args:
        return None
    given = question.normalised(request.args["said"])
    asked = Asked(
        question,
        question.grade(given),
        hints=inputs.number("hints", 0, 99, 0),
        given=given,
        picked=tuple(given.split(",")),
        helped="again" in request.args,
    )
    return asked if asked.graded or asked.steered else None


def respond(question: Question, submit: Callable[[Attempt], Feedback | None]) -> Asked:
    """Shows the next hint, or submits the answer. What was typed or tapped stays on the page."""
    tapped, answers = tapped_places(len(question.scene.dice)), request.form.getlist("answer")
    ms = min(MAX_MS, inputs.number("ms", 0, 10**12, 0))
    asked = Asked(
        question,
        hints=inputs.number("hints", 0, 99, 0),
        ms=ms,
        typed="".join(answers[:1])[: 2 * MAX_ANSWER_LENGTH],
        picked=(*answers, inputs.text("side")),
        tapped=tapped,
        helped="helped" in request.form,
    )
    if "hint" in request.form:
        return replace(asked, hints=min(asked.hints + 1, len(question.hints)), hinting=True)
    given = question.normalised(_given(question, tapped))
    return replace(
        asked, given=given, feedback=submit(Attempt(given, asked.hints + asked.helped, ms or None))
    )

"""A maker for each form of question, which knows how to read and judge that form."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from tutor.language import Text, decimal, listed, say, sentences
from tutor.questions.question import Feedback, Form, Hint, Option, Question, Scene, Verdict, verdict
from tutor.questions.slips import Slip, WrongAnswer, carry_slips, slip_behind
from tutor.questions.typed import Unreadable, chance_in_digits, read_chance, read_difference, read_number
from tutor.questions.working import Working, add_numbers
from tutor.rules.boxes import Box
from tutor.rules.dice import Dice, Places, places_of, write_dice
from tutor.rules.notation import read_choice, write_choice
from tutor.rules.position import Fill, Keep
from tutor.rules.rulesets import Rules
from tutor.rules.words import box_name


def _with_working(hints: Sequence[Hint], working: Working | None, lit: Places = ()) -> tuple[Hint, ...]:
    """The steps come last, and never as the first hint."""
    if working is None:
        return tuple(hints)
    if hints:
        return (*hints, Hint(working.tip, lit, working))
    return (Hint(working.tip), Hint(say("Try it this way."), lit, working))


def number_question(
    prompt: Text,
    value: int,
    explanation: Text,
    scene: Scene,
    hints: Sequence[Hint] = (),
    working: Working | None = None,
    slips: Sequence[Sequence[WrongAnswer]] = (),
    lit: Places = (),
) -> Question:
    """A later list in `slips` is tried only if no earlier one holds the number given."""

    def judge(text: str) -> Feedback:
        given = read_number(text)
        known = next((group for group in slips if any(given == wrong.number for wrong in group)), ())
        if given != value and (wrong := slip_behind(known, given)):
            words = sentences(wrong.sentence, explanation)
            return Feedback(Verdict.WRONG, words, str(given), wrong.slip, lit, working)
        return Feedback(verdict(given == value), explanation, str(given), None, lit, working)

    return Question(prompt, Form.NUMBER, str(value), judge, scene, hints=_with_working(hints, working, lit))


def sum_question(
    prompt: Text,
    numbers: Sequence[int],
    explanation: Text,
    scene: Scene,
    hints: Sequence[Hint] = (),
    slips: Sequence[WrongAnswer] = (),
) -> Question:
    """Numbers to add, with the strategy that suits them."""
    carries, to_add = carry_slips(numbers), sum(map(bool, numbers)) > 1
    question = number_question(
        prompt,
        sum(numbers),
        explanation,
        scene,
        hints or (() if to_add else (Hint(say("Empty boxes and zeros add nothing.")),)),
        add_numbers(numbers) if to_add else None,
        ([*slips, *carries],),
    )
    return replace(question, trivial=not carries)


def difference_question(
    prompt: Text,
    value: int,
    explanation: Text,
    scene: Scene,
    sides: tuple[Text, Text],
    hints: Sequence[Hint],
    working: Working | None = None,
) -> Question:
    """`sides` name a difference below zero and one above."""

    def judge(text: str) -> Feedback:
        given = read_difference(text)
        # Translators: an answer such as “4 (over par)”.
        said = say("{number} ({side})", number=abs(given), side=sides[given > 0]) if given else "0"
        feedback = Feedback(verdict(given == value), explanation, said, working=working)
        if given == -value != 0:
            words = sentences(say("The number is right, but it is the other way round."), explanation)
            return replace(feedback, explanation=words, mistake=Slip.WRONG_SIDE)
        return feedback

    options = (Option("-", sides[0]), Option("+", sides[1]))
    return Question(
        prompt, Form.DIFFERENCE, f"{value:+}", judge, scene, options, _with_working(hints, working)
    )


def chance_question(prompt: Text, value: Fraction, explanation: Text, scene: Scene, *hints: Hint) -> Question:
    def judge(text: str) -> Feedback:
        given, slack = read_chance(text)
        return Feedback(
            verdict(abs(given - value) <= slack), explanation, _chance_words(chance_in_digits(text))
        )

    return Question(prompt, Form.CHANCE, str(value), judge, scene, hints=hints)


def _chance_words(digits: str) -> Text:
    if "/" in digits:
        return digits
    figure = digits.removesuffix("%")
    number = float(figure) if "." in figure else int(figure)
    return decimal(number) if figure == digits else say("{percent}%", percent=number)


def pick_question(
    prompt: Text,
    form: Form,
    options: Sequence[Option],
    right: Sequence[str],
    explain: Callable[[str], Text],
    scene: Scene,
    *hints: Hint,
) -> Question:
    """One of the options is picked, and any of the values in `right` will do."""
    labels = {option.value: option.name or option.label for option in options}

    def judge(text: str) -> Feedback:
        if text not in labels:
            raise Unreadable(
                say("Tap one of the answers.") if form is Form.CHOICE else say("Tap a box on the card.")
            )
        return Feedback(verdict(text in right), explain(text), labels[text])

    return Question(
        prompt, form, right[0], judge, scene, tuple(options), hints, other_answers=tuple(right[1:])
    )


def boxes_question(
    prompt: Text,
    offered: Sequence[Box],
    right: Sequence[Box],
    explanation: Text,
    scene: Scene,
    *hints: Hint,
    reason: Callable[[Box], Text] | None = None,
) -> Question:
    """Every right box must be ticked. `reason` explains each box that was judged wrongly."""
    options = box_options(scene.rules, offered)

    def judge(text: str) -> Feedback:
        values = set(text.split(","))
        if not values <= {option.value for option in options}:
            raise Unreadable(say("Tick at least one box on the card."))
        ticked = [box for box in offered if box_value(box) in values]
        misjudged = [box for box in offered if (box in ticked) != (box in right)]
        said = listed(box_name(scene.rules, box) for box in ticked)
        reasons = tuple(map(reason, misjudged)) if reason else ()
        return Feedback(verdict(not misjudged), explanation, said, reasons=reasons)

    return Question(prompt, Form.BOXES, ",".join(map(box_value, right)), judge, scene, options, hints)


def dice_question(
    prompt: Text, right: Sequence[Dice], explain: Callable[[Dice], Text], scene: Scene, *hints: Hint
) -> Question:
    """Dice are tapped, and any of the sets in `right` will do. `explain` gets the right set that is lit."""
    accepted = [tuple(sorted(dice)) for dice in right]

    def judge(text: str) -> Feedback:
        tapped = read_choice(text)
        if not isinstance(tapped, Keep) or not (tapped.dice or () in accepted):
            raise Unreadable(say("Tap the dice first, then check."))
        places_of(tapped.dice, scene.dice)
        is_right = tapped.dice in accepted
        shown = tapped.dice if is_right else accepted[0]
        others = [_dice_words(dice) for dice in accepted if dice != shown]
        also = say("You could also pick {dice}.", dice=listed(others, "or")) if others else ""
        explanation = sentences(explain(shown), also)
        return Feedback(
            verdict(is_right), explanation, _dice_words(tapped.dice), lit=places_of(shown, scene.dice)
        )

    first, *others = (write_choice(Keep(dice)) for dice in accepted)
    return Question(prompt, Form.DICE, first, judge, scene, hints=hints, other_answers=tuple(others))


def _dice_words(dice: Dice) -> Text:
    return write_dice(dice) or say("no dice")


def box_value(box: Box) -> str:
    return write_choice(Fill(box))


def box_options(rules: Rules, boxes: Iterable[Box]) -> tuple[Option, ...]:
    return tuple(Option(box_value(box), box_name(rules, box)) for box in boxes)

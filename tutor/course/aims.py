"""Reads the total that a block's player must reach, and checks what the block claims about it."""

import re

from tutor.coach.targets import HIGHEST_TARGET, Chase
from tutor.coach.words import choice_words
from tutor.course.fields import Fields, number_from, yes_or_no
from tutor.course.setups import read_two_moves, read_written_choice
from tutor.course.source import Fault
from tutor.course.wording import Book
from tutor.errors import Refusal, quoted
from tutor.language import say
from tutor.names import read_name
from tutor.questions.needs import Aim
from tutor.rules.card import Card
from tutor.rules.position import Choice, Position

AIM_FIELDS = ("rival", "target")
AIM_CLAIMS = ("likeliest", "likelier", "differs")

_RIVAL = re.compile(r"(.*?[^\s,+])[\s,]+(\+? ?\d+)")


def _total(text: str, card: Card) -> int:
    """With a plus sign it is counted from the card's total, which varies with the rules."""
    number = number_from(1, HIGHEST_TARGET - 1)(text.removeprefix("+").strip())
    return card.total + number if text.startswith("+") else number


def _name_and_total(text: str) -> tuple[str, str]:
    written = _RIVAL.fullmatch(" ".join(text.split()))
    if not written:
        raise Refusal(
            say("Give a name and a total, as in “Lee 245” or “Lee +39”, not {typed}.", typed=quoted(text))
        )
    return read_name(written[1]), written[2]


def rival_name(text: str) -> str:
    return _name_and_total(text)[0]


def _rival(text: str, card: Card, book: Book) -> Aim:
    name, total = _name_and_total(text)
    return Aim.beating(book.words(name), _total(total, card))


def aim_in(fields: Fields, card: Card, book: Book) -> Aim | None:
    if "rival" not in fields:
        return fields.get("target", lambda text: Aim(_total(text, card)), None)
    if "target" in fields:
        raise Fault(fields.line_of("target"), say("Give “rival” or “target”, but not both."))
    return fields.need("rival", lambda text: _rival(text, card, book))


def required(aim: Aim | None, name: str) -> Aim:
    """For the field, block or value of this name."""
    if aim is None:
        raise Refusal(say("{name} needs “rival” or “target” in this step’s block.", name=quoted(name)))
    return aim


def chance_of(chase: Chase, choice: Choice) -> float:
    chase.position.require(choice)
    return chase.chances[choice]


def check_aim_claims(fields: Fields, position: Position, aim: Aim | None) -> None:
    """`likeliest: MOVE`, `likelier: MOVE than MOVE` and `differs: yes` must agree with the solver."""

    def likeliest(text: str) -> None:
        chase = required(aim, "likeliest").chase(position)
        claimed = read_written_choice(position.rules, text)
        if chase.is_lost:
            raise Refusal(say("The solver disagrees: no move can get the {need} points.", need=chase.need))
        if not chase.is_fine(claimed):
            raise Refusal(
                say(
                    "The solver disagrees: {move} gets there {chance:.2f} times in 100. "
                    "Likeliest is “{best}”, with {most:.2f}.",
                    move=quoted(text),
                    chance=100 * chase.chances[claimed],
                    best=choice_words(position, chase.best),
                    most=100 * chase.chance,
                )
            )

    def likelier(text: str) -> None:
        chase = required(aim, "likelier").chase(position)
        first, second = (100 * chance_of(chase, move) for move in read_two_moves(position.rules, text))
        if round(first - second, 6) <= 0:
            raise Refusal(
                say(
                    "The solver disagrees: the first gets there {first:.2f} times in 100, "
                    "the second {second:.2f}.",
                    first=first,
                    second=second,
                )
            )

    def differs(text: str) -> None:
        chase = required(aim, "differs").chase(position)
        if yes_or_no(text) != chase.differs:
            raise Refusal(
                say(
                    "The solver disagrees: best on average is “{usual}”, which gets there {chance:.2f} times "
                    "in 100. Likeliest is “{best}”, with {most:.2f}.",
                    usual=choice_words(position, chase.advice.best),
                    chance=100 * chase.chances[chase.advice.best],
                    best=choice_words(position, chase.best),
                    most=100 * chase.chance,
                )
            )

    for name, check in zip(AIM_CLAIMS, (likeliest, likelier, differs), strict=True):
        fields.get(name, check, None)

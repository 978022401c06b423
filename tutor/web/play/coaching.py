"""What the `coach` macro shows about a position."""

from dataclasses import dataclass

from tutor.coach.advice import Advice, worth_if_open
from tutor.coach.words import advice_sentence, choice_words, fill_name, goal_name, verdict_sentence
from tutor.rules.dice import Dice
from tutor.rules.position import Fill, Keep, Position

ALTERNATIVES = 6


@dataclass(frozen=True)
class Alternative:
    move: str
    aim: str
    cost: float
    best: bool
    fine: bool


@dataclass(frozen=True)
class Coaching:
    sentence: str
    verdict: str
    alternatives: list[Alternative]
    worth: list[tuple[str, float]]
    expected: float
    estimated: bool


def coaching(position: Position, tapped: Dice = ()) -> Coaching:
    """`tapped` is what the learner has in mind to keep."""
    advice, rules = Advice(position), position.rules
    alternatives = [
        Alternative(
            choice_words(position, choice),
            goal_name(rules, goal) if (goal := advice.prospects[choice].goal) else "",
            advice.cost(choice),
            advice.is_best(choice),
            advice.is_fine(choice),
        )
        for choice in list(advice.expected)[:ALTERNATIVES]
    ]
    worth = [
        (fill_name(position, Fill(box, column)), rules.multipliers[column] * points)
        for column, card in enumerate(position.sheet)
        for box, points in worth_if_open(card).items()
    ]
    expected = advice.expected[advice.best]
    own = Keep(tapped)
    judged = tapped and own in advice.expected and own != advice.best
    verdict = f"{choice_words(position, own)}? {verdict_sentence(advice, own)}" if judged else ""
    return Coaching(advice_sentence(advice), verdict, alternatives, worth, expected, rules.several_columns)

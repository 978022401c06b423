"""What the `coach` macro shows about a position."""

from dataclasses import dataclass

from tutor.coach.advice import Advice, worth_if_open
from tutor.coach.words import advice_sentence, choice_words, fill_name, goal_name, verdict_sentence
from tutor.language import Text, Words, say, sentences
from tutor.rules.dice import Dice, write_dice
from tutor.rules.position import Fill, Keep, Position

ALTERNATIVES = 6


@dataclass(frozen=True)
class Alternative:
    move: Text
    aim: Text
    cost: float
    best: bool
    fine: bool


@dataclass(frozen=True)
class Coaching:
    sentence: Text
    verdict: Text
    alternatives: list[Alternative]
    worth: list[tuple[Words, float]]
    expected: int
    estimated: bool

    @property
    def most_worth(self) -> float:
        """What a full bar stands for."""
        return max((round(points, 1) for _, points in self.worth), default=0) or 1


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
    expected = round(advice.expected[advice.best])
    own = Keep(tapped)
    judged = tapped and own in advice.expected and own != advice.best
    verdict = (
        sentences(say("Keep {dice}?", dice=write_dice(tapped)), verdict_sentence(advice, own))
        if judged
        else ""
    )
    return Coaching(advice_sentence(advice), verdict, alternatives, worth, expected, rules.several_columns)

"""“Which box would you choose?”: a turn's last roll, a few boxes worth arguing for, and the coach's view."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from tutor.coach.advice import Advice
from tutor.coach.facts import UsesUp
from tutor.coach.reasons import verdict_facts
from tutor.coach.words import advice_sentence, fill_name, points_words, tell
from tutor.language import Text, listed, say, sentences
from tutor.questions.drawing import card_with, hand_for
from tutor.rules.boxes import Box
from tutor.rules.card import Card
from tutor.rules.dice import Dice
from tutor.rules.position import Fill, Position
from tutor.rules.rulesets import Rules

USUAL_VOTES = 3
MOST_BOXES = 4
SENSIBLE_COST = 9.0
"""A box that gives up more is offered only if it pays the most, which is what tempts a class."""
ARGUABLE_COST = 5.0
"""The second best box should be at least this close."""
GOOD_POINTS = 9
"""A class cares more about a good hand than about where to hide a poor one."""
HANDS_TRIED = 12


@dataclass(frozen=True)
class Candidate:
    fill: Fill
    name: Text
    points: int
    is_best: bool
    is_fine: bool
    cost: float
    verdict: Text

    @property
    def standing(self) -> Text:
        if self.is_fine:
            return say("Best") if self.is_best else say("Just about as good")
        return say("Gives up {points}", points=points_words(self.cost))


@dataclass(frozen=True)
class Vote:
    position: Position
    candidates: tuple[Candidate, ...]
    """In the order of the card, which gives nothing away."""
    advice: Text

    def favourites(self, hands: Sequence[int]) -> list[Candidate]:
        counts = list(zip(self.candidates, hands, strict=False))
        most = max((count for _, count in counts), default=0)
        return [candidate for candidate, count in counts if count == most > 0]

    def agrees(self, hands: Sequence[int]) -> bool:
        favourites = self.favourites(hands)
        return bool(favourites) and all(candidate.is_fine for candidate in favourites)

    def heading(self, hands: Sequence[int]) -> Text:
        if self.agrees(hands):
            return say("The coach likes your choice!")
        best = [candidate.name for candidate in self.candidates if candidate.is_best]
        return say("The coach would choose {box}", box=listed(best, "or"))

    def reply(self, hands: Sequence[int]) -> Text:
        """To those who chose the most popular box or, where that is the coach's own, about the next best."""
        others = [candidate for candidate in self.candidates if not candidate.is_best]
        popular = [candidate for candidate in self.favourites(hands) if not candidate.is_best]
        if not popular and len(others) < len(self.candidates) - 1:
            best = listed(candidate.name for candidate in self.candidates if candidate.is_best)
            return say("{boxes} are just as good as each other.", boxes=best)
        chosen = min(popular or others, key=lambda candidate: candidate.cost)
        if chosen.is_fine:
            return say("{box} is so close that it is a fine choice too.", box=chosen.name)
        if not popular:
            opening = say("What about {box}?", box=chosen.name)
        elif chosen.points == max(score.points for score in self.position.fills.values()):
            opening = say("It is easy to see why you like {box}: no box pays more now.", box=chosen.name)
        else:
            opening = say("{box} was worth thinking about.", box=chosen.name)
        return sentences(opening, chosen.verdict)


def _sensible(advice: Advice) -> list[Fill]:
    """The best, the one that pays most, and then the closest. A zero is offered only if it is a good move."""
    scores = advice.position.fills
    ranked = [choice for choice in advice.expected if isinstance(choice, Fill)]
    richest = max(ranked, key=lambda fill: scores[fill].points)
    close = (
        fill
        for fill in ranked
        if advice.is_fine(fill) or (scores[fill].points and advice.cost(fill) <= SENSIBLE_COST)
    )
    offered = list(dict.fromkeys((ranked[0], richest, *close)))[:MOST_BOXES]
    return offered if len(offered) > 1 else ranked[:2]


def _verdict(advice: Advice, fill: Fill) -> Text:
    """Once the coach has named a box that is better saved, a class can do without its decimals."""
    facts = verdict_facts(advice, fill)
    end = next((place for place, fact in enumerate(facts, 1) if isinstance(fact, UsesUp)), len(facts))
    return tell(advice.position, facts[:end])


def _vote(advice: Advice) -> Vote:
    position, offered = advice.position, _sensible(advice)
    candidates = tuple(
        Candidate(
            fill,
            fill_name(position, fill),
            position.fills[fill].points,
            advice.is_best(fill),
            advice.is_fine(fill),
            advice.cost(fill),
            _verdict(advice, fill),
        )
        for fill in sorted(offered, key=lambda fill: position.rules.boxes.index(fill.box))
    )
    return Vote(position, candidates, advice_sentence(advice))


def _positions(rng: random.Random, rules: Rules, filled: int) -> Iterator[Advice]:
    """Solving a card is the costly part, so many hands are tried on each."""
    boxes = [box for box in rules.boxes if box is not Box.YAHTZEE]
    while True:
        card = card_with(rng, rules, rng.sample(boxes, filled))
        aims = [box for box in card.open_boxes if box in boxes]
        for aim in rng.choices(aims, k=HANDS_TRIED):
            yield Advice(Position((card,), hand_for(rng, rules, aim, 0.1)))


def _is_arguable(advice: Advice) -> bool:
    fills = advice.position.fills
    paying = sorted(advice.cost(fill) for fill in _sensible(advice) if fills[fill].points)
    return len(paying) > 1 and paying[1] <= ARGUABLE_COST and advice.points(advice.best) >= GOOD_POINTS


@lru_cache(maxsize=64)
def vote_on(rules: Rules, dice: Dice) -> Vote:
    """On an empty card, so that a lesson can say beforehand what the coach will choose."""
    return _vote(Advice(Position((Card(rules.plain),), dice)))


@lru_cache(maxsize=256)
def drawn_vote(rules: Rules, seed: int, number: int) -> Vote:
    """The first is early in a game, and the next few are further on."""
    rng = random.Random(f"vote {seed} {number}")
    return _vote(next(filter(_is_arguable, _positions(rng, rules.plain, 2 * (number % 4)))))


def nth_vote(rules: Rules, first: Dice, seed: int, number: int) -> Vote:
    """Counted from 0."""
    return vote_on(rules, first) if first and not number else drawn_vote(rules, seed, number)

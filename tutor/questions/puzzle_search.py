"""Finds a puzzle of a theme and a level, on cards from games that the computer players play.

In a trap the tempting move is wrong, and in a twist it is right. Either way the level is set by the stake:
what the wrong side of that choice gives up. Every search has a fixed budget, and then takes the nearest.
"""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from math import inf

from tutor.coach.advice import BEST_MARGIN, Advice
from tutor.coach.habits import Habit, habit_in
from tutor.coach.opponents import OPPONENTS, finished_card
from tutor.coach.targets import Chase, Target
from tutor.questions.drawing import shuffled
from tutor.questions.puzzle_lures import lure_of
from tutor.questions.puzzles import Puzzle
from tutor.rules.card import Card
from tutor.rules.dice import HANDS, Dice
from tutor.rules.position import Choice, Position
from tutor.rules.rulesets import Rules


@dataclass(frozen=True)
class Scale:
    bounds: tuple[float, ...]
    """The stake of level 1 lies between the first two, and so on down. The last is clear of a near tie."""
    tie: float

    def distance(self, level: int, costs: Mapping[Choice, float], lure: Choice) -> float:
        """0 for a puzzle of this level, and infinite for one with a near tie or with no wrong move."""
        lead = min((cost for cost in costs.values() if cost >= self.tie), default=0)
        if lead < self.bounds[-1]:
            return inf
        stake, most, least = max(lead, costs[lure]), self.bounds[level - 1], self.bounds[level]
        # An easy puzzle has no close second choice, on its theme or off it.
        return max(stake / most, least / stake, least / 2 / lead, 1) - 1


POINTS = Scale((15, 6, 4, 2.75, 1.75, 1), BEST_MARGIN)
CHANCES = Scale((1, 0.25, 0.1, 0.06, 0.035, 0.02), 1e-9)
LEVELS = len(POINTS.bounds) - 1
FOOLS_DOT, TOO_PLAIN = 4, 0.2
"""From this level, a trap that the casual player solves counts as this far from its level."""
ENDGAME_BOXES = 2
"""Three take too long to search."""
LONG_SHOT = 0.1
"""An endgame puzzle can be won at least this often."""

GAMES, GAMES_PER_SEARCH = 100, 10
"""Each is played once, when it is first needed."""
CARDS, HANDS_PER_CARD = 24, 70
MISSES_PER_CARD = 3
"""Mistakes that the coach files under another habit. A card that gives some tends to give more."""
CHASED_CARDS, CHASES_PER_CARD = 10, 16

_Found = tuple[float, Puzzle]


def _finished_card(rules: Rules, number: int) -> Card:
    return finished_card("casual" if number % 2 else "expert", rules, f"puzzles-{number}")


def _cards(rng: random.Random, rules: Rules, suits: Callable[[Card], bool], most: int) -> Iterator[Card]:
    """As they stood between turns. They leave off extra Yahtzees' bonuses, as a position's text does."""
    games = (_finished_card(rules, number).entries for number in rng.sample(range(GAMES), GAMES_PER_SEARCH))
    cards = (Card(rules, game[:turn]) for game in games for turn in rng.sample(range(len(game)), len(game)))
    return islice(filter(suits, cards), most)


def _positions(
    rng: random.Random, card: Card, rolling: tuple[bool, ...], hands: list[Dice]
) -> Iterator[Position]:
    for hand in hands:
        rolls_left = rng.randrange(1, card.rules.rolls) if rng.choice(rolling) else 0
        yield Position((card,), hand, rolls_left)


def _of_habit(rng: random.Random, rules: Rules, habit: Habit, level: int, twist: bool) -> Iterator[_Found]:
    lure, nearest = lure_of(habit), inf
    for card in _cards(rng, rules, lure.suits, CARDS):
        misses = 0
        for position in _positions(rng, card, lure.rolling, rng.sample(lure.hands, HANDS_PER_CARD)):
            if (move := lure.move(position)) is None:
                continue
            advice = Advice(position)
            if advice.is_best(move) != twist:
                continue
            distance = POINTS.distance(
                level, {choice: advice.cost(choice) for choice in advice.expected}, move
            )
            if distance < nearest and level >= FOOLS_DOT and not twist:
                distance += TOO_PLAIN * advice.is_fine(OPPONENTS["casual"].choose(position))
            if distance >= nearest:
                continue
            # The coach's reason is the costly part, so it is asked for last.
            if twist or habit_in(advice, move) is habit:
                nearest = distance
                yield distance, Puzzle(position)
            elif (misses := misses + 1) == MISSES_PER_CARD:
                break


def _suits_a_chase(card: Card) -> bool:
    """A box that is only hit or missed is played the same way whatever the target."""
    boxes = card.open_boxes
    return len(boxes) <= ENDGAME_BOXES and not all(card.rules.box_rules[box].fixed for box in boxes)


def _of_endgame(rng: random.Random, rules: Rules, level: int, twist: bool) -> Iterator[_Found]:
    """The tempting move is the one with the best average."""
    for card in _cards(rng, rules, _suits_a_chase, CHASED_CARDS):
        rolling = (True, False) if len(card.open_boxes) > 1 else (True,)
        for position in _positions(rng, card, rolling, rng.sample(HANDS, CHASES_PER_CARD)):
            advice = Advice(position)
            usual_gain = advice.expected[advice.best] - card.total
            total = card.total + max(1, round(usual_gain * rng.uniform(0.5, 1.6)))
            chase = Chase(position, Target(total))
            if chase.chance >= LONG_SHOT and chase.differs != twist:
                costs = {choice: chase.chance - chance for choice, chance in chase.chances.items()}
                yield CHANCES.distance(level, costs, advice.best), Puzzle(position, total)


def _nearest(found: Iterable[_Found]) -> Puzzle | None:
    least, nearest = inf, None
    for distance, puzzle in found:
        if distance < least:
            least, nearest = distance, puzzle
        if not distance:
            break
    return nearest


def find_puzzle(seed: str, rules: Rules, habit: Habit | None, level: int, twist: bool) -> Puzzle | None:
    """Without a habit, an endgame. None where these rules seem to have no such puzzle."""
    rng = random.Random(seed)
    found = _nearest(
        _of_habit(rng, rules, habit, level, twist) if habit else _of_endgame(rng, rules, level, twist)
    )
    if found is None:
        return None
    position = found.position
    return Puzzle(Position(position.sheet, shuffled(rng, position.dice), position.rolls_left), found.target)

"""Endgames worth asking about: a card from a real game, a rival just ahead, and one clearly best move."""

import random
from collections.abc import Iterator

from tutor.coach.advice import expected_total
from tutor.coach.opponents import finished_card
from tutor.coach.targets import Chase, Target
from tutor.language import say
from tutor.questions.drawing import hand_for, shuffled
from tutor.questions.needs import (
    Aim,
    chase_question,
    close_finish,
    finish_question,
    last_box_gains,
    need_question,
)
from tutor.questions.question import Draw, Question
from tutor.rules.boxes import FACE_OF, Box
from tutor.rules.card import Card
from tutor.rules.dice import FACES, HAND_SIZE
from tutor.rules.position import Keep, Position
from tutor.rules.rulesets import Rules

LAST_BOX_LEVEL = 3
"""Up to here, one seed gives one endgame, and each level asks the next thing about it."""
GAMES = 24
"""Each is played once, and gives many cards."""
HANDS_PER_CARD = 30
SMALL_NEEDS = (6, 28)
"""A box that averages little, such as Four of a Kind, can still be asked for a good score."""
LEAST_CHANCE = 0.05
HOPELESS = 0.01
"""After a hand with less chance than this, the target is given up."""
CLEAR_LEAD = 0.03
"""The best chance is at least this far above that of any move that is marked wrong."""
MOST_RIGHT = 2
PATIENCE = 240
"""The hands tried for the kind of endgame that was wanted, before either kind will do."""


def _late_card(rng: random.Random, rules: Rules, count: int) -> Card:
    """A finished card with some boxes rubbed out. At most one is an upper box, to keep the bonus simple."""
    boxes = rng.sample([rng.choice(list(FACE_OF)), *rules.lower], count)
    if count == 1 and rng.random() < 0.5:
        # A last box that always pays the same leaves a target little to change.
        boxes = [rng.choice([box for box in rules.lower if not rules.box_rules[box].fixed])]
    entries = finished_card("expert", rules, f"you-need-{rng.randrange(GAMES)}").entries
    return Card(rules, tuple(entry for entry in entries if entry[0] not in boxes))


def _position(rng: random.Random, card: Card) -> Position:
    box = rng.choice(card.open_boxes)
    at_random = box is Box.CHANCE or rng.random() < 0.5
    dice = rng.choices(FACES, k=HAND_SIZE) if at_random else hand_for(rng, card.rules, box, 0.8)
    return Position((card,), shuffled(rng, dice), rng.randint(1, 2))


def _chases(rng: random.Random, rules: Rules, count: int) -> Iterator[Chase]:
    """Solving a card for a target is the costly part, so many hands are tried on each."""
    while True:
        card = _late_card(rng, rules, count)
        need = round((expected_total((card,)) - card.total) * rng.uniform(0.6, 2.0))
        need = max(need, rng.randint(*SMALL_NEEDS))
        if count == 1 and need > max(last_box_gains(card).values()):
            continue
        for _ in range(HANDS_PER_CARD):
            yield (chase := Chase(_position(rng, card), Target(card.total + need)))
            if chase.chance < HOPELESS:
                break


def _has_a_clear_best(chase: Chase) -> bool:
    wrong = [chance for choice, chance in chase.chances.items() if not chase.is_fine(choice)]
    return (
        chase.chance >= LEAST_CHANCE
        and len(chase.chances) - len(wrong) <= MOST_RIGHT
        and chase.chance - wrong[0] >= CLEAR_LEAD
        # Stopping is asked only where it is the safe move, against the average.
        and (isinstance(chase.best, Keep) or chase.differs)
    )


def endgame(rng: random.Random, rules: Rules, count: int) -> Chase:
    """With `count` boxes open. In about half, the best move on average is wrong."""
    differs = rng.random() < 0.5
    return next(
        chase
        for tried, chase in enumerate(_chases(rng, rules, count))
        if _has_a_clear_best(chase) and (chase.differs == differs or tried >= PATIENCE)
    )


def draw_you_need(draw: Draw) -> Question:
    """The subtraction, whether some dice would do, and the keep. Then keeps with more boxes open."""
    chase = endgame(draw.rng, draw.rules, 1 + max(0, draw.level - LAST_BOX_LEVEL))
    card, aim = chase.position.card, Aim(chase.target.total, draw.rng.choice((say("Jo"), say("Lee"))))
    if draw.level == 1:
        return need_question(card.total, aim)
    if draw.level == 2:
        return finish_question(Position((card,), close_finish(draw.rng, card, aim)), aim)
    return chase_question(chase.position, chase.target, aim.rival)

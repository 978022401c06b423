"""The chance of a roll, found by counting every way that the dice can fall."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

from tutor.language import Text, listed, say, say_count, sentences
from tutor.questions.drawing import hand_for
from tutor.questions.forms import chance_question
from tutor.questions.question import Draw, Hint, Question, Scene
from tutor.rules.boxes import STRAIGHTS, Box
from tutor.rules.dice import FACES, HAND_SIZE
from tutor.rules.scoring import score
from tutor.rules.words import box_name


def _counted(prompt: Text, good: int, ways: int, scene: Scene, hint: Text, which: Text = "") -> Question:
    chance, counted = Fraction(good, ways), f"{good}/{ways}"
    if chance.denominator == ways:
        counting = say(
            "The ways that work are {good} out of {ways}, so the chance is {chance}.",
            good=good,
            ways=ways,
            chance=counted,
        )
    else:
        counting = say(
            "The ways that work are {good} out of {ways}, so the chance is {chance}, which is {simpler}.",
            good=good,
            ways=ways,
            chance=counted,
            simpler=str(chance),
        )
    all_ways = say_count(
        "There is {count} way for the roll to fall.",
        "There are {count} ways for the roll to fall, all just as likely.",
        ways,
    )
    question = chance_question(prompt, chance, sentences(which, counting), scene, Hint(all_ways), Hint(hint))
    return replace(question, trivial=good == 1 and ways > len(FACES))


def draw_chance(draw: Draw) -> Question:
    """One die, one die that must finish a pattern, then two dice."""
    rng, rules = draw.rng, draw.rules
    if draw.level == 1:
        wanted = sorted(rng.sample(FACES, rng.randint(1, 4)))
        prompt = say("You roll one die. What is the chance of a {faces}?", faces=listed(wanted, "or"))
        return _counted(prompt, len(wanted), len(FACES), Scene(), say("Count the faces that work."))
    loose = draw.level - 1
    while True:
        box = rng.choice((*STRAIGHTS, Box.FULL_HOUSE, Box.FOUR_OF_A_KIND, Box.YAHTZEE))
        kept = tuple(sorted(hand_for(rng, rules, box, 0)[: HAND_SIZE - loose]))
        rolls = list(product(FACES, repeat=loose))
        good = [roll for roll in rolls if score(rules, (*kept, *roll), box).fits]
        if len(good) < len(rolls):
            break
    name, scene = box_name(rules, box), Scene(rules, kept)
    if loose == 1:
        prompt = say("You keep these and roll the last die once. What is the chance of a {box}?", box=name)
        which = say("You need a {faces}.", faces=listed((face for (face,) in good), "or"))
        return _counted(prompt, len(good), len(rolls), scene, say("Try each face in turn."), which)
    prompt = say("You keep these and roll the other two once. What is the chance of a {box}?", box=name)
    hint = say("Each order counts: a 1 then a 2, and a 2 then a 1, are two different ways.")
    return _counted(prompt, len(good), len(rolls), scene, hint)

"""The mental math of the score card."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.questions.cards import PAR_SIDES
from tutor.questions.drawing import shuffled
from tutor.questions.forms import difference_question, number_question, sum_question
from tutor.questions.question import Draw, Hint, Question, Scene
from tutor.questions.slips import Slip, carry_slips, dice_slips
from tutor.questions.working import Working, add_dice, count_up, multiply
from tutor.rules.boxes import BONUS_THRESHOLD, PAR_COUNT, par, upper_box
from tutor.rules.dice import FACES, HAND_SIZE, Dice, groups, places_of
from tutor.rules.words import addition, box_name, group_words, grouped_terms, par_words

FACTS = {f"{count}x{face}": (count, face) for count in range(1, HAND_SIZE + 1) for face in FACES}


def dice_sum_question(dice: Dice, numerals: bool = False, working: Working | None = None) -> Question:
    face, count = groups(dice)[0]
    alike, group = count == len(dice), group_words(face, count).capitalize()
    if alike:
        explanation = f"{group}: {count} × {face} = {sum(dice)}."
    elif count > 2:
        explanation = f"{group} make {face * count}, and {addition(grouped_terms(dice))}."
    else:
        explanation = f"Together they make {addition(grouped_terms(dice))}."
    single = len(dice) == 1
    question = number_question(
        "What do these dice add up to?",
        sum(dice),
        explanation,
        Scene(dice=dice, numerals=numerals),
        (Hint("There is just a single group, so there is nothing to add."),) if single else (),
        None if single else working or add_dice(dice),
        (dice_slips(dice),),
    )
    # Besides the biggest die there are only ones and twos to count on, or a lone 1.
    trivial = single or sum(dice) - max(dice) < 2.5 * (len(dice) - 1) - 0.5
    return replace(question, fact=f"{count}x{face}" if alike else "", trivial=trivial)


def number_sum_question(numbers: Sequence[int]) -> Question:
    prompt = f"What is {' + '.join(map(str, numbers))}?"
    return sum_question(prompt, numbers, f"Together they make {addition(numbers)}.", Scene())


def par_box_question(scene: Scene, face: int) -> Question:
    box, count = upper_box(face), scene.dice.count(face)
    name, points = box_name(scene.rules, box), face * count
    question = difference_question(
        f"These dice go in {name}. How far over or under par is that? Type 0 if it is on par.",
        points - par(box),
        f"Par in {name} is {group_words(face, PAR_COUNT)}: {par(box)}. "
        f"These dice score {points}, which is {par_words(points - par(box))}.",
        scene,
        PAR_SIDES,
        (
            Hint(f"Par is {group_words(face, PAR_COUNT)}.", places_of((face,) * count, scene.dice)),
            Hint(f"Each extra or missing {face} moves you {face} away from par."),
        ),
    )
    return replace(question, trivial=count == PAR_COUNT or face == 1)


def draw_pips(draw: Draw) -> Question:
    """One die, then two."""
    dice = tuple(draw.rng.choices(FACES, k=draw.level))
    if draw.level > 1:
        return replace(dice_sum_question(dice), prompt="How many dots? Try not to count them one by one.")
    shapes = ("one in the middle", "two corners", "a slanting line", "four corners")
    shape = (*shapes, "four corners and the middle", "two rows of three")[dice[0] - 1]
    hints = (Hint("Point at each dot as you count it."), Hint(f"Look at the shape: {shape}."))
    return number_question("How many dots?", dice[0], f"That is {dice[0]}: {shape}.", Scene(dice=dice), hints)


def draw_add(draw: Draw) -> Question:
    """Two dice, three, five, then five as numerals."""
    count = (2, 3, HAND_SIZE, HAND_SIZE)[draw.level - 1]
    return dice_sum_question(tuple(draw.rng.choices(FACES, k=count)), numerals=draw.level == 4)


def draw_groups(draw: Draw) -> Question:
    """Pips, then numerals, then the bare fact."""
    count, face = FACTS.get(draw.focus) or (draw.rng.choice((1, *2 * (2, 3, 4, 5))), draw.rng.choice(FACES))
    question = dice_sum_question((face,) * count, numerals=draw.level == 2)
    if draw.level == 3:
        prompt, trivial = f"What is {count} × {face}?", min(count, face) <= 2
        return replace(question, prompt=prompt, scene=Scene(), trivial=trivial)
    return replace(question, prompt=f"{group_words(face, count).capitalize()}. How much is that?")


def draw_groups_plus(draw: Draw) -> Question:
    """A group and one die, a group and two, then the same as numerals."""
    rng = draw.rng
    face, leftovers = rng.choice(FACES[1:]), min(draw.level, 2)
    count = rng.choice((3, 4)) if leftovers == 1 else 3
    others = rng.choices([other for other in FACES if other != face], k=leftovers)
    return dice_sum_question(shuffled(rng, (*(face,) * count, *others)), numerals=draw.level == 3)


def draw_par(draw: Draw) -> Question:
    """One die off par, then any count as numerals."""
    rng = draw.rng
    face, count = rng.choice(FACES), rng.choice((2, 2, 3, 4, 4) if draw.level == 1 else (1, 2, 3, 4, 5))
    others = rng.choices([other for other in FACES if other != face], k=HAND_SIZE - count)
    dice = shuffled(rng, (*(face,) * count, *others))
    return par_box_question(Scene(draw.rules, dice, draw.rules.rolls, numerals=draw.level > 1), face)


def draw_gap(draw: Draw) -> Question:
    """Points to the bonus from close by, then from far off, then the dice that would get there."""
    if draw.level == 3:
        return _dice_to_bonus(draw)
    total = BONUS_THRESHOLD - draw.rng.randint(*((1, 13), (14, 45))[draw.level - 1])
    question = number_question(
        f"How many more points to reach {BONUS_THRESHOLD}?",
        BONUS_THRESHOLD - total,
        f"You need {BONUS_THRESHOLD - total} more: {addition((total, BONUS_THRESHOLD - total))}.",
        Scene(facts=(("Upper total", total),)),
        working=count_up(total, BONUS_THRESHOLD),
    )
    return replace(question, trivial=not _borrows(total, BONUS_THRESHOLD))


def _borrows(low: int, high: int) -> bool:
    """The difference cannot be read off digit by digit."""
    return low % 10 > high % 10 or low % 100 > high % 100


def _dice_to_bonus(draw: Draw) -> Question:
    face, count = draw.rng.choice(FACES[1:]), draw.rng.randint(1, HAND_SIZE)
    gap = face * count - draw.rng.randrange(face)
    enough = f"With {group_words(face, count)} you get {face * count}, which is enough."
    too_few = f"With {group_words(face, count - 1)} you get only {face * (count - 1)}."
    question = number_question(
        f"Only {box_name(draw.rules, upper_box(face))} is open. "
        f"How many {face}s do you need to reach {BONUS_THRESHOLD} or more?",
        count,
        " ".join(filter(None, (f"You are {gap} short.", too_few if count > 1 else "", enough))),
        Scene(facts=(("Upper total", BONUS_THRESHOLD - gap),)),
        (
            Hint("First find how many points are missing."),
            Hint(f"Count in {face}s until you have {gap} or more. How many {face}s did that take?"),
        ),
    )
    return replace(question, trivial=min(count, face) <= 2)


def draw_running_total(draw: Draw) -> Question:
    """Adding a small score, any score, then a fixed value or bonus to a total past 100."""
    rng, rules = draw.rng, draw.rules
    fixed = [*(rule.fixed for rule in rules.card if rule.fixed), rules.upper_bonus, 28, 29]
    more = (rng.randint(2, 9), rng.randint(11, 30), rng.choice(fixed))[draw.level - 1]
    total = rng.randint(76, 260) if draw.level == 3 else rng.randint(12, 99 - more)
    scene = Scene(facts=(("Total so far", total), ("This turn", more)))
    return replace(number_sum_question((total, more)), prompt="What is the new total?", scene=scene)


def draw_lead(draw: Draw) -> Question:
    """Totals under 100, then whole games."""
    first, second = draw.rng.sample(range(30, 100) if draw.level == 1 else range(140, 290), 2)
    low, high = sorted((first, second))
    question = difference_question(
        "Who leads, and by how much?",
        second - first,
        f"{'Jo' if first > second else 'Lee'} leads by {high - low}: {addition((low, high - low))}.",
        Scene(facts=(("Jo", first), ("Lee", second))),
        ("Jo leads", "Lee leads"),
        (Hint("Count up from the smaller total to the bigger one."),),
        count_up(low, high),
    )
    return replace(question, trivial=high - low < 5 or not _borrows(low, high))


def times_question(number: int, times: int) -> Question:
    added = (number + times, Slip.ADDED_NOT_MULTIPLIED, f"You added {times}. Multiply by {times} instead.")
    carries = carry_slips([number] * times)
    question = number_question(
        f"In Triple, this column counts ×{times}. What is it worth?",
        number * times,
        f"The column is worth {times} × {number} = {number * times}.",
        Scene(facts=(("Column total", number),)),
        working=multiply(number, times),
        slips=([added, *carries],),
    )
    return replace(question, skill="triple", level=3, trivial=not carries)


def draw_triple(draw: Draw) -> Question:
    """Doubling, tripling, then either for a whole column."""
    if draw.level == 3:
        return times_question(draw.rng.randint(120, 320), draw.rng.choice((2, 3)))
    return times_question(draw.rng.randint(11, 49 if draw.level == 1 else 33), draw.level + 1)

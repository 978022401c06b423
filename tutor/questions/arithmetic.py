"""The mental math of the score card."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.language import Text, say, sentences
from tutor.questions import facts
from tutor.questions.cards import PAR_SIDES
from tutor.questions.drawing import shuffled
from tutor.questions.forms import difference_question, number_question, sum_question
from tutor.questions.question import Draw, Hint, Question, Scene, write_fact
from tutor.questions.slips import Slip, WrongAnswer, carry_slips, dice_slips
from tutor.questions.working import Working, add_dice, count_up, multiply
from tutor.rules.boxes import BONUS_THRESHOLD, PAR_COUNT, par, upper_box
from tutor.rules.dice import FACES, HAND_SIZE, Dice, groups, places_of
from tutor.rules.words import addition, box_name, faces_name, group_words, grouped_terms

FACTS = {write_fact(count, face): (count, face) for count in range(1, HAND_SIZE + 1) for face in FACES}
DOT_SHAPES = {
    1: say("one in the middle"),
    2: say("two corners"),
    3: say("a slanting line"),
    4: say("four corners"),
    5: say("four corners and the middle"),
    6: say("two lines of three"),
}


def dice_sum_question(dice: Dice, numerals: bool = False, working: Working | None = None) -> Question:
    face, count = groups(dice)[0]
    alike, group = count == len(dice), group_words(face, count)
    if alike:
        explanation = say("{dice!c}: {sum}.", dice=group, sum=facts.times(count, face, answered=True))
    elif count > 2:
        explanation = say(
            "{dice!c} make {points}, and {sum}.",
            dice=group,
            points=face * count,
            sum=addition(grouped_terms(dice)),
        )
    else:
        explanation = say("Together they make {sum}.", sum=addition(grouped_terms(dice)))
    single = len(dice) == 1
    question = number_question(
        say("What do these dice add up to?"),
        sum(dice),
        explanation,
        Scene(dice=dice, numerals=numerals),
        (Hint(say("There is just a single group, so there is nothing to add.")),) if single else (),
        None if single else working or add_dice(dice),
        (dice_slips(dice),),
    )
    # Besides the biggest die there are only ones and twos to count on, or a lone 1.
    trivial = single or sum(dice) - max(dice) < 2.5 * (len(dice) - 1) - 0.5
    return replace(question, fact=write_fact(count, face) if alike else "", trivial=trivial)


def number_sum_question(numbers: Sequence[int]) -> Question:
    prompt = say("What is {sum}?", sum=" + ".join(map(str, numbers)))
    return sum_question(prompt, numbers, say("Together they make {sum}.", sum=addition(numbers)), Scene())


def _score_against_par(points: int, difference: int) -> Text:
    if difference > 0:
        return say("These dice score {points}, which is {gap} over par.", points=points, gap=difference)
    if difference < 0:
        return say("These dice score {points}, which is {gap} under par.", points=points, gap=-difference)
    return say("These dice score {points}, which is on par.", points=points)


def par_box_question(scene: Scene, face: int) -> Question:
    box, count = upper_box(face), scene.dice.count(face)
    name, points = box_name(scene.rules, box), face * count
    question = difference_question(
        say("These dice go in {box}. How far over or under par is that? Type 0 if it is on par.", box=name),
        points - par(box),
        sentences(
            say(
                "Par in {box} is {dice}: {points}.",
                box=name,
                dice=group_words(face, PAR_COUNT),
                points=par(box),
            ),
            _score_against_par(points, points - par(box)),
        ),
        scene,
        PAR_SIDES,
        (
            Hint(
                say("Par is {dice}.", dice=group_words(face, PAR_COUNT)),
                places_of((face,) * count, scene.dice),
            ),
            Hint(say("Each extra or missing {face} moves you {face} away from par.", face=face)),
        ),
    )
    on_paper = say(
        "These dice go in {box}. How far over or under par is that? Write 0 if it is on par.", box=name
    )
    return replace(question, trivial=count == PAR_COUNT or face == 1, paper_prompt=on_paper)


def draw_pips(draw: Draw) -> Question:
    """One die, then two."""
    dice = tuple(draw.rng.choices(FACES, k=draw.level))
    if draw.level > 1:
        return replace(
            dice_sum_question(dice), prompt=say("How many dots? Try not to count them one by one.")
        )
    shape = DOT_SHAPES[dice[0]]
    hints = (
        Hint(say("Point at each dot as you count it.")),
        Hint(say("Look at the shape: {shape}.", shape=shape)),
    )
    return number_question(
        say("How many dots?"),
        dice[0],
        say("That is {face}: {shape}.", face=dice[0], shape=shape),
        Scene(dice=dice),
        hints,
    )


def draw_add(draw: Draw) -> Question:
    """Two dice, three, five, then five as numerals."""
    count = (2, 3, HAND_SIZE, HAND_SIZE)[draw.level - 1]
    return dice_sum_question(tuple(draw.rng.choices(FACES, k=count)), numerals=draw.level == 4)


def draw_groups(draw: Draw) -> Question:
    """Pips, then numerals, then the bare fact."""
    count, face = FACTS.get(draw.focus) or (draw.rng.choice((1, *2 * (2, 3, 4, 5))), draw.rng.choice(FACES))
    question = dice_sum_question((face,) * count, numerals=draw.level == 2)
    if draw.level == 3:
        product = f"{count} × {face}"
        prompt, trivial = say("What is {sum}?", sum=product), min(count, face) <= 2
        return replace(question, prompt=prompt, scene=Scene(), trivial=trivial)
    return replace(question, prompt=say("{dice!c}. How much is that?", dice=group_words(face, count)))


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
        say("How many more points to reach {points}?", points=BONUS_THRESHOLD),
        BONUS_THRESHOLD - total,
        say(
            "You need {gap} more: {sum}.",
            gap=BONUS_THRESHOLD - total,
            sum=addition((total, BONUS_THRESHOLD - total)),
        ),
        Scene(numbers=((say("Upper total"), total),)),
        working=count_up(total, BONUS_THRESHOLD),
    )
    return replace(question, trivial=not borrows(total, BONUS_THRESHOLD))


def borrows(low: int, high: int) -> bool:
    """The difference cannot be read off digit by digit."""
    return low % 10 > high % 10 or low % 100 > high % 100


def _dice_to_bonus(draw: Draw) -> Question:
    face, count = draw.rng.choice(FACES[1:]), draw.rng.randint(1, HAND_SIZE)
    gap = face * count - draw.rng.randrange(face)
    enough = say(
        "With {dice} you get {points}, which is enough.", dice=group_words(face, count), points=face * count
    )
    too_few = (
        say(
            "With {dice} you get only {points}.", dice=group_words(face, count - 1), points=face * (count - 1)
        )
        if count > 1
        else None
    )
    question = number_question(
        say(
            "Only {box} is open. How many {faces} do you need to reach {points} or more?",
            box=box_name(draw.rules, upper_box(face)),
            faces=faces_name(face),
            points=BONUS_THRESHOLD,
        ),
        count,
        sentences(say("You are {gap} short.", gap=gap), too_few, enough),
        Scene(numbers=((say("Upper total"), BONUS_THRESHOLD - gap),)),
        (
            Hint(say("First find how many points are missing.")),
            Hint(
                say(
                    "Count in {step}s until you have {gap} or more. How many {faces} did that take?",
                    step=face,
                    faces=faces_name(face),
                    gap=gap,
                )
            ),
        ),
    )
    return replace(question, trivial=min(count, face) <= 2)


def draw_running_total(draw: Draw) -> Question:
    """Adding a small score, any score, then a fixed value or bonus to a total past 100."""
    rng, rules = draw.rng, draw.rules
    fixed = [*(rule.fixed for rule in rules.card if rule.fixed), rules.upper_bonus, 28, 29]
    more = (rng.randint(2, 9), rng.randint(11, 30), rng.choice(fixed))[draw.level - 1]
    total = rng.randint(76, 260) if draw.level == 3 else rng.randint(12, 99 - more)
    scene = Scene(numbers=((say("Total so far"), total), (say("This turn"), more)))
    return replace(number_sum_question((total, more)), prompt=say("What is the new total?"), scene=scene)


def draw_lead(draw: Draw) -> Question:
    """Totals under 100, then whole games."""
    first, second = draw.rng.sample(range(30, 100) if draw.level == 1 else range(140, 290), 2)
    low, high = sorted((first, second))
    # Translators: two players. Give them short names that your readers know.
    jo, lee = say("Jo"), say("Lee")
    question = difference_question(
        say("Who leads, and by how much?"),
        second - first,
        say(
            "{name} leads by {gap}: {sum}.",
            name=jo if first > second else lee,
            gap=high - low,
            sum=addition((low, high - low)),
        ),
        Scene(numbers=((jo, first), (lee, second))),
        (say("{name} leads", name=jo), say("{name} leads", name=lee)),
        (Hint(say("Count up from the smaller total to the bigger one.")),),
        count_up(low, high),
    )
    return replace(question, trivial=high - low < 5 or not borrows(low, high))


def times_question(number: int, times: int) -> Question:
    added = WrongAnswer(
        number + times,
        Slip.ADDED_NOT_MULTIPLIED,
        say("You added {times}. Multiply by {times} instead.", times=times),
    )
    carries, column = carry_slips([number] * times), f"×{times}"
    question = number_question(
        say("In Triple, this column counts {times}. What is it worth?", times=column),
        number * times,
        say("The column is worth {sum}.", sum=facts.times(times, number, answered=True)),
        Scene(numbers=((say("Column total"), number),)),
        working=multiply(number, times),
        slips=([added, *carries],),
    )
    return replace(question, skill="triple", level=3, trivial=not carries)


def draw_triple(draw: Draw) -> Question:
    """Doubling, tripling, then either for a whole column."""
    if draw.level == 3:
        return times_question(draw.rng.randint(120, 320), draw.rng.choice((2, 3)))
    return times_question(draw.rng.randint(11, 49 if draw.level == 1 else 33), draw.level + 1)

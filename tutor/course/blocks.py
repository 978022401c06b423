"""The blocks that a lesson can hold. Each turns its fields into screens."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from tutor.coach.odds import best_chance
from tutor.coach.targets import Target
from tutor.course.aims import AIM_CLAIMS, AIM_FIELDS, aim_in, check_aim_claims, required
from tutor.course.choices import choice_question
from tutor.course.facts import fact_question, fact_working
from tutor.course.fields import Fields, number_from, one_of, yes_or_no
from tutor.course.hands_on.reading import read_array, read_groups, read_jumps, read_tens
from tutor.course.hands_on.work import Work
from tutor.course.scenario import SCENARIO_FIELDS, chasing_card, scenario_screens
from tutor.course.screens import Experiment, Screen
from tutor.course.setups import CARD_FIELDS, POSITION_FIELDS, box_in, card_in, check_claims, position_in
from tutor.course.source import Fault
from tutor.course.values import Context, fill_in
from tutor.course.wording import Book
from tutor.errors import Refusal
from tutor.language import Text, say, sentences
from tutor.practice.skills import Recipe, read_skill
from tutor.questions import arithmetic, cards, hands, needs, strategy
from tutor.questions.forms import pick_question
from tutor.questions.question import Feedback, Form, Option, Question, Scene, Verdict, verdict
from tutor.questions.typed import Unreadable, read_in_hundred
from tutor.questions.working import Working, add_dice, add_numbers, from_par
from tutor.rules.boxes import FACE_OF, UPPER
from tutor.rules.dice import HAND_SIZE, Dice, read_dice, read_hand
from tutor.rules.notation import read_choice
from tutor.rules.position import Fill, IllegalMove, Position
from tutor.rules.rulesets import Rules
from tutor.rules.scoring import score
from tutor.rules.words import box_name, score_sentence

GOOD_GUESS = 10
MAX_QUIZ_COUNT = 10
MAX_DRAWS = 20
_CLAIMS = ("best", "better", *AIM_CLAIMS)


@dataclass(frozen=True)
class BlockKind:
    fields: tuple[str, ...]
    screens: Callable[[Fields, Context], list[Screen]]


def context_of(kind: str, fields: Fields, rules: Rules, book: Book) -> Context:
    whole_hand = len(fields.get("dice", read_dice, Dice())) == HAND_SIZE
    card = card_in(fields, rules)
    if kind == "scenario" and any(name in fields for name in AIM_FIELDS):
        card = chasing_card(fields, card.rules)
    position = (
        position_in(fields, card, first_roll=kind in ("keep", "move", "scenario")) if whole_hand else None
    )
    return Context(card, position, aim=aim_in(fields, card, book), book=book)


def _text(fields: Fields, name: str, context: Context) -> Text:
    return fields.get(name, lambda text: fill_in(text, context), "")


def _position(fields: Fields, context: Context) -> Position:
    fields.need("dice", read_hand)
    assert context.position
    return context.position


def _exercise(make: Callable[[Fields, Context], Question], *names: str) -> BlockKind:
    def screens(fields: Fields, context: Context) -> list[Screen]:
        question = make(fields, context)
        question = replace(question, prompt=_text(fields, "ask", context) or question.prompt)
        return [Screen(ask=lambda _: question, after=_text(fields, "after", context))]

    return BlockKind((*names, "ask", "after"), screens)


def _hands_on(read: Callable[[Fields, Context], Work], *names: str) -> BlockKind:
    def screens(fields: Fields, context: Context) -> list[Screen]:
        guided = fields.get("guided", yes_or_no, False)
        work = replace(read(fields, context), prompt=_text(fields, "ask", context), guided=guided)
        question = work.finished().question
        return [Screen(work=work, ask=lambda _: question, after=_text(fields, "after", context))]

    return BlockKind((*names, "guided", "ask", "after"), screens)


def _scene(fields: Fields, context: Context) -> Scene:
    card, position = context.card, context.position
    scene = Scene.of(position) if position else Scene(card.rules, fields.get("dice", read_dice, ()))
    part = fields.get("part", one_of("upper", "lower", "all"), "all" if card.entries else "")
    rows = {"upper": UPPER, "lower": card.rules.lower}.get(part, ())
    scene = replace(scene, roll=scene.roll if "roll" in fields or "box" in fields else 0)
    scene = replace(scene, sheets=((card,),) if part else (), boxes=rows)
    if context.aim and "part" in fields:
        return replace(scene, numbers=context.aim.beside(card.total))
    return needs.race_scene(scene, card, context.aim) if context.aim else scene


def _check_claims(fields: Fields, context: Context) -> None:
    if any(name in fields for name in _CLAIMS):
        check_claims(fields, position := _position(fields, context))
        check_aim_claims(fields, position, context.aim)


def _numbers(text: str) -> list[int]:
    numbers = [number_from(1, 999)(part) for part in re.split(r"[\s,+]+", text.strip(",+ "))]
    if not 2 <= len(numbers) <= 10:
        raise Refusal(say("A sum needs 2 to 10 numbers, as in “58 + 25”."))
    return numbers


def _dice_working(fields: Fields, dice: Dice) -> Working:
    if len(dice) < 2:
        raise Fault(fields.line_of("dice"), say("A sum needs at least two dice."))
    if not fields.get("from-par", yes_or_no, False):
        return add_dice(dice)
    if len(set(dice)) > 1:
        raise Fault(fields.line_of("dice"), say("To count from par, all the dice must be alike."))
    return from_par(dice[0], len(dice))


def _show(fields: Fields, context: Context) -> list[Screen]:
    scene = _scene(fields, context)
    scene = replace(scene, totals=fields.get("totals", yes_or_no, scene.totals or not context.aim))
    _check_claims(fields, context)
    if "box" not in fields:
        return [Screen(scene=scene)]
    position = _position(fields, context)
    result = fields.need("box", lambda text: position.score_of(Fill(box_in(context.rules, text))))
    return [
        Screen(scene=replace(scene, lit=result.counted_places), caption=score_sentence(context.rules, result))
    ]


def _worked(fields: Fields, _: Context) -> list[Screen]:
    if "fact" in fields:
        return [Screen(working=fact_working(fields))]
    if "numbers" in fields:
        return [Screen(working=add_numbers(fields.need("numbers", _numbers)))]
    return [Screen(working=_dice_working(fields, fields.need("dice", read_dice)))]


def _asking_for_a_move(question: Question, position: Position) -> Question:
    """Only a move that breaks a rule is wrong. Any other that was not asked for gets another try."""

    def judge(text: str) -> Feedback:
        feedback = question.judge(text)
        if feedback.verdict is not Verdict.WRONG:
            return feedback
        try:
            position.require(read_choice(text))
        except IllegalMove:
            return feedback
        words = sentences(
            say("That move is allowed, but it is not the one asked for."),
            feedback.explanation,
            say("Try again."),
        )
        return Feedback(Verdict.ALLOWED, words, feedback.said)

    return replace(question, judge=judge)


def _keep(fields: Fields, context: Context) -> Question:
    position = _position(fields, context)
    question = fields.need("box", lambda text: hands.keep_question(position, box_in(context.rules, text)))
    return _asking_for_a_move(question, position)


def _count(fields: Fields, context: Context) -> Question:
    dice, rules = _position(fields, context).dice, context.rules
    return fields.need("box", lambda text: hands.count_question(rules, dice, box_in(rules, text)))


def _score(fields: Fields, context: Context) -> Question:
    position = _position(fields, context)
    return fields.need("box", lambda text: hands.score_question(position, Fill(box_in(context.rules, text))))


def _box(fields: Fields, context: Context) -> Question:
    goal = fields.get("goal", one_of("most", "legal"), "most")
    position = _position(fields, context)
    return _asking_for_a_move(hands.box_question(position, most=goal == "most"), position)


def _fits(fields: Fields, context: Context) -> Question:
    dice, rules = _position(fields, context).dice, context.rules
    if "box" not in fields:
        return hands.fits_question(rules.plain, dice)
    result = score(rules, dice, fields.need("box", lambda text: box_in(rules, text)))
    return pick_question(
        say("Do these dice fit {box}?", box=box_name(rules, result.box)),
        Form.CHOICE,
        (Option("yes", say("Yes")), Option("no", say("No"))),
        ["yes" if result.fits else "no"],
        lambda _: score_sentence(rules, result),
        Scene(rules, dice, rules.rolls),
    )


_TOTALS: dict[str, Callable[..., Question]] = {
    "upper": cards.upper_question,
    "bonus": cards.bonus_question,
    "missing": cards.gap_question,
    "par": cards.par_question,
    "lower": cards.lower_question,
    "grand": cards.grand_question,
}


def _total(fields: Fields, context: Context) -> Question:
    part = fields.get("part", one_of(*_TOTALS), "grand")
    if not any(part == "grand" or (box in FACE_OF) != (part == "lower") for box in context.card.points):
        raise Fault(
            fields.line, say("There is nothing to add up. Fill some boxes, as in “card: ones 3, twos 6”.")
        )
    return _TOTALS[part](context.card)


def _sum(fields: Fields, _: Context) -> Question:
    if "numbers" in fields:
        return arithmetic.number_sum_question(fields.need("numbers", _numbers))
    dice = fields.need("dice", read_dice)
    return arithmetic.dice_sum_question(dice, working=_dice_working(fields, dice))


def _move(fields: Fields, context: Context) -> Question:
    position, aim = _position(fields, context), context.aim
    _check_claims(fields, context)
    if aim is None:
        return strategy.move_question(position)
    chase = aim.chase(position)
    if not chase.matters:
        raise Refusal(
            say(
                "Every move gets there {odds}, so there is nothing to ask.",
                odds=needs.hundredths_words(chase.chance),
            )
        )
    return needs.chase_question(position, Target(aim.total), aim.rival)


def _need(_: Fields, context: Context) -> Question:
    aim, total = required(context.aim, "need"), context.card.total
    if not aim.need(context.card):
        raise Refusal(say("This card has {total}, which is enough already.", total=total))
    return needs.need_question(total, aim)


def _choice(fields: Fields, context: Context) -> Question:
    _check_claims(fields, context)
    return choice_question(fields, context, _scene(fields, context))


def _drawn(recipe: Recipe, seed: str, easy: bool) -> Question:
    """Some levels have only easy questions, so the redrawing has an end."""
    for again in range(MAX_DRAWS):
        question = replace(recipe, seed=seed + "+" * again).question
        if easy or not question.trivial:
            break
    return question


def _quiz(fields: Fields, context: Context) -> list[Screen]:
    skill = fields.need("skill", lambda text: read_skill(text.lower()))
    climbs = fields.get("level", str.lower, "") == "all"
    level = 0 if climbs else fields.get("level", number_from(1, len(skill.levels)), 1)
    count = fields.get("count", number_from(1, MAX_QUIZ_COUNT), 3)
    if "box" in fields and skill.id != "score":
        raise Fault(fields.line_of("box"), say("Only the skill “score” can be limited to boxes."))
    boxes = fields.get("box", lambda text: [str(box_in(context.rules, p)) for p in text.split(",")], [""])
    easy = fields.get("easy", yes_or_no, True)

    def screen(number: int) -> Screen:
        step = level or skill.level_in_climb(number, count)
        recipe = Recipe(skill.id, step, context.rules.key, "", boxes[number % len(boxes)])
        if climbs and step <= skill.story:
            # One story needs one seed, so nothing is drawn again.
            return Screen(ask=lambda seed: _drawn(recipe, f"{seed}-{number + 1 - step}", True), one_try=True)
        return Screen(ask=lambda seed: _drawn(recipe, f"{seed}-{number}", easy), one_try=True)

    return [screen(number) for number in range(count)]


def _odds(fields: Fields, context: Context) -> list[Screen]:
    rules = context.rules
    box = fields.need("box", lambda text: box_in(rules, text))
    rolls = fields.get("rolls", number_from(1, rules.rolls), rules.rolls)
    exact = 100 * best_chance(rules, box, rolls)

    def judge(text: str) -> Feedback:
        guess = read_in_hundred(text)
        if guess > 100:
            raise Unreadable(say("Guess a number from 0 to 100."))
        explanation = say(
            "You guessed {guess}. The exact chance is {exact:.2f} in 100.", guess=guess, exact=exact
        )
        return Feedback(verdict(abs(guess - exact) <= GOOD_GUESS), explanation, str(guess))

    name = box_name(rules, box)
    if rolls == 1:
        prompt = say("Guess: out of 100 first rolls, how many make a {box}?", box=name)
    else:
        prompt = say("Guess: out of 100 turns that try for it, how many make a {box}?", box=name)
    question = Question(prompt, Form.NUMBER, str(round(exact)), judge)
    return [Screen(ask=lambda _: question, one_try=True, experiment=Experiment(rules, box, rolls))]


_SUM_FIELDS = ("dice", "from-par", "numbers")

BLOCKS = {
    "show": BlockKind((*POSITION_FIELDS, *AIM_FIELDS, "box", "part", "totals", *_CLAIMS), _show),
    "worked": BlockKind((*_SUM_FIELDS, "fact"), _worked),
    "keep": _exercise(_keep, "dice", "roll", "rules", "box"),
    "count": _exercise(_count, "dice", "rules", "box"),
    "score": _exercise(_score, *POSITION_FIELDS, "box"),
    "box": _exercise(_box, *POSITION_FIELDS, "goal"),
    "fits": _exercise(_fits, "dice", "rules", "box"),
    "total": _exercise(_total, *CARD_FIELDS, "part"),
    "sum": _exercise(_sum, *_SUM_FIELDS),
    "fact": _exercise(fact_question, "fact", "look"),
    "tens": _hands_on(read_tens, "dice"),
    "groups": _hands_on(read_groups, "dice", "pairs", "box"),
    "jumps": _hands_on(read_jumps, "numbers", "by", "dice", "from-par"),
    "array": _hands_on(read_array, "fact"),
    "move": _exercise(_move, *POSITION_FIELDS, *AIM_FIELDS, *_CLAIMS),
    "need": _exercise(_need, *CARD_FIELDS, *AIM_FIELDS),
    "choice": _exercise(_choice, *POSITION_FIELDS, *AIM_FIELDS, "part", "right", "wrong", "why", *_CLAIMS),
    "quiz": BlockKind(("skill", "level", "count", "easy", "box", "rules"), _quiz),
    "odds": BlockKind(("box", "rolls", "rules"), _odds),
    "scenario": BlockKind(SCENARIO_FIELDS, scenario_screens),
}

"""`{{ … }}` in a lesson: numbers and tables that come from the engine, so that prose cannot be wrong."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from tutor.coach.advice import Advice, best_average, expected_total, worth_if_open
from tutor.coach.odds import best_chance
from tutor.course.aims import chance_of, required
from tutor.course.fields import number_from
from tutor.course.setups import box_in, read_slip, read_some_dice, read_written_choice, rules_from
from tutor.course.wording import UNTRANSLATED, VALUE, Book
from tutor.course.written_sums import whole_result
from tutor.errors import Refusal, quoted
from tutor.language import Text, Words, listed, say, say_as
from tutor.language.messages import Message
from tutor.questions.needs import Aim, hundredths_words
from tutor.questions.slips import carry_slips, dice_slips, rule_slips
from tutor.questions.ways import dice_ways
from tutor.rules.boxes import BONUS_THRESHOLD, FACE_OF, par
from tutor.rules.card import Card
from tutor.rules.dice import read_dice, read_hand, write_dice
from tutor.rules.position import Fill, Position
from tutor.rules.rulesets import Rules
from tutor.rules.scoring import first_roll_count, score
from tutor.rules.words import EXTRA_ORDER, box_list, box_name, needs, pays

DICE_OPEN, DICE_CLOSE = "\ue000", "\ue001"
"""Characters of private use carry dice through Markdown, which shows all HTML as text."""


@dataclass(frozen=True)
class Context:
    """What a value may refer to: the step's own card and dice."""

    card: Card
    position: Position | None = None
    quick: bool = False
    """The step is checked under so many rule sets that nothing may be solved for it."""
    aim: Aim | None = None
    book: Book = UNTRANSLATED
    sets_dice_apart: bool = False

    @property
    def rules(self) -> Rules:
        return self.card.rules


def _number(number: float, form: str = ".1f") -> Text:
    return Message(f"{{number:{form}}}", (("number", number),))


def _laid_out(rows: Iterable[tuple[Text, ...]], start: str = "") -> Text:
    """Lines of Markdown. A row of several cells is a table's."""
    cells: dict[str, Text] = {}

    def placed(cell: Text) -> str:
        if isinstance(cell, str):
            return cell
        cells[name := f"cell{len(cells)}"] = cell
        return f"{{{name}}}"

    lines = [start + " | ".join(map(placed, row)) for row in rows]
    return Message("\n".join(lines), tuple(cells.items())) if cells else ""


def _dice(context: Context, *dice: str) -> str:
    written = write_dice(read_some_dice(" ".join(dice)))
    return DICE_OPEN + written + DICE_CLOSE if context.sets_dice_apart else written


def _pays(context: Context, box: str) -> int:
    fixed = context.rules.box_rules[box_in(context.rules, box)].fixed
    if not fixed:
        raise Refusal(say("{box} has no fixed value. Use “score” with some dice.", box=quoted(box)))
    return fixed


def _par(context: Context, name: str) -> int:
    box = box_in(context.rules, name)
    if box not in FACE_OF:
        raise Refusal(say("Only the upper boxes have a par, and {box} is not one.", box=quoted(name)))
    return par(box)


def _odds(context: Context, box: str, rolls: str = "") -> Text:
    count = number_from(1, 4)(rolls) if rolls else context.rules.rolls
    return say("{percent:.1f}%", percent=100 * best_chance(context.rules, box_in(context.rules, box), count))


def _cost(context: Context, move: str, dice: str = "") -> Text:
    if context.position is None:
        raise Refusal(say("“cost” needs a block with five dice in the same step."))
    choice = read_written_choice(context.rules, f"{move} {dice}".strip())
    return _number(Advice(context.position).cost(choice))


def _wins(context: Context, *move: str) -> Text:
    """With no move named, the best chance."""
    aim = required(context.aim, "wins")
    if context.position is None:
        raise Refusal(say("“wins” needs a block with five dice in the same step."))
    chase = aim.chase(context.position)
    choice = read_written_choice(context.rules, " ".join(move)) if move else chase.best
    return hundredths_words(chance_of(chase, choice))


def _worth(context: Context, name: str) -> Text:
    worth = worth_if_open(context.card).get(box_in(context.rules, name))
    if worth is None:
        raise Refusal(say("{box} is not free to choose on this step’s card.", box=quoted(name)))
    return _number(worth)


def _alone(context: Context, name: str) -> Text:
    """What a box scores on average as the last one open, with the bonus out of the question."""
    card, last = Card(context.rules.plain), box_in(context.rules, name)
    for box in card.rules.boxes:
        card = card if box is last else card.fill(box, 0)
    return _number(expected_total((card,)))


def _boxes(context: Context) -> Text:
    rules = context.rules
    head = (say("Box"), say_as("what a box asks for", "Needs"), say_as("what a box pays", "Scores"))
    rows = ((box_name(rules, box), needs(rule), pays(rule)) for box, rule in rules.box_rules.items())
    return _laid_out((head, ("---",) * len(head), *rows))


def _fits(context: Context, dice: str) -> Text:
    rules, hand = context.rules, read_hand(dice)
    return box_list(rules, (box for box in rules.lower if score(rules, hand, box).fits))


def _best(context: Context, dice: str, *roll: str) -> Text:
    """On an empty card."""
    rules = context.rules
    number = number_from(1, rules.rolls)(" ".join(roll).removeprefix("roll ")) if roll else rules.rolls
    best = Advice(Position((Card(rules),), read_hand(dice), rules.rolls - number)).best
    if isinstance(best, Fill):
        return box_name(rules, best.box)
    return say("keep {dice}", dice=write_dice(best.dice)) if best.dice else say("roll all five again")


def _ways(context: Context, dice: str) -> Text:
    ways = dice_ways(read_dice(dice))
    if not ways:
        raise Refusal(say("A sum needs at least two dice."))
    return listed((way.expression for way in ways), "or")


def _slip(context: Context, slip: str, dice: str, *box: str) -> Text:
    wanted, written = read_slip(slip), " ".join((dice, *box))
    if "+" in written:
        known = carry_slips([number_from(0, 999)(term.strip()) for term in written.split("+")])
    elif box:
        scored = score(context.rules, read_hand(dice), box_in(context.rules, " ".join(box)))
        known = [wrong for wrong in rule_slips(context.rules, scored) if wrong.number != scored.points]
    else:
        known = [wrong for wrong in dice_slips(read_dice(dice)) if wrong.number != sum(read_dice(dice))]
    numbers = sorted({wrong.number for wrong in known if wrong.slip is wanted})
    if not numbers:
        raise Refusal(
            say("The slip {slip} gives no wrong number for {dice}.", slip=quoted(slip), dice=quoted(written))
        )
    return listed(numbers, "or")


VALUES: dict[str, Callable[..., object]] = {
    "score": lambda context, dice, box: (
        score(context.rules, read_hand(dice), box_in(context.rules, box)).points
    ),
    "sum": lambda context, dice: sum(read_dice(dice)),
    "is": lambda context, *arithmetic: whole_result(" ".join(arithmetic)),
    "dice": _dice,
    "fits": _fits,
    "ways": _ways,
    "slip": _slip,
    "best": _best,
    "times": lambda context, rows, size: number_from(1, 10)(rows) * number_from(1, 10)(size),
    "pays": _pays,
    "par": _par,
    "bonus": lambda context: context.rules.upper_bonus,
    "target": lambda context: BONUS_THRESHOLD,
    "extra-bonus": lambda context: context.rules.extra_bonus,
    "turns": lambda context: context.rules.turns,
    "rolls": lambda context: context.rules.rolls,
    "upper": lambda context: context.card.upper_total,
    "lower": lambda context: context.card.lower_total,
    "total": lambda context: context.card.total,
    "goal": lambda context: required(context.aim, "goal").shown,
    "gap": lambda context: abs(required(context.aim, "gap").shown - context.card.total),
    "need": lambda context: required(context.aim, "need").need(context.card),
    "wins": _wins,
    "first-rolls": lambda context, box: _number(
        first_roll_count(context.rules, box_in(context.rules, box)), ","
    ),
    "odds": _odds,
    "average": lambda context: round(best_average(context.rules)),
    "cost": _cost,
    "worth": _worth,
    "alone": _alone,
    "boxes": _boxes,
    "extra-order": lambda context: _laid_out(
        ((EXTRA_ORDER[stage],) for stage in context.rules.extra_stages), "1. "
    ),
    "name": lambda context, box: box_name(context.rules, box_in(context.rules, box)),
}
_SOLVED = ("first-rolls", "odds", "average", "cost", "worth", "alone", "best")


def _value(text: str, context: Context) -> Text:
    name, *words = text.lower().split() or [""]
    if words[-2:-1] == ["in"]:
        card = Card(rules_from(words[-1], context.rules))
        context, words = replace(context, card=card, position=None, aim=None), words[:-2]
    if name not in VALUES:
        raise Refusal(
            say(
                "There is no value called {name}. The values are {names}.",
                name=quoted(name),
                names=", ".join(VALUES),
            )
        )
    if context.quick and name in _SOLVED:
        raise Refusal(say("A page that follows house rules cannot use the value {name}.", name=quoted(name)))
    signature = inspect.signature(VALUES[name])
    try:
        signature.bind(context, *words)
    except TypeError:
        usage = " ".join((name, *(word.upper() for word in list(signature.parameters)[1:])))
        raise Refusal(say("Write this value as {usage}.", usage="{{ " + usage + " }}")) from None
    value = VALUES[name](context, *words)
    return value if isinstance(value, Words) else str(value)


def worked_out(text: str, context: Context) -> list[Text]:
    """The values in one line."""
    values = [found[0] if found[1] is None else _value(found[1], context) for found in VALUE.finditer(text)]
    if "{{" in (rest := VALUE.sub(" ", text)) or "}}" in rest:
        raise Refusal(
            say(
                "A value needs {opening} before it and {closing} after it, on one line.",
                opening="{{",
                closing="}}",
            )
        )
    return values


def fill_in(text: str, context: Context) -> Text:
    return context.book.words(text, worked_out(text, context))

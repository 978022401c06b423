"""Why the best move is best, in one sentence that needs no averages and no odds."""

from tutor.coach import facts
from tutor.coach.advice import Advice
from tutor.coach.reasons import LONG_ODDS, advice_facts, least_paid
from tutor.coach.words import fill_name, tell
from tutor.language import Text, say
from tutor.rules.boxes import FACE_OF, Box
from tutor.rules.dice import Dice
from tutor.rules.position import Position
from tutor.rules.words import box_name


def plain_reason(advice: Advice) -> Text:
    position, rules = advice.position, advice.position.rules
    match advice_facts(advice):
        case [facts.GoFor(), *_, facts.Safe(box, points)]:
            return say(
                "You can roll for more, and {box} still pays {points}.",
                box=box_name(rules, box),
                points=points,
            )
        case [facts.GoFor(_, box, _), *_] if box in FACE_OF:
            return say(
                "Each {face} you roll adds {face} more in {box}.", face=FACE_OF[box], box=box_name(rules, box)
            )
        case [facts.GoFor(kept, box, _), *_] if points := _sure_of(position, kept, box):
            return say(
                "You can roll for more, and {box} still pays at least {points}.",
                box=box_name(rules, box),
                points=points,
            )
        case [facts.GoFor(_, box, chance), *_] if chance < LONG_ODDS:
            return say("{box} is hard to get, but it is worth a try.", box=box_name(rules, box))
        case [facts.GoFor(_, box, _), *_]:
            return say("That is a good start for {box}.", box=box_name(rules, box))
        case [facts.GoForExtra(), *_]:
            return say("Five alike again would win a big bonus.")
        case [facts.RollAll(), *_]:
            return say("Five new dice are your best hope.")
        case [facts.Take(), facts.MakesPar(), *_]:
            return say("That helps you get the upper bonus.")
        case [facts.Take(), facts.Tempting(richer, _)]:
            return say(
                "{box} pays more now, but this is better in the long run.", box=fill_name(position, richer)
            )
        case [facts.Take(), reason, *_]:
            return tell(position, [reason])
        case [facts.Take()] if len(position.fills) == 1 and not position.rolls_left:
            return say("It is the only box that you can use.")
    return say("No other move does better in the long run.")


def _sure_of(position: Position, kept: Dice, box: Box) -> int:
    """Dice that have earned a box already are more than a start for it."""
    earned = [fill for fill, score in position.fills.items() if fill.box is box and score.points]
    return max((least_paid(position, kept, fill) for fill in earned), default=0)

"""Reads a hands-on block's fields, and reports those with which it could not be done."""

import re

from tutor.course.facts import read_fact
from tutor.course.fields import Fields, number_from, yes_or_no
from tutor.course.hands_on.groups import Groups
from tutor.course.hands_on.jumps import MAX_JUMPS, DiceJumps, Jumps
from tutor.course.hands_on.rows import Rows, SharedRows
from tutor.course.hands_on.tens import Tens
from tutor.course.setups import box_in
from tutor.course.source import Fault
from tutor.course.values import Context
from tutor.errors import Refusal, quoted
from tutor.language import say
from tutor.questions.working import add_two
from tutor.rules.boxes import FACE_OF, PAR_COUNT
from tutor.rules.dice import read_dice, write_dice
from tutor.rules.words import box_name

MAX_START, MAX_ADDED = 699, 199
"""A number on the line has room for three digits."""
MAX_SIZES = 6
USUAL_SIZES = (-1, 1, 10)


def read_tens(fields: Fields, _: Context) -> Tens:
    tens = Tens(dice=fields.need("dice", read_dice))
    if tens.done:
        raise Fault(
            fields.line_of("dice"), say("No dice among {dice} make exactly 10.", dice=write_dice(tens.dice))
        )
    return tens


def read_groups(fields: Fields, context: Context) -> Groups:
    dice, pairs = fields.need("dice", read_dice), fields.get("pairs", yes_or_no, False)
    if "box" not in fields:
        groups = Groups(dice=dice, pairs=pairs)
        if groups.done:
            raise Fault(fields.line_of("dice"), say("A group needs at least two dice that are alike."))
        return groups
    box = fields.need("box", lambda text: box_in(context.rules, text))
    if box not in FACE_OF or pairs:
        raise Fault(fields.line_of("box"), say("Here “box” needs an upper box, and cannot go with “pairs”."))
    groups = Groups(dice=dice, only=FACE_OF[box], box=box_name(context.rules, box))
    if groups.done:
        raise Fault(fields.line_of("dice"), say("This group needs at least two {face}s.", face=groups.only))
    return groups


def read_array(fields: Fields, _: Context) -> Rows:
    first, size, divides = fields.need("fact", read_fact)
    work = SharedRows(rows=first // size, size=size) if divides else Rows(rows=first, size=size)
    if 1 in (work.rows, size):
        raise Fault(
            fields.line_of("fact"), say("An array needs at least two rows, with at least two dots in each.")
        )
    return work


def _two_numbers(text: str) -> tuple[int, int]:
    parts = re.split(r"[\s,+]+", text.strip(",+ "))
    if len(parts) != 2:
        raise Refusal(say("Jumps add one number to another, as in “47 + 29”."))
    return number_from(0, MAX_START)(parts[0]), number_from(1, MAX_ADDED)(parts[1])


def _sizes(text: str) -> tuple[int, ...]:
    parts = re.sub(r"([-+]) +", r"\1", re.sub("[−–—]", "-", text)).replace(",", " ").split()
    if not 1 <= len(parts) <= MAX_SIZES or not all(re.fullmatch(r"[-+]?[1-9][0-9]{0,2}", p) for p in parts):
        raise Refusal(
            say(
                "Give 1 to {most} jumps, as in “+10, +1, -1”, not {typed}.",
                most=MAX_SIZES,
                typed=quoted(text),
            )
        )
    return tuple(sorted(set(map(int, parts))))


def _dice_jumps(fields: Fields) -> DiceJumps:
    dice = fields.allow(("dice", "from-par", "guided", "ask", "after")).need("dice", read_dice)
    if len(set(dice)) != 1:
        raise Fault(fields.line_of("dice"), say("To count in jumps, all the dice must be alike."))
    face, from_par = dice[0], fields.get("from-par", yes_or_no, False)
    jumps = DiceJumps(dice=dice, start=PAR_COUNT * face * from_par, goal=sum(dice), sizes=(-face, face))
    if jumps.done:
        raise Fault(fields.line_of("dice"), say("These dice are on par, so there is no jump to make."))
    return jumps


def read_jumps(fields: Fields, _: Context) -> Jumps:
    if "dice" in fields:
        return _dice_jumps(fields)
    start, more = fields.allow(("numbers", "by", "guided", "ask", "after")).need("numbers", _two_numbers)
    suited = (line.result - line.left for line in add_two(start, more).lines)
    sizes = fields.get("by", _sizes, tuple(sorted({*USUAL_SIZES, *suited})))
    jumps = Jumps(start=start, goal=start + more, sizes=sizes)
    if not jumps.possible:
        raise Fault(
            fields.line_of("by"),
            say("These jumps cannot add exactly {number} in {most} jumps.", number=more, most=MAX_JUMPS),
        )
    return jumps

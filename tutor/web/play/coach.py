"""Ask the coach, for people at a real table. The whole position is in the link."""

from dataclasses import replace
from urllib.parse import urlencode

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from tutor.coach.targets import HIGHEST_TARGET, MOST_OPEN, Race, Target, is_endgame
from tutor.errors import Refusal
from tutor.language import Words, say
from tutor.questions.typed import Unreadable, read_number
from tutor.rules.card import Card, read_card, with_extra_bonus
from tutor.rules.dice import HAND_SIZE, Dice, write_dice
from tutor.rules.notation import read_fill
from tutor.rules.position import Fill, Position, Sheet, blank_sheet
from tutor.rules.rulesets import Rules, read_rules
from tutor.rules.words import column_box_name, column_name
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Load, Rule, route
from tutor.web.errors import status_of
from tutor.web.play.askview import AskView
from tutor.web.play.coaching import Coaching, coaching
from tutor.web.play.tapping import tapped_dice

blueprint = Blueprint("coach", __name__)

EXTRAS = "extra-bonus"


def field_name(box: str, column: int) -> str:
    return f"{box}-{column + 1}" if column else box


def _number(field: str, problem: Words) -> int | None:
    typed = inputs.text(field).strip()
    try:
        return read_number(typed) if typed else None
    except Unreadable:
        raise Refusal(problem) from None


def _card(rules: Rules, column: int) -> Card:
    entries: dict[str, object] = {}
    for box in rules.boxes:
        problem = say(
            "{box} needs one whole number, or nothing if it is open.", box=column_box_name(rules, box, column)
        )
        if (points := _number(field_name(box, column), problem)) is not None:
            entries[box] = points
    card = read_card(rules, entries, column)
    if not rules.extra_bonus:
        return card
    problem = say(
        "Extra Yahtzee bonuses need one whole number, such as {bonus}, or nothing.", bonus=rules.extra_bonus
    )
    return with_extra_bonus(card, _number(field_name(EXTRAS, column), problem) or 0, column)


def _sheet(rules: Rules) -> Sheet:
    return tuple(_card(rules, column) for column in range(len(rules.multipliers)))


def _editing(rules: Rules) -> Fill | None:
    if not inputs.text("answer"):
        return None
    fill = read_fill(inputs.text("answer"))
    return Fill(rules.require(fill.box), min(fill.column, len(rules.multipliers) - 1))


def _rolls_left(rules: Rules, dice: Dice) -> int:
    """A link that gives dice alone is about the last roll. A new page starts at the first."""
    left = inputs.number("left", 0, 9, 0 if inputs.text("dice") else rules.rolls - 1)
    if dice and write_dice(dice) == inputs.text("advised"):
        # The dice that the coach advised were kept, and the rest are being rolled.
        return max(0, left - 1)
    return min(left, rules.rolls - 1) if inputs.text("do") == "rules" else left


def _target() -> int | None:
    problem = say(
        "The total to reach needs a whole number from 1 to {most:,}, or nothing.", most=HIGHEST_TARGET
    )
    target = _number("target", problem)
    if target is not None and not 1 <= target <= HIGHEST_TARGET:
        raise Refusal(problem)
    return target


def _advice(position: Position, target: int | None) -> Coaching:
    """A card that is still being tapped in has too many open boxes, which is no fault."""
    if target is None:
        return coaching(position)
    if is_endgame(position.card):
        return coaching(position, race=Race(position, Target(target), alone=True))
    if position.rules.several_columns:
        return replace(coaching(position), aside=say("Triple is too large to solve for a target."))
    aside = say("I play for {total} once {most} boxes or fewer are open.", total=target, most=MOST_OPEN)
    return replace(coaching(position), aside=aside)


def _link(view: AskView) -> str:
    """It names the rules, so that it shows the same to someone who plays by others."""
    rules, fields = view.rules, [("dice", "".join(map(str, view.dice))), ("left", str(view.rolls_left))]
    for column, card in enumerate(view.sheet):
        fields += [(field_name(box, column), str(points)) for box, points in card.entries]
        fields += [(field_name(EXTRAS, column), str(card.extra_bonus))] if card.extra_bonus else []
    fields += [("target", str(view.target))] if view.target else []
    return urlencode([*fields, ("rules", rules.id), *(("house", name) for name in rules.house)])


@route(blueprint, "/coach", Rule.ANYONE, load=Load.COSTLY)
def ask() -> ResponseReturnValue:
    """Whatever was read before a fault stays on the page."""
    view, problem = AskView(blank_sheet(read_rules(identity.learner().rules))), None
    try:
        rules = inputs.rules(view.rules.key)
        view = AskView(blank_sheet(rules))
        view = replace(view, dice=tapped_dice())
        view = replace(view, rolls_left=_rolls_left(rules, view.dice), editing=_editing(rules))
        view = replace(view, sheet=_sheet(rules))
        view = replace(view, target=_target())
        if len(view.dice) == HAND_SIZE and not view.editing:
            position = Position(view.sheet, view.dice, view.rolls_left).checked()
            view = replace(view, position=position, coaching=_advice(position, view.target))
    except Refusal as refusal:
        problem = refusal
    page = render_template(
        "coach.html",
        view=view,
        problem=problem,
        link=_link(view),
        field_name=field_name,
        extras=EXTRAS,
        column_name=column_name,
    )
    return page, status_of(problem)

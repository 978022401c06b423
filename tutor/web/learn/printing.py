"""Sheets for paper."""

import random
import re

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.classroom.strands import Strand, for_slip
from tutor.errors import Refusal, quoted
from tutor.language import say
from tutor.practice.skills import read_skill
from tutor.questions.question import Scene
from tutor.questions.slips import Slip
from tutor.rules.boxes import read_box
from tutor.rules.position import blank_sheet
from tutor.rules.rulesets import Rules
from tutor.store.items import Level
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Load, Rule, route
from tutor.web.errors import status_of
from tutor.web.learn import copies
from tutor.web.learn.worksheets import MAX_LEVELS, MAX_VERSIONS, NEW_SERIES, versions
from tutor.web.play import cardview

blueprint = Blueprint("printing", __name__)

GAMES_PER_CARD = 4
SHEET_NUMBER = re.compile(rf"({NEW_SERIES}?)(\d{{1,10}})[A-Z]?")


@route(blueprint, "/print", Rule.ANYONE)
def menu(problem: Refusal | None = None) -> ResponseReturnValue:
    """With a `problem`, it shows again what was chosen."""
    return render_template(
        "print/menu.html", most_versions=MAX_VERSIONS, most_levels=MAX_LEVELS, problem=problem
    ), status_of(problem)


def _rules() -> Rules:
    return inputs.rules(identity.learner().rules)


def _levels() -> list[Level]:
    chosen = (inputs.skill_and_level(name) for name in request.args.getlist("skill") if name)
    levels = [Level(name, read_skill(name).require(level)) for name, level in dict.fromkeys(chosen)]
    if len(levels) > MAX_LEVELS:
        raise Refusal(
            say(
                "One side has room for {most} levels, and you chose {chosen}. Untick some.",
                most=MAX_LEVELS,
                chosen=len(levels),
            )
        )
    return levels


def _strands(rules: Rules) -> list[Strand]:
    levels = _levels()
    if inputs.text("slip"):
        slip = inputs.pick("slip", {slip.value: slip for slip in Slip})
        boxes = [read_box(box) for box in dict.fromkeys(request.args.getlist("box"))]
        found = for_slip(slip, rules, levels, boxes)
        if not found:
            raise Refusal(say("No question can bring out that slip under these rules."))
        return found
    if not levels:
        raise Refusal(say("Choose at least one skill for the worksheet."))
    return [Strand(level) for level in levels]


def _sheet_number() -> str:
    """As it is printed, with or without its version's letter."""
    if not (typed := inputs.text("seed").strip()):
        return ""
    if not (found := SHEET_NUMBER.fullmatch(typed.upper())):
        raise Refusal(say("A sheet’s number looks like N417 or 417, not {typed}.", typed=quoted(typed)))
    return f"{found[1]}{int(found[2])}"


@route(blueprint, "/print/worksheet", Rule.ANYONE, load=Load.COSTLY)
def worksheet() -> ResponseReturnValue:
    try:
        rules, count = _rules().plain, inputs.number("versions", 1, MAX_VERSIONS, 1)
        strands, number = _strands(rules), _sheet_number()
    except Refusal as refusal:
        return menu(refusal)
    if not number:
        # The address says all, so a reload, or a colleague with other rules, gets the same sheet.
        address = url_for(
            ".worksheet",
            skill=[str(strand.level) for strand in strands],
            slip=strands[0].slip,
            box=request.args.getlist("box"),
            rules=rules.key,
            versions=count,
            seed=f"{NEW_SERIES}{random.randrange(10_000)}",
            language=request.args.get(copies.LANGUAGE),
            for_class=request.args.get(copies.FOR_CLASS),
        )
        return redirect(address)
    return render_template(
        "print/worksheet.html", versions=versions(strands, rules, number, count), copies=copies.for_anyone()
    )


@route(blueprint, "/print/card", Rule.ANYONE)
def score_card() -> str:
    rules = _rules()
    view = cardview.card_view(Scene(rules, sheets=(blank_sheet(rules),), totals=True), guide=True)
    headings = (
        view.headings
        if rules.several_columns
        else [say("Game {number}", number=n + 1) for n in range(GAMES_PER_CARD)]
    )
    return render_template(
        "print/card.html", rules=rules, view=view, headings=headings, copies=copies.for_anyone()
    )

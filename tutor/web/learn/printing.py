"""Sheets for paper."""

import random

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from tutor.language import say
from tutor.practice.skills import read_skill
from tutor.questions.question import Scene
from tutor.rules.position import blank_sheet
from tutor.rules.rulesets import Rules
from tutor.web import inputs
from tutor.web.auth import identity
from tutor.web.auth.access import Load, Rule, route
from tutor.web.learn.worksheets import MAX_VERSIONS, versions
from tutor.web.play import cardview

blueprint = Blueprint("printing", __name__)

GAMES_PER_CARD = 4


@route(blueprint, "/print", Rule.ANYONE)
def menu() -> str:
    return render_template("print/menu.html", most_versions=MAX_VERSIONS)


def _rules() -> Rules:
    return inputs.rules(identity.learner().rules)


@route(blueprint, "/print/worksheet", Rule.ANYONE, load=Load.COSTLY)
def worksheet() -> ResponseReturnValue:
    name, level = inputs.skill_and_level()
    skill, rules = read_skill(name), _rules().plain
    level, copies = skill.require(level), inputs.number("versions", 1, MAX_VERSIONS, 1)
    seed = inputs.number("seed", 0, 10**9, random.randrange(10_000))
    if not inputs.text("seed").strip():
        # The address says all, so a reload, or a colleague with other rules, gets the same sheet.
        address = url_for(".worksheet", skill=skill.item(level), rules=rules.key, versions=copies, seed=seed)
        return redirect(address)
    sheets = versions(skill, level, rules, seed, copies)
    return render_template("print/worksheet.html", skill=skill, level=level, versions=sheets, rules=rules)


@route(blueprint, "/print/card", Rule.ANYONE)
def score_card() -> str:
    rules = _rules()
    view = cardview.card_view(Scene(rules, sheets=(blank_sheet(rules),), totals=True), guide=True)
    headings = (
        view.headings
        if rules.several_columns
        else [say("Game {number}", number=n + 1) for n in range(GAMES_PER_CARD)]
    )
    return render_template("print/card.html", rules=rules, view=view, headings=headings)

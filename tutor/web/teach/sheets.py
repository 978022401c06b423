"""A worksheet for each pupil of a class, with the keys at the end."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts import pupils
from tutor.classroom import assignments, class_languages, own_sheets
from tutor.errors import Refusal
from tutor.language import say, sentences
from tutor.rules.rulesets import read_rules
from tutor.store import learners, sheet_sets
from tutor.store.classes import Class
from tutor.web import inputs
from tutor.web.auth.access import Load, Rule, route
from tutor.web.learn import worksheets
from tutor.web.site import db
from tutor.web.teach import reportview

blueprint = Blueprint("sheets", __name__, url_prefix="/teach/class/<int:class_id>")

SHEETS_A_PAGE = 100


@route(blueprint, "/sheets", Rule.TEACHER, "POST", load=Load.COSTLY)
def make(class_: Class) -> ResponseReturnValue:
    roll = learners.in_class(db(), class_.id)
    if not roll:
        raise Refusal(say("This class has no pupils yet, so there is nobody to make a sheet for."))
    rules = assignments.usual_rules(db(), class_.id)
    gaps = own_sheets.settle(db(), roll, rules)
    made = inputs.once(lambda: sheet_sets.add(db(), class_.id, rules.key, gaps))
    return redirect(url_for(".show", class_id=class_.id, set=made), 303)


@route(blueprint, "/sheets", Rule.TEACHER, load=Load.COSTLY)
def show(class_: Class) -> ResponseReturnValue:
    if not inputs.text("set"):
        return redirect(url_for("reports.report", class_id=class_.id))
    chosen = {one.id: one for one in sheet_sets.of_class(db(), class_.id)}.get(
        inputs.number("set", 1, 10**15)
    )
    if chosen is None:
        raise Refusal(
            say("This class has no such set of sheets. It keeps its latest {most}.", most=sheet_sets.KEPT)
        )
    roll, gaps = learners.in_class(db(), class_.id), own_sheets.in_set(db(), chosen.id)
    having = [pupil for pupil in roll if pupil.id in gaps]
    pages = [having[start : start + SHEETS_A_PAGE] for start in range(0, len(having), SHEETS_A_PAGE)] or [[]]
    page, rules = inputs.number("page", 1, len(pages), 1), read_rules(chosen.rules)
    sheets = {
        pupil.id: worksheets.sheet(
            [gap.strand for gap in gaps[pupil.id]], rules, f"{chosen.id}-{pupil.id}", number=chosen.number
        )
        for pupil in pages[page - 1]
    }
    return render_template(
        "print/own_sheets.html",
        class_=class_,
        chosen=chosen,
        labels=pupils.labels(roll),
        faces=pupils.faces(pages[page - 1]),
        sheets=sheets,
        reads=class_languages.on_paper(pages[page - 1], class_),
        reasons={pupil: sentences(*map(reportview.reason_for, gaps[pupil])) for pupil in sheets},
        pages=pages,
        page=page,
    )

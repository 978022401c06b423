"""The Growth tab: the checks before and after a unit, their marks, and the pages to print."""

from collections.abc import Sequence

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.accounts import pupils
from tutor.classroom import assignments, class_languages, growth, next_year, unit_check, unit_check_pairs
from tutor.classroom.tasks import Task, Work
from tutor.classroom.timetable import today
from tutor.classroom.unit_check import BEFORE, FORMS
from tutor.errors import Refusal
from tutor.language import listed, say, say_count, sentences
from tutor.rules.rulesets import read_rules
from tutor.store import classes, learners, unit_checks
from tutor.store.classes import Class
from tutor.store.unit_checks import Pair
from tutor.web import charts, inputs
from tutor.web.auth.access import Load, Rule, route
from tutor.web.errors import status_of
from tutor.web.learn import copies
from tutor.web.learn.worksheets import Sheet
from tutor.web.site import db, site
from tutor.web.teach import growth_words

blueprint = Blueprint("growth", __name__, url_prefix="/teach/class/<int:class_id>/growth")
blueprint.add_app_template_global(unit_check.title, "check_title")


def _named_pair(class_: Class) -> Pair | None:
    """A page names its pair, so that marks typed into it reach that pair even after a new one has begun."""
    wanted = inputs.number("pair", 1, 10**15, 0)
    own = {pair.id: pair for pair in unit_checks.of_class(db(), class_.id)}
    return own.get(wanted) or abort(404) if wanted else None


def _shown_pair(class_: Class) -> Pair | None:
    return _named_pair(class_) or unit_check_pairs.current(db(), site().course, class_.id)


def _pair_in_use(class_: Class) -> Pair:
    return _named_pair(class_) or unit_check_pairs.in_use(db(), site().course, class_.id)


def _form() -> str:
    return inputs.pick("form", {form: form for form in FORMS}, BEFORE)


def _class_page(template: str, class_: Class) -> str:
    found = growth.of_class(db(), class_.id, _shown_pair(class_))
    return render_template(
        template,
        class_=class_,
        found=found,
        known=charts.known(found.known),
        labels=pupils.labels(found.pupils),
        faces=pupils.faces(found.pupils),
        pairs=unit_checks.of_class(db(), class_.id),
        current=unit_check_pairs.current(db(), site().course, class_.id),
        plainly=growth_words.plainly,
        today=today(),
    )


@route(blueprint, "", Rule.TEACHER, load=Load.COSTLY)
def page(class_: Class) -> str:
    return _class_page("growth/page.html", class_)


@route(blueprint, "/class", Rule.TEACHER, load=Load.COSTLY)
def class_sheet(class_: Class) -> str:
    return _class_page("growth/class.html", class_)


@route(blueprint, "/families", Rule.TEACHER, load=Load.COSTLY)
def families(class_: Class) -> str:
    wanted, pair = inputs.text("pupil"), _shown_pair(class_)
    everyone = learners.in_class(db(), class_.id)
    roll = [pupil for pupil in everyone if wanted in ("", pupil.id)]
    if wanted and not roll:
        abort(404)
    rules = assignments.usual_rules(db(), class_.id)
    pages = [growth_words.family_page(growth.of_pupil(db(), pupil, pair), rules) for pupil in roll]
    return render_template(
        "growth/families.html",
        class_=class_,
        pages=pages,
        labels=pupils.labels(everyone),
        faces=pupils.faces(roll),
        reads=class_languages.on_paper(roll, class_),
        drawn=charts.known,
        today=today(),
    )


def _set_from(class_: Class, pair: Pair, form: str) -> str:
    """The first date on which the whole class has this form on its tablets, if it is set."""
    found = (
        work.starts or today()
        for work in classes.assignments(db(), class_.id)
        if (work.kind, work.target, work.whole_class) == (Work.CHECK, form, True)
        and not (work.withdrawn_at or work.shelved)
        and unit_checks.of_assignment(db(), work.id) == pair
    )
    return min(found, default="")


@route(blueprint, "/check", Rule.TEACHER, load=Load.COSTLY)
def check(class_: Class, faulty: Sequence[str] = ()) -> ResponseReturnValue:
    """`faulty` are the pupils whose marks were refused. Those show again as they were typed."""
    pair, form, roll = _pair_in_use(class_), _form(), learners.in_class(db(), class_.id)
    labels = pupils.labels(roll)
    problem = _refusal([labels[pupil_id] for pupil_id in faulty], pair) if faulty else None
    return render_template(
        "growth/check.html",
        class_=class_,
        pair=pair,
        form=form,
        is_current=pair == unit_check_pairs.current(db(), site().course, class_.id),
        copies=copies.for_class(class_),
        set_from=_set_from(class_, pair, form),
        sheet=Sheet("", read_rules(pair.rules), unit_check.questions(pair, form)),
        today=today(),
        sittings={pupil.id: unit_check.checks_in(db(), pair, pupil.id).sitting(form) for pupil in roll},
        labels=labels,
        faces=pupils.faces(roll),
        refused={pupil_id: inputs.text(f"mark-{pupil_id}") for pupil_id in faulty},
        problem=problem,
    ), status_of(problem)


def _refusal(names: Sequence[str], pair: Pair) -> Refusal:
    unsaved = say_count(
        "The mark for {names} was not saved.",
        "The marks for {names} were not saved.",
        len(names),
        names=listed(names),
    )
    rule = say("A mark is a whole number from 0 to {most}, or blank for an absent pupil.", most=pair.count)
    return Refusal(sentences(unsaved, rule, say("Any other marks are saved.")))


@route(blueprint, "/marks", Rule.TEACHER, "POST", load=Load.COSTLY)
def marks(class_: Class) -> ResponseReturnValue:
    """Only the fields that were changed count, so a page left open in another tab wipes nothing."""
    pair, form = _pair_in_use(class_), _form()
    sent = {pupil.id: request.form.get(f"mark-{pupil.id}") for pupil in learners.in_class(db(), class_.id)}
    typed = {
        pupil_id: text
        for pupil_id, text in sent.items()
        if text is not None and text != request.form.get(f"was-{pupil_id}")
    }
    if faulty := unit_check.save_marks(db(), pair, form, typed):
        return check(class_, faulty)
    flash(str(say("The marks are saved.")))
    return redirect(url_for(".check", class_id=class_.id, form=form, pair=pair.id), 303)


@route(blueprint, "/set", Rule.TEACHER, "POST", load=Load.COSTLY)
def set_check(class_: Class) -> ResponseReturnValue:
    next_year.require_open(class_)
    pair, form = unit_check_pairs.in_use(db(), site().course, class_.id), _form()
    with db().transaction():
        if not "" < _set_from(class_, pair, form) <= today():
            assignments.assign(db(), class_.id, Task(Work.CHECK, form), rules=pair.rules)
            unit_checks.take_on_work(db(), pair)
    flash(str(say("Assigned: {work}.", work=unit_check.title(form))))
    return redirect(url_for(".check", class_id=class_.id, form=form), 303)


@route(blueprint, "/afresh", Rule.TEACHER, "POST", load=Load.COSTLY)
def afresh(class_: Class) -> ResponseReturnValue:
    if old := _named_pair(class_):
        unit_check_pairs.start_afresh(db(), site().course, class_.id, old)
        flash(str(say("The class has a new pair of checks. The earlier results are kept.")))
    return redirect(url_for(".page", class_id=class_.id), 303)

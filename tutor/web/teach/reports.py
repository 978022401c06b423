"""Knowing the class: the grid, small groups, one pupil's answers, and exports."""

from collections.abc import Iterable

from flask import Blueprint, Response, render_template, request

from tutor.accounts import pupils
from tutor.classroom import assignments, export, reports, small_groups, unit_check
from tutor.language import Text
from tutor.practice import growth
from tutor.practice.skills import STANDARDS
from tutor.store import answers, classes, games, learners, memories, sheet_sets
from tutor.store.classes import Class
from tutor.store.learners import Learner
from tutor.web import charts, inputs
from tutor.web.auth.access import Load, Rule, route
from tutor.web.learn.progressview import Marks
from tutor.web.site import db, site
from tutor.web.teach import reportview

blueprint = Blueprint("reports", __name__, url_prefix="/teach")

ANSWERS_A_PAGE, LATEST_ASSIGNMENTS = 50, 8


@route(blueprint, "/class/<int:class_id>/grid", Rule.TEACHER, load=Load.COSTLY)
def grid(class_: Class) -> str:
    roll = learners.in_class(db(), class_.id)
    found = reports.grid(db(), roll)
    return render_template(
        "teach/grid.html",
        class_=class_,
        labels=pupils.labels(roll),
        faces=pupils.faces(roll),
        skills=found.skills,
        cells=reportview.cells(found),
        standards=STANDARDS,
        practised_in=reports.levels_by_standard(),
    )


@route(blueprint, "/class/<int:class_id>/report", Rule.TEACHER, load=Load.COSTLY)
def report(class_: Class) -> str:
    roll, rules = learners.in_class(db(), class_.id), assignments.usual_rules(db(), class_.id)
    cards = [reportview.slip_card(shared, rules, class_.id) for shared in small_groups.suggest(db(), roll)]
    return render_template(
        "teach/report.html",
        class_=class_,
        labels=pupils.labels(roll),
        faces=pupils.faces(roll),
        strengths={pupil: reportview.strengths(row) for pupil, row in reports.grid(db(), roll).rows.items()},
        together=[card for card in cards if len(card.shared.times) > 1],
        alone=[card for card in cards if len(card.shared.times) == 1],
        within_days=small_groups.WITHIN_DAYS,
        lessons=site().course.lessons,
        sets=sheet_sets.of_class(db(), class_.id),
    )


@route(blueprint, "/pupil/<pupil_id>", Rule.TEACHER, load=Load.COSTLY)
def pupil_page(pupil: Learner, class_: Class, problem: Text = "") -> str:
    """With a `problem`, the pupil's form was refused, and shows again what was sent."""
    work = assignments.progress_of(db(), pupil)[::-1]
    found = answers.latest(db(), pupil.id, ANSWERS_A_PAGE + 1, inputs.number("before", 0, 10**15, 10**15))
    return render_template(
        "teach/pupil.html",
        class_=class_,
        pupil=pupil,
        problem=problem,
        classes=classes.taught_by(db(), class_.teacher_id),
        form=reportview.PupilForm.of(pupil, request.form if problem else {}),
        answers=[(answer, reportview.notes_on(answer)) for answer in found[:ANSWERS_A_PAGE]],
        older=found[ANSWERS_A_PAGE - 1].id if len(found) > ANSWERS_A_PAGE else None,
        strengths=reportview.strengths(reports.grid(db(), [pupil]).rows[pupil.id]),
        latest_work=work[:LATEST_ASSIGNMENTS],
        older_work=work[LATEST_ASSIGNMENTS:],
        bests=games.bests(db(), pupil.id),
        known=charts.known(growth.over_time(db(), [pupil.id])),
        marks=Marks(memories.of(db(), pupil.id)),
        checks=unit_check.history(db(), pupil.id),
    )


def _download(rows: Iterable[export.Row], name: str) -> Response:
    """The file's name holds no one's name, so nothing typed reaches a header."""
    chunks = export.as_csv(rows, inputs.pick("separator", {"comma": ",", "semicolon": ";"}, "comma"))
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}  # not read by people
    return Response(chunks, mimetype="text/csv", headers=headers)


@route(blueprint, "/class/<int:class_id>/export", Rule.TEACHER, load=Load.COSTLY)
def export_class(class_: Class) -> Response:
    rows = inputs.pick(
        "what",
        {"skills": export.summary_rows, "answers": export.answer_rows, "work": export.work_rows},
        "skills",
    )
    name = f"class-{class_.id}-{inputs.text('what') or 'skills'}"
    return _download(rows(db(), learners.in_class(db(), class_.id)), name)


@route(blueprint, "/pupil/<pupil_id>/export", Rule.TEACHER, load=Load.COSTLY)
def export_pupil(pupil: Learner, class_: Class) -> Response:
    return _download(export.answer_rows(db(), [pupil]), f"class-{class_.id}-pupil-{pupil.id[:6]}")

"""A learner's own progress. Nobody is compared with anybody else here."""

from datetime import date

from flask import Blueprint, render_template

from tutor.practice import growth
from tutor.practice.rounds import Kind
from tutor.rules.rulesets import read_rules
from tutor.store import games, memories, records, rounds, steps
from tutor.web import charts
from tutor.web.auth import identity
from tutor.web.auth.access import Rule, route
from tutor.web.learn.progressview import FACT_COUNTS, Marks, fact_walls
from tutor.web.site import db, site

blueprint = Blueprint("progress", __name__)

LISTED = 5


@route(blueprint, "/progress", Rule.LEARNER)
def progress() -> str:
    learner = identity.learner()
    known, today = memories.of(db(), learner.id), date.today()
    marks = Marks(known)
    path, finished = site().course.path, steps.lessons(db(), learner.id)
    grown = growth.then_and_now(db(), learner.id, known, today)
    return render_template(
        "progress.html",
        boxes=marks.boxes(read_rules(learner.rules)),
        facts=marks.facts(),
        fact_counts=FACT_COUNTS,
        marks=marks,
        grown=grown,
        walls=fact_walls(grown.then.facts | grown.now.facts),
        week=growth.this_week(db(), learner.id, today),
        lessons_done=sum(bool(finished.get(lesson.id)) for lesson in path),
        lesson_count=len(path),
        known=charts.known(growth.over_time(db(), [learner.id])),
        played=next(iter(records.scores(db(), learner.id)), None),
        bests=games.bests(db(), learner.id),
        sprint=rounds.best(db(), learner.id, Kind.SPRINT),
        rounds=rounds.latest(db(), learner.id, LISTED),
    )

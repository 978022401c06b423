"""Sitting the checks before and after a unit. They measure only, and bear on neither mastery nor practice."""

import hashlib
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tutor.classroom.unit_check_forms import matched_forms
from tutor.classroom.unit_check_keeping import read_forms, write_forms
from tutor.errors import Refusal
from tutor.language import Text, say
from tutor.questions.question import Feedback, Question
from tutor.questions.typed import read_number
from tutor.rules.rulesets import Rules
from tutor.store import classes, unit_checks
from tutor.store.classes import Assignment
from tutor.store.database import Database
from tutor.store.items import Level
from tutor.store.learners import Learner
from tutor.store.unit_checks import CheckAnswer, Mark, Pair

FORMS = BEFORE, AFTER = "before", "after"
STANDARD = (
    *(Level("add-dice", 2), Level("groups", 1), Level("add-dice", 3), Level("groups", 3)),
    *(Level("groups-plus", 2), Level("score", 1), Level("score", 1), Level("to-63", 1)),
    *(Level("running-total", 2), Level("section-total", 1)),
)
"""What is asked of a class that has no unit."""


def title(form: str) -> Text:
    return say("First check") if form == BEFORE else say("Second check")


def questions(pair: Pair, form: str) -> Sequence[Question]:
    return read_forms(pair.questions)[FORMS.index(form)]


def draw_pair(class_id: int, unit_id: str, levels: Sequence[Level], rules: Rules, edition: int) -> Pair:
    """Not yet stored."""
    written = write_forms(matched_forms(levels, rules, edition))
    stamp = hashlib.sha256(written.encode()).hexdigest()[:16]
    return Pair(0, class_id, unit_id, rules.key, edition, time.time(), len(levels), stamp, written)


@dataclass(frozen=True)
class Sitting:
    """What one pupil did in one form."""

    out_of: int
    answers: tuple[CheckAnswer, ...] = ()
    paper: Mark | None = None
    closed: bool = False
    """A first check that was not finished before the second was begun would no longer be a first check."""

    @property
    def on_tablet(self) -> int | None:
        """A check that is half done has no score."""
        return (
            sum(answer.correct for answer in self.answers) if len(self.answers) == self.out_of > 0 else None
        )

    @property
    def score(self) -> int | None:
        """A typed mark counts over a tablet's, so that the teacher has the last word."""
        return self.paper.mark if self.paper else self.on_tablet

    @property
    def begun(self) -> bool:
        return bool(self.answers or self.paper)

    @property
    def done(self) -> bool:
        """There is nothing left for the pupil to do."""
        return self.closed or self.score is not None

    @property
    def result(self) -> Text:
        if self.score is None:
            return say("(missed, and now closed)") if self.closed else ""
        return say("{part} of {whole}", part=self.score, whole=self.out_of)


@dataclass(frozen=True)
class Checks:
    """What one pupil did in one pair."""

    pair: Pair
    before: Sitting
    after: Sitting

    def sitting(self, form: str) -> Sitting:
        return self.before if form == BEFORE else self.after

    @property
    def gain(self) -> int | None:
        before, after = self.before.score, self.after.score
        return None if before is None or after is None else after - before


def _own(db: Database, pupil_id: str, pairs: Sequence[Pair]) -> list[Checks]:
    answers, marks = unit_checks.answers_of(db, pupil_id), unit_checks.marks_of(db, pupil_id)

    def sitting(pair: Pair, form: str) -> Sitting:
        given = tuple(answer for answer in answers if (answer.pair_id, answer.form) == (pair.id, form))
        paper = next((mark for mark in marks if (mark.pair_id, mark.form) == (pair.id, form)), None)
        return Sitting(pair.count, given, paper)

    return [Checks(pair, sitting(pair, BEFORE), sitting(pair, AFTER)) for pair in pairs]


def _completed(checks: Checks, others: Sequence[Checks]) -> Checks:
    """A first check with the very same questions carries over, as when a pupil moves class mid-unit."""
    before = checks.before
    for other in others:
        waiting = other.before.score is not None and not other.after.begun
        if before.score is None and waiting and other.pair.stamp == checks.pair.stamp:
            before = other.before
    return replace(checks, before=replace(before, closed=before.score is None and checks.after.begun))


def checks_in(db: Database, pair: Pair, pupil_id: str) -> Checks:
    checks, *others = _own(db, pupil_id, [pair, *unit_checks.taken_by(db, pupil_id)])
    return _completed(checks, others)


def history(db: Database, pupil_id: str) -> list[Checks]:
    """Every pair that the pupil has begun, in any class, the oldest first."""
    found = _own(db, pupil_id, unit_checks.taken_by(db, pupil_id))
    return [_completed(checks, found) for checks in found]


def sitting_for(db: Database, assignment: Assignment, pupil: Learner) -> Sitting:
    pair = unit_checks.of_assignment(db, assignment.id)
    return checks_in(db, pair, pupil.id).sitting(assignment.target) if pair else Sitting(0)


def answer(
    db: Database, pair: Pair, assignment: Assignment, pupil: Learner, number: int, given: str | None
) -> Feedback | None:
    """`given` is None for “I don’t know”. Only the next question is taken, and only once.

    Returns feedback only for an answer that cannot be read, so that no verdict gets out.
    """
    form = assignment.target
    with db.transaction():
        sitting = checks_in(db, pair, pupil.id).sitting(form)
        if sitting.done or number != len(sitting.answers):
            return None
        feedback = None if given is None else questions(pair, form)[number].grade(given)
        if feedback and not feedback.graded:
            return feedback
        right = bool(feedback and feedback.right)
        unit_checks.add_answer(
            db, CheckAnswer(pupil.id, pair.id, form, number, given or "", right, time.time())
        )
        classes.begin(db, pupil.id, assignment.id)
    return None


def _read_mark(typed: str, out_of: int) -> int | None:
    try:
        mark = read_number(typed.removesuffix(f"/{out_of}"))
    except Refusal:
        return None
    return mark if mark <= out_of else None


def save_marks(db: Database, pair: Pair, form: str, typed: Mapping[str, str]) -> list[str]:
    """By the pupil's id. A blank takes the mark away. Returns whose could not be read, and saves the rest."""
    faulty = []
    with db.transaction():
        for pupil_id, text in typed.items():
            if not text.strip():
                unit_checks.clear_mark(db, pupil_id, pair.id, form)
            elif (mark := _read_mark(text.strip(), pair.count)) is None:
                faulty.append(pupil_id)
            else:
                unit_checks.save_mark(db, Mark(pupil_id, pair.id, form, mark, time.time()))
    return faulty

"""CSV that Excel opens properly: accents intact, and nothing run as a formula or read as a date."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import islice

from tutor.classroom.reports import grid
from tutor.store import answers, memories
from tutor.store.database import Database
from tutor.store.learners import Learner

Row = Sequence[object]

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]|\d+[-/]\d+([-/]\d+)?$")
# Excel splits on the separator of its own region, so a formula could start after either one.
_AFTER_SEPARATOR = re.compile(r"(?<=[,;])(?=\s*[=+\-@])")


def _safe(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    text = _AFTER_SEPARATOR.sub("'", cell)
    return f"'{text}" if _FORMULA.match(text) else text


def as_csv(rows: Iterable[Row], separator: str) -> Iterator[bytes]:
    """In pieces, so that a year of answers is never in memory at once."""
    yield codecs.BOM_UTF8
    remaining = iter(rows)
    while piece := list(islice(remaining, 1000)):
        text = io.StringIO()
        csv.writer(text, delimiter=separator).writerows(map(_safe, row) for row in piece)
        yield text.getvalue().encode()


def summary_rows(db: Database, pupils: Sequence[Learner]) -> Iterator[Row]:
    found = grid(db, pupils)
    yield ("Name", "ID", "Answers", "Right", *(skill.name for skill in found.skills))
    for pupil in pupils:
        weeks = memories.weeks_of(db, pupil.id)
        cells = (f"{standing}, level {level}" if level else "" for standing, level in found.cells[pupil.id])
        yield (
            pupil.name,
            pupil.roster_id,
            sum(w.answers for w in weeks),
            sum(w.rights for w in weeks),
            *cells,
        )


def answer_rows(db: Database, pupils: Sequence[Learner]) -> Iterator[Row]:
    question = ("Where", "Skill", "Level", "Question", "Shown", "Right answer")
    yield ("Name", "ID", "When", *question, "Answer", "Right", "Slip", "Hints", "Milliseconds")
    for pupil in pupils:
        for a in answers.everything(db, pupil.id):
            when = f"{datetime.fromtimestamp(a.at):%Y-%m-%d %H:%M:%S}"
            asked = (a.source, a.skill, a.level, a.prompt, a.shown, a.expected)
            yield (
                pupil.name,
                pupil.roster_id,
                when,
                *asked,
                a.said,
                int(a.correct),
                a.mistake,
                a.hints,
                a.ms,
            )

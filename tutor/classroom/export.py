"""CSV that Excel opens properly: accents intact, and nothing run as a formula or read as a date."""

# not read by people
# Headings and cells are English in every language: spreadsheets and scripts look them up.

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import islice

from tutor.classroom import unit_check
from tutor.classroom.assignments import progress_of
from tutor.classroom.reports import grid
from tutor.language.english import in_english
from tutor.store import answers, memories, unit_checks
from tutor.store.database import Database
from tutor.store.learners import Learner

Row = Sequence[object]

_SIGN = r"[=+\-@＝＋－＠]"
_FORMULA_OR_DATE = re.compile(rf'[\s"]*{_SIGN}|[\t\r]|\d+[-/]\d+([-/]\d+)?$')
# A spreadsheet splits on its own region's separator, not the file's, and then drops the quotes that follow.
_AFTER_SEPARATOR = re.compile(rf'(?<=[,;|\t\r\n])(?=[\s"]*{_SIGN})')
_AFTER_SPACE = re.compile(rf'(?<=\s)(?="*{_SIGN})')
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+"
_PLAIN_NUMBER = re.compile(r"0|[1-9]\d{0,10}")
_READ_AS_VALUE = re.compile(rf"(?i)(?=.*\d)(?:[\d\W]|(?<=\d)e(?=[+-]?\d)|{_MONTH}|[ap]m?$)+|true|false")


def _safe(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    text = _AFTER_SEPARATOR.sub("'", cell)
    return f"'{text}" if _FORMULA_OR_DATE.match(text) else text


def _verbatim(text: str) -> str:
    """A name or an id that a spreadsheet must not take for a number or a date, as it would 00123 or 12E3."""
    altered = _READ_AS_VALUE.fullmatch(text) and not _PLAIN_NUMBER.fullmatch(text)
    return ("'" if altered else "") + _AFTER_SPACE.sub("'", text)


def _who(pupil: Learner) -> Row:
    return _verbatim(pupil.name), _verbatim(pupil.roster_id)


def _when(at: float) -> str:
    return f"{datetime.fromtimestamp(at):%Y-%m-%d %H:%M:%S}"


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
    skills = (in_english(skill.name) for skill in found.skills)
    yield ("Name", "ID", "Answers", "Right", *skills, "Check before", "Check after", "Check out of")
    for pupil in pupils:
        weeks = memories.weeks_of(db, pupil.id)
        cells = (f"{standing}, level {level}" if level else "" for standing, level in found.cells[pupil.id])
        yield (
            *_who(pupil),
            sum(w.answers for w in weeks),
            sum(w.rights for w in weeks),
            *cells,
            *_latest_checks(db, pupil),
        )


def _latest_checks(db: Database, pupil: Learner) -> Row:
    """A check that was missed or left half done is an empty cell, and not a zero."""
    latest = next(reversed(unit_check.history(db, pupil.id)), None)
    return (latest.before.score, latest.after.score, latest.pair.count) if latest else (None,) * 3


def _check_rows(db: Database, pupil: Learner) -> Iterator[Row]:
    """In the columns of `answer_rows`."""
    pairs = {pair.id: pair for pair in unit_checks.taken_by(db, pupil.id)}

    def start(at: float, form: str) -> Row:
        return (*_who(pupil), _when(at), f"check {form}")

    for a in unit_checks.answers_of(db, pupil.id):
        q = unit_check.questions(pairs[a.pair_id], a.form)[a.number]
        asked = (q.skill, q.level, *map(in_english, (q.prompt, q.shown, q.key)))
        yield (*start(a.at, a.form), *asked, a.given or "I don't know", int(a.correct), "", 0, "")
    for m in unit_checks.marks_of(db, pupil.id):
        what = f"Mark on paper, out of {pairs[m.pair_id].count}"
        yield (*start(m.at, m.form), "", "", what, "", "", m.mark, "", "", "", "")


def work_rows(db: Database, pupils: Sequence[Learner]) -> Iterator[Row]:
    """A row for each piece of work that each pupil has had so far."""
    yield ("Name", "ID", "Set for", "Work", "Kind", "Status", "Right", "Answered", "Result", "Withdrawn")
    for pupil in pupils:
        for item in progress_of(db, pupil):
            work = item.assignment
            yield (
                *_who(pupil),
                _when(work.set_at),
                in_english(item.title),
                "exit ticket" if work.exit_ticket else work.kind,
                in_english(item.status),
                *(item.marks or ("", "")),
                in_english(item.result),
                int(bool(work.withdrawn_at)),
            )


def answer_rows(db: Database, pupils: Sequence[Learner]) -> Iterator[Row]:
    question = ("Where", "Skill", "Level", "Question", "Shown", "Right answer")
    yield ("Name", "ID", "When", *question, "Answer", "Right", "Slip", "Hints", "Milliseconds")
    for pupil in pupils:
        for a in answers.everything(db, pupil.id):
            asked = (a.source, a.skill, a.level, *a.wording, in_english(a.expected))
            yield (
                *_who(pupil),
                _when(a.at),
                *asked,
                in_english(a.said),
                int(a.correct),
                a.mistake,
                a.hints,
                a.ms,
            )
        yield from _check_rows(db, pupil)

"""Pupils who answer real questions, rightly or with a chosen slip."""

from itertools import islice

from tutor.classroom.strands import Deck, Strand, slipped_answer
from tutor.names import new_id
from tutor.practice import log, sources
from tutor.rules.rulesets import DEFAULT_RULES
from tutor.store import answers
from tutor.store.items import read_level


def questions(db, pupil, level, count, slip=None, focus=()):
    seed = f"{pupil.name}-{len(answers.everything(db, pupil.id))}"
    stream = Deck(DEFAULT_RULES, seed).questions(Strand(read_level(level), slip, focus), "")
    return islice((q for q in stream if not slip or (slipped_answer(q, slip) and not q.trivial)), count)


def give(db, pupil, question, answer, hints=0):
    log.submit(db, pupil.id, new_id(), sources.PRACTICE, question, log.Attempt(answer, hints))


def slips(db, pupil, level, slip, times=2, focus=()):
    for question in questions(db, pupil, level, times, slip, focus):
        give(db, pupil, question, slipped_answer(question, slip))


def gets_right(db, pupil, level, times, slip=None, focus=(), hints=0):
    for question in questions(db, pupil, level, times, slip, focus):
        give(db, pupil, question, question.answer, hints)


def misses(db, pupil, level, times, focus=()):
    """With a number that no slip explains."""
    for question in questions(db, pupil, level, times, focus=focus):
        give(db, pupil, question, "999")

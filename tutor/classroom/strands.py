"""What a sheet asks about: a level, perhaps only where a certain slip can be made."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, islice

from tutor.practice.skills import SKILLS, Recipe
from tutor.practice.syllabus import PREREQUISITES
from tutor.questions.question import Form, Question
from tutor.questions.slips import SLIP_LESSONS, Slip
from tutor.rules.rulesets import Rules
from tutor.store.answers import Wording, wording_of
from tutor.store.items import Level

TRIES = 150
"""Draws before a strand is taken to have nothing new. The last of 13 questions is still found."""
FOCUSED_TRIES = 12
SAMPLES, ENOUGH_SAMPLES = 30, 3
"""A level brings out a slip if this many of its samples do."""
USUAL_LEVELS = 3
REACH = 100
"""How far past the right answer a slip is looked for."""
LOOKALIKES = 0.5
"""How often a hand that scores 0 is followed by one that scores, where a slip needs zeros."""


@dataclass(frozen=True)
class Strand:
    level: Level
    slip: Slip | None = None
    focus: tuple[str, ...] = ()
    """Facts or boxes, asked in turn. An empty one is a turn for any."""

    def draw(self, rules: Rules, seed: str, focus: str = "") -> Question:
        return Recipe(self.level.skill, self.level.number, rules.key, seed, focus).question


def slipped_answer(question: Question, slip: Slip) -> str | None:
    """What a pupil with this slip would write. The question's own judge is asked, so no list is kept."""
    if question.form not in (Form.NUMBER, Form.DIFFERENCE):
        return None
    right = int(question.answer)
    if question.form is Form.DIFFERENCE:
        tries = [f"{-right:+}"]
    else:
        tries = list(map(str, sorted(range(right + REACH), key=lambda number: abs(number - right))))
    return next((given for given in tries if question.grade(given).mistake == slip), None)


@lru_cache(maxsize=4096)
def brings_out(level: Level, slip: Slip, rules: Rules) -> bool:
    if slip is Slip.ONLY_TIES:
        # The one slip in Strategy, whose questions are too costly to sample.
        return level == Level("you-need", 1)
    if level not in PREREQUISITES:
        return False
    samples = (Strand(level).draw(rules, f"sample-{number}") for number in range(SAMPLES))
    found = (question for question in samples if slipped_answer(question, slip))
    return len(list(islice(found, ENOUGH_SAMPLES))) == ENOUGH_SAMPLES


def _usual_levels(slip: Slip, rules: Rules) -> list[Level]:
    """Of the first skill that has any. Those that its lesson teaches are tried first."""
    skills = sorted(SKILLS.values(), key=lambda skill: skill.lesson != SLIP_LESSONS[slip][1])
    found = ([level for level in skill.items if brings_out(level, slip, rules)] for skill in skills)
    return next(filter(None, found), [])[:USUAL_LEVELS]


def for_slip(
    slip: Slip, rules: Rules, levels: Sequence[Level] = (), boxes: Sequence[str] = ()
) -> list[Strand]:
    """The `levels` that can bring it out, or else some that can. `boxes` get most of the turns."""
    able = [level for level in levels if brings_out(level, slip, rules)]
    on_card = tuple(box for box in boxes if box in rules.boxes)
    return [
        Strand(level, slip, (*on_card, "") if on_card and level.skill == "score" else ())
        for level in able or _usual_levels(slip, rules)
    ]


class Deck:
    """Deals one sheet's questions. None comes again while its strand has others."""

    def __init__(self, rules: Rules, seed: str, dealt: Sequence[Question] = ()) -> None:
        self.rules, self.seed = rules, seed
        self.seen: dict[Wording, int] = {}
        self.clock = count(1)
        for question in dealt:
            self.note(question)

    def note(self, question: Question) -> Question:
        self.seen[wording_of(question.prompt, question.shown)] = next(self.clock)
        return question

    def last_dealt(self, question: Question) -> int:
        """0 for never."""
        return self.seen.get(wording_of(question.prompt, question.shown), 0)

    def _draws(self, strand: Strand, name: str, focus: str) -> Iterator[Question]:
        """A focus that has run out, as a fact does at once, gives way to the whole level."""
        for attempt in range(TRIES):
            seed = f"{self.seed}-{name}-{attempt}"
            yield strand.draw(self.rules, seed, focus if attempt < FOCUSED_TRIES else "")

    def _deal(self, draws: Iterator[Question], rng: random.Random) -> Question | None:
        stale = {}
        for question in draws:
            if not (when := self.last_dealt(question)):
                return self.note(question)
            stale[when] = question
        # Any of the older half, so that the answers do not come round in the same order.
        older = sorted(stale)[: (len(stale) + 1) // 2]
        return self.note(stale[rng.choice(older)]) if older else None

    def questions(self, strand: Strand, name: str) -> Iterator[Question]:
        rng, last = random.Random(f"{self.seed}-{name}"), None
        for number in count():
            focus = strand.focus[number % len(strand.focus)] if strand.focus else ""
            turn = f"{name}-{number}"
            if not (slip := strand.slip):
                draws = self._draws(strand, turn, focus)
            elif last and last.box and last.answer == "0" and rng.random() < LOOKALIKES:
                # Or every answer on the sheet would be 0.
                draws = (q for q in self._draws(strand, turn, last.box) if q.answer != "0")
            else:
                draws = (q for q in self._draws(strand, turn, focus) if slipped_answer(q, slip))
            last = self._deal(draws, rng) or self.note(strand.draw(self.rules, turn))
            yield last

"""The figures behind the Growth tab, the page for the class, and the page for each family."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import fmean

from tutor.classroom import unit_check
from tutor.classroom.unit_check import Checks
from tutor.practice.chooser import Knowledge
from tutor.practice.growth import OverTime, over_time
from tutor.practice.mastery import standing
from tutor.practice.skills import SCORING, SKILLS
from tutor.practice.syllabus import PREREQUISITES, all_under
from tutor.questions.question import Question
from tutor.store import learners, memories
from tutor.store.database import Database
from tutor.store.items import Level
from tutor.store.learners import Learner
from tutor.store.unit_checks import Pair

SKILLS_TOLD = 3
KINDS_OF_SUM = {"groups": "×", "times": "×", "triple": "×", "divide": "÷"}
"""The other skills add or subtract."""
NEED_THE_RULES = {
    *(item for skill in (*SCORING, SKILLS["par"], SKILLS["par-running"]) for item in skill.items),
    *(Level("to-63", 3), Level("chance", 2)),
}
"""A family that does not play could not follow an example of these, so they are told of last."""


@dataclass(frozen=True)
class Twins:
    """One question of the first check, with how many got it right and how many got its twin right."""

    question: Question
    before: int
    after: int


@dataclass(frozen=True)
class ClassGrowth:
    pair: Pair | None
    pupils: Sequence[Learner]
    checks: dict[str, Checks]
    """By the pupil's id. Empty without a pair."""
    known: OverTime

    @property
    def compared(self) -> list[tuple[int, int]]:
        """The two scores of each pupil who has both. Nobody else is in any comparison."""
        scores = ((one.before.score, one.after.score) for one in self.checks.values())
        return [(before, after) for before, after in scores if before is not None and after is not None]

    @property
    def means(self) -> tuple[float, float] | None:
        both = self.compared
        return (fmean(before for before, _ in both), fmean(after for _, after in both)) if both else None

    @property
    def rose(self) -> int:
        return sum(after > before for before, after in self.compared)

    @property
    def level(self) -> int:
        return sum(after == before for before, after in self.compared)

    @property
    def fell(self) -> int:
        return sum(after < before for before, after in self.compared)

    @property
    def began_full(self) -> int:
        return sum(before == self.pair.count for before, _ in self.compared) if self.pair else 0

    def took(self, form: str) -> int:
        return sum(one.sitting(form).score is not None for one in self.checks.values())

    @property
    def on_tablets(self) -> list[Checks]:
        """Those whose two scores both came from a tablet, so that each answer is known."""
        found = self.checks.values()
        return [one for one in found if one.gain is not None and not (one.before.paper or one.after.paper)]

    @property
    def by_question(self) -> list[Twins]:
        both = self.on_tablets
        asked = unit_check.questions(self.pair, unit_check.BEFORE) if self.pair and both else ()
        return [
            Twins(
                question,
                sum(one.before.answers[number].correct for one in both),
                sum(one.after.answers[number].correct for one in both),
            )
            for number, question in enumerate(asked)
        ]


def of_class(db: Database, class_id: int, pair: Pair | None) -> ClassGrowth:
    roll = learners.in_class(db, class_id)
    checks = {pupil.id: unit_check.checks_in(db, pair, pupil.id) for pupil in roll} if pair else {}
    return ClassGrowth(pair, roll, checks, over_time(db, [pupil.id for pupil in roll]))


@dataclass(frozen=True)
class PupilGrowth:
    pupil: Learner
    checks: Checks | None
    known: OverTime
    mastered: Sequence[Level]
    """Of the few skills that a family is told of, those that are mastered today."""
    got_right: Sequence[Question]
    """The others, each as a question that was right in the latest check."""
    next_up: Level | None
    """None where nothing points to one."""

    @property
    def facts(self) -> int:
        return round(self.known.days[-1].facts) if self.known.days else 0

    @property
    def from_earlier_class(self) -> bool:
        return self.checks is not None and self.checks.pair.class_id != self.pupil.class_id


def _checks_to_tell(db: Database, pupil: Learner, pair: Pair | None) -> Checks | None:
    """This class's, or else those that the pupil brought from another."""
    here = unit_check.checks_in(db, pair, pupil.id) if pair else None
    brought = [one for one in unit_check.history(db, pupil.id) if one.pair.class_id != pupil.class_id]
    scored = (one for one in (here, *reversed(brought)) if one)
    return next((one for one in scored if (one.before.score, one.after.score) != (None, None)), here)


def _latest_answers(checks: Checks | None) -> list[tuple[Question, bool]]:
    """Of the latest check with a score. A mark from paper tells of each answer only if it is full."""
    for form in reversed(unit_check.FORMS):
        if checks and (sitting := checks.sitting(form)).score is not None:
            asked = unit_check.questions(checks.pair, form)
            if sitting.paper:
                return [(question, True) for question in asked if sitting.score == sitting.out_of]
            return [(asked[one.number], one.correct) for one in sitting.answers]
    return []


def _worth_telling(shown: Sequence[Level]) -> list[Level]:
    """The most advanced of adding, of multiplying and of dividing, before a second of any of them."""

    def worth(item: Level) -> tuple[bool, bool, int]:
        return (item not in NEED_THE_RULES, item.skill in ("times", "divide"), len(all_under(item)))

    of_skill = {item.skill: item for item in sorted(shown, key=worth)}
    ranked = sorted(of_skill.values(), key=worth)
    of_kind = {KINDS_OF_SUM.get(item.skill): item for item in ranked if item not in NEED_THE_RULES}
    return sorted(ranked, key=lambda item: item in of_kind.values())[-SKILLS_TOLD:]


def _next_up(stands: Knowledge, right: Collection[Level], missed: Sequence[Level]) -> Level | None:
    """Never a level that practice has passed, or that a right answer in the check rests on."""
    behind = stands.cleared.union(right, *map(all_under, right))
    if Level("add-dice", 2) in behind:
        behind.update(SKILLS["pips"].items)
    ready = (item for item, under in PREREQUISITES.items() if behind and behind.issuperset(under))
    weak = stands.weak() if stands.cleared or stands.struggles else ()
    onward = sorted(ready, key=lambda item: item in NEED_THE_RULES)
    return next((item for item in (*missed, *weak, *onward) if item not in behind), None)


def of_pupil(db: Database, pupil: Learner, pair: Pair | None) -> PupilGrowth:
    known, now = memories.of(db, pupil.id), time.time()
    checks = _checks_to_tell(db, pupil, pair)
    answered = [(Level(one.skill, one.level), one, is_right) for one, is_right in _latest_answers(checks)]
    right = {level: one for level, one, is_right in answered if is_right and level in PREREQUISITES}
    missed = [level for level, _, is_right in answered if not is_right and level in PREREQUISITES]
    secure = [item for item in PREREQUISITES if standing(known.get(item), now).secure]
    told = _worth_telling([*right, *secure])
    return PupilGrowth(
        pupil,
        checks,
        over_time(db, [pupil.id]),
        mastered=[level for level in told if level in secure],
        got_right=[right[level] for level in told if level not in secure],
        next_up=_next_up(Knowledge(known, now), right, missed),
    )

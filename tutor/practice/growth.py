"""How a learner has come on: this week, since their first day, in one round, and day by day."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from tutor.practice import log, mastery
from tutor.practice.chooser import Knowledge, Memories
from tutor.practice.dice_sets import SET_OF_SKILL, DiceSet
from tutor.practice.skills import LADDER, SKILLS, Skill
from tutor.practice.stars import all_stars, stars
from tutor.questions.facts import DIVISION_FACTS, TIMES_FACTS
from tutor.store import fact_changes, memories
from tutor.store.answers import Answer
from tutor.store.database import Database
from tutor.store.items import BoxItem, Fact, Level
from tutor.store.rounds import Round

WEEKLY_GOAL = 3
"""Days with an answer, from Monday to Sunday."""


@dataclass(frozen=True)
class ThisWeek:
    days: int
    goal: int = WEEKLY_GOAL

    @property
    def is_met(self) -> bool:
        return self.days >= self.goal


def this_week(db: Database, learner_id: str, today: date) -> ThisWeek:
    return ThisWeek(len(memories.days_practised(db, learner_id, log.monday_of(today))))


@dataclass(frozen=True)
class Stock:
    """What a learner had at one moment."""

    facts: set[str]
    stars: int


@dataclass(frozen=True)
class ThenAndNow:
    first_day: date | None
    """`then` is the end of it. Until it is over there is none, and `then` is the start of today."""
    then: Stock
    now: Stock
    days: int


def then_and_now(db: Database, learner_id: str, known: Memories, today: date) -> ThenAndNow:
    days = memories.days_practised(db, learner_id)
    first_day = days[0] if days and days[0] < today else None
    moment = datetime.combine(first_day + timedelta(1) if first_day else today, time.min).timestamp()
    facts = {item.id for item, memory in known.items() if isinstance(item, Fact) and mastery.is_known(memory)}
    then = Stock(fact_changes.known_before(db, learner_id, moment), all_stars(known, moment))
    return ThenAndNow(first_day, then, Stock(facts, all_stars(known)), len(days))


@dataclass(frozen=True)
class Climb:
    """The stars of one skill, before and after a round."""

    skill: Skill
    before: int
    after: int


@dataclass(frozen=True)
class Gains:
    """What one round brought. Later work does not change it."""

    climbs: Sequence[Climb]
    boxes: Sequence[str]
    """Those mastered for the first time."""
    facts: int

    @property
    def stars(self) -> int:
        return sum(climb.after - climb.before for climb in self.climbs)

    @property
    def dice(self) -> list[DiceSet]:
        return [SET_OF_SKILL[c.skill.id] for c in self.climbs if c.after == len(c.skill.levels)]


def gains_in(db: Database, round_: Round, known: Memories) -> Gains:
    here = {item: memory for item, memory in known.items() if memory.mastered_by.startswith(f"{round_.id}.")}
    elsewhere = {item: memory for item, memory in known.items() if item not in here}
    climbs = []
    for skill in SKILLS.values():
        if after := stars(skill, here):
            before = stars(skill, elsewhere, here[Level(skill.id, after)].mastered_at)
            climbs += [Climb(skill, before, after)] if after > before else []
    boxes = [item.box for item in here if isinstance(item, BoxItem)]
    return Gains(climbs, boxes, max(0, fact_changes.gain_under(db, round_.learner_id, round_.id)))


@dataclass(frozen=True)
class Placing:
    passed: Sequence[Skill]
    start: Skill | None
    """None at the top of the ladder."""


def placing(answers: Sequence[Answer]) -> Placing:
    """Where practice starts, going by a placement round's answers alone."""
    replay = log.Replay()
    for answer in answers:
        replay.add(answer)
    known = Knowledge(replay.memories, max((answer.at for answer in answers), default=0))
    to_learn = {item.skill for item in (*known.weak(), *known.new()) if isinstance(item, Level)}
    tops = ((skill, skill.items[-1]) for skill in LADDER if skill.id not in to_learn)
    passed = [skill for skill, top in tops if top in known.cleared or known.is_outgrown(top)]
    return Placing(passed, next((skill for skill in LADDER if skill.id in to_learn), None))


@dataclass(frozen=True)
class Known:
    """What answers had shown by the end of a day. For several learners, their mean."""

    day: date
    facts: float
    levels: float


@dataclass(frozen=True)
class OverTime:
    days: Sequence[Known]
    """Every day from the first with an answer to the last."""
    answers: int
    learners: int
    """Those with an answer. The others are in no mean."""
    all_facts: int = len(TIMES_FACTS) + len(DIVISION_FACTS)
    all_levels: int = sum(len(skill.levels) for skill in SKILLS.values())


def _levels_won(known: Memories) -> list[date]:
    """A day for each star. One whose level has been a struggle since may have been luck, and is left out."""
    won = []
    for skill in SKILLS.values():
        held = [
            item for item in skill.items if item in known and known[item].mastered_at and known[item].placed
        ]
        for number in range(1, max((item.number for item in held), default=0) + 1):
            won.append(
                date.fromtimestamp(min(known[item].mastered_at for item in held if item.number >= number))
            )
    return won


def over_time(db: Database, learner_ids: Sequence[str]) -> OverTime:
    """A fact or a level counts from the day that it is shown, even if it was known long before."""
    facts, levels, active = Counter[date](), Counter[date](), set[date]()
    learners = answers = 0
    for learner_id in learner_ids:
        if practised := memories.days_practised(db, learner_id):
            learners += 1
            answers += sum(week.answers for week in memories.weeks_of(db, learner_id))
            active.update(practised)
            facts.update(fact_changes.by_day(db, learner_id))
            levels.update(_levels_won(memories.of(db, learner_id)))
    active.update(facts, levels)
    days, fact_total, level_total = [], 0, 0
    for ordinal in range(min(active).toordinal(), max(active).toordinal() + 1) if active else ():
        day = date.fromordinal(ordinal)
        fact_total, level_total = fact_total + facts[day], level_total + levels[day]
        days.append(Known(day, fact_total / learners, level_total / learners))
    return OverTime(days, answers, learners)

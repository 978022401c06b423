"""Who keeps making which slip, and who could be taught together."""

import time
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from tutor.classroom.strands import Strand, for_slip
from tutor.language import Text
from tutor.language.english import in_english
from tutor.practice import sources
from tutor.questions.slips import BOX_LESSONS, SLIP_LESSONS, Slip, lesson_for
from tutor.rules.rulesets import Rules
from tutor.store import answers
from tutor.store.answers import Answer
from tutor.store.database import Database
from tutor.store.items import Level
from tutor.store.learners import Learner

WITHIN_ANSWERS, WITHIN_DAYS = 100, 14
REPEATED = 2
GOT_OVER = 3
"""Right answers in a row, without help, to questions like those that brought the slip out."""
LARGEST = 6
SHEET_LEVELS = 2

Topic = tuple[Slip, str]
"""A slip, and the lesson for it."""


@dataclass(frozen=True)
class Habit:
    """A slip, and the answers that show it, the latest first."""

    slip: Slip
    lesson: str
    answers: Sequence[Answer]

    @property
    def topic(self) -> Topic:
        return self.slip, self.lesson

    @property
    def name(self) -> Text:
        return SLIP_LESSONS[self.slip][0]

    @property
    def levels(self) -> list[Level]:
        """Where it shows most."""
        found = Counter(Level(answer.skill, answer.level) for answer in self.answers)
        return [level for level, _ in found.most_common(SHEET_LEVELS)]

    @property
    def boxes(self) -> list[str]:
        return list(dict.fromkeys(answer.box for answer in self.answers if answer.box))

    def strands(self, rules: Rules) -> list[Strand]:
        return for_slip(self.slip, rules, self.levels, self.boxes)


@dataclass(frozen=True)
class SharedSlip:
    habit: Habit
    """With the answers of them all."""
    times: Mapping[str, int]
    """By pupil, the most first."""

    @property
    def groups(self) -> list[list[str]]:
        """As few as will do, and as even. Those who slip most often are together."""
        pupils, parts = list(self.times), ceil(len(self.times) / LARGEST)
        return [pupils[n * len(pupils) // parts : (n + 1) * len(pupils) // parts] for n in range(parts)]

    @property
    def example(self) -> Answer:
        """The latest of those whose lesson this is."""
        habit = self.habit
        return next(answer for answer in habit.answers if lesson_for(habit.slip, answer.box) == habit.lesson)


def _is_like(answer: Answer, slipped: Answer) -> bool:
    """Whether it gave the same chance to slip: no easier, in the same kind of box, and a zero if that was."""
    return (
        answer.skill == slipped.skill
        and (answer.level >= slipped.level or bool(answer.box))
        and answer.trivial <= slipped.trivial
        and BOX_LESSONS.get(answer.box) == BOX_LESSONS.get(slipped.box)
        and (in_english(answer.expected) == "0") == (in_english(slipped.expected) == "0")
    )


def _since_last_got_over(slip: Slip, oldest_first: Sequence[Answer]) -> list[Answer]:
    slipped: list[Answer] = []
    streak = 0
    for answer in oldest_first:
        if answer.mistake == slip:
            slipped, streak = [answer, *slipped], 0
        elif answer.source != sources.SECOND_TRY and any(_is_like(answer, earlier) for earlier in slipped):
            streak = streak + (not answer.hints) if answer.correct else 0
            if streak == GOT_OVER:
                slipped, streak = [], 0
    return slipped


def habits(db: Database, pupil_id: str) -> list[Habit]:
    """The slips that a pupil has repeated lately and has not got over, the commonest first."""
    since = time.time() - WITHIN_DAYS * 86400
    made = Counter(
        name for name, _, at in answers.latest_mistakes(db, pupil_id, WITHIN_ANSWERS) if at > since
    )
    repeated = [Slip(name) for name, times in made.items() if times >= REPEATED and name in SLIP_LESSONS]
    latest = answers.latest(db, pupil_id, WITHIN_ANSWERS) if repeated else []
    log = [answer for answer in reversed(latest) if answer.at > since and sources.counts(answer.source)]
    found = []
    for slip in repeated:
        if len(slipped := _since_last_got_over(slip, log)) >= REPEATED:
            ((lesson, _),) = Counter(lesson_for(slip, answer.box) for answer in slipped).most_common(1)
            found.append(Habit(slip, lesson, slipped))
    return sorted(found, key=lambda habit: (-len(habit.answers), -habit.answers[0].id))


def place(topics: Mapping[str, Sequence[Topic]]) -> dict[str, Topic]:
    """Each pupil goes with their first topic, unless that leaves them alone and another would not."""
    placed = {pupil: own[0] for pupil, own in topics.items() if own}
    sizes = Counter(placed.values())
    having: dict[Topic, list[str]] = defaultdict(list)
    for pupil, own in topics.items():
        for topic in own:
            having[topic].append(pupil)

    def move(pupils: Collection[str], topic: Topic) -> None:
        for pupil in pupils:
            sizes[placed[pupil]] -= 1
            sizes[topic] += 1
            placed[pupil] = topic

    for pupil in placed:
        for topic in topics[pupil]:
            if sizes[placed[pupil]] > 1:
                break
            # Nobody is taken from a pair.
            spare = [other for other in having[topic] if other != pupil and sizes[placed[other]] != 2]
            if sizes[topic] and topic != placed[pupil]:
                move([pupil], topic)
            elif spare:
                move([pupil, min(spare, key=lambda other: sizes[placed[other]])], topic)
    return placed


def suggest(db: Database, pupils: Sequence[Learner]) -> list[SharedSlip]:
    """No pupil comes twice. The slip with most pupils is first."""
    own = {pupil.id: {habit.topic: habit for habit in habits(db, pupil.id)} for pupil in pupils}
    members: dict[Topic, dict[str, Habit]] = defaultdict(dict)
    for pupil, topic in place({pupil: list(found) for pupil, found in own.items()}).items():
        members[topic][pupil] = own[pupil][topic]
    shared = []
    for topic, found in members.items():
        log = sorted((a for habit in found.values() for a in habit.answers), key=lambda a: -a.id)
        times = Counter({pupil: len(habit.answers) for pupil, habit in found.items()})
        shared.append(SharedSlip(Habit(*topic, log), dict(times.most_common())))
    return sorted(shared, key=lambda one: (-len(one.times), -len(one.habit.answers)))

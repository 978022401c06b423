"""A simulation: questions to mastery with the real chooser, against two rivals.

One rival is a random mix of the ladder. The other takes the levels in order, each until three are right in a
row, and starts again from the bottom when it reaches the top.

The simulated learners know nothing of the scheduler. Each has a hidden strength for every level of the
ladder, and a half-life at which it fades, where the scheduler assumes a power law. They answer one round a
day, five days a week. Mastery is judged on that hidden strength each morning, not on the tutor's opinion.
"""

import itertools
import random
import statistics
from dataclasses import dataclass

from benchmarks.common import report
from tests.practice.learners import DAY, START, WEAK, practise, weak_rounds
from tutor.practice import log
from tutor.practice.rounds import PRACTICE_LENGTH
from tutor.practice.skills import LADDER
from tutor.store.items import Level

ITEMS = [item for skill in LADDER for item in skill.items]
LEARNERS, WEAK_LEARNERS, LAST_DAY = 60, 200, 600
SCHOOL_DAYS = [day for day in range(LAST_DAY) if day % 7 < 5]
NEVER = len(SCHOOL_DAYS) * PRACTICE_LENGTH
SECURE, SHARE = 0.8, 0.9
"""Mastery: this chance of a right answer, on this share of the levels."""
IN_A_ROW = 3


@dataclass
class Trace:
    floor: float
    """What the learner already knew, and does not forget."""
    gain: float
    half_life: float
    learned: float = 0
    last_day: float = 0

    def strength(self, day):
        return self.floor + (1 - self.floor) * self.learned * 0.5 ** ((day - self.last_day) / self.half_life)


class Learner:
    def __init__(self, seed, transfer):
        rng, self.transfer = random.Random(seed), transfer
        known, pace, memory = rng.uniform(0, 0.6) * len(ITEMS), rng.uniform(0.15, 0.4), rng.uniform(4, 14)
        self.slip = rng.uniform(0.02, 0.08)
        self.traces = {
            item: Trace(
                0.92 if place < known else 0.1, pace * rng.uniform(0.5, 1.5), memory * rng.uniform(0.6, 1.5)
            )
            for place, item in enumerate(ITEMS)
        }

    def try_(self, item, day, rng):
        """With `transfer`, a level is learned more slowly while the one below is weak, and rehearses it."""
        lower = range(1, item.number) if self.transfer else ()
        below = [self.traces[Level(item.skill, number)] for number in lower]
        right = rng.random() < self.traces[item].strength(day) * (1 - self.slip)
        readiness = 0.3 + 0.7 * below[-1].strength(day) if below else 1
        for trace, weight in ((self.traces[item], readiness), *((easier, 0.5 * right) for easier in below)):
            kept = trace.learned * 0.5 ** ((day - trace.last_day) / trace.half_life)
            spacing = min(1, (day - trace.last_day) / trace.half_life) if trace.learned else 0
            trace.half_life *= 1 + weight * right * (0.1 + 1.5 * spacing)
            trace.learned, trace.last_day = kept + weight * trace.gain * (1 - kept), day
        return right

    def has_mastered(self, day):
        return sum(trace.strength(day) >= SECURE for trace in self.traces.values()) >= SHARE * len(ITEMS)


def chooser(learner, seed):
    """Each way of practising gives a function that plays one day's round."""
    rng, replay = random.Random(seed), log.Replay()

    def play(day):
        def is_right(recipe):
            return learner.try_(Level(recipe.skill, recipe.level), day, rng)

        practise(replay, f"{seed}-{day}", START + day * DAY, is_right)

    return play


def random_mix(learner, seed):
    rng = random.Random(seed)

    def play(day):
        for _ in range(PRACTICE_LENGTH):
            learner.try_(rng.choice(ITEMS), day, rng)

    return play


def in_order(learner, seed):
    """Its place and its run of right answers carry over to the next day."""
    rng, levels = random.Random(seed), itertools.cycle(ITEMS)
    level, run = next(levels), 0

    def play(day):
        nonlocal level, run
        for _ in range(PRACTICE_LENGTH):
            run = run + 1 if learner.try_(level, day, rng) else 0
            if run == IN_A_ROW:
                level, run = next(levels), 0

    return play


def questions_to_mastery(way, seed, transfer):
    """Whoever never gets there counts as NEVER."""
    learner = Learner(seed, transfer)
    play = way(learner, seed)
    for rounds_played, day in enumerate(SCHOOL_DAYS):
        if learner.has_mastered(day):
            return rounds_played * PRACTICE_LENGTH
        play(day)
    return NEVER


def weak_learners():
    for model in WEAK:
        played = [weak_rounds(model, seed, 2) for seed in range(WEAK_LEARNERS)]
        rights = [sum(answer.correct for answer, _ in second) for _, second in played]
        enough = sum(right >= 0.6 * PRACTICE_LENGTH for right in rights)
        print(f"{model}: 60% or more for {enough} of {WEAK_LEARNERS}, and {min(rights)} right at worst")
        report(
            "Right in the second round", 100 * statistics.fmean(rights) / PRACTICE_LENGTH, least=60, unit="%"
        )


def main():
    weak_learners()
    for transfer, name in ((True, "Levels build on each other"), (False, "Levels are unrelated")):
        print(name)
        counts = {
            way: [questions_to_mastery(way, seed, transfer) for seed in range(LEARNERS)]
            for way in (chooser, in_order, random_mix)
        }
        for way, found in counts.items():
            mean, median, never = statistics.fmean(found), statistics.median(found), found.count(NEVER)
            print(f"{way.__name__}: {mean:.0f} questions (median {median:.0f}); {never} never got there")
        for rival in (in_order, random_mix):
            ahead = sum(ours < theirs for ours, theirs in zip(counts[chooser], counts[rival], strict=True))
            saving = 100 * (1 - sum(counts[chooser]) / sum(counts[rival]))
            report(f"Saving on {rival.__name__}, fewer for {ahead} of {LEARNERS}", saving, least=30, unit="%")


if __name__ == "__main__":
    main()

"""How hard each level of puzzle is, and how long one takes to find: python -m benchmarks.puzzles"""

import argparse
import random
import time
from collections import defaultdict
from statistics import fmean, median

from tutor.coach.advice import Advice, best_average
from tutor.coach.opponents import OPPONENTS
from tutor.coach.targets import Chase, Target
from tutor.practice.puzzles import ROUND_LENGTH, THEMES, TWISTS
from tutor.questions.puzzle_lures import lure_of
from tutor.questions.puzzle_search import CHANCES, LEVELS, POINTS, find_puzzle
from tutor.rules.notation import write_choice
from tutor.rules.rulesets import RULE_SETS


def measure(puzzle, habit, level):
    """The best move's lead, the stake, whether that is of its level, and whether Pip and Dot solve it."""
    advice, scale = Advice(puzzle.position), POINTS if habit else CHANCES
    if habit:
        lure, costs = lure_of(habit).move(puzzle.position), {c: advice.cost(c) for c in advice.expected}
    else:
        chase = Chase(puzzle.position, Target(puzzle.target))
        lure, costs = advice.best, {c: chase.chance - chance for c, chance in chase.chances.items()}
    lead, answers = min(cost for cost in costs.values() if cost >= scale.tie), puzzle.question.answers
    solved = (
        write_choice(OPPONENTS[who].choose(puzzle.position)) in answers for who in ("beginner", "casual")
    )
    return lead, max(lead, costs[lure]), not scale.distance(level, costs, lure), *solved


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=list(RULE_SETS))
    parser.add_argument("--each", type=int, default=2, help="draws for each rule set, theme and level")
    options, rows, rng = parser.parse_args(), defaultdict(list), random.Random(1)
    for name in options.rules:
        best_average(RULE_SETS[name])
        times, missing = [], 0
        for theme in THEMES.values():
            for number in range(options.each * LEVELS):
                level, twist = 1 + number % LEVELS, rng.randrange(ROUND_LENGTH) < TWISTS
                started = time.process_time()
                puzzle = find_puzzle(f"{name} {len(times)}", RULE_SETS[name], theme.habit, level, twist)
                times.append(1000 * (time.process_time() - started))
                if puzzle:
                    rows["habits" if theme.habit else theme.id, level].append(
                        measure(puzzle, theme.habit, level)
                    )
                missing += not puzzle
        print(
            f"{name}: {len(times)} draws, {missing} empty, "
            f"median {median(times):.0f} ms, worst {max(times):.0f} ms"
        )
    for (kind, level), found in rows.items():
        leads, stakes, in_band, pip, dot = zip(*found, strict=True)
        print(
            f"{kind} level {level}: {len(found)} puzzles, median lead {median(leads):.2f}, "
            f"stake {median(stakes):.2f}, in band {fmean(in_band):.0%}, "
            f"Pip {fmean(pip):.0%}, Dot {fmean(dot):.0%}"
        )


if __name__ == "__main__":
    main()

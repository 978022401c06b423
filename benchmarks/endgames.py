"""Advice for a target beside a whole solve, and the champion's wins against the expert.

The number of games may be given as an argument.
"""

import math
import statistics
import subprocess
import sys

from benchmarks.common import medians, report
from tutor.coach.advice import best_average
from tutor.coach.opponents import OPPONENTS
from tutor.coach.solver import solve
from tutor.coach.targets import is_endgame
from tutor.rules.game import Game, SeededDice
from tutor.rules.rulesets import DEFAULT_RULES

HARDEST = ("fours fives sixes", "three-of-a-kind four-of-a-kind chance", "fives sixes chance")
# A process of its own, so that nothing of an endgame is in a cache.
FIRST_ADVICE = """
import sys, time
from tests.support.endgames import card_leaving
from tutor.coach.advice import Advice
from tutor.coach.targets import Chase, Target
from tutor.rules.position import Position
kind, *boxes = sys.argv[1:]
card = card_leaving(*boxes, at_par=True, yahtzee=50)
rival = card_leaving("threes", "fives", "sixes", at_par=True, yahtzee=50, chance=20)
target = Target(card.total + 150) if kind == "total" else Target.beating((rival,))
Advice(Position((card_leaving("ones"),), (1, 2, 3, 5, 5), 2))
started = time.perf_counter()
Chase(Position((card,), (1, 2, 3, 5, 5), 2), target)
print(time.perf_counter() - started)
"""


def slowest_advice(kind):
    def seconds(boxes):
        return float(subprocess.check_output([sys.executable, "-c", FIRST_ADVICE, kind, *boxes.split()]))

    return max(statistics.median(seconds(boxes) for _ in range(3)) for boxes in HARDEST)


def share_won(game, dice, players, place):
    """A tie counts as half."""
    while not game.over:
        game = game.play(OPPONENTS[players[game.player]].next_move(game, dice))
    return (place in game.winners) / len(game.winners)


def pair_of_results(seed):
    """The champion's share in each seat, on the same dice. The two play alike until the endgame."""
    game, dice = Game(DEFAULT_RULES, Game.new(DEFAULT_RULES, 2).sheets, (0,)), SeededDice(str(seed))
    while not is_endgame(game.sheet[0]):
        game = game.play(OPPONENTS["expert"].next_move(game, dice))
    first = share_won(game, dice, ("champion", "expert"), 0)
    return (first + share_won(game, dice, ("expert", "champion"), 1)) / 2


def main():
    best_average(DEFAULT_RULES)
    (whole,) = medians([lambda: solve(DEFAULT_RULES)], 3)
    for kind, name in (("total", "a total"), ("rival", "a rival with three boxes open")):
        seconds = slowest_advice(kind)
        print(f"Advice for {name} {1000 * seconds:.0f} ms, a whole solve {whole:.2f} s")
        report(f"Advice for {name}, against a whole solve", seconds / whole, most=0.1)
    pairs = [pair_of_results(seed) for seed in range(int(sys.argv[1]) // 2 if sys.argv[1:] else 2_000)]
    share, error = statistics.fmean(pairs), statistics.stdev(pairs) / math.sqrt(len(pairs))
    print(f"The champion wins {share:.2%} ± {error:.2%} of {2 * len(pairs):,} games against the expert")


if __name__ == "__main__":
    main()

"""Every fact that the coach tells about real play, checked by listing the rolls."""

import os
import random
import re
from collections import Counter
from functools import cache, cached_property
from itertools import combinations, groupby

from pytest import approx

from tests.coach.enumeration import HANDS, Enumerated, bonus_outlook, plain_points, rolls_after
from tests.support.games import random_game
from tutor.coach import facts
from tutor.coach.advice import Advice
from tutor.coach.habits import Habit, habit_in
from tutor.coach.opponents import OPPONENTS, play_alone
from tutor.coach.phrasebook import SENTENCES
from tutor.coach.reasons import advice_facts, verdict_facts
from tutor.coach.words import Tense, tell
from tutor.rules.boxes import UPPER
from tutor.rules.game import Game, replay
from tutor.rules.position import Fill, Keep, Position
from tutor.rules.rulesets import HOUSE_RULES, RULE_SETS, read_rules

KEYS = [*RULE_SETS, *(f"c2406.{house}" for house in HOUSE_RULES)]
ROUNDS = max(1, int(os.environ.get("FUZZ_EXAMPLES", "100")) // 100)
FIGURES = (facts.ShortTermGain, facts.LaterLoss, facts.Totals)
NO_CAUSE = (
    *FIGURES,
    *(facts.GivesUp, facts.Estimate, facts.CountsBonuses, facts.CountsMultipliers),
    *(facts.KeepsTooFew, facts.KeepsTooMany),
)


def near(value):
    return approx(value, abs=2e-3)


def face_of(box):
    return UPPER.index(box) + 1


def in_play(card):
    return card.upper_total < 63 <= card.upper_total + sum(5 * face_of(box) for box in card.open_upper)


class Move:
    """What enumeration says about one choice."""

    def __init__(self, turn, position, choice):
        self.sheet, self.choice, self.outcomes = position.sheet, choice, turn.outcomes(position, choice)
        self.ending = self.outcomes[0][0] if isinstance(choice, Fill) else None
        self.expected, self.score = self.mean(lambda e: e.expected), self.mean(lambda e: e.score)

    def mean(self, of):
        return sum(chance * of(ending) for ending, chance in self.outcomes)

    def scores_in(self, box):
        return self.mean(lambda e: e.fill.box == box and e.points > 0)

    def uses(self, box):
        return self.mean(lambda e: e.fill.box == box)

    def against_par(self, wanted):
        return self.mean(
            lambda e: (
                e.fill.box in UPPER
                and in_play(self.sheet[e.fill.column])
                and (e.points >= 3 * face_of(e.fill.box)) == wanted
            )
        )

    @property
    def extra(self):
        return self.mean(lambda e: e.extra)

    @property
    def wins_bonus(self):
        return self.mean(lambda e: e.after[e.fill.column].bonus > self.sheet[e.fill.column].bonus)

    @cached_property
    def bonus_outlook(self):
        return self.mean(lambda e: bonus_outlook(e.after))


@cache
def serves(rules, dice, box):
    """Some hand that pays well there holds all the dice, and none of them is idle in it."""
    if box in UPPER:
        return set(dice) == {face_of(box)}
    rule = rules.box_rules[box]
    for hand in HANDS:
        if not plain_points(rules, hand)[box] or not Counter(dice) <= Counter(hand):
            continue
        for pattern in combinations(hand, sum(rule.groups) + rule.run + len(rule.exactly)):
            shape = tuple(sorted(Counter(pattern).values(), reverse=True))
            in_a_row = (
                len(set(pattern)) == len(pattern) and pattern and pattern[-1] - pattern[0] < len(pattern)
            )
            spare = list((Counter(dice) - Counter(pattern)).elements())
            idle = [die for die in spare if not (rule.all_dice and die > 3.5)]
            if (in_a_row if rule.run or rule.exactly else shape == rule.groups) and not idle:
                return True
    return False


def always_pays(turn, kept, fill, points):
    endings = (turn.endings(hand).get(fill) for hand, _ in rolls_after(kept))
    return all(ending and ending.points >= points for ending in endings)


def advice_holds(fact, turn, position, best):
    rules, ending = position.rules, best.ending
    stops = turn.endings(tuple(sorted(position.dice)))
    match fact:
        case facts.Take(fill, points):
            return (fill, points) == (ending.fill, ending.points)
        case facts.GoFor(dice, box, chance):
            reached = 0 < chance == near(best.scores_in(box))
            return dice == best.choice.dice and serves(rules, dice, box) and reached
        case facts.GoForExtra(dice, chance):
            return dice == best.choice.dice and len(set(dice)) == 1 and 0 < chance == near(best.extra)
        case facts.Hold(dice, average):
            return dice == best.choice.dice and average == near(best.score)
        case facts.RollAll(box, chance):
            likeliest = max(map(best.scores_in, rules.boxes))
            return best.choice == Keep(()) and 0 < chance == near(best.scores_in(box)) == likeliest
        case facts.Safe(box, points):
            return any(always_pays(turn, best.choice.dice, f, points) for f in stops if f.box == box)
        case facts.CountsForBonus(box):
            return box in UPPER and {in_play(c) for c in position.sheet if box not in c.points} == {True}
        case facts.WinsBonus(points):
            return best.wins_bonus == 1 and points == rules.upper_bonus
        case facts.MakesPar(gap):
            card = ending.after[ending.fill.column]
            return best.against_par(True) == 1 and in_play(card) and gap == 63 - card.upper_total
        case facts.EarnsExtra(points):
            column = ending.fill.column
            earned = ending.after[column].extra_bonus - position.sheet[column].extra_bonus
            return 0 < points == earned * rules.multipliers[column]
        case facts.CheapestZero():
            return len(stops) > 1 and not any(other.score for other in stops.values())
        case facts.PaysMost():
            return 0 < ending.score == max(other.score for other in stops.values())
        case facts.Tempting(fill, points):
            other = stops[fill]
            return other.points == points and other.score > ending.score and other.expected < ending.expected
    return small_print_holds(fact, rules, best)


def small_print_holds(fact, rules, *moves):
    match fact:
        case facts.CountsBonuses():
            return any(move.score > move.mean(lambda e: e.points) for move in moves)
        case facts.CountsMultipliers() | facts.Estimate():
            return "triple" in rules.key
    raise AssertionError(f"Nothing checks {fact}")


def verdict_holds(fact, turn, position, own, best):
    cost, kinds = best.expected - own.expected, (type(own.choice), type(best.choice))
    later = (best.expected - best.score) - (own.expected - own.score)

    def less(ours, theirs, measure):
        return ours < theirs and (ours, theirs) == near((measure(own), measure(best)))

    def scores_less(ours, theirs, *wanted):
        return kinds == wanted and less(ours, theirs, lambda move: move.score)

    def hurts_bonus():
        return best.bonus_outlook - own.bonus_outlook > cost / 5

    match fact:
        case facts.Best():
            return own.choice == best.choice
        case facts.Tied():
            return own.choice != best.choice and cost < 0.006
        case facts.Fine():
            return 0.004 < cost < 0.501 * max(position.rules.multipliers)
        case facts.GivesUp(points):
            return 0.5 < points == near(cost)
        case facts.KeepsTooFew(dice):
            return dice and sorted(own.choice.dice + dice) == sorted(best.choice.dice)
        case facts.KeepsTooMany(dice):
            return dice and sorted(best.choice.dice + dice) == sorted(own.choice.dice)
        case facts.LongShot(chance):
            alike = len(set(own.choice.dice)) == 1
            return alike and 0.2 > chance == near(own.extra + own.scores_in("yahtzee"))
        case facts.FreeRoll(dice, fill, points):
            stopped = (fill, points) == (own.choice, own.ending.points)
            return stopped and Keep(dice) == best.choice and always_pays(turn, dice, fill, points)
        case facts.EarlyZero(chance):
            return (
                kinds == (Fill, Keep)
                and not own.score
                and 0 < chance == near(best.mean(lambda e: e.points > 0))
            )
        case facts.PaysLess(ours, our_points, theirs, their_points):
            named = (ours, theirs) == (own.choice, best.choice)
            return named and less(our_points, their_points, lambda move: move.ending.points)
        case facts.ScoresLess(ours, theirs):
            return scores_less(ours, theirs, Fill, Fill)
        case facts.StopsShort(ours, theirs):
            return scores_less(ours, theirs, Fill, Keep)
        case facts.RisksPoints(ours, theirs):
            return scores_less(ours, theirs, Keep, Fill)
        case facts.AveragesLess(ours, theirs):
            return scores_less(ours, theirs, Keep, Keep)
        case facts.WorseOdds(box, ours, theirs):
            return less(ours, theirs, lambda move: move.scores_in(box))
        case facts.WorseExtraOdds(ours, theirs):
            return less(ours, theirs, lambda move: move.extra)
        case facts.LosesBonus(fill):
            before, after = position.sheet[fill.column], own.ending.after[fill.column]
            lost = in_play(before) and not in_play(after) and not after.bonus
            return fill == own.choice and lost and hurts_bonus()
        case facts.MissesBonus():
            return (own.wins_bonus, best.wins_bonus) == (0, 1) and hurts_bonus()
        case facts.UnderPar(fill, short):
            harder = own.bonus_outlook < bonus_outlook(position.sheet) and in_play(
                own.ending.after[fill.column]
            )
            under = 0 < short == 3 * face_of(fill.box) - own.ending.points
            return fill == own.choice and under and harder and hurts_bonus()
        case facts.SkipsUpper(ours, theirs, points):
            named = (ours, theirs, points) == (own.choice, best.choice, best.ending.points)
            return named and ours.box not in UPPER and best.against_par(True) == 1 and hurts_bonus()
        case facts.WorseBonusOdds(ours, theirs):
            return less(ours, theirs, lambda move: move.wins_bonus) and hurts_bonus()
        case facts.WorseParOdds(ours, theirs):
            return less(ours, theirs, lambda move: move.against_par(True)) and hurts_bonus()
        case facts.RisksUnderPar(ours, theirs):
            return less(-ours, -theirs, lambda move: -move.against_par(False)) and hurts_bonus()
        case facts.UsesUp(fill):
            return fill == own.choice and best.mean(lambda e: e.fill == fill) < 0.5
        case facts.RisksBox(box, ours, theirs):
            return less(-ours, -theirs, lambda move: -move.uses(box))
        case facts.ShortTermGain(more, fewer):
            return 0 < more == near(own.score - best.score) and more < fewer == near(later)
        case facts.LaterLoss(fewer):
            return 0 < fewer == near(later)
        case facts.Totals(ours, theirs):
            return less(ours, theirs, lambda move: move.expected)
    return small_print_holds(fact, position.rules, own, best)


def habit_holds(habit, position, own, best):
    match habit:
        case Habit.UNUSED_ROLL:
            return own.ending and not best.ending
        case Habit.CHANCE_EARLY:
            return own.choice.box == "chance" and len(position.sheet[own.choice.column].open_boxes) > 4
        case Habit.DEAR_ZERO:
            return own.ending.points == 0 and best.ending
        case Habit.BONUS_SLIP:
            return own.bonus_outlook < best.bonus_outlook
        case Habit.YAHTZEE_HUNT:
            return len(own.choice.dice) > len(set(own.choice.dice)) == 1
        case Habit.BIG_BOX_SPENT:
            boxes = position.rules.boxes
            return best.choice.box in UPPER and boxes.index(best.choice.box) < boxes.index(own.choice.box)
        case Habit.WRONG_HALF:
            halves = {move.choice.box in UPPER for move in (own, best)}
            return len(halves) == 2 and max(Counter(position.dice).values()) >= 3
        case Habit.DROPPED_PAIR:
            face, other = best.choice.dice
            return face == other and own.choice.dice.count(face) < 2
        case Habit.BROKEN_STRAIGHT:
            straights = [m.scores_in("small-straight") + m.scores_in("large-straight") for m in (own, best)]
            theirs = position.dice if best.ending else best.choice.dice
            runs = [set(range(low, low + size)) for size in (3, 4, 5) for low in range(1, 8 - size)]
            return straights[1] > 0 and any(
                run <= set(theirs) and not run <= set(own.choice.dice) for run in runs
            )


def decisions(rules, seed):
    """Of each computer player, and of one who moves at random and rolls many Yahtzees."""
    start = Game.new(rules)
    for name, player in OPPONENTS.items():
        for game in play_alone(player, rules, f"{seed} {name}"):
            if game.dice:
                yield game.position, player.choose(game.position)
    for before, move, _ in replay(start, random_game(start, random.Random(seed))):
        if before.dice:
            yield before.position, before.choice_in(move)


def check_position(turn, position, played, rng):
    """Returns the facts and habits that it saw hold."""
    advice = Advice(position)
    best, told = Move(turn, position, advice.best), advice_facts(advice)
    assert best.expected == near(turn.best_value(position))
    for fact in told:
        assert advice_holds(fact, turn, position, best), (position, fact)
    # The move played, and one move for each kind of verdict that the position has.
    shuffled, habits = rng.sample(list(advice.expected), len(advice.expected)), []
    by_kind = {tuple(map(type, verdict_facts(advice, choice))): choice for choice in shuffled}
    for choice in dict.fromkeys([played or advice.best, *by_kind.values()]):
        own, verdict = Move(turn, position, choice), verdict_facts(advice, choice)
        for fact in verdict:
            assert verdict_holds(fact, turn, position, own, best), (position, choice, fact)
        if habit := habit_in(advice, choice):
            assert habit_holds(habit, position, own, best), (position, choice, habit)
            habits.append(habit)
        told += verdict
    for tense in Tense:
        assert not re.search(r"(?i)[{}]|\byour?\b|\. \d|-\d\.\d", str(tell(position, told, tense)))
    return [*map(type, told), *habits]


def test_every_fact_and_habit_holds_in_real_play():
    """Listing a card's rolls is the slow part, so each card that is drawn also gets some other dice."""
    rng, seen, positions = random.Random(1), Counter(), 0
    for key in KEYS * ROUNDS:
        rules = read_rules(key)
        turns = [
            list(turn) for _, turn in groupby(decisions(rules, rng.random()), lambda pair: pair[0].sheet)
        ]
        for as_played in rng.sample(turns, 22):
            turn = Enumerated(as_played[0][0].sheet)
            rolled = [
                (Position(turn.sheet, tuple(rng.choices(range(1, 7), k=5)), rng.randrange(rules.rolls)), None)
                for _ in range(7)
            ]
            for position, played in as_played + rolled:
                seen.update(check_position(turn, position, played, rng))
                positions += 1
    assert positions > 2000
    assert set(seen) == {*facts.Fact.__subclasses__(), *Habit} == {*SENTENCES, *Habit}


def test_most_real_mistakes_get_a_cause():
    rules = read_rules("c2406")
    judged = ((Advice(p), played) for seed in range(5) for p, played in decisions(rules, seed))
    verdicts = [verdict_facts(advice, played) for advice, played in judged if not advice.is_fine(played)]
    bare = [told for told in verdicts if all(isinstance(fact, NO_CAUSE) for fact in told)]
    assert len(verdicts) > 200 and len(bare) < 0.1 * len(verdicts)
    assert all(any(isinstance(fact, FIGURES) for fact in told) for told in bare)

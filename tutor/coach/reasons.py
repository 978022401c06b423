"""Chooses the facts to tell about a move, and checks each on the position.

What a move gives up is the sum of three parts: points this turn, the outlook for the upper bonus, and the
boxes left for later. A reason comes from the largest part that has one, so it is a cause as well as true.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations_with_replacement

from tutor.coach import facts
from tutor.coach.advice import Advice
from tutor.coach.facts import Fact
from tutor.coach.goals import Extra
from tutor.rules.boxes import FACE_OF, Box, par
from tutor.rules.dice import FACES, HAND_SIZE, Dice
from tutor.rules.placement import place
from tutor.rules.position import Choice, Fill, Keep, Position

MAJOR_SHARE = 1 / 4
"""Of a move's cost. A smaller part is not offered as the reason."""
CLEAR_ODDS = 0.05
CLEAR_POINTS = 0.3
"""Smaller differences between two chances, or two averages, are not worth telling."""
LONG_ODDS = 0.2
_FIVE_ALIKE = (Box.YAHTZEE, Extra.YAHTZEE)


def advice_facts(advice: Advice) -> list[Fact]:
    """The best move, then what speaks for it."""
    best = advice.best
    return _for_fill(advice, best) if isinstance(best, Fill) else _for_keep(advice, best)


def verdict_facts(advice: Advice, choice: Choice) -> list[Fact]:
    """How good a move is and, if it is not fine, why it does worse."""
    estimate = [facts.Estimate()] if advice.position.rules.several_columns else []
    if advice.is_best(choice):
        return [facts.Best() if choice == advice.best else facts.Tied(), *estimate]
    if advice.is_fine(choice):
        return [facts.Fine(), *estimate]
    mistake = _Mistake(advice, choice)
    return [facts.GivesUp(advice.cost(choice)), *estimate, *mistake.dice_fault(), *mistake.cause()]


def _for_fill(advice: Advice, fill: Fill) -> list[Fact]:
    position, prospect = advice.position, advice.prospects[fill]
    points, after = position.fills[fill].points, position.after(fill)[fill.column]
    told: list[Fact] = []
    if prospect.wins_bonus:
        told.append(facts.WinsBonus(after.bonus))
    elif prospect.makes_par and after.bonus_in_play:
        told.append(facts.MakesPar(after.bonus_gap))
    if prospect.extra_bonus:
        told.append(facts.EarnsExtra(round(prospect.extra_bonus)))
    if not told and len(position.fills) > 1:
        richest = max(position.fills, key=lambda other: advice.prospects[other].score)
        most = advice.prospects[richest].score
        if most == prospect.score:
            told.append(facts.PaysMost() if most else facts.CheapestZero())
        elif not advice.is_best(richest):
            told.append(facts.Tempting(richest, position.fills[richest].points))
    return [facts.Take(fill, points), *told]


def _for_keep(advice: Advice, keep: Keep) -> list[Fact]:
    position, prospect = advice.position, advice.prospects[keep]
    goal, box = prospect.goal, prospect.aim
    if not keep.dice:
        return [facts.RollAll(box, prospect.scoring[box])]
    if goal is None:
        return [facts.Hold(keep.dice, prospect.score), *_small_print(advice, keep)]
    if goal is Extra.YAHTZEE:
        return [facts.GoForExtra(keep.dice, prospect.extra)]
    told: list[Fact] = [facts.GoFor(keep.dice, box, prospect.scoring[box])]
    if box in FACE_OF and all(card.bonus_in_play for card in position.sheet if box in card.open_boxes):
        told.append(facts.CountsForBonus(box))
    for fill, score in position.fills.items():
        if score.rule.fixed and score.fits and fill.box is not box and _is_safe(position, keep.dice, fill):
            return [*told, facts.Safe(fill.box, score.points)]
    return told


def _is_safe(position: Position, kept: Dice, fill: Fill) -> bool:
    return least_paid(position, kept, fill) >= position.fills[fill].points


def least_paid(position: Position, kept: Dice, fill: Fill) -> int:
    """Whatever the other dice show. It is 0 if some roll forbids the box."""
    card = position.sheet[fill.column]
    scores = (
        place(card, tuple(sorted(kept + rolled)), position.sheet).scores.get(fill.box)
        for rolled in combinations_with_replacement(FACES, HAND_SIZE - len(kept))
    )
    return min(score.points if score else 0 for score in scores)


def _small_print(advice: Advice, *choices: Choice) -> list[Fact]:
    """What a turn's score counts besides the number in the box."""
    prospects = [advice.prospects[choice] for choice in choices]
    if advice.position.rules.several_columns:
        return [facts.CountsMultipliers()]
    return [facts.CountsBonuses()] if any(p.score - p.points >= 0.05 for p in prospects) else []


@dataclass
class _Mistake:
    advice: Advice
    choice: Choice

    def __post_init__(self) -> None:
        self.position, self.cost = self.advice.position, self.advice.cost(self.choice)
        self.own, self.best = self.advice.prospects[self.choice], self.advice.prospects[self.advice.best]

    def dice_fault(self) -> list[Fact]:
        own, best = self.choice, self.advice.best
        if not isinstance(own, Keep):
            return []
        if isinstance(best, Keep):
            ours, theirs = Counter(own.dice), Counter(best.dice)
            if ours < theirs:
                return [facts.KeepsTooFew(tuple((theirs - ours).elements()))]
            if ours > theirs:
                return [facts.KeepsTooMany(tuple((ours - theirs).elements()))]
        chance = self.own.scoring.get(Box.YAHTZEE, 0) + self.own.extra
        hunts = len(own.dice) > 2 and self.own.goal in _FIVE_ALIKE and self.best.goal not in _FIVE_ALIKE
        return [facts.LongShot(chance)] if hunts and chance < LONG_ODDS else []

    def cause(self) -> list[Fact]:
        now, bonus = self.best.earned - self.own.earned, self.best.bonus_shift - self.own.bonus_shift
        parts: list[tuple[float, Callable[[float], list[Fact]]]] = [
            (now, self._this_turn),
            (bonus, self._upper_bonus),
            (self.cost - now - bonus, self._later_turns),
        ]
        if plain := self._wasted_roll() or self._spoiled_yahtzee():
            return plain
        for part, reason in sorted(parts, key=lambda pair: -pair[0]):
            if part >= MAJOR_SHARE * self.cost and (found := reason(part)):
                return found
        return self._figures()

    def _figures(self) -> list[Fact]:
        """This turn against the later ones, where those tell the difference; else the totals."""
        more, choices = self.own.score - self.best.score, (self.choice, self.advice.best)
        fewer = self.cost + more
        if fewer < max(CLEAR_POINTS, self.cost / 2):
            return [facts.Totals(*(self.advice.expected[choice] for choice in choices))]
        if more < CLEAR_POINTS:
            return [facts.LaterLoss(fewer)]
        return [facts.ShortTermGain(more, fewer), *_small_print(self.advice, *choices)]

    def _wasted_roll(self) -> list[Fact]:
        fill, best = self.choice, self.advice.best
        if not (isinstance(fill, Fill) and isinstance(best, Keep)):
            return []
        points = self.position.fills[fill].points
        if not self.own.score:
            return [facts.EarlyZero(sum(self.best.scoring.values()))]
        if points and best.dice and _is_safe(self.position, best.dice, fill):
            return [facts.FreeRoll(best.dice, fill, points)]
        return []

    def _spoiled_yahtzee(self) -> list[Fact]:
        """Missing it costs later too: the box stays hard to fill, and earns no extra Yahtzees."""
        spoiled = isinstance(self.choice, Keep) and self.best.goal is Box.YAHTZEE
        return self._worse_odds(self.cost) if spoiled else []

    def _this_turn(self, part: float) -> list[Fact]:
        own, best, ours, theirs = self.own, self.best, self.choice, self.advice.best
        if isinstance(ours, Fill) and isinstance(theirs, Fill) and not self.position.rules.several_columns:
            return [facts.PaysLess(ours, round(own.points), theirs, round(best.points))]
        if isinstance(theirs, Keep):
            by_extras = best.extra_bonus - own.extra_bonus >= part / 2
            if by_extras and best.goal is Extra.YAHTZEE and best.extra - own.extra >= CLEAR_ODDS / 5:
                return [facts.WorseExtraOdds(own.extra, best.extra)]
            if isinstance(ours, Keep) and (odds := self._worse_odds(part)):
                return odds
        if best.score - own.score < CLEAR_POINTS:
            return []
        kind: Callable[[float, float], Fact]
        if isinstance(ours, Fill):
            kind = facts.ScoresLess if isinstance(theirs, Fill) else facts.StopsShort
        else:
            kind = facts.RisksPoints if isinstance(theirs, Fill) else facts.AveragesLess
        return [kind(own.score, best.score), *_small_print(self.advice, ours, theirs)]

    def _worse_odds(self, part: float) -> list[Fact]:
        """For a box that is hit or missed, unless this keep goes for something else."""
        box = self.best.goal
        own_plan = self.own.goal not in (box, None, *_FIVE_ALIKE) and not self.dice_fault()
        if own_plan or not isinstance(box, Box):
            return []
        own, best = self.own.scoring[box], self.best.scoring[box]
        lost = (best - own) * self.position.rules.box_rules[box].fixed * self.advice.scale
        clear = best - own >= CLEAR_ODDS / 5 and lost >= part / 2
        return [facts.WorseOdds(box, own, best)] if clear else []

    def _upper_bonus(self, part: float) -> list[Fact]:
        own, best, ours, theirs = self.own, self.best, self.choice, self.advice.best
        if isinstance(theirs, Fill) and best.wins_bonus and not own.wins_bonus:
            return [facts.MissesBonus()]
        if isinstance(ours, Fill) and not own.wins_bonus:
            before, after = self.position.sheet[ours.column], self.position.after(ours)[ours.column]
            if before.bonus_in_play and not after.bonus_in_play:
                return [facts.LosesBonus(ours)]
            if own.under_par and own.bonus_shift <= -CLEAR_POINTS:
                return [facts.UnderPar(ours, par(ours.box) - round(own.points))]
            if isinstance(theirs, Fill) and best.makes_par and ours.box not in FACE_OF:
                return [facts.SkipsUpper(ours, theirs, round(best.points))]
        if isinstance(ours, Fill) and isinstance(theirs, Fill):
            return []
        # Odds that differ by less than this could not account for the loss.
        enough = max(CLEAR_ODDS, part / (self.position.rules.upper_bonus * self.advice.scale))
        if best.wins_bonus - own.wins_bonus >= max(CLEAR_ODDS, enough / 2):
            return [facts.WorseBonusOdds(own.wins_bonus, best.wins_bonus)]
        if best.makes_par - own.makes_par >= enough:
            return [facts.WorseParOdds(own.makes_par, best.makes_par)]
        if own.under_par - best.under_par >= enough:
            return [facts.RisksUnderPar(own.under_par, best.under_par)]
        return []

    def _later_turns(self, part: float) -> list[Fact]:
        own, best = self.own.using, self.best.using
        if isinstance(self.choice, Fill):
            saved = isinstance(self.advice.best, Fill) or best[self.choice.box] < 0.5
            return [facts.UsesUp(self.choice), *self._figures()] if saved else []
        lost = {box: (own[box] - best[box]) * worth for box, worth in self.advice.box_worth.items()}
        box, figures = max(lost, key=lost.__getitem__, default=None), self._figures()
        if box is None or box is self.best.goal or isinstance(figures[0], facts.Totals):
            return []
        clear = own[box] - best[box] >= 2 * CLEAR_ODDS and lost[box] >= part / 2
        return [facts.RisksBox(box, own[box], best[box]), *figures] if clear else []

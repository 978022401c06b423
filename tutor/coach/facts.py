"""What the coach can say about a move. Each fact is made only where it holds, in `reasons.py`.

`own` is the move being judged, and `best` the best one. Chances and averages are exact, and assume best play
for the rest of the turn. A turn's *score* is all that it adds to the total, with bonuses and multipliers.
"""

from dataclasses import dataclass

from tutor.rules.boxes import Box
from tutor.rules.dice import Dice
from tutor.rules.position import Fill


class Fact:
    """`phrasebook.py` has a sentence for each kind."""


# The best move


@dataclass(frozen=True)
class Take(Fact):
    fill: Fill
    points: int


@dataclass(frozen=True)
class GoFor(Fact):
    """Every kept die serves the box, and the turn scores there this often."""

    dice: Dice
    box: Box
    chance: float


@dataclass(frozen=True)
class GoForExtra(Fact):
    dice: Dice
    chance: float


@dataclass(frozen=True)
class Hold(Fact):
    """The kept dice serve no single box."""

    dice: Dice
    average: float


@dataclass(frozen=True)
class RollAll(Fact):
    """The box is the one that the turn most often scores in."""

    box: Box
    chance: float


# What speaks for it


@dataclass(frozen=True)
class Safe(Fact):
    """Whatever the other dice show, the box pays this much."""

    box: Box
    points: int


@dataclass(frozen=True)
class CountsForBonus(Fact):
    """The bonus is neither won nor lost, wherever this upper box is open."""

    box: Box


@dataclass(frozen=True)
class WinsBonus(Fact):
    points: int


@dataclass(frozen=True)
class MakesPar(Fact):
    """The entry is par or more, and leaves the bonus in reach."""

    gap: int


@dataclass(frozen=True)
class EarnsExtra(Fact):
    points: int


@dataclass(frozen=True)
class CheapestZero(Fact):
    """Nothing scores, and there is a choice of boxes."""


@dataclass(frozen=True)
class PaysMost(Fact):
    pass


@dataclass(frozen=True)
class Tempting(Fact):
    """The box that would score most now is a worse move."""

    fill: Fill
    points: int


# How good another move is


@dataclass(frozen=True)
class Best(Fact):
    pass


@dataclass(frozen=True)
class Tied(Fact):
    pass


@dataclass(frozen=True)
class Fine(Fact):
    pass


@dataclass(frozen=True)
class GivesUp(Fact):
    cost: float


# What it does wrong with the dice


@dataclass(frozen=True)
class KeepsTooFew(Fact):
    """The best move keeps all that this one does, and these."""

    dice: Dice


@dataclass(frozen=True)
class KeepsTooMany(Fact):
    """This move keeps all that the best one does, and these."""

    dice: Dice


@dataclass(frozen=True)
class LongShot(Fact):
    """The keep goes for five alike, and the best move does not."""

    chance: float


# Why it does worse this turn


@dataclass(frozen=True)
class FreeRoll(Fact):
    """Keeping these dice is better than stopping, and cannot lose the box's points."""

    dice: Dice
    fill: Fill
    points: int


@dataclass(frozen=True)
class EarlyZero(Fact):
    """The move scores nothing while a roll is left. The best keep scores something this often."""

    chance: float


@dataclass(frozen=True)
class PaysLess(Fact):
    own: Fill
    own_points: int
    best: Fill
    best_points: int


@dataclass(frozen=True)
class ScoresLess(Fact):
    """Two boxes, compared by the turn's score."""

    own: float
    best: float


@dataclass(frozen=True)
class StopsShort(Fact):
    """A box against a keep, by the turn's score."""

    own: float
    best: float


@dataclass(frozen=True)
class RisksPoints(Fact):
    """A keep against a box, by the turn's score."""

    own: float
    best: float


@dataclass(frozen=True)
class AveragesLess(Fact):
    """Two keeps, compared by the turn's score."""

    own: float
    best: float


@dataclass(frozen=True)
class WorseOdds(Fact):
    """Of scoring in the box that the best move goes for."""

    box: Box
    own: float
    best: float


@dataclass(frozen=True)
class WorseExtraOdds(Fact):
    own: float
    best: float


# Why it does worse for the upper bonus


@dataclass(frozen=True)
class LosesBonus(Fact):
    """The entry puts the bonus out of reach, and the best move need not."""

    fill: Fill


@dataclass(frozen=True)
class MissesBonus(Fact):
    """The best move wins an upper bonus for certain, and this one cannot."""


@dataclass(frozen=True)
class UnderPar(Fact):
    """The entry is this far under par, and leaves the bonus still to be won."""

    fill: Fill
    short: int


@dataclass(frozen=True)
class SkipsUpper(Fact):
    """The move fills a lower box. The best one makes par or more toward a bonus."""

    own: Fill
    best: Fill
    points: int


@dataclass(frozen=True)
class WorseBonusOdds(Fact):
    """Of winning an upper bonus this turn."""

    own: float
    best: float


@dataclass(frozen=True)
class WorseParOdds(Fact):
    """Of writing par or more in a column whose bonus is neither won nor lost."""

    own: float
    best: float


@dataclass(frozen=True)
class RisksUnderPar(Fact):
    """The chances of writing less than par in a column whose bonus is neither won nor lost."""

    own: float
    best: float


# Why it does worse in later turns


@dataclass(frozen=True)
class UsesUp(Fact):
    """The best move leaves the box open, at least more often than not."""

    fill: Fill


@dataclass(frozen=True)
class RisksBox(Fact):
    """The chances that the turn uses the box up."""

    box: Box
    own: float
    best: float


# Figures, which stand alone where no simple reason is true, and how to read them


@dataclass(frozen=True)
class ShortTermGain(Fact):
    """The move scores `more` this turn than the best one, and `fewer` in the turns after it."""

    more: float
    fewer: float


@dataclass(frozen=True)
class LaterLoss(Fact):
    fewer: float


@dataclass(frozen=True)
class Totals(Fact):
    """The final totals to expect."""

    own: float
    best: float


@dataclass(frozen=True)
class CountsBonuses(Fact):
    """A bonus may be earned this turn, and the scores just given include it."""


@dataclass(frozen=True)
class CountsMultipliers(Fact):
    pass


@dataclass(frozen=True)
class Estimate(Fact):
    """Triple is not solved."""

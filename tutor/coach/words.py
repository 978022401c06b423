"""The coach's facts, put into whole sentences. None says "you", so each is right for any player."""

from collections.abc import Iterable
from enum import IntEnum
from string import Formatter
from typing import Any

from tutor.coach import facts
from tutor.coach.advice import Advice
from tutor.coach.facts import Fact
from tutor.coach.goals import Extra, Goal
from tutor.coach.reasons import advice_facts, verdict_facts
from tutor.rules.dice import Dice, write_dice
from tutor.rules.position import Choice, Fill, Position
from tutor.rules.rulesets import Rules
from tutor.rules.words import box_name, column_box_name, counted

_CERTAIN = 1 - 1e-9


class Tense(IntEnum):
    PRESENT = 0
    """The position is still on the table."""
    PAST = 1


SENTENCES: dict[type[Fact], tuple[str, str]] = {
    facts.Take: ("Take {points} in {fill:fill}.", "The best move was to take {points} in {fill:fill}."),
    facts.GoFor: (
        "Keep {dice:dice} and go for {box:box}. The turn ends with a score there {chance:odds}.",
        "The best move was to keep {dice:dice} and go for {box:box}. "
        "The turn would have ended with a score there {chance:odds}.",
    ),
    facts.GoForExtra: (
        "Keep {dice:dice} and go for an extra Yahtzee. It comes {chance:odds}.",
        "The best move was to keep {dice:dice} and go for an extra Yahtzee. "
        "It would have come {chance:odds}.",
    ),
    facts.Hold: (
        "Keep {dice:dice}. On average the turn then scores {average:figure}.",
        "The best move was to keep {dice:dice}. On average the turn would have scored {average:figure}.",
    ),
    facts.RollAll: (
        "Roll all five again. The likeliest score is in {box:box}, {chance:odds}.",
        "The best move was to roll all five again. The likeliest score was in {box:box}, {chance:odds}.",
    ),
    facts.Safe: (
        "Whatever comes, {box:box} still pays {points}.",
        "Whatever came, {box:box} would still have paid {points}.",
    ),
    facts.CountsForBonus: (
        "Points in {box:box} count toward the upper bonus.",
        "Points in {box:box} would have counted toward the upper bonus.",
    ),
    facts.WinsBonus: (
        "That wins the upper bonus of {points}.",
        "That would have won the upper bonus of {points}.",
    ),
    facts.MakesPar: (
        "That is par or better, and leaves {gap} to go for the upper bonus.",
        "That was par or better, and would have left {gap} to go for the upper bonus.",
    ),
    facts.EarnsExtra: (
        "The extra Yahtzee adds {points} to the total.",
        "The extra Yahtzee would have added {points} to the total.",
    ),
    facts.CheapestZero: (
        "No box scores, and a zero costs least there.",
        "No box scored, and a zero cost least there.",
    ),
    facts.PaysMost: ("No box adds more to the total.", "No box would have added more to the total."),
    facts.Tempting: (
        "Taking {points} in {fill:fill} scores more now, but less in the end on average.",
        "Taking {points} in {fill:fill} scored more at once, but less in the end on average.",
    ),
    facts.Best: ("That is the best move.", "That was the best move."),
    facts.Tied: ("That ties for the best move.", "That tied for the best move."),
    facts.Fine: (
        "That is a fine move, very close to the best.",
        "That was a fine move, very close to the best.",
    ),
    facts.GivesUp: ("That gives up {cost:points} on average.", "That gave up {cost:points} on average."),
    facts.KeepsTooFew: (
        "It keeps too few dice: the best move also keeps the {dice:dice}.",
        "It kept too few dice: the best move also kept the {dice:dice}.",
    ),
    facts.KeepsTooMany: (
        "It keeps too many dice: the best move rolls the {dice:dice} again.",
        "It kept too many dice: the best move rolled the {dice:dice} again.",
    ),
    facts.LongShot: (
        "It counts on five alike, which comes only {chance:odds}.",
        "It counted on five alike, which would come only {chance:odds}.",
    ),
    facts.FreeRoll: (
        "The next roll is free: keep {dice:dice}, and {fill:fill} still pays at least {points}.",
        "The next roll was free: with {dice:dice} kept, {fill:fill} would still have paid at least {points}.",
    ),
    facts.EarlyZero: (
        "It takes a zero with a roll to spare. The best move rolls on, and scores {chance:odds}.",
        "It took a zero with a roll to spare. Rolling on would have scored {chance:odds}.",
    ),
    facts.PaysLess: (
        "{own:fill} pays {own_points} here, and {best:fill} pays {best_points}.",
        "{own:fill} paid {own_points}, and {best:fill} would have paid {best_points}.",
    ),
    facts.ScoresLess: (
        "It adds {own:figure} to the total, and the best move adds {best:figure}.",
        "It added {own:figure} to the total, and the best move would have added {best:figure}.",
    ),
    facts.StopsShort: (
        "Stopping now scores {own:figure}, and rolling on averages {best:figure} this turn.",
        "Stopping scored {own:figure}, and rolling on would have averaged {best:figure} that turn.",
    ),
    facts.RisksPoints: (
        "The dice already score {best:figure}, and rolling on this way averages only {own:figure}.",
        "The dice already scored {best:figure}, and rolling on that way averaged only {own:figure}.",
    ),
    facts.AveragesLess: (
        "This move averages {own:figure} this turn, and the best move {best:figure}.",
        "The move played averaged {own:figure} that turn, and the best move {best:figure}.",
    ),
    facts.WorseOdds: (
        "This move scores in {box:box} {own:percent} of the time, and the best move {best:percent}.",
        "The move played would score in {box:box} {own:percent} of the time, "
        "and the best move {best:percent}.",
    ),
    facts.WorseExtraOdds: (
        "This move brings an extra Yahtzee {own:percent} of the time, and the best move {best:percent}.",
        "The move played would bring an extra Yahtzee {own:percent} of the time, "
        "and the best move {best:percent}.",
    ),
    facts.LosesBonus: (
        "So few points in {fill:fill} put the upper bonus out of reach.",
        "So few points in {fill:fill} left the upper bonus out of reach.",
    ),
    facts.MissesBonus: (
        "The best move wins the upper bonus now, and this one does not.",
        "The best move would have won the upper bonus at once.",
    ),
    facts.UnderPar: (
        "It is {short} under par in {fill:fill}, which makes the upper bonus harder to get.",
        "It was {short} under par in {fill:fill}, which made the upper bonus harder to get.",
    ),
    facts.SkipsUpper: (
        "{own:fill} does nothing for the upper bonus, and {best:fill} puts {points} toward it.",
        "{own:fill} did nothing for the upper bonus, and {best:fill} would have put {points} toward it.",
    ),
    facts.WorseBonusOdds: (
        "This move wins the upper bonus this turn {own:percent} of the time, "
        "and the best move {best:percent}.",
        "The move played would win the upper bonus that turn {own:percent} of the time, "
        "and the best move {best:percent}.",
    ),
    facts.WorseParOdds: (
        "This move does less for the upper bonus: it makes par in an upper box {own:percent} of the time, "
        "and the best move {best:percent}.",
        "The move played did less for the upper bonus: it would make par in an upper box "
        "{own:percent} of the time, and the best move {best:percent}.",
    ),
    facts.RisksUnderPar: (
        "This move risks the upper bonus: it fills an upper box under par {own:percent} of the time, "
        "and the best move {best:percent}.",
        "The move played risked the upper bonus: it would fill an upper box under par "
        "{own:percent} of the time, and the best move {best:percent}.",
    ),
    facts.UsesUp: (
        "It uses up {fill:fill}, which is better saved.",
        "It used up {fill:fill}, which was better saved.",
    ),
    facts.RisksBox: (
        "This move uses up {box:box} {own:percent} of the time, and the best move {best:percent}.",
        "The move played would use up {box:box} {own:percent} of the time, and the best move {best:percent}.",
    ),
    facts.ShortTermGain: (
        "On average this move scores {more:figure} more this turn than the best move, "
        "but {fewer:figure} less later on.",
        "On average the move played scored {more:figure} more that turn than the best move, "
        "but {fewer:figure} less later on.",
    ),
    facts.LaterLoss: (
        "Later turns average {fewer:figure} less than after the best move.",
        "That left {fewer:figure} less to expect from later turns than the best move did.",
    ),
    facts.Totals: (
        "The final total to expect is {own:figure} after this move, and {best:figure} after the best one.",
        "The final total to expect was {own:figure} after the move played, "
        "and {best:figure} after the best one.",
    ),
    facts.CountsBonuses: ("Bonuses are counted in.",) * 2,
    facts.CountsMultipliers: ("Multipliers and bonuses are counted in.",) * 2,
    facts.Estimate: ("In Triple that is an estimate.",) * 2,
}


def odds_words(chance: float) -> str:
    """A chance above zero, as a child would say it."""
    if chance > _CERTAIN:
        return "every time"
    if chance >= 0.95:
        return "almost every time"
    tenths, one_in = round(chance * 10), round(1 / chance)
    if tenths < 2 or abs(1 / one_in - chance) <= abs(tenths / 10 - chance) + 1e-9:
        return f"about 1 time in {one_in:,}"
    return f"about {tenths} times in 10"


def percent_words(chance: float) -> str:
    """Only what is certain is called 0% or 100%."""
    if 1 - _CERTAIN < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < _CERTAIN else f"{chance:.0%}"


def points_words(points: float) -> str:
    return "less than 1 point" if points < 0.95 else f"about {counted(round(points), 'point')}"


def fill_name(position: Position, fill: Fill) -> str:
    return column_box_name(position.rules, fill.box, fill.column)


def goal_name(rules: Rules, goal: Goal) -> str:
    return "an extra Yahtzee" if isinstance(goal, Extra) else box_name(rules, goal)


class _Values(Formatter):
    """Writes a fact's field in the way that the sentence asks for, as in `{chance:odds}`."""

    def __init__(self, position: Position) -> None:
        self.position = position

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case "fill":
                return fill_name(self.position, value)
            case "box":
                return box_name(self.position.rules, value)
            case "dice":
                return write_dice(value)
            case "odds":
                return odds_words(value)
            case "percent":
                return percent_words(value)
            case "points":
                return points_words(value)
            case "figure":
                return f"{value:.1f}".removesuffix(".0")
        return format(value, format_spec)


def say(position: Position, told: Iterable[Fact], tense: Tense = Tense.PRESENT) -> str:
    values = _Values(position)
    return " ".join(values.format(SENTENCES[type(fact)][tense], **vars(fact)) for fact in told)


def advice_sentence(advice: Advice, tense: Tense = Tense.PRESENT) -> str:
    return say(advice.position, advice_facts(advice), tense)


def verdict_sentence(advice: Advice, choice: Choice, tense: Tense = Tense.PRESENT) -> str:
    return say(advice.position, verdict_facts(advice, choice), tense)


def choice_words(position: Position, choice: Choice, tense: Tense = Tense.PRESENT) -> str:
    if isinstance(choice, Fill):
        words = ("Take {points} in {fill}", "Took {points} in {fill}")[tense]
        return words.format(points=position.fills[choice].points, fill=fill_name(position, choice))
    if choice.dice:
        return ("Keep {dice}", "Kept {dice}")[tense].format(dice=write_dice(choice.dice))
    return ("Roll all five again", "Rolled all five again")[tense]


def move_sentence(name: str, position: Position, choice: Choice | None, rolled: Dice) -> str:
    """What a player did. A turn's first roll is no choice."""
    if isinstance(choice, Fill):
        bonus = position.placements[choice.column].bonus * position.rules.multipliers[choice.column]
        extra = f" The extra Yahtzee earned {bonus} more." if bonus else ""
        return f"{name} took {position.fills[choice].points} in {fill_name(position, choice)}.{extra}"
    if choice and choice.dice:
        return f"{name} kept {write_dice(choice.dice)} and rolled again: {write_dice(rolled)}."
    return f"{name} rolled {write_dice(rolled)}."

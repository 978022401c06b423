"""Each kind of fact as a sentence, in the present and in the past. Its values are the fact's fields.

None says "you", so each is right for any player.
"""

from tutor.coach import facts
from tutor.language import Words, say

SENTENCES: dict[type[facts.Fact], tuple[Words, Words]] = {
    facts.Take: (say("Take {points} in {fill}."), say("The best move was to take {points} in {fill}.")),
    facts.GoFor: (
        # Translators: {chance} is how often, as in “about 1 time in 6”.
        say("Keep {dice} and go for {box}. The turn ends with a score there {chance}."),
        # Translators: {chance} is how often, as in “about 1 time in 6”.
        say(
            "The best move was to keep {dice} and go for {box}. The turn would have ended with a score "
            "there {chance}."
        ),
    ),
    facts.GoForExtra: (
        # Translators: {chance} is how often, as in “about 1 time in 6”.
        say("Keep {dice} and go for an extra Yahtzee. It comes {chance}."),
        # Translators: {chance} is how often, as in “about 1 time in 6”.
        say("The best move was to keep {dice} and go for an extra Yahtzee. It would have come {chance}."),
    ),
    facts.Hold: (
        say("Keep {dice}. On average the turn then scores {average}."),
        say("The best move was to keep {dice}. On average the turn would have scored {average}."),
    ),
    facts.RollAll: (
        # Translators: {chance} is how often, as in “about 1 time in 6”.
        say("Roll all five again. The likeliest score is in {box}, {chance}."),
        # Translators: {chance} is how often, as in “about 1 time in 6”.
        say("The best move was to roll all five again. The likeliest score was in {box}, {chance}."),
    ),
    facts.Safe: (
        say("Whatever comes, {box} still pays {points}."),
        say("Whatever came, {box} would still have paid {points}."),
    ),
    facts.CountsForBonus: (
        say("Points in {box} count toward the upper bonus."),
        say("Points in {box} would have counted toward the upper bonus."),
    ),
    facts.WinsBonus: (
        say("That wins the upper bonus of {points}."),
        say("That would have won the upper bonus of {points}."),
    ),
    facts.MakesPar: (
        say("That is par or better, and leaves {gap} to go for the upper bonus."),
        say("That was par or better, and would have left {gap} to go for the upper bonus."),
    ),
    facts.EarnsExtra: (
        say("The extra Yahtzee adds {points} to the total."),
        say("The extra Yahtzee would have added {points} to the total."),
    ),
    facts.CheapestZero: (
        say("No box scores, and a zero costs least there."),
        say("No box scored, and a zero cost least there."),
    ),
    facts.PaysMost: (
        say("No box adds more to the total."),
        say("No box would have added more to the total."),
    ),
    facts.Tempting: (
        say("Taking {points} in {fill} scores more now, but less in the end on average."),
        say("Taking {points} in {fill} scored more at once, but less in the end on average."),
    ),
    facts.Best: (say("That is the best move."), say("That was the best move.")),
    facts.Tied: (say("That ties for the best move."), say("That tied for the best move.")),
    facts.Fine: (
        say("That is a fine move, very close to the best."),
        say("That was a fine move, very close to the best."),
    ),
    facts.GivesUp: (say("That gives up {cost} on average."), say("That gave up {cost} on average.")),
    facts.KeepsTooFew: (
        say("It keeps too few dice: the best move also keeps the {dice}."),
        say("It kept too few dice: the best move also kept the {dice}."),
    ),
    facts.KeepsTooMany: (
        say("It keeps too many dice: the best move rolls the {dice} again."),
        say("It kept too many dice: the best move rolled the {dice} again."),
    ),
    facts.LongShot: (
        # Translators: {chance} is how often, as in “about 1 time in 6”.
        say("It counts on five alike, which comes only {chance}."),
        # Translators: {chance} is how often, as in “about 1 time in 6”.
        say("It counted on five alike, which would come only {chance}."),
    ),
    facts.FreeRoll: (
        say("The next roll is free: keep {dice}, and {fill} still pays at least {points}."),
        say("The next roll was free: with {dice} kept, {fill} would still have paid at least {points}."),
    ),
    facts.EarlyZero: (
        # Translators: {chance} is how often, as in “about 1 time in 6”.
        say("It takes a zero with a roll to spare. The best move rolls on, and scores {chance}."),
        # Translators: {chance} is how often, as in “about 1 time in 6”.
        say("It took a zero with a roll to spare. Rolling on would have scored {chance}."),
    ),
    facts.PaysLess: (
        say("{own} pays {own_points} here, and {best} pays {best_points}."),
        say("{own} paid {own_points}, and {best} would have paid {best_points}."),
    ),
    facts.ScoresLess: (
        say("It adds {own} to the total, and the best move adds {best}."),
        say("It added {own} to the total, and the best move would have added {best}."),
    ),
    facts.StopsShort: (
        say("Stopping now scores {own}, and rolling on averages {best} this turn."),
        say("Stopping scored {own}, and rolling on would have averaged {best} that turn."),
    ),
    facts.RisksPoints: (
        say("The dice already score {best}, and rolling on this way averages only {own}."),
        say("The dice already scored {best}, and rolling on that way averaged only {own}."),
    ),
    facts.AveragesLess: (
        say("This move averages {own} this turn, and the best move {best}."),
        say("The move played averaged {own} that turn, and the best move {best}."),
    ),
    facts.WorseOdds: (
        say("This move scores in {box} {own} of the time, and the best move {best}."),
        say("The move played would score in {box} {own} of the time, and the best move {best}."),
    ),
    facts.WorseExtraOdds: (
        say("This move brings an extra Yahtzee {own} of the time, and the best move {best}."),
        say("The move played would bring an extra Yahtzee {own} of the time, and the best move {best}."),
    ),
    facts.LosesBonus: (
        say("So few points in {fill} put the upper bonus out of reach."),
        say("So few points in {fill} left the upper bonus out of reach."),
    ),
    facts.MissesBonus: (
        say("The best move wins the upper bonus now, and this one does not."),
        say("The best move would have won the upper bonus at once."),
    ),
    facts.UnderPar: (
        say("It is {short} under par in {fill}, which makes the upper bonus harder to get."),
        say("It was {short} under par in {fill}, which made the upper bonus harder to get."),
    ),
    facts.SkipsUpper: (
        say("{own} does nothing for the upper bonus, and {best} puts {points} toward it."),
        say("{own} did nothing for the upper bonus, and {best} would have put {points} toward it."),
    ),
    facts.WorseBonusOdds: (
        say("This move wins the upper bonus this turn {own} of the time, and the best move {best}."),
        say(
            "The move played would win the upper bonus that turn {own} of the time, and the best move {best}."
        ),
    ),
    facts.WorseParOdds: (
        say(
            "This move does less for the upper bonus: it makes par in an upper box {own} of the time, and "
            "the best move {best}."
        ),
        say(
            "The move played did less for the upper bonus: it would make par in an upper box {own} of the "
            "time, and the best move {best}."
        ),
    ),
    facts.RisksUnderPar: (
        say(
            "This move risks the upper bonus: it fills an upper box under par {own} of the time, and the "
            "best move {best}."
        ),
        say(
            "The move played risked the upper bonus: it would fill an upper box under par {own} of the "
            "time, and the best move {best}."
        ),
    ),
    facts.UsesUp: (
        say("It uses up {fill}, which is better saved."),
        say("It used up {fill}, which was better saved."),
    ),
    facts.RisksBox: (
        say("This move uses up {box} {own} of the time, and the best move {best}."),
        say("The move played would use up {box} {own} of the time, and the best move {best}."),
    ),
    facts.ShortTermGain: (
        say(
            "On average this move scores {more} more this turn than the best move, but {fewer} less later on."
        ),
        say(
            "On average the move played scored {more} more that turn than the best move, but {fewer} less "
            "later on."
        ),
    ),
    facts.LaterLoss: (
        say("Later turns average {fewer} less than after the best move."),
        say("That left {fewer} less to expect from later turns than the best move did."),
    ),
    facts.Totals: (
        say("The final total to expect is {own} after this move, and {best} after the best one."),
        say("The final total to expect was {own} after the move played, and {best} after the best one."),
    ),
    facts.CountsBonuses: (say("Bonuses are counted in."),) * 2,
    facts.CountsMultipliers: (say("Multipliers and bonuses are counted in."),) * 2,
    facts.Estimate: (say("In Triple that is an estimate."),) * 2,
}

COMPARING_CHANCES = frozenset(
    {
        facts.WorseOdds,
        facts.WorseExtraOdds,
        facts.WorseBonusOdds,
        facts.WorseParOdds,
        facts.RisksUnderPar,
        facts.RisksBox,
    }
)
"""In these, `own` and `best` are told as percentages."""

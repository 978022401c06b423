"""What the coach says when it plays for a target."""

from enum import IntEnum

from tutor.coach.advice import expected_total
from tutor.coach.finishes import Finish, finish_for, most_to_gain
from tutor.coach.targets import Chase, Race
from tutor.coach.words import (
    CERTAIN,
    Tense,
    advice_sentence,
    choice_words,
    odds_words,
    points_words,
    verdict_sentence,
)
from tutor.language import Text, Words, listed, say, say_as, say_count, sentences
from tutor.rules.position import Choice, Fill
from tutor.rules.words import addition, box_name

_RARE = 1_000


class Prize(IntEnum):
    WIN = 0
    TIE = 1
    TOTAL = 2


def prize_of(race: Race) -> Prize:
    return Prize.TOTAL if race.alone else Prize.TIE if race.chase.target.ties else Prize.WIN


def chance_heading(race: Race) -> Words:
    """Over a column of chances."""
    headings = (say_as("chance of", "Win"), say_as("chance of", "Tie"), say_as("chance of", "Target"))
    return headings[prize_of(race)]


def tenths_words(chance: float) -> Words:
    """A chance above zero, in tenths unless it is small or nearly certain."""
    if chance < 1 / _RARE:
        return say("less than 1 time in {tries:,}", tries=_RARE)
    if 0.15 <= chance < 0.95:
        return say_count("about {count} time in 10", "about {count} times in 10", round(chance * 10))
    return odds_words(chance)


def _chance(chase: Chase, choice: Choice) -> float:
    """Nothing is called certain while a rival can still roll."""
    return chase.chances[choice] if chase.target.is_exact else min(chase.chances[choice], 1 - 1e-6)


def _percent(chance: float, closely: bool) -> Words:
    if chance == 0 or chance > CERTAIN or (not closely and 0.01 <= chance <= 0.99):
        return say("{percent}%", percent=round(100 * chance))
    if chance < 0.001:
        return say("under 0.1%")
    return say("over 99.9%") if chance > 0.999 else say("{percent:.1f}%", percent=100 * chance)


def chance_words(chase: Chase, choice: Choice) -> Words:
    """As a percentage with one decimal, for a table."""
    return _percent(_chance(chase, choice), closely=True)


def _compared(chase: Chase, prize: Prize, choice: Choice, tense: Tense) -> Words:
    pair = _chance(chase, choice), _chance(chase, chase.best)
    chance, best = (_percent(one, closely=pair[1] - pair[0] < 0.015) for one in pair)
    if str(chance) == str(best):
        return (
            say("That move has a slightly smaller chance than another."),
            say("That move had a slightly smaller chance than another."),
        )[tense]
    # “The best move” is left to mean the one with the best average.
    figures = {"chance": chance, "best": best}
    return (
        (
            say("That move wins {chance} of the time, against {best} at best.", **figures),
            say("That move’s chance of winning was {chance}, against {best} at best.", **figures),
        ),
        (
            say("That move ties {chance} of the time, against {best} at best.", **figures),
            say("That move’s chance of a tie was {chance}, against {best} at best.", **figures),
        ),
        (
            say("That move gets there {chance} of the time, against {best} at best.", **figures),
            say("That move’s chance of getting there was {chance}, against {best} at best.", **figures),
        ),
    )[prize][tense]


def chances_compared(race: Race, choice: Choice, tense: Tense = Tense.PRESENT) -> Words:
    """For a move with a smaller chance than the best."""
    return _compared(race.chase, prize_of(race), choice, tense)


def lead_of(chase: Chase) -> int:
    """Over the highest of the other totals as they stand. Below zero for someone who is behind."""
    return chase.position.card.total - chase.target.total + (not chase.target.ties)


def standing_sentence(race: Race, tense: Tense = Tense.PRESENT) -> Words:
    """The need where it is known, and otherwise the lead."""
    chase = race.chase
    if chase.target.is_exact and (need := chase.need):
        if chase.target.ties:
            return (say("You need {need} to tie.", need=need), say("You needed {need} to tie.", need=need))[
                tense
            ]
        return (say("You need {need}.", need=need), say("You needed {need}.", need=need))[tense]
    if race.alone:
        return (say("You have reached your target!"), say("You had reached your target."))[tense]
    gap = abs(lead := lead_of(chase))
    if lead > 0:
        return (say("You are {gap} ahead.", gap=gap), say("You were {gap} ahead.", gap=gap))[tense]
    if lead < 0:
        return (say("You are {gap} behind.", gap=gap), say("You were {gap} behind.", gap=gap))[tense]
    return (say("The scores are level."), say("The scores were level."))[tense]


def assumption(race: Race, own: bool = True) -> Text:
    """It goes wherever a chance is given. Empty once the rivals' play can change nothing."""
    playing = len(race.target.rivals)
    if not playing or race.is_lost_already:
        return ""
    if not own:
        return say("Rivals are assumed to play for their best average.")
    if playing > 1:
        return say("Assuming your rivals play for their best average.")
    return say("Assuming your rival plays for their best average.")


def race_line(race: Race, for_points: Text) -> Text:
    """The advice in a few words. `for_points` is the usual advice, for when the result is settled."""
    chase, prize, standing = race.chase, prize_of(race), standing_sentence(race)
    if chase.is_lost:
        if race.alone:
            return sentences(say("The target is out of reach, so play for points."), for_points)
        return sentences(say("The win is out of reach, so let’s finish well."), for_points)
    move, odds = choice_words(chase.position, chase.best), tenths_words(_chance(chase, chase.best))
    if not chase.target.is_exact:
        if chase.target.ties:
            return sentences(standing, say("{move}: you tie {odds}.", move=move, odds=odds))
        return sentences(standing, say("{move}: you win {odds}.", move=move, odds=odds))
    if not chase.need:
        settled = (say("You have won already!"), say("It will be a tie."), standing)[prize]
        return sentences(settled, for_points)
    if isinstance(chase.best, Fill) and chase.position.after(chase.best)[0].total >= chase.target.total:
        if chase.position.fills[chase.best].points < chase.need:
            return sentences(standing, say("{move}: with the bonus, that does it!", move=move))
        return sentences(standing, say("{move}: that does it!", move=move))
    if chase.is_won:
        return sentences(standing, say("You can be sure of that!"), for_points)
    if chase.chance > CERTAIN:
        return sentences(standing, say("{move}: a sure thing!", move=move))
    # Translators: a move and how often it succeeds, as in “Keep 2-3-4: about 5 times in 10.”
    return sentences(standing, say("{move}: {odds}.", move=move, odds=odds))


def need_explained(race: Race) -> list[Text]:
    """Short paragraphs, the simplest first: the subtraction, and how the need can be met."""
    chase = race.chase
    card, target = chase.position.card, chase.target
    if not target.is_exact:
        return [_lead_explained(chase), _forecast(chase)]
    have, total = card.total, target.total
    if race.alone:
        aim = say("Your target is {total}.", total=total)
    elif target.ties:
        aim = say("You cannot pass {total} now, but you can tie.", total=total)
    else:
        aim = say("To beat {theirs}, you must reach {total}.", theirs=total - 1, total=total)
    if not chase.need:
        return [sentences(aim, say("You have {have} already.", have=have))]
    working = f"{total} − {have} = {chase.need}"
    subtraction = sentences(aim, say("You have {have}, and {working}.", have=have, working=working))
    if chase.is_lost:
        return [subtraction, say("That is more than you can still score.")]
    return [subtraction, _how(chase)]


def _lead_explained(chase: Chase) -> Text:
    have = chase.position.card.total
    theirs = have - lead_of(chase)
    working = f"{max(have, theirs)} − {min(have, theirs)} = {abs(have - theirs)}"
    return say(
        "You have {have}, and the score to beat is {theirs} so far: {working}.",
        have=have,
        theirs=theirs,
        working=working,
    )


def _forecast(chase: Chase) -> Text:
    have, rivals = chase.position.card.total, chase.target.rivals
    likely = round(max(expected_total((card,)) for card in rivals))
    if len(rivals) > 1:
        ends = say("Of the rivals still playing, the best placed ends on about {total}.", total=likely)
    else:
        ends = say("Your rival is still playing, and ends on about {total} on average.", total=likely)
    if likely < max(have, have - lead_of(chase)):
        return ends
    return sentences(ends, say("To pass that, you need {need} more.", need=likely + 1 - have))


def _how(chase: Chase) -> Text:
    card, fills = chase.position.card, chase.position.fills
    enough = [fill for fill in chase.chances if isinstance(fill, Fill) and fills[fill].points >= chase.need]
    if enough and not isinstance(chase.best, Fill):
        return say(
            "These dice already do it, with {points} in {box}. A safe roll may add more.",
            points=fills[enough[0]].points,
            box=box_name(card.rules, enough[0].box),
        )
    finish = finish_for(chase.position, chase.best, chase.need)
    if finish is None:
        return say("It takes an extra Yahtzee.") if chase.need > most_to_gain(card) else ""
    earns = say("The bonus comes with {gap} more in the upper boxes.", gap=card.bonus_gap)
    return sentences(_finish_sentence(chase, finish), earns if finish.bonus else None)


def _finish_sentence(chase: Chase, finish: Finish) -> Words:
    rules = chase.position.rules
    parts = [
        say("{points} in {box}", points=points, box=box_name(rules, box)) for box, points in finish.scores
    ]
    parts += [say("the bonus of {points}", points=finish.bonus)] if finish.bonus else []
    parts += [say("{points} for the extra Yahtzee", points=finish.extra_bonus)] if finish.extra_bonus else []
    if len(parts) == 1:
        return say("{score} would do it.", score=parts[0])
    return say("One way is {scores}: {working}.", scores=listed(parts), working=addition(finish.parts))


def shows_both(chase: Chase) -> bool:
    """The move with the best chance is not the one with the best average."""
    return not chase.advice.is_best(chase.best)


def best_for_points(chase: Chase) -> Text:
    """Empty where the move with the best chance is that move too."""
    if not shows_both(chase):
        return ""
    return say("Best for points: {move}.", move=choice_words(chase.position, chase.advice.best))


def both_moves(race: Race) -> Text:
    """The best-average move, against the move with the best chance. Empty where they are the same."""
    usual = best_for_points(race.chase)
    return sentences(usual, chances_compared(race, race.chase.advice.best)) if usual else ""


def made_to_win(race: Race, choice: Choice) -> bool:
    """A move that is good for points, and only happens to keep a tie alive, is told as one for points."""
    chase = race.chase
    return chase.favours(choice) or (not chase.advice.is_fine(choice) and race.excuses(choice))


def race_verdict(race: Race, choice: Choice, tense: Tense = Tense.PRESENT) -> Text:
    """Neither a move that is made to win nor the best-average move is called a mistake."""
    chase, prize = race.chase, prize_of(race)
    if chase.favours(choice):
        if not chase.is_fine(choice):
            good = (say("That is a good try."), say("That was a good try."))[tense]
            return sentences(good, chances_compared(race, choice, tense))
        return sentences(_praise(chase, prize, choice, tense), _needless(race, choice, tense))
    if made_to_win(race, choice):
        return (say("That is a good way to get at least a tie."), say("That played for at least a tie."))[
            tense
        ]
    if chase.is_fine(choice):
        return verdict_sentence(chase.advice, choice, tense)
    if chase.advice.is_fine(choice):
        good = (say("That is good for points."), say("That was good for points."))[tense]
        return sentences(good, chances_compared(race, choice, tense))
    compared = chances_compared(race, choice, tense)
    if not shows_both(chase):
        return sentences(compared, verdict_sentence(chase.advice, choice, tense))
    # The usual reasons speak of “the best move”, which would here mean another one.
    cost = points_words(chase.advice.cost(choice))
    also = (
        say("It also gives up {cost} on average.", cost=cost),
        say("It also gave up {cost} on average.", cost=cost),
    )
    return sentences(compared, also[tense])


def _needless(race: Race, choice: Choice, tense: Tense) -> Text:
    """Empty unless the move gives up points for no better chance."""
    advice = race.chase.advice
    if advice.is_fine(choice) or race.gains_by(choice):
        return ""
    return (
        say("The best move for points is no riskier, and scores more on average."),
        say("The best move for points was no riskier, and scored more on average."),
    )[tense]


def _praise(chase: Chase, prize: Prize, choice: Choice, tense: Tense) -> Words:
    if _chance(chase, choice) > CERTAIN:
        return (
            (say("That makes sure of the win."), say("That made sure of the win.")),
            (say("That makes sure of a tie."), say("That made sure of a tie.")),
            (say("That makes sure of the target."), say("That made sure of the target.")),
        )[prize][tense]
    if not chase.has_best_chance(choice):
        return (say("That has close to the best chance."), say("That had close to the best chance."))[tense]
    return (
        (say("That gives the best chance of winning."), say("That gave the best chance of winning.")),
        (say("That gives the best chance of a tie."), say("That gave the best chance of a tie.")),
        (
            say("That gives the best chance of reaching the target."),
            say("That gave the best chance of reaching the target."),
        ),
    )[prize][tense]


def chase_sentence(chase: Chase, choice: Choice) -> Text:
    """For a fixed total: the advice if the choice is the best, and otherwise the verdict on it."""
    advice = chase.advice
    if not chase.matters:
        usual = advice_sentence(advice) if choice == advice.best else verdict_sentence(advice, choice)
        if chase.is_lost:
            return sentences(say("The target is out of reach, so play for points."), usual)
        return sentences(say("Every move is as likely to reach the target, so play for points."), usual)
    if choice == chase.best:
        return race_line(Race(chase.position, chase.target, alone=True), "")
    if chase.is_fine(choice):
        return _praise(chase, Prize.TOTAL, choice, Tense.PRESENT)
    return _compared(chase, Prize.TOTAL, choice, Tense.PRESENT)

"""What the coach says when it plays for a target."""

from tutor.coach.targets import Chase
from tutor.coach.words import advice_sentence, choice_words, odds_words, percent_words, verdict_sentence
from tutor.language import Text, say, sentences
from tutor.rules.position import Choice


def chase_sentence(chase: Chase, choice: Choice) -> Text:
    """For a fixed total: the advice if the choice is the best, and otherwise the verdict on it."""
    advice, chance = chase.advice, chase.chances[choice]
    if not chase.matters:
        usual = advice_sentence(advice) if choice == advice.best else verdict_sentence(advice, choice)
        if chase.is_lost:
            return sentences(say("The target is out of reach, so play for points."), usual)
        return sentences(say("Every move has the same chance of the target, so play for points."), usual)
    if choice == chase.best:
        move = choice_words(chase.position, choice)
        return say("You need {need}. {move}: {odds}.", need=chase.need, move=move, odds=odds_words(chance))
    if chase.is_fine(choice):
        return say("This has about the same chance of the target as the best move.")
    return say(
        "This reaches the target {chance} of the time, and the best move {best}.",
        chance=percent_words(chance),
        best=percent_words(chase.chance),
    )

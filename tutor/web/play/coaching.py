"""What the `coach` macro shows about a position."""

from dataclasses import dataclass

from tutor.coach.advice import Advice, worth_if_open
from tutor.coach.plain_words import plain_reason
from tutor.coach.target_words import made_to_win, race_line, race_verdict
from tutor.coach.targets import Race
from tutor.coach.words import (
    Tense,
    advice_sentence,
    choice_words,
    fill_name,
    goal_name,
    points_words,
    verdict_sentence,
)
from tutor.language import Text, Words, say, sentences
from tutor.rules.dice import Places, places_of, write_dice
from tutor.rules.notation import write_choice
from tutor.rules.position import Choice, Fill, Keep, Position
from tutor.web.play.raceview import RaceView, race_view

ALTERNATIVES = 6


@dataclass(frozen=True)
class Alternative:
    move: Text
    aim: Text
    cost: float
    best: bool
    fine: bool


@dataclass(frozen=True)
class Coaching:
    move: Text
    plain: Text
    """Why, for a reader of eight."""
    sentence: Text
    verdict: Text
    alternatives: list[Alternative]
    worth: list[tuple[Words, float]]
    expected: int
    estimated: bool
    line: Text
    """The advice in a few words."""
    remark: Text
    """The verdict in a few words."""
    keep: Places
    marks: dict[str, str]
    """For `card_view`."""
    race: RaceView | None = None
    aside: Text = ""
    """Why the coach plays for points where a target was to be expected."""

    @property
    def footnotes(self) -> list[Text]:
        """What must be seen with the line."""
        notes = (self.race.for_points, self.race.assumption) if self.race else (self.aside,)
        return [note for note in notes if note]

    @property
    def most_worth(self) -> float:
        """What a full bar stands for."""
        return max((round(points, 1) for _, points in self.worth), default=0) or 1


def coaching(
    position: Position, in_mind: Choice | None = None, held: Places = (), race: Race | None = None
) -> Coaching:
    """`in_mind` is the move that the learner has tapped. Of alike dice, those that are `held` are advised."""
    advice, rules = Advice(position), position.rules
    alternatives = [
        Alternative(
            choice_words(position, choice),
            goal_name(rules, goal) if (goal := advice.prospects[choice].goal) else "",
            advice.cost(choice),
            advice.is_best(choice),
            advice.is_fine(choice),
        )
        for choice in list(advice.expected)[:ALTERNATIVES]
    ]
    worth = [
        (fill_name(position, Fill(box, column)), rules.multipliers[column] * points)
        for column, card in enumerate(position.sheet)
        for box, points in worth_if_open(card).items()
    ]
    expected = round(advice.expected[advice.best])
    verdict: Text = ""
    remark: Text = ""
    best = race.chase.best if race else advice.best
    if in_mind and in_mind in advice.expected and in_mind != best:
        verdict = sentences(move_asked(position, in_mind), verdict_on(advice, race, in_mind))
        remark = _on_a_pick(advice, race, in_mind)
    return Coaching(
        choice_words(position, best),
        race_verdict(race, best) if race and race.chase.matters else plain_reason(advice),
        advice_sentence(advice) if best == advice.best else verdict_on(advice, race, best),
        verdict,
        alternatives,
        worth,
        expected,
        rules.several_columns,
        race_line(race, _line(advice)) if race else _line(advice),
        remark,
        keep=places_of(best.dice, position.dice, prefer=held) if isinstance(best, Keep) else (),
        marks={write_choice(best): "advised"} if isinstance(best, Fill) else {},
        race=race_view(race, in_mind) if race else None,
    )


def verdict_on(advice: Advice, race: Race | None, choice: Choice, tense: Tense = Tense.PRESENT) -> Text:
    return race_verdict(race, choice, tense) if race else verdict_sentence(advice, choice, tense)


def _on_a_pick(advice: Advice, race: Race | None, pick: Choice) -> Text:
    if race and made_to_win(race, pick):
        return say("Your pick is a good try too.")
    if race and not race.chase.is_fine(pick):
        fine = advice.is_fine(pick)
        return say("Your pick is good for points.") if fine else say("Your pick has a smaller chance.")
    if advice.is_fine(pick):
        return say("Your pick is fine too.")
    return say("Your pick gives up {cost}.", cost=points_words(advice.cost(pick)))


def move_asked(position: Position, choice: Choice) -> Text:
    # Translators: {move} is a move such as “Keep 6-6”, which the coach questions.
    return say("{move}?", move=choice_words(position, choice))


def _line(advice: Advice) -> Text:
    position, best = advice.position, advice.best
    if isinstance(best, Fill):
        return say(
            "Take {points} in {fill}.", points=position.fills[best].points, fill=fill_name(position, best)
        )
    if best.dice and (goal := advice.prospects[best].goal):
        return say(
            "Keep {dice} and go for {box}.", dice=write_dice(best.dice), box=goal_name(position.rules, goal)
        )
    # Translators: {move} is a move such as “Kept 6-6”, standing as a sentence.
    return say("{move}.", move=choice_words(position, best))

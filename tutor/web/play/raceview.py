"""What the coach adds when it plays for the win, or for a total."""

from dataclasses import dataclass

from tutor.coach.target_words import (
    assumption,
    best_for_points,
    both_moves,
    chance_heading,
    chance_words,
    need_explained,
    shows_both,
)
from tutor.coach.targets import Race
from tutor.coach.words import choice_words
from tutor.language import Text, say
from tutor.rules.position import Choice

MOVES_SHOWN = 5


@dataclass(frozen=True)
class RaceMove:
    move: Text
    label: Text
    chance: Text
    average: float


@dataclass(frozen=True)
class RaceView:
    explained: list[Text]
    for_points: Text
    """In a few words: the best-average move, where that is another one."""
    compared: Text
    assumption: Text
    heading: Text
    moves: list[RaceMove]
    """Empty where the choice makes no difference to the chance."""


def race_view(race: Race, in_mind: Choice | None) -> RaceView:
    chase = race.chase
    position, usual, both = chase.position, chase.advice.best, shows_both(chase)
    labels: dict[Choice | None, Text] = {in_mind: say("your pick")}
    labels |= {usual: say("best for points")} if both else {}
    labels[chase.best] = say("best chance")
    moves = [
        RaceMove(
            choice_words(position, choice),
            labels.get(choice, ""),
            chance_words(chase, choice),
            chase.advice.expected[choice],
        )
        for rank, choice in enumerate(chase.chances)
        if chase.matters and (rank < MOVES_SHOWN or choice in labels)
    ]
    return RaceView(
        [paragraph for paragraph in need_explained(race) if paragraph],
        best_for_points(chase),
        both_moves(race),
        assumption(race),
        chance_heading(race),
        moves,
    )

"""Playing for a total, or to beat the other players, and not for the best average."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from tutor.coach.advice import Advice
from tutor.errors import Refusal
from tutor.language import say
from tutor.rules.card import Card
from tutor.rules.game import Game
from tutor.rules.position import Choice, Position

MOST_OPEN = 3
HIGHEST_TARGET = 2_000
"""Above any total of one card."""
SLACK = 0.02
"""A move is as good as the best if it is short by at most this share of the rarer of winning and losing."""
_SAME = 1e-9


@dataclass(frozen=True)
class Target:
    """What a player has to beat."""

    total: int
    """The least final total that can do it."""
    rivals: tuple[Card, ...] = ()
    """Those who are still playing. They are taken to play for their best average."""
    ties: bool = False
    """An equal total will do, since it shares the win."""

    @property
    def is_exact(self) -> bool:
        return not self.rivals

    @classmethod
    def beating(cls, others: "tuple[Card, ...]") -> "Target":
        return cls(max(card.total for card in others) + 1, tuple(card for card in others if card.open_boxes))

    @property
    def or_tying(self) -> "Target":
        return replace(self, total=self.total - 1, ties=True)


def is_endgame(card: Card) -> bool:
    return not card.rules.several_columns and 0 < len(card.open_boxes) <= MOST_OPEN


@lru_cache(maxsize=256)
def _chances(position: Position, target: Target) -> dict[Choice, float]:
    import numpy as np

    from tutor.coach.endgame import chances_of, final_totals

    ends = [final_totals(card) for card in target.rivals]
    totals = np.arange(max([target.total, *map(len, ends)]) + 1)
    prize = (totals >= target.total).astype(float)
    for end in ends:
        below = np.concatenate([[0], end.cumsum()])
        prize *= below[np.minimum(totals + target.ties, len(end))]
    return chances_of(position, prize)


@dataclass(frozen=True)
class Much:
    """A loss of chance is much from `always` up. From `least` up it is, if it is this `share` of it all."""

    always: float
    least: float
    share: float


class Chase:
    """The coach's advice for a target, beside its `advice` for the best average."""

    def __init__(self, position: Position, target: Target) -> None:
        if position.rules.several_columns:
            raise Refusal(say("Triple is too large to solve for a target."))
        if not is_endgame(position.card):
            raise Refusal(
                say(
                    "A target can be solved with {most} open boxes at most, and this card has {number}.",
                    most=MOST_OPEN,
                    number=len(position.card.open_boxes),
                )
            )
        self.position, self.target, self.advice = position, target, Advice(position)
        found = _chances(position, replace(target, total=min(max(target.total, 0), HIGHEST_TARGET)))
        ranked = sorted(self.advice.expected, key=lambda choice: -round(found[choice], 9))
        self.chances = {choice: found[choice] for choice in ranked}
        """Every legal choice, best first. Among equals, the better average comes first."""
        self.best = ranked[0]

    @property
    def need(self) -> int:
        """Points short of the target. Rivals who are still playing will add to it."""
        return max(0, self.target.total - self.position.card.total)

    @property
    def chance(self) -> float:
        return self.chances[self.best]

    @property
    def is_lost(self) -> bool:
        return self.chance == 0

    @property
    def is_won(self) -> bool:
        """Whatever is played now."""
        return min(self.chances.values()) > 1 - _SAME

    @property
    def matters(self) -> bool:
        """Some moves have a better chance than others."""
        return self.chance - min(self.chances.values()) > _SAME

    def has_best_chance(self, choice: Choice) -> bool:
        return round(self.chances[choice], 9) == round(self.chance, 9)

    def is_fine(self, choice: Choice) -> bool:
        if choice not in self.chances:
            self.position.require(choice)
        return self.chance - self.chances[choice] <= SLACK * min(self.chance, 1 - self.chance) + _SAME

    @property
    def differs(self) -> bool:
        """Playing for the best average would cost a real part of the chance."""
        return not self.is_fine(self.advice.best)

    def throws_away(self, choice: Choice, much: Much) -> bool:
        lost = self.chance - self.chances[choice]
        return lost >= min(much.always, max(much.least, much.share * self.chance))

    def gains_by(self, choice: Choice) -> bool:
        """It has a better chance than playing for the best average."""
        usual = max(chance for other, chance in self.chances.items() if self.advice.is_best(other))
        return self.chances[choice] > usual + _SAME

    def favours(self, choice: Choice) -> bool:
        """It has about the best chance, or most of what the best adds to that of the best-average move."""
        halfway = (self.chance + self.chances[self.advice.best]) / 2
        return self.matters and (self.is_fine(choice) or self.chances[choice] > halfway + _SAME)


@dataclass(frozen=True)
class Race:
    """A player late in a game, with someone or something to beat."""

    position: Position
    target: Target
    alone: bool = False
    """The target is a total of the player's own, such as one more than their best."""

    @classmethod
    def of(cls, game: Game, own_target: int | None = None) -> "Race | None":
        """For the player who is up. `own_target` counts only in a solo game."""
        if not game.dice or not is_endgame(game.sheet[0]):
            return None
        if others := tuple(sheet[0] for place, sheet in enumerate(game.sheets) if place != game.player):
            return cls(game.position, Target.beating(others))
        return cls(game.position, Target(own_target), alone=True) if own_target else None

    @cached_property
    def _for_a_tie(self) -> Chase:
        return Chase(self.position, self.target.or_tying)

    @cached_property
    def chase(self) -> Chase:
        """For the outright win or, where that is out of reach and a tie is not, for the tie."""
        outright = Chase(self.position, self.target)
        return (
            self._for_a_tie
            if outright.is_lost and not self.alone and not self._for_a_tie.is_lost
            else outright
        )

    @property
    def is_lost_already(self) -> bool:
        """Not even a tie is left, though the rivals should never score again."""
        return self.chase.is_lost and Chase(self.position, Target(self.target.or_tying.total)).is_lost

    def excuses(self, choice: Choice) -> bool:
        """The move was made to win, or to share the win, so it is no mistake whatever it costs on average."""
        return self.chase.favours(choice) or (not self.alone and self._for_a_tie.favours(choice))

    def gains_by(self, choice: Choice) -> bool:
        return self.chase.gains_by(choice) or (not self.alone and self._for_a_tie.gains_by(choice))

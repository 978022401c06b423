"""Who sits at the score pad, and whose practice their sums are."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.errors import Refusal, quoted
from tutor.language import say
from tutor.names import name_key
from tutor.store.learners import Learner


@dataclass(frozen=True)
class Player:
    name: str
    own_sums: bool = False


def require_different(players: Sequence[Player]) -> None:
    keys = [name_key(player.name) for player in players]
    for place, player in enumerate(players):
        if player.name and keys[place] in keys[:place]:
            raise Refusal(
                say("Two players are called {name}. Add a letter to one of them.", name=quoted(player.name))
            )


def known_as(name: str, here: Sequence[Learner]) -> Learner | None:
    """`here` are the learners for whom this browser may act."""
    return next((one for one in here if name and name_key(one.name) == name_key(name)), None)

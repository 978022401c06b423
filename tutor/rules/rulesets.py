"""Rule sets and house rules, as data."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any

from tutor.errors import Refusal, quoted
from tutor.language import Words, say, say_as
from tutor.rules.boxes import FIFTEEN_BOXES, THIRTEEN_BOXES, UPPER, Box, BoxRule


class Stage(StrEnum):
    """Where an extra Yahtzee may go. The first stage with an open box applies."""

    OWN_UPPER = "own-upper"
    OF_A_KIND = "of-a-kind"
    ANY_LOWER = "any-lower"
    UPPER_ZERO = "upper-zero"
    ANYWHERE = "anywhere"


@dataclass(frozen=True)
class Rules:
    id: str
    name: Words = field(repr=False)
    card: tuple[BoxRule, ...] = THIRTEEN_BOXES
    upper_bonus: int = 35
    extra_bonus: int = 0
    extra_stages: tuple[Stage, ...] = ()
    """Empty where five alike is always an ordinary hand."""
    ones_name: Words = field(default=say_as("box", "Aces"), repr=False)
    yahtzee_name: Words = field(default=say_as("box", "Yahtzee"), repr=False)
    rolls: int = 3
    forced_order: bool = False
    multipliers: tuple[int, ...] = (1,)
    five_alike_house: bool = False
    upper_only: bool = False
    house: tuple[str, ...] = ()

    def __hash__(self) -> int:
        return hash(self.key)

    @cached_property
    def key(self) -> str:
        """Names these rules in the database and in links; `read_rules` reads it back."""
        return ".".join((self.id, *self.house))

    @cached_property
    def box_rules(self) -> dict[Box, BoxRule]:
        return {rule.box: rule for rule in self.card if rule.face or not self.upper_only}

    @cached_property
    def boxes(self) -> tuple[Box, ...]:
        return tuple(self.box_rules)

    @cached_property
    def lower(self) -> tuple[Box, ...]:
        return self.boxes[len(UPPER) :]

    @property
    def turns(self) -> int:
        return len(self.boxes) * len(self.multipliers)

    @property
    def several_columns(self) -> bool:
        return len(self.multipliers) > 1

    def _without(self, *house: str) -> "Rules":
        return read_rules(".".join(part for part in self.key.split(".") if part not in house))

    @cached_property
    def one_column(self) -> "Rules":
        return self._without("triple")

    @cached_property
    def plain(self) -> "Rules":
        """One whole card, filled in any order: what a question about a single hand assumes."""
        return self._without("triple", "forced-order", "upper-only")

    def with_rolls(self, rolls: int) -> "Rules":
        """For the solver alone: a game allows only what the house rules name."""
        return replace(self, rolls=rolls)

    def require(self, box: Box) -> Box:
        if box not in self.box_rules:
            raise Refusal(say("The {rules} card has no {id} box.", rules=self.name, id=box.value))
        return box


RULE_SETS = {
    rules.id: rules
    for rules in (
        Rules(
            "c2406",
            say_as("game", "Yahtzee"),
            extra_bonus=100,
            extra_stages=(Stage.OWN_UPPER, Stage.OF_A_KIND, Stage.ANY_LOWER, Stage.UPPER_ZERO),
        ),
        Rules(
            "joker",
            say("Yahtzee with the Joker rule"),
            extra_bonus=100,
            extra_stages=(Stage.OWN_UPPER, Stage.ANY_LOWER, Stage.UPPER_ZERO),
        ),
        Rules(
            "free-joker", say("Yahtzee with a free Joker"), extra_bonus=100, extra_stages=(Stage.ANYWHERE,)
        ),
        Rules(
            "yatzy",
            say_as("game", "Yatzy"),
            ones_name=say_as("box", "Ones"),
            yahtzee_name=say_as("box", "Yatzy"),
        ),
        Rules(
            "scandinavian",
            say("Scandinavian Yatzy"),
            card=FIFTEEN_BOXES,
            upper_bonus=50,
            ones_name=say_as("box", "Ones"),
            yahtzee_name=say_as("box", "Yatzy"),
        ),
    )
}
DEFAULT_RULES = RULE_SETS["c2406"]


@dataclass(frozen=True)
class HouseRule:
    name: Words
    changes: dict[str, Any]


HOUSE_RULES = {
    "four-rolls": HouseRule(say("Four rolls"), {"rolls": 4}),
    "forced-order": HouseRule(say("Forced order"), {"forced_order": True}),
    "triple": HouseRule(say("Triple"), {"multipliers": (1, 2, 3)}),
    "five-alike-house": HouseRule(say("Five alike is a Full House"), {"five_alike_house": True}),
    "upper-only": HouseRule(say("Short game"), {"upper_only": True, "extra_bonus": 0, "extra_stages": ()}),
}


@lru_cache(maxsize=256)
def read_rules(key: str) -> Rules:
    """Rules from an id, with any house rules after dots: `yatzy.four-rolls.triple`."""
    base, *chosen = key.split(".")
    if base not in RULE_SETS:
        raise Refusal(
            say(
                "There is no rule set called {name}. Choose from {ids}.",
                name=quoted(base),
                ids=", ".join(RULE_SETS),
            )
        )
    for name in chosen:
        if name not in HOUSE_RULES:
            raise Refusal(
                say(
                    "There is no house rule {name}. Choose from {ids}.",
                    name=quoted(name),
                    ids=", ".join(HOUSE_RULES),
                )
            )
    rules = RULE_SETS[base]
    for name, house_rule in HOUSE_RULES.items():
        if name in chosen:
            rules = replace(rules, house=(*rules.house, name), **house_rule.changes)
    return rules

"""Where a warm-up has got to, and what the class has said. It is in the address, and never stored."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from flask import request

from tutor.classroom.number_talks import MOST_HANDS
from tutor.errors import Refusal, quoted
from tutor.language import say
from tutor.web import inputs

END = "end"
SEEDS = 10**6
MOST_ANSWERS = 8
SETTINGS = ("skill", "dice", "count", "rules", "house")


def _numbers(name: str, digits: int) -> list[int]:
    """A field that was left empty holds nothing."""
    typed = [text.strip() for text in request.args.getlist(name)]
    for text in typed:
        if text and not (text.isdecimal() and len(text) <= digits):
            raise Refusal(
                say(
                    "{typed} is not a whole number from 0 to {high}. Go back, and type it again.",
                    typed=quoted(text),
                    high=10**digits - 1,
                )
            )
    return [int(text) if text else -1 for text in typed]


@dataclass(frozen=True)
class Place:
    seed: int
    count: int
    screens: tuple[str, ...]
    """Such as `2-think`, for that step of the second hand."""
    at: str

    @classmethod
    def read(cls, steps: Sequence[str], usual_count: int) -> "Place":
        """Only the first hand begins with `start`. The others begin with `ready`, if that is a step."""
        count = inputs.number("count", 1, MOST_HANDS, usual_count)
        each = (f"{number}-{step}" for number in range(1, count + 1) for step in steps)
        screens = ("1-start", *(screen for screen in each if screen != "1-ready"), END)
        at = inputs.pick("at", {screen: screen for screen in screens}, screens[0])
        return cls(inputs.number("seed", 0, SEEDS, secrets.randbelow(SEEDS)), count, screens, at)

    @property
    def number(self) -> int:
        return self.count if self.at == END else int(self.at.partition("-")[0])

    @property
    def step(self) -> str:
        return self.at.rpartition("-")[2]

    def beside(self, by: int) -> str:
        """The screen so many after this one, or nothing."""
        place = self.screens.index(self.at) + by
        return self.screens[place] if 0 <= place < len(self.screens) else ""

    def answers(self, number: int) -> list[int]:
        said = (answer for answer in _numbers(f"said-{number}", 3) if answer >= 0)
        return list(dict.fromkeys(said))[:MOST_ANSWERS]

    def hands(self, number: int) -> list[int]:
        return [max(0, count) for count in _numbers(f"hands-{number}", 2)[:4]]

    @property
    def settings(self) -> dict[str, list[str]]:
        return {name: request.args.getlist(name) for name in SETTINGS if request.args.get(name)}

    def carried(self, on_screen: str = "") -> list[tuple[str, object]]:
        """The fields that go on to the next screen, besides the one that this screen shows."""
        fields: dict[str, Sequence[object]] = {**self.settings, "seed": [self.seed]}
        for number in range(1, self.count + 1):
            fields |= {f"said-{number}": self.answers(number), f"hands-{number}": self.hands(number)}
        return [(name, value) for name, values in fields.items() if name != on_screen for value in values]

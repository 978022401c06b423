"""What Ask the coach shows while a position is being tapped in."""

from dataclasses import dataclass

from tutor.language import Text
from tutor.questions.question import Scene
from tutor.rules.dice import Dice
from tutor.rules.notation import write_choice
from tutor.rules.position import Fill, Position, Sheet
from tutor.rules.rulesets import Rules
from tutor.rules.scoring import possible_points
from tutor.rules.words import column_box_name
from tutor.web.play.coaching import Coaching


@dataclass(frozen=True)
class AskView:
    sheet: Sheet
    dice: Dice = ()
    rolls_left: int = 0
    editing: Fill | None = None
    """The box that was tapped, to say what it holds."""
    position: Position | None = None
    coaching: Coaching | None = None
    target: int | None = None
    """The final total to reach."""

    @property
    def rules(self) -> Rules:
        return self.sheet[0].rules

    @property
    def card(self) -> Scene:
        return Scene(self.rules, sheets=(self.sheet,), totals=True)

    @property
    def offers(self) -> dict[str, object]:
        """Every box can be tapped. Those that the dice may go in show their points."""
        legal = self.position.fills if self.position else {}
        fills = (Fill(box, column) for column in range(len(self.sheet)) for box in self.rules.boxes)
        return {write_choice(fill): legal[fill].points if fill in legal else "" for fill in fills}

    @property
    def possible(self) -> list[int]:
        return sorted(possible_points(self.rules, self.editing.box)) if self.editing else []

    def box_name(self, fill: Fill) -> Text:
        return column_box_name(self.rules, fill.box, fill.column)

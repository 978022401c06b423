"""The others at a game on several devices: whether its page follows them, and who has gone."""

from dataclasses import dataclass
from functools import cached_property

from tutor.coach.opponents import OPPONENTS
from tutor.language import Text, say
from tutor.play import presence, sums
from tutor.play.commands import may_skip_check
from tutor.play.leaving import STAND_IN
from tutor.play.table import Table
from tutor.store import activities
from tutor.store.games import Seat
from tutor.web.auth import identity
from tutor.web.play.tableview import Player, TableView
from tutor.web.site import db


@dataclass(frozen=True)
class Absence:
    player: Player
    line: Text
    check: int | None
    """The number of a sum whose check can be skipped."""


def class_is_playing(table: Table) -> bool:
    """Then it is the teacher who says who plays."""
    class_id = identity.learner().class_id
    running = activities.current(db(), class_id) if class_id and table.stored.activity_id else None
    return running is not None and running.id == table.stored.activity_id


@dataclass(frozen=True)
class Company:
    view: TableView

    @property
    def stamp(self) -> str:
        return presence.stamp(self.view.table)

    @property
    def stand_in(self) -> Text:
        return OPPONENTS[STAND_IN].name

    @cached_property
    def may_hand_over(self) -> bool:
        return not class_is_playing(self.view.table)

    @property
    def absences(self) -> list[Absence]:
        view = self.view
        others = (seat for seat in view.table.people if not view.plays_here(seat.place))
        return [self._absence(seat) for seat in others if presence.is_gone(view.table, seat)]

    def _absence(self, seat: Seat) -> Absence:
        table, player = self.view.table, self.view.players[seat.place]
        if seat.has_left:
            line = say("{name} has left the game.", name=player.name)
        else:
            line = say("{name} seems to be away.", name=player.name)
        due = sums.owed(table)
        skippable = due and may_skip_check(table, self.view.viewer, due, seat)
        return Absence(player, line, due.number if due and skippable else None)

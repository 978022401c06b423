"""The others at a game on several devices: whether its page follows them, and who has gone."""

from dataclasses import dataclass
from functools import cached_property

from flask import flash, redirect, url_for
from flask.typing import ResponseReturnValue

from tutor.coach.opponents import OPPONENTS
from tutor.language import Text, say
from tutor.play import presence, sums
from tutor.play.leaving import STAND_IN
from tutor.play.senders import may_skip_check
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
    for_long: bool
    """Long enough for the seat to be taken."""


def class_is_playing(table: Table) -> bool:
    """Then it is the teacher who says who plays."""
    class_id = identity.learner().class_id
    running = activities.current(db(), class_id) if class_id and table.stored.activity_id else None
    return running is not None and running.id == table.stored.activity_id


def gone(table: Table, otherwise: str) -> ResponseReturnValue:
    """Leads away from an abandoned game: to the page `otherwise`, or to wherever a pair's class is now."""
    if table.paired:
        flash(str(say("That game has stopped. Your sums are saved.")))
        return redirect(url_for("together.now"), 303)
    flash(str(say("That game has been abandoned.")))
    return redirect(url_for(otherwise), 303)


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
        missing = (seat for seat in others if presence.is_missed(view.table, seat) or self._is_to_come(seat))
        return list(map(self._absence, missing))

    @property
    def leavers(self) -> list[int]:
        """Those who have left a seat that nobody plays yet."""
        return [seat.place for seat in self.view.table.people if seat.has_left]

    def _is_to_come(self, seat: Seat) -> bool:
        """A partner in class may have no tablet to come on."""
        return self.view.table.paired and not (seat.seen_at or seat.host_id)

    def _absence(self, seat: Seat) -> Absence:
        table, player = self.view.table, self.view.players[seat.place]
        if seat.has_left:
            line = say("{name} has left the game.", name=player.name)
        elif self._is_to_come(seat):
            line = say("{name} has not joined yet.", name=player.name)
        else:
            line = say("{name} seems to be away.", name=player.name)
        due = sums.owed(table)
        skippable = due and may_skip_check(table, self.view.viewer, due, seat)
        return Absence(player, line, due.number if due and skippable else None, presence.is_gone(table, seat))

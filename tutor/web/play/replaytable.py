"""A finished game's table, and the list of such games."""

from dataclasses import dataclass

from tutor.language import Text, say, say_as
from tutor.play.table import Table, seated
from tutor.store import games, past_games
from tutor.store.games import Seat
from tutor.web.play.paging import PageOfGames, page_of_games
from tutor.web.play.tableview import TableView, faces_chosen_at
from tutor.web.site import db

GAMES_PER_PAGE = 12


@dataclass(frozen=True)
class PastTable(TableView):
    """It hides no total, and its viewer may have kept the score pad without playing."""

    @classmethod
    def of(cls, table: Table, viewer: str) -> "PastTable":
        return cls(table, viewer, faces_chosen_at(table))

    @property
    def own_seat(self) -> Seat | None:
        return self.table.seat_of(self.viewer)

    @property
    def own_place(self) -> int:
        return self.own_seat.place if self.own_seat else 0

    def is_you(self, place: int) -> bool:
        return not self.table.stored.on_pad and super().is_you(place)

    def shows_totals(self, place: int) -> bool:
        return True

    def face_of(self, place: int) -> str:
        return self._faces[place]

    @property
    def _winners(self) -> list[int]:
        """From the stored scores, so that a list of games replays none of them."""
        top = max(seat.score or 0 for seat in self.table.seats)
        return [seat.place for seat in self.table.seats if (seat.score or 0) == top]

    @property
    def seat_listed(self) -> Seat:
        """The viewer's or, if they only kept the score, the winner's."""
        return self.own_seat or self.table.seats[self._winners[0]]

    @property
    def won(self) -> bool:
        return not self.alone and self.own_seat is not None and self.own_place in self._winners

    @property
    def result(self) -> Text:
        if self.alone:
            return say("On my own")
        if len(self._winners) > 1:
            return say("A shared win") if self.won else say("Others shared the win")
        if self.won:
            return say_as("a past game", "You won")
        return say_as("a past game", "{name} won", name=self.names[self._winners[0]])

    @property
    def others(self) -> list[Seat]:
        return [seat for seat in self.table.seats if seat != self.own_seat and not self.alone]


def past_page(learner_id: str, page: int) -> PageOfGames:
    def shown(skip: int) -> list[PastTable]:
        ids = past_games.ids(db(), learner_id, GAMES_PER_PAGE, skip)
        found = (games.get(db(), game_id) for game_id in ids)
        return [PastTable.of(seated(db(), game), learner_id) for game in found if game]

    return page_of_games(past_games.count(db(), learner_id), page, GAMES_PER_PAGE, shown)

"""A table as one of its learners sees it: the names, the scores and the cards."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from tutor.accounts.pupils import USUAL_FACE
from tutor.coach.opponents import OPPONENTS
from tutor.language import Text, say, say_as
from tutor.play.table import Table
from tutor.questions.question import Scene
from tutor.rules.game import Game
from tutor.rules.position import Fill
from tutor.store import learners
from tutor.store.games import Seat
from tutor.web.play.reactions import Reaction
from tutor.web.site import db

GUEST_FACES = ("cat", "frog", "robot", "fox", "panda", "bunny", "owl", "pig")


def faces_for(chosen: list[str]) -> list[str]:
    """Each player who has not chosen is lent one that nobody else at the table has."""
    lent = GUEST_FACES if chosen[0] else (USUAL_FACE, *GUEST_FACES)
    spare = (face for face in lent if face not in chosen)
    return [face or next(spare) for face in chosen]


def faces_chosen_at(table: Table) -> dict[str, str]:
    """By learner."""
    seated = (learners.get(db(), seat.learner_id) for seat in table.seats if seat.learner_id)
    return {learner.id: learner.face for learner in seated if learner}


def faces_of_seats(table: Table, chosen: Mapping[str, str]) -> list[str]:
    return faces_for([seat.computer or chosen.get(seat.learner_id or "", "") for seat in table.seats])


@dataclass(frozen=True)
class Player:
    place: int
    name: str
    total: int | None
    """None while it would give a sum away."""
    face: str
    stands_out: bool = False
    """Is up, or has won."""
    mood: str = "calm"


def ranked(players: Iterable[Player]) -> list[Player]:
    return sorted(players, key=lambda player: -(player.total or 0))


@dataclass(frozen=True)
class TableView:
    """It lasts for one request, and so may hold names in that request's language."""

    table: Table
    viewer: str
    chosen_faces: Mapping[str, str] = field(default_factory=dict)
    """By learner."""

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def own_place(self) -> int:
        return next(seat.place for seat in self.table.seats if seat.learner_id == self.viewer)

    @property
    def alone(self) -> bool:
        return len(self.table.seats) == 1

    @property
    def turns_in_all(self) -> int:
        return self.game.rules.turns * len(self.table.seats)

    def plays_here(self, place: int) -> bool:
        """The viewer's own seat, or a guest's on their screen."""
        return self.table.seats[place] in self.table.seats_on(self.viewer)

    @property
    def on_other_devices(self) -> bool:
        return any(seat.was_a_persons and not self.plays_here(seat.place) for seat in self.table.seats)

    def is_you(self, place: int) -> bool:
        """Where people pass and play, "you" is whoever holds the screen, and so names nobody."""
        return place == self.own_place and len(self.table.seats_on(self.viewer)) == 1

    def goes_by_you(self, place: int) -> bool:
        return self.is_you(place) and (self.table.shared or not self.table.seats[place].name)

    @cached_property
    def names(self) -> list[str]:
        """A name that is taken gets its seat's number."""
        names: list[str] = []
        for seat in self.table.seats:
            name = str(self._name_of(seat))
            # Translators: the second of two players with one name, as in “Pip 3”.
            numbered = say("{name} {number}", name=name, number=seat.place + 1)
            names.append(str(numbered) if name in names else name)
        return names

    def _name_of(self, seat: Seat) -> Text:
        if seat.computer and seat.departed and seat.name:
            # Translators: a computer player, and the person whose seat it has taken over.
            return say("{computer} (for {name})", computer=self._stand_in(seat), name=seat.name)
        return seat.name or self._stand_in(seat)

    def _stand_in(self, seat: Seat) -> Text:
        if seat.computer:
            return OPPONENTS[seat.computer].name
        if self.is_you(seat.place):
            return say_as("a player’s name", "You")
        return say("Player {number}", number=seat.place + 1)

    @cached_property
    def players(self) -> list[Player]:
        game = self.game
        marked = (game.winners or (game.player,)) if game.started else ()
        return [
            Player(
                place,
                self.names[place],
                total if self.shows_totals(place) else None,
                self._faces[place],
                place in marked,
                self._mood_of(place),
            )
            for place, total in enumerate(game.totals)
        ]

    @cached_property
    def _faces(self) -> list[str]:
        return faces_of_seats(self.table, self.chosen_faces)

    @cached_property
    def reaction(self) -> Reaction | None:
        recent = self.table.recent
        return Reaction(*recent[-1], totals_shown=not self.table.stored.own_card) if recent else None

    def _mood_of(self, place: int) -> str:
        if self.game.over:
            return "happy" if place in self.game.winners else "calm"
        mood = self.reaction.mood_of(place) if self.reaction else "calm"
        deciding = self.table.computer_is_up and place == self.game.player and self.game.dice
        return "thinking" if deciding and mood == "calm" else mood

    @property
    def standings(self) -> list[Player]:
        return ranked(self.players)

    @property
    def you(self) -> Player:
        return self.players[self.own_place]

    @property
    def winners(self) -> list[Player]:
        return [self.players[place] for place in self.game.winners]

    def shows_totals(self, place: int) -> bool:
        return self.game.over or not self.table.stored.own_card or bool(self.table.seats[place].computer)

    def card_of(self, place: int) -> Scene:
        game = self.game
        last = (move for before, move, _ in self.table.recent[-1:] if before.player == place)
        marked = None if game.over else next((move for move in last if isinstance(move, Fill)), None)
        return Scene(game.rules, sheets=(game.sheets[place],), totals=self.shows_totals(place), marked=marked)

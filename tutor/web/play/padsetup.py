"""Seating people at the score pad, and the games that its first page lists."""

from dataclasses import dataclass, replace

from flask import request

from tutor.errors import Refusal
from tutor.language import say
from tutor.names import read_name
from tutor.play.padseats import Player, known_as, require_different
from tutor.play.table import Table, seated
from tutor.rules.game import MAX_PLAYERS
from tutor.rules.rulesets import Rules, read_rules
from tutor.store import games
from tutor.store.games import Seat
from tutor.store.learners import Learner
from tutor.web.auth import identity
from tutor.web.play.padview import PadView
from tutor.web.play.tableview import faces_for
from tutor.web.site import db

FEWEST_ROWS = 3
UNFINISHED_SHOWN = 20
FINISHED_SHOWN = 5


@dataclass(frozen=True)
class Setup:
    """What the form holds."""

    players: list[Player]
    rules: Rules

    @property
    def rows(self) -> list[tuple[Player, str]]:
        """One for every seat that there could be, with its face."""
        players = [*self.players, *[Player("")] * MAX_PLAYERS][:MAX_PLAYERS]
        here = learners_here()
        known = (known_as(one.name, here) for one in players)
        return list(zip(players, faces_for([one.face if one else "" for one in known]), strict=True))

    @property
    def rows_shown(self) -> int:
        """The rest are a tap away."""
        named = (row for row, player in enumerate(self.players, 1) if player.name or player.own_sums)
        return max([FEWEST_ROWS, *named])

    @property
    def known_names(self) -> list[str]:
        return [learner.name for learner in learners_here() if learner.name]


def learners_here() -> list[Learner]:
    """A pupil acts for nobody else, whatever profiles the tablet holds."""
    me = identity.learner()
    return [me] if me.class_id else [me, *(one for one in identity.profiles() if one.id != me.id)]


def last_setup() -> Setup:
    me = identity.learner()
    last = games.last_on_pad(db(), me.id)
    if last is None:
        return Setup([Player(me.name)] if me.name else [], read_rules(me.rules))
    players = [Player(seat.name, seat.own_sums) for seat in games.seats_of(db(), last.id)]
    return Setup([player for player in players if player.name], read_rules(last.rules))


def typed_players() -> list[Player]:
    """As they were typed, blank rows too, so that a refused form comes back whole."""
    ticked = request.form.getlist("own-sums")
    names = request.form.getlist("name")[: 2 * MAX_PLAYERS]
    return [Player(name, str(row) in ticked) for row, name in enumerate(names)]


def checked_players(typed: list[Player]) -> list[Player]:
    """Clearing a name takes that player off the pad."""
    players = [replace(player, name=read_name(player.name)) for player in typed if player.name.strip()]
    if not players:
        raise Refusal(say("Type a name first."))
    if len(players) > MAX_PLAYERS:
        raise Refusal(
            say("A game has 1 to {most} players, not {number}.", most=MAX_PLAYERS, number=len(players))
        )
    require_different(players)
    return players


def seats_for(players: list[Player], first_is_me: bool) -> list[Seat]:
    host = identity.stored_learner()
    if first_is_me and not host.name and not known_as(players[0].name, learners_here()):
        identity.name_learner(players[0].name)
    return [
        Seat(learner_id=learner_for(one), host_id=host.id, name=one.name, own_sums=one.own_sums)
        for one in players
    ]


def learner_for(player: Player) -> str | None:
    """The profile of that name on this browser. Doing your own sums makes one, except on a pupil's tablet."""
    found = known_as(player.name, learners_here())
    if found is None and player.own_sums and player.name and not identity.learner().class_id:
        found = identity.add_profile(player.name)
    return found.id if found else None


def regain_profiles(table: Table) -> None:
    """A form was sent again, so the cookie that named the profiles it made may never have arrived."""
    me = identity.learner()
    for seat in table.seats:
        if seat.learner_id and seat.host_id == me.id and not (me.class_id or table.stored.revision):
            identity.share_browser_with(seat.learner_id)


def listed_games(finished: bool) -> list[PadView]:
    found = games.on_pad(
        db(), identity.learner().id, FINISHED_SHOWN if finished else UNFINISHED_SHOWN, finished
    )
    return [PadView(seated(db(), game)) for game in found]

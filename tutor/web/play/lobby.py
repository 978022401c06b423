"""What the lobby lists, and the seats that its form asks for."""

from itertools import zip_longest

from flask import request

from tutor.coach.opponents import OPPONENTS
from tutor.errors import Refusal
from tutor.language import Text, listed, say, say_as
from tutor.names import read_name
from tutor.play.table import seated
from tutor.store import games
from tutor.store.games import Seat
from tutor.store.learners import Learner
from tutor.web import inputs
from tutor.web.play.paging import PageOfGames, page_of_games
from tutor.web.play.tableview import TableView
from tutor.web.site import db

PERSON = "person"
GAMES_PER_PAGE = 6
LEVELS = {
    "beginner": say_as("computer player", "beginner"),
    "casual": say_as("computer player", "casual"),
    "expert": say_as("computer player", "expert"),
    "champion": say_as("computer player", "champion"),
}


def unfinished(learner: Learner, page: int) -> PageOfGames:
    def shown(skip: int) -> list[TableView]:
        found = games.unfinished(db(), learner.id, GAMES_PER_PAGE, skip)
        return [TableView(seated(db(), game), learner.id) for game in found]

    return page_of_games(games.count_unfinished(db(), learner.id), page, GAMES_PER_PAGE, shown)


def seat_choices() -> dict[str, Text]:
    computers = {
        key: say("{name}, {level}: {about}", name=opponent.name, level=LEVELS[key], about=opponent.about)
        for key, opponent in OPPONENTS.items()
    }
    return {"": say("Nobody"), PERSON: say("A person"), **computers}


def posted_seats(learner: Learner) -> list[Seat]:
    seats = [Seat(learner_id=learner.id, name=_name(inputs.text("first")) or learner.name)]
    rows = zip_longest(request.form.getlist("seat")[:20], request.form.getlist("name")[:20], fillvalue="")
    for kind, typed in rows:
        if kind in OPPONENTS:
            seats.append(Seat(computer=kind, name=_name(typed)))
        elif kind == PERSON or (not kind and typed.strip()):
            seats.append(Seat(host_id=learner.id, name=_name(typed)))
        elif kind:
            levels = listed(OPPONENTS, "commas")
            raise Refusal(say("A seat is for a person or for one of {levels}.", levels=levels))
    return seats


def _name(typed: str) -> str:
    return read_name(typed) if typed.strip() else ""

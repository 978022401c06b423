"""Starting a table, joining it by its code, and its waiting room."""

import re

import pytest

from tests.support.people import School, Visitor
from tutor.play import rooms
from tutor.play.table import find_table
from tutor.web.addresses import Address
from tutor.web.limits import WRONG_CODES_A_BROWSER


def start(person, **fields):
    """Returns the code."""
    person.post("/friends", name="Ana", house="upper-only", **fields)
    return re.search(r'id="table-code"[^>]*>([^<]+)', person.html)[1]


def join(app, code, name):
    return Visitor(app).post("/friends/join", code=code, name=name)


def names_at(db, starter):
    return [one.name for one in rooms.find(db, starter.path.rsplit("/")[-1]).people]


def test_a_link_seats_nobody_until_they_give_a_name_and_press(app, db, visitor):
    code, ben = start(visitor), Visitor(app)
    assert "Other devices cannot reach" in visitor.text and "QR code" not in visitor.html
    assert "Your name" in ben.get("/friends/join", code=code.lower()).text
    assert "Type a name first" in ben.submit(name=" ").text and names_at(db, visitor) == ["Ana"]
    assert "will start the game" in ben.submit(name="Ben").text
    assert "already at this table" in ben.post("/friends/join", code=code).text
    assert names_at(db, visitor) == ["Ana", "Ben"]


def test_a_server_that_others_can_reach_shows_its_address(visitor):
    start(visitor)
    visitor.client.application.extensions["tutor"].addresses = lambda: [Address("http://192.0.2.7:8000")]
    assert "QR code for http://192.0.2.7:8000/friends/join?code=" in visitor.get(visitor.path).html


def test_only_the_starter_arranges_the_table_and_begins_it_once(app, db, visitor):
    code, room = start(visitor, sums="checked"), visitor.path
    assert "Wait for a friend" in visitor.post(room, do="begin").text
    ben, cy = join(app, code, "Ben"), join(app, code, "Cy")
    for action in ("begin", "add", "remove"):
        assert "Only the person who started" in ben.post(room, do=action, seat="expert", number=3).text
    visitor.post(room, do="remove", number=3)
    assert (
        "taken you off" in cy.get(room).text and "taken you off" in cy.post("/friends/join", code=code).text
    )
    for action, seat in (("add", "expert"), ("add", "expert"), ("add", "casual"), ("drop", "casual")):
        visitor.post(room, do=action, seat=seat)
    path = visitor.post(room, do="begin").post(room, do="begin").path
    table = find_table(db, path.removeprefix("/play/"))
    assert [seat.name or seat.computer for seat in table.seats] == ["Ana", "Ben", "expert"]
    assert table.stored.own_card and table.stored.partner_checks
    assert ben.get(room).path == ben.get("/friends/join", code=code).path == path
    assert "already begun" in join(app, code, "Di").text and cy.get(path).status == 404


def test_a_full_table_takes_one_more_when_someone_leaves(app, db, visitor):
    code = start(visitor)
    ben, *_ = [join(app, code, name) for name in ("Ben", "Cy", "Di")]
    assert "That table is full" in join(app, code, "Ed").text
    ben.post(visitor.path, do="leave")
    join(app, code, "Ed")
    assert names_at(db, visitor) == ["Ana", "Cy", "Di", "Ed"]


@pytest.mark.parametrize("reason", ["too old", "has closed it"])
def test_a_code_stops_working(app, db, visitor, reason):
    code = start(visitor)
    ben = join(app, code, "Ben")
    if reason == "too old":
        db.change("UPDATE rooms SET at = at - ?", 60 * rooms.OPEN_MINUTES + 1)
    else:
        visitor.post(ben.path, do="leave")
    assert reason in join(app, code, "Cy").text and reason in ben.get(ben.path).text
    assert reason in visitor.post(ben.path, do="begin").text


def test_wrong_codes_are_throttled(app, visitor):
    code, guesser = start(visitor), Visitor(app)
    for _ in range(WRONG_CODES_A_BROWSER):
        assert "No table has that code" in guesser.get("/friends/join", code="AAAAAA").text
    assert guesser.get("/friends/join", code=code).status == 429 and "Ana" not in guesser.text


def test_a_pupils_table_is_for_their_class_alone(app, db, school, visitor):
    code = start(school.pupil())
    for outsider in (visitor, School(app, db, "Mr Li", ["Al Other"]).pupil()):
        assert outsider.get("/friends/join", code=code).status == 400 and "Okoro" not in outsider.html
    assert "will start the game" in school.pupil(1).post("/friends/join", code=code).text
